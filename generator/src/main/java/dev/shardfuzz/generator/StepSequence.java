package dev.shardfuzz.generator;

import static dev.shardfuzz.model.Invalid.require;

import dev.shardfuzz.generator.draw.Draw;
import dev.shardfuzz.generator.steps.StepGenerator;
import dev.shardfuzz.model.Case;
import dev.shardfuzz.model.check.CheckedCase;
import dev.shardfuzz.model.check.Checker;
import dev.shardfuzz.model.dialects.Dialect;
import dev.shardfuzz.model.features.Feature;
import dev.shardfuzz.model.statements.Step;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** Draws the steps of one case, and keeps those that the checker, the user and the engine take. */
final class StepSequence {
  static final int TRIES = 12;

  private static final int STEPS = 60;

  /**
   * The share of the steps that an engine will probably refuse which are kept, to notice when it no
   * longer does.
   */
  private static final double DOUBTFUL_KEPT = 0.02;

  private final Draw draw;
  private final Dialect dialect;
  private final Selection selection;
  private final StepGenerator generator;
  private final IdentityHashMap<Step, Checker.Checked> checks = new IdentityHashMap<>();

  StepSequence(Draw draw, Selection selection, StepGenerator generator) {
    this.draw = draw;
    this.dialect = draw.dialect();
    this.selection = selection;
    this.generator = generator;
  }

  /**
   * Unique indexes come first, since they limit what a write may do. Reads of the tables as they
   * were loaded come next, since they are the cheapest to examine. Audits come last, to see all
   * writes.
   */
  CheckedCase on(Case tables) {
    List<Step> steps = new ArrayList<>();
    if (draw.chance(0.5, Feature.UNIQUE_INDEX)) {
      wanted(() -> generator.uniqueIndex(tables), tables).ifPresent(steps::add);
    }
    Case schema = tables.withSteps(List.copyOf(steps));
    if (draw.chance(0.5, Feature.KEY_LOOKUP)) {
      wanted(() -> generator.lookup(schema), schema).ifPresent(steps::add);
    }
    int beforeWrites = steps.size();
    // A schema on which the first tries bring nothing wanted is not worth the rest.
    for (int i = 0; i < STEPS && (i < STEPS / 6 || !steps.isEmpty()); i++) {
      wanted(generator.kind(schema, inner -> accepted(inner, schema, false)), schema)
          .ifPresent(steps::add);
    }
    wanted(() -> generator.audit(schema), schema).ifPresent(steps::add);
    for (int i = 0; i < dialect.readsPerCase() && !steps.isEmpty(); i++) {
      wanted(() -> generator.read(schema), schema).ifPresent(read -> steps.add(beforeWrites, read));
    }
    return new CheckedCase(tables.withSteps(List.copyOf(steps)), dialect, checks);
  }

  private Optional<Step> wanted(Supplier<Step> builder, Case schema) {
    return accepted(builder, schema, true);
  }

  /** A step inside a transaction need not have the wanted features itself. */
  private Optional<Step> accepted(Supplier<Step> builder, Case schema, boolean outermost) {
    return draw.attempt(
        TRIES,
        () -> {
          Step step = builder.get();
          Checker.Checked checked = Checker.check(step, schema, dialect);
          require(selection.allows(checked.uses().features()), "the user allows the features");
          require(
              step instanceof Step.Block
                  || !dialect.tendsToRefuse(step, schema, checked)
                  || draw.chance(DOUBTFUL_KEPT),
              "the engine will take the step");
          double appeal = dialect.appeal(step);
          require(appeal >= 1 || draw.chance(appeal), "the step is worth its time");
          require(
              !outermost || selection.wants(checked.uses().features()),
              "the user wants the features");
          checks.put(step, checked);
          return step;
        });
  }
}
