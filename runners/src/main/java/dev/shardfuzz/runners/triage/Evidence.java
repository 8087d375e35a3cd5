package dev.shardfuzz.runners.triage;

import dev.shardfuzz.findings.Finding;
import dev.shardfuzz.model.Case;
import dev.shardfuzz.model.Lists;
import dev.shardfuzz.model.Nodes;
import dev.shardfuzz.model.check.Checker;
import dev.shardfuzz.model.dialects.Dialect;
import dev.shardfuzz.model.dialects.Switch;
import dev.shardfuzz.model.print.Printer;
import dev.shardfuzz.model.statements.Step;
import dev.shardfuzz.model.statements.Variant;
import dev.shardfuzz.oracle.Kind;
import dev.shardfuzz.oracle.Mismatch;
import dev.shardfuzz.oracle.Outcome;
import dev.shardfuzz.oracle.Session;
import dev.shardfuzz.oracle.Sides;
import dev.shardfuzz.oracle.Verdict;
import dev.shardfuzz.runners.servers.Limits;
import dev.shardfuzz.runners.servers.PlanReader;
import dev.shardfuzz.runners.servers.Server;
import dev.shardfuzz.runners.servers.Workspace;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/**
 * Gathers what a report says of a minimal case beyond its difference: plans, cures, and whose fault
 * it is.
 */
final class Evidence {
  /**
   * Switching one of these off gives the reference another plan. An old reference rejects some, and
   * is not asked.
   */
  private static final List<String> OTHER_PLANS =
      List.of(
          "hashjoin",
          "mergejoin",
          "nestloop",
          "seqscan",
          "hashagg",
          "sort",
          "incremental_sort",
          "presorted_aggregate",
          "memoize",
          "group_by_reordering",
          "distinct_reordering",
          "self_join_elimination");

  /**
   * Its own choice; nested loops alone; and hash joins alone, which cannot stop early for a limit.
   */
  private static final List<List<String>> POOR_PLANS =
      List.of(List.of(), List.of("hashjoin", "mergejoin"), List.of("nestloop", "mergejoin"));

  /**
   * In lines. A plan that repeats a subquery for each partition can start hundreds of processes.
   */
  private static final int HUGE_PLAN = 500;

  private final Workspace workspace;
  private final Case minimal;
  private final Mismatch mismatch;
  private final Dialect dialect;
  private final Optional<Step> probe;

  Evidence(Workspace workspace, Case minimal, Mismatch mismatch) {
    this.workspace = workspace;
    this.minimal = minimal;
    this.mismatch = mismatch;
    this.dialect = workspace.sides().dialect();
    this.probe = minimal.steps().stream().reduce((first, second) -> second).map(Step::probe);
  }

  List<String> targetPlan() {
    return isSafeToPlan()
        ? plan(workspace.sides().targetPrinter(), workspace.sides().target())
        : List.of();
  }

  /** What the engine writes of the probe's planning, for its maintainers. */
  Map<String, String> attachments(Server target) {
    Sides sides = workspace.sides();
    return probe
        .filter(step -> isSafeToPlan() && Plans.has(step) && load())
        .map(step ->
            target.attachments(
                sides.target(), sides.targetPrinter().explained(step, minimal).all()))
        .orElse(Map.of());
  }

  List<String> referencePlan() {
    return plan(workspace.sides().referencePrinter(), workspace.sides().reference());
  }

  /**
   * The switches under which the sides agree. One that only makes the optimizer give up says so.
   */
  List<String> cures(
      PlanReader plans, Optional<String> optimizer, Function<Case, Optional<Verdict>> trial) {
    // Where placement varies, the tables may have come out so that there is nothing to cure.
    if ((!mismatch.kind().isWrongResult() && mismatch.kind() != Kind.ERROR)
        || trial.apply(minimal).flatMap(Verdict::difference).isEmpty()) {
      return List.of();
    }
    List<Variant.Setting> set =
        probe.map(step -> Nodes.find(step, Variant.Setting.class)).orElse(List.of());
    List<String> cures = new ArrayList<>();
    for (Switch each : dialect.switches()) {
      Case switched =
          withProbe(step ->
              Nodes.rewrite(
                  step,
                  Variant.class,
                  variant ->
                      new Variant(
                          Lists.append(variant.settings(), each.setting()), variant.delivery())));
      if (each.requires().map(set::contains).orElse(true)
          && !switched.equals(minimal)
          && Checker.accepts(switched, dialect)
          && !workspace.isDisconnected()
          && trial.apply(switched).filter(Verdict::succeeded).isPresent()) {
        Optional<String> now =
            plans.optimizer(new Evidence(workspace, switched, mismatch).targetPlan());
        cures.add(
            dialect.syntax().set(each.setting())
                + ";"
                + (now.isEmpty() || now.equals(optimizer)
                    ? ""
                    : " -- then planned by: " + now.get()));
      }
    }
    return List.copyOf(cures);
  }

