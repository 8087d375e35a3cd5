package dev.shardfuzz.containers;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Launches a Greenplum coordinator and its segments from an installation, without {@code
 * gpinitsystem}, which needs ssh and Python.
 */
public final class LocalGreenplum extends LocalCluster {
  /**
   * Each is in some versions only. They bind the interconnect to loopback, keep WAL small, and keep
   * a busy machine from starving the segments.
   */
  private static final List<String> WHERE_KNOWN =
      List.of(
          "gp_interconnect_address_type=unicast",
          "gp_segworker_relative_priority=0",
          "checkpoint_segments=3",
          "wal_keep_segments=0",
          "max_wal_size=512MB");

  /** A node writes over all its shared memory after each crash, and a reduction has dozens. */
  private static final List<String> SMALL_MEMORY =
      List.of(
          "shared_buffers=24MB",
          "max_locks_per_transaction=32",
          "max_pred_locks_per_transaction=10",
          "max_appendonly_tables=512",
          "gp_workfile_max_entries=1024");

  public LocalGreenplum(Installation installation, int segments) {
    super("greenplum", installation);
    boolean six = installation.version().matches(".* 9\\.\\d+\\.\\d+");
    add("coordinator", six ? "-E" : "-c gp_role=dispatch");
    IntStream.range(0, segments)
        .forEach(content -> add("segment" + content, six ? "" : "-c gp_role=execute"));
  }

  @Override
  public void launch() {
    initialize(Settings.THROWAWAY, "gpdb-%M.csv");
    StringBuilder registration = new StringBuilder();
    for (int dbid = 1; dbid <= nodes().size(); dbid++) {
      LocalNode node = nodes().get(dbid - 1);
      int content = dbid - 2;
      // A session on the coordinator takes several on each segment.
      node.configure(
          List.of("gp_contentid=" + content, "max_connections=" + (content < 0 ? 150 : 750)));
      node.append("internal.auto.conf", List.of("gp_dbid=" + dbid));
      registration.append(
          "SELECT gp_add_segment(%d::int2, (%d)::int2, 'p', 'p', 'n', 'u', %d, '%4$s', '%4$s', '%5$s')\n"
              .formatted(
                  dbid,
                  content,
                  node.port(),
                  Ports.LOOPBACK,
                  node.data().toString().replace("'", "''")));
    }
    List<String> known =
        Stream.concat(WHERE_KNOWN.stream(), SMALL_MEMORY.stream())
            .filter(coordinator()::knows)
            .toList();
    nodes().forEach(node -> node.configure(known));
    coordinator()
        .programs()
        .feed(
            registration.toString(),
            "postgres",
            "--single",
            "-D",
            coordinator().data().toString(),
            "--gp_role=utility",
            "--exit_on_error=on",
            "postgres");
    startAll();
  }
}
