package dev.shardfuzz.oracle;

import dev.shardfuzz.model.Case;
import dev.shardfuzz.model.Invalid;
import dev.shardfuzz.model.Lists;
import dev.shardfuzz.model.Nodes;
import dev.shardfuzz.model.check.CheckedCase;
import dev.shardfuzz.model.check.Checker;
import dev.shardfuzz.model.features.Feature;
import dev.shardfuzz.model.print.Printer;
import dev.shardfuzz.model.statements.Step;
import dev.shardfuzz.model.statements.Write;
import dev.shardfuzz.model.tables.Table;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Runs cases on a pair of databases, and keeps the two level so that one bug does not cascade. */
public final class Bench {
  /** Told of each verdict as it comes, and asked before each step. */
  public interface Observer {
    /** Whether to run a step with these features. */
    boolean admits(Step step, Set<Feature> features);

    void saw(Check check);
  }

  private final Sides sides;
  private final Loader loader;

  /** The changes that both sides have kept since their tables were loaded. */
  private final List<Step> history = new ArrayList<>();

  private boolean level = true;

  public Bench(Sides sides) {
    this.sides = sides;
    this.loader = new Loader(sides);
  }

  /** Runs every step from nothing. Ends early if the target crashes. */
  public void run(Case whole, Observer observer) {
    run(CheckedCase.unchecked(whole, sides.dialect()), observer);
  }

  public void run(CheckedCase checked, Observer observer) {
    forget();
    Case whole = checked.whole();
    Walk walk = new Walk(checked, observer);
    Optional<Verdict> failure = reload(whole);
    for (int i = 0; i < whole.steps().size() && failure.isEmpty() && !walk.crashed; i++) {
      walk.run(whole.steps().get(i), List.of());
      if (!level && !walk.crashed) {
        List<Step> indexes = Lists.filter(history, Step.UniqueIndex.class::isInstance);
        failure = reload(whole).or(() -> replay(whole, indexes).map(Check::verdict));
      }
    }
    failure.ifPresent(verdict -> observer.saw(ofSetup(whole, verdict)));
  }

  /**
   * The verdict on a reproducer's probe, or on its set-up if it has no steps. What is loaded
   * already is used again. If anything before the probe goes wrong, short of a crash, there is no
   * verdict.
   */
  public Optional<Verdict> trial(Case reproducer) {
    return attempt(reproducer).map(Check::verdict);
  }

  /** A {@link #trial} that also tells whether its verdict is on the set-up. */
  public Optional<Check> attempt(Case reproducer) {
    List<Step> steps = reproducer.steps();
    if (steps.isEmpty()) {
      forget();
      return Optional.of(
          ofSetup(reproducer, reload(reproducer).orElse(new Verdict.Agree(false, false))));
    }
    Optional<Check> failure = prepare(reproducer);
    if (failure.isPresent()) {
      return failure.filter(check -> check.verdict().isCrash());
    }
    List<Check> checks = collect(reproducer, steps.getLast());
    Optional<Check> last =
        checks.stream()
            .filter(check -> !check.verdict().succeeded())
            .findFirst()
            .or(() -> checks.stream().reduce((first, second) -> second));
    return last.filter(check ->
        check.verdict().isCrash()
            || check.reproducer().steps().getLast().probe().equals(steps.getLast().probe()));
  }

  /**
   * Brings both sides to the state in which a reproducer's last step starts. Empty if all went
   * well.
   */
  public Optional<Check> prepare(Case reproducer) {
    List<Step> before = reproducer.steps().subList(0, reproducer.steps().size() - 1);
    if (level && history.equals(before) && loader.holds(reproducer, before.isEmpty())) {
      return Optional.empty();
    }
    return reload(reproducer)
        .map(verdict -> ofSetup(reproducer, verdict))
        .or(() -> replay(reproducer, before));
  }

  /** To be called when anything else has used the databases. */
  public void forget() {
    loader.forget();
    history.clear();
  }

  private Optional<Verdict> reload(Case source) {
    history.clear();
    level = true;
    return loader.load(source);
  }

  private static Check ofSetup(Case source, Verdict verdict) {
    return new Check(source.withSteps(List.of()), source.tableFeatures(), verdict);
  }

  private Optional<Check> replay(Case schema, List<Step> steps) {
    return steps.stream()
        .flatMap(step -> collect(schema, step).stream())
        .filter(check -> !check.verdict().succeeded())
        .findFirst();
  }

