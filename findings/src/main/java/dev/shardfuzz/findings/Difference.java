package dev.shardfuzz.findings;

import static java.util.stream.Collectors.joining;

import dev.shardfuzz.model.print.Names;
import dev.shardfuzz.oracle.Mismatch;
import dev.shardfuzz.oracle.Outcome;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A mismatch in the form that is stored and shown. Rows are cut off at {@link #MAX_ROWS}.
 *
 * @param expectedRows the reference's rows; absent if it gave none, and in older findings
 * @param actualRows the same of the target
 */
public record Difference(
    String statement,
    String expected,
    String actual,
    List<List<Optional<String>>> missingRows,
    List<List<Optional<String>>> extraRows,
    Optional<List<List<Optional<String>>>> expectedRows,
    Optional<List<List<Optional<String>>>> actualRows) {
  private static final int MAX_ROWS = 50;
  private static final int SHOWN_ROWS = 10;

  public Difference(
      String statement,
      String expected,
      String actual,
      List<List<Optional<String>>> missingRows,
      List<List<Optional<String>>> extraRows) {
    this(statement, expected, actual, missingRows, extraRows, Optional.empty(), Optional.empty());
  }

  public static Difference of(Mismatch mismatch) {
    boolean reordered = mismatch.missing().isEmpty() && mismatch.extra().isEmpty();
    return new Difference(
        mismatch.statement(),
        describe(mismatch.expected(), reordered),
        describe(mismatch.actual(), reordered),
        mismatch.missing().stream().limit(MAX_ROWS).toList(),
        mismatch.extra().stream().limit(MAX_ROWS).toList(),
        rowsOf(mismatch.expected()),
        rowsOf(mismatch.actual()));
  }

  /** The statement and what differs, a line each. */
  public List<String> lines() {
    List<String> lines = new ArrayList<>(statement.lines().toList());
    lines.add("reference: " + inWords(expected));
    lines.add("target:    " + inWords(actual));
    if (!missingRows.isEmpty()) {
      lines.add("missing:   " + show(missingRows));
    }
    if (!extraRows.isEmpty()) {
      lines.add("extra:     " + show(extraRows));
    }
    return lines;
  }

  /** The reference's outcome, then its rows, a line each. */
  public List<String> expectedLines() {
    return listing(expected, expectedRows);
  }

  /** The target's outcome, then its rows, a line each. */
  public List<String> actualLines() {
    return listing(actual, actualRows);
  }

  private List<String> listing(String outcome, Optional<List<List<Optional<String>>>> rows) {
    List<String> lines = new ArrayList<>(List.of(inWords(outcome)));
    rows.orElse(List.of()).forEach(row -> lines.add(show(List.of(row))));
    if (lines.size() > MAX_ROWS) {
      lines.add("(no more than " + MAX_ROWS + " rows are kept)");
    }
    return lines;
  }

  /** An outcome does not tell an empty result from a write of nothing, but the statement does. */
  private String inWords(String outcome) {
    return outcome.equals(Outcome.Rows.NONE.describe()) && statement.matches("(?is)\\(*SELECT\\b.*")
        ? "no rows"
        : outcome;
  }

  private static Optional<List<List<Optional<String>>>> rowsOf(Outcome outcome) {
    return outcome instanceof Outcome.Rows result && !result.rows().isEmpty()
        ? Optional.of(result.rows().stream().limit(MAX_ROWS).toList())
        : Optional.empty();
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
        .map(row ->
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
