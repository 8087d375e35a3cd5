package dev.shardfuzz.generator.queries;

import static dev.shardfuzz.model.Invalid.require;

import dev.shardfuzz.generator.draw.Dice;
import dev.shardfuzz.generator.draw.Draw;
import dev.shardfuzz.generator.schemas.TypeGenerator;
import dev.shardfuzz.model.Lists;
import dev.shardfuzz.model.check.Scope;
import dev.shardfuzz.model.check.Value;
import dev.shardfuzz.model.expressions.Conversions;
import dev.shardfuzz.model.expressions.Expr;
import dev.shardfuzz.model.expressions.Routine;
import dev.shardfuzz.model.expressions.Signature;
import dev.shardfuzz.model.features.Feature;
import dev.shardfuzz.model.types.Builtin;
import dev.shardfuzz.model.types.Category;
import dev.shardfuzz.model.types.CollatedText;
import dev.shardfuzz.model.types.Collation;
import dev.shardfuzz.model.types.SqlType;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** Draws scalar expressions, aimed at the columns that place or index rows. */
public final class ValueGenerator {
  private final Grammar grammar;
  private final Draw draw;
  private final Dice dice;

  ValueGenerator(Grammar grammar) {
    this.grammar = grammar;
    this.draw = grammar.draw;
    this.dice = draw.dice();
  }

  /** How strongly a column attracts predicates, joins and groupings. */
  static double attraction(Value value) {
    if (value.type() == Builtin.RECORD) {
      return 0;
    }
    return value
        .origin()
        .map(origin ->
            origin.isDistributionKey() || origin.isPartitionKey()
                ? 5.0
                : origin.isIndexKey() ? 3.0 : 1.0)
        .orElse(1.5);
  }

  /** A column in scope, seldom of an enclosing block. */
  Expr column(Scope scope, Predicate<Value> suits) {
    double outer = 0.1 * draw.weight(Feature.CORRELATION);
    return dice.pick(
            scope.visible(),
            column ->
                suits.test(column.value())
                    ? attraction(column.value()) * (column.level() == scope.level() ? 1 : outer)
                    : 0)
        .reference();
  }

  /** A value of any type that depends on the row. */
  public Expr any(Scope scope) {
    return any(scope, 0.2);
  }

  Expr any(Scope scope, double computed) {
    Expr leaf = leaf(scope);
    return draw.maybe(draw.chance(computed), () -> derived(scope, leaf)).orElse(leaf);
  }

  /** A value of the given type. */
  public Expr of(Scope scope, SqlType type) {
    return draw.<Expr>choice()
        .add(12, () -> column(scope, value -> value.type().equals(type)))
        .add(1, () -> constant(type))
        .add(
            2,
            () ->
                typed(
                    derived(scope, column(scope, value -> value.type().equals(type))), type, scope))
        .add(
            1,
            Feature.CAST,
            () ->
                Grammar.checked(
                    new Expr.Cast(
                        column(scope, value -> Conversions.castable(value.type(), type)), type),
                    scope))
        .add(
            scope.groups().isPresent() ? 6 : 0,
            () -> typed(new AggregateGenerator(grammar).aggregate(scope), type, scope))
        .add(
            draw.growth(0.7),
            Feature.SCALAR_SUBQUERY,
            () -> subquery(scope, Shape.of(List.of(type))))
        .pick();
  }

  /** The value in a form that a column of that type can store, whatever the rows. */
  public Expr storable(Scope scope, Expr value, SqlType column) {
    Expr fixed = fixed(scope, value);
    Value known = scope.valueOf(fixed);
    if (known.fits(column)) {
      return fixed;
    }
    require(known.type().is(Category.INTEGER), "a value can be made to fit");
    return Expr.Call.of(Routine.MODULO, fixed, Expr.Literal.of(known.type().base(), "12"));
  }

  /** The value itself or, if it is any of its equals, what all of them share. */
  Expr fixed(Scope scope, Expr value) {
    Value known = scope.valueOf(value);
    if (!known.isLoose()) {
      return value;
    }
    return Conversions.canonicalType(known.type()).isPresent()
        ? new Expr.Canonical(value, known.type())
        : new Expr.Is(value, Expr.Is.Truth.NULL, false);
  }

  public Expr.Literal constant(SqlType type) {
    return draw.chance(0.03, Feature.NULL_CONSTANT)
        ? Expr.Literal.nullOf(type)
        : grammar.palette.constant(type, dice);
  }

  /** A constant of the given type that the other value's column probably holds. */
  Expr.Literal constantFor(Value other, SqlType type) {
    List<String> held =
        other.origin().stream()
            .flatMap(origin ->
                origin.table().rows().stream()
                    .flatMap(row -> origin.table().valueOf(row, origin.column()).text().stream()))
            .flatMap(text -> spellings(type, text).stream())
            .toList();
    return held.isEmpty() || draw.chance(0.15)
        ? constant(type)
        : Expr.Literal.of(type, dice.pick(held));
  }

