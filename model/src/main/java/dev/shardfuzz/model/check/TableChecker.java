package dev.shardfuzz.model.check;

import static dev.shardfuzz.model.Invalid.require;

import dev.shardfuzz.model.Case;
import dev.shardfuzz.model.Lists;
import dev.shardfuzz.model.Nodes;
import dev.shardfuzz.model.expressions.Expr;
import dev.shardfuzz.model.families.AccessMethod;
import dev.shardfuzz.model.statements.From;
import dev.shardfuzz.model.statements.Query;
import dev.shardfuzz.model.tables.Column;
import dev.shardfuzz.model.tables.Distribution;
import dev.shardfuzz.model.tables.Index;
import dev.shardfuzz.model.tables.KeyPart;
import dev.shardfuzz.model.tables.Layout;
import dev.shardfuzz.model.tables.Partitioning;
import dev.shardfuzz.model.tables.Row;
import dev.shardfuzz.model.tables.Table;
import dev.shardfuzz.model.types.Builtin;
import dev.shardfuzz.model.types.Category;
import dev.shardfuzz.model.types.Rank;
import dev.shardfuzz.model.types.SqlType;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Checks that a table can be created and loaded, on the target as on the reference. */
final class TableChecker {
  private final Table table;
  private final Scope scope;

  private TableChecker(Table table) {
    this.table = table;
    this.scope = Scope.inside(table);
  }

  static void check(Table table, Case schema) {
    require(table.id() >= 1 && table.id() <= Case.MAX_TABLES, "a table's number is in range");
    require(
        !table.columns().isEmpty()
            && table.columns().stream().map(Column::id).distinct().count()
                == table.columns().size(),
        "columns have different names");
    TableChecker checker = new TableChecker(table);
    checker.checkRows();
    table.bulk().ifPresent(checker::checkBulk);
    table.foreignKey().ifPresent(key -> checker.checkForeignKey(key, schema));
    checker.checkLayout(table.layout(), schema);
  }

  static void check(Index index, Table table) {
    TableChecker checker = new TableChecker(table);
    require(
        !index.key().isEmpty() && (index.method() != AccessMethod.HASH || index.key().size() == 1),
        "an index has a key that its method takes");
    index.key().forEach(part -> checker.typeOf(part, index.method()));
    index
        .predicate()
        .ifPresent(predicate ->
            require(
                checker.immutable(predicate).type() == Builtin.BOOL,
                "an index's predicate is boolean"));
  }

  static void requireRowOf(List<Column> columns, Row row, Scope scope) {
    require(
        Lists.map(row.values(), Expr.Literal::type).equals(Lists.map(columns, Column::type)),
        "a row has its columns' types");
    row.values()
        .forEach(value ->
            require(scope.valueOf(value).fits(value.type()), "a stored value fits its column"));
  }

  static boolean takesAnyRow(Table table) {
    return table.layout().partitioning().stream()
        .flatMap(top -> top.levels().stream())
        .allMatch(Partitioning::isTotal);
  }

  private void checkRows() {
    table.primaryKey().forEach(table::column);
    table
        .columns()
        .forEach(column ->
            column
                .defaultValue()
                .ifPresent(value -> requireRowOf(List.of(column), Row.of(value), scope)));
    for (Table.Check check : table.checks()) {
      requireRowOf(List.of(table.column(check.column())), Row.of(check.bound()), scope);
      require(!check.bound().isNull(), "a check has a bound");
    }
    for (Row row : table.rows()) {
      requireRowOf(table.columns(), row, scope);
      require(table.admits(row), "a first row obeys the constraints");
    }
    require(
        table.primaryKey().isEmpty()
            || table.rows().stream().map(table::identityOf).distinct().count()
                == table.rows().size(),
        "first rows have different primary keys");
  }

  private void checkBulk(Table.Bulk bulk) {
    require(
        table.primaryKey().isEmpty()
            && table.checks().isEmpty()
            && table.foreignKey().isEmpty()
            && takesAnyRow(table),
        "bulk rows meet no constraint");
    require(bulk.values().size() == table.columns().size(), "bulk rows fill every column");
    Scope counter =
        Scope.of(scope.context()).block().with(new From.SeriesScan(Table.SELF, bulk.count()));
    for (int i = 0; i < bulk.values().size(); i++) {
      Expr value = bulk.values().get(i);
      require(
          counter.valueOf(value).fits(table.columns().get(i).type()),
          "a stored value fits its column");
      require(
          Nodes.find(value, Expr.Literal.class).stream().noneMatch(Expr.Literal::isNull),
          "bulk values are not NULL");
    }
  }

  private void checkForeignKey(Table.ForeignKey key, Case schema) {
    Table parent = schema.table(key.table());
    require(
        schema.tables().indexOf(parent) < schema.tables().indexOf(table)
            && parent.primaryKey().size() == 1,
        "a foreign key refers to an earlier table's key");
    require(
        parent
            .column(parent.primaryKey().getFirst())
            .type()
            .equals(table.column(key.column()).type()),
        "a foreign key has its parent's type");
    List<List<Rank>> parents = Lists.map(parent.rows(), parent::identityOf);
    require(
        table.rows().stream()
            .map(row -> table.valueOf(row, key.column()))
            .allMatch(value -> value.isNull() || parents.contains(List.of(value.rank()))),
        "first rows have parents");
  }

