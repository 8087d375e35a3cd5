package dev.shardfuzz.reducers.scripts;

import dev.shardfuzz.model.Lists;
import dev.shardfuzz.model.scripts.ScriptStatement;
import dev.shardfuzz.model.scripts.Token;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * The rows that an {@code INSERT ... VALUES} or a {@code COPY} spells out, and the text around
 * them.
 */
record Rows(
    ScriptStatement statement, String before, List<String> rows, String separator, String after) {
  private static final Pattern HEADER = Pattern.compile("\\bheader\\b(?! (?:false|off|0))");
  private static final Pattern CSV = Pattern.compile("\\bcsv\\b");

  static Optional<Rows> of(ScriptStatement statement) {
    return (statement.hasData() ? Optional.of(ofCopy(statement)) : ofValues(statement))
        .filter(found -> found.rows().size() > 1);
  }

  ScriptStatement keeping(List<Integer> places) {
    return statement.withText(
        before + String.join(separator, Lists.map(places, rows::get)) + after);
  }

  private static Rows ofCopy(ScriptStatement statement) {
    String shape = statement.sql().shape();
    boolean csv = CSV.matcher(shape).find();
    List<String> lines = List.of(statement.text().split("\n", -1));
    int first = Math.min(lines.size() - 1, HEADER.matcher(shape).find() ? 2 : 1);
    List<String> rows = new ArrayList<>();
    StringBuilder row = new StringBuilder();
    boolean quoted = false;
    for (String line : lines.subList(first, lines.size() - 1)) {
      row.append(line).append('\n');
      quoted ^= csv && line.chars().filter(letter -> letter == '"').count() % 2 == 1;
      if (!quoted) {
        rows.add(row.toString());
        row.setLength(0);
      }
    }
    return new Rows(
        statement,
        String.join("\n", lines.subList(0, first)) + "\n",
        rows,
        "",
        row + ScriptStatement.END_OF_COPY);
  }

  private static Optional<Rows> ofValues(ScriptStatement statement) {
    List<Token> list =
        statement.sql().parts().stream()
            .dropWhile(part -> !part.shape().equals("values"))
            .skip(1)
            .takeWhile(part -> part.type() == Token.Type.GROUP || part.text().equals(","))
            .filter(part -> part.type() == Token.Type.GROUP)
            .toList();
    String text = statement.text();
    return list.stream()
        .findFirst()
        .map(first ->
            new Rows(
                statement,
                text.substring(0, first.start()),
                Lists.map(list, Token::text),
                ", ",
                text.substring(list.getLast().end())));
  }
}
