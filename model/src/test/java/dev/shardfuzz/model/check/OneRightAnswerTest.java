package dev.shardfuzz.model.check;

import static dev.shardfuzz.model.Fixtures.ABSOLUTE;
import static dev.shardfuzz.model.Fixtures.col;
import static dev.shardfuzz.model.Fixtures.equal;
import static dev.shardfuzz.model.Fixtures.hashed;
import static dev.shardfuzz.model.Fixtures.listed;
import static dev.shardfuzz.model.Fixtures.lit;
import static dev.shardfuzz.model.Fixtures.reading;
import static dev.shardfuzz.model.Fixtures.rowsOf;
import static dev.shardfuzz.model.Fixtures.scan;
import static dev.shardfuzz.model.Fixtures.select;
import static dev.shardfuzz.model.Fixtures.table;
import static dev.shardfuzz.model.Fixtures.under;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.shardfuzz.model.Case;
import dev.shardfuzz.model.Invalid;
import dev.shardfuzz.model.dialects.Dialect;
import dev.shardfuzz.model.dialects.Engine;
import dev.shardfuzz.model.expressions.Aggregation;
import dev.shardfuzz.model.expressions.Expr;
import dev.shardfuzz.model.expressions.Routine;
import dev.shardfuzz.model.expressions.WindowFunction;
import dev.shardfuzz.model.families.AccessMethod;
import dev.shardfuzz.model.families.OperatorFamily;
import dev.shardfuzz.model.features.Feature;
import dev.shardfuzz.model.statements.From;
import dev.shardfuzz.model.statements.Grouping;
import dev.shardfuzz.model.statements.Output;
import dev.shardfuzz.model.statements.Query;
import dev.shardfuzz.model.statements.Select;
import dev.shardfuzz.model.statements.Sort;
import dev.shardfuzz.model.statements.Statement;
import dev.shardfuzz.model.statements.Step;
import dev.shardfuzz.model.statements.Write;
import dev.shardfuzz.model.tables.Index;
import dev.shardfuzz.model.tables.KeyPart;
import dev.shardfuzz.model.tables.Layout;
import dev.shardfuzz.model.tables.Row;
import dev.shardfuzz.model.tables.Table;
import dev.shardfuzz.model.types.Builtin;
import dev.shardfuzz.model.types.Namespace;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Each test is a way to get a false alarm from real engines, next to the form that is safe. */
class OneRightAnswerTest {
  private static final Table INTEGERS = table(1, Builtin.INT4, 2, "1,1", "-1,2");
  private static final Table NUMERICS = table(1, Builtin.NUMERIC, 1, "1.0", "1.00");
  private static final Table OTHER = table(2, Builtin.INT4, 2, "1,5", "1,11");
  private static final Table KEYED =
      new Table(
          1,
          INTEGERS.columns(),
          List.of(1),
          List.of(),
          Optional.empty(),
          Layout.FLAT,
          INTEGERS.rows(),
          Optional.empty());
  private static final Expr FIRST = col(1, 1);
  private static final Expr SECOND = col(1, 2);

  @Test
  void limitAlwaysFollowsATotalOrder() {
    Select both = select(scan(1), FIRST, SECOND);
    rejected(both.withSort(limited(key(1))), "total order", INTEGERS);
    accepted(both.withSort(limited(key(1), key(2))), INTEGERS);
  }

  @Test
  void oneColumnIsNotSortedUnderTwoOrders() {
    Sort.Key byFamily = new Sort.Key(FIRST, Optional.of(ABSOLUTE), false, false);
    rejected(select(scan(1), FIRST).withSort(limited(byFamily, key(1))), "sorted once", INTEGERS);
    accepted(
        select(scan(1), Expr.Call.of(Routine.ADD, FIRST, lit(0)))
            .withSort(limited(byFamily, key(1))),
        INTEGERS);
  }

  @ParameterizedTest
  @EnumSource(names = {"NUMERIC", "FLOAT8", "INTERVAL", "CITEXT"})
  void aSurvivorAmongEqualsIsShownOnlyInCanonicalForm(Builtin type) {
    Expr least = Expr.Aggregate.of(Aggregation.MIN, FIRST);
    rejected(select(scan(1), least), "canonical", table(1, type, 1));
    accepted(select(scan(1), new Expr.Canonical(least, type)), table(1, type, 1));
  }