  private void checkLayout(Layout layout, Case schema) {
    require(
        !(layout.distribution() instanceof Distribution.Hashed hashed)
            || (!hashed.key().isEmpty()
                && KeyPart.columns(hashed.key()).size() == hashed.key().size()),
        "a distribution key has different columns");
    for (KeyPart part : layout.distributionKey()) {
      require(part.column().isPresent(), "a distribution key is made of columns");
      typeOf(part, AccessMethod.HASH);
    }
    require(
        !(layout.distribution() instanceof Distribution.Hashed hashed && hashed.modulo())
            || (hashed.key().size() == 1
                && hashed.key().getFirst().isPlain()
                && typeOf(hashed.key().getFirst(), AccessMethod.HASH).is(Category.INTEGER)),
        "a modulo key is one integer");
    layout.partitioning().ifPresent(top -> top.levels().forEach(this::checkLevel));
    require(
        layout
            .partitioning()
            .map(top -> table.rows().stream().allMatch(row -> top.fits(table, row)))
            .orElse(true),
        "first rows have a partition");
    layout.indexes().forEach(index -> check(index, table));
    require(
        table.primaryKey().isEmpty()
            || (table.primaryKey().containsAll(layout.placingColumns())
                && Lists.concat(layout.distributionKey(), layout.partitionKey()).stream()
                    .allMatch(KeyPart::isPlain)),
        "a primary key covers the keys that place a row");

    boolean linked =
        table.foreignKey().isPresent()
            || schema.tables().stream().anyMatch(other -> other.references(table.id()));
    boolean partitioned = layout.partitioning().isPresent();
    require(
        layout.storage() == Layout.Storage.HEAP || (table.primaryKey().isEmpty() && !linked),
        "only heap tables have keys");
    require(
        layout.storage() != Layout.Storage.INHERITED || (!partitioned && layout.past().isEmpty()),
        "a table with a child has no partitions and no past");
    require(
        layout.storage() != Layout.Storage.FOREIGN
            || (partitioned
                && layout.past().isEmpty()
                && layout.indexes().isEmpty()
                && table.checks().isEmpty()
                && table.columns().stream().noneMatch(Column::notNull)),
        "foreign partitions enforce nothing");
    require(
        !layout.has(Layout.Past.ATTACHED_PARTITION)
            || layout.partitioning().filter(top -> top.below().isEmpty()).isPresent(),
        "an attached partition is a leaf");
    require(
        !layout.has(Layout.Past.CHANGED_KEY)
            || (!layout.distributionKey().isEmpty() && !linked && table.primaryKey().isEmpty()),
        "a changed key is free to change");
    if (layout.has(Layout.Past.ADDED_COLUMN)) {
      checkAddedColumn(table.columns().getLast());
    }
  }

  private void checkAddedColumn(Column added) {
    require(
        table.columns().size() > 1
            && !table.rows().isEmpty()
            && !added.notNull()
            && !table.primaryKey().contains(added.id())
            && !table.layout().placingColumns().contains(added.id())
            && table.checks().stream().noneMatch(check -> check.column() == added.id())
            && table.foreignKey().filter(key -> key.column() == added.id()).isEmpty(),
        "an added column is in no key or constraint");
  }

  private void checkLevel(Partitioning level) {
    boolean hash = level.bounds() instanceof Partitioning.ByHash;
    List<SqlType> types =
        Lists.map(level.key(), part -> typeOf(part, hash ? AccessMethod.HASH : AccessMethod.BTREE));
    require(
        !types.isEmpty() && level.bounds().count() > 0 && !(hash && level.withDefault()),
        "a level has a key and partitions");
    require(
        level.isTotal() || level.key().stream().allMatch(part -> part.column().isPresent()),
        "an expression key has a default partition");
    if (level.bounds() instanceof Partitioning.ByRange range) {
      require(!range.cuts().isEmpty(), "a range has a bound");
      for (int i = 0; i < range.cuts().size(); i++) {
        List<Expr.Literal> cut = range.cuts().get(i).values();
        require(
            Lists.map(cut, Expr.Literal::type).equals(types)
                && cut.stream().noneMatch(Expr.Literal::isNull),
            "a bound has its key's types");
        require(
            i == 0 || level.compare(range.cuts().get(i - 1), range.cuts().get(i)) < 0,
            "bounds ascend");
      }
      require(
          !range.stepped()
              || (types.equals(List.of(Builtin.INT4))
                  && !range.open()
                  && table.layout().past().isEmpty()
                  && IntStream.range(0, range.count()).map(range::step).distinct().count() == 1),
          "EVERY takes even steps over integers");
    } else if (level.bounds() instanceof Partitioning.ByList list) {
      List<Expr.Literal> values =
          list.lists().stream().flatMap(row -> row.values().stream()).toList();
      require(
          list.lists().stream().noneMatch(row -> row.values().isEmpty())
              && values.stream().allMatch(value -> List.of(value.type()).equals(types)),
          "a list has values of its key's type");
      require(
          values.stream()
                  .map(value ->
                      value.isNull()
                          ? Optional.empty()
                          : Optional.of(level.key().getFirst().rank(value)))
                  .distinct()
                  .count()
              == values.size(),
          "listed values differ");
    }
  }

  private SqlType typeOf(KeyPart part, AccessMethod method) {
    SqlType type = immutable(part.expression()).sortable().type();
    require(Nodes.contains(part.expression(), Expr.ColumnRef.class), "a key reads a column");
    part.operatorClass()
        .ifPresent(named -> require(named.supports(method, type), "a class accepts its key"));
    return type;
  }

  private Value immutable(Expr expression) {
    require(!Nodes.contains(expression, Query.class), "a key has no subquery");
    return scope.valueOf(expression);
  }
}
