package dev.shardfuzz.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.shardfuzz.containers.EmbeddedBinaries;
import dev.shardfuzz.containers.LocalPostgres;
import dev.shardfuzz.findings.Ending;
import dev.shardfuzz.findings.RunDirectory;
import dev.shardfuzz.findings.Summary;
import dev.shardfuzz.model.Lists;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Shards, and what is left in the output directory however a run ends. */
@Timeout(300)
class NightlyTest {
  private static final List<String> FILES =
      List.of("summary.json", "junit.xml", "summary.md", "report.html");

  private static LocalPostgres server;

  @TempDir Path directory;
  private final List<Process> started = new ArrayList<>();

  @BeforeAll
  static void start() {
    server = LocalPostgres.start(EmbeddedBinaries.install(EmbeddedBinaries.DEFAULT_VERSION));
  }

  @AfterAll
  static void stop() {
    server.close();
  }

  @AfterEach
  void endProcesses() {
    started.forEach(Process::destroyForcibly);
  }

  @Test
  void twoShardsAndAMergeCoverTheSameCasesAsOneRun() {
    for (String shard : List.of("1/1", "1/2", "2/2")) {
      Captured run = Captured.of(fuzz(directory.resolve(shard), "--cases", "3", "--shard", shard));
      assertThat(run.exit()).as(run.toString()).isZero();
    }
    Captured half = Captured.of("merge", directory.resolve("1/2"), "--out", out());
    assertThat(half.err()).contains("lacks shard 2/2");
    assertThat(half.exit()).isEqualTo(Exit.BROKEN);

    assertThat(
            Captured.of("merge", directory.resolve("1/2"), directory.resolve("2/2"), "--out", out())
                .exit())
        .isZero();
    assertThat(summary(out()))
        .usingRecursiveComparison()
        .comparingOnlyFields(
            "cases", "statements", "checks", "nonEmptyChecks", "checksByFeature", "refusals")
        .isEqualTo(summary(directory.resolve("1/1")));
    assertThat(out().resolve("junit.xml")).content().contains("failures=\"0\" errors=\"0\"");
  }

  @ParameterizedTest
  @CsvSource({
    "--shard 1/2, same --seed",
    "--shard 0/2, from 1 to N",
    "--shard two, such as 2/4",
    "--seed 1 --shard 3/3 --cases 2, no case"
  })
  void aShardThatMakesNoSenseIsRefused(String arguments, String cause) {
    Captured run = Captured.of(List.of(("fuzz " + arguments).split(" ", -1)));
    assertThat(run.err()).hasLineCount(1).contains(cause);
    assertThat(run.exit()).isEqualTo(Exit.USAGE);
  }

  @Test
  void aRunWithoutAServerLeavesNoEarlierPassInPlace() throws IOException {
    Files.writeString(Files.createDirectories(out()).resolve("junit.xml"), "green");
    assertThat(Captured.of("fuzz", "--url", Captured.deadUrl(), "--out", out()).exit())
        .isEqualTo(Exit.BROKEN);
    assertThat(out().resolve("junit.xml"))
        .content()
        .contains("errors=\"1\"", "refused")
        .doesNotContain("s3cret");
    assertThat(out().resolve("earlier/1/junit.xml")).hasContent("green");
    assertThat(Captured.of("merge", out(), "--out", directory.resolve("merged")).exit())
        .isEqualTo(Exit.BROKEN);
  }

  @Test
  void aKilledRunLeavesWholeFilesWhichTheNextKeepsBesideItsOwn() throws Exception {
    underWay(launch(List.of(), fuzz(out(), "--duration", "10m"))).destroyForcibly().waitFor();
    assertThat(summary(out()).howItEnded()).isEqualTo(Ending.RUNNING);
    assertThat(out().resolve("junit.xml"))
        .content()
        .contains("errors=\"1\"")
        .endsWith("</testsuites>\n");
    assertThat(out().resolve("report.html")).content().contains("</html>");
    Files.writeString(out().resolve(".report.html.partial"), "<ht");
    Files.writeString(
        Files.createDirectory(out().resolve(".0123456789.partial")).resolve("finding.json"), "{");
    Files.writeString(out().resolve(".mine.partial"), "mine");

    Process next = underWay(launch(List.of(), fuzz(out(), "--duration", "10m")));
    next.toHandle().destroy();
    assertThat(finish(next).out()).contains("Incomplete run");
    assertThat(summary(out()).howItEnded()).isEqualTo(Ending.INTERRUPTED);
    assertThat(out().resolve("junit.xml")).content().contains("stopped by a signal");
    assertThat(out().toFile().list())
        .containsExactlyInAnyOrderElementsOf(
            Lists.concat(FILES, List.of("findings", "earlier", ".mine.partial")));
    assertThat(out().resolve("earlier/1").toFile().list()).containsAll(FILES);
  }

