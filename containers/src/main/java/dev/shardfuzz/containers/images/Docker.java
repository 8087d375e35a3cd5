package dev.shardfuzz.containers.images;

import com.github.dockerjava.api.DockerClient;
import dev.shardfuzz.containers.Background;
import dev.shardfuzz.containers.Home;
import dev.shardfuzz.containers.LaunchFailed;
import dev.shardfuzz.containers.Ports;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.ServiceLoader;
import java.util.function.Supplier;
import org.testcontainers.dockerclient.DockerClientProviderStrategy;
import org.testcontainers.dockerclient.TransportConfig;

/**
 * The Docker daemon, which Testcontainers finds, logs in to and talks to. Its {@code
 * GenericContainer} is not used: that removes containers when the JVM ends, through a helper that
 * listens on every interface, and a cluster must be able to outlive a signal or a {@code --keep}.
 */
public record Docker(DockerClient client, URI host) {
  /** On each container and network, with the name of the cluster's {@link Home}. */
  static final String LABEL = "dev.shardfuzz.cluster";

  /** The file in a cluster's home that says which daemon has its containers. */
  public static final String HOST_FILE = "docker-host";

  private static final String OTHER_WAYS =
      "; name a server with --url, or a build with --install-dir, or a PostgreSQL with --embedded";

  static Docker connect() {
    Docker docker;
    try {
      DockerClientProviderStrategy strategy = strategy();
      docker =
          new Docker(strategy.getDockerClient(), strategy.getTransportConfig().getDockerHost());
      if (docker.isLocal()) {
        docker.client.pingCmd().exec();
        return docker;
      }
    } catch (RuntimeException e) {
      throw new LaunchFailed("images need Docker, and no daemon answers" + OTHER_WAYS);
    }
    throw new LaunchFailed(
        "ports are published on loopback only, out of reach on the Docker host "
            + docker.host.getHost()
            + OTHER_WAYS);
  }

  /** Removes the containers of a dead run from the daemon that it used. */
  public static void clear(String host, Home home) {
    call(
        "reach Docker",
        () -> {
          URI uri = URI.create(host);
          TransportConfig transport = TransportConfig.builder().dockerHost(uri).build();
          new Docker(DockerClientProviderStrategy.getClientForConfig(transport), uri).remove(home);
          return true;
        });
  }

  /** The client throws whatever its transport does. */
  static <T> T call(String action, Supplier<T> request) {
    try {
      return request.get();
    } catch (LaunchFailed e) {
      throw e;
    } catch (RuntimeException e) {
      throw new LaunchFailed("cannot " + action, String.valueOf(e.getMessage()));
    }
  }

  /** A cluster's containers, with their volumes, and its network. */
  void remove(Home home) {
    List<String> label = List.of(LABEL + "=" + home.name());
    call(
        "remove the containers of " + home.name(),
        () -> {
          Background.each(
              client.listContainersCmd().withShowAll(true).withLabelFilter(label).exec(),
              each ->
                  client
                      .removeContainerCmd(each.getId())
                      .withForce(true)
                      .withRemoveVolumes(true)
                      .exec());
          client
              .listNetworksCmd()
              .withFilter("label", label)
              .exec()
              .forEach(network -> client.removeNetworkCmd(network.getId()).exec());
          return true;
        });
  }

  private boolean isLocal() {
    return !host.getScheme().equals("tcp")
        || List.of("localhost", Ports.LOOPBACK).contains(host.getHost());
  }

  /** A daemon that the user has named is the only one that is tried. */
  @SuppressWarnings("deprecation") // The class is meant for Testcontainers' own search.
  private static DockerClientProviderStrategy strategy() {
    var named =
        new org.testcontainers.dockerclient.EnvironmentAndSystemPropertyClientProviderStrategy();
    if (named.isApplicable()) {
      return named;
    }
    List<DockerClientProviderStrategy> all = new ArrayList<>();
    ServiceLoader.load(DockerClientProviderStrategy.class).forEach(all::add);
    return DockerClientProviderStrategy.getFirstValidStrategy(all);
  }
}
