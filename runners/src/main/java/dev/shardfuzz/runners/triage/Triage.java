package dev.shardfuzz.runners.triage;

import static java.util.Objects.requireNonNull;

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
import dev.shardfuzz.model.statements.Step;
import dev.shardfuzz.model.statements.Variant;
import dev.shardfuzz.model.tables.Table;
import dev.shardfuzz.oracle.Kind;
import dev.shardfuzz.oracle.Mismatch;
import dev.shardfuzz.oracle.Scripts;
import dev.shardfuzz.oracle.Verdict;
import dev.shardfuzz.reducers.Reducer;
import dev.shardfuzz.runners.servers.Server;
import dev.shardfuzz.runners.servers.Workspace;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Takes one suspect to a hit on a known bug, or to a confirmed, reduced and written finding. */
public final class Triage {
  /** How often a case is run anew to see whether placement decides its outcome. */
  private static final int ATTEMPTS = 3;

  private static final Duration BUDGET = Duration.ofSeconds(25);

  /**
   * Each candidate that still crashes costs a recovery, but a trigger left too narrow lets the
   * crash come back.
   */
  private static final Duration CRASH_BUDGET = Duration.ofSeconds(60);

  /** What a triage needs of its run. */
  public record Context(
      Server target,
      Ledger ledger,
      Baseline baseline,
      long seed,
      java.util.function.LongFunction<String> replayLine,
      java.util.function.DoubleSupplier clock,
      BooleanSupplier stopping,
      Consumer<Suspect> onCrash) {}

  /** The server went down while others were using it, so the culprit is not known yet. */
  public static final class Outage extends RuntimeException {
    private static final long serialVersionUID = 1;

    private Outage() {
      super(null, null, false, false);
    }
  }

  private final Context context;
  private final Workspace workspace;
  private final Suspect suspect;
  private final Dialect dialect;
  private final Recognizer recognizer;
  private final boolean alone;
  private final Instant started = Instant.now();
  private final Map<Case, Mismatch> shown = new HashMap<>();

  /** A crash is examined alone on the server, and may bring it down again and again. */
  public Triage(Context context, Workspace workspace, Suspect suspect) {
    this.context = context;
    this.workspace = workspace;
    this.suspect = suspect;
    this.dialect = context.target().dialect();
    this.recognizer = new Recognizer(context.ledger(), dialect, this::trial);
    this.alone = suspect.mismatch().kind() == Kind.CRASH;
  }

  /** Counts a hit and gives true if the suspect is a known bug. Costs a statement or two. */
  public boolean recognize() {
    Case whole = suspect.reproducer();
    Case probe =
        whole.withSteps(
            whole.steps().isEmpty() ? List.of() : List.of(Lists.last(whole.steps()).probe()));
    Optional<Ledger.Bug> bug = recognizer.covering(probe, suspect.mismatch()).stream().findFirst();
    if (bug.isPresent() && !suspect.mismatch().isFailure()) {
      bug =
          starts().stream()
              .filter(this::shows)
              .findFirst()
              .flatMap(start -> recognizer.explain(start, mismatchOf(start)));
    }
    bug.ifPresent(context.ledger()::hit);
    return bug.isPresent();
  }

  /** The suspect with no more of its history than it needs, if it shows again. */
  public Optional<Suspect> confirm() {
    return confirmed()
        .map(
            start ->
                new Suspect(
                    suspect.index(), start, mismatchOf(start), Roles.featuresOf(start, dialect)));
  }

  /** How an examination ended. Only a settled one is in the ledger. */
  public enum Result {
    SETTLED,
    NOT_REPEATED,
    OUT_OF_TIME
  }

  public Result examine() {
    Optional<Case> start = confirmed();
    if (start.isEmpty()) {
      return Result.NOT_REPEATED;
    }
    Optional<Ledger.Bug> known = recognizer.explain(start.get(), mismatchOf(start.get()));
    if (known.isPresent()) {
      context.ledger().hit(known.get());
      return Result.SETTLED;
    }
    Reducer reducer = new Reducer(start.get(), dialect, this::stillFails, this::hasTime);
    Case reduced = reducer.reduceSteps();
    known = recognizer.byStatement(reduced, mismatchOf(reduced));
    if (known.isPresent()) {
      context.ledger().hit(known.get());
      return Result.SETTLED;
    }
    Case minimal = reducer.reduce();
    // Half reduced, a known bug would get a new fingerprint.
    if (!hasTime() && !recognizer.covering(minimal, mismatchOf(minimal)).isEmpty()) {
      return Result.OUT_OF_TIME;
    }
    report(List.of(minimal, reduced, start.get()));
    return Result.SETTLED;
  }

