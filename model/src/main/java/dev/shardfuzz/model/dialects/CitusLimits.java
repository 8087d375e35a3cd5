package dev.shardfuzz.model.dialects;

import dev.shardfuzz.model.Case;
import dev.shardfuzz.model.check.Checker;
import dev.shardfuzz.model.statements.Step;

final class CitusLimits {
  static boolean exceeded(Step step, Case schema, Checker.Checked checked) {
    return false;
  }
}
