package dev.shardfuzz.model.statements;

import dev.shardfuzz.model.Node;
import dev.shardfuzz.model.expressions.Expr;
import dev.shardfuzz.model.families.OperatorFamily;
import java.util.List;
import java.util.Optional;

/**
 * {@code ORDER BY} and the clauses that cut rows by it.
 *
 * @param distinctOn how many leading keys are also the keys of {@code DISTINCT ON}
 */
public record Sort(
    List<Key> keys, int distinctOn, Optional<Integer> limit, Optional<Integer> offset)
    implements Node {
  public static final Sort NONE = by(List.of());

  /** A sort key, under a family's order or the default one. */
  public record Key(
      Expr expression, Optional<OperatorFamily> using, boolean descending, boolean nullsFlipped)
      implements Node {
    public static Key of(Expr expression) {
      return new Key(expression, Optional.empty(), false, false);
    }
  }

  public static Sort by(List<Key> keys) {
    return new Sort(keys, 0, Optional.empty(), Optional.empty());
  }

  /** Whether the order decides which rows are in the result. */
  public boolean cutsRows() {
    return distinctOn > 0 || limit.isPresent() || offset.isPresent();
  }
}
