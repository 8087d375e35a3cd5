package dev.shardfuzz.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.shardfuzz.containers.Background;
import dev.shardfuzz.containers.EmbeddedBinaries;
import dev.shardfuzz.containers.LocalPostgres;
import dev.shardfuzz.findings.BadInput;
import dev.shardfuzz.model.Lists;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import picocli.CommandLine;

/** Starting servers, and the safety rules, each seen from a process of its own. */
class ServerOptionsTest {
  private static final String BUGGY = "--seed 1 --cases 3 --only grouping-sets";
  private static final String BRIEF = "--seed 1 --cases 1 --jobs 1 --only limit";

  private static LocalPostgres server;
  private static String password;
  private static String url;

  @TempDir Path directory;

  /** The runs' temporary directory, which their servers' user can enter. */
  @TempDir Path temporary;

  private final List<Process> started = new ArrayList<>();

  @CommandLine.Command
  static final class AnyCommand {
    @CommandLine.Mixin ServerOptions servers;
  }

  private record Run(Process process, Path output) {
    String finish(int exit) throws Exception {
      assertThat(process.waitFor(5, TimeUnit.MINUTES)).isTrue();
      assertThat(process.exitValue()).as(printed()).isEqualTo(exit);
      return printed();
    }

    String printed() {
      try {
        return Files.readString(output);
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }

    Run underWay() {
      await(() -> !databases().isEmpty() || !process.isAlive());
      assertThat(process.isAlive()).as(printed()).isTrue();
      return this;
    }

    List<String> databases() {
      return query(
          "SELECT datname FROM pg_database WHERE datname ~ '^shardfuzz_.*_" + process.pid() + "_'");
    }
  }

  @BeforeAll
  static void start() {
    server = LocalPostgres.start(EmbeddedBinaries.install(EmbeddedBinaries.DEFAULT_VERSION));
    password = URI.create(server.url()).getUserInfo().replace("postgres:", "");
    url = server.url().replace(":" + password, "");
  }

  @AfterAll
  static void stop() {
    server.close();
  }

  @BeforeEach
  void openTheTemporaryDirectory() throws IOException {
    Files.setPosixFilePermissions(temporary, PosixFilePermissions.fromString("rwxr-xr-x"));
  }

  @AfterEach
  void endRuns() {
    started.forEach(Process::destroy);
    started.forEach(process -> process.onExit().join());
  }

  /** CI names conda-forge's PostgreSQL 12.2; elsewhere the embedded one stands in as a build. */
  @Test
  void aBuildIsStartedAndShowsItsBugAgainFromThePrintedLine() throws Exception {
    Path build =
        Optional.ofNullable(System.getenv("SHARDFUZZ_POSTGRES_12_2_DIR"))
            .map(Path::of)
            .orElseGet(() -> EmbeddedBinaries.install("12.2"));
    String line =
        run("fuzz --install-dir " + build + " --reference-url " + url + " " + BUGGY)
            .finish(Exit.FOUND)
            .lines()
            .filter(each -> each.contains("shardfuzz replay"))
            .findFirst()
            .orElseThrow();
    assertThat(line).contains("--install-dir " + build);
    assertThat(run(line.strip().replaceFirst("shardfuzz ", "")).finish(Exit.FOUND))
        .contains("reference: ", "target:    ");
    assertThat(homes()).isEmpty();
  }

  @Test
  void afterKillNineTheNextRunClearsUpAndSparesALiveRun() throws Exception {
    String arguments =
        "fuzz --jobs 1 --duration 10m --install-dir " + installation() + " --reference-url " + url;
    Run dead = run(arguments + " --out dead").underWay();
    Path deadHome = homes().getFirst();
    long orphan = postmaster(deadHome);
    Run live = run(arguments + " --out live").underWay();
    Path liveHome = Lists.filter(homes(), home -> !home.equals(deadHome)).getFirst();
    long postmaster = postmaster(liveHome);
    dead.process().destroyForcibly().waitFor();
    assertThat(dead.databases()).isNotEmpty();
    assertThat(isRunning(orphan)).isTrue();

    run("replay 1:0 --url " + url + " --reference-url " + url).finish(Exit.NOTHING_NEW);

    assertThat(dead.databases()).isEmpty();
    assertThat(isRunning(orphan)).isFalse();
    assertThat(homes()).containsExactly(liveHome);
    assertThat(isRunning(postmaster)).isTrue();
    assertThat(live.databases()).isNotEmpty();
  }

