package dev.shardfuzz.model.print;

import dev.shardfuzz.model.dialects.Dialect;
import dev.shardfuzz.model.expressions.Expr;
import dev.shardfuzz.model.statements.Variant;
import dev.shardfuzz.model.tables.Table;
import dev.shardfuzz.model.types.SqlType;
import java.time.Duration;
import java.util.List;

/** How an engine spells what SQL leaves open. The defaults are PostgreSQL's. */
public interface Syntax {
  Syntax POSTGRES = new Syntax() {};

  /** Prints what comes before the target's first step. */
  default SchemaPrinter schemas(Dialect dialect) {
    return new PostgresSchemaPrinter(dialect, true);
  }

  /** A table as a query names it. */
  default String table(Table table) {
    return Names.table(table.id());
  }

  default String constant(Expr.Literal value) {
    return ExpressionPrinter.typed(value);
  }

  default String cast(String operand, SqlType type) {
    return operand + "::" + Names.type(type);
  }

  /** Whether a descending sort puts NULL first unless it is told otherwise. */
  default boolean takesNullForGreatest() {
    return true;
  }

  /** An expression that holds no query. */
  default String print(Expr expression) {
    return ExpressionPrinter.plain(expression, this);
  }

  default String set(Variant.Setting setting) {
    return setting.sql();
  }

  /** Limits the time of each later statement of the session. */
  default String limitTime(Duration limit) {
    return "SET statement_timeout = " + limit.toMillis();
  }

  /** Undoes {@link #limitTime}. */
  default String resetTimeLimit() {
    return "RESET statement_timeout";
  }

  default String explain(String statement) {
    return "EXPLAIN (COSTS OFF) " + statement;
  }

  /** The lines of a plan, from the rows that {@link #explain} gave. */
  default List<String> plan(List<String> rows) {
    return rows;
  }

  /** Takes a session that has run these statements, or some of them, back to how it began. */
  default List<String> tidy(List<String> script) {
    return List.of("ROLLBACK", "DEALLOCATE ALL", "RESET ALL", "SET timezone = 'UTC'");
  }

  /** What a run pins in its databases and a user's session may have otherwise. */
  default List<String> pinned() {
    return List.of(
        "SET timezone TO 'UTC'", "SET datestyle TO 'ISO, MDY'", "SET intervalstyle TO postgres");
  }

  /** Tells a person where a script can run. */
  default String requirements() {
    return "For a scratch database with locale C, and time zone UTC on every node.";
  }
}
