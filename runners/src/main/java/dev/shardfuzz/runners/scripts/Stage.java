package dev.shardfuzz.runners.scripts;

import dev.shardfuzz.model.Lists;
import dev.shardfuzz.model.dialects.scripting.Scripting;
import dev.shardfuzz.model.print.Names;
import dev.shardfuzz.model.scripts.ScriptPair;
import dev.shardfuzz.oracle.Kind;
import dev.shardfuzz.oracle.Mismatch;
import dev.shardfuzz.oracle.Outcome;
import dev.shardfuzz.oracle.Scripts;
import dev.shardfuzz.oracle.Session;
import dev.shardfuzz.oracle.Sides;
import dev.shardfuzz.oracle.scripts.ScriptCheck;
import dev.shardfuzz.oracle.scripts.ScriptVerdict;
import dev.shardfuzz.runners.servers.Broken;
import dev.shardfuzz.runners.servers.Server;
import dev.shardfuzz.runners.servers.Workspace;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** A scratch database on each side, which is emptied before each script. */
public final class Stage implements AutoCloseable {
  /** A session gives a silent server up soon after this. */
  public static final Duration LONGEST_LIMIT = Duration.ofSeconds(80);

  private static final String EXTENSIONS = "SELECT extname FROM pg_extension";

  /**
   * Lists the statements that drop what a script has made. Tables go before their schemas, for the
   * sake of Citus.
   */
  private static final String LEFTOVERS =
      """
      WITH own AS (SELECT oid, nspname FROM pg_namespace n WHERE nspname = 'public' OR (oid >= 16384
        AND nspname !~ '^(pg_|gp_toolkit$)' AND NOT EXISTS (SELECT FROM pg_depend WHERE objid = n.oid AND deptype = 'e')))
      SELECT drop || ' CASCADE' FROM (
        SELECT 1 AS turn, format('DROP EVENT TRIGGER IF EXISTS %%I', evtname) AS drop FROM pg_event_trigger e
        WHERE NOT EXISTS (SELECT FROM pg_depend WHERE objid = e.oid AND deptype = 'e')
        UNION ALL SELECT 2, 'DROP TABLE IF EXISTS ' || string_agg(format('%%I.%%I', nspname, relname), ', ')
        FROM pg_class c JOIN own ON own.oid = relnamespace WHERE relkind IN ('r', 'p')
        AND NOT EXISTS (SELECT FROM pg_depend WHERE objid = c.oid AND deptype = 'e')
        AND NOT EXISTS (SELECT FROM pg_inherits WHERE inhrelid = c.oid)
        UNION ALL SELECT 3, format('DROP EXTENSION IF EXISTS %%I', extname) FROM pg_extension WHERE extname NOT IN (%s)
        UNION ALL SELECT 4, 'DROP SCHEMA IF EXISTS ' || string_agg(quote_ident(nspname), ', ') FROM own
        UNION ALL SELECT 5, format('DROP CAST IF EXISTS (%%s AS %%s)', castsource::regtype, casttarget::regtype) FROM pg_cast
        WHERE oid >= 16384 AND castsource < 16384 AND casttarget < 16384) leftovers
      WHERE drop IS NOT NULL ORDER BY turn""";

  private final Server target;
  private final Server reference;
  private final Duration limit;
  private final Workspace workspace;
  private final Sides sides;
  private final String targetLeftovers;
  private final String referenceLeftovers;
  private boolean used;
  private volatile boolean cancelled;

  /** {@code limit} is on each statement. */
  public Stage(Server target, Server reference, Duration limit) {
    this.target = target;
    this.reference = reference;
    this.limit = limit;
    this.workspace = new Workspace(target, reference);
    Sides own = workspace.sides();
    this.sides =
        new Sides(
            own.dialect(),
            sql -> execute(own.target(), sql),
            sql -> onReference(own.reference(), sql));
    this.targetLeftovers = leftoversQuery(own.target());
    this.referenceLeftovers = leftoversQuery(own.reference());
    limitOtherNodes();
  }

  public Server target() {
    return target;
  }

  Server reference() {
    return reference;
  }

  Duration limit() {
    return limit;
  }

  public ScriptVerdict check(ScriptPair pair) {
    return new ScriptCheck(pair, emptied(), reference.dialect().version(), limit).run();
  }

  /** Runs stored scripts from nothing, as a replay would. */
  Optional<Mismatch> run(Scripts scripts, Kind kind) {
    emptied();
    return runAgain(scripts, kind);
  }

  /** Runs stored scripts on what the last have left. */
  Optional<Mismatch> runAgain(Scripts scripts, Kind kind) {
    if (workspace.isDisconnected()) {
      workspace.recover();
    }
    return scripts.run(sides, kind).difference();
  }

  /**
   * Makes the running statement, and every later one, throw {@link Broken}. Any thread may call it.
   */
  public void cancel() {
    cancelled = true;
    workspace.cancel();
  }

  @Override
  public void close() {
    if (workspace.isDisconnected()) {
      // Its databases cannot be dropped before the target is back.
      target.awaitRecovery();
    }
    workspace.close();
  }

  /** Emptying a database takes a small part of the time that a cluster needs to create one. */
  Sides emptied() {
    if (used) {
      boolean crashed = workspace.isDisconnected();
      if (crashed) {
        workspace.recover();
      } else {
        workspace.reconnect();
      }
      if (!empty(sides.target(), targetLeftovers)) {
        workspace.renew();
        limitOtherNodes();
      } else if (crashed) {
        limitOtherNodes();
      }
      if (!empty(sides.reference(), referenceLeftovers)) {
        throw new Broken("cannot drop what the script has made on the reference");
      }
    }
    used = true;
    return sides;
  }

  private void limitOtherNodes() {
    List<String> statements = Scripting.of(target.dialect().engine()).limitOtherNodes(limit);
    if (!limit.equals(Workspace.TARGET_LIMIT) && !statements.isEmpty()) {
      sides.target().executeAll(statements);
      workspace.reconnect();
    }
  }

  private static boolean empty(Session session, String leftovers) {
    session.execute("SET statement_timeout = " + LONGEST_LIMIT.toMillis());
    return session.execute(leftovers) instanceof Outcome.Rows drops
        && session.executeAll(
                Lists.concat(
                    firstColumn(drops), List.of("CREATE SCHEMA public", "RESET statement_timeout")))
            instanceof Outcome.Rows;
  }

  private static String leftoversQuery(Session session) {
    if (session.execute(EXTENSIONS) instanceof Outcome.Rows extensions) {
      return LEFTOVERS.formatted(Names.list(firstColumn(extensions), Names::quote));
    }
    throw new Broken("a new database does not answer");
  }

  private static List<String> firstColumn(Outcome.Rows result) {
    return Lists.map(result.rows(), row -> row.get(0).orElse(""));
  }

  private Outcome onReference(Session session, String sql) {
    Outcome outcome = execute(session, sql);
    if (outcome instanceof Outcome.Lost lost) {
      throw new Broken("lost the connection to the reference: " + lost.reason());
    }
    return outcome;
  }

  /** A cancelled statement would pass for a hang. */
  private Outcome execute(Session session, String sql) {
    Outcome outcome = cancelled ? new Outcome.TimedOut() : session.execute(sql);
    if (cancelled) {
      throw new Broken("interrupted");
    }
    return outcome;
  }
}
