package dev.shardfuzz.runners.triage;

import dev.shardfuzz.model.Case;
import dev.shardfuzz.model.Lists;
import dev.shardfuzz.model.features.Feature;
import dev.shardfuzz.model.tables.Table;
import dev.shardfuzz.oracle.Kind;
import dev.shardfuzz.oracle.Mismatch;
import java.time.Instant;
import java.util.List;
import java.util.Set;

/**
 * A mismatch that is not explained yet.
 *
 * @param index that of the case that it came from
 * @param setbacks what its examination was trying each time that the server went down
 */
public record Suspect(
    long index,
    Case reproducer,
    Mismatch mismatch,
    Set<Feature> features,
    Instant seen,
    List<Case> setbacks) {
  private static final int ROWS_OF_A_HANG = 30;

  /** One that has just been seen. */
  public Suspect(long index, Case reproducer, Mismatch mismatch, Set<Feature> features) {
    this(index, reproducer, mismatch, features, Instant.now(), List.of());
  }

  /** A hang needs few rows. With many, a poor plan on a busy machine also runs out of time. */
  boolean mayOnlyBeSlow() {
    return mismatch.kind() == Kind.HANG
        && reproducer.tables().stream().mapToLong(Table::rowCount).sum() > ROWS_OF_A_HANG;
  }

  /** The reproducer without its history and its transaction. */
  Case probeAlone() {
    return reproducer.withSteps(
        reproducer.steps().isEmpty() ? List.of() : List.of(Lists.last(reproducer.steps()).probe()));
  }
}
