package dev.shardfuzz.runners.servers;

import static java.util.stream.Collectors.joining;

import dev.shardfuzz.containers.Background;
import dev.shardfuzz.containers.Cluster;
import dev.shardfuzz.containers.Shell;
import dev.shardfuzz.findings.Summary;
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

/** A server that speaks PostgreSQL's protocol, whatever its engine. */
final class PostgresEndpoint implements Endpoint {
  /** The oldest PostgreSQL that has all that cases take for granted. */
  private static final int OLDEST = 904;

  /** A session that has not obeyed SIGTERM by then never will. */
  private static final Duration TERMINATION = Duration.ofSeconds(5);

  /** A client can notice a crash before the postmaster does, which then ends its new session. */
  private static final Duration POSTMASTER_LAG = Duration.ofMillis(50);

  private final ServerUrl url;
  private final Driver driver;
  private final Dialect dialect;
  private final Summary.Server description;
  private final String operatingSystem;
  private final Databases databases;
  private volatile Optional<Lease> lease = Optional.empty();

  PostgresEndpoint(ServerUrl url) {
    this.url = url;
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
    }
  }

  @Override
  public Dialect dialect() {
    return dialect;
  }

  @Override
  public Driver plans() {
    return driver;
  }

  @Override
  public Summary.Server description() {
    return description;
  }

  @Override
  public String operatingSystem() {
    return operatingSystem;
  }

  @Override
  public Optional<String> someoneElsesTable() {
    try (JdbcSession admin = databases.admin()) {
      return admin.rows("SELECT datname FROM pg_database WHERE datallowconn ORDER BY 1").stream()
          .map(row -> row.getFirst())
          .filter(database -> !database.startsWith("shardfuzz_"))
          .flatMap(database -> aTableIn(database).stream())
          .findFirst();
    }
  }

  @Override
  public Optional<String> shortage(Set<Feature> features, int jobs) {
    try (JdbcSession admin = databases.admin()) {
      List<List<String>> available = admin.rows("SELECT name FROM pg_available_extensions");
      return new TreeMap<>(driver.extensions())
          .entrySet().stream()
              .filter(need -> features.contains(need.getKey()))
              .filter(need -> !available.contains(List.of(need.getValue())))
              .map(need ->
                  "lacks the extension %s; install it, or give --without %s"
                      .formatted(need.getValue(), need.getKey()))
              .findFirst()
              .or(() -> driver.shortage(admin, jobs));
    }
  }

  @Override
  public synchronized void moveIn() {
    if (lease.isEmpty()) {
      lease = Optional.of(new Lease(url));
      databases.clearAfter(RunName::isLocal, Duration.ZERO);
      Background.run(() -> databases.clearAfter(run -> !run.isLocal(), Lease.GRACE));
    }
  }

  @Override
  public void moveOut() {
    lease.ifPresent(Lease::close);
  }

  @Override
  public String create(Duration statementLimit) {
    return databases.create(statementLimit);
  }

  @Override
  public List<String> databases() {
    return databases.names();
  }

  @Override
  public JdbcSession open(String database, Duration silence) {
    JdbcSession opened = databases.open(database);
    opened.giveUpAfter(silence);
    try {
      driver.enter(opened);
    } catch (Broken e) {
      opened.close();
      throw e;
    }
    return opened;
  }

  @Override
  public void drop(String database) {
    databases.drop(database);
  }

  @Override
  public boolean keepsDatabasesThroughCrashes() {
    return driver.keepsDatabasesThroughCrashes();
  }

  @Override
  public boolean hasStickySessions() {
    return driver.hasStickySessions();
  }

  @Override
  public boolean isHealthy() {
    try (JdbcSession admin = databases.impatientAdmin()) {
      Background.pause(POSTMASTER_LAG);
      return driver.isHealthy(admin) && !admin.rows("SELECT 1").isEmpty();
    }
  }

  @Override
  public Map<String, String> attachments(Session session, List<String> statements) {
    return driver.attachments(session, statements, databases::impatientAdmin);
  }

  @Override
  public List<String> keep() {
    return databases.keep();
  }

  @Override
  public String clientCommand(String database) {
    return "psql " + Shell.quote(url.forPsql(database));
  }

  @Override
  public String dropCommand(List<String> names) {
    return clientCommand(url.database())
        + names.stream().map(name -> " -c 'DROP DATABASE " + name + "'").collect(joining());
  }

  @Override
  public List<String> crashLog(Optional<Cluster> cluster, Instant since) {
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

  /** A server that cannot be asked is for {@link Recovery} to mend. */
  @Override
  public boolean terminate(String database) {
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
    try (JdbcSession session = databases.open(database)) {
      return session
          .rows(
              """
              SELECT current_database() || '.' || nspname || '.' || relname FROM pg_class c JOIN pg_namespace n ON n.oid = relnamespace
              WHERE relkind IN ('r', 'p') AND c.oid >= 16384 AND nspname !~ '^(pg_|gp_toolkit$|shardfuzz(_|$))'
              AND NOT EXISTS (SELECT FROM pg_depend WHERE objid = c.oid AND deptype = 'e') LIMIT 1\
              """)
          .stream()
          .map(row -> row.getFirst())
          .findFirst();
    }
  }
}
