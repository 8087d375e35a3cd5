package dev.shardfuzz.generator.queries;

import static dev.shardfuzz.model.Invalid.require;

import dev.shardfuzz.generator.draw.Dice;
import dev.shardfuzz.generator.draw.Draw;
import dev.shardfuzz.model.Components;
import dev.shardfuzz.model.Id;
import dev.shardfuzz.model.Lists;
import dev.shardfuzz.model.Node;
import dev.shardfuzz.model.Nodes;
import dev.shardfuzz.model.check.Relation;
import dev.shardfuzz.model.check.Scope;
import dev.shardfuzz.model.check.Value;
import dev.shardfuzz.model.expressions.Expr;
import dev.shardfuzz.model.families.Comparison;
import dev.shardfuzz.model.families.Operator;
import dev.shardfuzz.model.features.Feature;
import dev.shardfuzz.model.statements.From;
import dev.shardfuzz.model.statements.Output;
import dev.shardfuzz.model.statements.Query;
import dev.shardfuzz.model.statements.Select;
import dev.shardfuzz.model.statements.Sort;
import dev.shardfuzz.model.statements.Statement;
import dev.shardfuzz.model.types.Builtin;
import dev.shardfuzz.model.types.SqlType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.IntStream;

/** Draws whole queries: blocks, set operations and CTEs. */
public final class QueryGenerator {
  private final Grammar grammar;
  private final Draw draw;
  private final Dice dice;

  QueryGenerator(Grammar grammar) {
    this.grammar = grammar;
    this.draw = grammar.draw;
    this.dice = draw.dice();
  }

  public Query query(Scope scope, Shape shape) {
    return draw.<Query>choice()
        .add(20, () -> grammar.selects().select(scope, shape))
        .add(
            draw.growth(1.5),
            Feature.UNION_ALL,
            () -> setOperation(scope, shape, Query.SetOperation.Kind.UNION, false))
        .add(
            draw.growth(1.2),
            Feature.UNION,
            () -> setOperation(scope, shape, Query.SetOperation.Kind.UNION, true))
        .add(
            draw.growth(0.7),
            Feature.INTERSECT,
            () -> setOperation(scope, shape, Query.SetOperation.Kind.INTERSECT, draw.chance(0.5)))
        .add(
            draw.growth(1),
            Feature.EXCEPT,
            () -> setOperation(scope, shape, Query.SetOperation.Kind.EXCEPT, draw.chance(0.5)))
        .add(
            draw.growth(2),
            Feature.CTE,
            () -> with(scope, shape, draw.nextId(), query(grown(scope), Shape.ANY)))
        .add(draw.growth(0.4), Feature.RECURSIVE_CTE, () -> recursive(scope, shape))
        .pick();
  }

  /** A query under a CTE with the given definition. */
  public Query with(Scope scope, Shape shape, int cte, Statement definition) {
    boolean marked =
        definition instanceof Query
            && !(definition instanceof Query.Recursion)
            && draw.chance(0.4, Feature.CTE_MATERIALIZATION);
    Query.With.Materialization materialization =
        marked
            ? dice.pick(List.of(Query.With.Materialization.values()))
            : Query.With.Materialization.DEFAULT;
    From.CteRef all = new From.CteRef(draw.nextId(), cte);
    Query.With passing =
        new Query.With(
            cte, materialization, definition, Select.of(List.of(Expr.Aggregate.COUNT_ROWS), all));
    Query body = query(scope.within(passing), shape);
    require(
        Nodes.find(body, From.CteRef.class).stream().anyMatch(ref -> ref.cte() == cte),
        "a CTE is used");
    return accepted(scope, new Query.With(cte, materialization, definition, body));
  }

  /**
   * The query with every column that is "any of its equals" made canonical, so that it can be
   * compared.
   */
  public Query shown(Scope scope, Query query) {
    if (scope.resultOf(query).values().stream().noneMatch(Value::isLoose)) {
      return query;
    }
    if (query instanceof Query.With with) {
      return new Query.With(
          with.cte(),
          with.materialization(),
          with.definition(),
          shown(scope.within(with), with.body()));
    }
    return draw.<Query>choice()
        .add(query instanceof Select ? 100 : 0, () -> canonicalInPlace(scope, (Select) query))
        .add(1, () -> canonicalAbove(scope, query))
        .pick();
  }