  /**
   * The sample of a type that is written as this value of another, give or take padding, scale or
   * time of day.
   */
  private static Optional<String> spellings(SqlType type, String text) {
    if (type.samples().contains(text)) {
      return Optional.of(text);
    }
    return type.samples().stream().filter(sample -> stem(sample).equals(stem(text))).findFirst();
  }

  private static String stem(String text) {
    return text.replace(" 00:00:00", "")
        .replace("+00", "")
        .replace(".00", "")
        .replace(".0", "")
        .strip();
  }

  Expr subquery(Scope scope, Shape shape) {
    draw.grow();
    Shape asked = new Shape(shape.types(), 1, draw.chance(0.6, Feature.CORRELATION));
    return Grammar.checked(
        new Expr.ScalarSubquery(grammar.selects().singleRow(scope, asked)), scope);
  }

  private Expr leaf(Scope scope) {
    List<Expr> keys =
        scope.groups().map(groups -> List.copyOf(groups.keys().keySet())).orElse(List.of());
    return draw.<Expr>choice()
        .add(scope.groups().isEmpty() ? 20 : 1, () -> column(scope, value -> true))
        .add(keys.isEmpty() ? 0 : 8, () -> dice.pick(keys))
        .add(
            scope.groups().isPresent() ? 12 : 0,
            () -> new AggregateGenerator(grammar).aggregate(scope))
        .add(draw.growth(1), Feature.SCALAR_SUBQUERY, () -> subquery(scope, Shape.ANY))
        .add(0.001, () -> constant(Builtin.INT4))
        .pick();
  }

  private Expr derived(Scope scope, Expr from) {
    Expr operand = fixed(scope, from);
    SqlType type = scope.valueOf(operand).type();
    return Grammar.checked(
        draw.<Expr>choice()
            .add(6, () -> call(scope, operand, dice.pick(Signature.over(type), this::weight)))
            .add(3, Feature.CAST, () -> new Expr.Cast(operand, castTarget(type)))
            .add(
                Conversions.castable(type, new CollatedText(Collation.C)) ? 4 : 0,
                Feature.COLLATE,
                () -> new Expr.Cast(operand, new CollatedText(TypeGenerator.collation(draw))))
            .add(
                4,
                Feature.USER_FUNCTION,
                () ->
                    new Expr.UserCall(
                        dice.pick(
                            Lists.filter(
                                grammar.palette.functions(),
                                function -> function.argument() == type.base())),
                        operand))
            .add(
                1,
                Feature.CASE,
                () ->
                    new Expr.Conditional(
                        Optional.empty(),
                        grammar.predicates().comparison(scope),
                        operand,
                        draw.maybe(draw.chance(0.7), () -> constant(type))))
            .add(
                0.5,
                Feature.CASE,
                () ->
                    new Expr.Conditional(
                        Optional.of(operand),
                        constantFor(scope.valueOf(operand), type),
                        Expr.Literal.of(1),
                        Optional.of(Expr.Literal.of(0))))
            .pick(),
        scope);
  }

  private double weight(Signature signature) {
    return switch (signature.routine()) {
      case COALESCE -> 2 * draw.weight(Feature.COALESCE);
      case NULLIF -> draw.weight(Feature.NULLIF);
      default ->
          draw.weight(
                  signature.result().is(Category.FLOAT)
                      ? Feature.FLOAT_ARITHMETIC
                      : Feature.FUNCTION)
              * (signature.routine().picksAnArgument() ? 0.3 : 1);
    };
  }

  private Expr call(Scope scope, Expr first, Signature signature) {
    if (signature.arguments().size() == 1) {
      return Expr.Call.of(signature.routine(), first);
    }
    SqlType type = signature.arguments().get(1);
    if (signature.routine().divides() || signature.routine() == Routine.MULTIPLY) {
      return Expr.Call.of(
          signature.routine(), first, Expr.Literal.of(type, dice.pick(List.of("2", "3"))));
    }
    return Expr.Call.of(
        signature.routine(),
        first,
        draw.chance(0.6) ? constant(type) : fixed(scope, of(scope, type)));
  }

  private SqlType castTarget(SqlType type) {
    List<SqlType> targets = Lists.concat(grammar.palette.types(), List.of(Builtin.values()));
    return dice.pick(
        targets,
        target ->
            !Conversions.castable(type, target)
                ? 0
                : grammar.palette.types().contains(target)
                    ? 3
                    : draw.weight(Feature.valueOf(((Builtin) target).name())));
  }

  private static Expr typed(Expr value, SqlType type, Scope scope) {
    return scope.valueOf(value).type().equals(type)
        ? value
        : Grammar.checked(new Expr.Cast(value, type), scope);
  }
}
