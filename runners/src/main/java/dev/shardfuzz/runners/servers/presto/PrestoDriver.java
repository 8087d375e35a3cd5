package dev.shardfuzz.runners.servers.presto;

import static java.util.stream.Collectors.joining;

import dev.shardfuzz.containers.Cluster;
import dev.shardfuzz.containers.Shell;
import dev.shardfuzz.findings.Summary;
import dev.shardfuzz.findings.pages.PlainText;
import dev.shardfuzz.model.Lists;
import dev.shardfuzz.model.dialects.Dialect;
import dev.shardfuzz.model.dialects.Engine;
import dev.shardfuzz.model.features.Feature;
import dev.shardfuzz.oracle.Outcome;
import dev.shardfuzz.runners.servers.Broken;
import dev.shardfuzz.runners.servers.Endpoint;
import dev.shardfuzz.runners.servers.Link;
import dev.shardfuzz.runners.servers.PlanReader;
import dev.shardfuzz.runners.servers.RunName;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Presto. A run's database is a schema of the memory connector, with the tables of the PostgreSQL
 * connector whose names begin with that schema's.
 */
final class PrestoDriver implements Endpoint {
  private static final Duration ERRAND = Duration.ofSeconds(30);
  private static final String MEMORY = "memory";
  private static final String CONNECTOR = "postgresql";

  /** The catalogs whose rows are computed, and so are nobody's. */
  private static final Set<String> COMPUTED = Set.of("system", "jmx", "tpch", "tpcds");

  /** The view that keeps later runs from dropping a schema. */
  private static final String KEPT = "kept_by_shardfuzz";

  /** Each node answers for its own tasks, of which this query is one. */
  private static final String NODES_AT_WORK = "SELECT DISTINCT node_id FROM system.runtime.tasks";

  private static final Pattern DATABASE = Pattern.compile("^shardfuzz_[0-9a-f]+_\\d+_\\d+");
  private static final Pattern OF_A_CRASH =
      Pattern.compile("OutOfMemoryError|^# +(A fatal error|SIG|Internal Error|[CJVj] +\\S)");

  private final PrestoUrl url;
  private final Summary.Server description;
  private final int nodes;
  private final List<String> catalogs;
  private final Map<String, Duration> limits = new ConcurrentSkipListMap<>();
  private boolean movedIn;

  /** A table or view, by the database that it would belong to. */
  private record Relation(String database, String kind, String name) {}

  PrestoDriver(PrestoUrl url) {
    this.url = url;
    List<String> versions =
        column(
            "SELECT node_version FROM system.runtime.nodes WHERE state = 'active' ORDER BY coordinator DESC");
    this.catalogs = column("SHOW CATALOGS");
    if (versions.isEmpty() || !catalogs.contains(MEMORY)) {
      throw new Broken(url + " needs a catalog named memory, with connector.name=memory");
    }
    this.nodes = versions.size();
    this.description =
        new Summary.Server(
            Engine.PRESTO, "Presto " + versions.getFirst(), PlainText.count(nodes, "node"));
  }

  @Override
  public Dialect dialect() {
    return Engine.PRESTO.dialect();
  }

  @Override
  public PlanReader plans() {
    return new PrestoPlans();
  }

  @Override
  public Summary.Server description() {
    return description;
  }

  @Override
  public String operatingSystem() {
    return "";
  }

  @Override
  public Optional<String> someoneElsesTable() {
    return catalogs.stream()
        .filter(catalog -> !COMPUTED.contains(catalog))
        .flatMap(catalog ->
            column(
                """
                SELECT table_catalog || '.' || table_schema || '.' || table_name FROM %s.information_schema.tables
                WHERE NOT regexp_like(table_schema, '^(information_schema$|pg_|shardfuzz(_|$))')
                AND NOT regexp_like(table_name, '^(shardfuzz|tmp_presto)_') LIMIT 1\
                """
                    .formatted(quoted(catalog)))
                .stream())
        .findFirst();
  }

  @Override
  public Optional<String> shortage(Set<Feature> features, int jobs) {
    if (!features.contains(Feature.POSTGRESQL_CONNECTOR)) {
      return Optional.empty();
    }

    return Optional.of(
            "lacks a catalog named postgresql, with connector.name=postgresql and allow-drop-table=true; add it, or give --without "
                + Feature.POSTGRESQL_CONNECTOR)
        .filter(lack -> !catalogs.contains(CONNECTOR) || !canCreateAndDrop());
  }

