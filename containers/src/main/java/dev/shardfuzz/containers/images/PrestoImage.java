package dev.shardfuzz.containers.images;

import dev.shardfuzz.containers.Background;
import dev.shardfuzz.containers.Ports;
import dev.shardfuzz.containers.Settings;
import dev.shardfuzz.containers.presto.PrestoSettings;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;

/**
 * Launches a coordinator and its workers from an image like {@code prestodb/presto}, with a
 * PostgreSQL container behind their PostgreSQL connector.
 */
public final class PrestoImage extends ImageCluster {
  private static final int HTTP_PORT = 8080;
  private static final String STORAGE = "postgres";

  /**
   * The image's launcher takes its settings from files, which are written from variables. Its
   * options for the JVM stay, since they go with its Java.
   */
  private static final String ENTRY_POINT =
      """
      set -e; umask 077; node=/tmp/shardfuzz
      mkdir -p $node/catalog $node/etc; cd $node
      echo "$CONFIG" >etc/config.properties
      echo "$LOG_LEVELS" >log.properties
      echo node.environment=shardfuzz >etc/node.properties
      { cat "$PRESTO_HOME/etc/jvm.config"; echo; echo "$JVM"; } >etc/jvm.config
      for name in $PLUGINS; do printenv "CATALOG_$name" >catalog/$name.properties; done
      mkdir -p plugins; for name in $PLUGINS; do ln -sfn "$PRESTO_HOME/plugin/$name" plugins/; done
      exec "$PRESTO_HOME/bin/launcher" --etc-dir $node/etc --data-dir $node run
      """;

  private final Image storage;
  private final List<String> nodes;

  public PrestoImage(Image image, Image storage, int workers) {
    super("presto", image, PostgresImage.USER, "postgres");
    this.storage = storage;
    this.nodes = PrestoSettings.nodeNames(workers);
  }

  @Override
  public void launch() {
    List<Blueprint> all = new ArrayList<>();
    nodes.forEach(name ->
        all.add(
            new Blueprint(
                image(),
                name,
                HTTP_PORT,
                variables(name),
                List.of("sh", "-c", ENTRY_POINT),
                List.of())));
    all.add(PostgresImage.blueprint(storage, STORAGE, password(), Settings.POSTGRES, List.of()));
    start(all);
    PostgresImage.await(containers().get(nodes.size()));
    awaitNodes();
  }

  @Override
  public String url() {
    return "presto://" + Ports.LOOPBACK + ":" + port();
  }

  /** All start anew if one is down, as those of an installation do. */
  @Override
  public synchronized void revive() {
    if (!containers().stream().allMatch(Container::isRunning)) {
      restart();
    }
  }

  @Override
  public synchronized void restart() {
    super.restart();
    awaitNodes();
  }

  @Override
  public Kept keep() {
    return new Kept("", super.keep().stop());
  }

  /** Each is watched in turn, so that one that ends is the one whose log is shown. */
  private void awaitNodes() {
    Background.each(
        containers(),
        node ->
            node.await(() ->
                PrestoSettings.isReady(port(), nodes.size())
                    || (node.isRunning()
                        && !containers().stream().allMatch(Container::isRunning))));
  }

  private List<String> variables(String name) {
    URI postgres =
        URI.create(
            "postgresql://%s:%s@%s:%d/postgres"
                .formatted(PostgresImage.USER, password(), STORAGE, PORT));
    List<String> variables = new ArrayList<>();
    variables.add(
        "CONFIG=" + PrestoSettings.config(name, HTTP_PORT, nodes.getFirst() + ":" + HTTP_PORT));
    // Presto's JMX port asks for no password, and the host can reach the containers' network.
    variables.add("JVM=-Duser.timezone=UTC\n-Dcom.sun.management.jmxremote.host=" + Ports.LOOPBACK);
    variables.add("LOG_LEVELS=" + PrestoSettings.LOG_LEVELS);
    variables.add("PLUGINS=" + String.join(" ", PrestoSettings.PLUGINS));
    PrestoSettings.catalogs(postgres)
        .forEach((plugin, text) -> variables.add("CATALOG_" + plugin + "=" + text));
    return variables;
  }
}
