package dev.shardfuzz.model.dialects.scripting;

import dev.shardfuzz.model.scripts.Guard;
import dev.shardfuzz.model.scripts.Reach;
import dev.shardfuzz.model.scripts.Rule;
import dev.shardfuzz.model.scripts.Sql;
import dev.shardfuzz.model.scripts.Turn.Role;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Greenplum, which distributes by clauses. The reference gets no classic partitions. */
final class GreenplumScripting extends Scripting {
  private static final String ALTER = "^alter table .*\\b";

  private static final Pattern SETTING =
      Pattern.compile(SET + "(?:optimizer|gp_|statement_mem|allow_system_table_mods)");
  private static final Pattern LAYOUT =
      Pattern.compile(
          ALTER
              + "(?:set (?:distributed|with \\(\\)|subpartition template)|expand table|(?:add|split|rename) (?:default )?partition)(?= |$)"
              + "|^analyze rootpartition |^select (?:dis|en)able_xform \\(\\)");
  private static final Pattern RESHAPING =
      Pattern.compile(ALTER + "(?:drop|truncate|exchange) (?:default )?partition\\b");
  private static final Pattern DEFINITION = Pattern.compile("^(?:create|alter) ");
  private static final Pattern DISTRIBUTION =
      Pattern.compile("\\bdistributed (?:by \\(\\)|randomly|replicated)");

  /** Without the list of partitions at its end, the clause is PostgreSQL's own. */
  private static final Pattern CLASSIC_PARTITIONS =
      Pattern.compile("\\bpartition by \\w+ \\(\\)(?: ,)?(?: subpartition .*)? \\(\\)");

  private static final Pattern STORAGE =
      Pattern.compile(
          "(?:, )?\\b(?:default column |column [^ ]+ )encoding \\(\\)|\\bencoding \\(\\)|\\busing (?:bitmap|ao_row|ao_column)\\b");
  private static final Pattern ROUTINE = Pattern.compile("^create (?:or replace )?function ");
  private static final Pattern ROUTINE_OPTIONS =
      Pattern.compile(
          "\\b(?:(?:no|contains) sql|(?:reads|modifies) sql data|execute on (?:any|master|coordinator))\\b");
  private static final Pattern OPTIMIZER = Pattern.compile("^set optimizer ");
  private static final Pattern REFERENTIAL_ACTION =
      Pattern.compile("\\breferences .* on (?:delete|update) ");
  private static final String UNENFORCED = "foreign keys are not enforced";

  @Override
  public boolean isOwn(Sql sql) {
    return sql.has(DEFINITION) && (sql.has(DISTRIBUTION) || sql.has(CLASSIC_PARTITIONS));
  }

  @Override
  public boolean isWorthKeeping(Sql sql) {
    return sql.has(OPTIMIZER);
  }

  @Override
  public Optional<String> declines(Reach reach, String sqlState, String message) {
    if (sqlState.equals("22M01") || message.startsWith("no partition ")) {
      return Optional.of("no partition fits the row");
    }
    return Optional.of("a key must cover the columns that place a row")
        .filter(reason -> sqlState.equals("42P16") && reach.sql().has(DEFINITION));
  }

  @Override
  public Optional<String> tolerates(String sqlState) {
    return Optional.of(UNENFORCED).filter(reason -> sqlState.equals("23503"));
  }

  @Override
  public boolean isFromAnotherNode(String message, String routine) {
    return message.contains("(seg");
  }

  @Override
  public Optional<Caveat> caveat(Reach reach) {
    return Optional.of(new Caveat(reach.defined(), UNENFORCED))
        .filter(caveat -> reach.sql().has(DEFINITION) && reach.has(REFERENTIAL_ACTION));
  }

  @Override
  public String rootOf(String table) {
    return table.replaceFirst("_1_prt_.*", "");
  }

  @Override
  List<Rule> forbidden() {
    return List.of(
        Rule.of(
            Guard.START
                + "(?:create|alter|drop) resource (?:queue|group)"
                + "|\\bgp_(?:inject_fault|(?:add|remove)_(?:segment|master|coordinator)|activate_standby|expand_)\\w*(?= \\()"
                + "|\\b(?:update|delete from|insert into) (?:pg_catalog \\. )?gp_segment_configuration",
            Guard.CLUSTER_WIDE),
        Rule.of(
            Guard.START + "create (?:readable |writable )?external",
            "runs programs or uses files outside the database"));
  }

  @Override
  Role roleOf(Sql sql) {
    if (sql.has(SETTING)) {
      return Role.SETTING;
    }
    return sql.has(RESHAPING) ? Role.RESHAPING : sql.has(LAYOUT) ? Role.LAYOUT : Role.SHARED;
  }

  @Override
  Sql undistributed(Sql sql) {
    if (sql.has(ROUTINE)) {
      return sql.without(ROUTINE_OPTIONS);
    }
    return sql.has(DEFINITION)
        ? sql.without(DISTRIBUTION)
            .without(CLASSIC_PARTITIONS)
            .without(STORAGE)
            .inGroups(columns -> columns.without(STORAGE))
        : sql;
  }
}
