package dev.shardfuzz.cli;

import dev.shardfuzz.findings.Difference;
import dev.shardfuzz.findings.Summary;
import dev.shardfuzz.model.scripts.ScriptStatement;
import dev.shardfuzz.oracle.Mismatch;
import dev.shardfuzz.oracle.scripts.Divergence;
import dev.shardfuzz.oracle.scripts.ScriptVerdict;
import dev.shardfuzz.oracle.scripts.ScriptVerdict.Note;
import dev.shardfuzz.runners.scripts.Exhibits;
import java.io.PrintWriter;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** What {@code check} prints. */
record CheckScreen(PrintWriter out) {
  private static final int SHOWN_PLACES = 8;
  private static final int SHOWN_LINES = 30;

  void show(ScriptVerdict verdict) {
    for (Divergence divergence : verdict.divergences()) {
      Mismatch mismatch = divergence.mismatch();
      boolean ofTable = !mismatch.statement().equals(divergence.at().text());
      line(
          divergence.at().place()
              + ": "
              + divergence
                  .refusal()
                  .orElse(
                      ofTable
                          ? mismatch.kind() + " of a table after"
                          : mismatch.kind().toString()));
      if (ofTable) {
        indented((divergence.at().text() + ";").lines().limit(SHOWN_LINES).toList());
      }
      show(Difference.of(mismatch));
    }
    notes("Skipped:", verdict.skipped());
    notes("Failed on both sides:", verdict.failedOnBoth());
    line(
        "%d compared, %d with a difference, %d skipped, %d failed on both sides."
            .formatted(
                verdict.compared(),
                verdict.divergences().size(),
                verdict.skipped().size(),
                verdict.failedOnBoth().size()));
  }

  void show(Difference difference) {
    indented(difference.lines());
    out.println();
  }

  void stored(
      List<Summary.Entry> entries, ScriptVerdict verdict, UnaryOperator<String> replayLine) {
    for (Summary.Entry entry : entries) {
      line(entry.title() + (entry.flaky() ? " (flaky)" : ""));
      line("  " + replayLine.apply(entry.id()));
    }
    if (verdict.divergences().size() > Exhibits.MOST_STORED) {
      line("Only the first " + Exhibits.MOST_STORED + " differences are stored.");
    }
  }

  void line(String text) {
    out.println(Terminal.plain(text));
  }

  private void indented(List<String> lines) {
    lines.forEach(text -> line("  " + text));
  }

  private void notes(String heading, List<Note> notes) {
    if (notes.isEmpty()) {
      return;
    }
    line(heading);
    notes.stream()
        .collect(Collectors.groupingBy(Note::reason, LinkedHashMap::new, Collectors.toList()))
        .forEach((reason, alike) ->
            line("  %4d  %s (%s)".formatted(alike.size(), reason, places(alike))));
    out.println();
  }

  /** A file is named once for a run of its lines. */
  private static String places(List<Note> notes) {
    StringJoiner places = new StringJoiner(", ", "", notes.size() > SHOWN_PLACES ? ", ..." : "");
    for (int i = 0; i < Math.min(SHOWN_PLACES, notes.size()); i++) {
      ScriptStatement at = notes.get(i).at();
      places.add(
          i > 0 && notes.get(i - 1).at().file().equals(at.file())
              ? Integer.toString(at.line())
              : at.place());
    }
    return places.toString();
  }
}
