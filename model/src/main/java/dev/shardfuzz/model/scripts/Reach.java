package dev.shardfuzz.model.scripts;

import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * What a statement touches, through views, functions, prepared statements and triggers too. Objects
 * are known by name alone, so this errs on the side of too much.
 *
 * @param code its {@link Sql#code}, then that of the routines, views and defaults which it uses
 * @param names every word in that code, and in the definitions of the tables that it names
 * @param written the tables whose rows it may change, with their schemas as it spells them
 * @param defined the objects that it creates, alters or drops
 * @param usesLocalRoutine whether it uses one of the script's own functions or operators
 */
public record Reach(
    Sql sql,
    String code,
    Set<String> names,
    List<String> written,
    List<String> defined,
    boolean usesLocalRoutine) {
  private static final Pattern QUERY =
      Pattern.compile("^(select|with|values|table|execute|\\(\\))( |$)");
  private static final Pattern CONSTANT_ROWS =
      Pattern.compile("^(insert into " + Sql.NAME + " (\\(\\) )?values |copy .* from stdin)");
  private static final Pattern MORE_THAN_ROWS =
      Pattern.compile("\\b(select|conflict|returning)\\b");
  private static final Pattern SESSION =
      Pattern.compile(
          "^(set|reset|begin|start|commit|end|rollback|abort|savepoint|release|discard|deallocate|analy[sz]e|vacuum)\\b");

  public boolean has(Pattern pattern) {
    return pattern.matcher(code).find();
  }

  public boolean changesNothing() {
    return written.isEmpty() && defined.isEmpty();
  }

  public boolean isQuery() {
    return sql.has(QUERY);
  }

  /** Whether it only adds rows that it spells out. */
  public boolean loadsConstants() {
    return sql.has(CONSTANT_ROWS) && !has(MORE_THAN_ROWS);
  }

  /** Whether it is a setting, transaction control or upkeep, whose success shows nothing. */
  public boolean isHousekeeping() {
    return sql.has(SESSION);
  }
}
