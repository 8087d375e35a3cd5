package dev.shardfuzz.generator;

import static dev.shardfuzz.model.Invalid.require;

import dev.shardfuzz.generator.draw.Dice;
import dev.shardfuzz.generator.draw.Draw;
import dev.shardfuzz.generator.draw.Palette;
import dev.shardfuzz.generator.schemas.TableGenerator;
import dev.shardfuzz.generator.schemas.TypeGenerator;
import dev.shardfuzz.generator.steps.StepGenerator;
import dev.shardfuzz.model.Case;
import dev.shardfuzz.model.Lists;
import dev.shardfuzz.model.check.Checker;
import dev.shardfuzz.model.dialects.Dialect;
import dev.shardfuzz.model.features.Feature;
import dev.shardfuzz.model.statements.Step;
import dev.shardfuzz.model.tables.Table;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;

/** Builds the case that a seed and an index name. */
public record CaseGenerator(Dialect dialect, Selection selection) {
  /** Raised whenever a seed and index would name another case than in the last release. */
  public static final int VERSION = 4;

  private static final int STEPS = 60;

  private static final int TRIES = 12;

  /** How many schemas are tried in search of one on which the wanted features can occur. */
  private static final int SCHEMAS = 200;

  /**
   * The share of the steps that an engine will probably refuse which are kept, to notice when it no
   * longer does.
   */
  private static final double DOUBTFUL_KEPT = 0.02;

  /** The case has no steps if the selection leaves nothing to generate. */
  public Case generate(long seed, long index) {
    Dice dice = new Dice(seed, index);
    for (int i = 0; i < SCHEMAS; i++) {
      Draw draw = new Draw(dice, dialect, selection.only(), selection.without());
      Palette palette = TypeGenerator.palette(draw);
      Case schema = schema(draw, palette);
      if (!schema.tables().isEmpty()) {
        Case drawn = withSteps(schema, draw, new StepGenerator(draw, palette));
        if (!drawn.steps().isEmpty()) {
          return drawn;
        }
      }
    }
    return new Case(List.of(), List.of());
  }

  private Case schema(Draw draw, Palette palette) {
    List<Table> tables = new ArrayList<>();
    for (int count = draw.dice().pick(List.of(2, 2, 3, 3, 3, Case.MAX_TABLES));
        count > 0;
        count--) {
      draw.attempt(
              2 * TRIES,
              () -> {
                Table table = new TableGenerator(draw, palette).table(tables.size() + 1, tables);
                Case schema = new Case(Lists.append(tables, table), List.of());
                schema
                    .tables()
                    .forEach(
                        each ->
                            require(
                                selection.allows(Checker.check(each, schema, dialect)),
                                "the user allows the features"));
                return table;
              })
          .ifPresent(tables::add);
    }
    return new Case(List.copyOf(tables), List.of());
  }

  /**
   * Unique indexes come first, since they limit what a write may do. Reads of the tables as they
   * were loaded come next, since they are the cheapest to examine. Audits come last, to see all
   * writes.
   */
  private Case withSteps(Case tables, Draw draw, StepGenerator generator) {
    List<Step> steps = new ArrayList<>();
    if (draw.chance(0.5, Feature.UNIQUE_INDEX)) {
      wanted(() -> generator.uniqueIndex(tables), tables, draw).ifPresent(steps::add);
    }
    Case schema = tables.withSteps(List.copyOf(steps));
    if (draw.chance(0.5, Feature.KEY_LOOKUP)) {
      wanted(() -> generator.lookup(schema), schema, draw).ifPresent(steps::add);
    }
    int beforeWrites = steps.size();
    // A schema on which the first tries bring nothing wanted is not worth the rest.
    for (int i = 0; i < STEPS && (i < STEPS / 6 || !steps.isEmpty()); i++) {
      wanted(
              generator.kind(
                  schema,
                  inner -> draw.attempt(TRIES, () -> allowed(inner.get(), schema, draw).getKey())),
              schema,
              draw)
          .ifPresent(steps::add);
    }
    wanted(() -> generator.audit(schema), schema, draw).ifPresent(steps::add);
    for (int i = 0; i < dialect.readsPerCase() && !steps.isEmpty(); i++) {
      wanted(() -> generator.read(schema), schema, draw)
          .ifPresent(read -> steps.add(beforeWrites, read));
    }
    return tables.withSteps(List.copyOf(steps));
  }

  private Optional<Step> wanted(Supplier<Step> builder, Case schema, Draw draw) {
    return draw.attempt(
        TRIES,
        () -> {
          Map.Entry<Step, Set<Feature>> step = allowed(builder.get(), schema, draw);
          require(selection.wants(step.getValue()), "the user wants the features");
          return step.getKey();
        });
  }

  private Map.Entry<Step, Set<Feature>> allowed(Step step, Case schema, Draw draw) {
    Checker.Checked checked = Checker.check(step, schema, dialect);
    require(selection.allows(checked.uses().features()), "the user allows the features");
    require(
        step instanceof Step.Block
            || !dialect.tendsToRefuse(step, schema, checked)
            || draw.chance(DOUBTFUL_KEPT),
        "the engine will take the step");
    double appeal = dialect.appeal(step);
    require(appeal >= 1 || draw.chance(appeal), "the step is worth its time");
    return Map.entry(step, checked.uses().features());
  }
}
