package dev.shardfuzz.model.print;

import dev.shardfuzz.model.Lists;
import dev.shardfuzz.model.check.Scope;
import dev.shardfuzz.model.dialects.Dialect;
import dev.shardfuzz.model.expressions.Expr;
import dev.shardfuzz.model.families.AccessMethod;
import dev.shardfuzz.model.families.Operator;
import dev.shardfuzz.model.tables.Column;
import dev.shardfuzz.model.tables.Index;
import dev.shardfuzz.model.tables.KeyPart;
import dev.shardfuzz.model.tables.Layout;
import dev.shardfuzz.model.tables.Row;
import dev.shardfuzz.model.tables.Table;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Prints the statements that create and load one table, with its layout and its past. */
public final class TablePrinter {
  /** A column that is dropped again. */
  public static final String DROPPED = "dropped";

  /** The key of a table before it gets its real one. */
  public static final String OLD_KEY = "old_key";

  private final Table table;
  private final Dialect dialect;
  private final Layout layout;
  private final String name;
  private final List<String> statements = new ArrayList<>();

  private TablePrinter(Table table, Dialect dialect) {
    this.table = table;
    this.dialect = dialect;
    this.layout = table.layout();
    this.name = Names.table(table.id());
  }

  static List<String> print(Table table, Dialect dialect) {
    TablePrinter printer = new TablePrinter(table, dialect);
    printer.create();
    printer.load();
    printer.finish();
    return printer.statements;
  }

  /** The definitions of the table's own columns and checks. */
  public static String definitions(Table table) {
    return String.join(
        ", ",
        Lists.concat(
            Lists.map(table.columns(), TablePrinter::definition),
            Lists.map(table.checks(), check -> constraint(table, check))));
  }

  /** The parts of a distribution, partition or index key, with their classes. */
  public static String key(Table table, List<KeyPart> key) {
    return Names.list(
        key,
        part -> {
          String expression = ExpressionPrinter.plain(part.expression());
          return (part.column().isPresent() ? expression : "(" + expression + ")")
              + part.operatorClass()
                  .map(named ->
                      " "
                          + Names.operatorClass(
                              named, Scope.inside(table).valueOf(part.expression()).type()))
                  .orElse("");
        });
  }

  /** Constants that take their types from where they stand. */
  public static String values(Row row) {
    return "(" + Names.list(row.values(), ExpressionPrinter::untyped) + ")";
  }

  /** Constants that name their types. */
  public static String typedValues(Row row) {
    return "(" + Names.list(row.values(), ExpressionPrinter::typed) + ")";
  }

  static String index(Table table, Index index, boolean unique) {
    String method =
        index.method() == AccessMethod.BTREE
            ? ""
            : " USING " + index.method().name().toLowerCase(Locale.ROOT);
    return "CREATE "
        + (unique ? "UNIQUE " : "")
        + "INDEX "
        + Names.index(table.id(), index)
        + " ON "
        + Names.table(table.id())
        + method
        + " ("
        + key(table, index.key())
        + ")"
        + index
            .predicate()
            .map(predicate -> " WHERE " + ExpressionPrinter.plain(predicate))
            .orElse("");
  }

  private void create() {
    Table first = layout.has(Layout.Past.ADDED_COLUMN) ? withoutLastColumn(List.of()) : table;
    String elements =
        (layout.has(Layout.Past.DROPPED_COLUMN) ? DROPPED + " int4, " : "")
            + definitions(first)
            + (layout.has(Layout.Past.CHANGED_KEY) ? ", " + OLD_KEY + " int4 DEFAULT 0" : "")
            + (table.primaryKey().isEmpty()
                ? ""
                : ", PRIMARY KEY (" + Names.columns(table.primaryKey()) + ")");
    boolean partitioned = layout.partitioning().isPresent();
    statements.add(
        "CREATE TABLE "
            + name
            + " ("
            + elements
            + ")"
            + (partitioned
                ? dialect.partitions().clauses(first)
                : dialect.storage(table) + dialect.distribution(table)));
    if (partitioned) {
      statements.addAll(dialect.partitions().createEarly(first));
    }
    if (layout.storage() == Layout.Storage.INHERITED) {
      statements.add("CREATE TABLE " + name + "_child (extra int4) INHERITS (" + name + ")");
    }
    statements.addAll(dialect.distribute(table));
    if (layout.has(Layout.Past.DROPPED_COLUMN)) {
      alter("DROP COLUMN " + DROPPED);
    }
    if (partitioned) {
      statements.addAll(dialect.partitions().createLate(first));
    }
  }

