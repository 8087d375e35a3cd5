package dev.shardfuzz.model.tables;

import dev.shardfuzz.model.Id;
import dev.shardfuzz.model.Invalid;
import dev.shardfuzz.model.Lists;
import dev.shardfuzz.model.Node;
import dev.shardfuzz.model.expressions.Expr;
import dev.shardfuzz.model.families.Comparison;
import dev.shardfuzz.model.types.CustomType;
import dev.shardfuzz.model.types.Rank;
import java.util.List;
import java.util.Optional;

/** A table with its first rows. */
public record Table(
    @Id(Id.Of.TABLE) int id,
    List<Column> columns,
    @Id(Id.Of.COLUMN) List<Integer> primaryKey,
    List<Check> checks,
    Optional<ForeignKey> foreignKey,
    Layout layout,
    List<Row> rows,
    Optional<Bulk> bulk)
    implements Node {
  /** The relation of column references in keys, index predicates and bulk values. */
  public static final int SELF = 0;

  /** {@code CHECK (column op bound)}. */
  public record Check(@Id(Id.Of.COLUMN) int column, Comparison comparison, Expr.Literal bound)
      implements Node {
    public boolean admits(Expr.Literal value) {
      return value.isNull() || comparison.holds(value.rank().compareTo(bound.rank()));
    }
  }

  /** A column that refers to the one-column primary key of an earlier table. */
  public record ForeignKey(
      @Id(Id.Of.COLUMN) int column, @Id(Id.Of.TABLE) int table, boolean cascades) implements Node {}

  /** Enough further rows to change a plan: one value per column, computed from {@link #COUNTER}. */
  public record Bulk(int count, List<Expr> values) implements Node {
    /** Runs from 1 to the count. */
    public static final Expr.ColumnRef COUNTER = new Expr.ColumnRef(SELF, 1);
  }

  /** A table without constraints. */
  public Table(int id, List<Column> columns, Layout layout, List<Row> rows) {
    this(id, columns, List.of(), List.of(), Optional.empty(), layout, rows, Optional.empty());
  }

  public int position(int column) {
    for (int i = 0; i < columns.size(); i++) {
      if (columns.get(i).id() == column) {
        return i;
      }
    }
    throw new Invalid("a column exists");
  }

  public Column column(int column) {
    return columns.get(position(column));
  }

  public Expr.Literal valueOf(Row row, int column) {
    return row.values().get(position(column));
  }

  public int rowCount() {
    return rows.size() + bulk.map(Bulk::count).orElse(0);
  }

  public boolean references(int table) {
    return foreignKey.filter(key -> key.table() == table).isPresent();
  }

  /** Whether the row passes NOT NULL, the primary key's part of it, and every CHECK. */
  public boolean admits(Row row) {
    return columns.stream()
            .noneMatch(column -> rejectsNull(column.id()) && valueOf(row, column.id()).isNull())
        && checks.stream().allMatch(check -> check.admits(valueOf(row, check.column())));
  }

  public boolean rejectsNull(int column) {
    return column(column).notNull() || primaryKey.contains(column);
  }

  /** What the row's primary key is equal to. */
  public List<Rank> identityOf(Row row) {
    return Lists.map(primaryKey, column -> valueOf(row, column).rank());
  }

  /**
   * Whether its rows land elsewhere each time it is made: enums hash by OID, and a random table by
   * chance.
   */
  public boolean placementVaries() {
    return layout.distribution() == Distribution.Whole.RANDOM
        || layout.placingColumns().stream()
            .anyMatch(column -> column(column).type() instanceof CustomType.EnumType);
  }

  public Table withLayout(Layout other) {
    return new Table(id, columns, primaryKey, checks, foreignKey, other, rows, bulk);
  }

  public Table withRows(List<Row> others) {
    return withColumns(columns, others, bulk);
  }

  public Table withColumns(List<Column> others, List<Row> otherRows, Optional<Bulk> otherBulk) {
    return new Table(id, others, primaryKey, checks, foreignKey, layout, otherRows, otherBulk);
  }
}
