package dev.shardfuzz.containers.presto;

import static java.util.stream.Collectors.joining;

import dev.shardfuzz.containers.Background;
import dev.shardfuzz.containers.Cluster;
import dev.shardfuzz.containers.EmbeddedBinaries;
import dev.shardfuzz.containers.Home;
import dev.shardfuzz.containers.Installation;
import dev.shardfuzz.containers.LaunchFailed;
import dev.shardfuzz.containers.LocalPostgres;
import dev.shardfuzz.containers.Ports;
import dev.shardfuzz.containers.Processes;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.time.Duration;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import org.apache.commons.io.function.IOConsumer;

/**
 * Launches a Presto coordinator and its workers from an installation, with an embedded PostgreSQL
 * behind their PostgreSQL connector.
 */
public final class LocalPresto implements Cluster {
  private static final Duration START = Duration.ofMinutes(5);
  private static final Duration BETWEEN_LOOKS = Duration.ofMillis(400);

  private final PrestoInstallation installation;
  private final LocalPostgres storage =
      new LocalPostgres(
          new Installation(EmbeddedBinaries.install(EmbeddedBinaries.DEFAULT_VERSION)));
  private final Home home = Home.create("presto");

  /** The first is the coordinator. */
  private final List<PrestoNode> nodes;

  /** Held while a process starts, so that closing misses none. */
  private final Object starting = new Object();

  private boolean closed;

  public LocalPresto(PrestoInstallation installation, int workers) {
    this.installation = installation;
    this.nodes =
        PrestoSettings.nodeNames(workers).stream()
            .map(name -> new PrestoNode(installation, home.path().resolve(name)))
            .toList();
  }

  @Override
  public void launch() {
    for (String plugin : PrestoSettings.PLUGINS) {
      if (!Processes.canReach(installation.plugin(plugin))) {
        throw new LaunchFailed(
            Files.exists(installation.plugin(plugin))
                ? "root's servers run as nobody, who cannot read "
                    + installation.server()
                    + "; install it elsewhere, or run as another user"
                : installation.server() + " lacks the plugin " + plugin);
      }
    }
    storage.launch();
    onEachNode(node -> node.configure(nodes.getFirst(), URI.create(storage.url())));
    Processes.handOver(home);
    startAll();
  }

  @Override
  public String url() {
    return "presto://" + Ports.LOOPBACK + ":" + nodes.getFirst().port();
  }

  /**
   * All start anew if one is down: a new coordinator numbers memory tables from zero again, and a
   * worker that had lived on would mix their rows with the old ones'.
   */
  @Override
  public synchronized void revive() {
    storage.revive();
    if (!nodes.stream().allMatch(PrestoNode::isUp)) {
      startAll();
    }
  }

  @Override
  public synchronized void restart() {
    storage.restart();
    startAll();
  }

  @Override
  public Map<String, String> logs(Instant since) {
    Map<String, String> logs = new LinkedHashMap<>();
    nodes.forEach(node -> logs.put(node.name(), node.log(since)));
    return logs;
  }

  @Override
  public Kept keep() {
    String pids = nodes.stream().map(node -> " " + node.pid()).collect(joining());
    return new Kept("", home.keep("kill -KILL" + pids).stop() + "; " + storage.keep().stop());
  }

  @Override
  public void close() {
    try (storage) {
      synchronized (starting) {
        closed = true;
        if (!home.isKept()) {
          nodes.forEach(PrestoNode::stop);
          home.delete();
        }
      }
    }
  }

  private void startAll() {
    Instant began = Instant.now();
    onEachNode(PrestoNode::stop);
    onEachNode(PrestoNode::start);
    BooleanSupplier late = Background.after(START);
    while (!PrestoSettings.isReady(nodes.getFirst().port(), nodes.size())) {
      for (PrestoNode node : nodes) {
        if (!node.isUp() || late.getAsBoolean()) {
          throw new LaunchFailed("the server (" + node.name() + ") did not start", node.log(began));
        }
      }
      Background.pause(BETWEEN_LOOKS);
    }
  }

  private void onEachNode(IOConsumer<PrestoNode> work) {
    synchronized (starting) {
      if (closed) {
        throw new LaunchFailed("the server has been stopped");
      }
      try {
        IOConsumer.forEach(nodes, work);
      } catch (IOException e) {
        throw new LaunchFailed("cannot start Presto in " + home.path() + ": " + e);
      }
    }
  }
}
