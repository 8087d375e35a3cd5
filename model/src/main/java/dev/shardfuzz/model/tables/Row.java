package dev.shardfuzz.model.tables;

import dev.shardfuzz.model.Node;
import dev.shardfuzz.model.expressions.Expr;
import java.util.List;

/** Constants side by side: a stored row, a partition bound or a list of values. */
public record Row(List<Expr.Literal> values) implements Node {
  public static Row of(Expr.Literal... values) {
    return new Row(List.of(values));
  }
}
