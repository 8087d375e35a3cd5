package dev.shardfuzz.generator.queries;

import dev.shardfuzz.generator.draw.Dice;
import dev.shardfuzz.generator.draw.Draw;
import dev.shardfuzz.generator.schemas.TypeGenerator;
import dev.shardfuzz.model.Lists;
import dev.shardfuzz.model.check.Scope;
import dev.shardfuzz.model.check.Value;
import dev.shardfuzz.model.expressions.Conversions;
import dev.shardfuzz.model.expressions.Expr;
import dev.shardfuzz.model.expressions.Routine;
import dev.shardfuzz.model.families.Comparison;
import dev.shardfuzz.model.families.Operator;
import dev.shardfuzz.model.families.OperatorFamily;
import dev.shardfuzz.model.features.Feature;
import dev.shardfuzz.model.statements.Query;
import dev.shardfuzz.model.types.Builtin;
import dev.shardfuzz.model.types.Category;
import dev.shardfuzz.model.types.CollatedText;
import dev.shardfuzz.model.types.Collation;
import dev.shardfuzz.model.types.CustomType;
import dev.shardfuzz.model.types.SqlType;
import java.util.List;

/** Draws conditions. Most touch a key, often through an operator of another family or type. */
public final class PredicateGenerator {
  private final Grammar grammar;
  private final Draw draw;
  private final Dice dice;

  PredicateGenerator(Grammar grammar) {
    this.grammar = grammar;
    this.draw = grammar.draw;
    this.dice = draw.dice();
  }

  public Expr predicate(Scope scope) {
    return predicate(scope, 2);
  }

  private Expr predicate(Scope scope, int depth) {
    double nest = depth > 0 ? 1 : 0;
    return Grammar.checked(
        draw.<Expr>choice()
            .add(24, () -> comparison(scope))
            .add(
                2 * nest,
                Feature.AND,
                () -> new Expr.Logic(false, dice.repeat(2, 2, () -> predicate(scope, depth - 1))))
            .add(1.5, Feature.AND, () -> twoOnOneOperand(scope, false))
            .add(3, Feature.OR, () -> twoOnOneOperand(scope, true))
            .add(
                5 * nest,
                Feature.OR,
                () -> new Expr.Logic(true, dice.repeat(2, 2, () -> predicate(scope, depth - 1))))
            .add(2 * nest, Feature.NOT, () -> new Expr.Not(predicate(scope, depth - 1)))
            .add(2 * nest, Feature.TRUTH_TEST, () -> truthTest(predicate(scope, depth - 1)))
            .add(8, () -> booleanColumn(scope))
            .add(
                2,
                Feature.NULL_TEST,
                () ->
                    new Expr.Is(grammar.values().any(scope), Expr.Is.Truth.NULL, draw.chance(0.6)))
            .add(
                0.3,
                Feature.WHOLE_ROW,
                () -> new Expr.Is(wholeRow(scope), Expr.Is.Truth.NULL, draw.chance(0.6)))
            .add(4, Feature.IN_LIST, () -> inList(scope))
            .add(2, Feature.ANY_ARRAY, () -> quantified(scope, false))
            .add(1.5, Feature.ALL_ARRAY, () -> quantified(scope, true))
            .add(1.5, Feature.BETWEEN, () -> between(scope))
            .add(2, Feature.DISTINCT_FROM, () -> distinctFrom(scope))
            .add(1, Feature.ROW_COMPARISON, () -> rowComparison(scope))
            .add(0.8, Feature.CONSTANT_PREDICATE, this::constant)
            .add(0.4, () -> selfComparison(scope))
            .add(draw.growth(5), Feature.EXISTS, () -> exists(scope))
            .add(draw.growth(4), Feature.IN_SUBQUERY, () -> inSubquery(scope, false))
            .add(draw.growth(2), Feature.NOT_IN_SUBQUERY, () -> inSubquery(scope, true))
            .add(draw.growth(3), Feature.ANY_SUBQUERY, () -> quantifiedSubquery(scope, false))
            .add(draw.growth(2), Feature.ALL_SUBQUERY, () -> quantifiedSubquery(scope, true))
            .pick(),
        scope);
  }

  Expr comparison(Scope scope) {
    return comparison(scope, grammar.values().any(scope));
  }

