package dev.shardfuzz.model.check;

import static dev.shardfuzz.model.Invalid.require;

import dev.shardfuzz.model.Invalid;
import dev.shardfuzz.model.Lists;
import dev.shardfuzz.model.expressions.Conversions;
import dev.shardfuzz.model.expressions.Expr;
import dev.shardfuzz.model.expressions.Routine;
import dev.shardfuzz.model.expressions.Signature;
import dev.shardfuzz.model.families.Comparison;
import dev.shardfuzz.model.families.Operator;
import dev.shardfuzz.model.families.OperatorFamily;
import dev.shardfuzz.model.statements.Query;
import dev.shardfuzz.model.types.ArrayType;
import dev.shardfuzz.model.types.Builtin;
import dev.shardfuzz.model.types.Category;
import dev.shardfuzz.model.types.CollatedText;
import dev.shardfuzz.model.types.CustomType;
import dev.shardfuzz.model.types.Namespace;
import dev.shardfuzz.model.types.Order;
import dev.shardfuzz.model.types.SqlType;
import java.util.List;
import java.util.Optional;

/** Types an expression, and holds it to being total. */
final class ExpressionChecker {
  private final Scope scope;

  ExpressionChecker(Scope scope) {
    this.scope = scope;
  }

  Value value(Expr expression) {
    return switch (expression) {
      case Expr.ColumnRef node -> check(node);
      case Expr.Literal node -> check(node);
      case Expr.WholeRow node -> check(node);
      case Expr.Compare node -> check(node);
      case Expr.RowCompare node -> check(node);
      case Expr.DistinctFrom node -> check(node);
      case Expr.Between node -> check(node);
      case Expr.InList node -> check(node);
      case Expr.Quantified node -> check(node);
      case Expr.Logic node -> check(node);
      case Expr.Not node -> check(node);
      case Expr.Is node -> check(node);
      case Expr.Conditional node -> check(node);
      case Expr.Call node -> check(node);
      case Expr.UserCall node -> check(node);
      case Expr.Cast node -> check(node);
      case Expr.Canonical node -> check(node);
      case Expr.Aggregate node -> check(node);
      case Expr.UserAggregateCall node -> check(node);
      case Expr.GroupingOf node -> check(node);
      case Expr.Window _ -> throw new Invalid("a window function is a whole output");
      case Expr.Series _ -> throw new Invalid("a set-returning function is a whole output");
      case Expr.OutputRef _ -> throw new Invalid("an output is named only as a whole sort key");
      case Expr.Exists node -> check(node);
      case Expr.ScalarSubquery node -> check(node);
      case Expr.InSubquery node -> check(node);
      case Expr.QuantifiedSubquery node -> check(node);
    };
  }

  private Value check(Expr.ColumnRef node) {
    return scope.resolve(node);
  }

  private Value check(Expr.WholeRow node) {
    return scope.resolve(node);
  }

  private Value check(Expr.Literal node) {
    SqlType type = node.type();
    require(type != Builtin.RECORD, "a constant has a named type");
    if (node.text().isEmpty()) {
      return Value.of(type, 0);
    }
    String text = node.text().get();
    require(
        !(type instanceof CustomType.Domain) || type.samples().contains(text),
        "a constant is within its domain");
    SqlType stored = type instanceof CustomType.BaseType custom ? custom.like() : type.base();
    if (stored instanceof Builtin builtin && (builtin.isNumber() || builtin == Builtin.OID)) {
      double magnitude = Math.abs(Double.parseDouble(text));
      return bounded(type, Double.isFinite(magnitude) ? magnitude : 0);
    }
    return Value.of(
        type, stored.is(Category.STRING) || stored instanceof CollatedText ? text.length() : 0);
  }

  private Value check(Expr.Compare node) {
    return compare(scope.valueOf(node.left()), node.operator(), scope.valueOf(node.right()));
  }

  private Value check(Expr.RowCompare node) {
    require(node.left().size() > 1, "a row has several fields");
    return comparePairs(node.left(), Lists.map(node.right(), scope::valueOf));
  }

  private Value check(Expr.DistinctFrom node) {
    return compareByName(scope.valueOf(node.left()), scope.valueOf(node.right()));
  }