  /** Runs exactly that step, without the lookups that would follow a write. */
  private List<Check> collect(Case schema, Step step) {
    List<Check> checks = new ArrayList<>();
    List<Step> own = Nodes.find(step, Step.class);
    new Walk(
            CheckedCase.unchecked(schema, sides.dialect()),
            new Observer() {
              @Override
              public boolean admits(Step next, Set<Feature> features) {
                return own.contains(next);
              }

              @Override
              public void saw(Check check) {
                checks.add(check);
              }
            })
        .run(step, List.of());
    return checks;
  }

  /** One pass through steps, which knows the transaction and savepoint that it is in. */
  private final class Walk {
    private final CheckedCase source;
    private final Case schema;
    private final Observer observer;
    private final Referee referee;
    private boolean crashed;

    Walk(CheckedCase source, Observer observer) {
      this.source = source;
      this.schema = source.whole();
      this.observer = observer;
      this.referee = new Referee(sides, schema);
    }

    /**
     * Gives false if an open transaction cannot go on.
     *
     * @param open the steps done so far in each enclosing block, outermost first
     */
    boolean run(Step step, List<List<Step>> open) {
      return step instanceof Step.Block block ? block(block, open) : leaf(step, open);
    }

    private boolean block(Step.Block block, List<List<Step>> open) {
      int depth = open.size();
      List<Step> done = new ArrayList<>();
      List<List<Step>> inner = Lists.append(open, done);
      boolean alive =
          control(Printer.open(depth), inner)
              && block.steps().stream().allMatch(step -> run(step, inner));
      if (alive && control(Printer.close(depth, block.kept()), inner)) {
        Step.Block finished = new Step.Block(List.copyOf(done), block.kept());
        if (!done.isEmpty()
            && (depth > 0 || (block.kept() && Nodes.contains(finished, Write.class)))) {
          remember(finished, open);
        }
        return true;
      }
      if (depth == 0 && !crashed) {
        // A failed step could not tidy up, and a prepared statement outlives the rollback.
        List<String> abort = List.of(Printer.close(0, false), "DEALLOCATE ALL");
        sides.reference().executeAll(abort);
        sides.target().executeAll(abort);
      }
      return false;
    }

    /** A failure here is blamed on the transaction so far. */
    private boolean control(String statement, List<List<Step>> open) {
      Verdict verdict = sides.both(statement);
      if (verdict.succeeded()) {
        return true;
      }
      level = false;
      loader.markChanged(schema.tables());
      crashed |= verdict.isCrash();
      List<Step> done = open.getLast();
      if (!done.isEmpty() || crashed) {
        observer.saw(
            new Check(
                done.isEmpty()
                    ? schema.withSteps(List.of())
                    : reproducer(
                        new Step.Block(List.copyOf(done), true), open.subList(0, open.size() - 1)),
                Set.of(Feature.TRANSACTION),
                verdict));
      }
      return false;
    }

    private boolean leaf(Step step, List<List<Step>> open) {
      Checker.Checked checked;
      try {
        checked = source.check(step);
      } catch (Invalid e) {
        // Only a lookup made from stored values can be outside the model.
        return true;
      }
      Set<Feature> features = EnumSet.noneOf(Feature.class);
      features.addAll(checked.uses().features());
      features.addAll(
          List.of(Feature.TRANSACTION, Feature.SAVEPOINT).subList(0, Math.min(2, open.size())));
      if (!observer.admits(step, features)) {
        return true;
      }
      Referee.Ruling ruling = referee.rule(step, checked.sortedBy());
      Verdict verdict = ruling.verdict();
      crashed |= verdict.isCrash();
      observer.saw(new Check(reproducer(ruling.step(), open), features, verdict));

      List<Table> written = step.writtenTable().map(schema::linkedTo).orElse(List.of());
      if (open.isEmpty() && !ruling.level()) {
        level = false;
        loader.markChanged(written);
      }
      if (verdict.succeeded() && (!open.isEmpty() || !written.isEmpty())) {
        remember(ruling.step(), open);
      }
      return verdict.succeeded()
          && !ruling.aborted()
          && ruling.lookups().stream()
              .allMatch(lookup -> leaf(lookup, open) || (open.isEmpty() && !crashed));
    }

    private void remember(Step step, List<List<Step>> open) {
      if (open.isEmpty()) {
        history.add(step);
        Nodes.find(step, Step.class)
            .forEach(
                part -> part.writtenTable().map(schema::linkedTo).ifPresent(loader::markChanged));
      } else {
        open.getLast().add(step);
      }
    }

    private Case reproducer(Step probe, List<List<Step>> open) {
      Step wrapped = probe;
      for (List<Step> done : open.reversed()) {
        wrapped = new Step.Block(Lists.append(done, wrapped), false);
      }
      return schema.withSteps(Lists.append(history, wrapped));
    }
  }
}
