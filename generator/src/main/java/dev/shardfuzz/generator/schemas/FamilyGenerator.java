package dev.shardfuzz.generator.schemas;

import dev.shardfuzz.generator.draw.Dice;
import dev.shardfuzz.generator.draw.Draw;
import dev.shardfuzz.model.Lists;
import dev.shardfuzz.model.families.AccessMethod;
import dev.shardfuzz.model.families.OperatorFamily;
import dev.shardfuzz.model.families.UserAggregate;
import dev.shardfuzz.model.families.UserFunction;
import dev.shardfuzz.model.features.Feature;
import dev.shardfuzz.model.types.Builtin;
import dev.shardfuzz.model.types.Category;
import dev.shardfuzz.model.types.KeyFunction;
import dev.shardfuzz.model.types.Order;
import dev.shardfuzz.model.types.SqlType;
import java.util.ArrayList;
import java.util.List;

/** Draws operator families, functions and aggregates over a case's types. */
final class FamilyGenerator {
  private final Draw draw;
  private final Dice dice;

  FamilyGenerator(Draw draw) {
    this.draw = draw;
    this.dice = draw.dice();
  }

  List<OperatorFamily> families(List<SqlType> types) {
    List<OperatorFamily> families = new ArrayList<>();
    for (int id = 1;
        id <= OperatorFamily.MAX_FAMILIES
            && draw.chance(id == 1 ? 1 : 0.2, Feature.OPERATOR_FAMILY);
        id++) {
      int next = id;
      draw.attempt(3, () -> family(next, member(types))).ifPresent(families::add);
    }
    return List.copyOf(families);
  }

  List<UserFunction> functions(List<SqlType> types) {
    return draw
        .maybe(
            draw.chance(0.3, Feature.USER_FUNCTION),
            () -> {
              Builtin argument = member(types);
              UserFunction.Volatility volatility =
                  draw.chance(0.5, Feature.MUTABLE_FUNCTION)
                      ? dice.pick(
                          List.of(UserFunction.Volatility.STABLE, UserFunction.Volatility.VOLATILE))
                      : UserFunction.Volatility.IMMUTABLE;
              return new UserFunction(
                  1,
                  TypeGenerator.namespace(draw),
                  argument,
                  key(argument),
                  dice.pick(List.of(Order.Language.PLPGSQL, Order.Language.SQL)),
                  volatility);
            })
        .stream()
        .toList();
  }

  List<UserAggregate> aggregates() {
    return draw
        .maybe(
            draw.chance(0.3, Feature.USER_AGGREGATE),
            () ->
                new UserAggregate(
                    1,
                    TypeGenerator.namespace(draw),
                    dice.pick(List.of(UserAggregate.Fold.values())),
                    draw.chance(0.5, Feature.COMBINE_FUNCTION),
                    draw.chance(0.3, Feature.AGGREGATE_NAMED_SUM)))
        .stream()
        .toList();
  }

  Order order(Builtin type, List<Order.Hint> optionalHints) {
    KeyFunction key = key(type);
    Order.Language language =
        draw.<Order.Language>choice()
            .add(3, () -> Order.Language.PLPGSQL)
            .add(1, Feature.SQL_OPERATORS, () -> Order.Language.SQL)
            .add(
                key == KeyFunction.SAME ? 8 : 0,
                Feature.INTERNAL_OPERATORS,
                () -> Order.Language.INTERNAL)
            .pick();
    List<Order.Hint> omitted =
        Lists.filter(
            optionalHints, hint -> draw.chance(0.25, Feature.valueOf("NO_" + hint.name())));
    return new Order(
        key,
        draw.chance(key == KeyFunction.SAME ? 0.6 : 0.15, Feature.REVERSE_ORDER),
        language,
        omitted);
  }

  private OperatorFamily family(int id, Builtin member) {
    Order order = order(member, List.of(Order.Hint.values()));
    boolean crossType =
        member.is(Category.INTEGER)
            && order.language() != Order.Language.INTERNAL
            && draw.chance(0.2, Feature.CROSS_TYPE_FAMILY);
    List<Builtin> members =
        crossType
            ? List.of(member, member == Builtin.INT8 ? Builtin.INT4 : Builtin.INT8)
            : List.of(member);
    List<AccessMethod> methods =
        draw.<List<AccessMethod>>choice()
            .add(3, () -> List.of(AccessMethod.BTREE, AccessMethod.HASH))
            .add(2, Feature.BTREE_ONLY_FAMILY, () -> List.of(AccessMethod.BTREE))
            .add(1, Feature.HASH_ONLY_FAMILY, () -> List.of(AccessMethod.HASH))
            .pick();
    boolean plainNames =
        id == 1 && member != Builtin.CITEXT && draw.chance(0.25, Feature.PLAIN_OPERATOR_NAMES);
    return new OperatorFamily(
        id, TypeGenerator.namespace(draw), members, order, methods, plainNames);
  }

  /** The built-in type behind one of the case's types, mostly behind its keys. */
  private Builtin member(List<SqlType> types) {
    SqlType type = dice.pick(types, each -> each.equals(types.getFirst()) ? 5 : 1).base();
    if (type == Builtin.VARCHAR || type == Builtin.SHORT_VARCHAR) {
      return Builtin.TEXT;
    }
    return type instanceof Builtin builtin ? builtin : Builtin.INT4;
  }

  private KeyFunction key(Builtin type) {
    return dice.pick(
        List.of(KeyFunction.values()),
        key -> {
          if (key.keyType(type).isEmpty()) {
            return 0;
          }
          return key.merges()
              ? 2 * draw.weight(Feature.COARSER_ORDER)
              : key == KeyFunction.SPELLING ? 6 * draw.weight(Feature.FINER_ORDER) : 1;
        });
  }
}
