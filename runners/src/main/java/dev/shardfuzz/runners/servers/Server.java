package dev.shardfuzz.runners.servers;

import dev.shardfuzz.containers.Background;
import dev.shardfuzz.containers.Cluster;
import dev.shardfuzz.containers.EmbeddedBinaries;
import dev.shardfuzz.containers.Installation;
import dev.shardfuzz.containers.LaunchFailed;
import dev.shardfuzz.containers.Leftovers;
import dev.shardfuzz.containers.LocalPostgres;
import dev.shardfuzz.findings.Summary;
import dev.shardfuzz.model.Lists;
import dev.shardfuzz.model.dialects.Dialect;
import dev.shardfuzz.model.features.Feature;
import dev.shardfuzz.oracle.Session;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** One side of a run. It creates and drops only databases of its own, named {@code shardfuzz_*}. */
public final class Server implements AutoCloseable {
  private static final Duration RECOVERY = Duration.ofSeconds(60);

  /** For what the run can do without: a log, a polite end of sessions, tidying up. */
  private static final Duration ERRAND = Duration.ofSeconds(15);

  /** What is left for tidying up after a signal. */
  private static final Duration HURRY = Duration.ofSeconds(4);

  private final Endpoint endpoint;
  private final Optional<Cluster> cluster;
  private final Recovery recovery;

  Server(Address address, Optional<Cluster> cluster, Duration patience) {
    this.cluster = cluster;
    this.endpoint = address.reach();
    this.recovery = new Recovery(endpoint::isHealthy, cluster, patience);
  }

  public static Server at(Address address) {
    Leftovers.clear();
    return new Server(address, Optional.empty(), RECOVERY);
  }

  /** Starts a PostgreSQL of that version, which ends when this is closed. */
  public static Server embedded(String version) {
    try {
      return launch(new LocalPostgres(new Installation(EmbeddedBinaries.install(version))));
    } catch (LaunchFailed e) {
      throw new Broken(String.valueOf(e.getMessage()));
    }
  }

  /** Starts the cluster, which ends when this is closed, and waits until all of it answers. */
  public static Server launch(Cluster cluster) {
    // Until this returns, nobody else could end the cluster on a signal.
    Thread onSignal = new Thread(cluster::close);
    Optional<Server> server = Optional.empty();
    try {
      Runtime.getRuntime().addShutdownHook(onSignal);
      Leftovers.clear();
      cluster.launch();
      server =
          Optional.of(new Server(Address.parse(cluster.url()), Optional.of(cluster), RECOVERY));
      server.get().awaitRecovery();
      Runtime.getRuntime().removeShutdownHook(onSignal);
      return server.get();
    } catch (LaunchFailed | Broken | IllegalStateException e) {
      server.ifPresent(Server::abandon);
      cluster.close();
      // The hooks refuse to change once the JVM is shutting down.
      throw new Broken(
          e instanceof IllegalStateException
              ? "stopped while starting the server"
              : String.valueOf(e.getMessage()));
    }
  }

  public PlanReader plans() {
    return endpoint.plans();
  }

  /** As {@link Driver#hasStickySessions}. */
  public boolean hasStickySessions() {
    return endpoint.hasStickySessions();
  }

  public Dialect dialect() {
    return endpoint.dialect();
  }

  /** The platform that it was built for. */
  public String operatingSystem() {
    return endpoint.operatingSystem();
  }

  public Summary.Server description() {
    return endpoint.description();
  }

  /**
   * A table that is neither the system's, an extension's nor shardfuzz's, as {@code
   * database.schema.table}.
   */
  public Optional<String> someoneElsesTable() {
    return endpoint.someoneElsesTable();
  }

  /**
   * What this side lacks for a campaign, in words that say how to mend it.
   *
   * @param features those that cases may use on this side
   * @param jobs each of which has a database
   */
  public Optional<String> shortage(Set<Feature> features, int jobs) {
    return endpoint.shortage(features, jobs);
  }

  String createDatabase(Duration statementLimit) {
    if (cluster.isEmpty()) {
      endpoint.moveIn();
    }
    return endpoint.create(statementLimit);
  }

  Link open(String database, Duration silence) {
    return endpoint.open(database, silence);
  }

  void dropDatabase(String name) {
    endpoint.drop(name);
  }

  Endpoint endpoint() {
    return endpoint;
  }

  /**
   * Waits until a distributed query answers again, and starts the nodes that are down if they were
   * started here. Any number of threads may call it.
   *
   * @throws Broken if the server does not return, or after {@link #abandon}
   */
  public void awaitRecovery() {
    recovery.await();
  }

  /** From now on nothing waits for the server, and closing hurries. Any thread may call it. */
  public void abandon() {
    recovery.abandon();
  }

  /**
   * What the nodes have logged of crashes since then, or nothing where logs cannot be had. Call it
   * after {@link #awaitRecovery}, when the log is complete and SQL can reach it. It never throws.
   */
  public List<String> crashLog(Instant since) {
    Background<List<String>> reading = Background.supply(() -> endpoint.crashLog(cluster, since));
    try {
      return recovery.endsWithin(reading, ERRAND) ? reading.result() : List.of();
    } catch (RuntimeException e) {
      return List.of();
    }
  }

  /**
   * Ends the sessions in one of this run's databases, on every node. If one will not end, a cluster
   * that was started here is restarted, which ends every other session too. It never throws.
   */
  public void terminateSessions(String database) {
    if (endpoint.databases().contains(database)) {
      recovery.orRestart(() -> endpoint.terminate(database), ERRAND);
    }
  }

  /**
   * Files that the engine's maintainers want with a report, by name: ORCA's minidump. Only a server
   * that was started here is made to write any.
   *
   * @param statements run in the session, in order; the files are of the last EXPLAIN among them
   */
  public Map<String, String> attachments(Session session, List<String> statements) {
    try {
      return cluster.isPresent() ? endpoint.attachments(session, statements) : Map.of();
    } catch (Broken e) {
      return Map.of();
    }
  }

  /**
   * Leaves the server and this run's databases as they are, for good.
   *
   * @return lines that say how to connect, and how to get rid of them
   */
  public List<String> keep() {
    List<String> names = endpoint.keep();
    Optional<Cluster.Kept> kept = cluster.map(Cluster::keep);
    String environment = kept.map(Cluster.Kept::environment).orElse("");
    return Lists.append(
        Lists.map(names, name -> (environment + " " + endpoint.clientCommand(name)).strip()),
        kept.map(ours -> "to stop it: " + ours.stop())
            .orElseGet(() -> "to drop it: " + endpoint.dropCommand(names)));
  }

  /**
   * Stops the server if it was started here, or else drops what is left of its databases. Either
   * takes seconds at most; the next run clears what stays.
   */
  @Override
  public void close() {
    recovery.stopSupervising();
    Background<Boolean> tidying =
        Background.run(() ->
            cluster.ifPresentOrElse(
                Cluster::close, () -> Databases.dropAll(endpoint.databases(), endpoint::drop)));
    try {
      if (!recovery.endsWithin(tidying, ERRAND.multipliedBy(2))
          && !tidying.endsBefore(
              Background.after(recovery.isAbandoned() ? HURRY : Duration.ZERO))) {
        throw new Broken("it took too long");
      }
      tidying.result();
    } catch (Broken | LaunchFailed e) {
      throw new Broken(
          "could not %s, which the next run will do: %s"
              .formatted(
                  cluster.isPresent()
                      ? "remove the server"
                      : "drop " + String.join(", ", endpoint.databases()),
                  e.getMessage()));
    } finally {
      recovery.abandon();
      endpoint.moveOut();
    }
  }
}
