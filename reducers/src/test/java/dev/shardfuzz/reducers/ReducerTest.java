package dev.shardfuzz.reducers;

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
import static org.assertj.core.api.Assertions.assertThat;

import dev.shardfuzz.model.Case;
import dev.shardfuzz.model.Nodes;
import dev.shardfuzz.model.check.Checker;
import dev.shardfuzz.model.dialects.Dialect;
import dev.shardfuzz.model.dialects.Engine;
import dev.shardfuzz.model.expressions.Expr;
import dev.shardfuzz.model.families.Comparison;
import dev.shardfuzz.model.families.Operator;
import dev.shardfuzz.model.families.OperatorFamily;
import dev.shardfuzz.model.features.Feature;
import dev.shardfuzz.model.print.Foundation;
import dev.shardfuzz.model.print.Printer;
import dev.shardfuzz.model.statements.From;
import dev.shardfuzz.model.statements.Sort;
import dev.shardfuzz.model.statements.Step;
import dev.shardfuzz.model.statements.Variant;
import dev.shardfuzz.model.statements.Write;
import dev.shardfuzz.model.tables.Table;
import dev.shardfuzz.model.types.Builtin;
import dev.shardfuzz.model.types.CustomType;
import dev.shardfuzz.model.types.Namespace;
import dev.shardfuzz.model.types.SqlType;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;

class ReducerTest {
  private static final Dialect CITUS = Engine.CITUS.dialect();

  private static final Table WIDE =
      hashed(
          listed(
              table(2, Builtin.INT4, 3, "1,5,5", "-1,3,NULL", "12,0,0", "21,2,2"),
              true,
              "1",
              "12,21"));
  private static final Table OTHER = hashed(table(3, Builtin.INT4, 2, "1,1", "2,2"));
  private static final Table UNUSED = table(4, Builtin.TEXT, 1, "a");

  /** A family's equality on the key, buried in a join, a disjunction, a subquery and a sort. */
  private static final Case BURIED =
      new Case(
          List.of(WIDE, OTHER, UNUSED),
          List.of(
              Step.Run.of(new Write.Copy(scan(3), rowsOf(Builtin.INT4, "3,3"))),
              new Step.Block(
                  List.of(
                      new Step.Run(
                          select(
                                  From.Join.on(
                                      From.Join.Kind.LEFT,
                                      scan(3),
                                      new From.Derived(
                                          7,
                                          select(scan(2), col(2, 1), col(2, 3))
                                              .filtered(
                                                  new Expr.Logic(
                                                      true,
                                                      List.of(
                                                          new Expr.Is(
                                                              col(2, 2), Expr.Is.Truth.NULL, false),
                                                          new Expr.Quantified(
                                                              col(2, 1),
                                                              Operator.of(Comparison.EQ, ABSOLUTE),
                                                              false,
                                                              List.of(lit(1), lit(12)))))),
                                          From.Derived.Form.VIEW),
                                      equal(col(3, 1), col(7, 1))),
                                  col(3, 2),
                                  col(7, 2))
                              .withSort(Sort.by(List.of(Sort.Key.of(col(3, 1))))),
                          List.of(
                              new Variant(
                                  List.of(
                                      new Variant.Setting("citus.enable_binary_protocol", "off")),
                                  Variant.Delivery.PARAMETERS)),
                          Optional.empty())),
                  false)));

  @Test
  void aBuriedPruningBugComesOutInItsCanonicalSpelling() {
    Case minimal =
        reduce(
            BURIED,
            candidate ->
                has(candidate, Feature.FOREIGN_EQUALITY, Feature.DISTRIBUTION_KEY_FILTER)
                    && holds(candidate, "-1"));
    assertThat(sql(minimal))
        .containsExactly(
            "CREATE TABLE t1 (c1 int4)",
            "SELECT create_distributed_table('t1', 'c1')",
            "INSERT INTO t1 (c1) VALUES (-1)",
            "SELECT 1 AS c1 FROM t1 r1 WHERE r1.c1 |=| 0");
    assertThat(Nodes.find(minimal, OperatorFamily.class))
        .allMatch(family -> family.methods().size() == 1);
  }

  @Test
  void whatTheFailureNeedsStays() {
    Case minimal =
        reduce(
            BURIED,
            candidate ->
                has(candidate, Feature.LEFT_JOIN, Feature.DEFAULT_PARTITION, Feature.PARAMETERS));
    assertThat(sql(minimal))
        .containsExactly(
            "CREATE TABLE t1 (c1 int4) PARTITION BY LIST (c1)",
            "CREATE TABLE t1_p0 PARTITION OF t1 FOR VALUES IN (0)",
            "CREATE TABLE t1_p1 PARTITION OF t1 DEFAULT",
            "PREPARE probe (int4, bool) AS SELECT $1 AS c1 FROM t1 r2 LEFT JOIN t1 r1 ON $2",
            "EXECUTE probe (1, true)",
            "DEALLOCATE ALL");
  }

