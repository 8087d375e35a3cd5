package dev.shardfuzz.model.check;

import static dev.shardfuzz.model.Invalid.require;

import dev.shardfuzz.model.Lists;
import dev.shardfuzz.model.expressions.Expr;
import dev.shardfuzz.model.statements.Sort;
import java.util.List;
import java.util.function.Function;

/** Works out how far an {@code ORDER BY} fixes the rows, and lets only a total one cut them. */
final class SortChecker {
  private SortChecker() {}

  /**
   * Applies a sort to a result.
   *
   * @param positionOf the position of the first field that a key stands for, or -1
   * @param meanings one object per field, equal where two fields always hold the same value
   */
  static Relation check(
      Sort sort, Relation input, Function<Expr, Integer> positionOf, List<?> meanings) {
    List<Integer> positions =
        Lists.map(
            sort.keys(), key -> key.using().isPresent() ? -1 : positionOf.apply(key.expression()));
    List<Integer> sorted = Lists.filter(positions, position -> position >= 0);
    sorted.forEach(position -> input.values().get(position).sortable());
    boolean total =
        meanings.stream().allMatch(meaning -> sorted.contains(meanings.indexOf(meaning)));
    require(total || !sort.cutsRows(), "LIMIT, OFFSET and DISTINCT ON follow a total order");
    require(sort.distinctOn() <= sort.keys().size(), "DISTINCT ON uses leading sort keys");

    Relation result = sort.cutsRows() ? input.anyOfEquals() : input;
    if (sort.limit().filter(limit -> limit <= 1).isPresent()) {
      result = result.uniqueOn(List.of());
    }
    // Rows that tie on every key may come in any order, but they show the same canonical keys.
    List<Integer> fixed =
        Lists.filter(
            sorted,
            position -> input.values().get(position).exactness() == Value.Exactness.CANONICAL);
    return new Relation(
        result.fields(),
        Math.min(result.rows(), sort.limit().orElse(Integer.MAX_VALUE)),
        result.key(),
        fixed);
  }
}
