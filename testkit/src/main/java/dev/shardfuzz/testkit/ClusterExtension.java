package dev.shardfuzz.testkit;

import dev.shardfuzz.containers.Cluster;
import dev.shardfuzz.containers.EmbeddedBinaries;
import dev.shardfuzz.generator.CaseArbitraries;
import dev.shardfuzz.generator.Selection;
import dev.shardfuzz.model.Case;
import dev.shardfuzz.model.dialects.Dialect;
import dev.shardfuzz.model.dialects.Engine;
import dev.shardfuzz.runners.servers.Address;
import dev.shardfuzz.runners.servers.Launchers;
import dev.shardfuzz.runners.servers.Server;
import dev.shardfuzz.runners.servers.ServerUrl;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import net.jqwik.api.Arbitrary;
import org.junit.jupiter.api.extension.AfterAllCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/**
 * A target and its reference, for a static field. They start on first use. Under JUnit Jupiter's
 * {@code RegisterExtension} they stop after the class; otherwise, as under jqwik, on {@link #close}
 * or when the JVM ends. Tests on several threads take turns.
 */
public final class ClusterExtension implements AfterAllCallback, AutoCloseable {
  private final Supplier<Server> target;
  private final Supplier<Server> reference;
  private final boolean mustBeScratch;

  /** What has been started, the last first. */
  private final Deque<Runnable> closers = new ArrayDeque<>();

  private volatile Optional<Running> running = Optional.empty();
  private boolean hooked;

  private record Running(Server target, Comparison comparison) {}

  private ClusterExtension(
      Supplier<Server> target, Supplier<Server> reference, boolean mustBeScratch) {
    this.target = target;
    this.reference = reference;
    this.mustBeScratch = mustBeScratch;
  }

  /** A running scratch server, which may be crashed. The URL's user must be a superuser. */
  public static ClusterExtension at(String url) {
    Address parsed = Address.parse(url);
    return of(() -> Server.at(parsed), true);
  }

  /** A PostgreSQL release such as {@code 12.2}, or the last of a major version. */
  public static ClusterExtension embedded(String version) {
    if (!EmbeddedBinaries.isVersion(version)) {
      throw new IllegalArgumentException(
          "'" + version + "' is no PostgreSQL version such as 12.2 or 15");
    }
    return of(() -> Server.embedded(version), false);
  }

  /** A cluster started from a build of PostgreSQL, Citus or Greenplum, which is detected. */
  public static ClusterExtension installedIn(Path directory) {
    return launched(() -> Launchers.installed(directory, Optional.empty(), Optional.empty()));
  }

  /** The same, with that many Citus workers or Greenplum segments. */
  public static ClusterExtension installedIn(Path directory, int workers) {
    return launched(() -> Launchers.installed(directory, Optional.empty(), Optional.of(workers)));
  }

  /** A cluster started from a Docker image of PostgreSQL, Citus or Greenplum, which is detected. */
  public static ClusterExtension image(String name) {
    return launched(
        () -> Launchers.image(name, Optional.empty(), Optional.empty(), System.err::println));
  }

  /** The servers that the {@code SHARDFUZZ_*} variables name. Throws if they name no target. */
  public static ClusterExtension fromEnvironment() {
    return Variables.cluster(System.getenv(), Optional.empty());
  }

  /** The same, with a target for when they name none. */
  public static ClusterExtension fromEnvironmentOr(ClusterExtension otherwise) {
    return Variables.cluster(System.getenv(), Optional.of(otherwise));
  }

  /** Compares with this plain PostgreSQL instead of an embedded one. */
  public ClusterExtension withReference(String url) {
    ServerUrl parsed = ServerUrl.parse(url);
    return new ClusterExtension(target, () -> Server.at(parsed), mustBeScratch);
  }

  /** Accepts a target that holds other tables, though it may be crashed. */
  public ClusterExtension allowingSharedServer() {
    return new ClusterExtension(target, reference, false);
  }

  /** The target's engine and version. */
  public Dialect dialect() {
    return start().target().dialect();
  }

  /** Cases of all that the target supports. */
  public Arbitrary<Case> cases() {
    return cases(Selection.ALL);
  }

  public Arbitrary<Case> cases(Selection selection) {
    return CaseArbitraries.cases(dialect(), selection);
  }

  @Override
  public void afterAll(ExtensionContext context) {
    close();
  }

  /** Drops its databases and stops the servers that it started. A later use starts them again. */
  @Override
  public synchronized void close() {
    running = Optional.empty();
    if (!closers.isEmpty()) {
      // One server's failure to stop must not leave the other running.
      try {
        closers.pop().run();
      } finally {
        close();
      }
    }
  }

  /** The target's version, once it is known. */
  @Override
  public String toString() {
    return running.map(sides -> sides.target().description().version()).orElse("the target");
  }

  synchronized <T> T compare(Function<Comparison, T> work) {
    return work.apply(start().comparison());
  }

  private static ClusterExtension launched(Supplier<Cluster> cluster) {
    return of(() -> Server.launch(cluster.get()), false);
  }

  private static ClusterExtension of(Supplier<Server> target, boolean mustBeScratch) {
    return new ClusterExtension(
        target, () -> Server.embedded(EmbeddedBinaries.DEFAULT_VERSION), mustBeScratch);
  }

  private synchronized Running start() {
    if (running.isEmpty()) {
      if (!hooked) {
        Runtime.getRuntime().addShutdownHook(new Thread(this::close));
        hooked = true;
      }
      try {
        running = Optional.of(open());
      } catch (RuntimeException e) {
        close();
        throw e;
      }
    }
    return running.orElseThrow();
  }

  private Running open() {
    Server tested = target.get();
    closers.push(tested::close);
    Optional<String> table = mustBeScratch ? tested.someoneElsesTable() : Optional.empty();
    if (table.isPresent()) {
      throw new IllegalStateException(
          "the target holds other tables, such as "
              + table.get()
              + ", and may be crashed; use a scratch server, or allowingSharedServer()");
    }
    Server plain = reference.get();
    closers.push(plain::close);
    if (plain.dialect().engine() != Engine.POSTGRES
        || plain.dialect().version() < tested.dialect().version()) {
      throw new IllegalStateException(
          "the reference must be plain PostgreSQL, no older than the target's, not "
              + plain.description().version());
    }
    Comparison comparison = new Comparison(tested, plain);
    closers.push(comparison::close);
    return new Running(tested, comparison);
  }
}
