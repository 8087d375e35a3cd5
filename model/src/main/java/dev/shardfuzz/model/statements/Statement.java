package dev.shardfuzz.model.statements;

import dev.shardfuzz.model.Node;
import java.util.Optional;

/** A query or a write. */
public sealed interface Statement extends Node permits Query, Write {

  /** The write that the statement is, or holds in a CTE. There is at most one. */
  default Optional<Write> write() {
    if (this instanceof Query.With with) {
      return with.definition().write();
    }
    return this instanceof Write write ? Optional.of(write) : Optional.empty();
  }
}
