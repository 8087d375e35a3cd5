package dev.shardfuzz.runners.triage;

import dev.shardfuzz.model.Case;
import dev.shardfuzz.model.Nodes;
import dev.shardfuzz.model.features.Feature;
import dev.shardfuzz.model.statements.Write;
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
  private static final int ROWS_OF_A_HANG = 10;

  /** One that has just been seen. */
  public Suspect(long index, Case reproducer, Mismatch mismatch, Set<Feature> features) {
    this(index, reproducer, mismatch, features, Instant.now(), List.of());
  }

  /** A hang needs few rows. With many, a poor plan on a busy machine also runs out of time. */
  boolean mayOnlyBeSlow() {
    boolean grown =
        Nodes.find(reproducer, Write.Insert.class).stream()
            .anyMatch(insert ->
                insert.query().isPresent()
                    && !Nodes.find(probeAlone(), Write.Insert.class).contains(insert));
    return mismatch.kind() == Kind.HANG
        && (grown
            || reproducer.tables().stream().mapToLong(Table::rowCount).sum() > ROWS_OF_A_HANG);
  }

  /** The reproducer without its history and its transaction. */
  Case probeAlone() {
    return reproducer.withSteps(
        reproducer.steps().isEmpty() ? List.of() : List.of(reproducer.steps().getLast().probe()));
  }
}
