package dev.shardfuzz.containers;

import static java.util.stream.Collectors.joining;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/**
 * One postmaster of a local cluster.
 *
 * @param options what {@code postgres} is started with
 * @param control what this engine's {@code pg_ctl} needs besides
 */
record LocalNode(Path data, int port, String options, List<String> control, Programs programs) {
  private static final int LOG_FILES = 4;

  String name() {
    return data.getFileName().toString();
  }

  void configure(List<String> settings) {
    append("postgresql.conf", settings);
  }

  void append(String file, List<String> settings) {
    try {
      Files.writeString(data.resolve(file), Settings.file(settings), StandardOpenOption.APPEND);
    } catch (IOException e) {
      throw new LaunchFailed("cannot write " + data.resolve(file) + ": " + e);
    }
  }

  /** Whether this build has a setting; one that it lacks would keep it from starting. */
  boolean knows(String setting) {
    try {
      programs.run("postgres", "-C", setting.split("=", 2)[0], "-D", data.toString());
      return true;
    } catch (LaunchFailed e) {
      return false;
    }
  }

  boolean isUp() {
    return Processes.postmaster(data).isPresent();
  }

  void start(Duration patience) {
    Instant began = Instant.now();
    try {
      programs.run(
          "pg_ctl",
          Stream.concat(
                  control.stream(),
                  Stream.of(
                      "start",
                      "-w",
                      "-t",
                      Long.toString(patience.toSeconds()),
                      "-D",
                      data.toString(),
                      "-l",
                      startupLog().getFileName().toString(),
                      "-o",
                      "-p " + port + " " + options))
              .toArray(String[]::new));
    } catch (LaunchFailed e) {
      String log = log(began);
      throw log.isBlank() ? e : new LaunchFailed("the server (" + name() + ") did not start", log);
    }
  }

  /** Ends its processes, and removes what would make a new postmaster think that they live. */
  void clear() {
    Processes.end(data);
    try {
      Files.deleteIfExists(data.resolve("postmaster.pid"));
      Files.deleteIfExists(data.resolveSibling(".s.PGSQL." + port + ".lock"));
      Files.deleteIfExists(startupLog());
    } catch (IOException e) {
      throw new LaunchFailed("cannot restart the server in " + data + ": " + e);
    }
  }

  /** Runs statements over the socket, each in its own transaction. */
  void execute(List<String> statements) {
    programs.feed(
        statements.stream().map(statement -> statement + ";\n").collect(joining()),
        "psql",
        "-Xq",
        "--set=ON_ERROR_STOP=1",
        "--port=" + port,
        "--username=" + LocalCluster.USER,
        "postgres");
  }

  /** The ends of the first few files that were written to since then. */
  String log(Instant since) {
    return Stream.concat(
            Stream.of(startupLog().toFile()),
            Stream.of("log", "pg_log")
                .flatMap(name -> Stream.ofNullable(data.resolve(name).toFile().listFiles()))
                .flatMap(Stream::of))
        .filter(file -> file.lastModified() >= since.minusSeconds(1).toEpochMilli())
        .sorted(Comparator.comparingLong(File::lastModified))
        .limit(LOG_FILES)
        .map(Processes::tail)
        .collect(joining());
  }

  private Path startupLog() {
    return data.resolveSibling(name() + ".log");
  }
}
