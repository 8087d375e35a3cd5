package dev.shardfuzz.runners.campaign;

import dev.shardfuzz.model.Case;
import dev.shardfuzz.model.Lists;
import dev.shardfuzz.model.dialects.Dialect;
import dev.shardfuzz.model.features.Feature;
import dev.shardfuzz.model.statements.Step;
import dev.shardfuzz.oracle.Bench;
import dev.shardfuzz.oracle.Check;
import dev.shardfuzz.oracle.Kind;
import dev.shardfuzz.runners.servers.Broken;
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
import java.util.concurrent.atomic.AtomicBoolean;

/**
 * One thread of a campaign: it runs cases, and reduces suspects while triage is within its share of
 * the time.
 */
final class Job {
  /** One read in this many also has its plan recorded. */
  private static final int EXPLAINED = 12;

  /** Dropped tables leave dead catalog rows, which not every engine vacuums. */
  private static final Duration DATABASE_LIFE = Duration.ofMinutes(3);

  /** A database that cannot be set up this often in a row will not get better. */
  private static final int SETBACKS = 5;

  private final Campaign campaign;
  private final Workspace workspace;
  private final Gate gate;
  private final Dialect dialect;
  private Instant renewed = Instant.now();
  private int outagesSeen;
  private long reads;

  Job(Campaign campaign, Workspace workspace) {
    this.campaign = campaign;
    this.workspace = workspace;
    this.gate = campaign.gate;
    this.dialect = workspace.sides().dialect();
  }

  void run() {
    AtomicBoolean more = new AtomicBoolean(true);
    while (more.get() && !campaign.isStopping()) {
      gate.share(() -> more.set(next()));
      gate.investigate(suspects -> campaign.timeTriage(() -> investigate(suspects)));
    }
  }

  private boolean next() {
    refresh();
    Optional<Suspect> suspect = campaign.nextSuspect();
    if (suspect.isPresent()) {
      campaign.timeTriage(() -> examine(suspect.get()));
      return true;
    }
    OptionalLong index = campaign.nextIndex();
    index.ifPresent(this::runCase);
    return index.isPresent();
  }

  private void refresh() {
    boolean old = Instant.now().isAfter(renewed.plus(DATABASE_LIFE));
    if (old || workspace.isDisconnected() || outagesSeen != gate.outages()) {
      outagesSeen = gate.outages();
      persistently(
          old || !workspace.isDisconnected() || outagesSeen > 0
              ? workspace::renew
              : workspace::reconnect);
      renewed = Instant.now();
    }
  }

  /** Another job may crash the server in the middle of it. */
  private void persistently(Runnable action) {
    for (int attempt = 1; ; attempt++) {
      try {
        action.run();
        return;
      } catch (Broken e) {
        if (attempt == SETBACKS || campaign.isStopping()) {
          throw e;
        }
        campaign.context.target().awaitRecovery();
      }
    }
  }

  private void runCase(long index) {
    Case whole = campaign.generator.generate(campaign.context.seed(), index);
    if (whole.steps().isEmpty()) {
      campaign.countBarren();
      return;
    }
    List<Suspect> suspects = new ArrayList<>();
    workspace
        .bench()
        .run(
            whole,
            new Bench.Observer() {
              @Override
              public boolean admits(Step step, Set<Feature> features) {
                if (campaign.isStopping() || !campaign.generator.selection().allows(features)) {
                  return false;
                }
                boolean dangerous = campaign.context.ledger().endangers(step, features, dialect);
                if (dangerous) {
                  campaign.tally.countSkipped();
                }
                return !dangerous;
              }

              @Override
              public void saw(Check check) {
                if (!campaign.isInterrupted()) {
                  campaign.tally.count(check);
                  check
                      .verdict()
                      .difference()
                      .ifPresent(
                          mismatch ->
                              suspects.add(
                                  new Suspect(
                                      index, check.reproducer(), mismatch, check.features())));
                  samplePlan(check);
                }
              }
            });
    campaign.tally.countCase();
    campaign.timeTriage(() -> suspects.forEach(this::sort));
  }

  /** Only outside transactions, which a failed {@code EXPLAIN} would end. */
  private void samplePlan(Check check) {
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
      if (!plan.isEmpty()) {
        campaign.tally.countPlan(
            Plans.shape(plan), campaign.context.target().driver().traits(plan));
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
      }
    } catch (Triage.Outage outage) {
      outage.running().ifPresent(gate::report);
      campaign.backlog.add(suspect);
    }
  }

  private void examine(Suspect suspect) {
    Triage triage = new Triage(campaign.context, workspace, suspect);
    try {
      // Around an outage, statements fail for no fault of their own.
      if (!triage.examine()
          && !campaign.isInterrupted()
          && (outagesSeen == 0 || suspect.mismatch().kind().isWrongResult())) {
        triage.keepAsFlaky();
      }
    } catch (Triage.Outage outage) {
      outage.running().ifPresent(gate::report);
      campaign.retry(suspect);
    }
  }

  private void investigate(List<Suspect> suspects) {
    if (campaign.isInterrupted()) {
      return;
    }
    persistently(workspace::renew);
    if (suspects.stream()
        .noneMatch(suspect -> new Triage(campaign.context, workspace, suspect).examine())) {
      new Triage(campaign.context, workspace, suspects.get(0)).keepAsFlaky();
    }
  }
}
