package dev.shardfuzz.reducers;

import dev.shardfuzz.model.Case;
import dev.shardfuzz.model.Lists;
import dev.shardfuzz.model.check.Checker;
import dev.shardfuzz.model.dialects.Dialect;
import dev.shardfuzz.model.statements.Step;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;

/** Shrinks a case for as long as a predicate holds and time remains. */
public final class Reducer {
  /** These leave the tables alone, so a loaded schema serves every candidate. */
  private static final List<Pass> STATEMENT_PASSES =
      List.of(new StepPass(), new QueryPass(), new ClausePass(), new ExpressionPass());

  private static final List<Pass> LAYOUT_PASSES = List.of(new TablePass(), new LayoutPass());

  private static final List<Pass> SCHEMA_PASSES =
      Lists.concat(
          LAYOUT_PASSES,
          List.of(new ColumnPass(), new RowPass(), new TypePass(), new DeclarationPass()));

  private final Dialect dialect;
  private final Predicate<Case> stillFails;
  private final BooleanSupplier hasTime;
  private final Set<Case> tried = new HashSet<>();
  private Case best;

  /** A write that is rolled back stays so until the end, since its tables need no reloading. */
  private boolean sparesTables;

  public Reducer(Case start, Dialect dialect, Predicate<Case> stillFails, BooleanSupplier hasTime) {
    this.best = start;
    this.sparesTables = !keepsWrites(start);
    this.dialect = dialect;
    this.stillFails = stillFails;
    this.hasTime = hasTime;
  }

  /** Reduces the steps and then the layouts, which is often enough to recognize a bug. */
  public Case reduceOutline() {
    reduceSteps();
    applyAll(LAYOUT_PASSES);
    return best;
  }

  public Case reduce() {
    reduceAll();
    if (sparesTables) {
      sparesTables = false;
      reduceAll();
    }
    applyAll(List.of(new NamePass(), new ValuePass()));
    return best;
  }

  private void reduceAll() {
    do {
      reduceSteps();
    } while (applyAll(SCHEMA_PASSES));
  }

  void reduceSteps() {
    while (applyAll(STATEMENT_PASSES)) {}
  }

  private boolean applyAll(List<Pass> passes) {
    Case before = best;
    passes.forEach(this::apply);
    return !best.equals(before);
  }

  /**
   * After a success it goes on from the same place in the new list, since what came before has just
   * failed.
   */
  private void apply(Pass pass) {
    List<Case> candidates = hasTime.getAsBoolean() ? pass.candidates(best, dialect) : List.of();
    int next = 0;
    while (next < candidates.size() && hasTime.getAsBoolean()) {
      if (accepts(candidates.get(next))) {
        best = candidates.get(next);
        candidates = pass.candidates(best, dialect);
      } else {
        next++;
      }
    }
  }

  private boolean accepts(Case candidate) {
    return candidate.steps().isEmpty() == best.steps().isEmpty()
        && !(sparesTables && keepsWrites(candidate))
        && Simplicity.cost(candidate) < Simplicity.cost(best)
        && tried.add(candidate)
        && Checker.accepts(candidate, dialect)
        && stillFails.test(candidate);
  }

  private static boolean keepsWrites(Case source) {
    return source.steps().stream()
        .anyMatch(step ->
            step instanceof Step.Block block ? block.kept() : step.writtenTable().isPresent());
  }
}
