package dev.shardfuzz.generator.schemas;

import static dev.shardfuzz.model.Invalid.require;

import dev.shardfuzz.generator.draw.Dice;
import dev.shardfuzz.generator.draw.Draw;
import dev.shardfuzz.generator.draw.Palette;
import dev.shardfuzz.model.Case;
import dev.shardfuzz.model.Invalid;
import dev.shardfuzz.model.Lists;
import dev.shardfuzz.model.expressions.Conversions;
import dev.shardfuzz.model.expressions.Expr;
import dev.shardfuzz.model.expressions.Routine;
import dev.shardfuzz.model.families.Comparison;
import dev.shardfuzz.model.features.Feature;
import dev.shardfuzz.model.statements.From;
import dev.shardfuzz.model.statements.Write;
import dev.shardfuzz.model.tables.Column;
import dev.shardfuzz.model.tables.Layout;
import dev.shardfuzz.model.tables.Row;
import dev.shardfuzz.model.tables.Table;
import dev.shardfuzz.model.types.Builtin;
import dev.shardfuzz.model.types.Category;
import dev.shardfuzz.model.types.SqlType;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Draws the logical part of a table and its rows, and has a layout drawn to go with them. */
public final class TableGenerator {
  private final Draw draw;
  private final Dice dice;
  private final Palette palette;

  public TableGenerator(Draw draw, Palette palette) {
    this.draw = draw;
    this.dice = draw.dice();
    this.palette = palette;
  }

  public Table table(int id, List<Table> earlier) {
    List<Column> columns = columns(id);
    Layout layout =
        new LayoutGenerator(draw, palette).layout(new Table(id, columns, Layout.FLAT, List.of()));
    List<Integer> primaryKey =
        draw.chance(0.3, Feature.PRIMARY_KEY) ? primaryKey(columns, layout) : List.of();
    List<Table.Check> checks =
        draw.chance(0.2, Feature.CHECK_CONSTRAINT) ? List.of(check(dice.pick(columns))) : List.of();
    Optional<Table.ForeignKey> foreignKey =
        draw.maybe(draw.chance(0.7, Feature.FOREIGN_KEY), () -> foreignKey(columns, earlier));
    boolean unconstrained = primaryKey.isEmpty() && checks.isEmpty() && foreignKey.isEmpty();
    Optional<Table.Bulk> bulk =
        draw.maybe(unconstrained && draw.chance(0.2, Feature.LARGE_TABLE), () -> bulk(columns));
    Table empty = new Table(id, columns, primaryKey, checks, foreignKey, layout, List.of(), bulk);
    return draw.chance(0.05, Feature.EMPTY_TABLE) ? empty : empty.withRows(rows(empty, earlier));
  }

  /** A row that the table's layout can take. It may break a constraint. */
  public Row row(Table table) {
    return draw.attempt(
            10,
            () -> {
              Row row =
                  new Row(
                      Lists.map(
                          table.columns(),
                          column ->
                              !column.notNull() && draw.chance(0.12)
                                  ? Expr.Literal.nullOf(column.type())
                                  : palette.constant(column.type(), dice)));
              require(
                  table.layout().partitioning().map(top -> top.fits(table, row)).orElse(true),
                  "a row has a partition");
              draw.dialect()
                  .admit(new Write.Copy(new From.TableRef(1, table.id()), List.of(row)), table);
              return row;
            })
        .orElseThrow(() -> new Invalid("a row fits the table"));
  }

  /**
   * The first column is {@code c1} in every table, and others share a name now and then, for {@code
   * USING}.
   */
  private List<Column> columns(int table) {
    List<Column> columns = new ArrayList<>();
    int count = dice.between(2, 4);
    for (int position = 1; position <= count; position++) {
      SqlType type = position == 1 && draw.chance(0.8) ? keyType() : dice.pick(palette.types());
      int id = position == 1 || draw.chance(0.3) ? position : 10 * table + position;
      columns.add(
          new Column(
              id,
              type,
              draw.chance(0.2, Feature.NOT_NULL),
              draw.maybe(
                  draw.chance(0.15, Feature.COLUMN_DEFAULT), () -> palette.constant(type, dice))));
    }
    return List.copyOf(columns);
  }

  /** Keys of two types that can be compared need not be hashed or sorted alike. */
  private SqlType keyType() {
    SqlType usual = palette.types().getFirst();
    return dice.pick(
        palette.types(),
        type ->
            type.equals(usual)
                ? 1
                : Conversions.comparable(type, usual)
                    ? 0.3 * draw.weight(Feature.CROSS_TYPE_COMPARISON)
                    : 0);
  }

  private List<Integer> primaryKey(List<Column> columns, Layout layout) {
    List<Integer> own =
        layout.placingColumns().isEmpty() || draw.chance(0.2)
            ? List.of(dice.pick(columns, column -> column.id() == 1 ? 5 : 1).id())
            : List.of();
    return Lists.concat(layout.placingColumns(), own).stream().distinct().toList();
  }

  private Table.Check check(Column column) {
    return new Table.Check(
        column.id(),
        dice.pick(List.of(Comparison.values())),
        palette.constant(column.type(), dice));
  }

  private Table.ForeignKey foreignKey(List<Column> columns, List<Table> earlier) {
    Table parent = dice.pick(Lists.filter(earlier, table -> table.primaryKey().size() == 1));
    SqlType type = parent.column(parent.primaryKey().getFirst()).type();
    return new Table.ForeignKey(
        dice.pick(Lists.filter(columns, column -> column.type().equals(type))).id(),
        parent.id(),
        draw.chance(0.5));
  }

  /** Integers are spread or cycle; all else is one heavy value. */
  private Table.Bulk bulk(List<Column> columns) {
    return new Table.Bulk(
        dice.pick(List.of(60, 300, 1000)),
        Lists.map(
            columns,
            column -> {
              if (!(column.type() instanceof Builtin && column.type().is(Category.INTEGER))
                  || draw.chance(0.2)) {
                return palette.constant(column.type(), dice);
              }
              return draw.chance(0.6)
                  ? Table.Bulk.COUNTER
                  : Expr.Call.of(
                      Routine.MODULO,
                      Table.Bulk.COUNTER,
                      Expr.Literal.of(dice.pick(List.of(3, 20))));
            }));
  }

  private List<Row> rows(Table table, List<Table> earlier) {
    List<Row> rows = new ArrayList<>();
    int wanted = draw.chance(0.1) ? dice.between(1, 2) : dice.between(5, 11);
    for (int tries = 0; tries < 4 * wanted && rows.size() < wanted; tries++) {
      Row row = row(table);
      if (table.admits(row)
          && (table.primaryKey().isEmpty()
              || rows.stream()
                  .noneMatch(other -> table.identityOf(other).equals(table.identityOf(row))))
          && table
              .foreignKey()
              .map(key ->
                  hasParent(
                      table.valueOf(row, key.column()),
                      new Case(earlier, List.of()).table(key.table())))
              .orElse(true)) {
        rows.add(row);
      }
    }
    return List.copyOf(rows);
  }

  private static boolean hasParent(Expr.Literal value, Table parent) {
    return value.isNull()
        || parent.rows().stream()
            .anyMatch(row -> parent.identityOf(row).equals(List.of(value.rank())));
  }
}
