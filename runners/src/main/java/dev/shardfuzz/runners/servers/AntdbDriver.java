package dev.shardfuzz.runners.servers;

import dev.shardfuzz.model.Lists;
import dev.shardfuzz.model.dialects.Engine;
import dev.shardfuzz.model.print.Names;
import dev.shardfuzz.oracle.Outcome;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** AntDB. Datanodes are reached only through the coordinator, which passes on all DDL itself. */
final class AntdbDriver implements Driver {
  private static final Map<String, String> TRAITS =
      Map.of(
          "shipped whole", "__REMOTE_FQS_QUERY__",
          "remote query", "Data Node Scan on (?!\"__REMOTE_FQS)",
          "cluster plan", "Cluster (Merge )?Gather",
          "reduce", "Cluster (Merge )?Reduce",
          "one node", "(?m)Node/s: [^,]+?$",
          "partial aggregate", "Partial \\w*Aggregate",
          "index scan", "Index (Only )?Scan");

  @Override
  public Engine engine() {
    return Engine.ANTDB;
  }

  @Override
  public boolean recognizes(JdbcSession session) {
    return session.value("SELECT version() ~ '^PostgreSQL [^ ]+ ADB '").equals("t");
  }

  @Override
  public String topology(JdbcSession session) {
    if (session.value("SHOW adb_node_type").equals("datanode")) {
      throw new Broken("the server is an AntDB datanode; name its coordinator");
    }
    List<String> datanodes = datanodes(session);
    if (datanodes.isEmpty()) {
      throw new Broken("the AntDB coordinator has no datanodes; add them with CREATE NODE");
    }
    return datanodes.size() + " datanodes";
  }

  /** A datanode answers only once it gets snapshots from the transaction manager again. */
  @Override
  public boolean isHealthy(JdbcSession session) {
    datanodes(session).forEach(node -> session.rows(direct(node, "SELECT 1")));
    return true;
  }

  /**
   * A coordinator that waits on a broken link ignores signals until the datanode's end is gone, and
   * the pool hands those ends to later sessions.
   */
  @Override
  public boolean hasStickySessions() {
    return true;
  }

  /**
   * The pool hands out links that died while they were idle, and no case is to blame for that. One
   * may already have failed the setting of the time zone.
   */
  @Override
  public void enter(JdbcSession session) {
    session.rows("SET timezone = 'UTC'");
    isHealthy(session);
  }

  /** Such a session would also keep the database from being dropped. */
  @Override
  public void leave(JdbcSession database) {
    terminate(
        database,
        "datname = current_database() AND pid <> pg_backend_pid() AND backend_type = 'client backend'");
  }

  /** A datanode that does not answer is left out. */
  @Override
  public Map<String, String> askEveryNode(JdbcSession admin, String query) {
    Map<String, String> answers = new LinkedHashMap<>();
    answers.put("coordinator", admin.value(query));
    for (String node : datanodes(admin)) {
      if (admin.execute(direct(node, query)) instanceof Outcome.Rows answer) {
        answers.put(node, answer.rows().getFirst().getFirst().orElse(""));
      }
    }
    return answers;
  }

  /** A session that moves rows between nodes keeps a background worker on each. */
  @Override
  public Optional<String> shortage(JdbcSession admin, int jobs) {
    return workerShortage(admin, "backend_type = 'logical replication launcher'", jobs);
  }

  @Override
  public Set<String> traits(List<String> plan) {
    return Driver.occurring(TRAITS, plan);
  }

  /** As identifiers. */
  private static List<String> datanodes(JdbcSession session) {
    return Lists.map(
        session.rows(
            "SELECT quote_ident(node_name) FROM pgxc_node WHERE node_type = 'D' ORDER BY node_name"),
        row -> row.getFirst());
  }

  private static String direct(String node, String query) {
    return "EXECUTE DIRECT ON (" + node + ") " + Names.quote(query);
  }
}
