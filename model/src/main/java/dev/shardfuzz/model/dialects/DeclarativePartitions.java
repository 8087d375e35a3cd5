package dev.shardfuzz.model.dialects;

import dev.shardfuzz.model.Lists;
import dev.shardfuzz.model.Nodes;
import dev.shardfuzz.model.expressions.Expr;
import dev.shardfuzz.model.families.BuiltinClass;
import dev.shardfuzz.model.print.Names;
import dev.shardfuzz.model.print.TablePrinter;
import dev.shardfuzz.model.tables.Column;
import dev.shardfuzz.model.tables.Layout;
import dev.shardfuzz.model.tables.Partitioning;
import dev.shardfuzz.model.tables.Row;
import dev.shardfuzz.model.tables.Table;
import dev.shardfuzz.model.types.CollatedText;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** {@code PARTITION OF}, as PostgreSQL has it from version 11. */
final class DeclarativePartitions implements PartitionSyntax {
  /** The {@code postgres_fdw} server, which leads back to the same database. */
  static final String SERVER = "shardfuzz_loopback";

  private final Dialect dialect;

  DeclarativePartitions(Dialect dialect) {
    this.dialect = dialect;
  }

  /** Counts the rows of each leaf that fail the constraint which the catalog gives for it. */
  static List<String> audit(Table table) {
    // A constraint's text, parsed again, has lost its key's built-in class or collation.
    if (table
        .layout()
        .partitioning()
        .filter(top -> !Nodes.contains(top, BuiltinClass.class) && !hasOwnCollation(top))
        .isEmpty()) {
      return List.of();
    }
    return Audits.violations(
        "SELECT relid AS leaf, pg_get_partition_constraintdef(relid) AS condition FROM pg_partition_tree("
            + Names.quote(Names.table(table.id()))
            + ") WHERE isleaf");
  }

  @Override
  public String name(int table, int partition) {
    return Names.table(table) + "_p" + partition;
  }

  @Override
  public String clauses(Table table) {
    return partitionBy(table, top(table)) + dialect.distribution(table);
  }

  @Override
  public List<String> createEarly(Table table) {
    return create(table, 0, early(table));
  }

  @Override
  public List<String> createLate(Table table) {
    int last = early(table);
    if (!table.layout().has(Layout.Past.ATTACHED_PARTITION)) {
      return create(table, last, top(table).count());
    }
    String name = name(table.id(), last);
    Table strict =
        table.withColumns(
            Lists.map(
                table.columns(),
                column ->
                    new Column(
                        column.id(),
                        column.type(),
                        table.rejectsNull(column.id()),
                        column.defaultValue())),
            List.of(),
            Optional.empty());
    return List.of(
        "CREATE TABLE "
            + name
            + " ("
            + TablePrinter.DROPPED
            + " int4, "
            + TablePrinter.definitions(strict)
            + ")"
            + dialect.storage(table)
            + dialect.distribution(table),
        "ALTER TABLE " + name + " DROP COLUMN " + TablePrinter.DROPPED,
        "ALTER TABLE "
            + Names.table(table.id())
            + " ATTACH PARTITION "
            + name
            + bounds(top(table), last));
  }

  @Override
  public List<String> companions(Table table) {
    return table.layout().storage() == Layout.Storage.FOREIGN
        ? leaves(Names.table(table.id()), top(table)).map(leaf -> leaf + "_remote").toList()
        : List.of();
  }

  private static Stream<String> leaves(String parent, Partitioning level) {
    return IntStream.range(0, level.count())
        .mapToObj(partition -> parent + "_p" + partition)
        .flatMap(name -> level.below().map(below -> leaves(name, below)).orElse(Stream.of(name)));
  }

  private List<String> create(Table table, int from, int to) {
    List<String> statements = new ArrayList<>();
    IntStream.range(from, to)
        .forEach(
            partition -> create(table, Names.table(table.id()), top(table), partition, statements));
    return statements;
  }

  private void create(
      Table table, String parent, Partitioning level, int partition, List<String> statements) {
    String name = parent + "_p" + partition;
    String definition = "TABLE " + name + " PARTITION OF " + parent + bounds(level, partition);
    if (level.below().isPresent()) {
      Partitioning below = level.below().get();
      statements.add("CREATE " + definition + partitionBy(table, below));
      IntStream.range(0, below.count())
          .forEach(inner -> create(table, name, below, inner, statements));
    } else if (table.layout().storage() == Layout.Storage.FOREIGN) {
      statements.add("CREATE TABLE " + name + "_remote (LIKE " + parent + ")");
      statements.add(
          "CREATE FOREIGN "
              + definition
              + " SERVER "
              + SERVER
              + " OPTIONS (table_name '"
              + name
              + "_remote')");
    } else {
      statements.add("CREATE " + definition + dialect.storage(table));
    }
  }

  private static String partitionBy(Table table, Partitioning level) {
    String method =
        level.bounds() instanceof Partitioning.ByRange
            ? "RANGE"
            : level.bounds() instanceof Partitioning.ByList ? "LIST" : "HASH";
    return " PARTITION BY " + method + " (" + TablePrinter.key(table, level.key()) + ")";
  }

  private static String bounds(Partitioning level, int partition) {
    if (level.isDefault(partition)) {
      return " DEFAULT";
    }
    if (level.bounds() instanceof Partitioning.ByRange range) {
      return " FOR VALUES FROM "
          + bound(level, range.start(partition), "MINVALUE")
          + " TO "
          + bound(level, range.end(partition), "MAXVALUE");
    }
    if (level.bounds() instanceof Partitioning.ByList list) {
      return " FOR VALUES IN " + TablePrinter.values(list.lists().get(partition));
    }
    return " FOR VALUES WITH (MODULUS " + level.count() + ", REMAINDER " + partition + ")";
  }

  private static String bound(Partitioning level, Optional<Row> cut, String unbounded) {
    return cut.map(TablePrinter::values)
        .orElse("(" + Names.list(level.key(), part -> unbounded) + ")");
  }

  private static int early(Table table) {
    return PartitionSyntax.early(table, Layout.Past.DROPPED_COLUMN, Layout.Past.ATTACHED_PARTITION);
  }

  private static Partitioning top(Table table) {
    return table.layout().partitioning().orElseThrow();
  }

  private static boolean hasOwnCollation(Partitioning top) {
    return Nodes.find(top, Expr.Cast.class).stream()
        .anyMatch(cast -> cast.type() instanceof CollatedText);
  }
}
