package dev.shardfuzz.oracle.scripts;

import dev.shardfuzz.model.Lists;
import dev.shardfuzz.model.dialects.scripting.Scripting;
import dev.shardfuzz.model.print.Names;
import dev.shardfuzz.model.scripts.Dependencies;
import dev.shardfuzz.model.scripts.Reach;
import dev.shardfuzz.model.scripts.ScriptStatement;
import dev.shardfuzz.model.scripts.Sql;
import dev.shardfuzz.model.scripts.Turn;
import dev.shardfuzz.oracle.Judge;
import dev.shardfuzz.oracle.Kind;
import dev.shardfuzz.oracle.Mismatch;
import dev.shardfuzz.oracle.Outcome;
import dev.shardfuzz.oracle.Verdict;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * What is known of whether the two sides' tables hold the same. Reading a table after every write
 * would take quadratic time, so reads are paid from a credit that grows with the script.
 */
final class Holdings {
  private static final long FIRST_CREDIT = 200_000;
  private static final long CREDIT_PER_STATEMENT = 20;

  /** A read costs this many rows more than it gives. */
  private static final long COST_OF_READ = 50;

  private final Lockstep lockstep;
  private final Dependencies dependencies;
  private final Scripting scripting;
  private final Judge judge;

  /** The tables that have been written since they were last read, by bare name. */
  private final Map<String, Unread> unread = new LinkedHashMap<>();

  /** Tables that the set-up left different, so that no later write is to blame. */
  private final Set<String> unlike = new HashSet<>();

  private final Set<String> seenEqual = new HashSet<>();
  private final Set<String> writtenSinceBegin = new HashSet<>();

  private Map<String, Doubt> doubts = new HashMap<>();
  private Map<String, Doubt> doubtsAtBegin = Map.of();
  private long credit = FIRST_CREDIT;

  /** A lasting doubt is about an object's definition, which equal rows cannot dispel. */
  private record Doubt(String reason, boolean lasting) {}

  /** A write by the set-up has no statement to blame. */
  private record Unread(String name, Optional<ScriptStatement> writer) {}

  /** A table that differs after a statement. */
  record Drift(String table, ScriptStatement after, Mismatch mismatch) {
    Turn query() {
      return Turn.shared(after.withText(mismatch.statement()));
    }
  }

  Holdings(Lockstep lockstep, Dependencies dependencies, Scripting scripting, Judge judge) {
    this.lockstep = lockstep;
    this.dependencies = dependencies;
    this.scripting = scripting;
    this.judge = judge;
  }

  /** Why what the statement reaches may rightly differ between the sides. */
  Optional<String> doubtAbout(Reach reach) {
    return reach.names().stream()
        .map(doubts::get)
        .filter(Objects::nonNull)
        .map(Doubt::reason)
        .findFirst();
  }

  /** Doubts the rows of what the statement writes, and the definition of what it defines. */
  void doubt(Reach reach, String reason) {
    reach.written().forEach(table -> doubtRows(table, reason));
    if (!reach.sql().outline().startsWith("create") || reach.written().isEmpty()) {
      reach.defined().forEach(name -> doubtFamily(name, new Doubt(reason, true)));
    }
  }

  void doubtRows(String table, String reason) {
    doubtFamily(Sql.bare(table), new Doubt(reason, false));
  }

  /** Doubts this object for good, and not its relatives. */
  void doubtObject(String name, String reason) {
    doubts.put(name, new Doubt(reason, true));
  }

  /** Both sides have dropped the objects, or are about to create them. */
  void forget(List<String> names) {
    names.forEach(doubts::remove);
    names.forEach(unread::remove);
    names.forEach(unlike::remove);
  }

  /** Doubts every table that the transaction has written, after only one side has committed it. */
  void doubtTransaction(String reason) {
    writtenSinceBegin.forEach(table -> doubtRows(table, reason));
  }

  /** Whether something that the statement wrote has not been seen to be the same on both sides. */
  boolean hasUnread(Reach reach) {
    return reach.written().stream().map(Sql::bare).anyMatch(table -> !seenEqual.contains(table));
  }

  void begin() {
    doubtsAtBegin = Map.copyOf(doubts);
    writtenSinceBegin.clear();
  }

  void rollBack() {
    doubts = new HashMap<>(doubtsAtBegin);
  }

