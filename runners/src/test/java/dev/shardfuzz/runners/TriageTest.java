package dev.shardfuzz.runners;

import static dev.shardfuzz.model.Fixtures.ABSOLUTE;
import static dev.shardfuzz.model.Fixtures.col;
import static dev.shardfuzz.model.Fixtures.compare;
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

import dev.shardfuzz.findings.Environment;
import dev.shardfuzz.findings.Finding;
import dev.shardfuzz.findings.KnownIssues;
import dev.shardfuzz.findings.RunDirectory;
import dev.shardfuzz.findings.StoredFinding;
import dev.shardfuzz.findings.Summary;
import dev.shardfuzz.model.Case;
import dev.shardfuzz.model.expressions.Aggregation;
import dev.shardfuzz.model.expressions.Expr;
import dev.shardfuzz.model.families.Comparison;
import dev.shardfuzz.model.statements.From;
import dev.shardfuzz.model.statements.Grouping;
import dev.shardfuzz.model.statements.Output;
import dev.shardfuzz.model.statements.Query;
import dev.shardfuzz.model.statements.Select;
import dev.shardfuzz.model.statements.Sort;
import dev.shardfuzz.model.statements.Step;
import dev.shardfuzz.model.statements.Variant;
import dev.shardfuzz.model.statements.Write;
import dev.shardfuzz.model.tables.Column;
import dev.shardfuzz.model.tables.KeyPart;
import dev.shardfuzz.model.tables.Layout;
import dev.shardfuzz.model.tables.Partitioning;
import dev.shardfuzz.model.tables.Table;
import dev.shardfuzz.model.types.Builtin;
import dev.shardfuzz.model.types.CollatedText;
import dev.shardfuzz.model.types.Collation;
import dev.shardfuzz.model.types.CustomType;
import dev.shardfuzz.model.types.KeyFunction;
import dev.shardfuzz.model.types.Namespace;
import dev.shardfuzz.model.types.Order;
import dev.shardfuzz.model.types.SqlType;
import dev.shardfuzz.oracle.Check;
import dev.shardfuzz.oracle.Kind;
import dev.shardfuzz.oracle.Mismatch;
import dev.shardfuzz.oracle.Outcome;
import dev.shardfuzz.runners.servers.Server;
import dev.shardfuzz.runners.servers.ServerUrl;
import dev.shardfuzz.runners.servers.Workspace;
import dev.shardfuzz.runners.triage.Baseline;
import dev.shardfuzz.runners.triage.Ledger;
import dev.shardfuzz.runners.triage.Suspect;
import dev.shardfuzz.runners.triage.Triage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Real bugs, mostly of PostgreSQL 12.2, from mismatch to finding. */
class TriageTest {
  private static final SqlType NOCASE = new CollatedText(Collation.CASE_INSENSITIVE);

  /** {@code IS NOT TRUE} prunes the default partition, which holds the NULL. */
  private static final Table FLAGS =
      listed(
          table(1, Builtin.BOOL, 2, "true,true", "false,true", "NULL,false"),
          true,
          "true",
          "false");

  private static final Expr NOT_TRUE = new Expr.Is(col(1, 1), Expr.Is.Truth.TRUE, true);

  /** A partitionwise grouping ignores that the key has another collation. */
  private static final Table WORDS = words();

  @TempDir Path out;
  private RunDirectory directory;
  private Workspace workspace;
  private Triage.Context context;

  @BeforeEach
  void connect() {
    directory = RunDirectory.create(out);
    workspace = new Workspace(Servers.target("12.2"), Servers.reference());
    context = context(KnownIssues.NONE);
  }

  @AfterEach
  void disconnect() {
    workspace.close();
    directory.close();
  }

