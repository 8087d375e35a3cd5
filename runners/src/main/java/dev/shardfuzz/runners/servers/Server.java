package dev.shardfuzz.runners.servers;

import static java.util.stream.Collectors.joining;

import dev.shardfuzz.containers.EmbeddedBinaries;
import dev.shardfuzz.containers.LaunchFailed;
import dev.shardfuzz.containers.LocalPostgres;
import dev.shardfuzz.findings.Summary;
import dev.shardfuzz.model.dialects.Dialect;
import dev.shardfuzz.model.print.Names;
import java.security.SecureRandom;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;

/** One side of a run. It creates and drops only databases of its own, named {@code shardfuzz_*}. */
public final class Server implements AutoCloseable {
  /** The oldest PostgreSQL that has all that cases take for granted. */
  private static final int OLDEST = 904;

  private static final Duration RECOVERY = Duration.ofSeconds(60);

  private final ServerUrl url;
  private final Optional<LocalPostgres> process;
  private final Driver driver;
  private final Dialect dialect;
  private final Summary.Server description;
  private final String operatingSystem;
  private final String prefix =
      "shardfuzz_" + HexFormat.of().toHexDigits(new SecureRandom().nextInt()) + "_";
  private final AtomicInteger lastDatabase = new AtomicInteger();
  private final Set<String> databases = ConcurrentHashMap.newKeySet();

  private Server(ServerUrl url, Optional<LocalPostgres> process) {
    this.url = url;
    this.process = process;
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
    }
  }

  public static Server at(ServerUrl url) {
    return new Server(url, Optional.empty());
  }

  /** Starts a PostgreSQL of that version, which ends when this is closed. */
  public static Server embedded(String version) {
    try {
      LocalPostgres process = LocalPostgres.start(EmbeddedBinaries.install(version));
      try {
        return new Server(ServerUrl.parse(process.url()), Optional.of(process));
      } catch (Broken e) {
        process.close();
        throw e;
      }
    } catch (LaunchFailed e) {
      throw new Broken(String.valueOf(e.getMessage()));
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
    try (JdbcSession admin = admin()) {
      return admin
          .rows(
              "SELECT datname FROM pg_database WHERE datallowconn AND datname NOT LIKE 'shardfuzz\\_%' ORDER BY 1")
          .stream()
          .flatMap(
              database -> {
                try (JdbcSession session = open(database.get(0))) {
                  return session
                      .rows(
                          """
              SELECT current_database() || '.' || nspname || '.' || relname FROM pg_class c JOIN pg_namespace n ON n.oid = relnamespace
              WHERE relkind IN ('r', 'p') AND c.oid >= 16384 AND nspname !~ '^(pg_|gp_toolkit$|shardfuzz(_|$))'
              AND NOT EXISTS (SELECT FROM pg_depend WHERE objid = c.oid AND deptype = 'e') LIMIT 1""")
                      .stream()
                      .map(row -> row.get(0));
                }
              })
          .findFirst();
    }
  }

  /** Creates a database in which values mean and print the same as on the other side. */
  synchronized String createDatabase(Duration statementLimit) {
    String name = prefix + lastDatabase.incrementAndGet();
    databases.add(name);
    try (JdbcSession admin = admin()) {
      driver.onEveryNode(
          admin,
          "CREATE DATABASE "
              + name
              + " TEMPLATE template0 ENCODING 'UTF8' LC_COLLATE 'C' LC_CTYPE 'C'"
              + (dialect.version() >= 1500 ? " LOCALE_PROVIDER libc" : ""));
      try (JdbcSession database = open(name)) {
        driver.join(admin, database);
        List<String> settings =
            new ArrayList<>(
                List.of(
                    "timezone = 'UTC'",
                    "datestyle = 'ISO, MDY'",
                    "intervalstyle = postgres",
                    "bytea_output = hex",
                    "extra_float_digits = 3",
                    "standard_conforming_strings = on",
                    "client_min_messages = error",
                    "lc_messages = 'C'",
                    "log_min_error_statement = panic",
                    "synchronous_commit = off",
                    "statement_timeout = " + statementLimit.toMillis()));
        if (dialect.version() >= 1100) {
          settings.add("jit = off");
        }
        driver.onEveryNode(
            admin,
            settings.stream()
                .map(setting -> "ALTER DATABASE " + name + " SET " + setting + ";")
                .collect(joining(" ", "DO $$BEGIN ", " END$$")));
      }
    }
    return name;
  }

  JdbcSession open(String database) {
    return JdbcSession.open(url, database, driver.startupOptions());
  }

  synchronized void dropDatabase(String name) {
    try (JdbcSession admin = admin()) {
      try (JdbcSession database = open(name)) {
        driver.leave(database);
      } catch (Broken e) {
        // A crash has cut short its creation or an earlier drop; it can still be dropped.
      }
      boolean forces = dialect.version() >= 1300;
      if (!forces) {
        admin.rows(
            "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = "
                + Names.quote(name));
      }
      driver.onEveryNode(
          admin, "DROP DATABASE IF EXISTS " + name + (forces ? " WITH (FORCE)" : ""));
      databases.remove(name);
    }
  }

  /** Waits until a distributed query answers again. */
  public void awaitRecovery() {
    Instant deadline = Instant.now().plus(RECOVERY);
    while (true) {
      String trouble = "a node does not answer";
      try (JdbcSession admin = admin()) {
        // A client can notice a crash before the postmaster does, which then ends this session too.
        pause();
        if (driver.isHealthy(admin)) {
          admin.rows("SELECT 1");
          return;
        }
      } catch (Broken e) {
        trouble = e.getMessage();
      }
      if (Instant.now().isAfter(deadline)) {
        throw new Broken(
            "the server did not come back within " + RECOVERY.toSeconds() + " seconds: " + trouble);
      }
      pause();
    }
  }

  /** Drops what is left of its databases, or stops the server if it was started here. */
  @Override
  public void close() {
    if (process.isPresent()) {
      process.get().close();
    } else {
      String cause = "";
      for (String name : List.copyOf(databases)) {
        try {
          dropDatabase(name);
        } catch (Broken e) {
          cause = e.getMessage();
        }
      }
      if (!databases.isEmpty()) {
        throw new Broken(
            "could not drop " + String.join(", ", new TreeSet<>(databases)) + ": " + cause);
      }
    }
  }

  private JdbcSession admin() {
    return open(url.database());
  }

  private static void pause() {
    LockSupport.parkNanos(Duration.ofMillis(50).toNanos());
  }
}
