package dev.shardfuzz.containers;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Runs, finds and ends the processes of local nodes, and no others. */
public final class Processes {
  /** PostgreSQL will not run as root, so root's servers run as this user, "nobody". */
  static final int UNPRIVILEGED = 65534;

  static final boolean ROOT = Home.UID == 0;

  /** What goes before a command to run it as the servers' user. */
  static final List<String> AS_SERVER =
      ROOT
          ? List.of(
              "setpriv", "--reuid=" + UNPRIVILEGED, "--regid=" + UNPRIVILEGED, "--clear-groups")
          : List.of();

  /** In a session of its own, a server does not get the Ctrl-C that is meant for the run. */
  private static final List<String> DETACHED =
      Files.isExecutable(Path.of("/usr/bin/setsid")) ? List.of("/usr/bin/setsid") : List.of();

  /** A night of crashes would fill the disk with core files. */
  private static final List<String> WITHOUT_CORES =
      List.of("sh", "-c", "ulimit -c 0; exec \"$@\"", "sh");

  private static final int LOG_BYTES = 1 << 20;

  private static final Duration GRACE = Duration.ofMillis(1500);

  private Processes() {}

  /** The number in a stale pid file may be another process's by now, hence the second check. */
  static Optional<ProcessHandle> postmaster(Path data) {
    try (Stream<String> lines = Files.lines(data.resolve("postmaster.pid"))) {
      String directory = data.subpath(data.getNameCount() - 2, data.getNameCount()).toString();
      return lines
          .findFirst()
          .filter(pid -> pid.matches("\\d{1,9}"))
          .flatMap(pid -> ProcessHandle.of(Long.parseLong(pid)))
          .filter(process -> process.info().commandLine().orElse("").contains(directory));
    } catch (IOException e) {
      return Optional.empty();
    }
  }

  /** Ends one node, or what a killed postmaster has left of it. */
  static void end(Path data) {
    shutDown(List.of(data));
    killWithin("*/" + data.subpath(data.getNameCount() - 2, data.getNameCount()));
  }

  static void endAll(Path home) {
    shutDown(
        Stream.ofNullable(home.toFile().listFiles(File::isDirectory))
            .flatMap(Stream::of)
            .map(File::toPath)
            .toList());
    killWithin("*/" + home.getFileName());
    killWithin("*/" + home.getFileName() + "/*");
  }

  /** What a short command prints, or nothing if it cannot be run. */
  static String output(List<String> command) {
    try {
      Process process =
          new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.DISCARD).start();
      return new String(process.getInputStream().readAllBytes(), UTF_8).strip();
    } catch (IOException e) {
      return "";
    }
  }

  /** The command as a node, or a program that starts one, is run. */
  public static List<String> detached(List<String> command) {
    return Stream.of(DETACHED, AS_SERVER, WITHOUT_CORES, command).flatMap(List::stream).toList();
  }

  /** Whether the file is there for the servers' user. */
  public static boolean canReach(Path file) {
    return !output(asServer("find", file.toString(), "-prune")).isEmpty();
  }

  /** Gives a home to the servers' user, with the directories in it. Its lock stays this user's. */
  public static void handOver(Home home) {
    if (ROOT) {
      String owner = Integer.toString(UNPRIVILEGED);
      output(
          List.of(
              "find",
              home.path().toString(),
              "-depth",
              "!",
              "-name",
              Home.LOCK,
              "-exec",
              "chown",
              "-h",
              owner,
              "{}",
              "+"));
    }
  }

  /** The end of a node's log. */
  public static String tail(File file) {
    try (InputStream in = Files.newInputStream(file.toPath())) {
      in.skipNBytes(Math.max(0, file.length() - LOG_BYTES));
      return new String(in.readNBytes(LOG_BYTES), UTF_8);
    } catch (IOException e) {
      return "";
    }
  }

  static List<String> asServer(String... command) {
    return Stream.concat(AS_SERVER.stream(), Stream.of(command)).toList();
  }

  /** SIGQUIT comes first, since a postmaster that is killed leaves its shared memory behind. */
  private static void shutDown(List<Path> nodes) {
    List<ProcessHandle> running =
        nodes.stream().flatMap(data -> postmaster(data).stream()).toList();
    List<ProcessHandle> children = running.stream().flatMap(ProcessHandle::children).toList();
    running.forEach(process -> output(List.of("sh", "-c", "kill -QUIT " + process.pid())));
    Background.until(() -> running.stream().noneMatch(Processes::isRunning), GRACE);
    kill(Stream.concat(running.stream(), children.stream()).toList());
  }

  /**
   * An orphaned backend is known only by its working directory. Root in a container may not look at
   * that of another user's process, but the user may.
   */
  private static void killWithin(String directory) {
    kill(
        output(asServer("find", "/proc", "-maxdepth", "2", "-name", "cwd", "-lname", directory))
            .lines()
            .map(link -> Path.of(link).getName(1).toString())
            .filter(Processes::isNode)
            .flatMap(pid -> ProcessHandle.of(Long.parseLong(pid)).stream())
            .toList());
  }

  private static boolean isNode(String pid) {
    try {
      return Files.readString(Path.of("/proc", pid, "comm")).matches("(postgres|java)\n");
    } catch (IOException e) {
      return false;
    }
  }

  private static void kill(List<ProcessHandle> processes) {
    processes.forEach(ProcessHandle::destroyForcibly);
    Background.until(() -> processes.stream().noneMatch(Processes::isRunning), GRACE);
  }

  /** A process that nobody has reaped counts as alive, but has no command. */
  private static boolean isRunning(ProcessHandle process) {
    return process.info().commandLine().isPresent();
  }
}
