package dev.shardfuzz.generator.queries;

import dev.shardfuzz.generator.draw.Dice;
import dev.shardfuzz.generator.draw.Draw;
import dev.shardfuzz.model.check.Scope;
import dev.shardfuzz.model.expressions.Aggregation;
import dev.shardfuzz.model.expressions.Expr;
import dev.shardfuzz.model.expressions.WindowFunction;
import dev.shardfuzz.model.features.Feature;
import dev.shardfuzz.model.statements.Sort;
import dev.shardfuzz.model.types.Builtin;
import dev.shardfuzz.model.types.SqlType;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Draws aggregates and window functions. */
final class AggregateGenerator {
  private final Grammar grammar;
  private final Draw draw;
  private final Dice dice;

  AggregateGenerator(Grammar grammar) {
    this.grammar = grammar;
    this.draw = grammar.draw;
    this.dice = draw.dice();
  }

  Expr aggregate(Scope scope) {
    Scope.Groups groups = scope.groups().orElseThrow();
    Scope input = groups.input();
    return Grammar.checked(
        draw.<Expr>choice()
            .add(
                4,
                () ->
                    new Expr.Aggregate(
                        Aggregation.COUNT, Optional.empty(), false, filter(input), false))
            .add(8, () -> builtin(input))
            .add(
                0.3,
                Feature.WHOLE_ROW,
                () -> Expr.Aggregate.of(Aggregation.COUNT, grammar.predicates().wholeRow(input)))
            .add(
                4,
                Feature.USER_AGGREGATE,
                () ->
                    new Expr.UserAggregateCall(
                        dice.pick(grammar.palette.aggregates()),
                        grammar.values().of(input, Builtin.INT4),
                        draw.chance(0.2, Feature.DISTINCT_AGGREGATE)))
            .add(
                groups.sets() ? 2 : 0,
                () -> new Expr.GroupingOf(dice.pick(List.copyOf(groups.keys().keySet()))))
            .pick(),
        scope);
  }

  /**
   * A window over which the outputs already drawn come out the same, however peers are arranged.
   */
  Expr window(Scope scope, List<Expr> outputs) {
    WindowFunction function = dice.pick(List.of(WindowFunction.values()));
    Optional<Expr> argument =
        function.numbersRows() ? Optional.empty() : Optional.of(grammar.values().any(scope, 0));
    boolean framed =
        (function.aggregation().isPresent() || function == WindowFunction.FIRST_VALUE)
            && draw.chance(0.4, Feature.WINDOW_FRAME);
    WindowFunction.Frame frame =
        framed ? dice.pick(List.of(WindowFunction.Frame.values())) : WindowFunction.Frame.DEFAULT;
    List<Expr> partition = dice.repeat(0, 1, () -> grammar.values().any(scope, 0.1));
    List<Expr> order =
        new ArrayList<>(
            dice.repeat(
                framed || function.numbersRows() ? 1 : 0,
                1,
                () -> grammar.values().any(scope, 0.1)));
    if (function.tellsPeersApart(frame)) {
      order.addAll(outputs);
      argument.ifPresent(order::add);
    }
    List<Sort.Key> keys =
        order.stream()
            .distinct()
            .filter(key -> !partition.contains(key))
            .map(key -> new Sort.Key(key, Optional.empty(), draw.chance(0.25), draw.chance(0.1)))
            .toList();
    return new Expr.Window(function, argument, partition, keys, frame);
  }

  private Expr builtin(Scope input) {
    Expr argument = grammar.values().fixed(input, grammar.values().any(input, 0.15));
    SqlType type = input.valueOf(argument).type();
    Aggregation function =
        dice.pick(
            List.of(Aggregation.values()),
            each ->
                each.resultOver(type).isEmpty()
                    ? 0
                    : each.isOrderedSet()
                        ? 0.3 * draw.weight(Feature.ORDERED_SET_AGGREGATE)
                        : each.collects()
                            ? draw.weight(Feature.ORDERED_AGGREGATE)
                            : each == Aggregation.SUM || each == Aggregation.COUNT ? 2 : 1);
    boolean distinct = !function.isOrderedSet() && draw.chance(0.25, Feature.DISTINCT_AGGREGATE);
    return new Expr.Aggregate(
        function,
        Optional.of(argument),
        distinct,
        filter(input),
        (function.collects() || function.isOrderedSet()) && draw.chance(0.3));
  }

  private Optional<Expr> filter(Scope input) {
    return draw.maybe(
        draw.chance(0.2, Feature.AGGREGATE_FILTER), () -> grammar.predicates().comparison(input));
  }
}
