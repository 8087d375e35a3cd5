package dev.shardfuzz.runners.campaign;

import dev.shardfuzz.model.Case;
import dev.shardfuzz.model.Lists;
import dev.shardfuzz.model.features.Feature;
import dev.shardfuzz.model.statements.Step;
import dev.shardfuzz.model.statements.Variant;
import dev.shardfuzz.oracle.Bench;
import dev.shardfuzz.oracle.Check;
import dev.shardfuzz.oracle.Kind;
import dev.shardfuzz.oracle.Mismatch;
import dev.shardfuzz.oracle.Outcome;
import dev.shardfuzz.runners.servers.Broken;
import dev.shardfuzz.runners.servers.PlanReader;
import dev.shardfuzz.runners.servers.Workspace;
import dev.shardfuzz.runners.triage.Ledger;
import dev.shardfuzz.runners.triage.Plans;
import dev.shardfuzz.runners.triage.Suspect;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/** Steers and counts the steps of one case, and collects its suspects. */
final class Watch implements Bench.Observer {
  /** One read in this many also has its plan recorded. */
  private static final int EXPLAINED = 12;

  private static final String DISK_FULL = "53100";

  private final Campaign campaign;
  private final Workspace workspace;
  private final long index;
  private final List<Suspect> suspects = new ArrayList<>();
  private long stepStarted;
  private long reads;
  private boolean over;

  Watch(Campaign campaign, Workspace workspace, long index) {
    this.campaign = campaign;
    this.workspace = workspace;
    this.index = index;
    this.reads = index;
  }

  List<Suspect> suspects() {
    return suspects;
  }

  /** A run of so many cases skips only what would crash the server again. */
  @Override
  public boolean admits(Step step, Set<Feature> features) {
    if (over || campaign.isStopping() || !campaign.generator.selection().allows(features)) {
      return false;
    }
    Ledger ledger = campaign.context.ledger();
    boolean steered =
        campaign.isTimed()
            && step.writtenTable().isEmpty()
            && !features.contains(Feature.TRANSACTION);
    boolean admitted =
        ledger.dangers(step, features).isEmpty()
            && (!steered || campaign.steering.admits(features, ledger.commonToCrashes()));
    if (!admitted) {
      campaign.tally.countSkipped();
    }
    stepStarted = System.nanoTime();
    return admitted;
  }

  @Override
  public void saw(Check check) {
    if (over || campaign.isInterrupted()) {
      return;
    }
    Optional<Mismatch> mismatch = check.verdict().difference();
    if (mismatch
        .flatMap(Mismatch::error)
        .filter(error -> error.sqlState().equals(DISK_FULL))
        .isPresent()) {
      throw new Broken("the target's disk is full");
    }
    campaign.tally.count(check);
    if (!check.isSetup()) {
      campaign.steering.ran(check.features(), Duration.ofNanos(System.nanoTime() - stepStarted));
    }
    mismatch.ifPresent(seen -> suspects.add(suspect(check, seen)));
    samplePlan(check);
    over = workspace.wasCutOff();
  }

  /** Only outside transactions, which a failed {@code EXPLAIN} would end. */
  private void samplePlan(Check check) {
    if (check.verdict().succeeded()
        && check.reproducer().steps().getLast() instanceof Step.Run run
        && run.writtenTable().isEmpty()
        && (hasModes(run) || reads++ % EXPLAINED == 0)) {
      List<List<String>> plans =
          Lists.map(
              run.variants().subList(0, hasModes(run) ? 2 : 1),
              variant ->
                  Plans.of(
                      run.in(variant),
                      check.reproducer(),
                      workspace.sides().targetPrinter(),
                      workspace.sides().target()));
      List<String> plan = plans.stream().flatMap(List::stream).toList();
      if (workspace.isDisconnected() && !workspace.wasCutOff()) {
        suspects.add(
            new Suspect(
                index,
                explaining(check.reproducer(), run),
                new Mismatch(
                    Kind.CRASH, "EXPLAIN", Outcome.Rows.NONE, new Outcome.Lost("during EXPLAIN")),
                check.features()));
      } else if (!plan.isEmpty()
          && campaign.tally.countPlan(Plans.shape(plan), traits(plan, plans))) {
        campaign.steering.foundNovelty(check.features());
      }
    }
  }

  /** The reproducer with the EXPLAIN as part of its last step, where that can be said. */
  private Case explaining(Case reproducer, Step.Run last) {
    Variant variant = last.variants().getFirst();
    if (variant.delivery() != Variant.Delivery.LITERALS
        || !workspace.sides().dialect().isBuiltOnPostgres()) {
      return reproducer;
    }
    Step explained = last.in(new Variant(variant.settings(), Variant.Delivery.EXPLAINED));
    return reproducer.withSteps(
        Lists.with(reproducer.steps(), reproducer.steps().size() - 1, explained));
  }

  /** Where an engine has modes, every query is explained, to count those that they changed. */
  private boolean hasModes(Step.Run run) {
    return !workspace.sides().dialect().modes().isEmpty() && run.variants().size() > 1;
  }

  private Set<String> traits(List<String> all, List<List<String>> byMode) {
    PlanReader reader = campaign.context.target().plans();
    Set<String> traits = new TreeSet<>(reader.traits(all));
    traits.addAll(reader.traitsOfModes(byMode.getFirst(), byMode.getLast()));
    return traits;
  }

  private Suspect suspect(Check check, Mismatch mismatch) {
    return new Suspect(index, check.reproducer(), mismatch, check.features());
  }
}
