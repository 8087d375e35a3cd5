package dev.shardfuzz.model.dialects.scripting;

import dev.shardfuzz.model.dialects.Engine;
import dev.shardfuzz.model.scripts.Enclosure;
import dev.shardfuzz.model.scripts.Guard;
import dev.shardfuzz.model.scripts.Reach;
import dev.shardfuzz.model.scripts.Rule;
import dev.shardfuzz.model.scripts.ScriptPair;
import dev.shardfuzz.model.scripts.ScriptStatement;
import dev.shardfuzz.model.scripts.Sql;
import dev.shardfuzz.model.scripts.Turn;
import dev.shardfuzz.model.scripts.Turn.Role;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What one engine means for a user's script. */
public abstract class Scripting {
  static final String CREATE_TABLE =
      "^create (?:(?:global|local|temp|temporary|unlogged) ){0,2}table ";
  static final String SET = "^(?:set|reset) (?:session |local )?";

  /** The reference keeps its default plans, which are the best tested. */
  private static final Pattern PLANNER_SWITCH =
      Pattern.compile(SET + "(?:enable_\\w+|constraint_exclusion|plan_cache_mode)\\b");

  private static final Pattern STORED =
      Pattern.compile(CREATE_TABLE + "|^create (?:materialized view|(?:unique )?index) ");
  private static final Pattern STORAGE_OPTIONS = Pattern.compile("\\bwith \\(\\)");

  /**
   * Something that the engine does differently by design from a statement on.
   *
   * @param names the tables or types that it affects
   */
  public record Caveat(List<String> names, String reason) {}

  Scripting() {}

  public static Scripting of(Engine engine) {
    return switch (engine) {
      case POSTGRES -> new PostgresScripting();
      case ANTDB -> new AntdbScripting();
      case PRESTO -> new PrestoScripting();
      case CITUS -> new CitusScripting();
      case GREENPLUM -> new GreenplumScripting();
    };
  }

  /** Holds the rules of every engine, since a script is inspected before any server is met. */
  public static Guard guard() {
    return new Guard(
        Stream.of(Engine.values()).flatMap(engine -> of(engine).forbidden().stream()).toList());
  }

  /** The statement, and what is left of it for the reference. */
  public Turn derive(ScriptStatement statement) {
    Sql sql = statement.sql();
    Role role = sql.has(PLANNER_SWITCH) ? Role.SETTING : roleOf(sql);
    if (role != Role.SHARED) {
      return new Turn(Optional.of(statement), localPart(sql).map(statement::withText), role);
    }
    if (statement.hasData()) {
      return Turn.shared(statement);
    }
    Sql plain = undistributed(sql.has(STORED) ? sql.without(STORAGE_OPTIONS) : sql);
    return new Turn(Optional.of(statement), Optional.of(statement.withText(plain.text())), role);
  }

  /** Whether only this engine could run the statement. */
  public boolean isOwn(Sql sql) {
    return false;
  }

  /** Whether it is a setting whose default varies between clusters, so a report should keep it. */
  public boolean isWorthKeeping(Sql sql) {
    return false;
  }

  /** Why the layout may reject what the flat reference takes. */
  public abstract Optional<String> declines(Reach reach, String sqlState, String message);

  /** Why the error is a refusal in a user's script, though it would be a bug in a generated one. */
  public Optional<String> cannotRead(String sqlState) {
    return Optional.empty();
  }

  /** Why the engine may take what the reference rejects. */
  public Optional<String> tolerates(String sqlState) {
    return Optional.empty();
  }

  /** Whether the error arose behind the node that parsed the statement. */
  public boolean isFromAnotherNode(String message, String routine) {
    return false;
  }

  public Optional<Caveat> caveat(Reach reach) {
    return Optional.empty();
  }

  /** Why the statement may rightly give other values than on PostgreSQL. */
  public Optional<String> meansOtherwise(Reach reach) {
    return Optional.empty();
  }

  /** Why the statement may not run on this engine, where {@link #guard} cannot tell. */
  public Optional<String> trespass(Sql sql) {
    return Optional.empty();
  }

  /** The pair as one that can run twice, and that touches only schemas of its own. */
  public ScriptPair enclosed(ScriptPair pair) {
    return Enclosure.of(pair);
  }

  /** The table of which the engine has named a partition so; else the name itself. */
  public String rootOf(String table) {
    return table;
  }

  /** What acts on the engine's whole cluster. */
  List<Rule> forbidden() {
    return List.of();
  }

  abstract Role roleOf(Sql sql);

  /** A shared statement without the clauses that say where rows are kept. */
  abstract Sql undistributed(Sql sql);

  /** What the reference needs of a statement that is otherwise the engine's own. */
  Optional<String> localPart(Sql sql) {
    return Optional.empty();
  }
}
