package dev.shardfuzz.model.statements;

import dev.shardfuzz.model.Node;
import java.util.Optional;

/** A query or a write. */
public sealed interface Statement extends Node permits Query, Write {
  <R> R accept(Visitor<R> visitor);

  /** One method per kind of statement. */
  interface Visitor<R> {
    R visit(Select node);

    R visit(Query.SetOperation node);

    R visit(Query.With node);

    R visit(Query.Recursion node);

    R visit(Write.Insert node);

    R visit(Write.Copy node);

    R visit(Write.Update node);

    R visit(Write.Delete node);

    R visit(Write.Merge node);
  }

  /** The write that the statement is, or holds in a CTE. There is at most one. */
  default Optional<Write> write() {
    if (this instanceof Query.With with) {
      return with.definition().write();
    }
    return this instanceof Write write ? Optional.of(write) : Optional.empty();
  }
}
