package dev.shardfuzz.model.statements;

import dev.shardfuzz.model.Id;
import dev.shardfuzz.model.Node;

/** A statement that gives rows. */
public sealed interface Query extends Statement
    permits Select, Query.SetOperation, Query.With, Query.Recursion {
  /** Its columns take the names of the left arm's. */
  record SetOperation(Kind kind, boolean distinct, Query left, Query right, Sort sort)
      implements Query {
    /** The three set operators. */
    public enum Kind implements Node {
      UNION,
      INTERSECT,
      EXCEPT
    }

    public static SetOperation unionAll(Query left, Query right) {
      return new SetOperation(Kind.UNION, false, left, right, Sort.NONE);
    }
  }

  /** A query under one common table expression. */
  record With(
      @Id(Id.Of.CTE) int cte, Materialization materialization, Statement definition, Query body)
      implements Query {
    /** Whether the CTE is computed once or inlined. */
    public enum Materialization implements Node {
      DEFAULT,
      MATERIALIZED,
      NOT_MATERIALIZED
    }
  }

  /**
   * The definition of a recursive CTE. It is printed with a counter that ends it after {@code
   * depth} rounds, since a {@code LIMIT} outside would not.
   */
  record Recursion(Select seed, Select step, int depth, boolean distinct) implements Query {}
}
