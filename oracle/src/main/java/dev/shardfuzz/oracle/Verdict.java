package dev.shardfuzz.oracle;

import java.util.Optional;

/** The judgement on one step. */
public sealed interface Verdict {
  /**
   * The sides did the same.
   *
   * @param rejected whether both rejected a write, which ends a transaction
   */
  record Agree(boolean nonEmpty, boolean rejected) implements Verdict {}

  /** The target declined by design. */
  record Refused(String reason, ServerError error) implements Verdict {}

  /** The reference gave nothing to compare with: it failed, was slow, or gave too many rows. */
  record Unanswered(String statement, Outcome reference) implements Verdict {}

  record Differ(Mismatch mismatch) implements Verdict {}

  default Optional<Mismatch> difference() {
    return this instanceof Differ differ ? Optional.of(differ.mismatch()) : Optional.empty();
  }

  /** Whether the statement succeeded on both sides with the same result. */
  default boolean succeeded() {
    return this instanceof Agree agree && !agree.rejected();
  }

  default boolean isCrash() {
    return difference().filter(mismatch -> mismatch.kind() == Kind.CRASH).isPresent();
  }
}