  private Value check(Expr.Between node) {
    Value operand = scope.valueOf(node.operand());
    compareByName(operand, scope.valueOf(node.low()));
    return compareByName(operand, scope.valueOf(node.high()));
  }

  private Value check(Expr.InList node) {
    Value operand = scope.valueOf(node.operand());
    Value item = alike(node.items());
    // Which operator a list of another type gets depends on its length.
    require(
        Conversions.common(operand.type().base(), item.type().base()).isPresent(),
        "a list has its operand's type");
    return compareByName(operand, item);
  }

  private Value check(Expr.Quantified node) {
    Value item = alike(node.items());
    require(
        !(item.type() instanceof ArrayType || item.type() instanceof CustomType.Domain),
        "every version has an array of the type");
    return compare(scope.valueOf(node.operand()), node.operator(), item);
  }

  private Value check(Expr.Logic node) {
    require(node.operands().size() > 1, "AND and OR join several operands");
    node.operands().forEach(scope::requirePredicate);
    return Value.BOOLEAN;
  }

  private Value check(Expr.Not node) {
    scope.requirePredicate(node.operand());
    return Value.BOOLEAN;
  }

  private Value check(Expr.Is node) {
    SqlType type = scope.valueOf(node.operand()).type();
    require(
        node.truth() == Expr.Is.Truth.NULL || type.base() == Builtin.BOOL,
        "a truth test has a boolean operand");
    return Value.BOOLEAN;
  }

  private Value check(Expr.Conditional node) {
    node.subject()
        .ifPresentOrElse(
            subject -> compareByName(scope.valueOf(subject), scope.valueOf(node.test())),
            () -> scope.requirePredicate(node.test()));
    return alike(Lists.concat(List.of(node.result()), node.otherwise().stream().toList()))
        .fixed()
        .sortable();
  }

  private Value check(Expr.Call node) {
    List<Value> arguments =
        Lists.map(node.arguments(), argument -> scope.valueOf(argument).fixed());
    require(!arguments.isEmpty(), "a call has arguments");
    List<SqlType> types = Lists.map(arguments, Value::type);
    SqlType result =
        Signature.over(types.getFirst()).stream()
            .filter(signature -> signature.routine() == node.routine() && accepts(signature, types))
            .findFirst()
            .orElseThrow(() -> new Invalid("a call matches a signature"))
            .result();
    if (node.routine().picksAnArgument()) {
      return arguments.getFirst().or(arguments.get(1), result);
    }
    if (node.routine().divides()) {
      require(
          node.arguments().get(1) instanceof Expr.Literal divisor && divisor.rank().number() > 0,
          "a divisor is a positive constant");
    }
    return bounded(
        result,
        magnitude(
            node.routine(),
            result,
            arguments.getFirst().magnitude(),
            arguments.getLast().magnitude()));
  }

  private Value check(Expr.UserCall node) {
    Value argument = scope.valueOf(node.argument()).fixed();
    require(
        argument.type().base() == node.function().argument(),
        "a function gets its argument's type");
    require(node.function().language() != Order.Language.INTERNAL, "a user function has a body");
    return Value.of(node.function().result(), argument.magnitude());
  }

  private Value check(Expr.Cast node) {
    Value operand = scope.valueOf(node.operand()).fixed();
    SqlType type = node.type();
    require(Conversions.castable(operand.type(), type), "a cast is total");
    if (type == Builtin.OID) {
      return Value.of(type, 2.0 * Integer.MAX_VALUE);
    }
    if (type == Builtin.SHORT_VARCHAR || type == Builtin.CHAR) {
      return Value.of(type, type.storedLimit());
    }
    boolean spelledOut =
        type == Builtin.TEXT
            && !operand.type().is(Category.STRING)
            && !(operand.type() instanceof CustomType.BaseType);
    return bounded(type, spelledOut ? 40 : operand.magnitude());
  }

  private Value check(Expr.Canonical node) {
    return canonical(node, scope.valueOf(node.operand()));
  }

  static Value canonical(Expr.Canonical node, Value operand) {
    require(
        operand.type().equals(node.type()) && node.type().hasLookalikes(),
        "only a type with lookalikes is made canonical");
    SqlType type =
        Conversions.canonicalType(node.type())
            .orElseThrow(() -> new Invalid("a type has a canonical form"));
    return new Value(type, Value.Exactness.CANONICAL, operand.magnitude(), Optional.empty());
  }

