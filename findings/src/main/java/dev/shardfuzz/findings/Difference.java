package dev.shardfuzz.findings;

import static java.util.stream.Collectors.joining;

import dev.shardfuzz.model.print.Names;
import dev.shardfuzz.oracle.Mismatch;
import dev.shardfuzz.oracle.Outcome;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A mismatch in the form that is stored and shown. Rows are cut off at {@link #MAX_ROWS}. */
public record Difference(
    String statement,
    String expected,
    String actual,
    List<List<Optional<String>>> missingRows,
    List<List<Optional<String>>> extraRows) {
  private static final int MAX_ROWS = 50;
  private static final int SHOWN_ROWS = 10;

  public static Difference of(Mismatch mismatch) {
    boolean reordered = mismatch.missing().isEmpty() && mismatch.extra().isEmpty();
    return new Difference(
        mismatch.statement(),
        describe(mismatch.expected(), reordered),
        describe(mismatch.actual(), reordered),
        mismatch.missing().stream().limit(MAX_ROWS).toList(),
        mismatch.extra().stream().limit(MAX_ROWS).toList());
  }

  /** The statement and what differs, a line each. */
  public List<String> lines() {
    List<String> lines = new ArrayList<>(statement.lines().toList());
    lines.add("reference: " + expected);
    lines.add("target:    " + actual);
    if (!missingRows.isEmpty()) {
      lines.add("missing:   " + show(missingRows));
    }
    if (!extraRows.isEmpty()) {
      lines.add("extra:     " + show(extraRows));
    }
    return lines;
  }

  private static String describe(Outcome outcome, boolean withRows) {
    return outcome.describe().replace('\n', ' ')
        + (withRows && outcome instanceof Outcome.Rows result && !result.rows().isEmpty()
            ? ": " + show(result.rows())
            : "");
  }

  private static String show(List<List<Optional<String>>> rows) {
    return rows.stream()
        .limit(SHOWN_ROWS)
        .map(
            row ->
                "("
                    + Names.list(
                        row,
                        value ->
                            value
                                .map(text -> text.matches("[-\\w.]+") ? text : Names.quote(text))
                                .orElse("NULL"))
                    + ")")
        .collect(joining(" ", "", rows.size() > SHOWN_ROWS ? " ..." : ""));
  }
}
