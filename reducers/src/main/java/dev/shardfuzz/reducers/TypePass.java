package dev.shardfuzz.reducers;

import static dev.shardfuzz.model.Invalid.require;

import dev.shardfuzz.model.Case;
import dev.shardfuzz.model.Invalid;
import dev.shardfuzz.model.Node;
import dev.shardfuzz.model.Nodes;
import dev.shardfuzz.model.dialects.Dialect;
import dev.shardfuzz.model.expressions.Expr;
import dev.shardfuzz.model.families.Operator;
import dev.shardfuzz.model.families.OperatorFamily;
import dev.shardfuzz.model.tables.Column;
import dev.shardfuzz.model.types.Builtin;
import dev.shardfuzz.model.types.CustomType;
import dev.shardfuzz.model.types.KeyFunction;
import dev.shardfuzz.model.types.Namespace;
import dev.shardfuzz.model.types.Order;
import dev.shardfuzz.model.types.SqlType;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Replaces a type, everywhere, with a plainer one whose values stand in the same order. */
final class TypePass implements Pass {
  @Override
  public List<Case> candidates(Case source, Dialect dialect) {
    List<SqlType> types =
        Stream.concat(
                Nodes.find(source, Column.class).stream().map(Column::type),
                Nodes.find(source, Expr.Literal.class).stream().map(Expr.Literal::type))
            .distinct()
            .toList();
    List<Case> candidates = new ArrayList<>();
    for (SqlType type : types) {
      SqlType under = type instanceof CustomType.BaseType custom ? custom.like() : type.base();
      for (SqlType plainer :
          Stream.of(Builtin.INT4, under, Builtin.TEXT)
              .distinct()
              .filter(other -> !other.equals(type))
              .toList()) {
        try {
          candidates.add(retyped(source, type, plainer));
        } catch (Invalid e) {
          // A value has no counterpart.
        }
      }
    }
    return candidates;
  }

  private static Case retyped(Case source, SqlType from, SqlType to) {
    Case respelled =
        Nodes.rewrite(
            source,
            Expr.Literal.class,
            constant ->
                constant.type().equals(from)
                    ? new Expr.Literal(to, constant.text().map(text -> counterpart(text, from, to)))
                    : constant);
    return Nodes.rewrite(
        respelled,
        Node.class,
        node -> {
          if (node instanceof Column column && column.type().equals(from)) {
            return new Column(column.id(), to, column.notNull(), column.defaultValue());
          }
          if (node instanceof Expr.Canonical canonical && canonical.type().equals(from)) {
            return to.hasLookalikes()
                ? new Expr.Canonical(canonical.operand(), to)
                : canonical.operand();
          }
          if (node instanceof Expr.Cast cast && cast.type().equals(from)) {
            return cast.operand();
          }
          if (node instanceof OperatorFamily family
              && family.memberFor(from).isPresent()
              && to instanceof Builtin member) {
            Order order = family.order();
            Order fitting =
                order.appliesTo(member)
                    ? order
                    : new Order(
                        KeyFunction.ABS, order.descending(), order.language(), order.omitted());
            return new OperatorFamily(
                family.id(),
                family.namespace(),
                List.of(member),
                fitting,
                family.methods(),
                family.plainNames());
          }
          return node instanceof Operator operator && Operator.homeOf(from) != Namespace.MAIN
              ? new Operator(operator.comparison(), operator.family(), Namespace.MAIN)
              : node;
        });
  }

  private static String counterpart(String text, SqlType from, SqlType to) {
    if (to.samples().contains(text) || (to == Builtin.INT4 && text.matches("-?\\d{1,5}"))) {
      return text;
    }
    require(to == Builtin.INT4, "a value has a counterpart");
    boolean numbers = from.base() instanceof Builtin builtin && builtin.isNumber();
    double number = from.rank(text).number();
    if (numbers) {
      return Integer.toString(
          Double.isNaN(number) ? 99 : (int) Math.max(-98, Math.min(98, Math.ceil(number))));
    }
    return Long.toString(
        from.samples().stream()
            .map(from::rank)
            .distinct()
            .filter(rank -> rank.compareTo(from.rank(text)) < 0)
            .count());
  }
}
