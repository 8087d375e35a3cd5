package dev.shardfuzz.runners.servers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.shardfuzz.containers.Background;
import dev.shardfuzz.containers.EmbeddedBinaries;
import dev.shardfuzz.containers.LocalPostgres;
import dev.shardfuzz.model.Lists;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** Runs that share a server which none of them has started. */
class SharedServerTest {
  private static final Duration LIMIT = Duration.ofMinutes(1);
  private static final Duration GRACE = Duration.ofMillis(200);

  private static LocalPostgres cluster;
  private static ServerUrl url;
  private static Databases databases;

  @BeforeAll
  static void start() {
    cluster = LocalPostgres.start(EmbeddedBinaries.install("12.2"));
    url = ServerUrl.parse(cluster.url());
    databases = new Databases(url, new PostgresDriver(), 1200);
    execute("postgres", "ALTER SYSTEM SET max_prepared_transactions = 1");
    cluster.restart();
    Signals.await(() -> answers());
  }

  @AfterAll
  static void stop() {
    cluster.close();
  }

  @Test
  void theNextRunDropsADeadRunsDatabaseThoughItHasAPreparedTransaction() throws IOException {
    String left = create(deadRun() + "_1");
    execute(left, "BEGIN; CREATE TABLE t (); PREPARE TRANSACTION 'it''s ours'");
    runOnce();
    assertThat(names()).doesNotContain(left);
  }

  @Test
  void itSparesALiveProcessWithoutASessionAndNamesThatItDidNotMakeUp() throws IOException {
    long parent = ProcessHandle.current().parent().orElseThrow().pid();
    List<String> spared =
        List.of(
            create(new RunName(RunName.OURS.machine(), parent, "0000aaaa") + "_1"),
            create("shardfuzz_1"),
            create(deadRun() + "_1_copy"));
    runOnce();
    assertThat(names()).containsAll(spared);
  }

  @Test
  void aRunOnAnotherMachineIsSparedWhileItHasASession() {
    RunName elsewhere = new RunName("00000000", 1, "0000bbbb");
    String its = create(elsewhere + "_1");
    try (JdbcSession lease =
        JdbcSession.open(url.forApplication(elsewhere.toString()), "postgres", "")) {
      databases.clearAfter(elsewhere::equals, GRACE);
      assertThat(names()).contains(its);
      lease.execute("SET application_name = gone");
    }
    databases.clearAfter(elsewhere::equals, GRACE);
    assertThat(names()).doesNotContain(its);
  }

  @Test
  void aCrashProvesNoRunDeadAndALiveOneShowsItselfAgain() {
    Set<RunName> absent = Set.of(new RunName("00000000", 1, "0000cccc"));
    try (Server live = Server.at(url);
        JdbcSession watching = databases.admin()) {
      live.createDatabase(LIMIT);
      Background<Set<RunName>> verdict =
          Background.supply(() -> Lease.dead(absent, watching, LIMIT));
      cluster.restart();
      assertThatThrownBy(verdict::result).isInstanceOf(Broken.class);

      live.awaitRecovery();
      Signals.await(() ->
          execute("postgres", "SELECT application_name FROM pg_stat_activity")
              .contains(List.of(RunName.OURS.toString())));
    }
  }

  @Test
  void aKeptDatabaseOutlivesItsRunAndLaterOnes() throws IOException {
    String kept;
    try (Server server = Server.at(url)) {
      kept = server.createDatabase(LIMIT);
      assertThat(server.keep())
          .hasSize(2)
          .allMatch(line -> line.contains("psql postgresql://postgres@127.0.0.1:"))
          .allMatch(line -> line.contains(kept));
    }
    String ofTheDead = deadRun() + "_1";
    execute("postgres", "ALTER DATABASE " + kept + " RENAME TO " + ofTheDead);
    runOnce();
    assertThat(names()).contains(ofTheDead);
  }

  /** Of this machine, and named after a process that has ended. */
  private static RunName deadRun() throws IOException {
    long pid = new ProcessBuilder("true").start().onExit().join().pid();
    return new RunName(RunName.OURS.machine(), pid, "0000dead");
  }

  private static void runOnce() {
    try (Server server = Server.at(url)) {
      server.createDatabase(LIMIT);
    }
  }

  private static boolean answers() {
    try {
      return !names().isEmpty();
    } catch (Broken e) {
      return false;
    }
  }

  private static String create(String name) {
    execute("postgres", "CREATE DATABASE " + name);
    return name;
  }

  private static List<String> names() {
    return Lists.map(execute("postgres", "SELECT datname FROM pg_database"), row -> row.getFirst());
  }

  private static List<List<String>> execute(String database, String sql) {
    try (JdbcSession session = databases.open(database)) {
      return session.rows(sql);
    }
  }
}
