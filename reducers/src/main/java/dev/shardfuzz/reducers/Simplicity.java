package dev.shardfuzz.reducers;

import dev.shardfuzz.model.Components;
import dev.shardfuzz.model.Node;
import dev.shardfuzz.model.expressions.Expr;
import dev.shardfuzz.model.statements.From;
import dev.shardfuzz.model.statements.Query;
import dev.shardfuzz.model.statements.Step;
import dev.shardfuzz.model.statements.Write;
import dev.shardfuzz.model.tables.Distribution;
import java.util.List;
import java.util.Optional;

/** The one order of "simpler". Every accepted candidate lowers the cost, so reduction ends. */
public final class Simplicity {
  private static final long NODE = 100;

  private Simplicity() {}

  @SuppressWarnings("EnumOrdinal") // The model lists each enum's plainest constant first.
  public static long cost(Node node) {
    if (node instanceof Enum<?> constant) {
      // A table is replicated or random only where hashing it would not do.
      return constant.ordinal()
          + (node instanceof Distribution && node != Distribution.Whole.LOCAL ? 6 * NODE : 0);
    }
    if (node instanceof Expr.Literal constant) {
      return NODE / 2
          + cost(constant.type())
          + constant.text().map(text -> Math.min(20, text.length())).orElse(30);
    }
    long cost = NODE + surcharge(node);
    for (Object component : Components.of(node)) {
      cost += costOf(component);
    }
    return cost;
  }

  /**
   * Several spellings of one thing cost more than its canonical one, even where they are shorter.
   */
  private static long surcharge(Node node) {
    if (node instanceof Step.Metamorphic) {
      return 5 * Components.of(node).stream().mapToLong(Simplicity::costOf).sum();
    }
    if (node instanceof Write || node instanceof Step.Lookup || node instanceof Query.With) {
      return 20 * NODE;
    }
    if (node instanceof Step.Run run) {
      return run.shadow().map(family -> 3 * cost(family)).orElse(0L);
    }
    if (node instanceof From.Join join) {
      return 10 * NODE * join.using().size();
    }
    boolean respelled =
        node instanceof Expr.InList
            || node instanceof Expr.Quantified
            || node instanceof Expr.Between
            || node instanceof Expr.DistinctFrom
            || node instanceof Expr.RowCompare
            || node instanceof Expr.QuantifiedSubquery
            || node instanceof Expr.WholeRow
            || node instanceof Expr.UserAggregateCall;
    return respelled ? 3 * NODE : 0;
  }

  private static long costOf(Object component) {
    if (component instanceof Node node) {
      return cost(node);
    }
    if (component instanceof List<?> list) {
      return list.stream().mapToLong(element -> 30 + costOf(element)).sum();
    }
    if (component instanceof Optional<?> optional) {
      return optional.map(element -> 30 + costOf(element)).orElse(0L);
    }
    if (component instanceof Integer number) {
      return Math.min(number, 1000);
    }
    return Boolean.TRUE.equals(component) ? 30 : 0;
  }
}
