package dev.shardfuzz.generator.steps;

import dev.shardfuzz.generator.draw.Dice;
import dev.shardfuzz.generator.draw.Draw;
import dev.shardfuzz.generator.draw.Palette;
import dev.shardfuzz.generator.queries.Grammar;
import dev.shardfuzz.generator.queries.SelectGenerator;
import dev.shardfuzz.generator.queries.Shape;
import dev.shardfuzz.generator.schemas.LayoutGenerator;
import dev.shardfuzz.model.Case;
import dev.shardfuzz.model.Lists;
import dev.shardfuzz.model.check.Scope;
import dev.shardfuzz.model.dialects.Switch;
import dev.shardfuzz.model.expressions.Expr;
import dev.shardfuzz.model.families.OperatorFamily;
import dev.shardfuzz.model.features.Feature;
import dev.shardfuzz.model.features.StepFeatures;
import dev.shardfuzz.model.statements.Output;
import dev.shardfuzz.model.statements.Query;
import dev.shardfuzz.model.statements.Select;
import dev.shardfuzz.model.statements.Statement;
import dev.shardfuzz.model.statements.Step;
import dev.shardfuzz.model.statements.Variant;
import dev.shardfuzz.model.statements.Write;
import dev.shardfuzz.model.tables.Row;
import dev.shardfuzz.model.tables.Table;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;

/** Draws one step, not yet checked. */
public final class StepGenerator {
  private final Draw draw;
  private final Dice dice;
  private final Palette palette;
  private final Grammar grammar;
  private final List<Switch> switches;
  private final List<Variant.Setting> required;

  public StepGenerator(Draw draw, Palette palette) {
    this.draw = draw;
    this.dice = draw.dice();
    this.palette = palette;
    this.grammar = new Grammar(draw, palette);
    this.switches = draw.dialect().switches();
    this.required = switches.stream().flatMap(each -> each.requires().stream()).distinct().toList();
  }

  /** Draws what kind of step comes next, so that each try at it is of the same kind. */
  public Supplier<Step> kind(Case schema, Function<Supplier<Step>, Optional<Step>> accepted) {
    return draw.<Supplier<Step>>choice()
        .add(80, () -> () -> read(schema))
        .add(3, Feature.TLP, () -> () -> metamorphic(schema, Step.Metamorphic.Law.TLP))
        .add(3, Feature.NOREC, () -> () -> metamorphic(schema, Step.Metamorphic.Law.NOREC))
        .add(12, () -> () -> write(schema))
        .add(0.8, Feature.MODIFYING_CTE, () -> () -> writingQuery(schema))
        .add(2.5, Feature.TRANSACTION, () -> () -> block(schema, accepted, true))
        .pick();
  }

  public Step uniqueIndex(Case schema) {
    Table table = dice.pick(schema.tables());
    return new Step.UniqueIndex(
        table.id(),
        new LayoutGenerator(draw, palette).uniqueIndex(5 + schema.steps().size(), table));
  }

  public Step audit(Case schema) {
    return new Step.Audit(
        dice.pick(schema.tables()).id(),
        dice.pick(
            List.of(Step.Audit.Subject.values()),
            subject -> draw.weight(StepFeatures.of(subject))));
  }

  /** Looks up a first row; the rows that writes add are looked up as they appear. */
  public Step lookup(Case schema) {
    Table table = dice.pick(schema.tables());
    List<Integer> columns = table.layout().placingColumns();
    Row row = dice.pick(table.rows());
    return new Step.Lookup(
        table.id(),
        columns,
        new Row(Lists.map(columns, column -> table.valueOf(row, column))),
        Variant.PLAIN);
  }

  public Step read(Case schema) {
    Scope scope = start(schema);
    Query query = grammar.queries().shown(scope, grammar.queries().query(scope, Shape.ANY));
    List<Variant> variants =
        new ArrayList<>(
            List.of(variant(draw.chance(0.1) ? delivery() : Variant.Delivery.LITERALS)));
    if (draw.chance(0.3)) {
      variants.add(variant(delivery()));
    }
    Optional<OperatorFamily> shadow =
        palette.families().stream()
            .filter(family -> family.plainNames() && draw.chance(0.4, Feature.SHADOWED_OPERATORS))
            .findFirst();
    return new Step.Run(query, inEveryMode(variants.stream().distinct().toList()), shadow);
  }

