package dev.shardfuzz.runners.servers;

import static java.util.stream.Collectors.joining;

import dev.shardfuzz.containers.Background;
import dev.shardfuzz.containers.Cluster;
import dev.shardfuzz.containers.EmbeddedBinaries;
import dev.shardfuzz.containers.Installation;
import dev.shardfuzz.containers.LaunchFailed;
import dev.shardfuzz.containers.Leftovers;
import dev.shardfuzz.containers.LocalPostgres;
import dev.shardfuzz.containers.Shell;
import dev.shardfuzz.findings.Summary;
import dev.shardfuzz.model.Lists;
import dev.shardfuzz.model.dialects.Dialect;
import dev.shardfuzz.model.features.Feature;
import dev.shardfuzz.model.print.Names;
import dev.shardfuzz.oracle.Session;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/** One side of a run. It creates and drops only databases of its own, named {@code shardfuzz_*}. */
public final class Server implements AutoCloseable {
  /** The oldest PostgreSQL that has all that cases take for granted. */
  private static final int OLDEST = 904;

  private static final Duration RECOVERY = Duration.ofSeconds(60);

  /** For what the run can do without: a log, a polite end of sessions, tidying up. */
  private static final Duration ERRAND = Duration.ofSeconds(15);

  /** What is left for tidying up after a signal. */
  private static final Duration HURRY = Duration.ofSeconds(4);

  /** A session that has not obeyed SIGTERM by then never will. */
  private static final Duration TERMINATION = Duration.ofSeconds(5);

  private final ServerUrl url;
  private final Optional<Cluster> cluster;
  private final Driver driver;
  private final Dialect dialect;
  private final Summary.Server description;
  private final String operatingSystem;
  private final Databases databases;
  private final Recovery recovery;
  private volatile Optional<Lease> lease = Optional.empty();

  Server(ServerUrl url, Optional<Cluster> cluster, Duration patience) {
    this.url = url;
    this.cluster = cluster;
    try (JdbcSession admin = JdbcSession.open(url, url.database(), "")) {
      this.driver =
          Driver.all().stream().filter(each -> each.recognizes(admin)).findFirst().orElseThrow();
      int version = Integer.parseInt(admin.value("SHOW server_version_num")) / 100;
      if (version < OLDEST) {
        throw new Broken(url + " is built on a PostgreSQL older than 9.4");
      }
      if (!admin.value("SHOW is_superuser").equals("on")) {
        throw new Broken(
            "the user of "
                + url
                + " must be a superuser, to create databases, operator classes and base types");
      }
      this.dialect = driver.engine().dialect(version);
      this.operatingSystem =
          admin.value("SELECT version()").replaceFirst("(?s).*? on ([^, ]+).*", "$1");
      this.description =
          new Summary.Server(driver.engine(), driver.version(admin), driver.topology(admin));
      this.databases = new Databases(url, driver, version);
      this.recovery = new Recovery(databases, driver, cluster, patience);
    }
  }

