package dev.shardfuzz.runners.campaign;

import dev.shardfuzz.findings.Summary;
import dev.shardfuzz.model.check.CheckedCase;
import dev.shardfuzz.oracle.Kind;
import dev.shardfuzz.runners.servers.Broken;
import dev.shardfuzz.runners.servers.Workspace;
import dev.shardfuzz.runners.triage.Suspect;
import dev.shardfuzz.runners.triage.Triage;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;

/**
 * One thread of a campaign: it runs cases, and reduces suspects while triage is within its share of
 * the time.
 */
final class Job {
  /** Dropped tables leave dead catalog rows, which not every engine vacuums. */
  private static final Duration DATABASE_LIFE = Duration.ofMinutes(3);

  /** How often an outage may cut short the examination of one suspect. */
  private static final int SETBACKS = 10;

  private final Campaign campaign;
  private final Workspace workspace;
  private final Gate gate;
  private Instant renewed = Instant.now();
  private int outagesSeen;

  Job(Campaign campaign, Workspace workspace) {
    this.campaign = campaign;
    this.workspace = workspace;
    this.gate = campaign.gate;
  }

  /** Once all jobs have ended, reports a crash for which no time or no server was left. */
  void wrapUp() {
    gate.investigate(suspects -> triageOf(suspects.getFirst()).keepAsFlaky());
    boolean kept = false;
    for (Suspect crash : campaign.backlog.pollCrashes()) {
      // Unreduced crashes cannot be told apart, so one speaks for all.
      if (!kept && triageOf(crash).keepUnfinished()) {
        kept = true;
      } else {
        campaign.backlog.drop();
      }
    }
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
      gate.investigate(suspects -> campaign.budget.blame(() -> investigate(suspects)));
    }
    // A run must not end as if it had seen nothing new while such a suspect is waiting.
    if (!campaign.isInterrupted()
        && campaign.context.ledger().entries().stream().noneMatch(Summary.Entry::fails)) {
      campaign.backlog.pollUnfamiliar().ifPresent(this::triage);
    }
  }

  private void triage(Suspect suspect) {
    if (suspect.mismatch().kind() == Kind.CRASH) {
      gate.alone(() -> campaign.budget.reduceCrash(() -> examine(suspect)));
    } else {
      gate.share(() -> campaign.budget.spend(false, () -> examine(suspect)));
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
    CheckedCase generated = campaign.generator.checked(campaign.context.seed(), index);
    if (generated.whole().steps().isEmpty()) {
      campaign.countBarren();
      return;
    }
    Watch watch = new Watch(campaign, workspace, index);
    workspace.bench().run(generated, watch);
    campaign.tally.countCase();
    campaign.budget.spend(false, () -> watch.suspects().forEach(this::sort));
    if (campaign.context.target().hasStickySessions()
        && watch.suspects().stream().anyMatch(Job::isSetUpError)) {
      // If an earlier statement has spoilt the session, every set-up would fail, and be blamed for
      // it.
      renewed = Instant.MIN;
    }
  }

  private static boolean isSetUpError(Suspect suspect) {
    return suspect.reproducer().steps().isEmpty() && suspect.mismatch().kind() == Kind.ERROR;
  }

  private void sort(Suspect suspect) {
    if (suspect.mismatch().protocolFault().isPresent()) {
      // Only this job's session is lost, so there is nobody else to blame.
      campaign.backlog.add(suspect);
      return;
    }
    if (suspect.mismatch().kind() == Kind.CRASH) {
      gate.report(suspect);
      return;
    }
    try {
      if (workspace.isDisconnected() || campaign.isStopping() || !triageOf(suspect).recognize()) {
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
    Triage triage = triageOf(suspect);
    try {
      refresh();
      Triage.Result result = triage.examine();
      if (result == Triage.Result.NOT_REPEATED && !isExcused(suspect)) {
        triage.keepAsFlaky();
      } else if (result != Triage.Result.SETTLED) {
        campaign.backlog.drop();
      }
    } catch (Triage.Outage outage) {
      if (suspect.setbacks().size() < SETBACKS && !campaign.isStopping()) {
        campaign.backlog.add(triage.remainder());
      } else {
        giveUp(triage);
      }
    } catch (Broken e) {
      giveUp(triage);
      throw e;
    }
  }

  /** Around an outage, statements fail and wait for no fault of their own. */
  private boolean isExcused(Suspect suspect) {
    Kind kind = suspect.mismatch().kind();
    return campaign.isInterrupted()
        || ((kind == Kind.ERROR || kind == Kind.HANG) && gate.wasDownAround(suspect.seen()));
  }

  private void giveUp(Triage triage) {
    if (!triage.keepUnfinished()) {
      campaign.backlog.drop();
    }
  }

  private void investigate(List<Suspect> suspects) {
    Optional<Suspect> guilty = Optional.empty();
    Instant began = Instant.now();
    try {
      for (int i = 0; i < suspects.size() && guilty.isEmpty() && !campaign.isInterrupted(); i++) {
        refresh();
        began = Instant.now();
        guilty = triageOf(suspects.get(i)).confirm();
      }
    } finally {
      // Also if the server never comes back.
      Duration trial = Duration.between(began, Instant.now());
      guilty.ifPresentOrElse(
          crash -> campaign.backlog.add(crash, trial),
          () -> triageOf(suspects.getFirst()).keepAsFlaky());
    }
  }

  private Triage triageOf(Suspect suspect) {
    return new Triage(campaign.context, workspace, suspect);
  }
}