  @Test
  void setOperationsAndOrderedAggregatesAlsoPickAmongEquals() {
    Select all = select(scan(1), FIRST);
    rejected(
        new Query.SetOperation(Query.SetOperation.Kind.EXCEPT, false, all, all, Sort.NONE),
        "canonical",
        NUMERICS);
    rejected(select(scan(1), Expr.Aggregate.of(Aggregation.MODE, FIRST)), "canonical", NUMERICS);
    rejected(
        select(scan(1), Expr.Aggregate.of(Aggregation.ARRAY_AGG, FIRST)), "equal values", NUMERICS);
    accepted(Query.SetOperation.unionAll(all, all), NUMERICS);
  }

  @Test
  void aSurvivorAmongEqualsIsNotStored() {
    rejected(
        insert(
            Optional.of(
                select(new From.TableRef(2, 1), Expr.Aggregate.of(Aggregation.MIN, col(2, 1)))),
            List.of(1),
            List.of(),
            false),
        "fits",
        NUMERICS);
  }

  @Test
  void aFilterAboveAWindowCannotTellItsKeysApart() {
    Expr window =
        new Expr.Window(
            WindowFunction.COUNT,
            Optional.empty(),
            List.of(FIRST),
            List.of(),
            WindowFunction.Frame.DEFAULT);
    Select above =
        select(
            new From.Derived(2, select(scan(1), FIRST, window), From.Derived.Form.SUBQUERY),
            col(2, 2));
    rejected(
        above.filtered(
            equal(new Expr.Cast(col(2, 1), Builtin.TEXT), Expr.Literal.of(Builtin.TEXT, "a"))),
        "canonical",
        NUMERICS);
    accepted(above.filtered(equal(col(2, 1), Expr.Literal.of(Builtin.NUMERIC, "1"))), NUMERICS);
  }

  @Test
  void aRowSensitiveWindowOrdersAllThatIsShown() {
    Function<List<Sort.Key>, Select> numbered =
        order ->
            select(
                scan(1),
                SECOND,
                new Expr.Window(
                    WindowFunction.ROW_NUMBER,
                    Optional.empty(),
                    List.of(),
                    order,
                    WindowFunction.Frame.DEFAULT));
    rejected(numbered.apply(List.of(Sort.Key.of(FIRST))), "total order", INTEGERS);
    accepted(numbered.apply(List.of(Sort.Key.of(FIRST), Sort.Key.of(SECOND))), INTEGERS);
  }

  @Test
  void aKeyGroupedUnderAnotherEqualityIsNeverShownNorSentToGreenplum() {
    Function<Expr, Select> grouped =
        output ->
            new Select(
                List.of(new Output(1, output)),
                Optional.of(scan(1)),
                Optional.empty(),
                Optional.of(Grouping.by(FIRST)),
                Optional.empty(),
                false,
                Sort.by(List.of(new Sort.Key(FIRST, Optional.of(ABSOLUTE), false, false))));
    rejected(grouped.apply(FIRST), "in scope", INTEGERS);
    accepted(grouped.apply(Expr.Aggregate.COUNT_ROWS), INTEGERS);
    assertThat(
            Checker.accepts(
                reading(grouped.apply(Expr.Aggregate.COUNT_ROWS), hashed(INTEGERS)),
                Engine.GREENPLUM.dialect()))
        .isFalse();
  }

  @Test
  void floatsAreNeverSummedNorCastToText() {
    rejected(
        select(scan(1), Expr.Aggregate.of(Aggregation.SUM, FIRST)),
        "accepts its argument",
        table(1, Builtin.FLOAT8, 1));
    rejected(
        select(scan(1), new Expr.Cast(FIRST, Builtin.TEXT)), "total", table(1, Builtin.FLOAT4, 1));
    rejected(select(scan(1), new Expr.WholeRow(1)), "in scope", table(1, Builtin.FLOAT4, 1));
  }

  @Test
  void arithmeticCannotFail() {
    rejected(select(scan(1), Expr.Call.of(Routine.DIVIDE, FIRST, SECOND)), "divisor", INTEGERS);
    rejected(select(scan(1), Expr.Call.of(Routine.MULTIPLY, FIRST, SECOND)), "overflow", INTEGERS);
    rejected(select(scan(1), new Expr.Cast(FIRST, Builtin.INT2)), "overflow", INTEGERS);
    accepted(select(scan(1), Expr.Call.of(Routine.MULTIPLY, FIRST, lit(3))), INTEGERS);
  }

