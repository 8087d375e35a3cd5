package dev.shardfuzz.model.check;

import dev.shardfuzz.model.Case;
import dev.shardfuzz.model.dialects.Dialect;
import dev.shardfuzz.model.statements.Step;
import java.util.Collections;
import java.util.Map;
import java.util.Optional;

/**
 * A case with what the checker has found out about some of its steps, so that it need not again.
 */
public record CheckedCase(Case whole, Dialect dialect, Map<Step, Checker.Checked> checks) {
  public static CheckedCase unchecked(Case whole, Dialect dialect) {
    return new CheckedCase(whole, dialect, Collections.emptyMap());
  }

  public Checker.Checked check(Step step) {
    return Optional.ofNullable(checks.get(step))
        .orElseGet(() -> Checker.check(step, whole, dialect));
  }
}