  /** Keeps a suspect that never showed again, as it was seen. */
  public void keepAsFlaky() {
    Identity identity = Identity.ofUnrepeated(suspect.mismatch(), dialect.engine());
    Case reproducer = suspect.reproducer();
    store(
        identity,
        Title.of(identity, suspect.mismatch()) + " that did not repeat",
        reproducer,
        suspect.mismatch(),
        new Confirmation(scripts(reproducer, suspect.mismatch()), 0, alone ? 1 : ATTEMPTS),
        Optional.empty());
  }

  private record Confirmation(Scripts scripts, int reproduced, int attempts) {}

  /** The probe alone, which can be rolled back if it writes; then with all that came before it. */
  private List<Case> starts() {
    Case whole = suspect.reproducer();
    if (whole.steps().isEmpty()) {
      return List.of(whole);
    }
    Step probe = Lists.last(whole.steps()).probe();
    Stream<Step> cheap =
        probe instanceof Step.Run run && run.writtenTable().isPresent() && !alone
            ? Stream.of(new Step.Block(List.of(probe), false), probe)
            : Stream.of(probe);
    return Stream.concat(cheap.map(step -> whole.withSteps(List.of(step))), Stream.of(whole))
        .distinct()
        .toList();
  }

  private Optional<Case> confirmed() {
    Optional<Case> start = starts().stream().filter(this::shows).findFirst();
    for (int attempt = 1; start.isEmpty() && !alone && attempt < ATTEMPTS; attempt++) {
      workspace.bench().forget();
      start = Optional.of(suspect.reproducer()).filter(this::shows);
    }
    return start;
  }

  private boolean shows(Case candidate) {
    Optional<Mismatch> mismatch =
        trial(candidate)
            .flatMap(Verdict::difference)
            .filter(seen -> seen.symptom().equals(suspect.mismatch().symptom()));
    mismatch.ifPresent(seen -> shown.put(candidate, seen));
    return mismatch.isPresent();
  }

  /** A candidate that a known bug explains has slid to that bug, and would hide this one. */
  private boolean stillFails(Case candidate) {
    return isSafe(candidate)
        && shows(candidate)
        && (mismatchOf(candidate).isFailure()
            || recognizer.explain(candidate, mismatchOf(candidate)).isEmpty())
        && showsAnew(candidate);
  }

  /**
   * Where placement varies, a smaller schema must fail each time it is made, not only as it happens
   * to be loaded.
   */
  private boolean showsAnew(Case candidate) {
    boolean varies =
        !alone
            && mismatchOf(candidate).error().isEmpty()
            && !candidate.tables().equals(suspect.reproducer().tables())
            && candidate.tables().stream().anyMatch(Table::placementVaries);
    return !varies
        || IntStream.range(0, ATTEMPTS)
            .allMatch(
                attempt -> {
                  workspace.bench().forget();
                  return shows(candidate);
                });
  }

  private boolean isSafe(Case candidate) {
    return alone
        || suspect.mismatch().kind() == Kind.HANG
        || !context
            .ledger()
            .endangers(candidate.withTables(List.of()), Roles.featuresOf(candidate, dialect));
  }

  private boolean hasTime() {
    return Instant.now().isBefore(started.plus(alone ? CRASH_BUDGET : BUDGET))
        && !context.stopping().getAsBoolean();
  }

  private Mismatch mismatchOf(Case failing) {
    return requireNonNull(shown.get(failing));
  }

  private Optional<Verdict> trial(Case candidate) {
    return survive(candidate, workspace.bench().trial(candidate));
  }

  private Optional<Verdict> survive(Case candidate, Optional<Verdict> verdict) {
    if (workspace.isDisconnected()) {
      if (!alone) {
        noteCrash(candidate, verdict);
        throw new Outage();
      }
      workspace.reconnect();
    }
    return verdict;
  }

  private Optional<Verdict> noteCrash(Case candidate, Optional<Verdict> verdict) {
    verdict
        .filter(Verdict::isCrash)
        .flatMap(Verdict::difference)
        .ifPresent(
            crash ->
                context
                    .onCrash()
                    .accept(
                        new Suspect(
                            suspect.index(),
                            candidate,
                            crash,
                            Roles.featuresOf(candidate, dialect))));
    return verdict;
  }

