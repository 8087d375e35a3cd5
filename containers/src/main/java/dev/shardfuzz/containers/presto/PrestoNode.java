package dev.shardfuzz.containers.presto;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.shardfuzz.containers.Ports;
import dev.shardfuzz.containers.Processes;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** One Presto process, which has its settings and its log in its working directory. */
final class PrestoNode {
  /** Compiled apart, for the oldest Java that Presto runs on. */
  private static final String MAIN = "dev.shardfuzz.containers.presto.OnLoopback";

  /**
   * The optimizing compiler takes minutes to get through Presto, and the heap holds next to
   * nothing.
   */
  private static final List<String> JVM =
      List.of(
          "-Xmx1g",
          "-Xmn256m",
          "-XX:+UseSerialGC",
          "-XX:TieredStopAtLevel=1",
          "-XX:+UseTransparentHugePages",
          "-XX:ReservedCodeCacheSize=256m",
          "-XX:MetaspaceSize=256m",
          "-XX:-UsePerfData",
          "-XX:+ExitOnOutOfMemoryError",
          "-XX:-OmitStackTraceInFastThrow",
          "-XX:+IgnoreUnrecognizedVMOptions",
          "-XX:-UseBiasedLocking",
          "--add-opens=java.base/java.net=ALL-UNNAMED",
          "-Djava.net.preferIPv4Stack=true",
          // Otherwise JMX opens a second port, with a socket factory of its own.
          "-Dcom.sun.management.jmxremote.local.only=false",
          "-Djdk.attach.allowAttachSelf=true",
          "-Duser.timezone=UTC",
          "-Dconfig=config.properties");

  private final PrestoInstallation installation;
  private final Path directory;
  private final int port = Ports.free();
  private volatile Optional<Process> process = Optional.empty();

  PrestoNode(PrestoInstallation installation, Path directory) {
    this.installation = installation;
    this.directory = directory;
  }

  String name() {
    return directory.getFileName().toString();
  }

  int port() {
    return port;
  }

  /** The cluster's home, around the node's directory, keeps other users from the password. */
  void configure(PrestoNode coordinator, URI postgres) throws IOException {
    write(
        "config.properties",
        PrestoSettings.config(name(), port, Ports.LOOPBACK + ":" + coordinator.port)
            + "node.bind-ip=%1$s\nnode.internal-address=%1$s\n".formatted(Ports.LOOPBACK));
    write("log.properties", PrestoSettings.LOG_LEVELS);
    for (Map.Entry<String, String> catalog : PrestoSettings.catalogs(postgres).entrySet()) {
      write("catalog/" + catalog.getKey() + ".properties", catalog.getValue());
    }
    for (String plugin : PrestoSettings.PLUGINS) {
      Files.createSymbolicLink(place("plugins/" + plugin), installation.plugin(plugin));
    }
    String main = MAIN.replace('.', '/');
    for (String file : List.of(main + ".class", main + "$Deaf.class")) {
      try (InputStream code = requireNonNull(PrestoNode.class.getResourceAsStream("/" + file))) {
        Files.copy(code, place("classes/" + file));
      }
    }
  }

  void start() throws IOException {
    if (Files.exists(log())) {
      Files.move(log(), lastLog(), StandardCopyOption.REPLACE_EXISTING);
    }
    List<String> command = new ArrayList<>(List.of(installation.java().toString()));
    command.addAll(JVM);
    // It makes a directory of a fixed name there, which another user may own.
    command.add("-Djava.io.tmpdir=" + directory);
    command.addAll(List.of("-cp", "classes:" + installation.server().resolve("lib/*"), MAIN));
    process =
        Optional.of(
            new ProcessBuilder(Processes.detached(command))
                .directory(directory.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log().toFile())
                .start());
  }

  boolean isUp() {
    return process.filter(Process::isAlive).isPresent();
  }

  long pid() {
    return process.orElseThrow().pid();
  }

  /** It holds nothing that a gentler end would save. */
  void stop() {
    process.ifPresent(running -> running.destroyForcibly().onExit().join());
  }

  /** The end of its log, after that of the process before it if that has written since then. */
  String log(Instant since) {
    return Stream.of(lastLog().toFile(), log().toFile())
        .filter(file -> file.lastModified() >= since.minusSeconds(1).toEpochMilli())
        .map(Processes::tail)
        .collect(joining());
  }

  private Path log() {
    return directory.resolve("server.log");
  }

  private Path lastLog() {
    return directory.resolve("last.log");
  }

  private void write(String file, String text) throws IOException {
    Files.writeString(place(file), text);
  }

  private Path place(String file) throws IOException {
    Path path = directory.resolve(file);
    Files.createDirectories(requireNonNull(path.getParent()));
    return path;
  }
}
