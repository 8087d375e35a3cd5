package dev.shardfuzz.runners.servers;

import static java.util.Objects.requireNonNull;

import dev.shardfuzz.model.dialects.Engine;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** What talking to an engine needs beyond its dialect. The defaults are plain PostgreSQL's. */
public interface Driver {
  /** Tried in order; the last takes any server. */
  static List<Driver> all() {
    return List.of(new GreenplumDriver(), new CitusDriver(), new PostgresDriver());
  }

  Engine engine();

  boolean recognizes(JdbcSession session);

  default String version(JdbcSession session) {
    return session.value("SELECT version()").replaceFirst(" (on |build ).*", "");
  }

  String topology(JdbcSession session);

  /** Whether every node answers. */
  default boolean isHealthy(JdbcSession session) {
    return true;
  }

  default boolean keepsDatabasesThroughCrashes() {
    return true;
  }

  /** Runs a statement about a whole database wherever that database is. */
  default void onEveryNode(JdbcSession admin, String statement) {
    admin.rows(statement);
  }

  /** Makes a new database a part of the cluster. */
  default void join(JdbcSession admin, JdbcSession database) {}

  /** Settles what a database still has open on other nodes, before it is dropped. */
  default void leave(JdbcSession database) {}

  /** Settings that a session needs before its first statement, as for {@code PGOPTIONS}. */
  default String startupOptions() {
    return "";
  }

  /** What the lines of an {@code EXPLAIN} say really ran. */
  Set<String> traits(List<String> plan);

  /** The optimizer that made the plan, if the engine has two. */
  default Optional<String> optimizer(List<String> plan) {
    return Optional.empty();
  }

  /** The names whose pattern occurs in the plan. */
  static Set<String> occurring(Map<String, String> patterns, List<String> plan) {
    String text = String.join("\n", plan);
    return patterns.keySet().stream()
        .filter(name -> Pattern.compile(requireNonNull(patterns.get(name))).matcher(text).find())
        .collect(Collectors.toCollection(TreeSet::new));
  }
}
