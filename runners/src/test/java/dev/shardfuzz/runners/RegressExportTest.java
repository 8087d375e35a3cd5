package dev.shardfuzz.runners;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.shardfuzz.containers.EmbeddedBinaries;
import dev.shardfuzz.containers.LocalPostgres;
import dev.shardfuzz.findings.BadInput;
import dev.shardfuzz.findings.export.Export;
import dev.shardfuzz.findings.export.Format;
import dev.shardfuzz.findings.export.Reply;
import dev.shardfuzz.model.Lists;
import dev.shardfuzz.runners.servers.EmbeddedReference;
import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIf;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Exported tests, as PostgreSQL's own pg_regress and psql run them. */
@EnabledIf(value = "hasPsql", disabledReason = "needs psql 12 or later on the PATH")
class RegressExportTest {
  private static final Path ROWS_LOST = Path.of("src/test/resources/postgres-12/rows-lost");
  private static final String TEST = "shardfuzz_c7a16cada6";

  /** A statement for each way in which a reply is printed. */
  private static final Path REPLIES = Path.of("src/test/resources/postgres-12/replies.sql");

  private static final Map<List<String>, List<Reply>> ANSWERED = new HashMap<>();
  private static LocalPostgres current;

  @TempDir Path directory;

  @BeforeAll
  static void start() {
    current = LocalPostgres.start(EmbeddedBinaries.install(EmbeddedBinaries.DEFAULT_VERSION));
  }

  @AfterAll
  static void stop() {
    current.close();
  }

  static boolean hasPsql() {
    return programs().isPresent();
  }

  @Test
  void aRealBugFailsOnItsRowsAloneAndPassesWhereItIsFixed() throws Exception {
    export(ROWS_LOST);
    try (LocalPostgres old = LocalPostgres.start(EmbeddedBinaries.install("12.2"))) {
      for (int run = 0; run < 2; run++) {
        assertThat(differences(old)).containsExactly("-  1", "-(1 row)", "+(0 rows)");
        assertThat(differences(current)).isEmpty();
      }
    }
  }

  @Test
  void theExpectedOutputIsWhatPsqlPrintsWhateverTheOrderOfRows() throws Exception {
    export(planted("VALUES (1, 'a '), (2, ''), (3, NULL)", "VALUES (3, NULL), (2, ''), (1, 'a ')"));
    assertThat(differences(current)).isEmpty();
    assertThat(differences(current)).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '"',
      textBlock =
          """
          (2, '')            ; (2, NULL)            ; +2|(null)
          'a '               ; 'a'                  ; +1|a
          CHECK (k > 0)      ; CHECK (true)         ; -ERROR:  23514
          SET v = v WHERE k  ; SET v = v WHERE k + 1; +UPDATE 3
          """)
  void aWrongAnswerOfEachSortShows(String right, String wrong, String line) throws Exception {
    export(planted(right, wrong));
    assertThat(differences(current)).contains(line);
  }

  @Test
  void aReferenceThatFailsGivesNoTest() throws IOException {
    Path finding = planted("", "");
    Files.writeString(
        finding.resolve("repro.reference.sql"),
        Files.readString(REPLIES).replace("random()", "1 / 0"));
    assertThatThrownBy(() -> export(finding))
        .isInstanceOf(BadInput.class)
        .hasMessageContaining("division by zero");
  }

  /** A finding whose target's script has that one change. */
  private Path planted(String right, String wrong) throws IOException {
    Path finding = Files.createDirectory(directory.resolve("finding"));
    Files.copy(ROWS_LOST.resolve("finding.json"), finding.resolve("finding.json"));
    Files.copy(REPLIES, finding.resolve("repro.reference.sql"));
    Files.writeString(
        finding.resolve("repro.target.sql"), Files.readString(REPLIES).replace(right, wrong));
    return finding;
  }

  private void export(Path finding) {
    Export.of(
            finding,
            Format.REGRESS,
            script -> ANSWERED.computeIfAbsent(script, new EmbeddedReference()::run))
        .writeTo(directory);
  }

  /** The lines that pg_regress finds changed. */
  private List<String> differences(LocalPostgres server) throws Exception {
    URI url = URI.create(server.url());
    Path log = directory.resolve("log");
    ProcessBuilder builder =
        new ProcessBuilder(
                EmbeddedBinaries.install("12.2")
                    .resolve("lib/postgresql/pgxs/src/test/regress/pg_regress")
                    .toString(),
                "--use-existing",
                "--bindir=" + programs().orElseThrow(),
                "--host=" + url.getHost(),
                "--port=" + url.getPort(),
                "--user=postgres",
                "--dbname=postgres",
                TEST)
            .directory(directory.toFile())
            .redirectErrorStream(true)
            .redirectOutput(log.toFile());
    builder.environment().put("PGPASSWORD", url.getUserInfo().substring("postgres:".length()));
    int exit = builder.start().waitFor();
    assertThat(exit).as(Files.readString(log)).isIn(0, 1);
    return exit == 0
        ? List.of()
        : Lists.filter(
            Files.readAllLines(directory.resolve("regression.diffs")),
            line -> line.matches("(?!--- |\\+\\+\\+ )[-+].*"));
  }

  private static Optional<Path> programs() {
    return Stream.of(System.getenv("PATH").split(File.pathSeparator))
        .map(Path::of)
        .filter(bin -> Files.isExecutable(bin.resolve("psql")))
        .findFirst();
  }
}
