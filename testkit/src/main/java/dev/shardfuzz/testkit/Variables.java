package dev.shardfuzz.testkit;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;

/** The environment variables that name a test's servers, as the command line's options do. */
final class Variables {
  private static final String REFERENCE = "SHARDFUZZ_REFERENCE_URL";

  private static final SortedMap<String, Function<String, ClusterExtension>> TARGETS =
      new TreeMap<>(
          Map.of(
              "SHARDFUZZ_URL",
              ClusterExtension::at,
              "SHARDFUZZ_EMBEDDED",
              ClusterExtension::embedded,
              "SHARDFUZZ_IMAGE",
              ClusterExtension::image,
              "SHARDFUZZ_INSTALL_DIR",
              directory -> ClusterExtension.installedIn(Path.of(directory))));

  private Variables() {}

  static ClusterExtension cluster(
      Map<String, String> environment, Optional<ClusterExtension> otherwise) {
    List<String> given =
        TARGETS.keySet().stream().filter(name -> value(environment, name).isPresent()).toList();
    if (given.size() > 1) {
      throw new IllegalStateException(
          String.join(" and ", given) + " each name the target; set one");
    }
    ClusterExtension cluster =
        given.stream()
            .findFirst()
            .flatMap(name -> value(environment, name).map(requireNonNull(TARGETS.get(name))))
            .or(() -> otherwise)
            .orElseThrow(() ->
                new IllegalStateException(
                    "no target is named; set one of " + String.join(", ", TARGETS.keySet())));
    return value(environment, REFERENCE).map(cluster::withReference).orElse(cluster);
  }

  private static Optional<String> value(Map<String, String> environment, String name) {
    return Optional.ofNullable(environment.get(name)).filter(text -> !text.isBlank());
  }
}
