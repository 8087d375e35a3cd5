package dev.shardfuzz.runners.servers;

import java.time.Duration;

/** How long a statement may take on each side. */
public record Limits(Duration target, Duration reference) {
  /**
   * The target's is far above what any generated statement needs, even one that repartitions on a
   * busy machine. What takes the reference longer than its own says nothing about a slow target.
   */
  public static final Limits GENERATED = new Limits(Duration.ofSeconds(20), Duration.ofSeconds(2));
}
