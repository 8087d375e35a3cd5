package dev.shardfuzz.model.statements;

import dev.shardfuzz.model.Node;
import dev.shardfuzz.model.expressions.Expr;
import java.util.List;

/** A {@code GROUP BY} clause; {@code GROUP BY ()} if it has no keys. */
public record Grouping(List<Expr> keys, Sets sets) implements Node {
  /** Which combinations of the keys are grouped by. */
  public enum Sets implements Node {
    PLAIN,
    ROLLUP,
    CUBE,
    EACH,
    EACH_AND_TOTAL
  }

  public static Grouping by(Expr... keys) {
    return new Grouping(List.of(keys), Sets.PLAIN);
  }
}
