package dev.shardfuzz.model;

import dev.shardfuzz.model.expressions.Expr;
import dev.shardfuzz.model.families.AccessMethod;
import dev.shardfuzz.model.families.Comparison;
import dev.shardfuzz.model.families.Operator;
import dev.shardfuzz.model.families.OperatorFamily;
import dev.shardfuzz.model.statements.From;
import dev.shardfuzz.model.statements.Query;
import dev.shardfuzz.model.statements.Select;
import dev.shardfuzz.model.statements.Statement;
import dev.shardfuzz.model.statements.Step;
import dev.shardfuzz.model.statements.Write;
import dev.shardfuzz.model.tables.Column;
import dev.shardfuzz.model.tables.Distribution;
import dev.shardfuzz.model.tables.KeyPart;
import dev.shardfuzz.model.tables.Layout;
import dev.shardfuzz.model.tables.Partitioning;
import dev.shardfuzz.model.tables.Row;
import dev.shardfuzz.model.tables.Table;
import dev.shardfuzz.model.types.Builtin;
import dev.shardfuzz.model.types.KeyFunction;
import dev.shardfuzz.model.types.Namespace;
import dev.shardfuzz.model.types.Order;
import dev.shardfuzz.model.types.SqlType;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Short ways to write small cases by hand. */
public final class Fixtures {
  /** Equal absolute values, on int4. */
  public static final OperatorFamily ABSOLUTE = family(Builtin.INT4, KeyFunction.ABS);

  private Fixtures() {}

  public static OperatorFamily family(Builtin member, KeyFunction key) {
    return new OperatorFamily(
        1,
        Namespace.MAIN,
        List.of(member),
        new Order(key, false, Order.Language.PLPGSQL, List.of()),
        List.of(AccessMethod.BTREE, AccessMethod.HASH),
        false);
  }

  /**
   * A flat table whose columns, numbered from 1, have one type. Each row is written as {@code
   * "1,2"}.
   */
  public static Table table(int id, SqlType type, int width, String... rows) {
    return new Table(
        id,
        IntStream.rangeClosed(1, width).mapToObj(column -> new Column(column, type)).toList(),
        Layout.FLAT,
        rowsOf(type, rows));
  }

  public static List<Row> rowsOf(SqlType type, String... rows) {
    return Stream.of(rows)
        .map(row ->
            new Row(
                Stream.of(row.split(",", -1))
                    .map(text ->
                        text.equals("NULL")
                            ? Expr.Literal.nullOf(type)
                            : Expr.Literal.of(type, text))
                    .toList()))
        .toList();
  }

  /** The table, distributed by its first column. */
  public static Table hashed(Table table) {
    return table.withLayout(table.layout().withDistribution(Distribution.Hashed.on(1)));
  }

  /** The table, with a partition for each list of values of its first column. */
  public static Table listed(Table table, boolean withDefault, String... lists) {
    return table.withLayout(
        table
            .layout()
            .withPartitioning(
                new Partitioning(
                    List.of(KeyPart.of(1)),
                    new Partitioning.ByList(rowsOf(table.columns().getFirst().type(), lists)),
                    withDefault,
                    Optional.empty())));
  }

  /** A table under the alias of the same number. */
  public static From.TableRef scan(int table) {
    return new From.TableRef(table, table);
  }

  public static Expr.ColumnRef col(int relation, int column) {
    return new Expr.ColumnRef(relation, column);
  }

  public static Expr.Literal lit(int value) {
    return Expr.Literal.of(value);
  }

  public static Expr compare(Expr left, Comparison comparison, Expr right) {
    return new Expr.Compare(left, Operator.of(comparison, Builtin.INT4), right);
  }

  public static Expr equal(Expr left, Expr right) {
    return compare(left, Comparison.EQ, right);
  }

  public static Expr under(OperatorFamily family, Expr left, Expr right) {
    return new Expr.Compare(left, Operator.of(Comparison.EQ, family), right);
  }

  /** Table 1 joined with itself, where the family takes its first columns for equal. */
  public static Select selfJoin(OperatorFamily family) {
    return select(
        From.Join.on(
            From.Join.Kind.INNER,
            scan(1),
            new From.TableRef(2, 1),
            under(family, col(1, 1), col(2, 1))),
        col(1, 1));
  }

  public static Select select(From from, Expr... outputs) {
    return Select.of(List.of(outputs), from);
  }

  /** Inserts a query's one column into the first column of a table. */
  public static Write.Insert inserting(int table, Query rows) {
    return new Write.Insert(
        scan(table),
        List.of(1),
        List.of(),
        Optional.of(rows),
        Optional.empty(),
        Optional.empty(),
        List.of());
  }

  public static Case reading(Statement statement, Table... tables) {
    return new Case(List.of(tables), List.of(Step.Run.of(statement)));
  }
}
