package dev.shardfuzz.runners.scripts;

import dev.shardfuzz.model.Lists;
import dev.shardfuzz.model.scripts.ScriptPair;
import dev.shardfuzz.model.scripts.SourceScript.Marker;
import dev.shardfuzz.model.scripts.Turn;
import dev.shardfuzz.oracle.Kind;
import dev.shardfuzz.oracle.Mismatch;
import dev.shardfuzz.oracle.Scripts;
import dev.shardfuzz.oracle.scripts.Divergence;
import dev.shardfuzz.oracle.scripts.ScriptVerdict;
import java.util.Optional;

/**
 * A pair of scripts that has shown a difference, and nothing else.
 *
 * @param timeLimit what its statements need in place of a replay's own limits, if anything
 */
record Specimen(ScriptPair pair, Mismatch mismatch, Optional<Turn> timeLimit) {
  static Specimen of(Divergence divergence, ScriptPair whole, ScriptVerdict verdict, Turn limit) {
    return new Specimen(
        new ScriptPair(
            divergence.before().get(),
            divergence.probe(),
            divergence.isOfOrder() ? Marker.ORDERED : Marker.PROBE,
            whole.handWritten()),
        divergence.mismatch(),
        Optional.of(limit)
            .filter(needed -> verdict.slow() || divergence.mismatch().kind() == Kind.HANG));
  }

  Specimen with(ScriptPair other) {
    return new Specimen(other, mismatch, timeLimit);
  }

  Scripts scripts() {
    return Scripts.of(pair.withSetup(Lists.concat(timeLimit.stream().toList(), pair.setup())));
  }

  boolean isShownBy(Mismatch other) {
    return other.symptom().equals(mismatch.symptom());
  }

  /** Each run of a crash or a hang takes seconds. */
  boolean isCostly() {
    return mismatch.kind() == Kind.CRASH || mismatch.kind() == Kind.HANG;
  }
}