  private Query canonicalInPlace(Scope scope, Select select) {
    List<Value> values = scope.resultOf(select).values();
    Select fixed =
        select.withOutputs(
            IntStream.range(0, values.size())
                .mapToObj(i ->
                    values.get(i).isLoose()
                        ? new Output(
                            select.outputs().get(i).id(),
                            new Expr.Canonical(
                                select.outputs().get(i).expression(), values.get(i).type()))
                        : select.outputs().get(i))
                .toList());
    require(!select.distinct(), "DISTINCT keeps its own equality");
    return accepted(scope, fixed);
  }

  private Query canonicalAbove(Scope scope, Query query) {
    From derived = new From.Derived(draw.nextId(), query, From.Derived.Form.SUBQUERY);
    Scope above = scope.block().with(derived);
    return Select.of(
        Lists.map(above.local(), column -> grammar.values().fixed(above, column.reference())),
        derived);
  }

  private Query setOperation(
      Scope scope, Shape shape, Query.SetOperation.Kind kind, boolean distinct) {
    Scope arms = grown(scope);
    int mark = draw.nextId();
    Query left = query(arms, shape);
    Relation result = arms.resultOf(left);
    List<SqlType> types =
        Lists.map(
            result.values(),
            value ->
                value.type() == Builtin.INT4
                        && shape.types().isEmpty()
                        && draw.chance(0.1, Feature.INT8)
                    ? Builtin.INT8
                    : value.type());
    Query right =
        draw.<Query>choice()
            .add(3, () -> query(arms, Shape.of(types)))
            .add(1, Feature.DERIVED_TABLE, () -> echo(arms, left, mark))
            .pick();
    Sort sort =
        draw.chance(0.15, Feature.ORDER_BY)
            ? grammar
                .selects()
                .cut(
                    Lists.map(
                        result.fields(),
                        field ->
                            grammar
                                .selects()
                                .key(new Expr.OutputRef(field.id()), Optional.empty())),
                    scope.level() > 0,
                    false)
            : Sort.NONE;
    return accepted(scope, new Query.SetOperation(kind, distinct, left, right, sort));
  }

  /**
   * A second arm that reads a copy of the first, with like columns in any order. Arms that are
   * drawn apart seldom have a row in common.
   *
   * @param mark an id that was taken just before the first arm was drawn
   */
  private Query echo(Scope arms, Query first, int mark) {
    Map<Integer, Integer> fresh = new HashMap<>();
    BiFunction<Id.Of, Integer, Integer> renaming =
        (of, id) ->
            (of == Id.Of.ALIAS || of == Id.Of.CTE) && id > mark
                ? fresh.computeIfAbsent(id, old -> draw.nextId())
                : id;
    Query copy = Nodes.rewrite(first, Node.class, node -> Components.mapIds(node, renaming));
    From source = new From.Derived(draw.nextId(), copy, From.Derived.Form.SUBQUERY);
    Scope above = arms.block().with(source);
    List<Scope.Visible> unused = new ArrayList<>(above.local());
    List<Expr> outputs = new ArrayList<>();
    for (Scope.Visible place : above.local()) {
      Scope.Visible column =
          dice.pick(
              Lists.filter(unused, other -> other.value().type().equals(place.value().type())));
      unused.remove(column);
      outputs.add(column.reference());
    }
    Select select = Select.of(outputs, source);
    return accepted(
        arms, draw.chance(0.4) ? select.filtered(grammar.predicates().predicate(above)) : select);
  }

  /** Follows one column of a table to another, a bounded number of times. */
  private Query recursive(Scope scope, Shape shape) {
    Scope block = grown(scope).block();
    int cte = draw.nextId();
    From.TableRef start = grammar.from().table(block);
    Expr origin = grammar.values().column(block.with(start), value -> true);
    SqlType type = block.with(start).valueOf(origin).type();
    Select seed = Select.of(List.of(origin), start);

    From.CteRef reached = new From.CteRef(draw.nextId(), cte);
    From.TableRef edges = grammar.from().table(block);
    Scope edge = block.with(edges);
    Expr link =
        new Expr.Compare(
            new Expr.ColumnRef(reached.alias(), 1),
            Operator.of(Comparison.EQ, type),
            grammar.values().column(edge, value -> value.type().equals(type)));
    Select step =
        Select.of(
            List.of(grammar.values().column(edge, value -> value.type().equals(type))),
            From.Join.on(From.Join.Kind.INNER, reached, edges, link));
    return with(
        scope, shape, cte, new Query.Recursion(seed, step, dice.between(1, 2), draw.chance(0.4)));
  }

  private Scope grown(Scope scope) {
    draw.grow();
    return scope.block();
  }

  private static Query accepted(Scope scope, Query query) {
    scope.resultOf(query);
    return query;
  }
}
