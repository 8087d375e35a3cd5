package dev.shardfuzz.runners.servers;

import dev.shardfuzz.containers.Cluster;
import dev.shardfuzz.findings.Summary;
import dev.shardfuzz.model.dialects.Dialect;
import dev.shardfuzz.model.features.Feature;
import dev.shardfuzz.oracle.Session;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * A server as its protocol shows it: what it is, and a run's scratch databases on it. Engines that
 * speak PostgreSQL's share one, and differ in their {@link Driver}. Failures are {@link Broken}.
 */
public interface Endpoint {
  Dialect dialect();

  PlanReader plans();

  Summary.Server description();

  /** The platform that it was built for; empty if it does not say. */
  String operatingSystem();

  /** The full name of a table that is neither the system's, an extension's nor shardfuzz's. */
  Optional<String> someoneElsesTable();

  /** As {@link Server#shortage}. */
  Optional<String> shortage(Set<Feature> features, int jobs);

  /**
   * On a server that others may use too, a run shows that it lives, and clears up after the dead.
   */
  void moveIn();

  /** Undoes {@link #moveIn}. */
  default void moveOut() {}

  /**
   * Gives the name of a new, empty database, in which values mean the same as on the other side.
   */
  String create(Duration statementLimit);

  /** The databases of this run. */
  List<String> databases();

  /**
   * After {@code silence} without an answer, a statement has timed out and the session is closed.
   */
  Link open(String database, Duration silence);

  void drop(String database);

  boolean keepsDatabasesThroughCrashes();

  /** As {@link Driver#hasStickySessions}. */
  default boolean hasStickySessions() {
    return false;
  }

  /** Whether every node answers. It gives up after seconds. */
  boolean isHealthy();

  /** Ends the sessions in a database, and tells whether none is left. */
  boolean terminate(String database);

  /**
   * What tells of a crash since then, in the logs of a cluster of ours or else the server's own.
   */
  List<String> crashLog(Optional<Cluster> cluster, Instant since);

  /** As {@link Server#attachments}. */
  default Map<String, String> attachments(Session session, List<String> statements) {
    return Map.of();
  }

  /** Hands the run's databases over to a person, and gives their names. */
  List<String> keep();

  /** The shell command that opens the engine's own client on a database. */
  String clientCommand(String database);

  /** The shell command that drops databases which were kept. */
  String dropCommand(List<String> databases);
}