  /** Only a run on this machine can be proven dead, since Presto keeps no sessions. */
  @Override
  public synchronized void moveIn() {
    if (movedIn) {
      return;
    }
    movedIn = true;
    try {
      List<Relation> relations = relations();
      Stream.concat(
              column("SHOW SCHEMAS FROM " + MEMORY).stream(),
              relations.stream().map(Relation::database))
          .distinct()
          .filter(name ->
              RunName.owning(name).filter(run -> run.isLocal() && !run.hasProcess()).isPresent())
          .filter(name -> !relations.contains(new Relation(name, "VIEW", inMemory(name, KEPT))))
          .forEach(name -> removal(name, relations).forEach(this::column));
    } catch (Broken e) {
      // This run does not depend on it.
    }
  }

  @Override
  public String create(Duration statementLimit) {
    String name = RunName.newDatabase();
    limits.put(name, statementLimit);
    column("CREATE SCHEMA " + MEMORY + "." + name);
    return name;
  }

  @Override
  public List<String> databases() {
    return List.copyOf(limits.keySet());
  }

  @Override
  public Link open(String database, Duration silence) {
    return new PrestoSession(
        url, Optional.of(database), limits.getOrDefault(database, ERRAND), silence);
  }

  @Override
  public void drop(String database) {
    removal(database, relations()).forEach(this::column);
    limits.remove(database);
  }

  /** A node's memory tables go with its process. */
  @Override
  public boolean keepsDatabasesThroughCrashes() {
    return false;
  }

  @Override
  public boolean isHealthy() {
    return column(NODES_AT_WORK).size() >= nodes;
  }

  /** A session that gives up has cancelled its query, and there is no more to end. */
  @Override
  public boolean terminate(String database) {
    return true;
  }

  @Override
  public List<String> crashLog(Optional<Cluster> cluster, Instant since) {
    return cluster.stream()
        .flatMap(ours -> ours.logs(since).entrySet().stream())
        .flatMap(log ->
            log.getValue()
                .lines()
                .filter(OF_A_CRASH.asPredicate())
                .limit(10)
                .map(line -> log.getKey() + ": " + line))
        .toList();
  }

  @Override
  public List<String> keep() {
    List<String> names = databases();
    for (String name : names) {
      column("CREATE VIEW " + inMemory(name, KEPT) + " AS SELECT true AS kept");
      limits.remove(name);
    }
    return names;
  }

  @Override
  public String clientCommand(String database) {
    return url.client() + " --catalog " + MEMORY + " --schema " + database;
  }

  @Override
  public String dropCommand(List<String> databases) {
    List<Relation> relations = relations();
    return url.client()
        + " --execute "
        + Shell.quote(
            databases.stream()
                .flatMap(name -> removal(name, relations).stream())
                .collect(joining("; ")));
  }

  /** A catalog's settings cannot be read, and Presto refuses to drop only a table that exists. */
  private boolean canCreateAndDrop() {
    String table = CONNECTOR + ".public." + RunName.newDatabase() + "_trial";
    return admin()
            .executeAll(List.of("CREATE TABLE " + table + " (c1 integer)", "DROP TABLE " + table))
        instanceof Outcome.Rows;
  }

  private static List<String> removal(String database, List<Relation> relations) {
    return Lists.append(
        relations.stream()
            .filter(relation -> relation.database().equals(database))
            .map(relation -> "DROP " + relation.kind() + " IF EXISTS " + relation.name())
            .toList(),
        "DROP SCHEMA IF EXISTS " + MEMORY + "." + database);
  }

  private List<Relation> relations() {
    List<Relation> relations = new ArrayList<>();
    for (String line :
        column(
            "SELECT table_schema || '/' || table_type || '/' || table_name FROM memory.information_schema.tables WHERE table_schema LIKE 'shardfuzz%'")) {
      String[] parts = line.split("/", 3);
      relations.add(
          new Relation(
              parts[0], parts[1].equals("VIEW") ? "VIEW" : "TABLE", inMemory(parts[0], parts[2])));
    }
    if (catalogs.contains(CONNECTOR)) {
      for (String table : column("SHOW TABLES FROM postgresql.public LIKE 'shardfuzz%'")) {
        DATABASE
            .matcher(table)
            .results()
            .forEach(name ->
                relations.add(
                    new Relation(name.group(), "TABLE", CONNECTOR + ".public." + quoted(table))));
      }
    }
    return relations;
  }

  private static String inMemory(String database, String table) {
    return MEMORY + "." + database + "." + quoted(table);
  }

  private static String quoted(String name) {
    return '"' + name.replace("\"", "\"\"") + '"';
  }

  private List<String> column(String sql) {
    return admin().column(sql);
  }

  private PrestoSession admin() {
    return new PrestoSession(url, Optional.empty(), ERRAND, ERRAND.multipliedBy(2));
  }
}
