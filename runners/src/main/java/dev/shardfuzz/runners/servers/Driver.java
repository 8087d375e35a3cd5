package dev.shardfuzz.runners.servers;

import static java.util.Objects.requireNonNull;

import dev.shardfuzz.model.dialects.Engine;
import dev.shardfuzz.model.features.Feature;
import dev.shardfuzz.model.print.Names;
import dev.shardfuzz.oracle.Session;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What talking to an engine of PostgreSQL's protocol needs beyond its dialect. The defaults are
 * plain PostgreSQL's.
 */
public interface Driver extends PlanReader {
  /** Tried in order; the last takes any server. */
  static List<Driver> all() {
    return List.of(
        new GreenplumDriver(), new AntdbDriver(), new CitusDriver(), new PostgresDriver());
  }

  Engine engine();

  boolean recognizes(JdbcSession session);

  default String version(JdbcSession session) {
    return session.value("SELECT version()").replaceFirst(" (on |build ).*", "");
  }

  String topology(JdbcSession session);

  /** The features that need an extension, which a build from source may lack. */
  default Map<Feature, String> extensions() {
    return Map.of(Feature.CITEXT, "citext", Feature.FOREIGN_PARTITIONS, "postgres_fdw");
  }

  /** Whether every node answers. */
  default boolean isHealthy(JdbcSession session) {
    return true;
  }

  default boolean keepsDatabasesThroughCrashes() {
    return true;
  }

  /**
   * Whether a session's processes can outlive it, with its locks and whatever has gone wrong in
   * them.
   */
  default boolean hasStickySessions() {
    return false;
  }

  /** Readies a new session for cases. Throws {@link Broken} if another should be opened instead. */
  default void enter(JdbcSession session) {}

  /** Runs a statement about a whole database wherever that database is. */
  default void onEveryNode(JdbcSession admin, String statement) {
    admin.rows(statement);
  }

  /** Makes a new database a part of the cluster. */
  default void join(JdbcSession admin, JdbcSession database) {}

  /** Rolls back a database's prepared transactions, which would keep it from being dropped. */
  default void leave(JdbcSession database) {
    for (List<String> prepared :
        database.rows("SELECT gid FROM pg_prepared_xacts WHERE database = current_database()")) {
      database.execute("ROLLBACK PREPARED " + Names.quote(prepared.getFirst()));
    }
  }

  /**
   * By node, the answer to a query of one value. The default asks the coordinator alone, which is
   * right where it speaks for all.
   */
  default Map<String, String> askEveryNode(JdbcSession admin, String query) {
    return Map.of("server", admin.value(query));
  }

  /** The databases on any node whose names could be shardfuzz's. */
  default Set<String> databases(JdbcSession admin) {
    return askEveryNode(
            admin,
            "SELECT string_agg(datname, ' ') FROM pg_database WHERE datname ~ '^shardfuzz_[0-9a-f_]+$'")
        .values()
        .stream()
        .flatMap(names -> Stream.of(names.split(" ", -1)))
        .collect(Collectors.toSet());
  }

  /** Signals the sessions, on any node, that meet a condition, and tells whether there were any. */
  default boolean terminate(JdbcSession admin, String condition) {
    return askEveryNode(
            admin,
            "SELECT count(pg_terminate_backend(pid)) FROM pg_stat_activity WHERE " + condition)
        .values()
        .stream()
        .anyMatch(count -> !count.equals("0"));
  }

  /**
   * By node, the end of its log, if the logging collector writes it.
   *
   * @param since an SQL expression; what is older may be left out
   */
  default Map<String, String> logs(JdbcSession admin, String since) {
    return askEveryNode(
        admin,
        """
        SELECT encode(pg_read_binary_file(file, greatest(0, (pg_stat_file(file)).size - %1$d), %1$d), 'escape')
        FROM pg_current_logfile('stderr') file\
        """
            .formatted(1 << 18));
  }

  /** As {@link Server#attachments}. */
  default Map<String, String> attachments(
      Session session, List<String> statements, Supplier<JdbcSession> admin) {
    return Map.of();
  }

  /** What the cluster lacks for that many jobs, in words that say how to mend it. */
  default Optional<String> shortage(JdbcSession admin, int jobs) {
    return Optional.empty();
  }

  /**
   * The shortage of a node that lacks a background worker for each job.
   *
   * @param taken the condition on {@code pg_stat_activity} for the workers that stay in use
   */
  default Optional<String> workerShortage(JdbcSession admin, String taken, int jobs) {
    return askEveryNode(
            admin,
            "SELECT current_setting('max_worker_processes')::int - count(*) FROM pg_stat_activity WHERE "
                + taken)
        .entrySet()
        .stream()
        .filter(free -> Integer.parseInt(free.getValue()) < jobs)
        .map(free ->
            "has %s free background workers on %s, and %d jobs need one each; raise max_worker_processes, or lower --jobs"
                .formatted(free.getValue(), free.getKey(), jobs))
        .findFirst();
  }

  /** Settings that a session needs before its first statement, as for {@code PGOPTIONS}. */
  default String startupOptions() {
    return "";
  }

  /** The names whose pattern occurs in the plan. */
  static Set<String> occurring(Map<String, String> patterns, List<String> plan) {
    String text = String.join("\n", plan);
    return patterns.keySet().stream()
        .filter(name -> Pattern.compile(requireNonNull(patterns.get(name))).matcher(text).find())
        .collect(Collectors.toCollection(TreeSet::new));
  }
}