  /** Where an engine has modes, they are all that tells a query's variants apart. */
  private List<Variant> inEveryMode(List<Variant> variants) {
    List<Variant.Setting> modes = draw.dialect().modes();
    Variant first = variants.getFirst();
    return modes.isEmpty()
        ? variants
        : Lists.map(
            modes, mode -> new Variant(Lists.append(first.settings(), mode), first.delivery()));
  }

  private Step metamorphic(Case schema, Step.Metamorphic.Law law) {
    Scope scope = start(schema);
    Select plain = grammar.selects().plain(scope, Shape.ANY);
    Select base =
        law == Step.Metamorphic.Law.TLP
            ? plain
            : plain.withOutputs(List.of(new Output(1, Expr.Literal.of(1))));
    return new Step.Metamorphic(
        law,
        base,
        grammar.predicates().predicate(SelectGenerator.scopeOf(base, scope)),
        variant(Variant.Delivery.LITERALS));
  }

  private Step write(Case schema) {
    return writing(new WriteGenerator(draw, palette, grammar, start(schema)).write(false));
  }

  private Step writingQuery(Case schema) {
    Scope scope = start(schema);
    Write write = new WriteGenerator(draw, palette, grammar, scope).write(true);
    return writing(
        grammar
            .queries()
            .shown(scope, grammar.queries().with(scope, Shape.ANY, draw.nextId(), write)));
  }

  private Step writing(Statement statement) {
    return new Step.Run(
        statement,
        List.of(variant(draw.chance(0.2) ? delivery() : Variant.Delivery.LITERALS)),
        Optional.empty());
  }

  private Step block(
      Case schema, Function<Supplier<Step>, Optional<Step>> accepted, boolean outermost) {
    List<Optional<Step>> steps =
        dice.repeat(
            outermost ? 2 : 1,
            outermost ? 4 : 2,
            () ->
                accepted.apply(
                    draw.<Supplier<Step>>choice()
                        .add(3, () -> () -> write(schema))
                        .add(3, () -> () -> read(schema))
                        .add(
                            outermost ? 1.5 : 0,
                            Feature.SAVEPOINT,
                            () -> () -> block(schema, accepted, false))
                        .pick()));
    return new Step.Block(steps.stream().flatMap(Optional::stream).toList(), draw.chance(0.5));
  }

  /** Most statements are small, since most bugs are; a few join five tables. */
  private Scope start(Case schema) {
    draw.startStatement(dice.pick(List.of(0, 1, 1, 1, 2, 2, 2, 3, 3, 4, 5)));
    return Scope.drafting(schema);
  }

  private Variant.Delivery delivery() {
    return dice.pick(
        List.of(Variant.Delivery.values()),
        delivery ->
            StepFeatures.of(delivery).map(draw::weight).orElse(1.0)
                * switch (delivery) {
                  case LITERALS, PARAMETERS -> 6;
                  case GENERIC_PLAN -> draw.dialect().genericPlan().isPresent() ? 4 : 1.5;
                  case STORED -> 0.7;
                  case EXPLAINED -> 0;
                });
  }

  private Variant variant(Variant.Delivery delivery) {
    List<Variant.Setting> settings = new ArrayList<>();
    for (Switch each : switches) {
      // A switch that others depend on picks the optimizer, which no case goes without.
      boolean drawn =
          required.contains(each.setting())
              ? draw.chance(each.chance())
              : draw.chance(each.chance(), Feature.PLAN_SWITCHES);
      if (drawn
          && each.requires().map(settings::contains).orElse(true)
          && settings.stream().noneMatch(set -> set.name().equals(each.setting().name()))) {
        settings.add(each.setting());
      }
    }
    return new Variant(List.copyOf(settings), delivery);
  }
}