  @Test
  void aRunChangesNothingThatIsNotItsOwn() throws Exception {
    String everything =
        """
        SELECT rolname::text || rolpassword FROM pg_authid
        UNION ALL SELECT d::text FROM (SELECT datname, datacl, datconnlimit FROM pg_database) d WHERE datname !~ '^shardfuzz_\\w{16}_'
        UNION ALL SELECT s::text FROM pg_db_role_setting s WHERE setdatabase NOT IN (SELECT oid FROM pg_database WHERE datname ~ '^shardfuzz_\\w{16}_')
        UNION ALL SELECT f::text FROM pg_file_settings f UNION ALL SELECT pg_conf_load_time()::text
        UNION ALL SELECT extname FROM pg_extension UNION ALL SELECT nspname FROM pg_namespace
        UNION ALL SELECT count(*)::text FROM pg_class UNION ALL SELECT count(*)::text FROM pg_proc
        UNION ALL SELECT o::text FROM shardfuzz.t1 o UNION ALL SELECT o::text FROM orders o ORDER BY 1\
        """;
    query(
        "CREATE SCHEMA shardfuzz; CREATE TABLE shardfuzz.t1 AS SELECT 1; CREATE TABLE orders AS SELECT 2");
    try {
      List<String> before = query(everything);
      String arguments = "fuzz --url " + url + " --reference-url " + url + " " + BRIEF;
      assertThat(run(arguments).finish(Exit.USAGE))
          .contains("postgres.public.orders", "--allow-shared-server");
      Run allowed = run(arguments + " --allow-shared-server");
      allowed.finish(Exit.NOTHING_NEW);
      assertThat(query(everything)).isEqualTo(before);
      assertThat(allowed.databases()).isEmpty();
    } finally {
      query("DROP TABLE orders; DROP SCHEMA shardfuzz CASCADE");
    }
  }

  @Test
  void aPasswordFromPgpassShowsInNoOutputFileOrCommandLine() throws Exception {
    Path home = Files.createDirectory(directory.resolve("home"));
    Path pgpass =
        Files.writeString(
            home.resolve(".pgpass"),
            "# mine\r\n127.0.0.1:*:postgres:postgres:" + password + "\r\n");
    Files.setPosixFilePermissions(pgpass, PosixFilePermissions.fromString("rw-------"));
    Run run =
        run(
            "fuzz --jobs 1 --duration 10m --install-dir "
                + installation()
                + " --reference-url "
                + url,
            Map.of("HOME", home.toString()));
    run.underWay();
    String random =
        Files.readString(homes().getFirst().resolve("pgpass")).strip().replace("*:", "");
    List<String> commands =
        ProcessHandle.allProcesses().flatMap(each -> each.info().commandLine().stream()).toList();
    assertThat(commands)
        .anyMatch(command -> command.contains(temporary.getFileName() + "/shardfuzz-postgres-"))
        .noneMatch(command -> command.contains(password) || command.contains(random));
    run.process().destroy();
    run.process().waitFor();

    assertThat(run.printed()).contains("Seed").doesNotContain(password, random);
    try (Stream<Path> files = Files.walk(directory.resolve("shardfuzz-out"))) {
      assertThat(files.filter(Files::isRegularFile))
          .isNotEmpty()
          .allSatisfy(file -> assertThat(file).content().doesNotContain(password, random));
    }
  }

