package dev.shardfuzz.model.tables;

import dev.shardfuzz.model.Node;
import java.util.List;

/** How a table's rows are spread over nodes. */
public sealed interface Distribution extends Node {
  /**
   * By the hash of a key.
   *
   * @param apart whether it is kept out of the co-location group of tables with a like key
   * @param modulo whether the key, an integer, is its own hash
   */
  record Hashed(List<KeyPart> key, boolean apart, boolean modulo) implements Distribution {
    public static Hashed on(int column) {
      return new Hashed(List.of(KeyPart.of(column)), false, false);
    }
  }

  /** Without a key. */
  enum Whole implements Distribution {
    LOCAL,
    REPLICATED,
    RANDOM,
    /** On the coordinator, but known to the cluster's metadata. */
    MANAGED_LOCAL,
    SINGLE_SHARD
  }
}