  /**
   * Reports the first stage of the reduction whose scripts fail every time, or else the one that
   * fails most often.
   */
  private void report(List<Case> stages) {
    Case minimal = stages.get(0);
    Mismatch mismatch = mismatchOf(minimal);
    Evidence evidence = new Evidence(workspace, minimal, mismatch);
    List<String> plan = evidence.targetPlan();
    Identity identity =
        Identity.of(
            minimal,
            mismatch,
            context
                .target()
                .driver()
                .optimizer(plan)
                .or(() -> dialect.optimizerAskedBy(Nodes.find(minimal, Variant.Setting.class))),
            dialect);
    survive(minimal, Optional.empty());
    Optional<Ledger.Bug> same = context.ledger().byIdentity(identity).filter(Ledger.Bug::isSettled);
    if (same.isPresent()) {
      context.ledger().hit(same.get());
      return;
    }
    if (alone) {
      workspace.recover();
    }
    Case best = minimal;
    Confirmation confirmation = confirm(minimal);
    for (Case stage : stages.stream().distinct().skip(1).toList()) {
      Confirmation other =
          confirmation.reproduced() < confirmation.attempts() ? confirm(stage) : confirmation;
      if (other.reproduced() > confirmation.reproduced()) {
        best = stage;
        confirmation = other;
      }
    }
    store(
        identity,
        Title.of(identity, mismatch),
        best,
        mismatchOf(best),
        confirmation,
        Optional.of(new Evidence(workspace, best, mismatchOf(best))));
  }

  private Confirmation confirm(Case reproducer) {
    Mismatch mismatch = mismatchOf(reproducer);
    Scripts scripts = scripts(reproducer, mismatch);
    int attempts = alone || mismatch.kind() == Kind.HANG ? 1 : ATTEMPTS;
    int reproduced = 0;
    for (int attempt = 0; attempt < attempts; attempt++) {

      if (survive(reproducer, Optional.of(workspace.run(scripts, mismatch.kind())))
          .flatMap(Verdict::difference)
          .filter(seen -> seen.symptom().equals(mismatch.symptom()))
          .isPresent()) {
        reproduced++;
      }
    }
    return new Confirmation(scripts, reproduced, attempts);
  }

  private Scripts scripts(Case reproducer, Mismatch mismatch) {
    Scripts scripts = Scripts.of(reproducer, mismatch, dialect);
    if (mismatch.kind() != Kind.HANG) {
      return scripts;
    }
    Script target = scripts.target();
    return new Scripts(
        new Script(
            Lists.append(
                target.setup(), "SET statement_timeout = " + Workspace.TARGET_LIMIT.toMillis()),
            target.probe(),
            target.ordered()),
        scripts.reference());
  }

  private void store(
      Identity identity,
      String title,
      Case reproducer,
      Mismatch mismatch,
      Confirmation confirmation,
      Optional<Evidence> evidence) {
    Function<Set<Feature>, List<String>> names =
        features -> features.stream().map(Feature::toString).sorted().toList();
    boolean hurried = context.stopping().getAsBoolean();
    Finding finding =
        new Finding(
            Finding.FORMAT_VERSION,
            identity.fingerprint(),
            title,
            identity.engine(),
            identity.kind(),
            identity.optimizer(),
            names.apply(identity.trigger()),
            identity.switches(),
            identity.error(),
            names.apply(Roles.featuresOf(reproducer, dialect)),
            context.seed() + ":" + suspect.index(),
            CaseGenerator.VERSION,
            context.replayLine().apply(suspect.index()),
            context.clock().getAsDouble(),
            confirmation.reproduced(),
            confirmation.attempts(),
            confirmation.reproduced() < confirmation.attempts(),
            evidence.map(Evidence::wrongSide).orElse(Finding.Side.TARGET),
            evidence
                .filter(present -> !hurried)
                .flatMap(present -> context.baseline().shares(reproducer, mismatch)),
            Difference.of(mismatch),
            evidence
                .filter(present -> !hurried)
                .map(
                    present ->
                        present.cures(
                            context.target().driver(),
                            identity.optimizer(),
                            candidate ->
                                isSafe(candidate)
                                    ? noteCrash(candidate, workspace.bench().trial(candidate))
                                    : Optional.empty()))
                .orElse(List.of()),
            evidence.map(Evidence::targetPlan).orElse(List.of()),
            evidence.map(Evidence::referencePlan).orElse(List.of()));
    context.ledger().add(identity, new StoredFinding(finding, confirmation.scripts()));
  }
}
