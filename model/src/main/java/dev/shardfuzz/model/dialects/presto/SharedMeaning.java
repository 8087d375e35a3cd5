package dev.shardfuzz.model.dialects.presto;

import static dev.shardfuzz.model.Invalid.require;

import dev.shardfuzz.model.Lists;
import dev.shardfuzz.model.Node;
import dev.shardfuzz.model.Nodes;
import dev.shardfuzz.model.check.Facts;
import dev.shardfuzz.model.check.Value;
import dev.shardfuzz.model.expressions.Aggregation;
import dev.shardfuzz.model.expressions.Expr;
import dev.shardfuzz.model.expressions.Routine;
import dev.shardfuzz.model.statements.From;
import dev.shardfuzz.model.statements.Query;
import dev.shardfuzz.model.statements.Select;
import dev.shardfuzz.model.statements.Step;
import dev.shardfuzz.model.types.Builtin;
import dev.shardfuzz.model.types.Category;
import dev.shardfuzz.model.types.SqlType;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * Holds a step to what both Presto and PostgreSQL can say, and mean alike, where a feature is too
 * coarse to tell.
 */
record SharedMeaning(Facts facts) {
  /**
   * Presto has no infinite dates. Until 0.288 its NaN does not equal itself, and whether -0 equals
   * 0 is up to each operator.
   */
  private static final Set<String> FOREIGN_VALUES = Set.of("infinity", "-infinity", "NaN", "-0");

  /** Presto gives NULL for these as soon as one argument is. */
  private static final Set<Routine> FOREIGN_ROUTINES = Set.of(Routine.GREATEST, Routine.LEAST);

  static void requireValues(Node root) {
    require(
        Nodes.find(root, Expr.Literal.class).stream()
            .flatMap(constant -> constant.text().stream())
            .noneMatch(FOREIGN_VALUES::contains),
        "Presto has the value");
  }

  void requireOf(Step step) {
    requireValues(step);
    Nodes.find(step, Expr.class).forEach(this::requireOf);
    Nodes.find(step, From.Join.class).forEach(join -> requireOf(join, step));
    Nodes.find(step, Query.SetOperation.class).forEach(SharedMeaning::requireOf);
    Nodes.find(step, Select.class).forEach(SharedMeaning::requireOf);
  }

  private static void requireOf(Query.SetOperation set) {
    require(set.distinct() || set.kind() == Query.SetOperation.Kind.UNION, "only UNION has an ALL");
    require(
        !(set.left() instanceof Query.With || set.right() instanceof Query.With),
        "an arm has no WITH");
  }

  /** Above a grouping, Presto takes an outer column for one that is not grouped. */
  private static void requireOf(Select select) {
    List<Node> above =
        Lists.concat(
            Lists.append(select.outputs(), select.sort()), select.having().stream().toList());
    require(
        !select.aggregates() || above.stream().noneMatch(part -> looksOutOf(select, part)),
        "no outer reference stands above a grouping");
  }

  private void requireOf(Expr node) {
    require(!(node instanceof Expr.Between between && between.symmetric()), "BETWEEN is one-sided");
    require(
        !(node instanceof Expr.Is test) || test.truth() == Expr.Is.Truth.NULL, "IS tests for NULL");
    require(
        !(node instanceof Expr.InSubquery in) || in.operands().size() == 1,
        "IN compares one column");
    require(
        !(node instanceof Expr.Aggregate aggregate) || aggregate.function() != Aggregation.BIT_OR,
        "Presto has the aggregate");
    List<SqlType> types = typesMeetingIn(node);
    requireAlike(types);
    if (node instanceof Expr.Call call) {
      require(!FOREIGN_ROUTINES.contains(call.routine()), "a function treats NULL alike");
      require(
          call.routine().picksAnArgument()
              || !(types.contains(Builtin.CHAR) || types.contains(Builtin.DATE)),
          "nothing is computed from padded text or a date");
    }
  }

  /** Above {@code USING}, Presto knows a merged column only without its table's alias. */
  private void requireOf(From.Join join, Step step) {
    facts.usingPairs(join).forEach(pair -> requireAlike(Lists.map(pair, Value::type)));
    if (join.using().isEmpty()) {
      return;
    }
    List<Integer> inside = Lists.concat(aliases(join.left()), aliases(join.right()));
    require(
        Nodes.find(step, Expr.ColumnRef.class).stream()
            .noneMatch(
                ref -> inside.contains(ref.relation()) && join.using().contains(ref.column())),
        "a merged column is named through its join's alias");
  }

  /**
   * Where PostgreSQL widens a float4 to meet another number, Presto narrows the number; and it
   * keeps a char's padding where PostgreSQL drops it.
   */
  private static void requireAlike(List<SqlType> types) {
    require(
        !types.contains(Builtin.FLOAT4)
            || types.stream()
                .noneMatch(type -> type.is(Category.INTEGER) || type.is(Category.DECIMAL)),
        "a float4 meets only floats");
    require(
        !types.contains(Builtin.CHAR)
            || types.stream().allMatch(type -> type == Builtin.CHAR || !type.is(Category.STRING)),
        "padded text meets only its like");
  }

  private List<SqlType> typesMeetingIn(Expr node) {
    if (node instanceof Expr.Window) {
      return List.of();
    }
    List<SqlType> types = new ArrayList<>();
    for (Node child : Nodes.children(node)) {
      if (child instanceof Expr operand) {
        facts.of(operand).ifPresent(value -> types.add(value.type()));
      } else if (child instanceof Query query) {
        facts.of(query).ifPresent(result -> types.addAll(Lists.map(result.values(), Value::type)));
      }
    }
    return node instanceof Expr.Cast cast ? Lists.append(types, cast.type()) : types;
  }

  /** Whether a part of a query names a column of an enclosing one. */
  static boolean looksOutOf(Query query, Node part) {
    List<Integer> own =
        Nodes.find(query, From.class).stream().flatMap(item -> aliases(item).stream()).toList();
    return Nodes.find(part, Expr.ColumnRef.class).stream()
        .anyMatch(ref -> !own.contains(ref.relation()));
  }

  private static List<Integer> aliases(From item) {
    if (item instanceof From.Join join) {
      return join.alias()
          .map(List::of)
          .orElseGet(() -> Lists.concat(aliases(join.left()), aliases(join.right())));
    }
    if (item instanceof From.Derived derived) {
      return List.of(derived.alias());
    }
    if (item instanceof From.CteRef cte) {
      return List.of(cte.alias());
    }
    if (item instanceof From.Values values) {
      return List.of(values.alias());
    }
    return List.of(
        item instanceof From.TableRef table ? table.alias() : ((From.SeriesScan) item).alias());
  }
}
