package dev.shardfuzz.runners.servers;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.shardfuzz.model.Lists;
import dev.shardfuzz.model.print.Names;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentSkipListSet;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** Creates and drops a run's databases on one server, and drops those of dead runs. */
final class Databases {
  /** The comment that keeps later runs from dropping a database. */
  private static final String KEPT = "kept by shardfuzz";

  private final ServerUrl url;
  private final Driver driver;
  private final int version;
  private final Set<String> ours = new ConcurrentSkipListSet<>();

  Databases(ServerUrl url, Driver driver, int version) {
    this.url = url;
    this.driver = driver;
    this.version = version;
  }

  List<String> names() {
    return List.copyOf(ours);
  }

  JdbcSession open(String database) {
    return JdbcSession.open(url, database, driver.startupOptions());
  }

  JdbcSession admin() {
    return open(url.database());
  }

  /** For questions that a sick cluster may never answer. */
  JdbcSession impatientAdmin() {
    return JdbcSession.open(
        url, url.database(), driver.startupOptions() + " -c statement_timeout=10s");
  }

  /** Creates a database in which values mean and print the same as on the other side. */
  synchronized String create(Duration statementLimit) {
    String name = RunName.newDatabase();
    ours.add(name);
    try (JdbcSession admin = admin()) {
      driver.onEveryNode(
          admin,
          "CREATE DATABASE "
              + name
              + " TEMPLATE template0 ENCODING 'UTF8' LC_COLLATE 'C' LC_CTYPE 'C'"
              + (version >= 1500 ? " LOCALE_PROVIDER libc" : ""));
      try (JdbcSession database = open(name)) {
        driver.join(admin, database);
        alter(admin, name, settings(statementLimit));
      }
    }
    return name;
  }

  synchronized void drop(String name) {
    try (JdbcSession admin = admin()) {
      try (JdbcSession database = open(name)) {
        driver.leave(database);
      } catch (Broken e) {
        // A crash has cut short its creation or an earlier drop; it can still be dropped.
      }
      boolean forces = version >= 1300;
      if (!forces) {
        admin.rows(
            "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = "
                + Names.quote(name));
      }
      driver.onEveryNode(
          admin, "DROP DATABASE IF EXISTS " + name + (forces ? " WITH (FORCE)" : ""));
      ours.remove(name);
    }
  }

  /** Tries each, and throws the last failure. */
  static void dropAll(List<String> names, Consumer<String> drop) {
    Optional<Broken> failure = Optional.empty();
    for (String name : names) {
      try {
        drop.accept(name);
      } catch (Broken e) {
        failure = Optional.of(e);
      }
    }
    if (failure.isPresent()) {
      throw failure.get();
    }
  }

  /** Hands the run's databases over to a person, and gives their names. */
  List<String> keep() {
    List<String> names = names();
    try (JdbcSession admin = admin()) {
      for (String name : names) {
        driver.onEveryNode(admin, "COMMENT ON DATABASE " + name + " IS " + Names.quote(KEPT));
        alter(
            admin,
            name,
            List.of(
                "statement_timeout = 0",
                "client_min_messages = notice",
                "search_path = " + Names.SCHEMA + ", public"));
        ours.remove(name);
      }
    }
    return names;
  }

  /** Drops what the dead among the chosen runs have left. What fails is left to a later run. */
  void clearAfter(Predicate<RunName> chosen, Duration grace) {
    try (JdbcSession admin = admin()) {
      Map<RunName, List<String>> byOwner = new HashMap<>();
      for (String name : driver.databases(admin)) {
        RunName.owning(name)
            .filter(chosen)
            .ifPresent(run -> byOwner.computeIfAbsent(run, key -> new ArrayList<>()).add(name));
      }
      Set<RunName> dead = Lease.dead(byOwner.keySet(), admin, grace);
      // Only now, since a run may have kept its databases just before it ended.
      List<List<String>> kept =
          admin.rows(
              "SELECT datname FROM pg_database WHERE shobj_description(oid, 'pg_database') = "
                  + Names.quote(KEPT));
      dropAll(
          dead.stream()
              .flatMap(run -> requireNonNull(byOwner.get(run)).stream())
              .filter(name -> !kept.contains(List.of(name)))
              .toList(),
          this::drop);
    } catch (Broken e) {
      // This run does not depend on it.
    }
  }

  private List<String> settings(Duration statementLimit) {
    List<String> settings =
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
            "log_statement = none",
            "synchronous_commit = off",
            "statement_timeout = " + statementLimit.toMillis());
    return version >= 1100 ? Lists.append(settings, "jit = off") : settings;
  }

  private void alter(JdbcSession admin, String name, List<String> settings) {
    driver.onEveryNode(
        admin,
        settings.stream()
            .map(setting -> "ALTER DATABASE " + name + " SET " + setting + ";")
            .collect(joining(" ", "DO $$BEGIN ", " END$$")));
  }
}
