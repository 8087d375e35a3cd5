package dev.shardfuzz.containers;

import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;

/** What clusters of local processes share. A launcher adds the nodes, and makes them a cluster. */
abstract class LocalCluster implements Cluster {
  static final String USER = "postgres";

  private static final Duration FIRST_START = Duration.ofMinutes(2);

  /** A node that takes longer goes on starting, while the others are looked at again. */
  private static final Duration RESTART = Duration.ofSeconds(5);

  private final Home home;
  private final Programs programs;
  private final String password = Home.randomPassword();

  /** The first is the one that clients connect to. */
  private final List<LocalNode> nodes = new ArrayList<>();

  LocalCluster(String kind, Installation installation) {
    this.home = Home.create(kind);
    this.programs = new Programs(installation, home);
  }

  /** Holds each node's data directory. */
  public Path home() {
    return home.path();
  }

  @Override
  public String url() {
    return "postgresql://%s:%s@%s:%d/postgres"
        .formatted(USER, password, Ports.LOOPBACK, coordinator().port());
  }

  @Override
  public synchronized void revive() {
    start(node -> {
      if (!node.isUp()) {
        node.clear();
        node.start(RESTART);
      }
    });
  }

  @Override
  public synchronized void restart() {
    Background.each(nodes, LocalNode::clear);
    revive();
  }

  @Override
  public Map<String, String> logs(Instant since) {
    Map<String, String> logs = new LinkedHashMap<>();
    nodes.forEach(node -> logs.put(node.name(), node.log(since)));
    return logs;
  }

  @Override
  public Kept keep() {
    return home.keep(
        "kill -QUIT $(awk FNR==1 " + Shell.quote(home()) + "/*/postmaster.pid); sleep 1");
  }

  @Override
  public void close() {
    programs.end();
    if (!home.isKept()) {
      Processes.endAll(home());
      home.delete();
    }
  }

  final void add(String name, String options, String... control) {
    nodes.add(
        new LocalNode(home().resolve(name), Ports.free(), options, List.of(control), programs));
  }

  final List<LocalNode> nodes() {
    return nodes;
  }

  final LocalNode coordinator() {
    return nodes.getFirst();
  }

  final List<LocalNode> workers() {
    return nodes.subList(1, nodes.size());
  }

  /** Gives every node the same new data and settings. */
  final void initialize(List<String> settings, String logFile) {
    initdb(coordinator(), writeSecrets(), settings, logFile, List.of());
    Background.each(workers(), node -> programs.copy(coordinator().data(), node.data()));
  }

  /** The same, for an engine whose {@code initdb} takes an option of each node's own. */
  final void initializeEach(
      List<String> settings, String logFile, Function<LocalNode, String> option) {
    Path secret = writeSecrets();
    Background.each(
        nodes, node -> initdb(node, secret, settings, logFile, List.of(option.apply(node))));
  }

  private Path writeSecrets() {
    Path secret = home.write("password", password);
    programs.handOver(secret, home.writePasswordFile(password));
    return secret;
  }

  /**
   * Only the home's owner can reach the sockets, over which postgres_fdw and the launchers connect
   * without a password.
   */
  private void initdb(
      LocalNode node, Path secret, List<String> settings, String logFile, List<String> options) {
    programs.run(
        "initdb",
        Stream.concat(
                Stream.of(
                    "--pgdata=" + node.data(),
                    "--username=" + USER,
                    "--encoding=UTF8",
                    "--locale=C",
                    "--nosync",
                    "--auth-local=trust",
                    "--auth-host=md5",
                    "--pwfile=" + secret),
                options.stream())
            .toArray(String[]::new));
    node.configure(Settings.rotatingLog(logFile));
    node.configure(
        Settings.with(
            settings, "listen_addresses=" + Ports.LOOPBACK, "unix_socket_directories=" + home()));
  }

  final void startCoordinatorFirst() {
    coordinator().start(FIRST_START);
    Background.each(workers(), node -> node.start(FIRST_START));
  }

  final void startAll() {
    start(node -> node.start(FIRST_START));
  }

  /** The coordinator comes last, since it may settle transactions with the others as it starts. */
  private void start(Consumer<LocalNode> one) {
    Background.each(workers(), one);
    one.accept(coordinator());
  }
}
