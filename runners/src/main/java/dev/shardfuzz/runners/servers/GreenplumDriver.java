package dev.shardfuzz.runners.servers;

import dev.shardfuzz.model.Lists;
import dev.shardfuzz.model.dialects.Engine;
import dev.shardfuzz.model.print.Names;
import dev.shardfuzz.oracle.Outcome;
import dev.shardfuzz.oracle.Session;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Greenplum and its heirs. */
final class GreenplumDriver implements Driver {
  private static final Map<String, String> TRAITS =
      Map.of(
          "ORCA", "Optimizer: .*ORCA",
          "planner", "Optimizer: (Postgres|legacy)",
          "redistribute motion", "Redistribute Motion",
          "broadcast motion", "Broadcast Motion",
          "one segment", "Gather Motion 1:1",
          "partition selection", "Partition Selector",
          "index scan", "Index (Only )?Scan");

  @Override
  public Engine engine() {
    return Engine.GREENPLUM;
  }

  @Override
  public boolean recognizes(JdbcSession session) {
    return session
        .value("SELECT version() ~ 'Greenplum Database|Greengage Database|Cloudberry'")
        .equals("t");
  }

  @Override
  public String version(JdbcSession session) {
    return session.value("SELECT version()").replaceFirst("(?s)( build[^)]*)?\\).*", ")");
  }

  @Override
  public String topology(JdbcSession session) {
    return session.value(
            "SELECT count(*) FROM gp_segment_configuration WHERE content >= 0 AND role = 'p'")
        + " segments";
  }

  /** The coordinator alone would answer {@code SELECT 1} while a segment is down. */
  @Override
  public boolean isHealthy(JdbcSession session) {
    return !session.rows("SELECT 1 FROM gp_dist_random('gp_id')").isEmpty();
  }

  /**
   * Each slice of a plan is a process on every segment, and a plan of hundreds stalls the machine.
   * A release without the setting goes without the limit.
   */
  @Override
  public void join(JdbcSession admin, JdbcSession database) {
    admin.execute(
        "ALTER DATABASE "
            + database.value("SELECT current_database()")
            + " SET gp_max_slices = 64");
  }

  /** A segment's process can outlive the coordinator's. */
  @Override
  public boolean terminate(JdbcSession admin, String condition) {
    boolean onCoordinator = Driver.super.terminate(admin, condition);
    return !admin
            .rows(
                "SELECT pg_terminate_backend(pid) FROM gp_dist_random('pg_stat_activity') WHERE "
                    + condition)
            .isEmpty()
        || onCoordinator;
  }

  @Override
  public Map<String, String> logs(JdbcSession admin, String since) {
    Map<String, String> logs = new LinkedHashMap<>();
    admin
        .rows(
            """
            SELECT logsegment, to_char(logtime AT TIME ZONE current_setting('log_timezone'), 'YYYY-MM-DD HH24:MI:SS.MS ')
            || logseverity || ': ' || concat_ws(E'\\n', logmessage, logdetail, logstack) || E'\\n'
            FROM gp_toolkit.gp_log_system WHERE logtime >= %s AND logstate <> '57P03'
            AND (logseverity IN ('PANIC', 'FATAL') OR logdatabase IS NULL) ORDER BY logtime LIMIT 1000\
            """
                .formatted(since))
        .forEach(entry -> logs.merge(entry.getFirst(), entry.get(1), String::concat));
    return logs;
  }

  /**
   * ORCA writes a minidump of each query that it plans, named after the session and the command.
   */
  @Override
  public Map<String, String> attachments(
      Session session, List<String> statements, Supplier<JdbcSession> admin) {
    int explain = Lists.map(statements, sql -> sql.startsWith("EXPLAIN")).lastIndexOf(true);
    if (explain < 0 || !(session.execute("SHOW gp_session_id") instanceof Outcome.Rows id)) {
      return Map.of();
    }
    session.executeAll(
        Lists.concat(
            statements.subList(0, explain),
            List.of("SET optimizer_minidump = always", statements.get(explain))));
    session.execute("RESET optimizer_minidump");
    statements.subList(explain + 1, statements.size()).forEach(session::execute);
    try (JdbcSession reader = admin.get()) {
      return takeMinidump(reader, id.rows().getFirst().getFirst().orElseThrow());
    }
  }

  /** The largest is the statement's; any others are of functions that ran while it was planned. */
  private static Map<String, String> takeMinidump(JdbcSession admin, String sessionId) {
    List<String> files =
        Lists.map(
            admin.rows(
                """
                SELECT 'minidumps/' || name FROM pg_ls_dir('minidumps') name WHERE name ~ '^Minidump_[0-9]+_[0-9]+_%s_'
                ORDER BY (pg_stat_file('minidumps/' || name)).size DESC\
                """
                    .formatted(sessionId)),
            row -> Names.quote(row.getFirst()));
    try {
      return files.isEmpty()
          ? Map.of()
          : Map.of("minidump.mdp", admin.value("SELECT pg_read_file(" + files.getFirst() + ")"));
    } finally {
      files.forEach(file -> admin.execute("SELECT pg_file_unlink(" + file + ")"));
    }
  }

  /** By default it waits two seconds before it asks a recovering segment again. */
  @Override
  public String startupOptions() {
    return "-c gp_gang_creation_retry_timer=100";
  }

  @Override
  public Set<String> traits(List<String> plan) {
    return Driver.occurring(TRAITS, plan);
  }

  @Override
  public Optional<String> optimizer(List<String> plan) {
    return Stream.of("ORCA", "planner").filter(traits(plan)::contains).findFirst();
  }
}
