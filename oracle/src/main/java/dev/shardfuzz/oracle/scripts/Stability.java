package dev.shardfuzz.oracle.scripts;

import dev.shardfuzz.model.Lists;
import dev.shardfuzz.model.print.Names;
import dev.shardfuzz.model.scripts.Reach;
import dev.shardfuzz.model.scripts.Sql;
import dev.shardfuzz.oracle.Outcome;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * Proves that a statement has more than one right answer, by getting another from the reference
 * itself: with the rows of its tables stored in other orders, and under other plans.
 */
record Stability(Lockstep lockstep) {
  private static final String UNSTABLE =
      "has more than one right answer: the reference's changes with the order of rows";

  private static final List<String> ORDERS =
      List.of(
          "place DESC",
          "md5(place || 'a')",
          "md5(place || 'b')",
          "md5(place || 'c')",
          "md5(place || 'd')");
  private static final List<List<String>> PLANS =
      List.of(
          List.of("indexscan", "indexonlyscan", "bitmapscan"),
          List.of("hashagg", "hashjoin", "indexscan", "indexonlyscan"));

  /** Triggers and foreign keys stay out of it, and generated columns follow by themselves. */
  private static final String REORDER =
      """
      DO $reorder$DECLARE t regclass; c text; BEGIN
      PERFORM set_config('session_replication_role', 'replica', true);
      FOR t IN WITH RECURSIVE family (id) AS (SELECT oid FROM pg_class WHERE relname IN (%s) AND oid >= 16384
          UNION SELECT inhrelid FROM pg_inherits, family WHERE inhparent = id)
        SELECT id FROM family JOIN pg_class ON oid = id WHERE relkind = 'r' LOOP
        SELECT string_agg(quote_ident(attname), ', ') INTO c FROM pg_attribute a
        WHERE attrelid = t AND attnum > 0 AND NOT attisdropped AND coalesce(to_json(a) ->> 'attgenerated', '') = '';
        CONTINUE WHEN c IS NULL;
        EXECUTE format($q$WITH gone AS (DELETE FROM ONLY %%1$s RETURNING %%2$s, ctid AS "place ") INSERT INTO %%1$s (%%2$s) %%3$s SELECT %%2$s FROM gone ORDER BY %s$q$,
          t, c, CASE WHEN current_setting('server_version_num')::int >= 100000 THEN 'OVERRIDING SYSTEM VALUE' END);
      END LOOP;
      PERFORM set_config('session_replication_role', 'origin', true);
      END$reorder$\
      """;

  /**
   * Says so if some other order gives an outcome that is not the usual one.
   *
   * @param statements of which the last gives the outcome
   */
  Optional<String> doubt(Reach reach, List<String> statements, Predicate<Outcome> usual) {
    List<String> tables =
        reach.names().stream()
            .filter(name -> !name.isEmpty())
            .filter(name -> !Character.isDigit(name.charAt(0)))
            .toList();
    String names =
        Names.list(
            Lists.append(tables, ""), table -> Names.quote(Sql.spelling(table).replace("\"", "")));
    boolean tried = false;
    for (String order : ORDERS) {
      String reorder =
          REORDER.formatted(
              names, order.replace("place", "\"place \"").replace(" ||", "::text ||"));
      for (List<String> plan : PLANS) {
        List<String> prelude =
            Lists.append(
                Lists.map(plan, method -> "SET LOCAL enable_" + method + " = off"), reorder);
        Outcome outcome = lockstep.rehearse(Lists.concat(prelude, statements));
        if (outcome instanceof Outcome.Rows && !usual.test(outcome)) {
          return Optional.of(UNSTABLE);
        }
        if (outcome instanceof Outcome.TimedOut) {
          return Excuses.ofItsText(reach);
        }
        tried |= outcome instanceof Outcome.Rows;
      }
    }
    // Rows cannot be moved in a read-only transaction, for one.
    return tried ? Optional.empty() : Excuses.ofItsText(reach);
  }
}