  /** A condition between a column of each list, mostly an equality of keys of one type. */
  public Expr match(
      Scope scope, List<Scope.Visible> left, List<Scope.Visible> right, boolean equality) {
    List<List<Scope.Visible>> pairs =
        left.stream().flatMap(one -> right.stream().map(other -> List.of(one, other))).toList();
    List<Scope.Visible> pair =
        dice.pick(pairs, both -> affinity(both.getFirst().value(), both.get(1).value()));
    Expr first = pair.getFirst().reference();
    Expr second = pair.get(1).reference();
    SqlType type = pair.get(1).value().type();
    SqlType own = pair.getFirst().value().type();
    if (!Conversions.comparable(own, type)
        || (!equality && Conversions.castable(own, type) && draw.chance(0.3, Feature.CAST))) {
      first = new Expr.Cast(first, type);
    } else if (!equality
        && draw.chance(0.2, Feature.COLLATE)
        && Conversions.castable(type, new CollatedText(Collation.C))) {
      second = new Expr.Cast(second, new CollatedText(TypeGenerator.collation(draw)));
    } else if (!equality && draw.chance(0.08, Feature.FUNCTION) && type.is(Category.INTEGER)) {
      second = Expr.Call.of(Routine.ADD, second, grammar.values().of(scope, type));
    }
    Comparison comparison = equality || draw.chance(0.85) ? Comparison.EQ : comparison();
    return Grammar.checked(
        new Expr.Compare(
            first, operator(comparison, scope.valueOf(first), scope.valueOf(second)), second),
        scope);
  }

  private double affinity(Value one, Value other) {
    double types =
        one.type().equals(other.type())
            ? 1
            : Conversions.comparable(one.type(), other.type())
                ? 0.6 * draw.weight(Feature.CROSS_TYPE_COMPARISON)
                : Conversions.castable(one.type(), other.type())
                    ? 0.05 * draw.weight(Feature.CAST)
                    : 0;
    return types * ValueGenerator.attraction(one) * ValueGenerator.attraction(other);
  }

  private Expr comparison(Scope scope, Expr operand) {
    Value left = scope.valueOf(operand);
    Expr other = counterpart(scope, left);
    Operator operator = operator(comparison(), left, scope.valueOf(other));
    return Grammar.checked(
        draw.chance(0.85)
            ? new Expr.Compare(operand, operator, other)
            : new Expr.Compare(other, operator, operand),
        scope);
  }

  /** Optimizers combine the ranges that such conditions allow, and infer what cannot be NULL. */
  private Expr twoOnOneOperand(Scope scope, boolean disjunction) {
    Expr operand = grammar.values().any(scope, 0);
    Expr first =
        draw.chance(disjunction ? 0.5 : 0.2, Feature.NULL_TEST)
            ? new Expr.Is(operand, Expr.Is.Truth.NULL, !disjunction)
            : comparison(scope, operand);
    return new Expr.Logic(disjunction, List.of(first, comparison(scope, operand)));
  }

  private Expr counterpart(Scope scope, Value operand) {
    ValueGenerator values = grammar.values();
    SqlType type = operand.type();
    return draw.<Expr>choice()
        .add(10, () -> values.constantFor(operand, type))
        .add(type.base().equals(type) ? 0 : 15, () -> values.constantFor(operand, type.base()))
        .add(3, Feature.CROSS_TYPE_COMPARISON, () -> values.constantFor(operand, otherType(type)))
        .add(
            type.is(Category.INTEGER) ? 0.3 : 0,
            Feature.OUT_OF_RANGE_CONSTANT,
            () -> Expr.Literal.of(Builtin.INT8, dice.pick(List.of("4294967297", "-4294967295"))))
        .add(
            type == Builtin.TEXT ? 3 : 0,
            Feature.COLLATE,
            () -> values.constantFor(operand, new CollatedText(TypeGenerator.collation(draw))))
        .add(
            2,
            () ->
                values.column(
                    scope,
                    other -> !other.equals(operand) && Conversions.comparable(type, other.type())))
        .add(1, () -> values.of(scope, type))
        .add(
            draw.growth(1),
            Feature.SCALAR_SUBQUERY,
            () -> values.subquery(scope, Shape.of(List.of(type))))
        .pick();
  }

  private SqlType otherType(SqlType type) {
    return type instanceof CustomType.BaseType custom
        ? custom.like()
        : TypeGenerator.partner(type, draw);
  }

  private Comparison comparison() {
    return draw.chance(0.7, Feature.INEQUALITY)
        ? dice.pick(List.of(Comparison.values()))
        : Comparison.EQ;
  }

  private Operator operator(Comparison comparison, Value left, Value right) {
    List<OperatorFamily> families =
        Lists.filter(
            grammar.palette.families(),
            family ->
                family.offers(comparison)
                    && !left.isLoose()
                    && !right.isLoose()
                    && family.memberFor(left.type()).isPresent()
                    && family.memberFor(right.type()).isPresent());
    if (!families.isEmpty() && draw.chance(0.5)) {
      return Operator.of(comparison, dice.pick(families));
    }
    return Operator.of(comparison, left.type().equals(right.type()) ? left.type() : Builtin.INT4);
  }

  private Expr truthTest(Expr operand) {
    return new Expr.Is(
        operand,
        dice.pick(List.of(Expr.Is.Truth.TRUE, Expr.Is.Truth.FALSE, Expr.Is.Truth.UNKNOWN)),
        draw.chance(0.6));
  }