  @Test
  void implicitCastsCannotFail() {
    rejected(
        select(scan(1), equal(FIRST, Expr.Literal.of(Builtin.OID, "1"))),
        "comparable",
        table(1, Builtin.INT8, 1));
    rejected(
        insert(
            Optional.of(select(new From.SeriesScan(2, 1), Expr.Literal.of(Builtin.TEXT, "a"))),
            List.of(1),
            List.of(),
            false),
        "fits",
        table(1, Builtin.SHORT_VARCHAR, 1));
  }

  @Test
  void aScalarSubqueryHasAtMostOneRow() {
    rejected(
        select(scan(1), new Expr.ScalarSubquery(select(scan(2), col(2, 1)))),
        "at most one row",
        INTEGERS,
        OTHER);
    accepted(
        select(scan(1), new Expr.ScalarSubquery(select(scan(2), Expr.Aggregate.COUNT_ROWS))),
        INTEGERS,
        OTHER);
  }

  @Test
  void aBlockHasAtMostOneSetReturningFunction() {
    rejected(select(scan(1), new Expr.Series(2), new Expr.Series(3)), "stands alone", INTEGERS);
    accepted(select(scan(1), FIRST, new Expr.Series(3)), INTEGERS);
  }

  @Test
  void listItemsHaveTheirOperandsType() {
    rejected(
        select(
            scan(1),
            new Expr.InList(FIRST, List.of(Expr.Literal.of(Builtin.NUMERIC, "0.1")), false)),
        "operand's type",
        table(1, Builtin.FLOAT4, 1));
  }

  @Test
  void atMostOneSourceRowMatchesATargetRow() {
    Optional<Expr> match = Optional.of(equal(col(2, 1), FIRST));
    rejected(
        new Write.Delete(
            scan(1), Optional.of(scan(2)), Optional.of(equal(FIRST, col(2, 1))), List.of()),
        "at most one source row",
        INTEGERS,
        OTHER);
    accepted(new Write.Delete(scan(2), Optional.of(scan(1)), match, List.of()), KEYED, OTHER);
  }

  @Test
  void atMostOneSourceRowHasAConflictKey() {
    rejected(
        insert(Optional.empty(), List.of(1, 2), rowsOf(Builtin.INT4, "5,1", "5,2"), true),
        "at most one source row",
        KEYED);
    accepted(
        insert(Optional.empty(), List.of(1, 2), rowsOf(Builtin.INT4, "5,1", "3,2"), true), KEYED);
  }

  @Test
  void aNewKeyCannotPassThroughAnOldOne() {
    Function<Expr, Write> set =
        value ->
            new Write.Update(
                scan(1),
                List.of(new Write.Assignment(1, value)),
                Optional.empty(),
                Optional.empty(),
                List.of());
    rejected(set.apply(SECOND), "constant", KEYED);
    accepted(set.apply(lit(3)), KEYED);
  }

  @Test
  void aQueryDoesNotReadWhatItsCteWrites() {
    Write delete =
        new Write.Delete(
            scan(1), Optional.empty(), Optional.empty(), List.of(new Output(1, FIRST)));
    Function<From, Query> then =
        from ->
            new Query.With(
                1,
                Query.With.Materialization.DEFAULT,
                delete,
                select(from, Expr.Aggregate.COUNT_ROWS));
    rejected(then.apply(new From.TableRef(3, 1)), "what its CTE writes", INTEGERS);
    accepted(then.apply(new From.CteRef(3, 1)), INTEGERS);
  }

  @Test
  void computedRowsGoOnlyWhereEveryRowHasAPartition() {
    Write fill = insert(Optional.of(select(scan(2), col(2, 1))), List.of(1), List.of(), false);
    rejected(fill, "have a partition", listed(INTEGERS, false, "1", "-1"), OTHER);
    accepted(fill, listed(INTEGERS, true, "1"), OTHER);
  }

