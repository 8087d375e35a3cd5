package dev.shardfuzz.oracle.scripts;

import dev.shardfuzz.model.scripts.ScriptStatement;
import dev.shardfuzz.model.scripts.Turn;
import dev.shardfuzz.oracle.Kind;
import dev.shardfuzz.oracle.Mismatch;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * A statement, or a table after it, that differs between the sides.
 *
 * @param refusal why the target declined it, if that is the whole difference
 * @param before the turns that led up to it
 * @param probe the turns of which the last shows it
 */
public record Divergence(
    ScriptStatement at,
    Mismatch mismatch,
    Optional<String> refusal,
    Supplier<List<Turn>> before,
    List<Turn> probe) {

  /** Whether both sides gave the same rows, in another order. */
  public boolean isOfOrder() {
    return mismatch.kind() == Kind.ROWS
        && mismatch.missing().isEmpty()
        && mismatch.extra().isEmpty();
  }
}
