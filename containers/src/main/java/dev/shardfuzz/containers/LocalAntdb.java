package dev.shardfuzz.containers;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Launches AntDB's datanodes, and a coordinator that is also their transaction manager, from an
 * installation. It needs no {@code adbmgr}.
 */
public final class LocalAntdb extends LocalCluster {
  /** Every write to several nodes is a prepared transaction, and a session may have a worker. */
  private static final List<String> SETTINGS =
      Settings.with(
          Settings.POSTGRES,
          "max_prepared_transactions=300",
          "max_worker_processes=80",
          "max_wal_size=256MB",
          "shared_buffers=32MB",
          "log_destination=stderr",
          "agtm_host=" + Ports.LOOPBACK);

  public LocalAntdb(Installation installation, int datanodes) {
    super("antdb", installation);
    add("coordinator", "", "-Z", "gtm_coord");
    // With one width, the order of names is that of numbers.
    String name = datanodes < 10 ? "dn%d" : "dn%02d";
    IntStream.rangeClosed(1, datanodes)
        .forEach(number -> add(name.formatted(number), "", "-Z", "datanode"));
  }

  @Override
  public void launch() {
    // A node's catalog holds its own name, so its data is no copy of another's.
    initializeEach(
        Settings.with(SETTINGS, "agtm_port=" + coordinator().port()),
        "postgresql-%M.log",
        node -> "--nodename=" + node.name());
    // A datanode that finds no transaction manager waits seconds before it looks again.
    startCoordinatorFirst();
    List<String> registration = new ArrayList<>();
    registration.add("ALTER NODE " + address(coordinator(), "gtm = true"));
    workers()
        .forEach(node -> registration.add("CREATE NODE " + address(node, "type = 'datanode'")));
    registration.add("SELECT pgxc_pool_reload()");
    coordinator().execute(registration);
  }

  private static String address(LocalNode node, String role) {
    return "\"%s\" WITH (%s, host = '%s', port = %d)"
        .formatted(node.name(), role, Ports.LOOPBACK, node.port());
  }
}