  @Test
  void aCitusKeyIsNeverNullNorUpdated() {
    Dialect citus = Engine.CITUS.dialect();
    assertThat(
            Checker.accepts(
                reading(new Write.Copy(scan(1), rowsOf(Builtin.INT4, "NULL,1")), hashed(INTEGERS)),
                citus))
        .isFalse();
    assertThat(
            Checker.accepts(
                reading(new Write.Copy(scan(1), rowsOf(Builtin.INT4, "1,NULL")), hashed(INTEGERS)),
                citus))
        .isTrue();
    assertThat(
            Checker.accepts(
                reading(
                    new Write.Update(
                        scan(1),
                        List.of(new Write.Assignment(1, lit(2))),
                        Optional.empty(),
                        Optional.empty(),
                        List.of()),
                    hashed(INTEGERS)),
                citus))
        .isFalse();
  }

  @Test
  void aForeignPartitionKeepsItsKeyAndIsNotReadWhileWritten() {
    Layout layout = listed(INTEGERS, true, "1").layout();
    Table foreign =
        INTEGERS.withLayout(
            new Layout(
                layout.distribution(),
                layout.partitioning(),
                Layout.Storage.FOREIGN,
                List.of(),
                Optional.empty(),
                false));
    IntFunction<Write> set =
        column ->
            new Write.Update(
                scan(1),
                List.of(new Write.Assignment(column, lit(2))),
                Optional.empty(),
                Optional.empty(),
                List.of());
    rejected(set.apply(1), "postgres_fdw", foreign);
    accepted(set.apply(2), foreign);
    rejected(
        insert(
            Optional.of(select(new From.TableRef(2, 1), col(2, 1))), List.of(1), List.of(), false),
        "its own table",
        foreign);
  }

  @Test
  void aFamilysMembersShareOneKeyType() {
    OperatorFamily mixed =
        new OperatorFamily(
            1,
            Namespace.MAIN,
            List.of(Builtin.INT4, Builtin.NUMERIC),
            ABSOLUTE.order(),
            ABSOLUTE.methods(),
            false);
    rejected(select(scan(1), under(mixed, FIRST, SECOND)), "one key type", INTEGERS);
  }

  @Test
  void anOldVersionGetsNoNewerConstruct() {
    Case upsert =
        reading(
            insert(Optional.empty(), List.of(1), rowsOf(Builtin.INT4, "5"), true), hashed(KEYED));
    assertThat(Checker.accepts(upsert, Engine.GREENPLUM.dialect(904))).isFalse();
    assertThat(Checker.accepts(upsert, Engine.GREENPLUM.dialect(1200))).isTrue();
    assertThat(Engine.GREENPLUM.dialect().features())
        .doesNotContain(Feature.FOREIGN_KEY, Feature.NONDETERMINISTIC_COLLATION);
  }

  private static Write insert(
      Optional<Query> query, List<Integer> columns, List<Row> rows, boolean onConflict) {
    return new Write.Insert(
        scan(1),
        columns,
        rows,
        query,
        onConflict ? Optional.of(new Write.OnConflict(List.of())) : Optional.empty(),
        Optional.empty(),
        List.of());
  }

  @Test
  void greenplum6PromisesUniquenessOnlyWithinAPartition() {
    Table partitioned = hashed(listed(table(1, Builtin.INT4, 2, "1,1"), true, "1"));
    IntFunction<Case> uniqueOn =
        column ->
            new Case(
                List.of(partitioned),
                List.of(
                    new Step.UniqueIndex(
                        1,
                        new Index(
                            1,
                            AccessMethod.BTREE,
                            List.of(KeyPart.of(column)),
                            Optional.empty()))));
    assertThat(Checker.accepts(uniqueOn.apply(1), Engine.GREENPLUM.dialect())).isTrue();
    assertThat(Checker.accepts(uniqueOn.apply(2), Engine.GREENPLUM.dialect())).isFalse();
  }

  private static Sort.Key key(int output) {
    return Sort.Key.of(new Expr.OutputRef(output));
  }

  private static Sort limited(Sort.Key... keys) {
    return new Sort(List.of(keys), 0, Optional.of(1), Optional.empty());
  }

  private static void accepted(Statement statement, Table... tables) {
    assertThatCode(() -> Checker.check(reading(statement, tables), Engine.POSTGRES.dialect()))
        .doesNotThrowAnyException();
  }

  private static void rejected(Statement statement, String rule, Table... tables) {
    assertThatThrownBy(() -> Checker.check(reading(statement, tables), Engine.POSTGRES.dialect()))
        .isInstanceOf(Invalid.class)
        .hasMessageContaining(rule);
  }
}
