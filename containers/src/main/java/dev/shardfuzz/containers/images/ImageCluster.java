package dev.shardfuzz.containers.images;

import static java.util.stream.Collectors.joining;

import com.github.dockerjava.api.DockerClient;
import com.github.dockerjava.api.command.CreateContainerCmd;
import com.github.dockerjava.api.model.ExposedPort;
import com.github.dockerjava.api.model.HealthCheck;
import com.github.dockerjava.api.model.HostConfig;
import com.github.dockerjava.api.model.LogConfig;
import com.github.dockerjava.api.model.PortBinding;
import com.github.dockerjava.api.model.Ulimit;
import dev.shardfuzz.containers.Background;
import dev.shardfuzz.containers.Cluster;
import dev.shardfuzz.containers.Home;
import dev.shardfuzz.containers.LaunchFailed;
import dev.shardfuzz.containers.Ports;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;

/** What clusters of containers share: a network of their own, and one port on loopback. */
abstract class ImageCluster implements Cluster {
  static final int PORT = 5432;

  private static final long SHARED_MEMORY = 512L << 20;

  private final Image image;
  private final String user;
  private final String database;
  private final Home home;
  private final String password = Home.randomPassword();

  /** Chosen here, since the daemon would choose another at each restart. */
  private final int port = Ports.free();

  /** The first is the one that clients connect to. */
  private final List<Container> containers = new CopyOnWriteArrayList<>();

  /** Held while anything is created, so that closing misses nothing. */
  private final Object creation = new Object();

  private boolean closed;

  /**
   * What a container is made from.
   *
   * @param name its host name
   * @param port the one that it serves clients on
   * @param entryPoint empty for the image's own
   * @param command empty for the image's own
   */
  record Blueprint(
      Image image,
      String name,
      int port,
      List<String> environment,
      List<String> entryPoint,
      List<String> command) {}

  ImageCluster(String kind, Image image, String user, String database) {
    this.image = image;
    this.user = user;
    this.database = database;
    this.home = Home.create(kind);
    home.write(Docker.HOST_FILE, image.docker().host().toString());
    home.writePasswordFile(password);
  }

  @Override
  public String url() {
    return "postgresql://%s:%s@%s:%d/%s".formatted(user, password, Ports.LOOPBACK, port, database);
  }

  @Override
  public synchronized void revive() {
    Background.each(
        containers,
        container -> {
          if (!container.isRunning()) {
            container.start();
          }
        });
  }

  @Override
  public synchronized void restart() {
    Background.each(containers, Container::start);
  }

  @Override
  public Map<String, String> logs(Instant since) {
    Map<String, String> logs = new LinkedHashMap<>();
    containers.forEach(container -> logs.put(container.name(), container.log(since)));
    return logs;
  }

  @Override
  public Kept keep() {
    return home.keep(
        "docker rm -fv "
            + containers.stream().map(each -> nameOf(each.name())).collect(joining(" "))
            + "; docker network rm "
            + home.name());
  }

  /** The home goes last: while it is there, the next run knows of the containers. */
  @Override
  public void close() {
    synchronized (creation) {
      if (!closed && !home.isKept()) {
        closed = true;
        image.docker().remove(home);
        home.delete();
      }
    }
  }

  final Image image() {
    return image;
  }

  /** The first container's port on loopback. */
  final int port() {
    return port;
  }

  final String password() {
    return password;
  }

  final List<Container> containers() {
    return containers;
  }

  /** Creates the containers, and starts them. */
  final void start(List<Blueprint> blueprints) {
    synchronized (creation) {
      if (closed) {
        throw new LaunchFailed("the server has been stopped");
      }
      Docker.call(
          "create a network",
          () -> client().createNetworkCmd().withName(home.name()).withLabels(label()).exec());
      for (Blueprint blueprint : blueprints) {
        String id =
            Docker.call(
                "create a container of " + blueprint.image().name(), () -> create(blueprint));
        containers.add(new Container(client(), id, blueprint.name()));
      }
    }
    Background.each(containers, Container::start);
  }

  private String create(Blueprint blueprint) {
    String name = blueprint.name();
    HostConfig host =
        HostConfig.newHostConfig()
            .withNetworkMode(home.name())
            .withShmSize(SHARED_MEMORY)
            .withUlimits(List.of(new Ulimit("core", 0L, 0L)))
            .withLogConfig(
                new LogConfig(
                    LogConfig.LoggingType.JSON_FILE, Map.of("max-size", "10m", "max-file", "2")));
    if (containers.isEmpty()) {
      host.withPortBindings(
          PortBinding.parse(Ports.LOOPBACK + ":" + port + ":" + blueprint.port()));
    }
    try (CreateContainerCmd create = client().createContainerCmd(blueprint.image().name())) {
      if (!blueprint.entryPoint().isEmpty()) {
        create.withEntrypoint(blueprint.entryPoint());
      }
      return (blueprint.command().isEmpty() ? create : create.withCmd(blueprint.command()))
          .withName(nameOf(name))
          .withHostName(name)
          .withHostConfig(host)
          .withAliases(name)
          .withExposedPorts(ExposedPort.tcp(blueprint.port()))
          .withHealthcheck(new HealthCheck().withTest(List.of("NONE")))
          .withLabels(label())
          .withEnv(blueprint.environment())
          .exec()
          .getId();
    }
  }

  private String nameOf(String node) {
    return home.name() + "-" + node;
  }

  private Map<String, String> label() {
    return Map.of(Docker.LABEL, home.name());
  }

  private DockerClient client() {
    return image.docker().client();
  }
}
