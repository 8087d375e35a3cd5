package dev.shardfuzz.generator.queries;

import static dev.shardfuzz.model.Invalid.require;

import dev.shardfuzz.generator.draw.Dice;
import dev.shardfuzz.generator.draw.Draw;
import dev.shardfuzz.model.Lists;
import dev.shardfuzz.model.Nodes;
import dev.shardfuzz.model.check.Scope;
import dev.shardfuzz.model.expressions.Expr;
import dev.shardfuzz.model.expressions.Routine;
import dev.shardfuzz.model.families.AccessMethod;
import dev.shardfuzz.model.families.OperatorFamily;
import dev.shardfuzz.model.features.Feature;
import dev.shardfuzz.model.statements.From;
import dev.shardfuzz.model.statements.Grouping;
import dev.shardfuzz.model.statements.Output;
import dev.shardfuzz.model.statements.Select;
import dev.shardfuzz.model.statements.Sort;
import dev.shardfuzz.model.types.SqlType;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Draws query blocks. */
public final class SelectGenerator {
  private final Grammar grammar;
  private final Draw draw;
  private final Dice dice;

  /** A block's {@code FROM} and {@code WHERE}, and the scope that they give. */
  private record Rows(Optional<From> from, Optional<Expr> where, Scope scope) {
    Select select(List<Output> outputs, Optional<Grouping> grouping, Optional<Expr> having) {
      return new Select(outputs, from, where, grouping, having, false, Sort.NONE);
    }
  }

  SelectGenerator(Grammar grammar) {
    this.grammar = grammar;
    this.draw = grammar.draw;
    this.dice = draw.dice();
  }

  Select select(Scope outer, Shape shape) {
    Rows rows = rows(outer, shape);
    Select select =
        draw.<Select>choice()
            .add(12, () -> accepted(outer, plain(rows, shape)))
            .add(
                2.5,
                Feature.AGGREGATE,
                () -> accepted(outer, aggregated(rows, shape, Optional.empty())))
            .add(
                5,
                Feature.GROUP_BY,
                () -> accepted(outer, aggregated(rows, shape, Optional.of(grouping(rows.scope())))))
            .add(
                0.3,
                Feature.EMPTY_GROUPING,
                () -> accepted(outer, aggregated(rows, shape, Optional.of(Grouping.by()))))
            .add(1.5, Feature.DISTINCT, () -> accepted(outer, distinct(plain(rows, shape))))
            .add(
                shape.width() == 0 ? 0.6 : 0,
                Feature.GROUP_BY_USING,
                () -> accepted(outer, regrouped(rows)))
            .pick();
    boolean sorted = draw.chance(outer.level() == 0 ? 0.3 : 0.15, Feature.ORDER_BY);
    return draw.maybe(
            sorted, () -> accepted(outer, sorted(select, scopeOf(select, rows), outer.level() > 0)))
        .orElse(select);
  }

  /** A block that only filters, joins and projects. */
  public Select plain(Scope outer, Shape shape) {
    Rows rows = rows(outer, shape);
    return accepted(
        outer,
        rows.select(named(outputs(rows.scope(), shape)), Optional.empty(), Optional.empty()));
  }

  /** A block that gives at most one row. */
  Select singleRow(Scope outer, Shape shape) {
    Rows rows = rows(outer, shape);
    return draw.<Select>choice()
        .add(3, Feature.AGGREGATE, () -> accepted(outer, aggregated(rows, shape, Optional.empty())))
        .add(
            1,
            Feature.LIMIT,
            () -> {
              Select select = plain(rows, shape);
              return accepted(
                  outer,
                  select.withSort(
                      new Sort(
                          outputKeys(select, List.of()), 0, Optional.of(1), Optional.empty())));
            })
        .pick();
  }

  /** A block with one row for each value of its first column, which has the given type. */
  public Select keyed(Scope outer, SqlType key, List<SqlType> others) {
    Rows rows = rows(outer, Shape.ANY);
    Expr column = grammar.values().column(rows.scope(), value -> value.type().equals(key));
    Scope grouped = rows.scope().groupedBy(List.of(column), false);
    List<Expr> outputs =
        Lists.concat(
            List.of(column), Lists.map(others, type -> grammar.values().of(grouped, type)));
    return accepted(
        outer, rows.select(named(outputs), Optional.of(Grouping.by(column)), Optional.empty()));
  }

  /** The scope of a block's outputs. */
  public static Scope scopeOf(Select select, Scope outer) {
    return scopeOf(
        select,
        new Rows(
            select.from(),
            select.where(),
            select.from().map(outer.block()::with).orElseGet(outer::block)));
  }