  @Test
  void aWriteBecomesTheQueryThatFindsItsRowsAndACustomTypeABuiltInOne() {
    SqlType colour = new CustomType.EnumType(1, Namespace.OFF_PATH);
    Expr filter = equal(col(1, 1), Expr.Literal.of(colour, "green"));
    Case deleting =
        reading(
            new Write.Delete(scan(1), Optional.empty(), Optional.of(filter), List.of()),
            hashed(table(1, colour, 2, "red,blue", "green,pink")));
    Case minimal = reduce(deleting, candidate -> has(candidate, Feature.DISTRIBUTION_KEY_FILTER));
    assertThat(minimal.declarations()).isEmpty();
    assertThat(sql(minimal))
        .containsExactly(
            "CREATE TABLE t1 (c1 int4)",
            "SELECT create_distributed_table('t1', 'c1')",
            "SELECT 1 AS c1 FROM t1 r1 WHERE r1.c1 = 1");
  }

  @Test
  void aNegationMovesIntoItsCondition() {
    Expr any =
        new Expr.Quantified(
            col(3, 1), Operator.of(Comparison.LT, Builtin.INT4), false, List.of(lit(1), lit(2)));
    Case minimal =
        reduce(
            reading(select(scan(3), lit(1)).filtered(new Expr.Not(any)), OTHER),
            candidate ->
                has(candidate, Feature.ANY_ARRAY, Feature.NOT)
                    || has(candidate, Feature.ALL_ARRAY));

    assertThat(sql(minimal).getLast()).contains(" ALL (ARRAY[").doesNotContain("NOT");
  }

  @Test
  void anOperatorThatTheSearchPathChoseIsWrittenOut() {
    OperatorFamily plain =
        new OperatorFamily(
            ABSOLUTE.id(),
            ABSOLUTE.namespace(),
            ABSOLUTE.members(),
            ABSOLUTE.order(),
            ABSOLUTE.methods(),
            true);
    Step shadowed =
        new Step.Run(
            select(scan(3), lit(1)).filtered(equal(col(3, 1), lit(1))),
            List.of(Variant.PLAIN),
            Optional.of(plain));
    Case minimal =
        reduce(
            new Case(List.of(OTHER), List.of(shadowed)),
            candidate ->
                has(candidate, Feature.DISTRIBUTION_KEY_FILTER, Feature.SHADOWED_OPERATORS)
                    || has(candidate, Feature.DISTRIBUTION_KEY_FILTER, Feature.FOREIGN_EQUALITY));

    assertThat(sql(minimal).getLast()).isEqualTo("SELECT 1 AS c1 FROM t1 r1 WHERE r1.c1 |=| 1");
  }

  @Test
  void aWriteThatIsRolledBackLeavesItsTransactionOnlyOnceAllElseIsReduced() {
    Write delete =
        new Write.Delete(
            scan(3), Optional.empty(), Optional.of(equal(col(3, 2), lit(1))), List.of());
    List<Case> bare = new ArrayList<>();
    Case minimal =
        reduce(
            new Case(List.of(OTHER), List.of(new Step.Block(List.of(Step.Run.of(delete)), false))),
            candidate ->
                has(candidate, Feature.DELETE)
                    && (has(candidate, Feature.TRANSACTION) || bare.add(candidate)));

    assertThat(sql(minimal)).containsExactly("CREATE TABLE t1 (c1 int4)", "DELETE FROM t1 r1");
    assertThat(bare).allMatch(candidate -> candidate.tables().getFirst().rows().isEmpty());
  }

  @Test
  void everyCandidateThatIsTriedHasOneRightAnswer() {
    List<Case> tried = new ArrayList<>();
    reduce(BURIED, candidate -> tried.add(candidate) && tried.size() % 7 == 0);
    assertThat(tried)
        .hasSizeGreaterThan(20)
        .doesNotHaveDuplicates()
        .allMatch(candidate -> Checker.accepts(candidate, CITUS));
  }

  @Test
  void theBestSoFarSurvivesTheEndOfTheBudget() {
    List<Case> accepted = new ArrayList<>();
    Case result = new Reducer(BURIED, CITUS, accepted::add, () -> accepted.size() < 2).reduce();
    assertThat(accepted).hasSize(2).endsWith(result);
  }

  @Test
  void reducingStepsLeavesTheLoadedTablesAlone() {
    List<Case> tried = new ArrayList<>();
    new Reducer(
            BURIED,
            CITUS,
            candidate -> tried.add(candidate) && has(candidate, Feature.LEFT_JOIN),
            () -> true)
        .reduceSteps();
    assertThat(tried)
        .isNotEmpty()
        .allMatch(candidate -> candidate.tables().equals(BURIED.tables()));
  }

  private static Case reduce(Case start, Predicate<Case> fails) {
    return new Reducer(start, CITUS, fails, () -> true).reduce();
  }

  private static boolean has(Case candidate, Feature... features) {
    return Checker.check(candidate.steps().getLast(), candidate, CITUS)
        .uses()
        .features()
        .containsAll(List.of(features));
  }

  private static boolean holds(Case candidate, String key) {
    return candidate.tables().stream()
        .flatMap(table -> table.rows().stream())
        .anyMatch(row -> row.values().getFirst().text().equals(Optional.of(key)));
  }

  private static List<String> sql(Case minimal) {
    Printer printer = Printer.forTarget(CITUS);
    List<String> whole = printer.whole(minimal);
    return whole.subList(printer.foundation(Foundation.of(minimal)).size(), whole.size());
  }
}
