package dev.shardfuzz.model.features;

import dev.shardfuzz.model.Node;
import dev.shardfuzz.model.Nodes;
import dev.shardfuzz.model.check.Facts;
import dev.shardfuzz.model.check.Relation;
import dev.shardfuzz.model.check.Value;
import dev.shardfuzz.model.expressions.Expr;
import dev.shardfuzz.model.expressions.WindowFunction;
import dev.shardfuzz.model.families.Comparison;
import dev.shardfuzz.model.families.Operator;
import dev.shardfuzz.model.statements.Query;
import dev.shardfuzz.model.types.Builtin;
import dev.shardfuzz.model.types.Category;
import dev.shardfuzz.model.types.CollatedText;
import dev.shardfuzz.model.types.SqlType;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** The features of one expression node, including what its comparison is to a table's keys. */
final class ExpressionFeatures {
  private final Facts facts;
  private final Uses uses;

  ExpressionFeatures(Facts facts, Uses uses) {
    this.facts = facts;
    this.uses = uses;
  }

  void add(Expr node) {
    facts
        .of(node)
        .ifPresent(value -> Nodes.walk(value.type(), type -> TypeFeatures.add(type, uses)));
    uses.addIf(facts.levelsUp(node) > 0, Feature.CORRELATION, node);
    uses.addIf(facts.levelsUp(node) > 1, Feature.SKIP_LEVEL_CORRELATION, node);
    addComparisons(node);
    addSubqueries(node);
    addScalars(node);
    addAggregates(node);
  }

  /** Adds the roles of a comparison between two columns. */
  void addMatch(Node node, Value left, Value right) {
    addCrossType(node, left, right);
    addKeyRoles(node, left, false);
    addKeyRoles(node, right, false);
  }

  private void addComparisons(Expr node) {
    if (node instanceof Expr.Compare compare) {
      addOperator(node, compare.operator());
      addOperands(node, compare.left(), compare.right());
    } else if (node instanceof Expr.Quantified quantified) {
      uses.add(quantified.all() ? Feature.ALL_ARRAY : Feature.ANY_ARRAY, node);
      addOperator(node, quantified.operator());
      quantified.items().forEach(item -> addOperands(node, quantified.operand(), item));
    } else if (node instanceof Expr.InList list) {
      uses.add(Feature.IN_LIST, node);
      uses.addIf(list.negated(), Feature.NOT, node);
      list.items().forEach(item -> addOperands(node, list.operand(), item));
    } else if (node instanceof Expr.Between between) {
      uses.add(Feature.BETWEEN, node);
      addOperands(node, between.operand(), between.low());
      addOperands(node, between.operand(), between.high());
    } else if (node instanceof Expr.DistinctFrom distinct) {
      uses.add(Feature.DISTINCT_FROM, node);
      addOperands(node, distinct.left(), distinct.right());
    } else if (node instanceof Expr.RowCompare rows) {
      uses.add(Feature.ROW_COMPARISON, node);
      IntStream.range(0, rows.left().size())
          .forEach(i -> addOperands(node, rows.left().get(i), rows.right().get(i)));
    } else if (node instanceof Expr.Is test) {
      uses.add(test.truth() == Expr.Is.Truth.NULL ? Feature.NULL_TEST : Feature.TRUTH_TEST, node);
      columnUnder(test.operand()).ifPresent(column -> addKeyRoles(node, column, true));
    }
  }

  private void addSubqueries(Expr node) {
    uses.addIf(node instanceof Expr.Exists, Feature.EXISTS, node);
    uses.addIf(node instanceof Expr.ScalarSubquery, Feature.SCALAR_SUBQUERY, node);
    if (node instanceof Expr.InSubquery in) {
      uses.add(in.negated() ? Feature.NOT_IN_SUBQUERY : Feature.IN_SUBQUERY, node);
      addMatches(node, in.operands(), in.query());
    } else if (node instanceof Expr.QuantifiedSubquery quantified) {
      uses.add(quantified.all() ? Feature.ALL_SUBQUERY : Feature.ANY_SUBQUERY, node);
      addOperator(node, quantified.operator());
      addMatches(node, List.of(quantified.operand()), quantified.query());
    }
  }

