package dev.shardfuzz.runners.scripts;

import dev.shardfuzz.model.Lists;
import dev.shardfuzz.model.print.Names;
import dev.shardfuzz.oracle.Outcome;
import dev.shardfuzz.oracle.Session;
import dev.shardfuzz.runners.servers.Broken;
import java.util.List;
import java.util.Optional;

/** Takes a scratch database back to how it was when this was made. */
final class Sweep {
  /**
   * Lists the statements that drop what a script has made. For the sake of Citus, tables go before
   * their schemas, and {@code public}, where it has views, is emptied instead of dropped.
   */
  private static final String LEFTOVERS =
      """
      WITH part AS (SELECT classid, objid FROM pg_depend WHERE deptype IN ('e', 'i') AND objid >= 16384 AND objsubid = 0),
      own AS (SELECT oid, nspname FROM pg_namespace WHERE (nspname = 'public' OR oid >= 16384)
        AND nspname !~ '^(pg_|gp_toolkit$)' AND oid NOT IN (SELECT objid FROM part))
      SELECT 'DROP ' || kind || ' IF EXISTS ' || name || ' CASCADE' FROM (
        SELECT 1 AS turn, 'EVENT TRIGGER' AS kind, quote_ident(evtname) AS name FROM pg_event_trigger
        WHERE oid NOT IN (SELECT objid FROM part)
        UNION ALL SELECT 2, 'TABLE', string_agg(format('%%I.%%I', nspname, relname), ', ')
        FROM pg_class c JOIN own ON own.oid = relnamespace WHERE relkind IN ('r', 'p')
        AND c.oid NOT IN (SELECT objid FROM part UNION ALL SELECT inhrelid FROM pg_inherits)
        UNION ALL SELECT 3, 'EXTENSION', quote_ident(extname) FROM pg_extension WHERE extname NOT IN (%s)
        UNION ALL SELECT 4, 'SCHEMA', string_agg(quote_ident(nspname), ', ') FROM own WHERE nspname <> 'public'
        UNION ALL SELECT 5, replace(type, 'statistics object', 'statistics'), identity
        FROM pg_depend JOIN own ON own.oid = refobjid AND nspname = 'public', pg_identify_object(classid, objid, 0)
        WHERE refclassid = 'pg_namespace'::regclass AND deptype = 'n' AND type NOT IN ('table', 'extension')
        AND (classid, objid) NOT IN (SELECT * FROM part)
        UNION ALL SELECT 6, 'CAST', format('(%%s AS %%s)', castsource::regtype, casttarget::regtype) FROM pg_cast
        WHERE oid >= 16384 AND castsource < 16384 AND casttarget < 16384 AND oid NOT IN (SELECT objid FROM part)
      ) leftovers WHERE name IS NOT NULL ORDER BY turn\
      """;

  private final Session session;
  private final List<String> extensions;

  Sweep(Session session) {
    this.session = session;
    this.extensions = extensions().orElseThrow(() -> new Broken("a new database does not answer"));
  }

  /** Gives false if something could not be dropped, or if the script has dropped too much. */
  boolean run() {
    return column(LEFTOVERS.formatted(Names.list(extensions, Names::quote)))
        .map(drops -> session.executeAll(Lists.append(drops, "CREATE SCHEMA IF NOT EXISTS public")))
        .filter(Outcome.Rows.class::isInstance)
        .flatMap(done -> extensions())
        .filter(extensions::equals)
        .isPresent();
  }

  private Optional<List<String>> extensions() {
    return column("SELECT extname FROM pg_extension ORDER BY 1");
  }

  private Optional<List<String>> column(String query) {
    return session.execute(query) instanceof Outcome.Rows result
        ? Optional.of(Lists.map(result.rows(), row -> row.get(0).orElse("")))
        : Optional.empty();
  }
}
