package dev.shardfuzz.oracle.scripts;

import dev.shardfuzz.model.scripts.Reach;
import dev.shardfuzz.model.scripts.Rule;
import dev.shardfuzz.model.scripts.Sql;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * The reasons, to be seen in its text, for which a statement may rightly differ between servers.
 */
final class Excuses {
  private static final List<Rule> NOT_RUN =
      List.of(
          Rule.of("^explain ", "EXPLAIN"),
          Rule.of("^show ", "SHOW"),
          Rule.of("^copy .* to stdout", "COPY TO"),
          // The driver hangs up on other encodings and date styles, and the time limit is the
          // check's.
          Rule.of(
              "^(?:set|reset) (?:session |local )?(?:client_encoding|names|datestyle|statement_timeout|lc_messages|extra_float_digits|(?:idle_\\w+|transaction)_timeout)\\b",
              "a setting that stays pinned on both sides"));

  private static final List<Rule> OF_CODE =
      List.of(
          Rule.of(
              "\\b(?:random|random_normal|gen_random_\\w+|uuid_generate_v[14]\\w*|uuidv[47]|array_shuffle|array_sample|gen_salt) \\(|\\btablesample\\b",
              "uses random values"),
          Rule.of(
              "\\b(?:now|timeofday|(?:clock|statement|transaction)_timestamp|age) \\(|\\b(?:current_(?:timestamp|time|date)|localtime(?:stamp)?)\\b",
              "uses the clock"),
          Rule.of(
              "\\b(?:nextval|currval|lastval|setval) \\(|\\b(?:(?:small|big)?serial[248]?|as identity|last_value (?!\\())",
              "uses a sequence"),
          Rule.of(
              "\\b(?:version|current_(?:database|setting|schemas|query)|txid_\\w+|inet_(?:client|server)_\\w+|lo_\\w+) \\(|\\b(?:current_(?:user|role|catalog)|session_user)\\b",
              "asks about the server"),
          Rule.of(
              "\\bpg_(?!catalog\\b|temp\\b|default\\b|sleep|typeof\\b|lsn\\b)|\\binformation_schema\\b|\\b(?:ctid|xmin|xmax|cmin|cmax|tableoid)\\b"
                  + "|\\breg(?:class|type|proc\\w*|namespace|oper\\w*) (?:\\) )?:: (?:oid|int|bigint)|\\bexplain\\b",
              "reads catalogs, plans, OIDs or system columns"));

  private static final Pattern CLOCK_LITERAL =
      Pattern.compile("(?i)'(?:now|today|tomorrow|yesterday)'");

  private static final List<Rule> OF_ORDER =
      List.of(
          Rule.of("^(?:fetch|move) (?!(?:forward )?all )", "takes some rows of a cursor"),
          Rule.of(
              "\\b(?:row_number|ntile|lag|lead|(?:first|last|nth)_value) \\( [^()]*\\) over \\( (?:partition by (?![^()]*order by)[^()]*)?\\)",
              "numbers rows in no fixed order"),
          Rule.of(
              "\\b(?:array_agg|string_agg|jsonb?_(?:object_)?agg|xmlagg|any_value) \\( (?!distinct )(?![^;]{0,200}?\\border by)",
              "aggregates rows in no fixed order"));

  /** Statements whose result can depend on the order in which rows are met. */
  private static final Pattern ORDER_SENSITIVE =
      Pattern.compile(
          "\\b(?:limit|offset|fetch|over|distinct|group|union|intersect|except|conflict|merge|\\w+_agg|sum|avg|min|max)\\b|\\bupdate [^;]* from ");

  private static final Pattern ONLY = Pattern.compile("\\b(?:from|join|update|truncate) only ");
  private static final Pattern SETS_IN_SELECT_LIST =
      Pattern.compile("(?:^| )(?:generate_series|unnest) \\([^;]*, (?:generate_series|unnest) \\(");

  private Excuses() {}

  /** Why neither side gets the statement. */
  static Optional<String> notRun(Sql sql) {
    return Rule.first(NOT_RUN, sql.outline());
  }

  /** Why the code may give other values on another server. */
  static Optional<String> ofCode(String code) {
    return Rule.first(OF_CODE, code);
  }

  static Optional<String> ofValues(Reach reach) {
    String code = reach.loadsConstants() ? reach.sql().code() : reach.code();
    return ofCode(code)
        .or(() ->
            Optional.of("uses the clock")
                .filter(reason -> CLOCK_LITERAL.matcher(reach.sql().text()).find()));
  }

  /** Why the statement might have several right answers, for want of a way to try it. */
  static Optional<String> ofItsText(Reach reach) {
    return ofValues(reach)
        .or(() ->
            Optional.of("may depend on the order of rows")
                .filter(reason -> !reach.loadsConstants() && reach.has(ORDER_SENSITIVE)));
  }

  /**
   * Why the statement may have more than one right answer.
   *
   * @param sameCount whether both sides gave as many rows; an outermost LIMIT excuses nothing else
   */
  static Optional<String> ofResult(Reach reach, boolean sameCount) {
    return ofValues(reach)
        .or(() -> Rule.first(OF_ORDER, reach.code()))
        .or(() ->
            Optional.of("has a LIMIT or DISTINCT ON without ORDER BY")
                .filter(reason -> cutsUnordered(reach, sameCount)));
  }

  /** Why a table that is flat on the reference alone may answer differently. */
  static Optional<String> ofFlattening(Reach reach) {
    return Optional.of("uses ONLY on a table that is flat on the reference")
        .filter(reason -> reach.has(ONLY));
  }

  /** Why a target that is built on an older PostgreSQL may answer differently. */
  static Optional<String> ofVersion(Reach reach, int version) {
    return Optional.of("has two set-returning functions, whose meaning changed in PostgreSQL 10")
        .filter(reason -> version < 1000 && reach.has(SETS_IN_SELECT_LIST));
  }

  /** Each level of parentheses needs an ORDER BY of its own. */
  private static boolean cutsUnordered(Reach reach, boolean sameCount) {
    String[] words = (reach.code() + " ; ;").split(" ", -1);
    Deque<Set<String>> levels = new ArrayDeque<>();
    Set<String> level = new HashSet<>();
    boolean outermost = true;
    for (int i = 0; i < words.length - 1; i++) {
      String pair = words[i] + " " + words[i + 1];
      if (words[i].equals("(")) {
        levels.push(level);
        level = new HashSet<>();
      } else if (words[i].equals(")") || words[i].equals(";")) {
        boolean counts = sameCount || !outermost || !levels.isEmpty();
        if (counts && level.contains("cut") && !level.contains("order")) {
          return true;
        }
        outermost &= words[i].equals(")");
        level = levels.isEmpty() || words[i].equals(";") ? new HashSet<>() : levels.pop();
      } else if (pair.equals("order by")) {
        level.add("order");
      } else if (cuts(words[i], words[i + 1])) {
        level.add("cut");
      }
    }
    return false;
  }

  private static boolean cuts(String word, String next) {
    return switch (word) {
      case "limit", "offset" -> !Set.of("0", "all", "null").contains(next);
      case "fetch" -> next.equals("first") || next.equals("next");
      case "distinct" -> next.equals("on");
      default -> false;
    };
  }
}
