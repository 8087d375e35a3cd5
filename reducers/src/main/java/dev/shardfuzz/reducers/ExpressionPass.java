package dev.shardfuzz.reducers;

import dev.shardfuzz.model.Case;
import dev.shardfuzz.model.Lists;
import dev.shardfuzz.model.Nodes;
import dev.shardfuzz.model.dialects.Dialect;
import dev.shardfuzz.model.expressions.Expr;
import dev.shardfuzz.model.expressions.Routine;
import dev.shardfuzz.model.expressions.WindowFunction;
import dev.shardfuzz.model.families.Comparison;
import dev.shardfuzz.model.families.Operator;
import dev.shardfuzz.model.statements.Select;
import dev.shardfuzz.model.types.Builtin;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Replaces an expression with a part of it, a constant, or the canonical spelling of its
 * comparison.
 */
final class ExpressionPass implements Pass {
  @Override
  public List<Case> candidates(Case source, Dialect dialect) {
    Constants constants = new Constants(source, dialect);
    List<Case> candidates =
        new ArrayList<>(
            Edits.inSteps(source, Expr.class, expression -> alternatives(expression, constants)));
    // A grouping key or a sort key changes together with the outputs that repeat it.
    List<Expr> all = Nodes.find(source.withTables(List.of()), Expr.class);
    for (Expr repeated :
        all.stream()
            .filter(expression ->
                !(expression instanceof Expr.Literal) && Collections.frequency(all, expression) > 1)
            .distinct()
            .toList()) {
      alternatives(repeated, constants)
          .forEach(simpler ->
              candidates.add(
                  Nodes.replace(source.withTables(List.of()), repeated, simpler)
                      .withTables(source.tables())));
    }
    return candidates;
  }

  private static List<Expr> alternatives(Expr expression, Constants constants) {
    List<Expr> alternatives = new ArrayList<>();
    if (constants.valueOf(expression).filter(value -> value.type() == Builtin.BOOL).isPresent()) {
      alternatives.addAll(List.of(Expr.Literal.TRUE, Expr.Literal.of(Builtin.BOOL, "false")));
    }
    Nodes.children(expression).stream()
        .filter(Expr.class::isInstance)
        .map(Expr.class::cast)
        .forEach(alternatives::add);
    alternatives.addAll(respellings(expression));
    if (!(expression instanceof Expr.ColumnRef)) {
      alternatives.addAll(constants.standIns(expression));
    }
    alternatives.add(Expr.Literal.of(1));
    return alternatives;
  }

  private static List<Expr> respellings(Expr node) {
    if (node instanceof Expr.InList list) {
      return Lists.map(
          list.items(),
          item -> compare(list.operand(), list.negated() ? Comparison.NE : Comparison.EQ, item));
    }
    if (node instanceof Expr.Quantified quantified) {
      List<Expr> each =
          Lists.map(
              quantified.items(),
              item -> new Expr.Compare(quantified.operand(), quantified.operator(), item));
      return Lists.append(
          each, new Expr.InList(quantified.operand(), quantified.items(), quantified.all()));
    }
    if (node instanceof Expr.Between between) {
      return Stream.of(between.low(), between.high())
          .flatMap(bound ->
              Stream.of(Comparison.LT, Comparison.LE, Comparison.GE, Comparison.GT)
                  .map(comparison -> compare(between.operand(), comparison, bound)))
          .toList();
    }
    if (node instanceof Expr.DistinctFrom distinct) {
      return List.of(
          compare(
              distinct.left(),
              distinct.negated() ? Comparison.EQ : Comparison.NE,
              distinct.right()),
          new Expr.Is(distinct.left(), Expr.Is.Truth.NULL, !distinct.negated()));
    }
    if (node instanceof Expr.RowCompare rows) {
      return IntStream.range(0, rows.left().size())
          .mapToObj(i -> compare(rows.left().get(i), rows.comparison(), rows.right().get(i)))
          .toList();
    }
    if (node instanceof Expr.Not not) {
      return negation(not.operand());
    }
    if (node instanceof Expr.Compare compare
        && compare.left() instanceof Expr.Call call
        && call.routine() == Routine.COALESCE) {
      return List.of(new Expr.Is(call.arguments().getFirst(), Expr.Is.Truth.NULL, false));
    }
    if (node instanceof Expr.QuantifiedSubquery quantified) {
      return List.of(
          new Expr.Exists(quantified.query()),
          new Expr.InSubquery(List.of(quantified.operand()), quantified.query(), quantified.all()));
    }
    if (node instanceof Expr.InSubquery in) {
      List<Expr> narrower = new ArrayList<>(List.of(new Expr.Exists(in.query())));
      if (in.query() instanceof Select select && in.operands().size() > 1) {
        IntStream.range(0, in.operands().size())
            .forEach(i ->
                narrower.add(
                    new Expr.InSubquery(
                        Lists.without(in.operands(), i),
                        ClausePass.withoutOutput(select, i),
                        in.negated())));
      }
      return List.copyOf(narrower);
    }
    if (node instanceof Expr.Window) {
      return List.of(
          new Expr.Window(
              WindowFunction.COUNT,
              Optional.empty(),
              List.of(),
              List.of(),
              WindowFunction.Frame.DEFAULT));
    }
    boolean aggregates =
        Nodes.contains(node, Expr.Aggregate.class)
            || Nodes.contains(node, Expr.UserAggregateCall.class);
    return aggregates
        ? List.of(
            Expr.Aggregate.COUNT_ROWS,
            compare(Expr.Aggregate.COUNT_ROWS, Comparison.GT, Expr.Literal.of(0)))
        : List.of();
  }

  /** The opposite of a condition, without {@code NOT}. */
  private static List<Expr> negation(Expr condition) {
    if (condition instanceof Expr.Compare compare) {
      return List.of(
          new Expr.Compare(compare.left(), negator(compare.operator()), compare.right()));
    }
    if (condition instanceof Expr.Quantified some) {
      return List.of(
          new Expr.Quantified(some.operand(), negator(some.operator()), !some.all(), some.items()));
    }
    if (condition instanceof Expr.QuantifiedSubquery some) {
      return List.of(
          new Expr.QuantifiedSubquery(
              some.operand(), negator(some.operator()), !some.all(), some.query()));
    }
    if (condition instanceof Expr.InSubquery in) {
      return List.of(new Expr.InSubquery(in.operands(), in.query(), !in.negated()));
    }
    return condition instanceof Expr.Is test
        ? List.of(new Expr.Is(test.operand(), test.truth(), !test.negated()))
        : List.of();
  }

  private static Operator negator(Operator operator) {
    return new Operator(operator.comparison().negator(), operator.family(), operator.home());
  }

  private static Expr compare(Expr left, Comparison comparison, Expr right) {
    return new Expr.Compare(left, Operator.of(comparison, Builtin.INT4), right);
  }
}
