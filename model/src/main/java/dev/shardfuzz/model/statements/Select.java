package dev.shardfuzz.model.statements;

import dev.shardfuzz.model.Invalid;
import dev.shardfuzz.model.Node;
import dev.shardfuzz.model.Nodes;
import dev.shardfuzz.model.expressions.Expr;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** One query block. It aggregates if it has a grouping, a {@code HAVING} or an aggregate. */
public record Select(
    List<Output> outputs,
    Optional<From> from,
    Optional<Expr> where,
    Optional<Grouping> grouping,
    Optional<Expr> having,
    boolean distinct,
    Sort sort)
    implements Query {
  /** {@code SELECT expressions FROM from}, with outputs numbered from 1. */
  public static Select of(List<Expr> expressions, From from) {
    List<Output> outputs =
        IntStream.range(0, expressions.size())
            .mapToObj(i -> new Output(i + 1, expressions.get(i)))
            .toList();
    return new Select(
        outputs,
        Optional.of(from),
        Optional.empty(),
        Optional.empty(),
        Optional.empty(),
        false,
        Sort.NONE);
  }

  public Select withOutputs(List<Output> others) {
    return new Select(others, from, where, grouping, having, distinct, sort);
  }

  public Select withSort(Sort other) {
    return new Select(outputs, from, where, grouping, having, distinct, other);
  }

  /** This block with one more condition on its rows. */
  public Select filtered(Expr predicate) {
    Expr both = where.map(old -> Expr.Logic.and(List.of(old, predicate))).orElse(predicate);
    return new Select(outputs, from, Optional.of(both), grouping, having, distinct, sort);
  }

  public boolean aggregates() {
    return grouping.isPresent()
        || having.isPresent()
        || outputs.stream().anyMatch(output -> hasAggregate(output.expression()))
        || sort.keys().stream().anyMatch(key -> hasAggregate(key.expression()));
  }

  /** Whether each row of its {@code FROM} that passes the filter gives exactly one row. */
  public boolean isPlain() {
    return !aggregates()
        && !distinct
        && sort.equals(Sort.NONE)
        && outputs.stream()
            .noneMatch(output ->
                Nodes.contains(output, Expr.Window.class)
                    || Nodes.contains(output, Expr.Series.class));
  }

  /** The expression that a sort key stands for. */
  public Expr resolve(Expr key) {
    if (key instanceof Expr.OutputRef ref) {
      return outputs.stream()
          .filter(output -> output.id() == ref.output())
          .findFirst()
          .orElseThrow(() -> new Invalid("a sort key names an output"))
          .expression();
    }
    return key;
  }

  private static boolean hasAggregate(Node node) {
    return node instanceof Expr.Aggregate
        || node instanceof Expr.UserAggregateCall
        || (!(node instanceof Query
                || node instanceof Expr.Literal
                || node instanceof Expr.ColumnRef)
            && Nodes.children(node).stream().anyMatch(Select::hasAggregate));
  }
}