  /**
   * The reference is wrong if another plan of its own, or the other form of a law, gives another
   * answer.
   */
  Finding.Side wrongSide() {
    if (probe.isEmpty()
        || !mismatch.kind().isWrongResult()
        || !(probe.get() instanceof Step.Run || probe.get() instanceof Step.Metamorphic)) {
      return Finding.Side.TARGET;
    }
    Step step = probe.get();
    Outcome usual = onReference(step, List.of());
    boolean wavers =
        OTHER_PLANS.stream()
            .anyMatch(method -> differ(usual, onReference(step, List.of(without(method)))));
    if (wavers) {
      return Finding.Side.REFERENCE;
    }
    return step instanceof Step.Metamorphic law
            && differ(usual, onReference(Step.Run.of(law.optimizable()), List.of()))
        ? Finding.Side.BOTH
        : Finding.Side.TARGET;
  }

  /**
   * Slow is not hung. The limit is for plans of a usual size; the planner may itself be what hangs.
   */
  boolean shouldBeQuick() {
    return isQuickOnReference()
        && plan(workspace.sides().targetPrinter(), workspace.sides().target()).size() <= HUGE_PLAN;
  }

  /** Whatever its plan, it must need less than a hundredth of the target's limit. */
  private boolean isQuickOnReference() {
    String limit =
        "SET LOCAL statement_timeout = " + Limits.GENERATED.target().dividedBy(100).toMillis();
    return probe.stream()
        .flatMap(step ->
            POOR_PLANS.stream()
                .map(off ->
                    onReference(step, Lists.append(Lists.map(off, Evidence::without), limit))))
        .noneMatch(Outcome.TimedOut.class::isInstance);
  }

  /** Planning a statement that crashes or hangs may do the same. */
  private boolean isSafeToPlan() {
    return mismatch.kind() != Kind.CRASH && mismatch.kind() != Kind.HANG;
  }

  private static String without(String method) {
    return "SET LOCAL enable_" + method + " = off";
  }

  private Outcome onReference(Step step, List<String> settings) {
    load();
    Session reference = workspace.sides().reference();
    reference.executeAll(Lists.concat(List.of("BEGIN"), settings));
    Outcome outcome =
        reference.execute(workspace.sides().referencePrinter().exchange(step, minimal));
    reference.executeAll(List.of("ROLLBACK", "DEALLOCATE ALL"));
    return outcome;
  }

  private boolean differ(Outcome one, Outcome other) {
    List<Integer> sortedBy =
        probe.map(step -> Checker.check(step, minimal, dialect).sortedBy()).orElse(List.of());
    return other instanceof Outcome.Rows
        && workspace
            .sides()
            .judge()
            .compare(Kind.ROWS, "", one, other, sortedBy)
            .difference()
            .isPresent();
  }

  private List<String> plan(Printer printer, Session session) {
    return probe
        .filter(step -> load())
        .map(step -> Plans.of(step, minimal, printer, session))
        .orElse(List.of());
  }

  /** Brings both sides to the state in which the last step starts. */
  private boolean load() {
    return !workspace.isDisconnected() && workspace.bench().prepare(minimal).isEmpty();
  }

  private Case withProbe(UnaryOperator<Step> change) {
    return probe
        .map(step ->
            minimal.withSteps(
                Lists.with(
                    minimal.steps(),
                    minimal.steps().size() - 1,
                    Nodes.replace(minimal.steps().getLast(), step, change.apply(step)))))
        .orElse(minimal);
  }
}
