package dev.shardfuzz.containers;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Runs an installation's programs in a cluster's home, as the servers' user. */
final class Programs {

  private final Home home;
  private final Installation original;
  private final Set<Process> running = new HashSet<>();
  private volatile Installation installation;
  private boolean ended;

  Programs(Installation installation, Home home) {
    this.original = installation;
    this.installation = installation;
    this.home = home;
  }

  /**
   * Gives the home to the servers' user. A build that only root can reach is copied there, which
   * works because PostgreSQL finds its files relative to its programs.
   */
  void handOver(Path... files) {
    if (!Processes.ROOT) {
      return;
    }
    List<String> chown = new ArrayList<>(List.of("chown", "-hR", "" + Processes.UNPRIVILEGED));
    Stream.of(files).forEach(file -> chown.add(file.toString()));
    if (!Processes.canReach(installation.program("postgres"))) {
      Path copy = home.path().resolve("installation");
      execute("mkdir", List.of("mkdir", copy.toString()), "");
      Stream.of("bin", "lib", "lib64", "share")
          .map(installation.directory()::resolve)
          .filter(Files::exists)
          .forEach(part -> execute("cp", List.of("cp", "-RH", "" + part, "" + copy), ""));
      chown.add(copy.toString());
      installation = new Installation(copy);
    }
    execute("chown", chown, "");
    execute("chown", List.of("chown", "" + Processes.UNPRIVILEGED, "."), "");
  }

  /** Runs one of the installation's programs, and gives what it printed. */
  String run(String program, String... arguments) {
    return feed("", program, arguments);
  }

  String feed(String input, String program, String... arguments) {
    return execute(
        program,
        Processes.detached(
            Stream.of(
                    List.of(
                        "env",
                        installation.libraryPath(),
                        "GPHOME=" + installation.directory(),
                        "PGHOST=" + home.path(),
                        "PGPASSFILE=" + home.passwordFile(),
                        installation.program(program).toString()),
                    List.of(arguments))
                .flatMap(List::stream)
                .toList()),
        input);
  }

  void copy(Path from, Path to) {
    execute("cp", Processes.asServer("cp", "-Rp", from.toString(), to.toString()), "");
  }

  /** Kills the programs that are running, and starts no more. */
  synchronized void end() {
    ended = true;
    running.forEach(Process::destroyForcibly);
    running.forEach(process -> process.onExit().join());
  }

  /** Output goes to a file, since a pipe would stay open in the server that a program starts. */
  private String execute(String name, List<String> command, String input) {
    try {
      Path output;
      Process process;
      synchronized (this) {
        if (ended) {
          throw new LaunchFailed("the server has been stopped");
        }
        output = Files.createTempFile(home.path(), name, ".out");
        process = builder(command).redirectOutput(output.toFile()).start();
        running.add(process);
      }
      try (OutputStream in = process.getOutputStream()) {
        in.write(input.getBytes(UTF_8));
      }
      int exit = process.onExit().join().exitValue();
      String printed;
      synchronized (this) {
        running.remove(process);
        printed = new String(Files.readAllBytes(output), UTF_8);
        Files.delete(output);
      }
      if (exit != 0) {
        throw failure(name, printed);
      }
      return printed;
    } catch (IOException e) {
      throw new LaunchFailed("cannot run " + name + ": " + e.getMessage());
    }
  }

  /** Some builds, such as conda's, look for their files in one place wherever they are run. */
  private LaunchFailed failure(String name, String printed) {
    return !installation.equals(original) && printed.contains(original.directory().toString())
        ? new LaunchFailed(
            "root's servers run as nobody, who cannot read "
                + original.directory()
                + ", and this build does not work from a copy; install it elsewhere, or run as another user")
        : new LaunchFailed(name + " failed", printed);
  }

  private ProcessBuilder builder(List<String> command) {
    ProcessBuilder builder =
        new ProcessBuilder(command).directory(home.path().toFile()).redirectErrorStream(true);
    builder
        .environment()
        .keySet()
        .removeIf(
            name -> name.startsWith("PG") || name.startsWith("LC_") || name.startsWith("LANG"));
    return builder;
  }
}
