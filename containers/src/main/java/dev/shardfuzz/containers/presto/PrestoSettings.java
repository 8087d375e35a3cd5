package dev.shardfuzz.containers.presto;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.shardfuzz.containers.Ports;
import java.io.IOException;
import java.io.InputStream;
import java.net.Proxy;
import java.net.URI;
import java.net.URLConnection;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** The files of a Presto node, tuned for many tiny queries on a small machine. */
public final class PrestoSettings {
  /** By default each query is logged, and each setting at the start. */
  public static final String LOG_LEVELS =
      "com.facebook=WARN\nBootstrap=WARN\norg.glassfish=ERROR\n";

  /** The only plugins that are loaded, and the names of their catalogs. */
  public static final List<String> PLUGINS = List.of("memory", "postgresql");

  private static final String EVERY_NODE =
      """
      node.environment=shardfuzz
      plugin.dir=plugins
      catalog.config-dir=catalog
      log.levels-file=log.properties
      http-server.log.enabled=false
      task.concurrency=1
      task.max-worker-threads=2
      task.info.max-age=10s
      task.status-refresh-max-wait=10s
      task.cpu-timer-enabled=false
      task.per-operator-cpu-timer-enabled=false
      compiler.expression-cache-size=2000
      """;

  /** It works too, so that one worker makes two nodes. */
  private static final String COORDINATOR =
      """
      coordinator=true
      discovery-server.enabled=true
      node-scheduler.include-coordinator=true
      failure-detector.enabled=false
      query.max-history=10
      query-results.compression-enabled=false
      event.max-output-stage-size=1kB
      query.min-expire-age=10s
      """;

  private PrestoSettings() {}

  /** The first is the coordinator. */
  public static List<String> nodeNames(int workers) {
    return IntStream.rangeClosed(0, workers)
        .mapToObj(n -> n == 0 ? "coordinator" : "worker" + n)
        .toList();
  }

  /**
   * A node's {@code config.properties}. Its paths start from the node's working directory.
   *
   * @param coordinator its host and port
   */
  public static String config(String name, int port, String coordinator) {
    return EVERY_NODE
        + (name.equals(nodeNames(0).getFirst()) ? COORDINATOR : "coordinator=false\n")
        + "node.id=%s\nhttp-server.http.port=%d\ndiscovery.uri=http://%s\n"
            .formatted(name, port, coordinator);
  }

  /** By name, the text of each catalog's file. One holds the password of that PostgreSQL's URL. */
  public static Map<String, String> catalogs(URI postgres) {
    String[] login = postgres.getUserInfo().split(":", 2);
    return Map.of(
        "memory",
        "connector.name=memory\nmemory.splits-per-node=1\n",
        "postgresql",
        """
        connector.name=postgresql
        connection-url=jdbc:postgresql://%s:%d%s
        connection-user=%s
        connection-password=%s
        allow-drop-table=true
        """
            .formatted(
                postgres.getHost(), postgres.getPort(), postgres.getPath(), login[0], login[1]));
  }

  /** Whether the coordinator on that loopback port has started, and knows of that many nodes. */
  public static boolean isReady(int port, int nodes) {
    return get(port, "/v1/info").contains("\"starting\":false")
        && get(port, "/v1/cluster").contains("\"activeWorkers\":" + nodes + ",");
  }

  private static String get(int port, String path) {
    try {
      URLConnection connection =
          URI.create("http://" + Ports.LOOPBACK + ":" + port + path)
              .toURL()
              .openConnection(Proxy.NO_PROXY);
      connection.setReadTimeout(5000);
      try (InputStream in = connection.getInputStream()) {
        return new String(in.readAllBytes(), UTF_8);
      }
    } catch (IOException e) {
      return "";
    }
  }
}
