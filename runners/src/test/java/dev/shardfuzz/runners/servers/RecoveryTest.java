package dev.shardfuzz.runners.servers;

import static dev.shardfuzz.runners.servers.Sessions.open;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.shardfuzz.containers.Background;
import dev.shardfuzz.containers.EmbeddedBinaries;
import dev.shardfuzz.containers.Installation;
import dev.shardfuzz.containers.LocalPostgres;
import dev.shardfuzz.oracle.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

class RecoveryTest {
  private static final Duration LIMIT = Duration.ofMinutes(5);
  private static final Duration BRIEF = Duration.ofMillis(300);

  private static LocalPostgres cluster;
  private static Server server;
  private static String database;

  @BeforeAll
  static void start() {
    cluster =
        new LocalPostgres(
            new Installation(EmbeddedBinaries.install(EmbeddedBinaries.DEFAULT_VERSION)));
    server = Server.launch(cluster);
    database = server.createDatabase(LIMIT);
  }

  @AfterAll
  static void stop() {
    server.close();
  }

  @Test
  void aKilledPostmasterIsRestartedWithItsDataThoughABackendOutlivesIt() {
    try (JdbcSession orphan = open(server, database)) {
      orphan.rows("SET synchronous_commit = on; CREATE TABLE survivor AS SELECT 7");
      long backend = Signals.backend(orphan);
      Signals.send("STOP", backend);
      Signals.send("KILL", postmaster());

      Background.each(List.of(1, 2, 3), job -> server.awaitRecovery());

      assertThat(Signals.isRunning(backend)).isFalse();
    }
    try (JdbcSession session = open(server, database)) {
      assertThat(session.value("TABLE survivor")).isEqualTo("7");
    }
  }

  @Test
  void theLogOfACrashNamesTheSignalAndLeavesOutEarlierCrashes() {
    long first = crash();
    Instant since = Instant.now();
    long second = crash();
    Signals.await(() -> server.crashLog(since).toString().contains("was interrupted"));
    assertThat(server.crashLog(since))
        .anyMatch(line -> line.contains("(PID " + second + ") was terminated by signal 9"))
        .noneMatch(line -> line.contains("(PID " + first + ")"));
    try (Server byUrl = Server.at(ServerUrl.parse(cluster.url()))) {
      Instant again = Instant.now();
      // SQL reaches only the current file, so a crash just before a rotation is tried again.
      Signals.await(() -> {
        String signal = "(PID " + crash() + ") was terminated by signal 9";
        return byUrl.crashLog(again).toString().contains(signal);
      });
    }
  }

  @Test
  void terminatingEndsTheSessionsOfThatDatabaseAlone() {
    try (JdbcSession hung = open(server, database);
        JdbcSession other = open(server, "postgres")) {
      server.terminateSessions(database);
      server.terminateSessions("postgres");
      assertThat(hung.execute("SELECT 1")).isInstanceOf(Outcome.Lost.class);
      assertThat(other.value("SELECT 1")).isEqualTo("1");
    }
  }

  @Test
  void aSessionThatIgnoresTerminationIsEndedByARestart() {
    try (JdbcSession hung = open(server, database)) {
      long backend = Signals.backend(hung);
      Signals.send("STOP", backend);
      server.terminateSessions(database);
      assertThat(Signals.isRunning(backend)).isFalse();
    }
    server.awaitRecovery();
  }

  @Test
  void aHungServerOfSomeoneElsesIsBrokenAndHoldsUpNeitherASignalNorClosing() {
    ServerUrl url = ServerUrl.parse(cluster.url());
    Server impatient = new Server(url, Optional.empty(), BRIEF);
    Server patient = new Server(url, Optional.empty(), Duration.ofDays(1));
    String left = patient.createDatabase(LIMIT);
    long postmaster = postmaster();
    Signals.send("STOP", postmaster);
    try {
      assertThatThrownBy(impatient::awaitRecovery)
          .isInstanceOf(Broken.class)
          .hasMessageContaining("did not come back");

      Background<Boolean> waiting = Background.run(patient::awaitRecovery);
      patient.abandon();
      assertThatThrownBy(waiting::result).isInstanceOf(Broken.class);
      assertThat(patient.crashLog(Instant.now())).isEmpty();
      assertThatThrownBy(patient::close).hasMessageContaining("could not drop " + left);
    } finally {
      Signals.send("CONT", postmaster);
    }
    assertThat(postmaster()).isEqualTo(postmaster);
  }

  @Test
  void aServerOfOursThatCannotStartAgainIsBrokenAndOneThatHangsIsStillRemoved() throws IOException {
    LocalPostgres doomed = LocalPostgres.start(EmbeddedBinaries.install("12.2"));
    Path data = doomed.home().resolve("data");
    long postmaster = Signals.postmaster(data);
    try (Server ours = new Server(ServerUrl.parse(doomed.url()), Optional.of(doomed), BRIEF)) {
      Files.delete(data.resolve("global/pg_control"));
      Signals.send("STOP", postmaster);
      assertThatThrownBy(ours::awaitRecovery)
          .isInstanceOf(Broken.class)
          .hasMessageContaining("of a restart");
    }
    assertThat(Signals.isRunning(postmaster)).isFalse();
    assertThat(doomed.home()).doesNotExist();
  }

  private static long crash() {
    try (JdbcSession victim = open(server, database)) {
      long backend = Signals.backend(victim);
      Signals.send("KILL", backend);
      Signals.await(() -> ProcessHandle.of(backend).isEmpty());
      server.awaitRecovery();
      return backend;
    }
  }

  private static long postmaster() {
    return Signals.postmaster(cluster.home().resolve("data"));
  }
}
