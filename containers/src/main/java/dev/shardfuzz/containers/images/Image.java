package dev.shardfuzz.containers.images;

import com.github.dockerjava.api.command.InspectImageResponse;
import com.github.dockerjava.api.exception.NotFoundException;
import dev.shardfuzz.containers.LaunchFailed;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.testcontainers.utility.DockerImageName;

/**
 * An image that the daemon has.
 *
 * @param environment what the image sets, which tells whose conventions it follows
 */
public record Image(Docker docker, String name, Map<String, String> environment) {
  public static final String CITUS = "citusdata/citus:13.2.0";
  public static final String GREENPLUM = "woblerr/greenplum:6.27.1";

  public static final String PRESTO = "prestodb/presto:0.284";

  /** What stands behind Presto's PostgreSQL connector. */
  public static final String POSTGRES = "postgres:18";

  /** Whether the text can name an image. */
  public static boolean isName(String text) {
    try {
      DockerImageName.parse(text).assertValid();
      return true;
    } catch (IllegalArgumentException e) {
      return false;
    }
  }

  /** Pulls it if the daemon lacks it, and says so first, since that takes minutes. */
  public static Image obtain(String name, Consumer<String> notice) {
    Docker docker = Docker.connect();
    InspectImageResponse image =
        Docker.call(
            "get the image " + name,
            () -> {
              try {
                return docker.client().inspectImageCmd(name).exec();
              } catch (NotFoundException e) {
                notice.accept("pulling " + name);
                pull(docker, DockerImageName.parse(name));
                return docker.client().inspectImageCmd(name).exec();
              }
            });
    Map<String, String> environment = new HashMap<>();
    Stream.ofNullable(image.getConfig())
        .flatMap(config -> Stream.ofNullable(config.getEnv()))
        .flatMap(Stream::of)
        .map(variable -> variable.split("=", 2))
        .forEach(parts -> environment.put(parts[0], parts[parts.length - 1]));
    return new Image(docker, name, environment);
  }

  public boolean isCitus() {
    return environment.containsKey("CITUS_VERSION");
  }

  public boolean isGreenplum() {
    return environment.containsKey("GREENPLUM_USER") || isCloudberry();
  }

  public boolean isPresto() {
    return environment.containsKey("PRESTO_HOME");
  }

  boolean isCloudberry() {
    return environment.containsKey("CLOUDBERRY_USER");
  }

  private static void pull(Docker docker, DockerImageName name) {
    try {
      docker
          .client()
          .pullImageCmd(name.getUnversionedPart())
          .withTag(name.getVersionPart())
          .start()
          .awaitCompletion();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new LaunchFailed("interrupted while pulling " + name);
    }
  }
}
