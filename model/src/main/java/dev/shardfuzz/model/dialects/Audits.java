package dev.shardfuzz.model.dialects;

import java.util.List;

/** The part of a partition audit that all engines share. */
final class Audits {
  private Audits() {}

  /**
   * Counts the rows that break their condition. The query gives the columns "leaf" and "condition".
   */
  static List<String> violations(String conditions) {
    String count =
        "EXECUTE format('SELECT count(*) FROM %s WHERE NOT coalesce(%s, true)', part.leaf, coalesce(part.condition, 'true')) INTO n; total := total + n;";
    return List.of(
        "CREATE OR REPLACE FUNCTION pg_temp.misplaced() RETURNS int8 LANGUAGE plpgsql AS $f$DECLARE part record; n int8; total int8 := 0; BEGIN FOR part IN "
            + conditions
            + " LOOP "
            + count
            + " END LOOP; RETURN total; END$f$",
        "SELECT pg_temp.misplaced() AS misplaced");
  }
}
