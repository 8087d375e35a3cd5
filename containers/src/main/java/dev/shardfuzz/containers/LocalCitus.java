package dev.shardfuzz.containers;

import java.util.List;
import java.util.stream.IntStream;

/** Launches a Citus coordinator and its workers from an installation. */
public final class LocalCitus extends LocalCluster {
  public LocalCitus(Installation installation, int workers) {
    super("citus", installation);
    add("coordinator", "");
    IntStream.rangeClosed(1, workers).forEach(worker -> add("worker" + worker, ""));
  }

  @Override
  public void launch() {
    initialize(
        Settings.with(Settings.CITUS, "citus.local_hostname=" + Ports.LOOPBACK),
        "postgresql-%M.log");
    startAll();
    Background.each(nodes(), node -> node.execute(List.of("CREATE EXTENSION citus")));
    coordinator()
        .execute(
            nodes().stream()
                .map(node ->
                    "SELECT %s('%s', %d)"
                        .formatted(
                            node.equals(coordinator())
                                ? "citus_set_coordinator_host"
                                : "citus_add_node",
                            Ports.LOOPBACK,
                            node.port()))
                .toList());
  }
}