  void wrote(Reach reach, Optional<ScriptStatement> writer) {
    for (String table : reach.written()) {
      unread.put(Sql.bare(table), new Unread(table, writer));
      seenEqual.remove(Sql.bare(table));
      writtenSinceBegin.add(table);
    }
  }

  /** Reads what has been written of the tables that the statement is about to use. */
  List<Drift> readBefore(Reach reach) {
    credit += CREDIT_PER_STATEMENT;
    Set<String> written = Set.copyOf(Lists.map(reach.written(), Sql::bare));
    return readIfAffordable(
        reach.names().stream()
            .filter(name -> {
              Unread table = unread.get(name);
              return table != null
                  && (table.writer().isPresent()
                      || written.contains(name)
                      || doubts.containsKey(name));
            })
            .toList());
  }

  /** Reads what the statement has just written. */
  List<Drift> readAfter(Reach reach) {
    return readIfAffordable(Lists.map(reach.written(), Sql::bare));
  }

  /** Reads every table whose last write has not been checked, at the very end whatever it costs. */
  List<Drift> readAll(boolean last) {
    credit = last ? Long.MAX_VALUE / 2 : credit;
    return readIfAffordable(
        credit <= 0
            ? List.of()
            : unread.entrySet().stream()
                .filter(table -> table.getValue().writer().isPresent())
                .map(Map.Entry::getKey)
                .toList());
  }

  private List<Drift> readIfAffordable(List<String> tables) {
    List<Drift> drifts = new ArrayList<>();
    for (String table : tables) {
      Unread written = credit > 0 ? unread.remove(table) : null;
      if (written != null && !unlike.contains(table)) {
        read(table, written).ifPresent(drifts::add);
      }
    }
    return drifts;
  }

  private Optional<Drift> read(String table, Unread written) {
    String from = " FROM " + Sql.spelling(written.name());
    String query = "SELECT " + stableColumns(table) + from;
    Outcome expected = lockstep.rehearse(List.of(query));
    boolean whole = !(expected instanceof Outcome.TooLarge);
    credit -= COST_OF_READ + (expected instanceof Outcome.Rows rows ? rows.rows().size() : 0);
    if (!whole) {
      credit -= FIRST_CREDIT / 4;
      query = "SELECT count(*)" + from;
      expected = lockstep.rehearse(List.of(query));
    }
    if (!(expected instanceof Outcome.Rows)) {
      return Optional.empty();
    }
    Verdict verdict =
        judge.compare(Kind.STATE, query, expected, lockstep.peekAtTarget(query), List.of());
    Optional<Mismatch> mismatch =
        verdict.difference().filter(each -> each.kind() == Kind.STATE || each.kind() == Kind.CRASH);
    Doubt doubt = doubts.get(table);
    if (verdict.succeeded() && whole) {
      seenEqual.add(table);
      doubts.computeIfPresent(table, (name, old) -> old.lasting() ? old : null);
    }
    if (mismatch.isEmpty() || (doubt != null && !verdict.isCrash())) {
      return Optional.empty();
    }
    if (Numbers.differOnlyInRounding(mismatch.get(), Set.of())) {
      doubtRows(table, "depends on numbers that were rounded differently");
      return Optional.empty();
    }
    if (written.writer().isEmpty()) {
      unlike.add(table);
    }
    return written.writer().map(writer -> new Drift(table, writer, mismatch.get()));
  }

  /** Sequences and clocks give each side other values. */
  private String stableColumns(String table) {
    Map<String, String> columns = dependencies.columnsOf(table);
    List<String> stable =
        columns.entrySet().stream()
            .filter(column -> Excuses.ofCode(column.getValue()).isEmpty())
            .map(Map.Entry::getKey)
            .toList();
    boolean inherits =
        Stream.of(columns.getOrDefault("", "").split(" ", -1))
            .flatMap(parent -> dependencies.columnsOf(parent).values().stream())
            .anyMatch(column -> Excuses.ofCode(column).isPresent());
    if (stable.size() == columns.size() && !inherits) {
      return "*";
    }
    List<String> named = Lists.filter(stable, name -> !name.isEmpty());
    return named.isEmpty() ? "count(*)" : Names.list(named, Sql::spelling);
  }

  private void doubtFamily(String name, Doubt doubt) {
    Stream.concat(Stream.of(name), dependencies.family(scripting.rootOf(name)).stream())
        .forEach(member ->
            doubts.merge(
                member, doubt, (old, added) -> old.lasting() || !added.lasting() ? old : added));
  }
}
