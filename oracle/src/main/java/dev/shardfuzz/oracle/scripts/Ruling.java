package dev.shardfuzz.oracle.scripts;

import dev.shardfuzz.model.scripts.Turn;
import dev.shardfuzz.oracle.Mismatch;
import java.util.List;
import java.util.Optional;

/** The judgement on one statement of a user's script. */
sealed interface Ruling {
  record Agrees() implements Ruling {}

  record Skipped(String reason) implements Ruling {}

  record FailedOnBoth(String error) implements Ruling {}

  /** See {@link Divergence}. */
  record Differs(Mismatch mismatch, Optional<String> refusal, List<Turn> probe) implements Ruling {
    Differs(Mismatch mismatch, Turn turn) {
      this(mismatch, Optional.empty(), List.of(turn));
    }
  }
}
