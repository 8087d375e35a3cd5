package dev.shardfuzz.model.print;

import static dev.shardfuzz.model.Invalid.require;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;

/**
 * A self-contained script for {@code psql}: set-up, then the statements whose results are compared.
 *
 * @param ordered whether the order of the probe's rows matters
 */
public record Script(List<String> setup, List<String> probe, boolean ordered) {
  /** The last line of a {@code COPY} statement's data, which takes no semicolon. */
  public static final String END_OF_COPY = "\\.";

  private static final String PROBE = "-- probe";
  private static final String ORDERED_PROBE = "-- probe ordered";

  public String text() {
    return text(setup) + (ordered ? ORDERED_PROBE : PROBE) + "\n" + text(probe);
  }

  public static String text(List<String> statements) {
    return statements.stream()
        .map(statement -> statement + (statement.endsWith(END_OF_COPY) ? "\n" : ";\n"))
        .collect(joining());
  }

  /**
   * Reads what {@link #text} wrote, with any comment lines. A statement ends with the first line
   * that ends in a semicolon outside {@code $ddl$} quotes.
   */
  public static Script parse(String text) {
    List<String> setup = new ArrayList<>();
    List<String> probe = new ArrayList<>();
    List<String> into = setup;
    boolean ordered = false;
    StringBuilder statement = new StringBuilder();
    for (String line : text.lines().toList()) {
      if (statement.isEmpty() && (line.isBlank() || line.startsWith("--"))) {
        ordered |= line.strip().equals(ORDERED_PROBE);
        into = ordered || line.strip().equals(PROBE) ? probe : into;
        continue;
      }
      statement.append(statement.isEmpty() ? "" : "\n").append(line);
      String whole = statement.toString().stripTrailing();
      boolean copy = whole.startsWith("COPY ");
      if (copy
          ? line.equals(END_OF_COPY)
          : whole.endsWith(";") && whole.split("\\$ddl\\$", -1).length % 2 == 1) {
        into.add(copy ? whole : whole.substring(0, whole.length() - 1));
        statement.setLength(0);
      }
    }
    if (!statement.isEmpty()) {
      into.add(statement.toString());
    }
    require(!probe.isEmpty(), "no statement follows a line \"" + PROBE + "\"");
    return new Script(List.copyOf(setup), List.copyOf(probe), ordered);
  }
}