  private void load() {
    List<Row> rows = table.rows();
    if (layout.has(Layout.Past.ADDED_COLUMN)) {
      rows = addColumn();
    }
    if (layout.storage() == Layout.Storage.INHERITED) {
      int half = rows.size() / 2;
      insert(name + "_child", table, rows.subList(half, rows.size()));
      rows = rows.subList(0, half);
    }
    insert(name, table, rows);
    table
        .bulk()
        .ifPresent(bulk ->
            statements.add(
                "INSERT INTO "
                    + name
                    + " SELECT "
                    + Names.list(bulk.values(), ExpressionPrinter::plain)
                    + " FROM generate_series(1, "
                    + bulk.count()
                    + ") "
                    + ExpressionPrinter.plain(Table.Bulk.COUNTER)));
  }

  /**
   * The rows that share the first row's last value are older than that column. Gives the others.
   */
  private List<Row> addColumn() {
    Column added = table.columns().getLast();
    Expr.Literal oldDefault = table.rows().getFirst().values().getLast();
    Table before =
        withoutLastColumn(
            Lists.filter(table.rows(), row -> row.values().getLast().equals(oldDefault)));
    insert(name, before, before.rows());
    alter(
        "ADD COLUMN "
            + definition(new Column(added.id(), added.type(), false, Optional.of(oldDefault))));
    alter(
        "ALTER COLUMN "
            + Names.column(added.id())
            + added
                .defaultValue()
                .map(value -> " SET DEFAULT " + ExpressionPrinter.untyped(value))
                .orElse(" DROP DEFAULT"));
    return Lists.filter(table.rows(), row -> !row.values().getLast().equals(oldDefault));
  }

  private void finish() {
    if (layout.has(Layout.Past.CHANGED_KEY)) {
      statements.add(dialect.redistribute(table));
      alter("DROP COLUMN " + OLD_KEY);
    }
    table
        .foreignKey()
        .ifPresent(key ->
            alter(
                "ADD FOREIGN KEY ("
                    + Names.column(key.column())
                    + ") REFERENCES "
                    + Names.table(key.table())
                    + (key.cascades() ? " ON DELETE CASCADE" : "")));
    layout.indexes().forEach(index -> statements.add(index(table, index, false)));
    if (layout.analyzed()) {
      statements.add("ANALYZE " + name);
    }
  }

  private Table withoutLastColumn(List<Row> rows) {
    int last = table.columns().size() - 1;
    return table.withColumns(
        Lists.without(table.columns(), last),
        Lists.map(rows, row -> new Row(Lists.without(row.values(), last))),
        Optional.empty());
  }

  private void insert(String into, Table shape, List<Row> rows) {
    if (!rows.isEmpty()) {
      statements.add(
          "INSERT INTO "
              + into
              + " ("
              + Names.columns(Lists.map(shape.columns(), Column::id))
              + ") VALUES "
              + Names.list(rows, TablePrinter::values));
    }
  }

  private void alter(String action) {
    statements.add("ALTER TABLE " + name + " " + action);
  }

  private static String definition(Column column) {
    return Names.column(column.id())
        + " "
        + Names.type(column.type())
        + Names.collate(column.type())
        + (column.notNull() ? " NOT NULL" : "")
        + column
            .defaultValue()
            .map(value -> " DEFAULT " + ExpressionPrinter.untyped(value))
            .orElse("");
  }

  /** Named, since an attached partition must have its parent's checks by name. */
  private static String constraint(Table table, Table.Check check) {
    Expr condition =
        new Expr.Compare(
            new Expr.ColumnRef(Table.SELF, check.column()),
            Operator.of(check.comparison(), check.bound().type()),
            check.bound());
    return "CONSTRAINT check"
        + (table.checks().indexOf(check) + 1)
        + " CHECK ("
        + ExpressionPrinter.plain(condition)
        + ")";
  }
}
