package dev.shardfuzz.cli;

import dev.shardfuzz.containers.EmbeddedBinaries;
import dev.shardfuzz.containers.LaunchFailed;
import dev.shardfuzz.findings.BadInput;
import dev.shardfuzz.model.dialects.Dialect;
import dev.shardfuzz.model.dialects.Engine;
import dev.shardfuzz.model.features.Feature;
import dev.shardfuzz.runners.servers.Broken;
import dev.shardfuzz.runners.servers.Server;
import dev.shardfuzz.runners.servers.ServerUrl;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that name the two sides. */
final class ServerOptions {
  @Option(
      names = "--target",
      paramLabel = "ENGINE",
      description = "${COMPLETION-CANDIDATES}. Detected; if given, it must match.")
  private @Nullable Engine engine;

  @Option(
      names = "--url",
      paramLabel = "URL",
      description = "The target, as postgresql://... or jdbc:postgresql://...")
  private @Nullable String url;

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
      names = "--allow-shared-server",
      description = "Use a target that holds other tables, though it may be crashed.")
  private boolean allowShared;

  /** Both sides. Closing them leaves no database or process behind. */
  record Servers(Server target, Server reference) implements AutoCloseable {
    @Override
    public void close() {
      for (Server server : List.of(target, reference)) {
        try {
          server.close();
        } catch (Broken | LaunchFailed e) {
          // The verdict stands, whatever is left behind.
          System.err.println("shardfuzz: " + Terminal.plain(String.valueOf(e.getMessage())));
        }
      }
    }
  }

  /** The target comes first, so that a wrong URL costs no start of a reference. */
  Servers open() {
    Optional<ServerUrl> reference = Optional.ofNullable(referenceUrl).map(ServerUrl::parse);
    Server target = openTarget();
    try {
      verify(target);
      Servers servers =
          new Servers(
              target,
              reference
                  .map(Server::at)
                  .orElseGet(() -> Server.embedded(EmbeddedBinaries.DEFAULT_VERSION)));
      if (reference.isPresent()) {
        verify(servers.reference().dialect(), target.dialect());
      }
      return servers;
    } catch (RuntimeException e) {
      target.close();
      throw e;
    }
  }

  /** The arguments that name the same servers again, without passwords. */
  List<String> arguments() {
    List<String> arguments = new ArrayList<>();
    Optional.ofNullable(url)
        .ifPresent(text -> arguments.addAll(List.of("--url", ServerUrl.parse(text).toString())));
    Optional.ofNullable(embedded)
        .ifPresent(version -> arguments.addAll(List.of("--embedded", version)));
    Optional.ofNullable(referenceUrl)
        .ifPresent(
            text -> arguments.addAll(List.of("--reference-url", ServerUrl.parse(text).toString())));
    if (allowShared) {
      arguments.add("--allow-shared-server");
    }
    return arguments;
  }

  private Server openTarget() {
    if (url != null) {
      if (embedded != null) {
        throw new BadInput("--url and --embedded both name the target; give one");
      }
      return Server.at(ServerUrl.parse(url));
    }
    if (engine != null && engine != Engine.POSTGRES) {
      throw new BadInput("--target " + engine + " needs --url; only PostgreSQL can be embedded");
    }
    String version = Objects.requireNonNullElse(embedded, EmbeddedBinaries.DEFAULT_VERSION);
    if (!EmbeddedBinaries.isVersion(version)) {
      throw new BadInput(
          "--embedded takes a PostgreSQL version such as 12.2 or 15, not '" + version + "'");
    }
    return Server.embedded(version);
  }

  private void verify(Server target) {
    if (engine != null && engine != target.dialect().engine()) {
      throw new BadInput(
          "--target is "
              + engine
              + ", but the database at --url is "
              + target.description().version());
    }
    if (url != null && !allowShared) {
      target
          .someoneElsesTable()
          .ifPresent(
              table -> {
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
          "--reference-url must be plain PostgreSQL, not " + reference.engine().title());
    }
    if (reference.version() < Math.max(target.version(), Feature.GROUPING_SETS.since())) {
      throw new BadInput(
          "the PostgreSQL at --reference-url is older than the target's, so it may lack what cases use");
    }
  }
}
