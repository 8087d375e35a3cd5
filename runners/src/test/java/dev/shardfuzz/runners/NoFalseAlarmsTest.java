package dev.shardfuzz.runners;

import static org.assertj.core.api.Assertions.assertThat;

import dev.shardfuzz.findings.KnownIssues;
import dev.shardfuzz.findings.Summary;
import dev.shardfuzz.generator.CaseArbitraries;
import dev.shardfuzz.generator.CaseGenerator;
import dev.shardfuzz.generator.Selection;
import dev.shardfuzz.model.Case;
import dev.shardfuzz.model.dialects.Dialect;
import dev.shardfuzz.model.dialects.Engine;
import dev.shardfuzz.model.features.Feature;
import dev.shardfuzz.model.print.Script;
import dev.shardfuzz.oracle.Bench;
import dev.shardfuzz.oracle.Check;
import dev.shardfuzz.oracle.Kind;
import dev.shardfuzz.oracle.Outcome;
import dev.shardfuzz.oracle.Scripts;
import dev.shardfuzz.oracle.Session;
import dev.shardfuzz.oracle.Sides;
import dev.shardfuzz.oracle.Verdict;
import dev.shardfuzz.runners.servers.Workspace;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.TimeZone;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Plain PostgreSQL against itself: any difference is a fault of the generator or of the comparison.
 */
class NoFalseAlarmsTest {
  private static final Selection FLAT =
      new Selection(Set.of(), Set.of(Feature.PARTITIONED, Feature.INHERITANCE));

  @Provide
  Arbitrary<Case> flatCases() {
    return CaseArbitraries.cases(Engine.POSTGRES.dialect(), FLAT);
  }

  /**
   * The reference loads its rows backwards, and only the target gets indexes, statistics and plan
   * switches.
   */
  @Property(tries = 40, seed = "1")
  void theReferenceAgreesWithItselfUnderAnotherOrderAndOtherPlans(
      @ForAll("flatCases") Case generated) {
    try (Workspace workspace = new Workspace(Servers.reference(), Servers.reference())) {
      assertThat(Servers.run(workspace.bench(), generated))
          .isNotEmpty()
          .allMatch(check -> check.verdict().difference().isEmpty());
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"18.6", "15.20", "9.6.24"})
  void flatTablesOnAnotherVersionInAnotherTimeZoneGiveNoFinding(String version, @TempDir Path out) {
    TimeZone usual = TimeZone.getDefault();
    TimeZone.setDefault(TimeZone.getTimeZone("America/New_York"));
    try {
      Summary summary = Servers.fuzz(Servers.target(version), 1, 60, FLAT, KnownIssues.NONE, out);
      assertThat(summary.findings()).isEmpty();
      assertThat(summary.mismatches()).isZero();
      assertThat(summary.checks()).isGreaterThan(3000);
      assertThat(summary.referenceErrors()).isLessThan(summary.statements() / 50);
    } finally {
      TimeZone.setDefault(usual);
    }
  }

  /**
   * A script ends by resetting its session, after which an old server must still print every digit.
   */
  @Test
  void floatsKeepTheirDigitsOnAnOldServerAfterAScript() {
    Script third =
        new Script(List.of(), List.of("SELECT (1 / 3.0)::float4, (1 / 3.0)::float8"), false);
    try (Workspace workspace = new Workspace(Servers.target("9.6.24"), Servers.reference())) {
      assertThat(
              Stream.generate(() -> workspace.run(new Scripts(third, third), Kind.ROWS)).limit(2))
          .allMatch(Verdict::succeeded);
    }
  }

  /**
   * No build of Greenplum 7 is at hand; without its own clauses, its dialect must be PostgreSQL
   * 12's.
   */
  @Test
  void whatGreenplumSevenSharesWithPostgresTwelveRunsThere() {
    Dialect dialect = Engine.GREENPLUM.dialect(1200);
    Selection shared =
        new Selection(
            Set.of(),
            Set.of(
                Feature.SHARD_AUDIT,
                Feature.REPLICA_AUDIT,
                Feature.BITMAP_INDEX,
                Feature.CHANGED_KEY));
    try (Workspace workspace = new Workspace(Servers.target("12"), Servers.reference(), dialect)) {
      Session postgres =
          sql ->
              sql.matches("(RE)?SET (optimizer|gp_).*")
                  ? Outcome.Rows.NONE
                  : workspace
                      .sides()
                      .target()
                      .execute(
                          sql.replaceAll(
                              " USING ao_\\w+| DISTRIBUTED (BY \\(.*\\)|RANDOMLY|REPLICATED)", ""));
      Bench bench = new Bench(new Sides(dialect, postgres, workspace.sides().reference()));
      List<Check> checks =
          LongStream.range(0, 30)
              .boxed()
              .flatMap(index ->
                  Servers.run(bench, new CaseGenerator(dialect, shared).generate(1, index))
                      .stream())
              .toList();
      assertThat(checks)
          .hasSizeGreaterThan(1500)
          .allMatch(check -> check.verdict().difference().isEmpty())
          .anyMatch(check -> check.features().contains(Feature.HASH_PARTITIONS));
    }
  }
}
