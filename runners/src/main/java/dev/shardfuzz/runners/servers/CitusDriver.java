package dev.shardfuzz.runners.servers;

import dev.shardfuzz.model.Lists;
import dev.shardfuzz.model.dialects.Engine;
import dev.shardfuzz.model.features.Feature;
import dev.shardfuzz.model.print.Names;
import dev.shardfuzz.oracle.Outcome;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Citus. Workers are reached only through the coordinator, so the client need not see them. */
final class CitusDriver implements Driver {
  private static final String WORKERS =
      "FROM pg_dist_node WHERE groupid <> 0 AND noderole = 'primary' AND isactive";

  private static final Map<String, String> TRAITS =
      Map.of(
          "router", "Task Count: 1\\b",
          "several shards", "Task Count: ([2-9]|\\d\\d)",
          "pruned to nothing", "Task Count: 0",
          "repartition", "MapMergeJob|method: repartition",
          "subplan", "Distributed Subplan",
          "through the coordinator", "pull to coordinator",
          "local", "\\A(?![\\s\\S]*Citus)");

  @Override
  public Engine engine() {
    return Engine.CITUS;
  }

  @Override
  public boolean recognizes(JdbcSession session) {
    return !session.rows("SELECT 1 FROM pg_extension WHERE extname = 'citus'").isEmpty();
  }

  @Override
  public String version(JdbcSession session) {
    return session.value("SELECT citus_version()").replaceFirst("^(\\S+ \\S+).*", "$1")
        + " on "
        + Driver.super.version(session);
  }

  @Override
  public String topology(JdbcSession session) {
    if (!session.value("SELECT groupid FROM pg_dist_local_group").equals("0")) {
      throw new Broken("the server is a Citus worker; name its coordinator");
    }
    return session.value("SELECT count(*) " + WORKERS) + " workers";
  }

  @Override
  public Map<Feature, String> extensions() {
    return Map.of(Feature.CITEXT, "citext", Feature.COLUMNAR, "citus_columnar");
  }

  @Override
  public boolean isHealthy(JdbcSession session) {
    return session
        .rows("SELECT 1 FROM run_command_on_workers('SELECT 1') WHERE NOT success")
        .isEmpty();
  }

  /**
   * Whether Citus passes such a statement on by itself depends on its settings, so it is told not
   * to. The coordinator comes last: while it has a database, the workers' can be reached.
   */
  @Override
  public void onEveryNode(JdbcSession admin, String statement) {
    admin.rows("SET citus.enable_ddl_propagation = off");
    requireSuccess(onWorkers(admin, statement));
    admin.rows(statement);
  }

  /** A worker that does not answer is left out. */
  @Override
  public Map<String, String> askEveryNode(JdbcSession admin, String query) {
    Map<String, String> answers = new LinkedHashMap<>();
    answers.put("coordinator", admin.value(query));
    onWorkers(admin, query).stream()
        .filter(result -> result.getFirst().equals("t"))
        .forEach(result -> answers.put(result.get(1) + ":" + result.get(2), result.get(3)));
    return answers;
  }

  /** Each database has a maintenance daemon, without which deadlocks between nodes never end. */
  @Override
  public Optional<String> shortage(JdbcSession admin, int jobs) {
    return workerShortage(
        admin,
        """
        backend_type = 'logical replication launcher'
        OR application_name = 'Citus Maintenance Daemon' AND datname !~ '^shardfuzz_'\
        """,
        jobs);
  }

  /**
   * A crash between the two phases of a commit leaves prepared transactions, and their locks, on
   * workers.
   */
  @Override
  public boolean keepsDatabasesThroughCrashes() {
    return false;
  }

  /** Membership of the cluster is per database. */
  @Override
  public void join(JdbcSession admin, JdbcSession database) {
    database.rows("CREATE EXTENSION citus");
    for (List<String> login :
        admin.rows("SELECT rolename, authinfo FROM pg_dist_authinfo WHERE nodeid = 0")) {
      if (!(database.execute(
              "INSERT INTO pg_dist_authinfo VALUES (0, " + Names.list(login, Names::quote) + ")")
          instanceof Outcome.Rows)) {
        throw new Broken("cannot copy pg_dist_authinfo to a new database");
      }
    }
    database.rows("SELECT citus_set_coordinator_host(" + coordinator(admin) + ")");
    for (List<String> worker :
        admin.rows("SELECT nodename, nodeport " + WORKERS + " ORDER BY nodeid")) {
      String host = Names.quote(worker.getFirst());
      requireSuccess(
          database.rows(
              "SELECT success, node_name, node_port, result FROM master_run_on_worker(ARRAY["
                  + host
                  + "], ARRAY["
                  + worker.get(1)
                  + "], ARRAY['CREATE EXTENSION citus'], false)"));
      database.rows("SELECT citus_add_node(" + host + ", " + worker.get(1) + ")");
    }
  }

  /** Citus's own recovery would leave the transactions of sessions that are still there. */
  @Override
  public void leave(JdbcSession database) {
    Driver.super.leave(database);
    database.execute(
        """
        SELECT master_run_on_worker(ARRAY[nodename], ARRAY[nodeport], ARRAY['ROLLBACK PREPARED ' || gid], false)
        FROM run_command_on_workers($$SELECT coalesce(array_agg(quote_literal(gid)), '{}') FROM pg_prepared_xacts WHERE database = current_database()$$),
        unnest(CASE WHEN success THEN result::text[] END) gid\
        """);
  }

  @Override
  public Set<String> traits(List<String> plan) {
    return Driver.occurring(TRAITS, plan);
  }

  /** The coordinator's host and port as the workers know it, or else as they see it. */
  private static String coordinator(JdbcSession admin) {
    List<String> address =
        Lists.concat(
                admin.rows(
                    "SELECT nodename, nodeport FROM pg_dist_node WHERE groupid = 0 AND noderole = 'primary'"),
                Lists.append(
                    admin.rows(
                        "SELECT result, current_setting('port') FROM run_command_on_workers('SELECT host(inet_client_addr())') WHERE success"),
                    List.of("localhost", admin.value("SHOW port"))))
            .getFirst();
    return Names.quote(address.getFirst()) + ", " + address.get(1);
  }

  private static List<List<String>> onWorkers(JdbcSession admin, String statement) {
    return admin.rows(
        "SELECT success, nodename, nodeport, result FROM run_command_on_workers("
            + Names.quote(statement)
            + ")");
  }

  /** These functions never raise an error of their own. */
  private static void requireSuccess(List<List<String>> results) {
    results.stream()
        .filter(result -> !result.getFirst().equals("t"))
        .findFirst()
        .ifPresent(failed -> {
          throw new Broken(
              "Citus worker "
                  + failed.get(1)
                  + ":"
                  + failed.get(2)
                  + " failed: "
                  + failed.get(3).replace('\n', ' '));
        });
  }
}
