package dev.shardfuzz.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.shardfuzz.containers.EmbeddedBinaries;
import dev.shardfuzz.containers.LocalPostgres;
import dev.shardfuzz.findings.Finding;
import dev.shardfuzz.findings.RunDirectory;
import dev.shardfuzz.findings.StoredFinding;
import dev.shardfuzz.model.Lists;
import dev.shardfuzz.model.features.Feature;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The commands as users meet them: each in a process of its own. */
class CommandLineTest {
  private static LocalPostgres server;

  @TempDir Path directory;
  private List<Path> before = List.of();

  private record Result(int exit, String out, String err) {}

  @BeforeAll
  static void start() {
    server = LocalPostgres.start(EmbeddedBinaries.install("12.2"));
  }

  @AfterAll
  static void stop() {
    server.close();
  }

  @Test
  void aRunThatFindsABugSaysHowToReplayItAndLeavesNoDatabase() throws Exception {
    Result run = fuzzABuggySeed();
    assertThat(run.exit()).as(run.toString()).isEqualTo(Exit.FOUND);
    assertThat(databases()).isEmpty();

    List<String> stored =
        List.of(
            run.out()
                .lines()
                .filter(line -> line.contains("shardfuzz replay"))
                .findFirst()
                .orElseThrow()
                .strip()
                .split(" ", -1));
    Finding finding = StoredFinding.read(directory.resolve(stored.get(2))).finding();
    for (List<String> line : List.of(stored, List.of(finding.replay().split(" ", -1)))) {
      Result replay = finish(start(line.subList(1, line.size()), Map.of("PGPASSWORD", password())));
      assertThat(replay.exit()).as(replay.toString()).isEqualTo(Exit.FOUND);
      assertThat(replay.out()).contains("reference: ", "target:    ");
    }
    try (Stream<Path> files = Files.walk(directory)) {
      assertThat(files.filter(Files::isRegularFile))
          .hasSizeGreaterThan(4)
          .allSatisfy(file -> assertThat(file).content().doesNotContain(password()));
    }

    assertThat(shardfuzz("known", "known.yaml", "--add", "shardfuzz-out").exit()).isZero();
    Result again = fuzzABuggySeed("--known", "known.yaml");
    assertThat(again.exit()).as(again.toString()).isEqualTo(Exit.NOTHING_NEW);
    assertThat(again.out()).contains(" known.");
  }

