package dev.shardfuzz.oracle;

import dev.shardfuzz.model.Case;
import dev.shardfuzz.model.features.Feature;
import java.util.Set;

/**
 * The verdict on one step, or on a case's set-up.
 *
 * @param reproducer the case cut down to this step and the changes that came before it; without
 *     steps if set-up failed
 * @param features those of the step and of its tables
 */
public record Check(Case reproducer, Set<Feature> features, Verdict verdict) {
  public boolean isSetup() {
    return reproducer.steps().isEmpty();
  }
}
