package dev.shardfuzz.runners.campaign;

import dev.shardfuzz.findings.Summary;
import dev.shardfuzz.model.Case;
import dev.shardfuzz.model.Lists;
import dev.shardfuzz.model.features.Feature;
import dev.shardfuzz.model.statements.Step;
import dev.shardfuzz.oracle.Bench;
import dev.shardfuzz.oracle.Check;
import dev.shardfuzz.oracle.Kind;
import dev.shardfuzz.oracle.Mismatch;
import dev.shardfuzz.oracle.Outcome;
import dev.shardfuzz.runners.servers.Workspace;
import dev.shardfuzz.runners.triage.Plans;
import dev.shardfuzz.runners.triage.Suspect;
import dev.shardfuzz.runners.triage.Triage;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;

/**
 * One thread of a campaign: it runs cases, and reduces suspects while triage is within its share of
 * the time.
 */
final class Job {
  /** One read in this many also has its plan recorded. */
  private static final int EXPLAINED = 12;

  /** Dropped tables leave dead catalog rows, which not every engine vacuums. */
  private static final Duration DATABASE_LIFE = Duration.ofMinutes(3);

  private final Campaign campaign;
  private final Workspace workspace;
  private final Gate gate;

  private Instant renewed = Instant.now();
  private int outagesSeen;
  private long reads;

  Job(Campaign campaign, Workspace workspace) {
    this.campaign = campaign;
    this.workspace = workspace;
    this.gate = campaign.gate;
  }

  void run() {
    while (!campaign.isStopping()) {
      Optional<Suspect> suspect = campaign.nextSuspect();
      OptionalLong index = suspect.isPresent() ? OptionalLong.empty() : campaign.nextIndex();
      if (suspect.isEmpty() && index.isEmpty()) {
        return;
      }
      suspect.ifPresent(this::triage);
      index.ifPresent(next -> gate.share(() -> runCase(next)));
      gate.investigate(suspects -> campaign.timeTriage(true, () -> investigate(suspects)));
    }
    // A run must not end as if it had seen nothing new while such a suspect is waiting.
    if (!campaign.isInterrupted()
        && campaign.context.ledger().entries().stream().noneMatch(Summary.Entry::fails)) {
      campaign.backlog.pollUnfamiliar().ifPresent(this::triage);
    }
  }

  private void triage(Suspect suspect) {
    boolean alone = suspect.mismatch().kind() == Kind.CRASH;
    Runnable work = () -> campaign.timeTriage(alone, () -> examine(suspect));
    if (alone) {
      gate.alone(work);
    } else {
      gate.share(work);
    }
  }

  private void refresh() {
    boolean old = Instant.now().isAfter(renewed.plus(DATABASE_LIFE));
    if (old || workspace.isDisconnected() || outagesSeen != gate.outages()) {
      outagesSeen = gate.outages();
      if (old) {
        workspace.renew();
        renewed = Instant.now();
      } else {
        workspace.recover();
      }
    }
  }

  private void runCase(long index) {
    refresh();
    Case whole = campaign.generator.generate(campaign.context.seed(), index);
    if (whole.steps().isEmpty()) {
      campaign.countBarren();
      return;
    }
    Watch watch = new Watch(index);
    workspace.bench().run(whole, watch);
    campaign.tally.countCase();
    campaign.timeTriage(false, () -> watch.suspects.forEach(this::sort));
  }

  /** Steers and counts the steps of one case, and collects its suspects. */
  private final class Watch implements Bench.Observer {
    private final long index;
    private final List<Suspect> suspects = new ArrayList<>();
    private long stepStarted;

    Watch(long index) {
      this.index = index;
    }

    @Override
    public boolean admits(Step step, Set<Feature> features) {
      if (campaign.isStopping() || !campaign.generator.selection().allows(features)) {
        return false;
      }
      boolean admitted = campaign.admits(step, features);
      if (!admitted) {
        campaign.tally.countSkipped();
      }
      stepStarted = System.nanoTime();
      return admitted;
    }

    @Override
    public void saw(Check check) {
      if (campaign.isInterrupted()) {
        return;
      }
      campaign.tally.count(check);
      if (!check.isSetup()) {
        campaign.steering.ran(check.features(), Duration.ofNanos(System.nanoTime() - stepStarted));
      }
      Optional<Mismatch> mismatch = check.verdict().difference();
      mismatch.ifPresent(
          seen -> suspects.add(new Suspect(index, check.reproducer(), seen, check.features())));
      samplePlan(check, index);
    }
  }

  /** Only outside transactions, which a failed {@code EXPLAIN} would end. */
  private void samplePlan(Check check, long index) {
    if (check.verdict().succeeded()
        && Lists.last(check.reproducer().steps()) instanceof Step.Run run
        && run.writtenTable().isEmpty()
        && reads++ % EXPLAINED == 0) {
      List<String> plan =
          Plans.of(
              run,
              check.reproducer(),
              workspace.sides().targetPrinter(),
              workspace.sides().target());
      if (workspace.isDisconnected()) {
        gate.report(
            new Suspect(
                index,
                check.reproducer(),
                new Mismatch(
                    Kind.CRASH, "EXPLAIN", Outcome.Rows.NONE, new Outcome.Lost("during EXPLAIN")),
                check.features()));
      } else if (!plan.isEmpty()
          && campaign.tally.countPlan(
              Plans.shape(plan), campaign.context.target().driver().traits(plan))) {
        campaign.steering.foundNovelty(check.features());
      }
    }
  }

  private void sort(Suspect suspect) {
    if (suspect.mismatch().kind() == Kind.CRASH) {
      gate.report(suspect);
      return;
    }
    try {
      if (workspace.isDisconnected()
          || campaign.isStopping()
          || !new Triage(campaign.context, workspace, suspect).recognize()) {
        campaign.backlog.add(suspect);
        campaign.steering.foundNovelty(suspect.features());
      } else {
        campaign.steering.hitKnownBug(suspect.features());
      }
    } catch (Triage.Outage outage) {
      campaign.backlog.add(suspect);
    }
  }

  private void examine(Suspect suspect) {
    refresh();
    Triage triage = new Triage(campaign.context, workspace, suspect);
    try {
      Triage.Result result = triage.examine();
      // Around an outage, statements fail for no fault of their own.
      boolean excused =
          campaign.isInterrupted() || (outagesSeen > 0 && suspect.mismatch().kind() == Kind.ERROR);
      if (result == Triage.Result.NOT_REPEATED && !excused) {
        triage.keepAsFlaky();
      } else if (result != Triage.Result.SETTLED) {
        campaign.backlog.drop();
      }
    } catch (Triage.Outage outage) {
      campaign.retry(suspect);
    }
  }

  private void investigate(List<Suspect> suspects) {
    if (campaign.isInterrupted()) {
      return;
    }
    Optional<Suspect> guilty = Optional.empty();
    try {
      refresh();
      guilty =
          suspects.stream()
              .flatMap(
                  suspect -> new Triage(campaign.context, workspace, suspect).confirm().stream())
              .findFirst();
    } finally {
      // Also if the server never comes back.
      guilty.ifPresentOrElse(
          campaign.backlog::add,
          () -> new Triage(campaign.context, workspace, suspects.get(0)).keepAsFlaky());
    }
  }
}
