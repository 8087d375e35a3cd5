package dev.shardfuzz.runners.triage;

import dev.shardfuzz.model.Case;
import dev.shardfuzz.model.Lists;
import dev.shardfuzz.model.features.Feature;
import dev.shardfuzz.oracle.Mismatch;
import java.util.List;
import java.util.Set;

/** A mismatch that is not explained yet, and the index of the case that it came from. */
public record Suspect(long index, Case reproducer, Mismatch mismatch, Set<Feature> features) {
  /** The reproducer without its history and its transaction. */
  Case probeAlone() {
    return reproducer.withSteps(
        reproducer.steps().isEmpty() ? List.of() : List.of(Lists.last(reproducer.steps()).probe()));
  }
}