  @Test
  void noServerIsOneLineAndExitThree() throws Exception {
    int port;
    try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      port = free.getLocalPort();
    }
    assertOneLine(
        shardfuzz("fuzz", "--url", "postgresql://me:s3cret@127.0.0.1:" + port + "/db"),
        Exit.BROKEN,
        "refused");
    assertThat(directory.resolve("shardfuzz-out")).doesNotExist();
  }

  @Test
  void aWrongPasswordIsOneLineAndExitThree() throws Exception {
    assertOneLine(
        shardfuzz("fuzz", "--url", server.url().replace(password(), "s3cret")),
        Exit.BROKEN,
        "password authentication failed");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "fuzz --ulr postgresql://me:s3cret@127.0.0.1/db | Unknown option",
        "fuzz --duration soon | not a duration",
        "fuzz --duration 1m --cases 3 | give one",
        "fuzz --only windows | unknown feature",
        "fuzz --known absent.yaml | no such file",
        "generate --seed 1 --only replicated | does not have",
        "replay 1:2 --generator 0 | generator 0",
        "replay absent | no such file"
      })
  void wrongUsageIsOneLineAndExitTwo(String arguments, String cause) throws Exception {
    assertOneLine(shardfuzz(arguments.split(" ", -1)), Exit.USAGE, cause);
  }

  @Test
  void aServerWithOtherTablesIsRefusedAndAMissingPrivilegeNamed() throws Exception {
    try (Connection connection = connect();
        Statement sql = connection.createStatement()) {
      sql.execute("CREATE TABLE orders (); CREATE ROLE guest LOGIN PASSWORD 's3cret'");
      assertOneLine(shardfuzz("fuzz", "--url", server.url()), Exit.USAGE, "postgres.public.orders");
      sql.execute("DROP TABLE orders");
      assertOneLine(
          shardfuzz(
              "fuzz", "--url", server.url().replace("postgres:" + password(), "guest:s3cret")),
          Exit.BROKEN,
          "superuser");
    }
  }

  @Test
  void aSignalLeavesASummaryAndNoProcessOrDatabase() throws Exception {
    Process run = start(List.of("fuzz", "--url", server.url(), "--duration", "10m"), Map.of());
    Path summary = directory.resolve("shardfuzz-out/summary.json");
    while (run.isAlive()
        && !(Files.exists(summary)
            && RunDirectory.read(summary.getParent()).orElseThrow().summary().checks() > 0)) {
      Thread.sleep(100);
    }
    assertThat(databases()).isNotEmpty();
    List<Path> homes = serverHomes();
    long postmaster =
        Long.parseLong(
            Files.readAllLines(homes.getFirst().resolve("data/postmaster.pid")).getFirst());
    run.toHandle().destroy();

    assertThat(finish(run).out()).contains("Results are in");
    assertThat(databases()).isEmpty();
    assertThat(serverHomes()).isEmpty();
    assertThat(ProcessHandle.of(postmaster).flatMap(process -> process.info().command())).isEmpty();
  }

  @Test
  void generatePrintsTheSameBytesInAnotherLocale() throws Exception {
    List<String> arguments =
        List.of("generate", "--target", "greenplum", "--seed", "9", "--cases", "3");
    Result turkish =
        finish(
            start(arguments, Map.of("JDK_JAVA_OPTIONS", "-Duser.language=tr -Duser.country=TR")));
    assertThat(finish(start(arguments, Map.of())).out())
        .contains("-- case 9:2", "DISTRIBUTED")
        .isEqualTo(turkish.out());
  }

  @Test
  void featuresListsWhatOnlyAndWithoutTake() throws Exception {
    List<String> names =
        shardfuzz("features", "--target", "citus")
            .out()
            .lines()
            .map(line -> line.substring(0, line.indexOf(' ')))
            .toList();
    assertThat(names)
        .contains("single-shard")
        .doesNotContain("bitmap-index")
        .allMatch(name -> Feature.named(name).isPresent());
  }

  private static void assertOneLine(Result result, int exit, String cause) {
    assertThat(result.err())
        .hasLineCount(1)
        .startsWith("shardfuzz: ")
        .contains(cause)
        .doesNotContain("s3cret");
    assertThat(result.exit()).isEqualTo(exit);
  }

  private Result fuzzABuggySeed(String... more) throws Exception {
    Stream<String> run =
        Stream.of(
            "fuzz",
            "--url",
            server.url(),
            "--seed",
            "1",
            "--cases",
            "3",
            "--only",
            "grouping-sets");
    return shardfuzz(Stream.concat(run, Stream.of(more)).toArray(String[]::new));
  }

  private Result shardfuzz(String... arguments) throws Exception {
    return finish(start(List.of(arguments), Map.of()));
  }

  private Process start(List<String> arguments, Map<String, String> environment)
      throws IOException {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    ProcessBuilder builder =
        new ProcessBuilder(
            Lists.concat(
                List.of(
                    java,
                    "-XX:TieredStopAtLevel=1",
                    "-cp",
                    System.getProperty("java.class.path"),
                    Shardfuzz.class.getName()),
                arguments));
    builder
        .environment()
        .keySet()
        .removeIf(name -> name.startsWith("PG") || name.contains("JAVA_"));
    builder.environment().putAll(environment);
    return builder
        .directory(directory.toFile())
        .redirectOutput(directory.resolve("out").toFile())
        .redirectError(directory.resolve("err").toFile())
        .start();
  }

  private Result finish(Process process) throws Exception {
    assertThat(process.waitFor(3, TimeUnit.MINUTES)).isTrue();
    return new Result(
        process.exitValue(),
        Files.readString(directory.resolve("out")),
        Files.readString(directory.resolve("err")));
  }

  /** The directories of the servers that were started during this test. */
  private List<Path> serverHomes() throws IOException {
    try (Stream<Path> all = Files.list(server.home().getParent())) {
      return all.filter(path ->
              path.getFileName().toString().startsWith("shardfuzz-postgres-")
                  && !before.contains(path))
          .toList();
    }
  }

  @BeforeEach
  void noteOtherServers() throws IOException {
    before = serverHomes();
  }

  private static List<String> databases() throws SQLException {
    try (Connection connection = connect();
        Statement sql = connection.createStatement();
        ResultSet names =
            sql.executeQuery("SELECT datname FROM pg_database WHERE datname LIKE 'shardfuzz%'")) {
      List<String> found = new ArrayList<>();
      while (names.next()) {
        found.add(names.getString(1));
      }
      return found;
    }
  }

  private static Connection connect() throws SQLException {
    return DriverManager.getConnection(
        "jdbc:postgresql://127.0.0.1:" + URI.create(server.url()).getPort() + "/postgres",
        "postgres",
        password());
  }

  private static String password() {
    return URI.create(server.url()).getUserInfo().replace("postgres:", "");
  }
}
