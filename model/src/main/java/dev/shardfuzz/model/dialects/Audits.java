package dev.shardfuzz.model.dialects;

import java.util.List;

/** The parts of audits that engines share. */
final class Audits {
  private Audits() {}

  /**
   * Counts the rows that break their condition. The query gives the columns "leaf" and "condition".
   */
  static List<String> violations(String conditions) {
    String count =
        "EXECUTE format('SELECT count(*) FROM %s WHERE NOT coalesce(%s, true)', part.leaf, coalesce(part.condition, 'true')) INTO n; total := total + n;";
    return counting(
        "part record; n int8;", "FOR part IN " + conditions + " LOOP " + count + " END LOOP;");
  }

  /** Runs PL/pgSQL that adds what it finds misplaced to the variable "total". */
  static List<String> counting(String variables, String body) {
    return List.of(
        "CREATE OR REPLACE FUNCTION pg_temp.misplaced() RETURNS int8 LANGUAGE plpgsql AS $f$DECLARE "
            + variables
            + " total int8 := 0; BEGIN "
            + body
            + " RETURN total; END$f$",
        "SELECT pg_temp.misplaced() AS misplaced");
  }
}