  private Expr booleanColumn(Scope scope) {
    Expr column = grammar.values().column(scope, value -> value.type() == Builtin.BOOL);
    return draw.chance(0.8, Feature.TRUTH_TEST) ? truthTest(column) : column;
  }

  Expr wholeRow(Scope scope) {
    return dice.pick(
            Lists.filter(scope.local(), column -> column.reference() instanceof Expr.WholeRow))
        .reference();
  }

  private Expr inList(Scope scope) {
    Expr operand = grammar.values().any(scope);
    Value value = scope.valueOf(operand);
    return new Expr.InList(
        operand, items(value, value.type().base()), draw.chance(0.3, Feature.NOT));
  }

  private Expr quantified(Scope scope, boolean all) {
    Expr operand = grammar.values().any(scope);
    Value value = scope.valueOf(operand);
    List<Expr> items =
        items(
            value,
            draw.chance(0.2, Feature.CROSS_TYPE_COMPARISON)
                ? otherType(value.type())
                : value.type().base());
    return new Expr.Quantified(
        operand,
        operator(
            all ? dice.pick(List.of(Comparison.values())) : comparison(),
            value,
            scope.valueOf(items.getFirst())),
        all,
        items);
  }

  private List<Expr> items(Value operand, SqlType type) {
    return dice.repeat(1, 3, () -> grammar.values().constantFor(operand, type));
  }

  private Expr between(Scope scope) {
    Expr operand = grammar.values().any(scope);
    Value value = scope.valueOf(operand);
    return new Expr.Between(
        operand,
        counterpart(scope, value),
        counterpart(scope, value),
        draw.chance(0.3),
        draw.chance(0.5));
  }

  private Expr distinctFrom(Scope scope) {
    Expr operand = grammar.values().any(scope);
    return new Expr.DistinctFrom(
        operand, counterpart(scope, scope.valueOf(operand)), draw.chance(0.5));
  }

  private Expr rowComparison(Scope scope) {
    List<Expr> left = dice.repeat(2, 2, () -> grammar.values().any(scope));
    return new Expr.RowCompare(
        left,
        dice.pick(List.of(Comparison.values())),
        Lists.map(left, operand -> counterpart(scope, scope.valueOf(operand))));
  }

  private Expr constant() {
    if (draw.chance(0.4)) {
      return grammar.values().constant(Builtin.BOOL);
    }
    return new Expr.Compare(
        grammar.values().constant(Builtin.INT4),
        Operator.of(comparison(), Builtin.INT4),
        grammar.values().constant(Builtin.INT4));
  }

  private Expr selfComparison(Scope scope) {
    Expr column = grammar.values().any(scope, 0);
    Expr comparison =
        new Expr.Compare(
            column, operator(comparison(), scope.valueOf(column), scope.valueOf(column)), column);
    return draw.chance(0.5, Feature.NULL_TEST)
        ? new Expr.Is(comparison, Expr.Is.Truth.NULL, draw.chance(0.3))
        : comparison;
  }

  private Expr exists(Scope scope) {
    Expr exists = new Expr.Exists(subquery(scope, 1, 0.9));
    return draw.chance(0.3, Feature.NOT) ? new Expr.Not(exists) : exists;
  }

  private Expr inSubquery(Scope scope, boolean negated) {
    Query query = subquery(scope, draw.chance(0.15) ? 2 : 1, 0.3);
    List<Expr> operands =
        Lists.map(scope.resultOf(query).values(), column -> operandFor(scope, column));
    Expr in = new Expr.InSubquery(operands, query, negated);
    // NOT IN becomes a plain anti join only where NULL is ruled out.
    return negated && draw.chance(0.4, Feature.NULL_TEST)
        ? new Expr.Logic(
            false, List.of(new Expr.Is(operands.getFirst(), Expr.Is.Truth.NULL, true), in))
        : in;
  }

  private Expr quantifiedSubquery(Scope scope, boolean all) {
    Query query = subquery(scope, 1, 0.3);
    Value column = scope.resultOf(query).values().getFirst();
    Expr operand = operandFor(scope, column);
    return new Expr.QuantifiedSubquery(
        operand, operator(comparison(), scope.valueOf(operand), column), all, query);
  }

  private Query subquery(Scope scope, int width, double correlated) {
    draw.grow();
    return grammar
        .queries()
        .query(scope, Shape.ofWidth(width, draw.chance(correlated, Feature.CORRELATION)));
  }

  private Expr operandFor(Scope scope, Value column) {
    return draw.<Expr>choice()
        .add(
            10,
            () ->
                grammar
                    .values()
                    .column(scope, value -> Conversions.comparable(value.type(), column.type())))
        .add(1, () -> grammar.values().of(scope, column.type()))
        .pick();
  }
}
