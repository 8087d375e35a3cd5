package dev.shardfuzz.model.check;

import static dev.shardfuzz.model.Invalid.require;

import dev.shardfuzz.model.Invalid;
import dev.shardfuzz.model.Lists;
import dev.shardfuzz.model.Nodes;
import dev.shardfuzz.model.expressions.Aggregation;
import dev.shardfuzz.model.expressions.Expr;
import dev.shardfuzz.model.expressions.WindowFunction;
import dev.shardfuzz.model.statements.Sort;
import dev.shardfuzz.model.types.Builtin;
import dev.shardfuzz.model.types.SqlType;
import java.util.List;
import java.util.stream.Stream;

/** Holds aggregates and window functions to one answer, whatever the order of their input. */
final class AggregateChecker {
  /** Far more rows than a quick statement can aggregate. */
  private static final double MAX_ROWS = 1e6;

  private AggregateChecker() {}

  static Value check(Expr.Aggregate node, Scope scope) {
    Scope input = input(node, scope);
    node.filter().ifPresent(input::requirePredicate);
    Aggregation function = node.function();
    require(
        !node.descending() || function.collects() || function.isOrderedSet(),
        "only a sorted aggregate has a direction");
    if (node.argument().isEmpty()) {
      require(
          function == Aggregation.COUNT && !node.distinct(), "only count goes without an argument");
      return Value.of(Builtin.INT8, MAX_ROWS);
    }
    Value argument = input.valueOf(node.argument().get());
    if (node.distinct() || function.collects()) {
      require(!function.isOrderedSet(), "an ordered-set aggregate has no DISTINCT");
      require(
          argument.sortable().exactness() == Value.Exactness.CANONICAL
              || function == Aggregation.COUNT,
          "no one of several equal values decides a result");
    }
    return result(function, argument);
  }

  static Value check(Expr.UserAggregateCall node, Scope scope) {
    Value argument = input(node, scope).valueOf(node.argument());
    require(argument.type() == Builtin.INT4, "a user aggregate takes int4");
    return Value.of(
        Builtin.INT4, Math.min(2 * argument.magnitude() + 1, Builtin.INT4.capacity() + 1));
  }

  /**
   * A function that tells peers apart needs them to be interchangeable: all that the block shows of
   * a row is among the window's keys.
   */
  static Value check(Expr.Window node, List<Expr> otherOutputs, Scope scope) {
    List<Expr> keys = Lists.concat(node.partition(), Lists.map(node.order(), Sort.Key::expression));
    keys.forEach(key -> scope.valueOf(key).sortable());
    require(
        node.order().stream().allMatch(key -> key.using().isEmpty()),
        "a window sorts in the default order");
    require(keys.stream().distinct().count() == keys.size(), "a window's keys differ");
    WindowFunction function = node.function();
    require(
        node.frame() == WindowFunction.Frame.DEFAULT
            || (!node.order().isEmpty()
                && (function.aggregation().isPresent() || function == WindowFunction.FIRST_VALUE)),
        "a frame belongs to a sorted window that uses it");
    if (function.tellsPeersApart(node.frame())) {
      require(
          Stream.concat(otherOutputs.stream(), node.argument().stream())
              .allMatch(shown -> keys.contains(shown) || keys.contains(SelectChecker.bare(shown))),
          "a row-sensitive window has a total order");
    }
    if (node.argument().isEmpty()) {
      require(
          function.numbersRows() || function == WindowFunction.COUNT,
          "a window function has its argument");
      return Value.of(Builtin.INT8, MAX_ROWS);
    }
    require(!function.numbersRows(), "a ranking function has no argument");
    Value argument = scope.valueOf(node.argument().get()).sortable();
    return function
        .aggregation()
        .map(aggregation -> result(aggregation, argument))
        .orElseGet(() -> argument.or(argument, argument.type()).anyOfEquals());
  }

  private static Value result(Aggregation function, Value argument) {
    SqlType type =
        function
            .resultOver(argument.type())
            .orElseThrow(() -> new Invalid("an aggregate accepts its argument"));
    return switch (function) {
      case COUNT -> Value.of(type, MAX_ROWS);
      case MIN, MAX, PERCENTILE_DISC, MODE -> argument.or(argument, type).anyOfEquals();
      // How many digits a quotient gets depends on how it was split.
      case AVG -> Value.of(type, argument.fixed().magnitude()).anyOfEquals();
      case BOOL_AND, BOOL_OR -> Value.BOOLEAN;
      case BIT_OR -> Value.of(type, 2 * argument.magnitude() + 1);
      case SUM, ARRAY_AGG, STRING_AGG ->
          Value.of(type, (argument.fixed().magnitude() + 1) * MAX_ROWS);
    };
  }

  /** An aggregate of outer columns alone would belong to the outer query. */
  private static Scope input(Expr aggregate, Scope scope) {
    Scope input =
        scope
            .groups()
            .orElseThrow(() -> new Invalid("an aggregate stands above a grouping"))
            .input();
    require(
        input.readsOwnBlock(aggregate)
            || !(Nodes.contains(aggregate, Expr.ColumnRef.class)
                || Nodes.contains(aggregate, Expr.WholeRow.class)),
        "an aggregate belongs to its own block");
    return input;
  }
}
