package dev.shardfuzz.runners.triage;

import dev.shardfuzz.findings.Environment;
import dev.shardfuzz.model.Case;
import dev.shardfuzz.oracle.Kind;
import dev.shardfuzz.reducers.Reducer;
import dev.shardfuzz.runners.servers.Server;
import dev.shardfuzz.runners.servers.Workspace;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.DoubleSupplier;
import java.util.function.LongFunction;

/** Takes one suspect to a hit on a known bug, or to a confirmed, reduced and written finding. */
public final class Triage {
  private static final Duration BUDGET = Duration.ofSeconds(25);

  /**
   * Each candidate that still crashes costs a recovery, but a trigger left too narrow lets the
   * crash come back.
   */
  private static final Duration CRASH_BUDGET = Duration.ofSeconds(60);

  /** What a triage needs of its run. */
  public record Context(
      Server target,
      Environment environment,
      Ledger ledger,
      Baseline baseline,
      long seed,
      LongFunction<String> replayLine,
      DoubleSupplier clock,
      BooleanSupplier stopping,
      Consumer<Suspect> onCrash) {}

  /** How an examination ended. Only a settled one is in the ledger. */
  public enum Result {
    SETTLED,
    NOT_REPEATED,
    UNDECIDED
  }

  /** The server went down while others were using it, so the culprit is not known yet. */
  public static final class Outage extends RuntimeException {
    private static final long serialVersionUID = 1;

    Outage() {
      super(null, null, false, false);
    }
  }

  private final Context context;
  private final Workspace workspace;
  private final Suspect suspect;
  private final Trials trials;
  private final Recognizer recognizer;
  private final Reporter reporter;
  private final Instant started = Instant.now();

  public Triage(Context context, Workspace workspace, Suspect suspect) {
    this.context = context;
    this.workspace = workspace;
    this.suspect = suspect;
    this.trials = new Trials(context, workspace, suspect);
    this.recognizer = new Recognizer(context.ledger(), context.target().dialect(), trials::run);
    this.reporter = new Reporter(context, workspace, suspect, trials);
  }

  /** Counts a hit and gives true if the suspect is a known bug. Costs a statement or two. */
  public boolean recognize() {
    Optional<Ledger.Bug> bug =
        recognizer.covering(suspect.probeAlone(), suspect.mismatch()).stream().findFirst();
    return hit(
        bug.isEmpty() || suspect.mismatch().isFailure()
            ? bug
            : trials.firstShowing().flatMap(this::explain));
  }

  /** The suspect with no more of its history than it needs, if it shows again. */
  public Optional<Suspect> confirm() {
    return trials.confirmed().map(start -> trials.asSuspect(start, trials.mismatchOf(start)));
  }

  public Result examine() {
    return trials.confirmed().map(this::examine).orElse(Result.NOT_REPEATED);
  }

  /** Keeps a suspect that never showed again, as it was seen. */
  public void keepAsFlaky() {
    reporter.reportUnrepeated();
  }

  private Result examine(Case start) {
    if (suspect.mismatch().kind() == Kind.HANG
        && !new Evidence(workspace, start, trials.mismatchOf(start)).isQuickOnReference()) {
      return Result.UNDECIDED;
    }
    if (hit(explain(start))) {
      return Result.SETTLED;
    }
    Reducer reducer =
        new Reducer(start, context.target().dialect(), this::stillFails, this::hasTime);
    Case reduced = reducer.reduceSteps();
    if (hit(recognizer.byStatement(reduced, trials.mismatchOf(reduced)))) {
      return Result.SETTLED;
    }
    Case minimal = reducer.reduce();
    // Half reduced, a known bug would get a new fingerprint.
    if (!hasTime() && !recognizer.covering(minimal, trials.mismatchOf(minimal)).isEmpty()) {
      return Result.UNDECIDED;
    }
    reporter.report(List.of(minimal, reduced, start));
    return Result.SETTLED;
  }

  /** A candidate that a known bug explains has slid to that bug, and would hide this one. */
  private boolean stillFails(Case candidate) {
    return trials.isSafe(candidate)
        && trials.shows(candidate)
        && (trials.mismatchOf(candidate).isFailure() || explain(candidate).isEmpty())
        && trials.showsWhateverThePlacement(candidate);
  }

  private Optional<Ledger.Bug> explain(Case failing) {
    return recognizer.explain(failing, trials.mismatchOf(failing));
  }

  private boolean hit(Optional<Ledger.Bug> bug) {
    bug.ifPresent(context.ledger()::hit);
    return bug.isPresent();
  }

  private boolean hasTime() {
    return Instant.now().isBefore(started.plus(trials.isAlone() ? CRASH_BUDGET : BUDGET))
        && !context.stopping().getAsBoolean();
  }
}
