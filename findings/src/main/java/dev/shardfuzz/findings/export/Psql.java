package dev.shardfuzz.findings.export;

import static java.util.stream.Collectors.joining;

import dev.shardfuzz.model.Lists;
import dev.shardfuzz.model.print.Script;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What {@code psql --echo-all --quiet} prints, which is what {@code pg_regress} compares. */
final class Psql {
  /** By default NULL looks like an empty string. */
  static final String NULL = "(null)";

  /** An empty line, or else a quote or comment, inside which one counts as text. */
  private static final Pattern EMPTY_LINE =
      Pattern.compile(
          "(?s)(--[^\n]*|/\\*.*?\\*/|'[^']*'|\"[^\"]*\"|(\\$(?!\\d)\\w*\\$).*?\\2)|(?<=\n)\n");

  private Psql() {}

  /** It echoes neither the data of a {@code COPY} nor an empty line. */
  static String echo(String input) {
    return input.endsWith(Script.END_OF_COPY)
        ? input.substring(0, input.indexOf('\n'))
        : EMPTY_LINE.matcher(input).replaceAll("$1");
  }

  /** Whether each character is one column wide in every version and locale. */
  static boolean canAlign(Reply.Table table) {
    return Stream.concat(
            table.headings().stream().map(Reply.Heading::name),
            table.rows().stream().flatMap(row -> texts(row).stream()))
        .allMatch(text -> text.matches("[ -~]*"));
  }

  static List<String> aligned(Reply.Table table) {
    List<Reply.Heading> headings = table.headings();
    List<List<String>> rows = Lists.map(table.rows(), Psql::texts);
    int[] widths = headings.stream().mapToInt(heading -> heading.name().length()).toArray();
    rows.forEach(row -> Arrays.setAll(widths, i -> Math.max(widths[i], row.get(i).length())));

    List<String> lines = new ArrayList<>();
    if (headings.isEmpty()) {
      lines.add("--");
    } else {
      lines.add(across(widths, "|", i -> centred(headings.get(i).name(), widths[i] + 2)));
      lines.add(across(widths, "+", i -> "-".repeat(widths[i] + 2)));
      for (List<String> row : rows) {
        lines.add(
            across(
                widths,
                " |",
                i -> cell(row.get(i), headings.get(i), widths[i], i == widths.length - 1)));
      }
    }
    lines.add(rows.size() == 1 ? "(1 row)" : "(" + rows.size() + " rows)");
    lines.add("");
    return lines;
  }

  /** Unaligned, with tuples only. A value may span lines. */
  static List<String> unaligned(Reply.Table table) {
    return table.rows().stream()
        .flatMap(row -> Stream.of(String.join("|", texts(row)).split("\n", -1)))
        .toList();
  }

  private static List<String> texts(List<Optional<String>> row) {
    return Lists.map(row, value -> value.orElse(NULL));
  }

  private static String across(int[] widths, String separator, IntFunction<String> column) {
    return IntStream.range(0, widths.length).mapToObj(column).collect(joining(separator));
  }

  private static String centred(String text, int width) {
    int spare = width - text.length();
    return " ".repeat(spare / 2) + text + " ".repeat(spare - spare / 2);
  }

  private static String cell(String text, Reply.Heading heading, int width, boolean last) {
    String padding = " ".repeat(width - text.length());
    return " " + (heading.numeric() ? padding + text : last ? text : text + padding);
  }
}