  /** As root this is also a build that the servers' user cannot reach. */
  @Test
  void aMissingExtensionIsNamedBeforeTheRunStarts() throws Exception {
    Path build = directory.resolve("build");
    assertThat(
            new ProcessBuilder("cp", "-R", installation().toString(), build.toString())
                .start()
                .waitFor())
        .isZero();
    try (Stream<Path> files = Files.walk(build)) {
      Files.delete(files.filter(file -> file.endsWith("citext.control")).findFirst().orElseThrow());
    }
    assertThat(run("fuzz --install-dir " + build + " --reference-url " + url).finish(Exit.BROKEN))
        .isEqualTo(
            "shardfuzz: the target lacks the extension citext; install it, or give --without citext\n");
    assertThat(directory.resolve("shardfuzz-out")).doesNotExist();
    assertThat(homes()).isEmpty();
  }

  @Test
  void withoutDockerOneLineNamesTheOtherWays() throws Exception {
    assertThat(run("fuzz --target citus", Map.of()).finish(Exit.BROKEN))
        .hasLineCount(1)
        .contains("Docker", "--url", "--install-dir");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "--install-dir /nowhere | has no bin/initdb",
        "--install-dir BUILD --target GREENPLUM | and no Greenplum",
        "--install-dir BUILD --workers 2 | PostgreSQL has one node",
        "--install-dir BUILD --image postgres:18 | give one",
        "--image citusdata/citus --workers 0 | from 1 to 16",
        "--image No:Such:Name | not the name of an image",
        "--embedded 15 --target CITUS | only PostgreSQL can be embedded",
        "--reference-url postgresql://a/b --reference-image postgres:18 | give one"
      })
  void wrongOptionsAreRefusedBeforeAnythingStarts(String arguments, String cause) {
    AnyCommand command =
        CommandLine.populateCommand(
            new AnyCommand(), arguments.replace("BUILD", installation().toString()).split(" ", -1));
    assertThatThrownBy(command.servers::open)
        .isInstanceOf(BadInput.class)
        .hasMessageContaining(cause);
  }

  private Run run(String arguments) throws IOException {
    return run(arguments, Map.of("PGPASSWORD", password));
  }

  private Run run(String arguments, Map<String, String> environment) throws IOException {
    ProcessBuilder builder =
        new ProcessBuilder(
            Lists.concat(
                List.of(
                    Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                    "-XX:TieredStopAtLevel=1",
                    "-Djava.io.tmpdir=" + temporary,
                    "-cp",
                    System.getProperty("java.class.path"),
                    Shardfuzz.class.getName()),
                List.of(arguments.split(" ", -1))));
    builder
        .environment()
        .keySet()
        .removeIf(name -> name.startsWith("PG") || name.contains("JAVA_"));
    builder.environment().put("DOCKER_HOST", "unix://" + directory.resolve("no.sock"));
    builder.environment().putAll(environment);
    Path output = directory.resolve("output" + started.size());
    Process process =
        builder
            .directory(directory.toFile())
            .redirectErrorStream(true)
            .redirectOutput(output.toFile())
            .start();
    started.add(process);
    return new Run(process, output);
  }

  private List<Path> homes() throws IOException {
    try (Stream<Path> all = Files.list(temporary)) {
      return all.filter(path -> path.getFileName().toString().startsWith("shardfuzz-postgres-"))
          .toList();
    }
  }

  private static Path installation() {
    return EmbeddedBinaries.install(EmbeddedBinaries.DEFAULT_VERSION);
  }

  private static long postmaster(Path home) throws IOException {
    return Long.parseLong(Files.readAllLines(home.resolve("data/postmaster.pid")).getFirst());
  }

  private static boolean isRunning(long pid) {
    return ProcessHandle.of(pid).flatMap(process -> process.info().commandLine()).isPresent();
  }

  private static void await(BooleanSupplier condition) {
    assertThat(Background.until(condition, Duration.ofMinutes(3))).isTrue();
  }

  private static List<String> query(String sql) {
    try (Connection connection =
            DriverManager.getConnection(
                url.replace("postgresql://postgres@", "jdbc:postgresql://"), "postgres", password);
        Statement statement = connection.createStatement()) {
      List<String> values = new ArrayList<>();
      if (statement.execute(sql)) {
        for (ResultSet rows = statement.getResultSet(); rows.next(); ) {
          values.add(rows.getString(1));
        }
      }
      return values;
    } catch (SQLException e) {
      throw new AssertionError(e);
    }
  }
}