  @Test
  void aMismatchBecomesAMinimalConfirmedFinding() {
    examine(flagged());
    StoredFinding stored = RunDirectory.findingsIn(out).get(0);
    assertThat(stored.scripts().target().text())
        .endsWith(
            """
        CREATE TABLE t1 (c1 bool) PARTITION BY LIST (c1);
        CREATE TABLE t1_p0 PARTITION OF t1 FOR VALUES IN ('false');
        CREATE TABLE t1_p1 PARTITION OF t1 DEFAULT;
        INSERT INTO t1 (c1) VALUES (NULL);
        -- probe
        SELECT 1 AS c1 FROM t1 r1 WHERE r1.c1 IS NOT TRUE;
        """);
    Finding finding = stored.finding();
    assertThat(finding.title())
        .isEqualTo(
            "PostgreSQL: rows lost with a filter on the partition key and IS TRUE or its kin");
    assertThat(finding.flaky()).isFalse();
    assertThat(finding.wrongSide()).isEqualTo(Finding.Side.TARGET);
    assertThat(finding.cures()).containsExactly("SET enable_partition_pruning = off;");
    assertThat(finding.targetPlan()).isNotEmpty();
    assertThat(finding.referencePlan()).isNotEmpty();
  }

  @Test
  void aKnownBugIsRecognizedWithoutReduction() {
    examine(flagged());
    assertThat(
            triage(reading(select(scan(1), Expr.Aggregate.COUNT_ROWS).filtered(NOT_TRUE), FLAGS))
                .recognize())
        .isTrue();
    assertThat(context.ledger().entries()).singleElement().matches(entry -> entry.hits() == 2);
  }

  @Test
  void aKnownCrashDoesNotStopTheReductionOfACaseThatSurvivesIt(@TempDir Path elsewhere)
      throws IOException {
    Path file =
        Files.writeString(
            elsewhere.resolve("known.yaml"),
            "- {fingerprint: '0123456789', status: open, engine: postgres, kind: crash, trigger: [partitioned]}");
    context = context(KnownIssues.read(file));
    examine(flagged());
    assertThat(RunDirectory.findingsIn(out).get(0).scripts().target().probe())
        .containsExactly("SELECT 1 AS c1 FROM t1 r1 WHERE r1.c1 IS NOT TRUE");
  }

  @Test
  void aWriteThatIsAcceptedForReadingTheWrongRowsIsTheBugOfThatRead() {
    examine(flagged());
    Table strict =
        new Table(
            2,
            List.of(new Column(1, Builtin.BOOL, true, Optional.empty())),
            Layout.FLAT,
            List.of());
    Write copying =
        new Write.Insert(
            scan(2),
            List.of(1),
            List.of(),
            Optional.of(select(scan(1), col(1, 1)).filtered(NOT_TRUE)),
            Optional.empty(),
            Optional.empty(),
            List.of());
    examine(reading(copying, FLAGS, strict));
    assertThat(context.ledger().entries()).singleElement().matches(entry -> entry.hits() == 2);
  }

  @Test
  void aKnownBugThatIsSpelledWithoutItsTriggerIsNoNewFinding() {
    examine(flagged());
    Query arms =
        Query.SetOperation.unionAll(
            select(scan(1), col(1, 1)), select(new From.SeriesScan(2, 1), Expr.Literal.TRUE));
    Case disguised =
        reading(
            select(new From.Derived(3, arms, From.Derived.Form.SUBQUERY), lit(1))
                .filtered(new Expr.Is(col(3, 1), Expr.Is.Truth.TRUE, true)),
            FLAGS);
    assertThat(triage(disguised).recognize()).isFalse();

    examine(disguised);

    assertThat(context.ledger().entries()).singleElement().matches(entry -> entry.hits() == 2);
  }

  @Test
  void aKnownBugDoesNotHideASecondInTheSameStatement() {
    examine(flagged());
    Select grouped =
        new Select(
            List.of(new Output(1, Expr.Aggregate.COUNT_ROWS)),
            Optional.of(scan(2)),
            Optional.empty(),
            Optional.of(Grouping.by(col(2, 1))),
            Optional.empty(),
            false,
            Sort.NONE);
    Query both =
        Query.SetOperation.unionAll(
            select(scan(1), Expr.Aggregate.COUNT_ROWS).filtered(NOT_TRUE), grouped);
    Variant partitionwise =
        new Variant(
            List.of(new Variant.Setting("enable_partitionwise_aggregate", "on")),
            Variant.Delivery.LITERALS);
    Case twoBugs = new Case(List.of(FLAGS, WORDS), List.of(Step.Run.of(both).in(partitionwise)));

    assertThat(triage(twoBugs).recognize()).isFalse();
    examine(twoBugs);
    assertThat(RunDirectory.findingsIn(out))
        .hasSize(2)
        .anySatisfy(
            stored ->
                assertThat(stored.finding().trigger())
                    .contains("collation", "group-by")
                    .doesNotContain("truth-test"));
  }

