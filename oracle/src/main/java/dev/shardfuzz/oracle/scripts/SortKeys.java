package dev.shardfuzz.oracle.scripts;

import dev.shardfuzz.model.Lists;
import dev.shardfuzz.model.scripts.Sql;
import dev.shardfuzz.oracle.Outcome;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds the output columns whose sequence a query's outermost {@code ORDER BY} fixes. */
final class SortKeys {
  private static final Pattern ORDER_BY =
      Pattern.compile(" order by (.*?)(?: (?:limit|offset|fetch|for) .*)?$");
  private static final Pattern PLAIN_KEY =
      Pattern.compile("([^ ]+)(?: asc| desc)?(?: nulls (?:first|last))?");

  private SortKeys() {}

  /** The leading keys that are output columns, by number or by name. Later keys only break ties. */
  static List<Integer> of(Sql query, int width, Lockstep lockstep) {
    Matcher order = ORDER_BY.matcher(query.outline());
    if (!order.find()) {
      return List.of();
    }
    List<String> names = columnNames(query, lockstep);
    return Stream.of(order.group(1).split(" , ", -1))
        .map(PLAIN_KEY::matcher)
        .map(key -> key.matches() ? columnOf(key.group(1), names) : -1)
        .takeWhile(column -> column >= 0 && column < width)
        .toList();
  }

  private static int columnOf(String key, List<String> names) {
    return key.matches("\\d{1,4}")
        ? Integer.parseInt(key) - 1
        : names.indexOf(Sql.spelling(key).replace("\"", ""));
  }

  private static List<String> columnNames(Sql query, Lockstep lockstep) {
    String keys =
        "SELECT json_object_keys(to_json(one)) FROM (SELECT * FROM ("
            + query.text()
            + ") q LIMIT 1) one";
    return lockstep.rehearse(List.of(keys)) instanceof Outcome.Rows result
        ? Lists.map(result.rows(), row -> row.getFirst().orElse(""))
        : List.of();
  }
}
