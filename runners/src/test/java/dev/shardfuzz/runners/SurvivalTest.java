package dev.shardfuzz.runners;

import static org.assertj.core.api.Assertions.assertThat;

import dev.shardfuzz.findings.KnownIssues;
import dev.shardfuzz.findings.RunDirectory;
import dev.shardfuzz.findings.Shard;
import dev.shardfuzz.findings.StoredFinding;
import dev.shardfuzz.findings.Summary;
import dev.shardfuzz.generator.Selection;
import dev.shardfuzz.model.dialects.Engine;
import dev.shardfuzz.oracle.Judge;
import dev.shardfuzz.oracle.Outcome;
import dev.shardfuzz.oracle.Session;
import dev.shardfuzz.runners.campaign.Campaign;
import dev.shardfuzz.runners.campaign.Plan;
import dev.shardfuzz.runners.servers.Limits;
import dev.shardfuzz.runners.servers.Server;
import dev.shardfuzz.runners.servers.Workspace;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What a night throws at a run: huge results, statements that will not end, and dying servers. */
class SurvivalTest {
  private static final long CASES = 20;

  @TempDir Path out;

  @Test
  void anEndlessResultIsCutOffAndItsSessionGoesOn() {
    try (Workspace workspace = new Workspace(Servers.target("18.6"), Servers.reference())) {
      Session target = workspace.sides().target();
      assertThat(target.execute("SELECT NULL, generate_series(1, 1e18::int8)"))
          .isInstanceOf(Outcome.TooLarge.class);
      assertThat(target.execute("SELECT 1").describe()).isEqualTo("1 row");
    }
  }

  @Test
  void aSegmentThatIsFullHasNotCrashed() {
    try (Workspace workspace = new Workspace(Servers.target("18.6"), Servers.reference())) {
      Function<String, Outcome> gangFailure =
          detail ->
              workspace
                  .sides()
                  .target()
                  .execute(
                      "DO $$BEGIN RAISE 'failed to acquire resources on one or more segments' USING ERRCODE = '58M01', DETAIL = '"
                          + detail
                          + "'; END$$");
      assertThat(
              new Judge(Engine.GREENPLUM.dialect())
                  .refusal(gangFailure.apply("FATAL: connection limit exceeded for superusers")))
          .isPresent();
      assertThat(gangFailure.apply("Segments are in reset/recovery mode."))
          .isInstanceOf(Outcome.Lost.class);
    }
  }

  @Test
  void aStatementThatIgnoresItsCancelIsTerminated() {
    Server server = Servers.target("18.6");
    Limits brief = new Limits(Duration.ofSeconds(1), Duration.ofSeconds(2));
    try (Workspace workspace =
        new Workspace(server, Servers.reference(), server.dialect(), brief)) {
      Session target = workspace.sides().target();
      assertThat(
              target.execute(
                  "DO $$BEGIN LOOP BEGIN PERFORM pg_sleep(9); EXCEPTION WHEN query_canceled THEN END; END LOOP; END$$"))
          .isInstanceOf(Outcome.TimedOut.class);
      assertThat(workspace.wasCutOff()).isTrue();
      workspace.reconnect();
      assertThat(
              target.execute(
                  "SELECT FROM pg_stat_activity WHERE wait_event = 'PgSleep' AND datname = current_database()"))
          .isEqualTo(Outcome.Rows.NONE);
    }
  }

  @Test
  void aServerThatIsKilledFromOutsideIsReportedAndNoStatementIsBlamed()
      throws InterruptedException {
    try (Server server = Server.embedded("18.6");
        Workspace bystander = new Workspace(server, Servers.reference());
        RunDirectory directory = RunDirectory.create(out)) {
      Outcome.Rows pid =
          (Outcome.Rows) bystander.sides().target().execute("SELECT pg_backend_pid()");
      ProcessHandle backend =
          ProcessHandle.of(Long.parseLong(pid.rows().getFirst().getFirst().orElseThrow()))
              .orElseThrow();
      Plan plan =
          new Plan(
              1,
              Shard.WHOLE,
              Optional.empty(),
              Optional.of(CASES),
              2,
              Selection.ALL,
              KnownIssues.NONE,
              "",
              index -> "replay");
      Campaign campaign = new Campaign(plan, server, Servers.reference(), directory, finding -> {});
      CompletableFuture<Summary> run =
          CompletableFuture.supplyAsync(() -> campaign.run(progress -> {}));
      while (campaign.summary().checks() == 0 && !run.isDone()) {
        Thread.sleep(10);
      }
      backend.destroyForcibly();
      assertThat(run.join().cases()).isEqualTo(CASES);
    }
    assertThat(RunDirectory.findingsIn(out))
        .extracting(StoredFinding::finding)
        .singleElement()
        .satisfies(crash -> {
          assertThat(crash.title()).isEqualTo("PostgreSQL: crash that no statement repeats");
          assertThat(crash.trigger()).isEmpty();
          assertThat(crash.serverLog().orElseThrow())
              .anyMatch(line -> line.contains("terminated by signal 9"));
        });
  }
}
