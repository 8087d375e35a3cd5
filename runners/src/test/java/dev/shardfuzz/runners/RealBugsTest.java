package dev.shardfuzz.runners;

import static org.assertj.core.api.Assertions.assertThat;

import dev.shardfuzz.findings.Finding;
import dev.shardfuzz.findings.KnownIssues;
import dev.shardfuzz.findings.RunDirectory;
import dev.shardfuzz.findings.Shard;
import dev.shardfuzz.findings.StoredFinding;
import dev.shardfuzz.findings.Summary;
import dev.shardfuzz.generator.CaseGenerator;
import dev.shardfuzz.generator.Selection;
import dev.shardfuzz.model.Case;
import dev.shardfuzz.model.Lists;
import dev.shardfuzz.model.dialects.Engine;
import dev.shardfuzz.oracle.Kind;
import dev.shardfuzz.runners.campaign.Plan;
import dev.shardfuzz.runners.servers.Server;
import dev.shardfuzz.runners.servers.ServerUrl;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.api.io.TempDir;

/** Whole runs against engines with real bugs. */
class RealBugsTest {
  private static final long SEED = 31;
  private static final long CASES = 35;

  @TempDir Path out;

  @Test
  void aSeedFindsABugOfPostgres12ThatPostgres18HasFixed() {
    Summary summary =
        Servers.fuzz(Servers.target("12.2"), SEED, CASES, Selection.ALL, KnownIssues.NONE, out);
    assertThat(summary.findings()).anyMatch(entry -> entry.fails() && entry.kind() == Kind.ROWS);
    assertEachFindingReplays(Servers.target("12.2"));
    try (Replay fixed = new Replay(Servers.target("18.6"), Servers.reference())) {
      assertThat(RunDirectory.findingsIn(out))
          .allMatch(stored ->
              fixed.run(stored.scripts(), stored.finding().kind()).difference().isEmpty());
    }
  }

  /** There too, a partitionwise GROUP BY ignores that ORDER BY USING gave it another equality. */
  @Test
  void theSameSeedFindsOnlyABugThatPostgres18StillHas() {
    Summary summary =
        Servers.fuzz(Servers.target("18.6"), SEED, CASES, Selection.ALL, KnownIssues.NONE, out);
    assertThat(summary.mismatches()).isOne();
    assertThat(RunDirectory.findingsIn(out))
        .singleElement()
        .matches(stored -> stored.finding().trigger().contains("group-by-using"))
        .matches(stored -> stored.scripts().target().setup().toString().contains("partitionwise"));
    assertThat(summary.cases()).isEqualTo(CASES);
    assertThat(summary.nonEmptyChecks()).isGreaterThan(summary.checks() * 2 / 3);
  }

  @Test
  @EnabledIfEnvironmentVariable(
      named = "SHARDFUZZ_CITUS_URL",
      matches = ".+",
      disabledReason = "Citus has no package; set SHARDFUZZ_CITUS_URL to a scratch cluster")
  void citusLosesRows() {
    assertWrongRows("SHARDFUZZ_CITUS_URL", Engine.CITUS);
  }

  @Test
  @EnabledIfEnvironmentVariable(
      named = "SHARDFUZZ_GREENPLUM_URL",
      matches = ".+",
      disabledReason = "Greenplum has no package; set SHARDFUZZ_GREENPLUM_URL to a scratch cluster")
  void greenplumLosesRows() {
    assertWrongRows("SHARDFUZZ_GREENPLUM_URL", Engine.GREENPLUM);
  }

  private void assertWrongRows(String variable, Engine engine) {
    try (Server target = Server.at(ServerUrl.parse(System.getenv(variable)))) {
      assertThat(target.dialect().engine()).isEqualTo(engine);
      Summary summary =
          Servers.fuzz(
              target,
              new Plan(
                  SEED,
                  Shard.WHOLE,
                  Optional.of(Duration.ofMinutes(1)),
                  Optional.empty(),
                  2,
                  Selection.ALL,
                  KnownIssues.NONE,
                  "",
                  index -> "replay"),
              out);
      assertThat(summary.findings()).anyMatch(entry -> entry.fails() && entry.kind() == Kind.ROWS);
      assertThat(summary.refused()).isLessThan(summary.statements() / 10);
      assertEachFindingReplays(target);
    }
  }

  /** From its scripts, and from its seed and index. */
  private void assertEachFindingReplays(Server target) {
    try (Replay replay = new Replay(target, Servers.reference())) {
      for (StoredFinding stored :
          Lists.filter(RunDirectory.findingsIn(out), each -> !each.finding().flaky())) {
        Finding finding = stored.finding();
        assertThat(replay.run(stored.scripts(), finding.kind()).difference())
            .as(finding.title())
            .isPresent();
        Case origin =
            new CaseGenerator(target.dialect(), Selection.ALL)
                .generate(
                    SEED,
                    Long.parseLong(finding.caseId().substring(finding.caseId().indexOf(':') + 1)));
        assertThat(replay.run(origin))
            .as(finding.title())
            .anyMatch(check -> check.verdict().difference().isPresent());
      }
    }
  }
}