  private Value check(Expr.Aggregate node) {
    return AggregateChecker.check(node, scope);
  }

  private Value check(Expr.UserAggregateCall node) {
    return AggregateChecker.check(node, scope);
  }

  private Value check(Expr.GroupingOf node) {
    require(
        scope
            .groups()
            .filter(groups -> groups.sets() && groups.keys().containsKey(node.key()))
            .isPresent(),
        "GROUPING names a key of grouping sets");
    return Value.of(Builtin.INT4, 1);
  }

  private Value check(Expr.Exists node) {
    subquery(node.query());
    return Value.BOOLEAN;
  }

  private Value check(Expr.ScalarSubquery node) {
    Relation result = subquery(node.query());
    require(result.isUniqueOn(List.of()), "a scalar subquery gives at most one row");
    Value value = onlyColumn(result);
    return value.or(value, value.type());
  }

  private Value check(Expr.InSubquery node) {
    return comparePairs(node.operands(), subquery(node.query()).values());
  }

  private Value check(Expr.QuantifiedSubquery node) {
    return compare(
        scope.valueOf(node.operand()), node.operator(), onlyColumn(subquery(node.query())));
  }

  /** A comparison whose operator the server looks up by name. */
  Value compareByName(Value left, Value right) {
    return compare(left, Operator.of(Comparison.EQ, Builtin.INT4), right);
  }

  private Value compare(Value left, Operator operator, Value right) {
    if (operator.family().isPresent()) {
      OperatorFamily family = operator.family().get();
      require(
          family.offers(operator.comparison()) && operator.home() == Namespace.MAIN,
          "a family has the operator");
      require(
          family.memberFor(left.fixed().type()).isPresent()
              && family.memberFor(right.fixed().type()).isPresent(),
          "a family accepts the operands");
      return Value.BOOLEAN;
    }
    require(Conversions.comparable(left.type(), right.type()), "operands are comparable");
    boolean sameType = left.type().base().equals(right.type().base());
    require(
        operator.home() == (sameType ? Operator.homeOf(left.type()) : Namespace.MAIN),
        "an operator can be found");
    if (!sameType || scope.context().shadowed()) {
      left.fixed();
      right.fixed();
    }
    return Value.BOOLEAN;
  }

  private Value comparePairs(List<Expr> left, List<Value> right) {
    require(!left.isEmpty() && left.size() == right.size(), "rows have one width");
    for (int i = 0; i < left.size(); i++) {
      compareByName(scope.valueOf(left.get(i)), right.get(i));
    }
    return Value.BOOLEAN;
  }

  private Value alike(List<Expr> expressions) {
    List<Value> values = Lists.map(expressions, scope::valueOf);
    require(values.stream().map(Value::type).distinct().count() == 1, "alternatives have one type");
    return values.stream().reduce(values.getFirst(), (all, value) -> all.or(value, value.type()));
  }

  private Relation subquery(Query query) {
    Relation result = scope.resultOf(query);
    result.values().forEach(Value::sortable);
    return result;
  }

  private static Value onlyColumn(Relation result) {
    require(result.fields().size() == 1, "a subquery gives one column");
    return result.values().getFirst();
  }

  /** A domain passes for its base type, except where the result may be the argument itself. */
  private static boolean accepts(Signature signature, List<SqlType> types) {
    return signature.routine().picksAnArgument()
        ? signature.arguments().equals(types)
        : Lists.map(signature.arguments(), SqlType::base).equals(Lists.map(types, SqlType::base));
  }

  private static double magnitude(Routine routine, SqlType result, double first, double second) {
    if (result.is(Category.TIME) || result == Builtin.INTERVAL || result == Builtin.BOOL) {
      return 0;
    }
    return switch (routine) {
      case ADD, SUBTRACT, CONCAT -> first + second;
      case MULTIPLY -> first * second;
      case MODULO -> second;
      case FIRST_ELEMENT, FIRST_FIELD, SECOND_FIELD, LOWER_BOUND ->
          first > result.storedLimit() ? first : result.storedLimit();
      default -> first;
    };
  }

  private static Value bounded(SqlType type, double magnitude) {
    require(
        !(type instanceof Builtin builtin) || magnitude <= builtin.capacity(),
        "a number cannot overflow");
    return Value.of(type, magnitude);
  }
}
