package dev.shardfuzz.cli;

import dev.shardfuzz.containers.Background;
import dev.shardfuzz.containers.Cluster;
import dev.shardfuzz.containers.EmbeddedBinaries;
import dev.shardfuzz.findings.BadInput;
import dev.shardfuzz.model.Lists;
import dev.shardfuzz.model.dialects.Dialect;
import dev.shardfuzz.model.dialects.Engine;
import dev.shardfuzz.model.features.Feature;
import dev.shardfuzz.runners.servers.Address;
import dev.shardfuzz.runners.servers.Broken;
import dev.shardfuzz.runners.servers.Launchers;
import dev.shardfuzz.runners.servers.Server;
import dev.shardfuzz.runners.servers.ServerUrl;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** The options that name the two sides. */
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class ServerOptions {
  @Spec(Spec.Target.MIXEE)
  private CommandSpec command;

  @Option(
      names = "--target",
      paramLabel = "ENGINE",
      description =
          "${COMPLETION-CANDIDATES}. Detected where a server is named; alone, citus, greenplum and presto start a public image.")
  private @Nullable Engine engine;

  @Option(
      names = "--url",
      paramLabel = "URL",
      description = "The target, as postgresql://..., presto://... or jdbc:...")
  private @Nullable String url;

  @Option(
      names = "--image",
      paramLabel = "NAME",
      description = "Start the target from this Docker image.")
  private @Nullable String image;

  @Option(
      names = "--install-dir",
      paramLabel = "DIR",
      description =
          "Start the target from this build of PostgreSQL, Citus, Greenplum, AntDB or Presto.")
  private @Nullable Path installation;

  @Option(
      names = "--workers",
      paramLabel = "N",
      description =
          "Citus workers (default: 2), Presto workers (default: 1), or Greenplum segments or AntDB datanodes of a build (default: 3).")
  private @Nullable Integer workers;

  @Option(
      names = "--embedded",
      paramLabel = "VERSION",
      description =
          "Start this PostgreSQL as the target. Default: " + EmbeddedBinaries.DEFAULT_VERSION + ".")
  private @Nullable String embedded;

  @Option(
      names = "--reference-url",
      paramLabel = "URL",
      description =
          "Plain PostgreSQL to compare with. Default: an embedded "
              + EmbeddedBinaries.DEFAULT_VERSION
              + ".")
  private @Nullable String referenceUrl;

  @Option(
      names = "--reference-image",
      paramLabel = "NAME",
      description = "Start the reference from this Docker image of PostgreSQL.")
  private @Nullable String referenceImage;

  @Option(
      names = "--allow-shared-server",
      description = "Use a target that holds other tables, though it may be crashed.")
  private boolean allowShared;

  /** Both sides. Closing them leaves no database or process behind, unless they are kept. */
  record Servers(Server target, Server reference) implements AutoCloseable {
    /**
     * Leaves both up with their databases, and gives the lines that say how to use and end them.
     */
    List<String> keep() {
      return Stream.of(
              List.of("The target is kept:"),
              Lists.map(target.keep(), line -> "  " + line),
              List.of("The reference is kept:"),
              Lists.map(reference.keep(), line -> "  " + line))
          .flatMap(List::stream)
          .toList();
    }

    @Override
    public void close() {
      Background.each(List.of(target, reference), ServerOptions::close);
    }
  }

  /**
   * The two start at once, but only when nothing can be wrong with the options or the target's URL.
   */
  Servers open() {
    requireOne("target", "--url", "--image", "--install-dir", "--embedded");
    requireOne("reference", "--reference-url", "--reference-image");
    Optional<ServerUrl> referenceAt = Optional.ofNullable(referenceUrl).map(ServerUrl::parse);
    List<Supplier<Server>> sides = List.of(target(), () -> reference(referenceAt));
    List<Background<Server>> starting = Lists.map(sides, Background::supply);
    try {
      Servers servers = new Servers(starting.getFirst().result(), starting.get(1).result());
      verify(servers);
      return servers;
    } catch (RuntimeException e) {
      starting.forEach(side -> Background.run(() -> close(side.result())).endsBefore(() -> false));
      throw e;
    }
  }

  /** The arguments that name the same servers again, without passwords. */
  List<String> arguments() {
    Map<String, @Nullable Object> values = new LinkedHashMap<>();
    values.put("--target", url == null ? engine : null);
    values.put("--url", url == null ? null : Address.parse(url));
    values.put("--image", image);
    values.put("--install-dir", installation == null ? null : installation.toAbsolutePath());
    values.put("--embedded", embedded);
    values.put("--workers", workers);
    values.put("--reference-url", referenceUrl == null ? null : ServerUrl.parse(referenceUrl));
    values.put("--reference-image", referenceImage);
    List<String> arguments = new ArrayList<>();
    values.forEach((option, value) -> {
      if (value != null) {
        arguments.addAll(List.of(option, value.toString()));
      }
    });
    return allowShared ? Lists.append(arguments, "--allow-shared-server") : arguments;
  }

  private void requireOne(String side, String... options) {
    List<String> given = Lists.filter(List.of(options), option -> valueOf(option).isPresent());
    if (given.size() > 1) {
      throw new BadInput(
          given.getFirst() + " and " + given.get(1) + " both name the " + side + "; give one");
    }
  }

  private Supplier<Server> target() {
    Optional<Integer> count = Optional.ofNullable(workers);
    if (url != null) {
      Launchers.requireNone(count, "the server at --url has its nodes");
      Server server = Server.at(Address.parse(url));
      verify(server);
      return () -> server;
    }
    if (installation != null) {
      Cluster cluster = Launchers.installed(installation, Optional.ofNullable(engine), count);
      return () -> Server.launch(cluster);
    }
    Optional<String> publicImage = Optional.ofNullable(engine).flatMap(Launchers::publicImage);
    if (embedded != null && publicImage.isPresent()) {
      throw new BadInput("--target is " + engine + ", but only PostgreSQL can be embedded");
    }
    Optional<String> name = Optional.ofNullable(image).or(() -> publicImage);
    if (name.isPresent()) {
      Cluster cluster =
          Launchers.image(name.get(), Optional.ofNullable(engine), count, ServerOptions::tell);
      return () -> Server.launch(cluster);
    }
    Launchers.requireNone(count, "PostgreSQL has one node");
    String version = Objects.requireNonNullElse(embedded, EmbeddedBinaries.DEFAULT_VERSION);
    if (!EmbeddedBinaries.isVersion(version)) {
      throw new BadInput(
          "--embedded takes a PostgreSQL version such as 12.2 or 15, not '" + version + "'");
    }
    return () -> Server.embedded(version);
  }

  private Server reference(Optional<ServerUrl> at) {
    if (referenceImage != null) {
      return Server.launch(
          Launchers.image(
              referenceImage, Optional.of(Engine.POSTGRES), Optional.empty(), ServerOptions::tell));
    }
    return at.map(Server::at).orElseGet(() -> Server.embedded(EmbeddedBinaries.DEFAULT_VERSION));
  }

  private void verify(Servers servers) {
    if (referenceUrl != null || referenceImage != null) {
      verify(servers.reference().dialect(), servers.target().dialect());
    }
    this.<Integer>valueOf("--jobs").ifPresent(jobs -> verifyForCampaign(servers, jobs));
  }

  /** A stored script needs only what it names, but a campaign may use every feature. */
  private void verifyForCampaign(Servers servers, int jobs) {
    Set<Feature> features = new HashSet<>(servers.target().dialect().features());
    this.<List<Feature>>valueOf("--without").ifPresent(features::removeAll);
    Set<Feature> onReference =
        features.contains(Feature.CITEXT) ? Set.of(Feature.CITEXT) : Set.of();
    servers
        .target()
        .shortage(features, jobs)
        .map(lack -> "the target " + lack)
        .or(() ->
            servers.reference().shortage(onReference, jobs).map(lack -> "the reference " + lack))
        .ifPresent(lack -> {
          throw new Broken(lack);
        });
  }

  private <T> Optional<T> valueOf(String option) {
    return Optional.ofNullable(command.findOption(option)).map(OptionSpec::getValue);
  }

  private static void close(Server server) {
    try {
      server.close();
    } catch (Broken e) {
      // The verdict stands, whatever is left behind.
      tell(String.valueOf(e.getMessage()));
    }
  }

  private static void tell(String message) {
    System.err.println("shardfuzz: " + Terminal.plain(message));
  }

  private void verify(Server target) {
    if (engine != null && engine != target.dialect().engine()) {
      throw new BadInput(
          "--target is "
              + engine
              + ", but the database at --url is "
              + target.description().version());
    }
    if (!allowShared) {
      target
          .someoneElsesTable()
          .ifPresent(table -> {
            throw new BadInput(
                "the target holds other tables, such as "
                    + table
                    + ", and may be crashed; use a scratch server, or give --allow-shared-server");
          });
    }
  }

  private static void verify(Dialect reference, Dialect target) {
    if (reference.engine() != Engine.POSTGRES) {
      throw new BadInput(
          "the reference must be plain PostgreSQL, not " + reference.engine().title());
    }
    if (reference.version() < Math.max(target.version(), Feature.GROUPING_SETS.since())) {
      throw new BadInput(
          "the reference's PostgreSQL is older than the target's, so it may lack what cases use");
    }
  }
}
