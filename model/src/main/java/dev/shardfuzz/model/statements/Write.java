package dev.shardfuzz.model.statements;

import dev.shardfuzz.model.Id;
import dev.shardfuzz.model.Lists;
import dev.shardfuzz.model.Node;
import dev.shardfuzz.model.expressions.Expr;
import dev.shardfuzz.model.expressions.Routine;
import dev.shardfuzz.model.tables.Row;
import dev.shardfuzz.model.tables.Table;
import java.util.List;
import java.util.Optional;

/** A statement that changes a table. */
public sealed interface Write extends Statement {
  From.TableRef target();

  /** The columns that it sets in existing rows. */
  default List<Integer> updatedColumns() {
    return List.of();
  }

  /** The rows that it adds, if they are constants. */
  default List<Row> constantRows(Table table) {
    return List.of();
  }

  /** Whether a row that it adds could have NULL in the column. */
  default boolean mayInsertNull(Table table, int column) {
    return constantRows(table).stream().anyMatch(row -> table.valueOf(row, column).isNull());
  }

  private static boolean mayBeNull(Expr value) {
    if (value instanceof Expr.Call call && call.routine() == Routine.COALESCE) {
      return call.arguments().stream().allMatch(Write::mayBeNull);
    }
    return !(value instanceof Expr.Literal constant) || constant.isNull();
  }

  /** {@code SET column = value}. */
  record Assignment(@Id(Id.Of.COLUMN) int column, Expr value) implements Node {}

  /** {@code ON CONFLICT}: does nothing, or copies the listed columns from the excluded row. */
  record OnConflict(@Id(Id.Of.COLUMN) List<Integer> updated) implements Node {}

  /**
   * Inserts constant rows or a query's into the listed columns.
   *
   * @param partition the partition that the target is written through; the reference has none
   */
  record Insert(
      From.TableRef target,
      @Id(Id.Of.COLUMN) List<Integer> columns,
      List<Row> rows,
      Optional<Query> query,
      Optional<OnConflict> onConflict,
      Optional<Integer> partition,
      List<Output> returning)
      implements Write {
    /** The row as stored, with defaults for the columns that are not listed. */
    public Row stored(Table table, Row row) {
      return new Row(
          Lists.map(
              table.columns(),
              column ->
                  columns.contains(column.id())
                      ? row.values().get(columns.indexOf(column.id()))
                      : column.defaultValue().orElse(Expr.Literal.nullOf(column.type()))));
    }

    @Override
    public List<Row> constantRows(Table table) {
      return Lists.map(rows, row -> stored(table, row));
    }

    @Override
    public boolean mayInsertNull(Table table, int column) {
      if (query.isEmpty()) {
        return Write.super.mayInsertNull(table, column);
      }
      int position = columns.indexOf(column);
      return position < 0
          || !(query.get() instanceof Select select)
          || mayBeNull(select.outputs().get(position).expression());
    }
  }

  record Copy(From.TableRef target, List<Row> rows) implements Write {
    @Override
    public List<Row> constantRows(Table table) {
      return rows;
    }
  }

  record Update(
      From.TableRef target,
      List<Assignment> assignments,
      Optional<From> source,
      Optional<Expr> where,
      List<Output> returning)
      implements Write {
    @Override
    public List<Integer> updatedColumns() {
      return Lists.map(assignments, Assignment::column);
    }
  }

  record Delete(
      From.TableRef target, Optional<From> source, Optional<Expr> where, List<Output> returning)
      implements Write {}

  /**
   * Matched rows are deleted where {@code deleteIf} holds, else updated; others are inserted. Each
   * action is optional.
   */
  record Merge(
      From.TableRef target,
      From source,
      Expr on,
      Optional<Expr> deleteIf,
      List<Assignment> updated,
      List<Assignment> inserted)
      implements Write {
    @Override
    public List<Integer> updatedColumns() {
      return Lists.map(updated, Assignment::column);
    }

    @Override
    public boolean mayInsertNull(Table table, int column) {
      return !inserted.isEmpty()
          && inserted.stream()
              .noneMatch(
                  assignment -> assignment.column() == column && !mayBeNull(assignment.value()));
    }
  }
}
