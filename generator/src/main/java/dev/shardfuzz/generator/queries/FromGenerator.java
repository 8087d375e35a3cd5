package dev.shardfuzz.generator.queries;

import static dev.shardfuzz.model.Invalid.require;

import dev.shardfuzz.generator.draw.Dice;
import dev.shardfuzz.generator.draw.Draw;
import dev.shardfuzz.model.Lists;
import dev.shardfuzz.model.check.Scope;
import dev.shardfuzz.model.expressions.Expr;
import dev.shardfuzz.model.features.Feature;
import dev.shardfuzz.model.statements.From;
import dev.shardfuzz.model.tables.Row;
import dev.shardfuzz.model.types.SqlType;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Draws {@code FROM} clauses. */
public final class FromGenerator {
  private final Grammar grammar;
  private final Draw draw;
  private final Dice dice;

  FromGenerator(Grammar grammar) {
    this.grammar = grammar;
    this.draw = grammar.draw;
    this.dice = draw.dice();
  }

  /** A tree of joins for a block that has no columns yet. */
  From from(Scope block) {
    From from = item(block);
    while (draw.chance(draw.growth(0.5))) {
      draw.grow();
      From left = from;
      from = draw.maybe(true, () -> join(block, left)).orElse(left);
    }
    return from;
  }

  public From.TableRef table(Scope block) {
    return new From.TableRef(draw.nextId(), dice.pick(block.context().schema().tables()).id());
  }

  private From item(Scope block) {
    List<Integer> ctes = List.copyOf(block.ctes().keySet());
    return draw.<From>choice()
        .add(14, () -> table(block))
        .add(ctes.isEmpty() ? 0 : 14, () -> new From.CteRef(draw.nextId(), dice.pick(ctes)))
        .add(
            draw.growth(4),
            Feature.DERIVED_TABLE,
            () -> derived(block, Shape.ANY, From.Derived.Form.SUBQUERY))
        .add(
            draw.growth(0.5),
            Feature.VIEW,
            () ->
                derived(
                    Scope.of(block.context().schema()).block(), Shape.ANY, From.Derived.Form.VIEW))
        .add(0.4, Feature.VALUES, this::values)
        .add(
            0.3,
            Feature.FUNCTION_SCAN,
            () -> new From.SeriesScan(draw.nextId(), dice.between(1, 4)))
        .pick();
  }

  private From derived(Scope scope, Shape shape, From.Derived.Form form) {
    draw.grow();
    return new From.Derived(draw.nextId(), grammar.queries().query(scope, shape), form);
  }

  private From values() {
    List<SqlType> types = dice.repeat(1, 2, () -> dice.pick(grammar.palette.types()));
    return new From.Values(
        draw.nextId(),
        dice.repeat(1, 3, () -> new Row(Lists.map(types, grammar.values()::constant))));
  }

  private From join(Scope block, From left) {
    From.Join.Kind kind =
        dice.pick(
            List.of(From.Join.Kind.values()),
            each ->
                switch (each) {
                  case INNER -> 5 * draw.weight(Feature.INNER_JOIN);
                  case LEFT -> 4 * draw.weight(Feature.LEFT_JOIN);
                  case RIGHT -> 1.5 * draw.weight(Feature.RIGHT_JOIN);
                  case FULL -> 1.5 * draw.weight(Feature.FULL_JOIN);
                });
    From right =
        draw.<From>choice()
            .add(12, () -> item(block))
            .add(
                draw.growth(1),
                Feature.NESTED_JOIN,
                () -> {
                  draw.grow();
                  return join(block, item(block));
                })
            .add(
                kind == From.Join.Kind.INNER || kind == From.Join.Kind.LEFT ? 1 : 0,
                Feature.LATERAL,
                () -> derived(block.with(left), Shape.ofWidth(0, true), From.Derived.Form.LATERAL))
            .pick();
    Optional<Integer> alias = draw.maybe(draw.chance(0.05, Feature.ALIASED_JOIN), draw::nextId);
    return draw.<From>choice()
        .add(
            12,
            () ->
                accepted(
                    block,
                    new From.Join(
                        kind,
                        left,
                        right,
                        Optional.of(condition(block, kind, left, right)),
                        List.of(),
                        alias)))
        .add(
            2,
            Feature.JOIN_USING,
            () ->
                accepted(
                    block,
                    new From.Join(
                        kind,
                        left,
                        right,
                        Optional.empty(),
                        List.of(draw.chance(0.85) ? 1 : 2),
                        alias)))
        .add(0.7, Feature.CROSS_JOIN, () -> accepted(block, From.Join.cross(left, right)))
        .pick();
  }

  private Expr condition(Scope block, From.Join.Kind kind, From left, From right) {
    Scope both = block.with(From.Join.cross(left, right));
    int split = block.with(left).local().size();
    List<Scope.Visible> leftColumns = both.local().subList(0, split);
    List<Scope.Visible> rightColumns = both.local().subList(split, both.local().size());
    List<Expr> terms = new ArrayList<>();
    if (kind == From.Join.Kind.FULL || draw.chance(0.93)) {
      terms.add(
          grammar.predicates().match(both, leftColumns, rightColumns, kind == From.Join.Kind.FULL));
    }
    if (draw.chance(0.12, Feature.AND)) {
      terms.add(grammar.predicates().match(both, leftColumns, rightColumns, false));
    }
    if (terms.isEmpty() || draw.chance(kind == From.Join.Kind.INNER ? 0.1 : 0.35, Feature.AND)) {
      terms.add(grammar.predicates().predicate(both));
    }
    return Expr.Logic.and(List.copyOf(terms));
  }

  private static From accepted(Scope block, From from) {
    require(!block.with(from).local().isEmpty(), "a join shows a column");
    return from;
  }
}
