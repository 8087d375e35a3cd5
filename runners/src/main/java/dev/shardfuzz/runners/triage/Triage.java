package dev.shardfuzz.runners.triage;

import dev.shardfuzz.findings.Environment;
import dev.shardfuzz.model.Case;
import dev.shardfuzz.model.Lists;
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
import java.util.function.Predicate;

/** Takes one suspect to a hit on a known bug, or to a confirmed, reduced and written finding. */
public final class Triage {
  /** Most take a few seconds. A case that is left half reduced may get a fingerprint of its own. */
  public static final Duration BUDGET = Duration.ofSeconds(90);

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

  /** The server went down, and not provably because of this suspect. */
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
  private Optional<Case> smallest = Optional.empty();

  /** The known bug that the suspect turned out to be when it was spelled otherwise. */
  private Optional<Bug> respelled = Optional.empty();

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
    Optional<Bug> bug =
        recognizer.covering(suspect.probeAlone(), suspect.mismatch()).stream()
            .findFirst()
            .map(Bug.Spelling::bug);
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
    if (suspect.mismatch().kind() == Kind.HANG
        && !new Evidence(workspace, suspect.reproducer(), suspect.mismatch()).shouldBeQuick()) {
      return Result.UNDECIDED;
    }
    smallest = trials.confirmed();
    return smallest.map(this::examine).orElse(Result.NOT_REPEATED);
  }

  /** What to go on with after an {@link Outage}. */
  public Suspect remainder() {
    Suspect rest =
        smallest.map(found -> trials.asSuspect(found, trials.mismatchOf(found))).orElse(suspect);
    return new Suspect(
        rest.index(),
        rest.reproducer(),
        rest.mismatch(),
        rest.features(),
        suspect.seen(),
        Lists.append(suspect.setbacks(), trials.last()));
  }

  /** Keeps a suspect that never showed again, as it was seen. */
  public void keepAsFlaky() {
    reporter.reportUnrepeated();
  }

  /**
   * Keeps, as far as it is reduced, a suspect that has shown again and is like nothing known. It
   * needs no server. Gives false for any other.
   */
  public boolean keepUnfinished() {
    boolean confirmed = trials.isAlone() || smallest.isPresent();
    Suspect rest = remainder();
    if (!confirmed
        || rest.mayOnlyBeSlow()
        || !recognizer.covering(rest.reproducer(), rest.mismatch()).isEmpty()) {
      return false;
    }
    reporter.reportUnfinished(rest);
    return true;
  }

  private Result examine(Case start) {
    if (hit(explain(start))) {
      return Result.SETTLED;
    }
    Reducer reducer = reducer(start, candidate -> true);
    Case outline = reducer.reduceOutline();
    if (hit(respelled.or(() -> recognizer.byOutline(outline, trials.mismatchOf(outline))))) {
      return Result.SETTLED;
    }
    Case minimal = steady(reducer.reduce(), start);
    if (hit(respelled)) {
      return Result.SETTLED;
    }
    if (trials.asSuspect(minimal, trials.mismatchOf(minimal)).mayOnlyBeSlow()) {
      return Result.UNDECIDED;
    }
    // Half reduced, a known bug would get a new fingerprint.
    if (!hasTime() && !recognizer.covering(minimal, trials.mismatchOf(minimal)).isEmpty()) {
      return Result.UNDECIDED;
    }
    reporter.report(List.of(minimal, outline, start));
    return Result.SETTLED;
  }

  /**
   * A candidate may have failed by luck: by the order in which nodes answered or, for a crash,
   * because something else took the server down just then. Then each must fail every time.
   */
  private Case steady(Case minimal, Case start) {
    if (!hasTime() || trials.showsSteadily(minimal) || !trials.showsSteadily(start)) {
      return minimal;
    }
    smallest = Optional.of(start);
    return reducer(start, trials::showsSteadily).reduce();
  }

  private Reducer reducer(Case start, Predicate<Case> further) {
    return new Reducer(
        start,
        context.target().dialect(),
        candidate -> {
          boolean fails = stillFails(candidate) && further.test(candidate);
          smallest = fails ? Optional.of(candidate) : smallest;
          return fails;
        },
        this::hasTime);
  }

  private boolean stillFails(Case candidate) {
    return trials.isSafe(candidate)
        && trials.showsSoon(candidate)
        && (trials.mismatchOf(candidate).isFailure() || !slides(candidate))
        && trials.showsWhateverThePlacement(candidate, smallest.orElse(candidate));
  }

  /**
   * A candidate that a known bug explains has slid to that bug, and would hide this one; unless it
   * is wrong in just the same way, and that bug's antidote has not shown that there is another.
   */
  private boolean slides(Case candidate) {
    Optional<Bug> known = explain(candidate);
    Case before = smallest.orElseThrow();
    respelled =
        known.filter(bug ->
            trials.areWrongAlike(before, candidate)
                && !recognizer.rulesOut(bug, before, trials.mismatchOf(before)));
    return known.isPresent();
  }

  private Optional<Bug> explain(Case failing) {
    return recognizer.explain(failing, trials.mismatchOf(failing));
  }

  private boolean hit(Optional<Bug> bug) {
    bug.ifPresent(context.ledger()::hit);
    return bug.isPresent();
  }

  private boolean hasTime() {
    return respelled.isEmpty()
        && Instant.now().isBefore(started.plus(BUDGET))
        && !context.stopping().getAsBoolean();
  }
}
