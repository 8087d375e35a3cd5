package dev.shardfuzz.generator.draw;

import dev.shardfuzz.model.Lists;
import dev.shardfuzz.model.expressions.Expr;
import dev.shardfuzz.model.families.AccessMethod;
import dev.shardfuzz.model.families.BuiltinClass;
import dev.shardfuzz.model.families.OperatorClass;
import dev.shardfuzz.model.families.OperatorFamily;
import dev.shardfuzz.model.families.UserAggregate;
import dev.shardfuzz.model.families.UserFunction;
import dev.shardfuzz.model.features.Feature;
import dev.shardfuzz.model.types.SqlType;
import java.util.List;
import java.util.Map;

/**
 * What a case builds from: a few types, each with a small pool of colliding values, and the
 * families and functions over them.
 *
 * @param types the first is the type of most tables' first column, so that tables can be joined on
 *     their keys
 */
public record Palette(
    List<SqlType> types,
    Map<SqlType, List<String>> pools,
    List<OperatorFamily> families,
    List<UserFunction> functions,
    List<UserAggregate> aggregates) {
  /** A non-NULL constant, mostly from the type's pool. */
  public Expr.Literal constant(SqlType type, Dice dice) {
    return Expr.Literal.of(
        type,
        dice.pick(dice.chance(0.9) ? pools.getOrDefault(type, type.samples()) : type.samples()));
  }

  /** The non-default classes that a key of this type can have. */
  public List<OperatorClass> classes(SqlType type, AccessMethod method, Draw draw) {
    List<OperatorClass> builtin =
        draw.weight(Feature.BUILTIN_CLASS) > 0 ? List.of(BuiltinClass.values()) : List.of();
    return Lists.filter(Lists.concat(families, builtin), named -> named.supports(method, type));
  }
}