  private static Scope scopeOf(Select select, Rows rows) {
    return select.aggregates() ? grouped(rows.scope(), select.grouping()) : rows.scope();
  }

  private static Scope grouped(Scope input, Optional<Grouping> grouping) {
    return input.groupedBy(
        grouping.map(Grouping::keys).orElse(List.of()),
        grouping.filter(by -> by.sets() != Grouping.Sets.PLAIN).isPresent());
  }

  private Rows rows(Scope outer, Shape shape) {
    Scope block = outer.block();
    if (draw.chance(0.02, Feature.NO_FROM)) {
      return new Rows(Optional.empty(), Optional.empty(), block);
    }
    From from = grammar.from().from(block);
    Scope scope = block.with(from);
    List<Expr> terms = new ArrayList<>();
    draw.maybe(
            shape.correlated(),
            () -> grammar.predicates().match(scope, scope.local(), block.visible(), false))
        .ifPresent(terms::add);
    double filtered = outer.level() > 0 ? 0.45 : from instanceof From.Join ? 0.4 : 0.8;
    draw.maybe(draw.chance(filtered), () -> grammar.predicates().predicate(scope))
        .ifPresent(terms::add);
    return new Rows(
        Optional.of(from),
        terms.isEmpty() ? Optional.empty() : Optional.of(Expr.Logic.and(List.copyOf(terms))),
        scope);
  }

  private Select plain(Rows rows, Shape shape) {
    return rows.select(
        named(decorated(outputs(rows.scope(), shape), rows.scope(), shape)),
        Optional.empty(),
        Optional.empty());
  }

  private Select aggregated(Rows rows, Shape shape, Optional<Grouping> grouping) {
    Scope scope = grouped(rows.scope(), grouping);
    List<Expr> outputs = outputs(scope, shape);
    if (shape.width() == 0) {
      outputs =
          Lists.concat(
                  Lists.filter(
                      grouping.map(Grouping::keys).orElse(List.of()), key -> draw.chance(0.8)),
                  outputs)
              .stream()
              .distinct()
              .toList();
    }
    Optional<Expr> having =
        draw.maybe(draw.chance(0.3, Feature.HAVING), () -> grammar.predicates().predicate(scope));
    Select select = rows.select(named(decorated(outputs, scope, shape)), grouping, having);
    return draw.chance(0.05, Feature.DISTINCT) ? distinct(select) : select;
  }

  private Grouping grouping(Scope scope) {
    Grouping.Sets sets =
        draw.chance(0.2, Feature.GROUPING_SETS)
            ? dice.pick(List.of(Grouping.Sets.values()))
            : Grouping.Sets.PLAIN;
    double computed =
        sets == Grouping.Sets.PLAIN ? 0.3 * draw.weight(Feature.GROUP_BY_EXPRESSION) : 0;
    return new Grouping(
        dice
            .repeat(1, draw.chance(0.6) ? 1 : 2, () -> grammar.values().any(scope, computed))
            .stream()
            .distinct()
            .toList(),
        sets);
  }

  /** Groups under a family's equality, which only {@code ORDER BY key USING} can ask for. */
  private Select regrouped(Rows rows) {
    OperatorFamily family = dice.pick(grammar.palette.families());
    Expr key =
        grammar
            .values()
            .column(rows.scope(), value -> family.supports(AccessMethod.BTREE, value.type()));
    Select select =
        rows.select(
            named(List.of(Expr.Aggregate.COUNT_ROWS)),
            Optional.of(Grouping.by(key)),
            Optional.empty());
    return select.withSort(Sort.by(List.of(new Sort.Key(key, Optional.of(family), false, false))));
  }

  private List<Expr> outputs(Scope scope, Shape shape) {
    if (!shape.types().isEmpty()) {
      return Lists.map(shape.types(), type -> grammar.values().of(scope, type));
    }
    int least = Math.max(1, shape.width());
    return dice.repeat(
        least,
        shape.width() == 0 ? 3 : least,
        () ->
            draw.<Expr>choice()
                .add(30, () -> grammar.values().any(scope))
                .add(shape.width() == 0 ? 1.5 : 0, () -> grammar.predicates().predicate(scope))
                .add(0.7, () -> grammar.values().constant(dice.pick(grammar.palette.types())))
                .add(
                    scope.level() == 1 && shape.width() == 0 ? 0.7 : 0,
                    Feature.WHOLE_ROW,
                    () -> grammar.predicates().wholeRow(scope))
                .pick());
  }

