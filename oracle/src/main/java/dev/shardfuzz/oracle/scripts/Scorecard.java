package dev.shardfuzz.oracle.scripts;

import dev.shardfuzz.model.scripts.Reach;
import dev.shardfuzz.model.scripts.ScriptStatement;
import dev.shardfuzz.model.scripts.Turn;
import dev.shardfuzz.oracle.Mismatch;
import dev.shardfuzz.oracle.scripts.ScriptVerdict.Note;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Collects what becomes of each statement, and says whether that amounts to a pass. */
final class Scorecard {
  private final List<Divergence> divergences = new ArrayList<>();
  private final List<Note> skipped = new ArrayList<>();
  private final List<Note> failedOnBoth = new ArrayList<>();

  /** What has run so far and left something behind. */
  private final List<Turn> history = new ArrayList<>();

  private Optional<String> doubt = Optional.empty();
  private int compared;
  private int comparedQueries;
  private int comparedWrites;
  private int queries;

  void met(Reach reach) {
    queries += reach.isQuery() ? 1 : 0;
  }

  void compared(Reach reach) {
    compared += reach.isHousekeeping() ? 0 : 1;
    comparedQueries += reach.isQuery() ? 1 : 0;
    comparedWrites += reach.written().isEmpty() ? 0 : 1;
  }

  void skip(Turn turn, String reason) {
    skipped.add(new Note(turn.statement(), reason));
  }

  void failOnBoth(Turn turn, String reason) {
    failedOnBoth.add(new Note(turn.statement(), reason));
  }

  void remember(Turn turn) {
    history.add(turn);
  }

  void differ(ScriptStatement at, Mismatch mismatch, Optional<String> refusal, List<Turn> probe) {
    int known = history.size();
    divergences.add(
        new Divergence(at, mismatch, refusal, () -> List.copyOf(history.subList(0, known)), probe));
  }

  /** The first reason stands. */
  void distrust(String reason) {
    doubt = doubt.or(() -> Optional.of(reason));
  }

  /** A script with a probe line has said what it is about, even if that is no query. */
  ScriptVerdict verdict(boolean probed, boolean slow) {
    if (failedOnBoth.size() > compared) {
      Note first = failedOnBoth.getFirst();
      distrust(
          "most statements failed on both sides, first "
              + first.at().place()
              + " with "
              + first.reason());
    } else if (compared == 0 || (!probed && comparedQueries + comparedWrites == 0)) {
      distrust("no query or write could be compared");
    } else if (queries > 0 && comparedQueries == 0) {
      distrust("none of the queries could be compared");
    }
    return new ScriptVerdict(
        List.copyOf(divergences),
        compared,
        List.copyOf(skipped),
        List.copyOf(failedOnBoth),
        doubt,
        slow);
  }
}
