package dev.shardfuzz.model.statements;

import dev.shardfuzz.model.Id;
import dev.shardfuzz.model.Node;
import dev.shardfuzz.model.expressions.Expr;
import dev.shardfuzz.model.tables.Row;
import java.util.List;
import java.util.Optional;

/** An item of a {@code FROM} clause. */
public sealed interface From extends Node {

  record TableRef(@Id(Id.Of.ALIAS) int alias, @Id(Id.Of.TABLE) int table) implements From {}

  record CteRef(@Id(Id.Of.ALIAS) int alias, @Id(Id.Of.CTE) int cte) implements From {}

  record Derived(@Id(Id.Of.ALIAS) int alias, Query query, Form form) implements From {
    /** How the query is written. */
    public enum Form implements Node {
      SUBQUERY,
      LATERAL,
      VIEW
    }
  }

  /** A {@code VALUES} list, with columns numbered from 1. */
  record Values(@Id(Id.Of.ALIAS) int alias, List<Row> rows) implements From {}

  /** {@code generate_series(1, last)}, as column 1. */
  record SeriesScan(@Id(Id.Of.ALIAS) int alias, int last) implements From {}

  /** A join; a cross join if it has no condition. An alias hides the aliases inside. */
  record Join(
      Kind kind,
      From left,
      From right,
      Optional<Expr> on,
      @Id(Id.Of.COLUMN) List<Integer> using,
      @Id(Id.Of.ALIAS) Optional<Integer> alias)
      implements From {
    /** Which side's unmatched rows are kept. */
    public enum Kind implements Node {
      INNER,
      LEFT,
      RIGHT,
      FULL
    }

    public static Join on(Kind kind, From left, From right, Expr condition) {
      return new Join(kind, left, right, Optional.of(condition), List.of(), Optional.empty());
    }

    public static Join cross(From left, From right) {
      return new Join(Kind.INNER, left, right, Optional.empty(), List.of(), Optional.empty());
    }
  }
}