  private List<Expr> decorated(List<Expr> outputs, Scope scope, Shape shape) {
    if (shape.width() > 0) {
      return outputs;
    }
    return draw.<List<Expr>>choice()
        .add(20, () -> outputs)
        .add(
            2.5,
            Feature.WINDOW,
            () -> Lists.append(outputs, new AggregateGenerator(grammar).window(scope, outputs)))
        .add(0.7, Feature.SET_RETURNING_FUNCTION, () -> Lists.append(outputs, new Expr.Series(2)))
        .pick();
  }

  /** A column keeps its name where it can, so that {@code USING} finds it above. */
  private static List<Output> named(List<Expr> expressions) {
    List<Output> outputs = new ArrayList<>();
    for (Expr expression : expressions) {
      int wish = expression instanceof Expr.ColumnRef ref ? ref.column() : 5;
      outputs.add(
          new Output(
              IntStream.iterate(wish, id -> id + 1)
                  .filter(id -> outputs.stream().noneMatch(output -> output.id() == id))
                  .findFirst()
                  .orElseThrow(),
              expression));
    }
    return List.copyOf(outputs);
  }

  private static Select distinct(Select select) {
    return new Select(
        select.outputs(),
        select.from(),
        select.where(),
        select.grouping(),
        select.having(),
        true,
        select.sort());
  }

  private Select sorted(Select select, Scope scope, boolean nested) {
    require(select.sort().equals(Sort.NONE), "a block is sorted once");
    List<Sort.Key> leading =
        draw.<List<Sort.Key>>choice()
            .add(5, List::of)
            .add(1, () -> List.of(key(grammar.values().any(scope), Optional.empty())))
            .add(3, () -> List.of(key(filteredColumn(select, scope), Optional.empty())))
            .add(
                3,
                Feature.ORDER_BY_USING,
                () -> {
                  OperatorFamily family = dice.pick(grammar.palette.families());
                  Expr column =
                      grammar
                          .values()
                          .column(
                              scope, value -> family.supports(AccessMethod.BTREE, value.type()));
                  return List.of(key(column, Optional.of(family)));
                })
            .pick();
    // An output that is also sorted under another order must become another expression.
    Select distinguished =
        select.withOutputs(
            Lists.map(
                select.outputs(),
                output ->
                    leading.stream()
                            .anyMatch(key ->
                                key.using().isPresent()
                                    && key.expression().equals(output.expression()))
                        ? new Output(
                            output.id(),
                            Expr.Call.of(
                                Routine.COALESCE, output.expression(), output.expression()))
                        : output));
    return distinguished.withSort(
        cut(Lists.concat(leading, outputKeys(distinguished, leading)), nested, !select.distinct()));
  }

  /** An index that serves the filter may be taken to give the order too. */
  private Expr filteredColumn(Select select, Scope scope) {
    List<Expr> filtered =
        select.where().map(where -> Nodes.find(where, Expr.class)).orElse(List.of());
    return dice.pick(
            Lists.filter(scope.local(), column -> filtered.contains(column.reference())),
            column -> ValueGenerator.attraction(column.value()))
        .reference();
  }

  /**
   * Sorts by the given total order, and perhaps keeps only some rows. A subquery's order alone
   * would mean nothing.
   */
  Sort cut(List<Sort.Key> total, boolean nested, boolean mayDistinguish) {
    int distinctOn = mayDistinguish && draw.chance(0.2, Feature.DISTINCT_ON) ? 1 : 0;
    Optional<Integer> limit =
        draw.maybe(
            draw.chance(nested ? 0.8 : 0.5, Feature.LIMIT),
            () -> dice.between(draw.chance(0.05) ? 0 : 1, 5));
    Sort sort =
        new Sort(
            total,
            distinctOn,
            limit,
            draw.maybe(draw.chance(0.2, Feature.OFFSET), () -> dice.between(0, 2)));
    return sort.cutsRows() || draw.chance(0.7) ? sort : Sort.by(total.subList(0, 1));
  }

  private List<Sort.Key> outputKeys(Select select, List<Sort.Key> leading) {
    List<Expr> sorted = new ArrayList<>(Lists.map(leading, Sort.Key::expression));
    List<Sort.Key> keys = new ArrayList<>();
    for (Output output : dice.some(select.outputs(), select.outputs().size())) {
      if (!sorted.contains(output.expression())) {
        sorted.add(output.expression());
        keys.add(key(new Expr.OutputRef(output.id()), Optional.empty()));
      }
    }
    return List.copyOf(keys);
  }

  Sort.Key key(Expr expression, Optional<OperatorFamily> using) {
    return new Sort.Key(expression, using, draw.chance(0.25), draw.chance(0.12));
  }

  private static Select accepted(Scope outer, Select select) {
    outer.resultOf(select);
    return select;
  }
}
