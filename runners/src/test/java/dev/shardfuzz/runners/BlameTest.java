package dev.shardfuzz.runners;

import static dev.shardfuzz.model.Fixtures.ABSOLUTE;
import static dev.shardfuzz.model.Fixtures.col;
import static dev.shardfuzz.model.Fixtures.equal;
import static dev.shardfuzz.model.Fixtures.hashed;
import static dev.shardfuzz.model.Fixtures.listed;
import static dev.shardfuzz.model.Fixtures.lit;
import static dev.shardfuzz.model.Fixtures.reading;
import static dev.shardfuzz.model.Fixtures.scan;
import static dev.shardfuzz.model.Fixtures.select;
import static dev.shardfuzz.model.Fixtures.table;
import static dev.shardfuzz.model.Fixtures.under;
import static org.assertj.core.api.Assertions.assertThat;

import dev.shardfuzz.findings.Finding;
import dev.shardfuzz.findings.KnownIssues;
import dev.shardfuzz.findings.RunDirectory;
import dev.shardfuzz.findings.Summary;
import dev.shardfuzz.model.Case;
import dev.shardfuzz.model.expressions.Aggregation;
import dev.shardfuzz.model.expressions.Expr;
import dev.shardfuzz.model.statements.From;
import dev.shardfuzz.model.statements.Grouping;
import dev.shardfuzz.model.statements.Output;
import dev.shardfuzz.model.statements.Select;
import dev.shardfuzz.model.statements.Sort;
import dev.shardfuzz.model.statements.Step;
import dev.shardfuzz.model.statements.Variant;
import dev.shardfuzz.model.tables.Table;
import dev.shardfuzz.model.types.Builtin;
import dev.shardfuzz.model.types.CustomType;
import dev.shardfuzz.model.types.KeyFunction;
import dev.shardfuzz.model.types.Namespace;
import dev.shardfuzz.model.types.Order;
import dev.shardfuzz.model.types.SqlType;
import dev.shardfuzz.oracle.Kind;
import dev.shardfuzz.oracle.Mismatch;
import dev.shardfuzz.oracle.Outcome;
import dev.shardfuzz.oracle.Verdict;
import dev.shardfuzz.runners.servers.Server;
import dev.shardfuzz.runners.servers.ServerUrl;
import dev.shardfuzz.runners.servers.Workspace;
import dev.shardfuzz.runners.triage.Baseline;
import dev.shardfuzz.runners.triage.Suspect;
import dev.shardfuzz.runners.triage.Triage;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Mismatches that are not, or not only, the fault of the target. */
class BlameTest extends TriageFixture {
  @Test
  void aMismatchThatDoesNotShowAgainIsKeptApartAndFailsNothing() {
    Case innocent =
        reading(
            select(scan(1), under(ABSOLUTE, col(1, 1), lit(1))), table(1, Builtin.INT4, 1, "1"));
    Triage triage =
        new Triage(
            context,
            workspace,
            new Suspect(
                0,
                innocent,
                new Mismatch(
                    Kind.ROWS, "SELECT", Outcome.Rows.NONE, new Outcome.Rows(List.of(), 1)),
                Set.of()));
    assertThat(triage.examine()).isEqualTo(Triage.Result.NOT_REPEATED);
    triage.keepAsFlaky();
    assertThat(context.ledger().entries())
        .singleElement()
        .matches(entry -> entry.flaky() && !entry.fails());
  }

  @Test
  void aCrashInTheSetUpIsNotBlamedOnTheProbe() {
    workspace
        .sides()
        .target()
        .executeAll(
            List.of(
                "CREATE FUNCTION public.die() RETURNS event_trigger LANGUAGE plpgsql AS 'BEGIN PERFORM pg_terminate_backend(pg_backend_pid()); END'",
                "CREATE EVENT TRIGGER die ON ddl_command_end WHEN TAG IN ('CREATE TABLE') EXECUTE PROCEDURE public.die()"));
    Case innocent = reading(select(scan(1), lit(1)), table(1, Builtin.INT4, 1, "1"));
    Mismatch crash =
        new Mismatch(Kind.CRASH, "SELECT", Outcome.Rows.NONE, new Outcome.Lost("gone"));

    assertThat(new Triage(context, workspace, new Suspect(0, innocent, crash, Set.of())).confirm())
        .isEmpty();
    assertThat(otherCrashes)
        .extracting(Suspect::reproducer)
        .containsExactly(innocent.withSteps(List.of()));
  }

  @Test
  void anExplainedStatementKeepsItsAnswer() {
    Case explained = explained(select(scan(1), col(1, 1)), table(1, Builtin.INT4, 1, "1"));
    assertThat(workspace.bench().trial(explained)).contains(new Verdict.Agree(true, false));
  }

  @Test
  @EnabledIfEnvironmentVariable(
      named = "SHARDFUZZ_CITUS_URL",
      matches = ".+",
      disabledReason = "Citus has no package; set SHARDFUZZ_CITUS_URL to a scratch cluster")
  void aCrashOfExplainAloneGetsAScriptThatRepeatsIt() {
    Expr least = Expr.Aggregate.of(Aggregation.MIN, col(1, 1));
    Select having =
        new Select(
            List.of(new Output(1, least)),
            Optional.of(scan(1)),
            Optional.empty(),
            Optional.of(Grouping.by(col(1, 2))),
            Optional.of(new Expr.InSubquery(List.of(least), select(scan(2), col(2, 1)), true)),
            false,
            Sort.NONE);
    Case explained =
        explained(having, hashed(table(1, Builtin.INT4, 2, "1,2")), table(2, Builtin.INT4, 1, "1"));
    Mismatch crash =
        new Mismatch(Kind.CRASH, "EXPLAIN", Outcome.Rows.NONE, new Outcome.Lost("gone"));
    onCitus(
        () -> new Triage(context, workspace, new Suspect(0, explained, crash, Set.of())).examine());
    assertThat(RunDirectory.findingsIn(out))
        .singleElement()
        .matches(stored -> !stored.finding().flaky())
        .matches(stored -> stored.scripts().target().probe().getFirst().contains("EXPLAIN"));
  }

