package dev.shardfuzz.containers;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import org.apache.commons.io.file.PathUtils;

/** A throwaway PostgreSQL on a loopback port, with a random password and without durability. */
public final class LocalPostgres implements AutoCloseable {
  /** PostgreSQL will not run as root, so root's servers run as this user, "nobody". */
  private static final int UNPRIVILEGED = 65534;

  private static final String USER = "postgres";

  private final Path bin;
  private final Path home;
  private final boolean root;
  private final int port;
  private final String password = HexFormat.of().formatHex(new SecureRandom().generateSeed(16));

  private LocalPostgres(Path installation) throws IOException {
    this.bin = installation.resolve("bin");
    this.home = Files.createTempDirectory("shardfuzz-postgres-");
    this.root = Files.getAttribute(home, "unix:uid").equals(0);
    try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      this.port = free.getLocalPort();
    }
  }

  /** Starts a server from the programs under {@code installation/bin}. */
  public static LocalPostgres start(Path installation) {
    try {
      LocalPostgres server = new LocalPostgres(installation);
      try {
        server.initialize();
        server.run("pg_ctl", "start", "-w", "-t", "120", "-D", "data", "-l", "server.log");
        return server;
      } catch (IOException | LaunchFailed e) {
        server.close();
        throw e;
      }
    } catch (IOException e) {
      throw new LaunchFailed("cannot start PostgreSQL: " + e.getMessage());
    }
  }

  /** Holds the password. */
  public String url() {
    return "postgresql://" + USER + ":" + password + "@127.0.0.1:" + port + "/postgres";
  }

  /** Holds {@code data} and {@code server.log}. */
  public Path home() {
    return home;
  }

  /** Stops the server and deletes its data. */
  @Override
  public synchronized void close() {
    try {
      if (Files.exists(home.resolve("data/postmaster.pid"))) {
        run("pg_ctl", "stop", "-w", "-D", "data", "-m", "immediate");
      }
      if (Files.exists(home)) {
        PathUtils.deleteDirectory(home);
      }
    } catch (IOException e) {
      throw new LaunchFailed("cannot remove the server in " + home + ": " + e.getMessage());
    }
  }

  /**
   * Only this directory's owner can reach the socket, over which postgres_fdw connects without a
   * password.
   */
  private void initialize() throws IOException {
    Path secret = Files.writeString(home.resolve("password"), password);
    if (root) {
      Files.setAttribute(secret, "unix:uid", UNPRIVILEGED);
      Files.setAttribute(home, "unix:uid", UNPRIVILEGED);
    }
    run(
        "initdb",
        "-D",
        "data",
        "-U",
        USER,
        "-E",
        "UTF8",
        "--locale=C",
        "--nosync",
        "--auth-local=trust",
        "--auth-host=md5",
        "--pwfile=password");
    Files.delete(secret);
    Files.writeString(
        home.resolve("data/postgresql.conf"),
        """
        listen_addresses = '127.0.0.1'
        port = %d
        unix_socket_directories = '%s'
        max_connections = 300
        fsync = off
        full_page_writes = off
        log_min_messages = log
        """
            .formatted(port, home.toString().replace("'", "''")),
        StandardOpenOption.APPEND);
  }

  /** Waits for the program even if interrupted, or a server could be left half started. */
  private void run(String program, String... arguments) throws IOException {
    List<String> command =
        new ArrayList<>(
            root
                ? List.of(
                    "setpriv",
                    "--reuid=" + UNPRIVILEGED,
                    "--regid=" + UNPRIVILEGED,
                    "--clear-groups")
                : List.of());
    command.add(bin.resolve(program).toString());
    command.addAll(List.of(arguments));
    Path output = home.resolve(program + ".log");
    ProcessBuilder builder =
        new ProcessBuilder(command)
            .directory(home.toFile())
            .redirectErrorStream(true)
            .redirectOutput(output.toFile());
    builder
        .environment()
        .keySet()
        .removeIf(
            name -> name.startsWith("PG") || name.startsWith("LC_") || name.startsWith("LANG"));
    if (builder.start().onExit().join().exitValue() != 0) {
      Path log = home.resolve("server.log");
      List<String> lines = Files.readAllLines(Files.exists(log) ? log : output);
      throw new IOException(
          program
              + " failed: "
              + String.join(" ", lines.subList(Math.max(0, lines.size() - 3), lines.size())));
    }
  }
}
