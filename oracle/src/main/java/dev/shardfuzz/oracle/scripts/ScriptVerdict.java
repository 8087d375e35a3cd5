package dev.shardfuzz.oracle.scripts;

import dev.shardfuzz.model.scripts.ScriptStatement;
import java.util.List;
import java.util.Optional;

/**
 * What became of a script's statements.
 *
 * @param compared how many had their outcomes compared, settings and transaction control aside
 * @param doubt why agreement would prove nothing, if so
 * @param slow whether a statement took the reference more than a second
 */
public record ScriptVerdict(
    List<Divergence> divergences,
    int compared,
    List<Note> skipped,
    List<Note> failedOnBoth,
    Optional<String> doubt,
    boolean slow) {
  /** Why a statement was not compared. */
  public record Note(ScriptStatement at, String reason) {}
}
