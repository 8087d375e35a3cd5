package dev.shardfuzz.runners;

import static dev.shardfuzz.model.Fixtures.col;
import static dev.shardfuzz.model.Fixtures.compare;
import static dev.shardfuzz.model.Fixtures.inserting;
import static dev.shardfuzz.model.Fixtures.listed;
import static dev.shardfuzz.model.Fixtures.lit;
import static dev.shardfuzz.model.Fixtures.reading;
import static dev.shardfuzz.model.Fixtures.rowsOf;
import static dev.shardfuzz.model.Fixtures.scan;
import static dev.shardfuzz.model.Fixtures.select;
import static dev.shardfuzz.model.Fixtures.table;
import static org.assertj.core.api.Assertions.assertThat;

import dev.shardfuzz.findings.Finding;
import dev.shardfuzz.findings.KnownIssues;
import dev.shardfuzz.findings.RunDirectory;
import dev.shardfuzz.findings.StoredFinding;
import dev.shardfuzz.findings.Summary;
import dev.shardfuzz.model.Case;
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
import dev.shardfuzz.model.types.SqlType;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Real bugs, mostly of PostgreSQL 12.2, from mismatch to finding. */
class TriageTest extends TriageFixture {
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

  @Test
  void aMismatchBecomesAMinimalConfirmedFinding() {
    examine(flagged());
    StoredFinding stored = RunDirectory.findingsIn(out).getFirst();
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
    assertThat(RunDirectory.findingsIn(out).getFirst().scripts().target().probe())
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
    Write copying = inserting(2, select(scan(1), col(1, 1)).filtered(NOT_TRUE));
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
        .anySatisfy(stored ->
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
}
