package dev.shardfuzz.runners.servers;

import static dev.shardfuzz.runners.servers.Sessions.open;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.shardfuzz.containers.Background;
import dev.shardfuzz.containers.Cluster;
import dev.shardfuzz.containers.LocalAntdb;
import dev.shardfuzz.model.features.Feature;
import dev.shardfuzz.oracle.Outcome;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each test is skipped unless its variable names a build, or an image that Docker has. */
class DistributedClustersTest {
  private static final Duration LIMIT = Duration.ofMinutes(1);

  @ParameterizedTest
  @ValueSource(strings = {"SHARDFUZZ_CITUS_DIR", "SHARDFUZZ_CITUS_IMAGE"})
  void citusSurvivesTheDeathOfItsWorkers(String variable) {
    Cluster cluster = cluster(variable);
    try (Server server = Server.launch(cluster);
        Server byUrl = Server.at(ServerUrl.parse(cluster.url()))) {
      assertThat(server.description().topology()).isEqualTo("2 workers");
      assertThat(byUrl.shortage(Set.of(Feature.COLUMNAR), 4)).isEmpty();
      assertThat(byUrl.shortage(Set.of(), 80).orElseThrow()).contains("max_worker_processes");
      String database = byUrl.createDatabase(LIMIT);
      try (JdbcSession session = open(byUrl, database)) {
        session.rows("SELECT run_command_on_workers($$BEGIN; PREPARE TRANSACTION 'ours'$$)");
        assertThat(
                ((Driver) server.plans())
                    .askEveryNode(session, "SELECT count(*) FROM pg_prepared_xacts"))
            .containsValue("1");
      }
      assertSurvives(
          server,
          program ->
              "SELECT run_command_on_workers($x$COPY (SELECT) TO PROGRAM '" + program + "'$x$)");
      byUrl.dropDatabase(database);
      try (JdbcSession admin = open(server, "postgres")) {
        assertThat(((Driver) server.plans()).databases(admin)).doesNotContain(database);
      }
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"SHARDFUZZ_GREENPLUM_DIR", "SHARDFUZZ_GREENPLUM_IMAGE"})
  void greenplumGivesAMinidumpAndSurvivesTheDeathOfItsSegments(String variable) {
    Cluster cluster = cluster(variable);
    try (Server server = Server.launch(cluster);
        Server byUrl = Server.at(ServerUrl.parse(cluster.url()))) {
      Instant since = Instant.now();
      try (JdbcSession session = open(server, server.createDatabase(LIMIT))) {
        session.rows("CREATE TABLE dumped (k int) DISTRIBUTED BY (k)");
        List<String> explain = List.of("SET optimizer = on", "EXPLAIN SELECT * FROM dumped");
        assertThat(byUrl.attachments(session, explain)).isEmpty();
        assertThat(server.attachments(session, explain).get("minidump.mdp"))
            .contains("<dxl:DXLMessage", "dumped");
        assertThat(session.rows("SELECT pg_ls_dir('minidumps')")).isEmpty();
      }
      assertSurvives(
          server,
          program ->
              "CREATE EXTERNAL WEB TEMP TABLE killer (line text) EXECUTE '"
                  + program
                  + "' ON SEGMENT 0 FORMAT 'TEXT'; SELECT * FROM killer");
      assertThat(byUrl.crashLog(since)).anyMatch(line -> line.matches("seg0: .*signal 9.*"));
    }
  }

  @ParameterizedTest
  @ValueSource(strings = "SHARDFUZZ_ANTDB_DIR")
  void antdbSurvivesTheDeathOfItsNodes(String variable) {
    Cluster cluster = cluster(variable);
    try (Server server = Server.launch(cluster);
        Server byUrl = Server.at(ServerUrl.parse(cluster.url()))) {
      assertThat(server.description().topology()).isEqualTo("3 datanodes");
      assertThat(byUrl.shortage(Set.of(Feature.CITEXT), 4)).isEmpty();
      assertThat(byUrl.shortage(Set.of(), 80).orElseThrow()).contains("max_worker_processes");
      String database = server.createDatabase(LIMIT);
      try (JdbcSession session = open(server, database)) {
        session.rows("CREATE TABLE kept DISTRIBUTE BY RANDOM AS SELECT generate_series(1, 9) k");
      }
      for (String node : List.of("dn2", "coordinator")) {
        Instant since = Instant.now();
        Signals.send("KILL", Signals.postmaster(((LocalAntdb) cluster).home().resolve(node)));
        Signals.await(() -> server.crashLog(since).toString().contains("was interrupted"));
        server.awaitRecovery();

        try (JdbcSession session = open(server, database)) {
          session.rows("UPDATE kept SET k = k");
          assertThat(session.value("SELECT count(*) FROM kept")).isEqualTo("9");
        }
      }
      server.dropDatabase(database);
      try (JdbcSession admin = open(server, "postgres")) {
        assertThat(((Driver) server.plans()).databases(admin)).doesNotContain(database);
      }
    }
  }

  /** {@code onWorkers} gives SQL that has other nodes than the coordinator run a shell command. */
  private static void assertSurvives(Server server, UnaryOperator<String> onWorkers) {
    String database = server.createDatabase(LIMIT);
    try (JdbcSession session = open(server, database)) {
      Background<Outcome> hung =
          Background.supply(() -> session.execute(onWorkers.apply("sleep 2")));
      server.terminateSessions(database);
      hung.result();
      assertThat(session.execute("SELECT 1")).isInstanceOf(Outcome.Lost.class);
    }
    Instant since = Instant.now();
    run(server, database, onWorkers.apply("kill -KILL $PPID"));
    Signals.await(() -> server.crashLog(since).toString().contains("terminated by signal 9"));

    Instant then = Instant.now();
    run(server, database, onWorkers.apply("kill -QUIT $(head -n 1 postmaster.pid); sleep 1"));
    Signals.await(() -> server.crashLog(then).toString().contains("was interrupted"));
    server.awaitRecovery();
    server.dropDatabase(database);
  }

  private static void run(Server server, String database, String sql) {
    server.awaitRecovery();
    try (JdbcSession session = open(server, database)) {
      session.execute(sql);
    }
  }

  private static Cluster cluster(String variable) {
    String name = System.getenv(variable);
    assumeTrue(name != null, "set " + variable);
    return variable.endsWith("_DIR")
        ? Launchers.installed(Path.of(name), Optional.empty(), Optional.empty())
        : Launchers.image(name, Optional.empty(), Optional.empty(), notice -> {});
  }
}
