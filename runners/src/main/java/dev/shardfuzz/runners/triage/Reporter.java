package dev.shardfuzz.runners.triage;

import dev.shardfuzz.findings.Difference;
import dev.shardfuzz.findings.Finding;
import dev.shardfuzz.findings.StoredFinding;
import dev.shardfuzz.findings.identity.Identity;
import dev.shardfuzz.findings.identity.Roles;
import dev.shardfuzz.findings.identity.Title;
import dev.shardfuzz.generator.CaseGenerator;
import dev.shardfuzz.model.Case;
import dev.shardfuzz.model.Lists;
import dev.shardfuzz.model.Nodes;
import dev.shardfuzz.model.dialects.Dialect;
import dev.shardfuzz.model.features.Feature;
import dev.shardfuzz.model.print.Script;
import dev.shardfuzz.model.statements.Variant;
import dev.shardfuzz.model.tables.Table;
import dev.shardfuzz.oracle.Kind;
import dev.shardfuzz.oracle.Mismatch;
import dev.shardfuzz.oracle.Scripts;
import dev.shardfuzz.runners.servers.Limits;
import dev.shardfuzz.runners.servers.Workspace;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Identifies a reduced case, confirms its scripts, and enters it in the ledger with its evidence.
 */
final class Reporter {
  /** How long a crash may take to reach its client. */
  private static final Duration NOTICE = Duration.ofSeconds(3);

  /** After longer, the log may tell of other crashes. */
  private static final Duration FRESH = Duration.ofMinutes(2);

  private final Triage.Context context;
  private final Workspace workspace;
  private final Suspect suspect;
  private final Trials trials;
  private final Dialect dialect;

  /** A reproducer, and how often its scripts showed the mismatch. */
  private record Confirmation(
      Case reproducer, Mismatch mismatch, Scripts scripts, int reproduced, int attempts) {
    boolean isFlaky() {
      return reproduced < attempts;
    }
  }

  Reporter(Triage.Context context, Workspace workspace, Suspect suspect, Trials trials) {
    this.context = context;
    this.workspace = workspace;
    this.suspect = suspect;
    this.trials = trials;
    this.dialect = context.target().dialect();
  }

  /**
   * Reports the first stage of the reduction whose scripts fail every time, or else the first whose
   * scripts fail at all.
   */
  void report(List<Case> stages) {
    Case minimal = stages.getFirst();
    Identity identity = identify(minimal);
    if (context.ledger().hit(identity)) {
      return;
    }
    // A user will run the scripts in a new session, without what earlier cases left in this one.
    if (trials.isAlone()) {
      workspace.recover();
    } else {
      workspace.reconnect();
    }
    Instant began = Instant.now();
    Confirmation best = confirm(minimal);
    for (Case stage : stages.stream().distinct().skip(1).toList()) {
      Confirmation other = best.isFlaky() ? confirm(stage) : best;
      best = !other.isFlaky() || (best.reproduced() == 0 && other.reproduced() > 0) ? other : best;
    }
    store(
        identity,
        Title.of(identity, trials.mismatchOf(minimal)),
        best,
        Optional.of(new Evidence(workspace, best.reproducer(), best.mismatch())),
        began);
  }

  /** Keeps a suspect that never showed again, as it was seen. It needs no server. */
  void reportUnrepeated() {
    Mismatch mismatch = suspect.mismatch();
    Identity identity = Identity.ofUnrepeated(mismatch, dialect.engine());
    store(
        identity,
        Title.of(identity, mismatch)
            + (mismatch.kind() == Kind.CRASH
                ? " that no statement repeats"
                : " that did not repeat"),
        new Confirmation(
            suspect.reproducer(),
            mismatch,
            scripts(suspect.reproducer(), mismatch),
            0,
            mismatch.kind() == Kind.CRASH ? 1 : Trials.ATTEMPTS),
        Optional.empty(),
        suspect.seen().minus(NOTICE));
  }

  /**
   * Keeps a suspect that has shown again, but whose scripts there was no time to run. It needs no
   * server.
   */
  void reportUnfinished(Suspect rest) {
    Mismatch mismatch = rest.mismatch();
    Identity identity = identify(rest.reproducer(), mismatch, Optional.empty());
    if (!context.ledger().hit(identity)) {
      store(
          identity,
          Title.of(identity, mismatch),
          new Confirmation(rest.reproducer(), mismatch, scripts(rest.reproducer(), mismatch), 1, 1),
          Optional.empty(),
          suspect.seen().minus(NOTICE));
    }
  }

