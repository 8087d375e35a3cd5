package dev.shardfuzz.model.families;

import dev.shardfuzz.model.Node;

/** A kind of index, and of operator class. */
public enum AccessMethod implements Node {
  BTREE,
  HASH,
  /** Greenplum's on-disk bitmap index. */
  BITMAP
}
