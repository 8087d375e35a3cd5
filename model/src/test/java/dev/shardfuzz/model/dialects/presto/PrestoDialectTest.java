package dev.shardfuzz.model.dialects.presto;

import static dev.shardfuzz.model.Fixtures.col;
import static dev.shardfuzz.model.Fixtures.equal;
import static dev.shardfuzz.model.Fixtures.lit;
import static dev.shardfuzz.model.Fixtures.reading;
import static dev.shardfuzz.model.Fixtures.scan;
import static dev.shardfuzz.model.Fixtures.select;
import static dev.shardfuzz.model.Fixtures.table;
import static org.assertj.core.api.Assertions.assertThat;

import dev.shardfuzz.model.Case;
import dev.shardfuzz.model.check.Checker;
import dev.shardfuzz.model.dialects.Dialect;
import dev.shardfuzz.model.dialects.Engine;
import dev.shardfuzz.model.expressions.Aggregation;
import dev.shardfuzz.model.expressions.Expr;
import dev.shardfuzz.model.expressions.Routine;
import dev.shardfuzz.model.features.Feature;
import dev.shardfuzz.model.print.Printer;
import dev.shardfuzz.model.statements.From;
import dev.shardfuzz.model.statements.Output;
import dev.shardfuzz.model.statements.Query;
import dev.shardfuzz.model.statements.Select;
import dev.shardfuzz.model.statements.Sort;
import dev.shardfuzz.model.statements.Step;
import dev.shardfuzz.model.statements.Variant;
import dev.shardfuzz.model.tables.Table;
import dev.shardfuzz.model.types.Builtin;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class PrestoDialectTest {
  private static final Dialect PRESTO = Engine.PRESTO.dialect();
  private static final Table NUMBERS = table(1, Builtin.INT4, 2, "1,2");
  private static final From.Join USING =
      new From.Join(
          From.Join.Kind.INNER,
          scan(1),
          new From.TableRef(2, 1),
          Optional.empty(),
          List.of(1),
          Optional.empty());

  static Stream<Case> casesOfAnotherMeaning() {
    Select first = select(scan(1), col(1, 1));
    Expr shared = col(1, 2);
    Select grouped =
        new Select(
            List.of(new Output(1, shared)),
            Optional.empty(),
            Optional.empty(),
            Optional.empty(),
            Optional.of(Expr.Literal.TRUE),
            false,
            Sort.NONE);
    return Stream.of(
        reading(first, table(1, Builtin.FLOAT8, 1, "NaN")),
        reading(first, table(1, Builtin.FLOAT8, 1, "-0")),
        reading(first, table(1, Builtin.DATE, 1, "infinity")),
        reading(select(scan(1), Expr.Call.of(Routine.GREATEST, col(1, 1), col(1, 2))), NUMBERS),
        reading(
            select(
                scan(1),
                new Expr.Canonical(Expr.Aggregate.of(Aggregation.AVG, col(1, 1)), Builtin.NUMERIC)),
            NUMBERS),
        reading(first.filtered(equal(col(1, 1), Expr.Literal.of(Builtin.FLOAT4, "1"))), NUMBERS),
        reading(
            select(scan(1), Expr.Call.of(Routine.LENGTH, col(1, 1))),
            table(1, Builtin.CHAR, 1, "a")),
        reading(
            first.filtered(equal(col(1, 1), Expr.Literal.of(Builtin.TEXT, "a"))),
            table(1, Builtin.CHAR, 1, "a")),
        reading(first.filtered(new Expr.Between(col(1, 1), lit(2), lit(1), false, true)), NUMBERS),
        reading(select(USING, col(1, 1)), NUMBERS),
        reading(first.filtered(equal(new Expr.ScalarSubquery(grouped), shared)), NUMBERS),
        reading(
            new Query.SetOperation(Query.SetOperation.Kind.EXCEPT, false, first, first, Sort.NONE),
            NUMBERS));
  }

  @ParameterizedTest
  @MethodSource("casesOfAnotherMeaning")
  void whatPrestoReadsOtherwiseIsNoCaseForIt(Case other) {
    assertThat(Checker.accepts(other, Engine.POSTGRES.dialect())).isTrue();
    assertThat(Checker.accepts(other, PRESTO)).isFalse();
  }

  @Test
  void aJoinMayUseAColumnThatNothingElseNames() {
    assertThat(Checker.accepts(reading(select(USING, col(1, 2)), NUMBERS), PRESTO)).isTrue();
  }

  @ParameterizedTest
  @CsvSource({
    "false, false, c1",
    "false, true, c1 NULLS FIRST",
    "true, false, c1 DESC NULLS FIRST",
    "true, true, c1 DESC"
  })
  void nullSortsWhereItDoesOnPostgres(boolean descending, boolean flipped, String key) {
    Select sorted =
        select(scan(1), col(1, 1))
            .withSort(
                Sort.by(
                    List.of(
                        new Sort.Key(
                            new Expr.OutputRef(1), Optional.empty(), descending, flipped))));

    assertThat(Printer.forTarget(PRESTO).whole(reading(sorted, NUMBERS)).getLast())
        .endsWith("ORDER BY " + key);
  }

  @Test
  void theJoinDistributionIsNoSwitchThatAUserCouldLeaveOut() {
    Case source = reading(select(scan(1), col(1, 1)), NUMBERS);
    Step broadcast =
        ((Step.Run) source.steps().getFirst())
            .in(new Variant(PRESTO.modes().subList(0, 1), Variant.Delivery.LITERALS));

    assertThat(Checker.check(broadcast, source, PRESTO).uses().features())
        .doesNotContain(Feature.PLAN_SWITCHES);
  }
}
