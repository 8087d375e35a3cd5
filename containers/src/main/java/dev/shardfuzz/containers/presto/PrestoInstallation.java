package dev.shardfuzz.containers.presto;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Presto's server as it is unpacked, and the Java that runs it.
 *
 * @param server holds {@code lib} and {@code plugin}
 */
public record PrestoInstallation(Path server, Path java) {
  /**
   * Takes the server's own directory, or a conda environment that has it. That brings its own Java;
   * otherwise it is the one on the path, as for Presto's own launcher, since Presto needs an older
   * one than shardfuzz.
   */
  public static Optional<PrestoInstallation> in(Path directory) {
    Path root = directory.toAbsolutePath().normalize();
    Path own = root.resolve("bin/java");
    Path java = Files.isExecutable(own) ? own : Path.of("java");
    return Stream.of(root, root.resolve("opt/presto-server"))
        .filter(server ->
            Files.exists(server.resolve("bin/launcher"))
                && Files.isDirectory(server.resolve("plugin")))
        .map(server -> new PrestoInstallation(server, java))
        .findFirst();
  }

  Path plugin(String name) {
    return server.resolve("plugin").resolve(name);
  }
}
