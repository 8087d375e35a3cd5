package dev.shardfuzz.runners.servers;

import java.time.Duration;

/** How long a statement may take on each side. */
public record Limits(Duration target, Duration reference) {
  /**
   * The target's is far above what any generated statement needs, even one that repartitions on a
   * busy machine. What takes the reference longer than its own says nothing about a slow target.
   */
  public static final Limits GENERATED = new Limits(Duration.ofSeconds(20), Duration.ofSeconds(2));

  /** A result with more rows is not compared. */
  public static final int MAX_ROWS = 20_000;

  /** Nor is one with more bytes, whose statement is cancelled. */
  public static final long MAX_BYTES = 8 << 20;
}