  private void addScalars(Expr node) {
    uses.addIf(node instanceof Expr.Not, Feature.NOT, node);
    uses.addIf(node instanceof Expr.Conditional, Feature.CASE, node);
    uses.addIf(node instanceof Expr.Series, Feature.SET_RETURNING_FUNCTION, node);
    if (node instanceof Expr.Logic logic) {
      uses.add(logic.disjunction() ? Feature.OR : Feature.AND, node);
    } else if (node instanceof Expr.Cast cast) {
      uses.add(cast.type() instanceof CollatedText ? Feature.COLLATE : Feature.CAST, node);
    } else if (node instanceof Expr.Call call) {
      uses.add(
          switch (call.routine()) {
            case COALESCE -> Feature.COALESCE;
            case NULLIF -> Feature.NULLIF;
            default -> Feature.FUNCTION;
          },
          node);
      boolean floats = facts.of(node).filter(value -> value.type().is(Category.FLOAT)).isPresent();
      uses.addIf(floats && !call.routine().picksAnArgument(), Feature.FLOAT_ARITHMETIC, node);
    }
    if (!(node instanceof Expr.Literal)) {
      uses.addIf(
          Nodes.children(node).stream()
              .anyMatch(child -> child instanceof Expr.Literal constant && constant.isNull()),
          Feature.NULL_CONSTANT,
          node);
    }
  }

  private void addAggregates(Expr node) {
    if (node instanceof Expr.Aggregate aggregate) {
      uses.add(Feature.AGGREGATE, node);
      uses.addIf(aggregate.distinct(), Feature.DISTINCT_AGGREGATE, node);
      uses.addIf(aggregate.filter().isPresent(), Feature.AGGREGATE_FILTER, node);
      uses.addIf(aggregate.function().collects(), Feature.ORDERED_AGGREGATE, node);
      uses.addIf(aggregate.function().isOrderedSet(), Feature.ORDERED_SET_AGGREGATE, node);
    } else if (node instanceof Expr.UserAggregateCall call) {
      uses.addIf(call.distinct(), Feature.DISTINCT_AGGREGATE, node);
    } else if (node instanceof Expr.Window window) {
      uses.add(Feature.WINDOW, node);
      uses.addIf(window.frame() != WindowFunction.Frame.DEFAULT, Feature.WINDOW_FRAME, node);
    }
  }

  private void addOperator(Expr node, Operator operator) {
    boolean equality = operator.comparison() == Comparison.EQ;
    if (operator.family().isPresent()) {
      uses.add(
          equality || operator.comparison() == Comparison.NE
              ? Feature.FOREIGN_EQUALITY
              : Feature.FOREIGN_ORDER,
          node);
    }
    uses.addIf(!equality, Feature.INEQUALITY, node);
  }

  private void addMatches(Expr node, List<Expr> operands, Query query) {
    List<Value> columns = facts.of(query).map(Relation::values).orElse(List.of());
    for (int i = 0; i < columns.size(); i++) {
      Value column = columns.get(i);
      facts.of(operands.get(i)).ifPresent(operand -> addMatch(node, operand, column));
    }
  }

  private void addOperands(Expr node, Expr left, Expr right) {
    facts
        .of(left)
        .ifPresent(first -> facts.of(right).ifPresent(second -> addCrossType(node, first, second)));
    addOperand(node, left, right);
    addOperand(node, right, left);
  }

  private void addOperand(Expr node, Expr operand, Expr other) {
    columnUnder(operand)
        .ifPresent(column -> {
          addKeyRoles(node, column, !Nodes.contains(other, Expr.ColumnRef.class));
          uses.addIf(
              other instanceof Expr.Literal
                  && column.type().base() instanceof Builtin type
                  && type.isNumber()
                  && facts
                      .of(other)
                      .filter(constant -> constant.magnitude() > type.capacity())
                      .isPresent(),
              Feature.OUT_OF_RANGE_CONSTANT,
              node);
        });
  }

  private void addCrossType(Node node, Value left, Value right) {
    if (!uncollated(left).equals(uncollated(right))) {
      uses.add(Feature.CROSS_TYPE_COMPARISON, node);
      uses.addIf(
          left.type() == Builtin.CHAR || right.type() == Builtin.CHAR,
          Feature.PADDED_COMPARISON,
          node);
    }
  }

  private static SqlType uncollated(Value value) {
    return value.type() instanceof CollatedText ? Builtin.TEXT : value.type();
  }

  private void addKeyRoles(Node node, Value column, boolean filter) {
    column
        .origin()
        .ifPresent(origin -> {
          uses.addIf(
              origin.isDistributionKey(),
              filter ? Feature.DISTRIBUTION_KEY_FILTER : Feature.DISTRIBUTION_KEY_JOIN,
              node);
          uses.addIf(
              origin.isPartitionKey(),
              filter ? Feature.PARTITION_KEY_FILTER : Feature.PARTITION_KEY_JOIN,
              node);
          uses.addIf(
              origin.isIndexKey(),
              filter ? Feature.INDEX_KEY_FILTER : Feature.INDEX_KEY_JOIN,
              node);
        });
  }

  /** Optimizers look through casts and collations. */
  private Optional<Value> columnUnder(Expr operand) {
    if (operand instanceof Expr.Cast cast) {
      return columnUnder(cast.operand());
    }
    return operand instanceof Expr.ColumnRef ? facts.of(operand) : Optional.empty();
  }
}
