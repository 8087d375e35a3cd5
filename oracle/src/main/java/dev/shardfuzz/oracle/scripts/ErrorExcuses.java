package dev.shardfuzz.oracle.scripts;

import dev.shardfuzz.model.dialects.scripting.Scripting;
import dev.shardfuzz.model.scripts.Reach;
import dev.shardfuzz.model.scripts.Sql;
import dev.shardfuzz.oracle.Outcome;
import dev.shardfuzz.oracle.ServerError;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * The reasons for which one side alone may rightly fail.
 *
 * @param older whether the target is built on an older PostgreSQL than the reference
 */
record ErrorExcuses(Scripting scripting, boolean older, Lockstep lockstep) {
  private static final String FREE_ORDER = "may fail or not with the order of evaluation";
  private static final String CAST =
      "(?<!') :: |\\bcast \\( (?!')|\\bto_(?:date|number|timestamp) \\(";
  private static final String ARITHMETIC =
      "(?<!select|[(,.=<>]) [-+*/%^] |\\b(?:abs|power|exp|sum) \\(";

  private static final Pattern SCALAR_SUBQUERY =
      Pattern.compile(
          "(?<!\\b(?:exists|in|any|all|some|from|join|as|lateral|materialized|union|intersect|except)) \\( (?:select|with) ");

  /**
   * For each SQLSTATE, the constructs that can raise it on a row which another plan never meets.
   */
  private static final Map<String, Pattern> PARTIAL =
      Map.of(
          "22012", Pattern.compile(" [/%] |\\b(?:mod|div) \\("),
          "22003", Pattern.compile(CAST + "|" + ARITHMETIC),
          "22P02", Pattern.compile(CAST),
          "22007", Pattern.compile(CAST),
          "22008", Pattern.compile(CAST + "|" + ARITHMETIC),
          "2201E", Pattern.compile("\\b(?:ln|log|log10) \\("),
          "2201F", Pattern.compile("\\b(?:sqrt|power) \\(| \\^ "),
          "21000", SCALAR_SUBQUERY,
          "P0003", SCALAR_SUBQUERY);

  private static final Pattern LIMIT =
      Pattern.compile(
          "not (?:yet |currently )?(?:support|allow|permitted|implemented)|(?:is|are) (?:currently )?unsupported");
  private static final Pattern LIMIT_OF_DEFINITIONS =
      Pattern.compile(LIMIT.pattern() + "|(?i)\\bcan ?not |can't |\\bmust ");
  private static final Pattern SHIFTS_KEYS = Pattern.compile("\\bupdate [^;]* set [^;]* [-+*] ");
  private static final Pattern DEFINES_TABLE =
      Pattern.compile("^(?:create|alter) (?:\\w+ )?table ");

  /** For an error on the target alone. */
  Optional<String> onTarget(Reach reach, ServerError error) {
    if (error.isFailedAssertion()) {
      return Optional.empty();
    }
    return scripting
        .declines(reach, error.sqlState(), error.message())
        .or(() -> ofWording(reach, error))
        .map(reason -> "refused: " + reason)
        .or(() -> ofPlace(reach, error))
        .or(() -> ofData(reach, error));
  }

  /** For a constraint that only the reference enforces. */
  Optional<String> onReference(Reach reach, ServerError error) {
    return scripting.tolerates(error.sqlState()).or(() -> ofData(reach, error));
  }

  /** Engines give many of their limits no SQLSTATE of their own, but they word them as limits. */
  private static Optional<String> ofWording(Reach reach, ServerError error) {
    Pattern wording = reach.defined().isEmpty() ? LIMIT : LIMIT_OF_DEFINITIONS;
    return Optional.of("the engine words the error as one of its limits")
        .filter(reason ->
            error.sqlState().startsWith("0A")
                || (!error.isRejection() && wording.matcher(error.message()).find()));
  }

  private Optional<String> ofPlace(Reach reach, ServerError error) {
    String state = error.sqlState();
    if (scripting.isFromAnotherNode(error.message(), error.routine())) {
      return Optional.of(
              "uses a function or operator of the script that other nodes cannot resolve")
          .filter(reason -> reach.usesLocalRoutine() && error.message().contains("does not exist"));
    }
    if (state.equals("58P01") || error.message().matches("(?s)extension .* is not available.*")) {
      return Optional.of("needs an extension that the target lacks");
    }
    // A table's definition holds the engine's own clauses, in which a missing operator is its
    // fault.
    boolean engineResolves =
        reach.sql().has(DEFINES_TABLE) && error.message().startsWith("operator");
    boolean unknown =
        state.startsWith("42")
            || error.message().startsWith("failed to find conversion function from unknown");
    return Optional.of("the target's older PostgreSQL does not understand it")
        .filter(reason -> older && unknown && !engineResolves && isFromParser(error))
        .filter(reason -> reach.usesLocalRoutine() || !parses(reach.sql()));
  }

  /** An engine parses statements that it has written itself, and their errors are its own. */
  private boolean parses(Sql sql) {
    boolean parses =
        lockstep.onTarget("PREPARE shardfuzz AS " + sql.text()) instanceof Outcome.Rows;
    if (parses) {
      lockstep.onTarget("DEALLOCATE shardfuzz");
    }
    return parses;
  }

  /**
   * These routines of PostgreSQL read a statement and look its names up, before any engine plans
   * it.
   */
  private static boolean isFromParser(ServerError error) {
    return error
        .routine()
        .matches(
            "scanner_yyerror|\\w*yyparse|plpgsql_yyerror|ParseFuncOrColumn|op_error|typenameType|parserOpenTable|errorMissingColumn"
                + "|transform\\w+|coerce_\\w+|select_common_type|Define\\w+|Lookup\\w+|get_\\w+_oid|check_ungrouped_columns_walker|compute_\\w+|check_sql_fn_retval");
  }

  private static Optional<String> ofData(Reach reach, ServerError error) {
    Pattern partial = PARTIAL.get(error.sqlState());
    if (partial != null && reach.has(partial) && !reach.loadsConstants()) {
      return Optional.of(FREE_ORDER);
    }
    if (error.sqlState().equals("23505") && reach.has(SHIFTS_KEYS)) {
      return Optional.of("moves unique keys, which are checked row by row");
    }
    return error.sqlState().matches("(?:2[123]|P0|55).*")
        ? Excuses.ofResult(reach, false)
        : Optional.empty();
  }
}