  @Test
  void anUnwritableDirectoryIsWrongInput() throws Exception {
    Files.setPosixFilePermissions(
        Files.createDirectories(out()), PosixFilePermissions.fromString("r-xr-xr-x"));
    // Root heeds permissions only without the capability to override them.
    List<String> wrapper =
        Files.isWritable(out())
            ? List.of("setpriv", "--bounding-set=-dac_override", "--inh-caps=-dac_override")
            : List.of();
    assertFailed(
        finish(launch(wrapper, fuzz(out(), "--cases", "1"))), Exit.USAGE, "permission denied");
  }

  /** A limit on the size of files fails writes halfway, as a full disk does, and needs no mount. */
  @Test
  void aDirectoryThatIsFullFromTheStartIsWrongInput() throws Exception {
    assertFailed(
        finish(launch(List.of("prlimit", "--fsize=500"), fuzz(out(), "--cases", "1"))),
        Exit.USAGE,
        "File too large");
    assertThat(out().toFile().list()).containsExactly("findings");
  }

  @Test
  void aDirectoryThatFillsUpBreaksTheRunAndKeepsWholeFiles() throws Exception {
    Process run = underWay(launch(List.of(), fuzz(out(), "--duration", "10m")));
    assertThat(
            new ProcessBuilder("prlimit", "--fsize=500", "--pid", Long.toString(run.pid()))
                .start()
                .waitFor())
        .isZero();
    assertFailed(finish(run), Exit.BROKEN, "File too large");
    assertThat(summary(out()).howItEnded().complete()).isFalse();
    assertThat(out().resolve("junit.xml")).content().contains("errors=\"1\"");
    assertThat(out().toFile().list())
        .containsExactlyInAnyOrderElementsOf(Lists.append(FILES, "findings"));
  }

  @Test
  void aFindingThatCannotBeStoredIsPrinted() throws Exception {
    try (LocalPostgres buggy = LocalPostgres.start(EmbeddedBinaries.install("12.2"))) {
      Process run =
          launch(
              List.of(),
              List.of(
                  "fuzz",
                  "--url",
                  buggy.url(),
                  "--reference-url",
                  server.url(),
                  "--seed",
                  "1",
                  "--duration",
                  "10m",
                  "--only",
                  "grouping-sets",
                  "--out",
                  out().toString()));
      while (run.isAlive() && !out().resolve("findings").toFile().delete()) {
        Thread.sleep(5);
      }
      Captured result = finish(run);
      assertFailed(result, Exit.BROKEN, "cannot write");
      assertThat(result.out())
          .contains("could not be stored", "-- repro.target.sql", "-- probe", "shardfuzz replay")
          .doesNotContain("No new findings");
      assertThat(out().resolve("junit.xml")).content().contains("errors=\"1\"", "cannot write");
    }
  }

  private void assertFailed(Captured run, int exit, String cause) {
    assertThat(run.err()).hasLineCount(1).contains(out().toString(), cause);
    assertThat(run.exit()).isEqualTo(exit);
  }

  private Path out() {
    return directory.resolve("out");
  }

  private static List<String> fuzz(Path out, String... more) {
    return Lists.concat(
        List.of(
            "fuzz",
            "--url",
            server.url(),
            "--reference-url",
            server.url(),
            "--seed",
            "1",
            "--jobs",
            "1",
            "--out",
            out.toString()),
        List.of(more));
  }

  private static Summary summary(Path run) {
    return RunDirectory.read(run).orElseThrow().summary();
  }

  private Process launch(List<String> wrapper, List<String> arguments) throws IOException {
    List<String> java =
        List.of(
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "-XX:TieredStopAtLevel=1",
            "-XX:-UsePerfData",
            "-cp",
            System.getProperty("java.class.path"),
            Shardfuzz.class.getName());
    ProcessBuilder builder =
        new ProcessBuilder(Lists.concat(wrapper, Lists.concat(java, arguments)));
    builder.environment().keySet().removeIf(name -> name.contains("JAVA_"));
    builder.environment().put("LC_ALL", "C");
    started.add(builder.start());
    return started.getLast();
  }

  /** Waits until the run has taken the directory and saved its first checks. */
  private Process underWay(Process run) throws Exception {
    while (run.getInputStream().available() == 0
        || Files.notExists(out().resolve("report.html"))
        || summary(out()).checks() == 0) {
      assertThat(run.isAlive()).isTrue();
      Thread.sleep(100);
    }
    return run;
  }

  private static Captured finish(Process run) throws Exception {
    String out = new String(run.getInputStream().readAllBytes(), UTF_8);
    String err = new String(run.getErrorStream().readAllBytes(), UTF_8);
    return new Captured(run.waitFor(), out, err);
  }
}