  @ParameterizedTest
  @CsvSource({"2, NOT_REPEATED", "510, UNDECIDED"})
  void aTimeoutUnderAHugePlanIsNoHang(int partitions, Triage.Result result) {
    Table wide =
        listed(
            table(1, Builtin.INT4, 1, "1"),
            false,
            IntStream.rangeClosed(1, partitions)
                .mapToObj(Integer::toString)
                .toArray(String[]::new));
    Mismatch timeout = new Mismatch(Kind.HANG, "SELECT", Outcome.Rows.NONE, new Outcome.TimedOut());
    Suspect suspect = new Suspect(0, reading(select(scan(1), col(1, 1)), wide), timeout, Set.of());
    assertThat(new Triage(context, workspace, suspect).examine()).isEqualTo(result);
  }

  /**
   * PostgreSQL sorts a column only once for a merge join, even if two families order it
   * differently.
   */
  @Test
  void aReferenceThatDisagreesWithItselfIsBlamedAndFailsNothing() {
    Expr twoOrders =
        new Expr.Logic(
            false, List.of(under(ABSOLUTE, col(1, 2), col(2, 2)), equal(col(2, 2), col(1, 1))));
    Select join =
        select(
            From.Join.on(From.Join.Kind.INNER, scan(1), new From.TableRef(2, 1), twoOrders),
            lit(1));
    Variant noMerging =
        new Variant(
            List.of(new Variant.Setting("enable_mergejoin", "off")), Variant.Delivery.LITERALS);
    examine(
        new Case(
            List.of(table(1, Builtin.INT4, 2, "-11,-11", "1,11")),
            List.of(Step.Run.of(join).in(noMerging))));
    assertThat(RunDirectory.findingsIn(out))
        .singleElement()
        .matches(stored -> stored.finding().wrongSide() == Finding.Side.REFERENCE);
    assertThat(context.ledger().entries()).noneMatch(Summary.Entry::fails);
  }

  /** From version 16, the same fault leaves the input of an ordered aggregate unsorted. */
  @Test
  void soIsOneWhoseOnlyOtherPlanIsARecentSwitch() {
    SqlType byLength =
        new CustomType.BaseType(
            1,
            Namespace.MAIN,
            Builtin.TEXT,
            new Order(KeyFunction.LENGTH, false, Order.Language.PLPGSQL, List.of()),
            false);
    Expr joined = Expr.Aggregate.of(Aggregation.STRING_AGG, new Expr.Cast(col(1, 1), Builtin.TEXT));
    Select grouped =
        new Select(
            List.of(new Output(1, joined)),
            Optional.of(scan(1)),
            Optional.empty(),
            Optional.of(Grouping.by(col(1, 1))),
            Optional.empty(),
            false,
            Sort.NONE);
    examine(reading(grouped, table(1, byLength, 1, "Ab", "a ")));
    assertThat(RunDirectory.findingsIn(out))
        .singleElement()
        .matches(stored -> stored.finding().wrongSide() == Finding.Side.REFERENCE);
  }

  /** Before version 18, PostgreSQL takes a rolled-up key for the constant that a filter gave it. */
  @Test
  @EnabledIfEnvironmentVariable(
      named = "SHARDFUZZ_CITUS_URL",
      matches = ".+",
      disabledReason = "Citus has no package; set SHARDFUZZ_CITUS_URL to a scratch cluster")
  void aBugThatTheEnginesOwnPostgresSharesIsInherited() {
    Select rolledUp =
        new Select(
            List.of(new Output(1, col(1, 1))),
            Optional.of(scan(1)),
            Optional.of(equal(col(1, 1), lit(1))),
            Optional.of(new Grouping(List.of(col(1, 1)), Grouping.Sets.ROLLUP)),
            Optional.empty(),
            true,
            Sort.NONE);
    onCitus(() -> {
      examine(reading(rolledUp, table(1, Builtin.INT4, 1, "1")));
      examine(
          reading(
              select(scan(1), lit(1)).filtered(under(ABSOLUTE, col(1, 1), lit(2))),
              hashed(table(1, Builtin.INT4, 1, "-2"))));
    });
    assertThat(RunDirectory.findingsIn(out))
        .hasSize(2)
        .allMatch(stored ->
            stored
                .finding()
                .inherited()
                .equals(Optional.of(stored.finding().trigger().contains("grouping-sets"))));
  }

  private static Case explained(Select query, Table... tables) {
    Variant variant = new Variant(List.of(), Variant.Delivery.EXPLAINED);
    return new Case(List.of(tables), List.of(Step.Run.of(query).in(variant)));
  }

  private void onCitus(Runnable work) {
    workspace.close();
    try (Server citus = Server.at(ServerUrl.parse(System.getenv("SHARDFUZZ_CITUS_URL")));
        Baseline baseline = new Baseline(citus, Servers.reference())) {
      workspace = new Workspace(citus, Servers.reference());
      context = context(citus, baseline, KnownIssues.NONE);
      work.run();
    }
  }
}