  private Identity identify(Case minimal) {
    Mismatch mismatch = trials.mismatchOf(minimal);
    Optional<String> planned =
        context.target().plans().optimizer(new Evidence(workspace, minimal, mismatch).targetPlan());
    trials.survive(minimal, Optional.empty());
    return identify(minimal, mismatch, planned);
  }

  private Identity identify(Case minimal, Mismatch mismatch, Optional<String> planned) {
    return Identity.of(
        minimal,
        mismatch,
        planned.or(() -> dialect.optimizerAskedBy(Nodes.find(minimal, Variant.Setting.class))),
        dialect);
  }

  private Confirmation confirm(Case reproducer) {
    Mismatch mismatch = trials.mismatchOf(reproducer);
    Scripts scripts = scripts(reproducer, mismatch);
    int attempts = attempts(reproducer, mismatch);
    int reproduced =
        (int)
            IntStream.range(0, attempts)
                .filter(attempt -> trials.shows(reproducer, scripts))
                .count();
    return new Confirmation(reproducer, mismatch, scripts, reproduced, attempts);
  }

  private static int attempts(Case reproducer, Mismatch mismatch) {
    if (mismatch.kind() == Kind.CRASH || mismatch.kind() == Kind.HANG) {
      return 1;
    }
    return reproducer.tables().stream().anyMatch(Table::placementVaries)
        ? Trials.ATTEMPTS_AT_PLACEMENT
        : Trials.ATTEMPTS;
  }

  /** In {@code psql}, a hang would otherwise never end. */
  private Scripts scripts(Case reproducer, Mismatch mismatch) {
    Scripts scripts = Scripts.of(reproducer, mismatch, dialect);
    if (mismatch.kind() != Kind.HANG) {
      return scripts;
    }
    Script target = scripts.target();
    List<String> setup =
        Lists.append(target.setup(), dialect.syntax().limitTime(Limits.GENERATED.target()));
    return new Scripts(new Script(setup, target.probe(), target.ordered()), scripts.reference());
  }

  /**
   * @param since from when the server's log tells of this crash
   */
  private void store(
      Identity identity,
      String title,
      Confirmation confirmed,
      Optional<Evidence> evidence,
      Instant since) {
    List<String> log =
        identity.kind() == Kind.CRASH && Instant.now().isBefore(since.plus(FRESH))
            ? context.target().crashLog(since)
            : List.of();
    // Plans come before cures, since a switch may crash the server.
    Finding.Side wrongSide = evidence.map(Evidence::wrongSide).orElse(Finding.Side.TARGET);
    List<String> targetPlan = evidence.map(Evidence::targetPlan).orElse(List.of());
    List<String> referencePlan = evidence.map(Evidence::referencePlan).orElse(List.of());
    Optional<Evidence> unhurried = evidence.filter(present -> !context.stopping().getAsBoolean());
    Optional<Boolean> inherited =
        unhurried.flatMap(
            present -> context.baseline().shares(confirmed.reproducer(), confirmed.mismatch()));
    Map<String, String> attachments =
        evidence.map(present -> present.attachments(context.target())).orElse(Map.of());
    List<String> cures =
        unhurried
            .map(present ->
                present.cures(context.target().plans(), identity.optimizer(), trials::runIfSafe))
            .orElse(List.of());
    Finding finding =
        new Finding(
            Finding.FORMAT_VERSION,
            identity.fingerprint(),
            title + Title.assertionIn(log),
            identity.engine(),
            identity.kind(),
            identity.optimizer(),
            Feature.names(identity.trigger()),
            identity.switches(),
            identity.error(),
            Feature.names(Roles.featuresOf(confirmed.reproducer(), dialect)),
            context.seed() + ":" + suspect.index(),
            CaseGenerator.VERSION,
            context.replayLine().apply(suspect.index()),
            context.clock().getAsDouble(),
            confirmed.reproduced(),
            confirmed.attempts(),
            confirmed.isFlaky(),
            wrongSide,
            inherited,
            Difference.of(confirmed.mismatch()),
            cures,
            targetPlan,
            referencePlan,
            Optional.of(context.environment()),
            Optional.of(log).filter(lines -> !lines.isEmpty()));
    context.ledger().add(identity, new StoredFinding(finding, confirmed.scripts(), attachments));
  }
}
