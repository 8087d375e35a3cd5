package dev.shardfuzz.model.dialects;

import static java.util.stream.Collectors.joining;

import dev.shardfuzz.model.print.Names;
import dev.shardfuzz.model.print.TablePrinter;
import dev.shardfuzz.model.tables.Layout;
import dev.shardfuzz.model.tables.Partitioning;
import dev.shardfuzz.model.tables.Table;
import java.util.List;
import java.util.stream.IntStream;

/** Greenplum 6's partitions, which are listed inside {@code CREATE TABLE}. */
final class ClassicPartitions implements PartitionSyntax {
  private final Dialect dialect;

  ClassicPartitions(Dialect dialect) {
    this.dialect = dialect;
  }

  /** Counts the rows of each partition that fail its own CHECK constraint. */
  static List<String> audit(Table table) {
    if (table.layout().partitioning().isEmpty()) {
      return List.of();
    }
    return Audits.violations(
        "SELECT conrelid::regclass AS leaf, pg_get_expr(conbin, conrelid) AS condition FROM pg_constraint WHERE contype = 'c' AND conrelid IN"
            + " (SELECT parchildrelid FROM pg_partition_rule r JOIN pg_partition p ON p.oid = r.paroid WHERE NOT paristemplate AND parrelid =  "
            + Names.quote(Names.table(table.id()))
            + "::regclass)");
  }

  @Override
  public String name(int table, int partition) {
    return Names.table(table) + "_1_prt_p" + partition;
  }

  @Override
  public String clauses(Table table) {
    Partitioning top = table.layout().partitioning().orElseThrow();
    return dialect.storage(table)
        + dialect.distribution(table)
        + " PARTITION"
        + by(table, top)
        + top.below()
            .map(below ->
                " SUBPARTITION"
                    + by(table, below)
                    + " SUBPARTITION TEMPLATE "
                    + specifications(below, "SUBPARTITION", below.count()))
            .orElse("")
        + " "
        + specifications(top, "PARTITION", early(table));
  }

  @Override
  public List<String> createEarly(Table table) {
    return List.of();
  }

  @Override
  public List<String> createLate(Table table) {
    Partitioning top = table.layout().partitioning().orElseThrow();
    String alter = "ALTER TABLE " + Names.table(table.id());
    if (table.layout().has(Layout.Past.ATTACHED_PARTITION)) {
      String other = companions(table).getFirst();
      return List.of(
          "CREATE TABLE "
              + other
              + " ("
              + TablePrinter.DROPPED
              + " int4, "
              + TablePrinter.definitions(table)
              + ")"
              + dialect.distribution(table),
          "ALTER TABLE " + other + " DROP COLUMN " + TablePrinter.DROPPED,
          alter + " EXCHANGE PARTITION p0 WITH TABLE " + other);
    }
    return early(table) < top.count()
        ? List.of(alter + " ADD " + specification(top, "PARTITION", early(table)))
        : List.of();
  }

  @Override
  public List<String> companions(Table table) {
    return table.layout().has(Layout.Past.ATTACHED_PARTITION)
        ? List.of(Names.table(table.id()) + "_exchanged")
        : List.of();
  }

  /** A table needs a partition that is not the default one from the start. */
  private static int early(Table table) {
    return Math.max(1, PartitionSyntax.early(table, Layout.Past.DROPPED_COLUMN));
  }

  private static String by(Table table, Partitioning level) {
    return " BY "
        + (level.bounds() instanceof Partitioning.ByRange ? "RANGE" : "LIST")
        + " ("
        + TablePrinter.key(table, level.key())
        + ")";
  }

  private static String specifications(Partitioning level, String keyword, int count) {
    if (level.bounds() instanceof Partitioning.ByRange range && range.stepped()) {
      return "(START "
          + TablePrinter.values(range.cuts().getFirst())
          + " END "
          + TablePrinter.values(range.cuts().getLast())
          + " EVERY ("
          + range.step(0)
          + ")"
          + (level.withDefault() ? ", " + specification(level, keyword, range.count()) : "")
          + ")";
    }
    return IntStream.range(0, count)
        .mapToObj(partition -> specification(level, keyword, partition))
        .collect(joining(", ", "(", ")"));
  }

  private static String specification(Partitioning level, String keyword, int partition) {
    String head = keyword + " p" + partition;
    if (level.isDefault(partition)) {
      return "DEFAULT " + head;
    }
    if (level.bounds() instanceof Partitioning.ByRange range) {
      return head
          + range
              .start(partition)
              .map(start -> " START " + TablePrinter.typedValues(start))
              .orElse("")
          + range.end(partition).map(end -> " END " + TablePrinter.typedValues(end)).orElse("");
    }
    return head
        + " VALUES "
        + TablePrinter.typedValues(((Partitioning.ByList) level.bounds()).lists().get(partition));
  }
}