  @ParameterizedTest
  @CsvSource({"open, false", "by-design, false", "fixed, true"})
  void onlyAFixedIssueThatReturnsFailsARun(String status, boolean fails, @TempDir Path elsewhere)
      throws IOException {
    examine(flagged());
    Path file = elsewhere.resolve("known.yaml");
    KnownIssues.add(file, RunDirectory.findingsIn(out));
    Files.writeString(
        file, Files.readString(file).replace("status: \"open\"", "status: " + status));
    directory.close();
    directory = RunDirectory.create(out);
    context = context(KnownIssues.read(file));
    examine(flagged());
    assertThat(context.ledger().entries())
        .singleElement()
        .matches(entry -> entry.fails() == fails && entry.known() == !fails);
  }

  @Test
  void aFixedIssueWithAnOldFingerprintIsNotTakenForAnOpenRelative(@TempDir Path elsewhere)
      throws IOException {
    String entry =
        "- {fingerprint: '%s', status: %s, engine: postgres, kind: rows, trigger: [%s]}\n";
    Path file =
        Files.writeString(
            elsewhere.resolve("known.yaml"),
            entry.formatted("0000000001", "open", "partitioned, null-test")
                + entry.formatted(
                    "0000000002", "fixed", "partitioned, partition-key-filter, truth-test"));
    context = context(KnownIssues.read(file));

    examine(flagged());

    assertThat(context.ledger().entries()).singleElement().matches(Summary.Entry::fails);
  }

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
    workspace.close();
    try (Server citus = Server.at(ServerUrl.parse(System.getenv("SHARDFUZZ_CITUS_URL")));
        Baseline baseline = new Baseline(citus, Servers.reference())) {
      workspace = new Workspace(citus, Servers.reference());
      context = context(citus, baseline, KnownIssues.NONE);
      examine(reading(rolledUp, table(1, Builtin.INT4, 1, "1")));
      examine(
          reading(
              select(scan(1), lit(1)).filtered(under(ABSOLUTE, col(1, 1), lit(2))),
              hashed(table(1, Builtin.INT4, 1, "-2"))));
    }
    assertThat(RunDirectory.findingsIn(out))
        .hasSize(2)
        .allMatch(
            stored ->
                stored
                    .finding()
                    .inherited()
                    .equals(Optional.of(stored.finding().trigger().contains("grouping-sets"))));
  }

  private static Case flagged() {
    return reading(
        select(From.Join.cross(scan(1), new From.SeriesScan(2, 2)), col(1, 2), col(2, 1))
            .filtered(
                new Expr.Logic(
                    false, List.of(NOT_TRUE, compare(col(2, 1), Comparison.LT, lit(5))))),
        FLAGS);
  }

  private static Table words() {
    SqlType bytewise = new CollatedText(Collation.C);
    Partitioning bySpelling =
        new Partitioning(
            List.of(new KeyPart(new Expr.Cast(col(Table.SELF, 1), bytewise), Optional.empty())),
            new Partitioning.ByList(rowsOf(bytewise, "a")),
            true,
            Optional.empty());
    return table(2, NOCASE, 1, "a", "A").withLayout(Layout.FLAT.withPartitioning(bySpelling));
  }

  private Triage.Context context(KnownIssues known) {
    Server target = Servers.target("12.2");
    return context(target, new Baseline(target, Servers.reference()), known);
  }

  private Triage.Context context(Server target, Baseline baseline, KnownIssues known) {
    return new Triage.Context(
        target,
        new Environment(
            target.description(), Servers.reference().description(), target.operatingSystem()),
        new Ledger(target.dialect(), known, directory, () -> 0, entry -> {}),
        baseline,
        1,
        index -> "replay",
        () -> 0,
        () -> false,
        crash -> {});
  }

  private void examine(Case failing) {
    assertThat(triage(failing).examine()).isEqualTo(Triage.Result.SETTLED);
  }

  private Triage triage(Case failing) {
    Check check = Servers.run(workspace.bench(), failing).get(0);
    return new Triage(
        context,
        workspace,
        new Suspect(
            0, check.reproducer(), check.verdict().difference().orElseThrow(), check.features()));
  }
}