  public static Server at(ServerUrl url) {
    Leftovers.clear();
    return new Server(url, Optional.empty(), RECOVERY);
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
          Optional.of(new Server(ServerUrl.parse(cluster.url()), Optional.of(cluster), RECOVERY));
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

  public Driver driver() {
    return driver;
  }

  public Dialect dialect() {
    return dialect;
  }

  /** The platform that it was built for. */
  public String operatingSystem() {
    return operatingSystem;
  }

  public Summary.Server description() {
    return description;
  }

  /**
   * A table that is neither the system's, an extension's nor shardfuzz's, as {@code
   * database.schema.table}.
   */
  public Optional<String> someoneElsesTable() {
    try (JdbcSession admin = databases.admin()) {
      return admin.rows("SELECT datname FROM pg_database WHERE datallowconn ORDER BY 1").stream()
          .map(row -> row.get(0))
          .filter(database -> !database.startsWith("shardfuzz_"))
          .flatMap(database -> aTableIn(database).stream())
          .findFirst();
    }
  }

  /**
   * What this side lacks for a campaign, in words that say how to mend it.
   *
   * @param features those that cases may use on this side
   * @param jobs each of which has a database
   */
  public Optional<String> shortage(Set<Feature> features, int jobs) {
    try (JdbcSession admin = databases.admin()) {
      List<List<String>> available = admin.rows("SELECT name FROM pg_available_extensions");
      return new TreeMap<>(driver.extensions())
          .entrySet().stream()
              .filter(need -> features.contains(need.getKey()))
              .filter(need -> !available.contains(List.of(need.getValue())))
              .map(
                  need ->
                      "lacks the extension %s; install it, or give --without %s"
                          .formatted(need.getValue(), need.getKey()))
              .findFirst()
              .or(() -> driver.shortage(admin, jobs));
    }
  }

  String createDatabase(Duration statementLimit) {
    if (cluster.isEmpty()) {
      moveIn();
    }
    return databases.create(statementLimit);
  }

  JdbcSession open(String database) {
    return databases.open(database);
  }

  void dropDatabase(String name) {
    databases.drop(name);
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
    Background<List<String>> reading = Background.supply(() -> readCrashLog(since));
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
    if (databases.names().contains(database)) {
      recovery.orRestart(() -> terminate(database), ERRAND);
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
      return cluster.isPresent()
          ? driver.attachments(session, statements, databases::impatientAdmin)
          : Map.of();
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
    List<String> names = databases.keep();
    Optional<Cluster.Kept> kept = cluster.map(Cluster::keep);
    String psql = kept.map(ours -> ours.environment() + " ").orElse("") + "psql ";
    String drop =
        psql
            + Shell.quote(url.forPsql(url.database()))
            + names.stream().map(name -> " -c 'DROP DATABASE " + name + "'").collect(joining());
    return Lists.append(
        Lists.map(names, name -> psql + Shell.quote(url.forPsql(name))),
        kept.map(ours -> "to stop it: " + ours.stop()).orElse("to drop it: " + drop));
  }

  /**
   * Stops the server if it was started here, or else drops what is left of its databases. Either
   * takes seconds at most; the next run clears what stays.
   */
  @Override
  public void close() {
    recovery.stopSupervising();
    Background<Boolean> tidying =
        Background.run(
            () ->
                cluster.ifPresentOrElse(
                    Cluster::close, () -> databases.dropAll(databases.names())));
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
                      : "drop " + String.join(", ", databases.names()),
                  e.getMessage()));
    } finally {
      recovery.abandon();
      lease.ifPresent(Lease::close);
    }
  }

  /**
   * On a server that others may use too, a run shows that it lives, and clears up after the dead.
   */
  private synchronized void moveIn() {
    if (lease.isEmpty()) {
      lease = Optional.of(new Lease(url));
      databases.clearAfter(RunName::isLocal, Duration.ZERO);
      Background.run(() -> databases.clearAfter(run -> !run.isLocal(), Lease.GRACE));
    }
  }

  private List<String> readCrashLog(Instant since) {
    if (cluster.isPresent()) {
      return CrashLog.excerpt(cluster.get().logs(since), CrashLog.time(since));
    }
    try (JdbcSession admin = databases.impatientAdmin()) {
      // The server's clock and time zone need not be ours.
      String then =
          admin.value(
              "SELECT to_char("
                  + ago(since)
                  + " AT TIME ZONE current_setting('log_timezone'), 'YYYY-MM-DD HH24:MI:SS.MS')");
      return CrashLog.excerpt(driver.logs(admin, ago(since)), then);
    }
  }

  /** Whether all are gone. A server that cannot be asked is for {@link #awaitRecovery} to mend. */
  private boolean terminate(String database) {
    Instant began = Instant.now();
    try (JdbcSession admin = databases.impatientAdmin()) {
      return Background.until(
          () ->
              !driver.terminate(
                  admin,
                  "datname = " + Names.quote(database) + " AND backend_start < " + ago(began)),
          TERMINATION);
    } catch (Broken e) {
      return true;
    }
  }

  /** That moment on the server's clock, in SQL. */
  private static String ago(Instant moment) {
    return "(now() - interval '%d ms')"
        .formatted(Duration.between(moment, Instant.now()).toMillis());
  }

  private Optional<String> aTableIn(String database) {
    try (JdbcSession session = open(database)) {
      return session
          .rows(
              """
              SELECT current_database() || '.' || nspname || '.' || relname FROM pg_class c JOIN pg_namespace n ON n.oid = relnamespace
              WHERE relkind IN ('r', 'p') AND c.oid >= 16384 AND nspname !~ '^(pg_|gp_toolkit$|shardfuzz(_|$))'
              AND NOT EXISTS (SELECT FROM pg_depend WHERE objid = c.oid AND deptype = 'e') LIMIT 1""")
          .stream()
          .map(row -> row.get(0))
          .findFirst();
    }
  }
}
