package dev.shardfuzz.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.shardfuzz.containers.EmbeddedBinaries;
import dev.shardfuzz.containers.LocalPostgres;
import dev.shardfuzz.model.Lists;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each symptom is planted by giving the target another script than the reference. */
class ReplayCommandTest {
  private static final String CRASH = "SELECT pg_terminate_backend(pg_backend_pid()), pg_sleep(5)";

  private static LocalPostgres server;

  @TempDir Path directory;

  @BeforeAll
  static void start() {
    server = LocalPostgres.start(EmbeddedBinaries.install(EmbeddedBinaries.DEFAULT_VERSION));
  }

  @AfterAll
  static void stop() {
    server.close();
  }

  @Test
  void eachFindingIsToldApart() throws IOException {
    List<Map.Entry<String, String>> expected =
        List.of(
            Map.entry("same symptom", issue("kind: rows", "", "SELECT 2")),
            Map.entry("same symptom", issue("kind: error, error: '22012'", "", "SELECT 1 / 0")),
            Map.entry(
                "same symptom", issue("kind: error, error: '22012 division'", "", "SELECT 1 / 0")),
            Map.entry("same symptom", issue("kind: crash", "", CRASH)),
            Map.entry("gone", issue("kind: rows", "", "SELECT 1")),
            Map.entry(
                "now refused",
                issue(
                    "kind: rows", "", "SELECT 1 FROM pg_am a FULL JOIN pg_am b ON a.oid < b.oid")),
            Map.entry("another symptom", issue("kind: rows", "", "SELECT 1 / 0")),
            Map.entry("another symptom", issue("kind: error, error: '22012'", "", "SELECT 2")),
            Map.entry("another symptom", issue("kind: error, error: '22012'", "", "SELECT absent")),
            Map.entry("another symptom", issue("kind: crash", CRASH + ";", "SELECT 1")),
            Map.entry("cannot run", issue("kind: rows", "SELECT absent;", "SELECT 2")),
            Map.entry("cannot run", issue("engine: citus", "", "SELECT 2")),
            Map.entry(
                "cannot run",
                "kind: constraint, target: \"-- probe\\nSELECT absent\", reference: \"-- probe\\nDO 'BEGIN RAISE unique_violation; END'\""));
    Captured replay = replay(known(Lists.map(expected, Map.Entry::getValue)));
    assertThat(
            replay
                .out()
                .lines()
                .filter(line -> line.matches("[a-z ]+: \\p{XDigit}{10}"))
                .map(line -> line.substring(0, line.indexOf(':'))))
        .as(replay.toString())
        .containsExactlyElementsOf(Lists.map(expected, Map.Entry::getKey));
    assertThat(replay.out())
        .contains(
            "13 findings: 4 same symptom, 1 gone, 1 now refused, 4 another symptom, 3 cannot run.");
    assertThat(replay.exit()).isEqualTo(Exit.FOUND);
  }

  @ParameterizedTest
  @CsvSource({
    "'', SELECT 2, 1, 1",
    "'', SELECT 1, 0, 0",
    "'', SELECT 1 / 0, 1, 125",
    "SELECT absent;, SELECT 1, 3, 125"
  })
  void onlyTheSameSymptomIsBadAndOnlyGoneIsGood(
      String setup, String probe, int plain, int bisecting) throws IOException {
    Path file = known(List.of(issue("kind: rows", setup, probe)));
    assertThat(replay(file).exit()).isEqualTo(plain);
    assertThat(replay(file, "--bisect").exit()).isEqualTo(bisecting);
  }

  @Test
  void aBisectionSkipsAMissingServerAndEndsOnWrongUsage() throws IOException {
    Path file = known(List.of(issue("kind: rows", "", "SELECT 2")));
    assertThat(Captured.of("replay", file, "--bisect", "--url", Captured.deadUrl()).exit())
        .isEqualTo(Bisect.SKIP);
    assertThat(Captured.of("replay", file, "--target", "nothing", "--bisect").exit())
        .isEqualTo(Bisect.ABORT);
    assertThat(Captured.of("replay", directory.resolve("absent"), "--bisect").exit())
        .isEqualTo(Bisect.ABORT);
  }

  @Test
  void aCaseOfAnotherDialectIsNamedAndNotRun() {
    Captured other = replay("1:2", "--dialect", "postgres-12");
    assertThat(other.err()).contains("a case of postgres-12, and the target is postgres-18");
    assertThat(other.exit()).isEqualTo(Exit.USAGE);
    Captured same = replay("1:2", "--dialect", "postgres-18");
    assertThat(same.out()).contains("0 with a difference");
    assertThat(same.exit()).isZero();
  }

  @Test
  void keptTablesAreAsBeforeTheProbe() throws Exception {
    Path file =
        known(
            List.of(
                issue(
                    "kind: state",
                    "DROP TABLE IF EXISTS t;\\nCREATE TABLE t AS SELECT 7 AS c;",
                    "DELETE FROM t RETURNING c")));
    Captured replay = replay(file, "--keep");
    Matcher psql =
        Pattern.compile("target is kept:\\s+psql \\S+/(shardfuzz_\\w+)").matcher(replay.out());
    assertThat(psql.find()).as(replay.toString()).isTrue();
    URI url = URI.create(server.url());
    try (Connection kept =
            DriverManager.getConnection(
                "jdbc:postgresql://127.0.0.1:" + url.getPort() + "/" + psql.group(1),
                "postgres",
                url.getUserInfo().replace("postgres:", ""));
        ResultSet rows = kept.createStatement().executeQuery("SELECT c FROM t")) {
      assertThat(rows.next()).isTrue();
    }
  }

  private static String issue(String fields, String setup, String probe) {
    return fields
        + ", target: \""
        + setup
        + "\\n-- probe\\n"
        + probe
        + "\", reference: \"-- probe\\nSELECT 1\"";
  }

  private Path known(List<String> issues) throws IOException {
    return Files.write(
        directory.resolve("known.yaml"),
        IntStream.range(0, issues.size())
            .mapToObj(i -> "- {fingerprint: '%010x', status: open, %s}".formatted(i, issues.get(i)))
            .toList());
  }

  private static Captured replay(Object what, String... more) {
    return Captured.of(
        Lists.concat(
            List.of(
                "replay", what.toString(), "--url", server.url(), "--reference-url", server.url()),
            List.of(more)));
  }
}
