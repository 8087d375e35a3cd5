package dev.shardfuzz.oracle;

import java.util.Locale;

/** The kinds of symptom. */
public enum Kind {
  /** A query's rows, or their order. */
  ROWS,
  /** A write's count, its returned rows, or what it left in a table. */
  STATE,
  /** One side rejects a write or a unique index that the other accepts. */
  CONSTRAINT,
  /** A row is not where the engine looks for it. */
  PLACEMENT,
  ERROR,
  CRASH,
  HANG;

  /** Whether both sides answered, differently. One bug can show as any of these. */
  public boolean isWrongResult() {
    return this == ROWS || this == STATE || this == PLACEMENT;
  }

  /** Whether the target gave no answer at all. Rejecting a write is an answer. */
  public boolean isFailure() {
    return this == ERROR || this == CRASH || this == HANG;
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
