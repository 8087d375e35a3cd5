package dev.shardfuzz.containers.images;

import dev.shardfuzz.containers.Home;
import dev.shardfuzz.containers.Settings;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Launches an image like {@code woblerr/greenplum} or {@code woblerr/cloudberry}, whose entry point
 * sets up a coordinator and two segments in one container.
 */
public final class GreenplumImage extends ImageCluster {
  /** Printed after the last of the restarts that setting up takes. */
  private static final String SET_UP = "INFO - Execute custom init scripts";

  private static final String USER = "gpadmin";
  private static final String DATABASE = "demo";

  /** Prints the data directory of each node. */
  private static final String CONFIGURE =
      """
      . ~/.bashrc
      set -e
      psql -XqAt -v ON_ERROR_STOP=1 -d $DATABASE <<SQL >/tmp/shardfuzz.nodes
      SET log_statement = none;
      ALTER ROLE $(id -un) PASSWORD '$PASSWORD';
      SELECT datadir FROM gp_segment_configuration ORDER BY dbid;
      SQL
      for node in $(cat /tmp/shardfuzz.nodes); do
        echo "$SETTINGS" >>$node/postgresql.conf
        kill -HUP $(head -n 1 $node/postmaster.pid)
      done
      """;

  /** After a restart of the container, the number in a stale pid file is another process's. */
  private static final String ALL_UP =
      """
      for node in $(cat /tmp/shardfuzz.nodes); do
        [ /proc/$(head -n 1 $node/postmaster.pid)/cwd -ef $node ] || exit 1
      done
      """;

  private static final String LOG =
      "find $NODE/*log -name '*.csv' -newermt @$SINCE | xargs -r ls -tr | head -n 4 | xargs -r tail -qc 1M";

  private final String prefix;

  public GreenplumImage(Image image) {
    super("greenplum", image, USER, DATABASE);
    this.prefix = image.isCloudberry() ? "CLOUDBERRY" : "GREENPLUM";
  }

  /** The entry point puts its password on a command line, so it gets one that is soon replaced. */
  @Override
  public void launch() {
    start(
        List.of(
            new Blueprint(
                image(),
                "cluster",
                PORT,
                List.of(
                    prefix + "_PASSWORD=" + Home.randomPassword(),
                    prefix + "_USER=" + USER,
                    prefix + "_DATABASE_NAME=" + DATABASE),
                List.of(),
                List.of())));
    container().await(() -> container().log(Instant.EPOCH).contains(SET_UP));
    container()
        .expect(
            USER,
            CONFIGURE,
            "DATABASE=" + DATABASE,
            "PASSWORD=" + password(),
            "SETTINGS="
                + Settings.file(Settings.THROWAWAY)
                + Settings.file(Settings.rotatingLog("gpdb-%M.csv")));
  }

  /** The container outlives its nodes, and only its entry point knows how to start them. */
  @Override
  public synchronized void revive() {
    if (!isUp()) {
      restart();
    }
  }

  @Override
  public synchronized void restart() {
    super.restart();
    container().await(this::isUp);
  }

  @Override
  public Map<String, String> logs(Instant since) {
    Map<String, String> logs = new LinkedHashMap<>();
    container()
        .expect(USER, "cat /tmp/shardfuzz.nodes")
        .lines()
        .forEach(node ->
            logs.put(
                node.substring(node.lastIndexOf('/') + 1),
                container()
                    .execute(USER, LOG, "NODE=" + node, "SINCE=" + (since.getEpochSecond() - 1))
                    .output()));
    return logs;
  }

  private boolean isUp() {
    return container().execute(USER, ALL_UP).succeeded();
  }

  private Container container() {
    return containers().getFirst();
  }
}
