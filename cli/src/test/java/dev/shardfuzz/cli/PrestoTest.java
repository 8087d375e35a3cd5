package dev.shardfuzz.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.shardfuzz.containers.Cluster;
import dev.shardfuzz.containers.EmbeddedBinaries;
import dev.shardfuzz.containers.LocalPostgres;
import dev.shardfuzz.containers.Processes;
import dev.shardfuzz.model.Lists;
import dev.shardfuzz.runners.servers.Launchers;
import dev.shardfuzz.runners.servers.Server;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.ObjectMapper;

/** All on one cluster of two nodes, since Presto is slow to start. */
@EnabledIfEnvironmentVariable(named = "SHARDFUZZ_PRESTO_DIR", matches = ".+")
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class PrestoTest {
  /** In Presto 0.284 the two zeros are equal, yet do not join. */
  private static final String ZEROS =
      """
      CREATE TABLE unused (a integer);
      CREATE TABLE memory.shardfuzz.l (x double);
      INSERT INTO l VALUES (CAST('0' AS double)), (1), (2);
      CREATE TABLE postgresql.public.shardfuzz_r (x double);
      INSERT INTO postgresql.public.shardfuzz_r VALUES (CAST('-0' AS double));
      SET SESSION join_distribution_type = 'PARTITIONED';
      SELECT count(*) FROM l JOIN postgresql.public.shardfuzz_r r ON l.x = r.x;
      """;

  private static Cluster cluster;
  private static Server server;
  private static LocalPostgres reference;

  @TempDir Path directory;

  @BeforeAll
  static void start() {
    cluster =
        Launchers.installed(
            Path.of(System.getenv("SHARDFUZZ_PRESTO_DIR")), Optional.empty(), Optional.empty());
    server = Server.launch(cluster);
    reference = LocalPostgres.start(EmbeddedBinaries.install(EmbeddedBinaries.DEFAULT_VERSION));
  }

  @AfterAll
  static void stop() {
    server.close();
    reference.close();
    assertThat(nodes()).isEmpty();
  }

  /** Without most of what Presto 0.284 is known to get wrong; the catalog has the rest. */
  @Test
  void aShortRunDistributesMostJoinsBothWaysAndRaisesNoAlarm() throws IOException {
    Captured run =
        command(
            "fuzz",
            "--seed",
            2,
            "--cases",
            1,
            "--only",
            "postgresql-connector",
            "--without",
            "distinct,between,any-subquery,all-subquery,scalar-subquery",
            "--known",
            Path.of("../examples/known-issues/presto.yaml"),
            "--out",
            directory);

    JsonNode summary = new ObjectMapper().readTree(directory.resolve("summary.json").toFile());
    long checks = summary.at("/checks").asLong();
    assertThat(run.exit()).as(run.toString()).isEqualTo(Exit.NOTHING_NEW);
    assertThat(summary.at("/target/topology").asString()).isEqualTo("2 nodes");
    assertThat(summary.get("unexaminedMismatches").asLong()).isZero();
    assertThat(summary.get("referenceErrors").asLong()).isZero();
    assertThat(summary.get("findings")).allMatch(finding -> finding.get("known").asBoolean());
    assertThat(checks).isGreaterThan(50);

    assertThat(summary.at("/plansByTrait/both join distributions").asLong())
        .isBetween(checks / 2, checks);
    assertThat(server.someoneElsesTable()).isEmpty();
  }

  @Test
  void aRealBugIsCheckedReducedReplayedAndExported() throws IOException {
    Path script = Files.writeString(directory.resolve("zeros.sql"), ZEROS);
    assertThat(command("check", script).exit()).isEqualTo(Exit.FOUND);

    Captured reduce = command("reduce", script, "--out", directory.resolve("out"));
    assertThat(reduce.out())
        .as(reduce.toString())
        .contains("VALUES (CAST('0' AS double));")
        .doesNotContain("unused", "every run");

    Path finding;
    try (Stream<Path> findings = Files.list(directory.resolve("out/findings"))) {
      finding = findings.findFirst().orElseThrow();
    }
    assertThat(command("replay", finding).out()).startsWith("same symptom");
    assertThat(Captured.of("export", finding, "--format", "regress").err())
        .contains("Presto has no pg_regress");

    Path exported =
        Files.writeString(
            directory.resolve("exported.sql"),
            Captured.of("export", finding, "--format", "sql").out());
    assertThat(command("check", exported).exit()).isEqualTo(Exit.FOUND);
  }

  @Test
  void valuesAndOrdersThatAgreeAreNoDifference() throws IOException {
    Captured check =
        command(
            "check",
            Files.writeString(
                directory.resolve("types.sql"),
                """
                CREATE TABLE t (a boolean, b real, c double, d decimal(8,2), e date, f timestamp, g varchar);
                INSERT INTO t VALUES (true, REAL '0.1', CAST('-Infinity' AS double), 0.10, DATE '2000-01-01', TIMESTAMP '2000-01-01 12:00:10', 'shardfuzz'),
                  (NULL, NULL, 1e10, NULL, NULL, TIMESTAMP '2000-01-01 12:00:00.120', NULL);
                SELECT * FROM t ORDER BY a DESC;
                SELECT greatest(c, b) FROM t;
                SELECT a::text FROM t;
                """));

    assertThat(check.exit()).as(check.toString()).isEqualTo(Exit.NOTHING_NEW);
    assertThat(check.out()).contains("treats NULL otherwise", "cannot say it");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "DROP TABLE IF EXISTS postgresql.public.orders",
        "EXPLAIN ANALYZE DELETE FROM other.t",
        "INSERT INTO other.t VALUES (1)",
        "USE memory.other",
        "CALL system.runtime.kill_query('1', '')"
      })
  void aScriptCannotLeaveItsSchema(String statement) throws IOException {
    Captured check = command("check", Files.writeString(directory.resolve("s.sql"), statement));

    assertThat(check.exit()).isEqualTo(Exit.USAGE);
    assertThat(check.err()).contains("s.sql:1: on Presto a script may only");
  }

  /** It asks as the nodes' user, since root in a container is not told whose a socket is. */
  @Test
  void everyPortIsOnLoopback() throws IOException {
    String sockets =
        new String(
            new ProcessBuilder(Processes.detached(List.of("ss", "-Hltnp")))
                .start()
                .getInputStream()
                .readAllBytes(),
            UTF_8);
    List<ProcessHandle> nodes = nodes();

    assertThat(nodes).hasSize(2);
    assertThat(
            sockets
                .lines()
                .filter(line ->
                    nodes.stream().anyMatch(node -> line.contains("pid=" + node.pid() + ","))))
        .hasSizeGreaterThanOrEqualTo(6)
        .allMatch(line -> line.split(" +", -1)[3].startsWith("127.0.0.1:"));
  }

  @Test
  @Order(Integer.MAX_VALUE)
  void aKilledNodeComesBack() throws IOException {
    ProcessHandle victim = nodes().get(1);
    victim.destroyForcibly();
    victim.onExit().join();

    server.awaitRecovery();

    assertThat(nodes()).hasSize(2).doesNotContain(victim);
    assertThat(command("check", Files.writeString(directory.resolve("s.sql"), "SELECT 1")).exit())
        .isEqualTo(Exit.NOTHING_NEW);
  }

  private static Captured command(Object... arguments) {
    return Captured.of(
        Lists.concat(
            Lists.map(List.of(arguments), Object::toString),
            List.of("--url", cluster.url(), "--reference-url", reference.url())));
  }

  private static List<ProcessHandle> nodes() {
    return ProcessHandle.current()
        .children()
        .filter(child -> child.info().commandLine().orElse("").contains("OnLoopback"))
        .toList();
  }
}
