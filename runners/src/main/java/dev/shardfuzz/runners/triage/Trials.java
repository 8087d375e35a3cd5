package dev.shardfuzz.runners.triage;

import static java.util.Objects.requireNonNull;

import dev.shardfuzz.findings.identity.Identity;
import dev.shardfuzz.findings.identity.Roles;
import dev.shardfuzz.model.Case;
import dev.shardfuzz.model.Nodes;
import dev.shardfuzz.model.expressions.Expr;
import dev.shardfuzz.model.features.Feature;
import dev.shardfuzz.model.print.Syntax;
import dev.shardfuzz.model.statements.Step;
import dev.shardfuzz.model.tables.Table;
import dev.shardfuzz.model.types.CustomType;
import dev.shardfuzz.oracle.Check;
import dev.shardfuzz.oracle.Kind;
import dev.shardfuzz.oracle.Mismatch;
import dev.shardfuzz.oracle.Scripts;
import dev.shardfuzz.oracle.Session;
import dev.shardfuzz.oracle.Verdict;
import dev.shardfuzz.runners.servers.Limits;
import dev.shardfuzz.runners.servers.Workspace;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Runs variations of one suspect, and remembers the mismatch of each that showed its symptom. */
final class Trials {
  /** How often a case is run anew to see whether it always fails. */
  static final int ATTEMPTS = 3;

  /** The same where placement varies, and a case may well fail three times by luck. */
  static final int ATTEMPTS_AT_PLACEMENT = 8;

  private final Triage.Context context;
  private final Workspace workspace;
  private final Suspect suspect;
  private final Map<Case, Mismatch> shown = new HashMap<>();
  private Case last;

  Trials(Triage.Context context, Workspace workspace, Suspect suspect) {
    this.context = context;
    this.workspace = workspace;
    this.suspect = suspect;
    this.last = suspect.reproducer();
  }

  /** A crash is examined alone on the server, and may bring it down again and again. */
  boolean isAlone() {
    return suspect.mismatch().kind() == Kind.CRASH;
  }

  /**
   * The suspect with no more of its history than it needs, if it shows again as things are loaded.
   */
  Optional<Case> firstShowing() {
    return starts().stream().filter(this::shows).findFirst();
  }

  /** The same, but also tried on tables that are made anew, and at last in a new session. */
  Optional<Case> confirmed() {
    Optional<Case> start = firstShowing();
    for (int attempt = 1; start.isEmpty() && !isAlone() && attempt < ATTEMPTS; attempt++) {
      if (attempt == ATTEMPTS - 1) {
        workspace.reconnect();
      }
      start = Optional.of(suspect.reproducer()).filter(this::showsFromNothing);
    }
    return start;
  }

  boolean shows(Case candidate) {
    Optional<Mismatch> mismatch = withSymptom(run(candidate));
    mismatch.ifPresent(seen -> shown.put(candidate, seen));
    return mismatch.isPresent();
  }

  /** For a hang, a tenth of the limit is waited for; the finished scripts get all of it. */
  boolean showsSoon(Case candidate) {
    if (suspect.mismatch().kind() != Kind.HANG) {
      return shows(candidate);
    }
    Session target = workspace.sides().target();
    Syntax syntax = context.target().dialect().syntax();
    target.execute(syntax.limitTime(Limits.GENERATED.target().dividedBy(10)));
    boolean hangs = shows(candidate);
    target.execute(syntax.resetTimeLimit());
    return hangs;
  }

  /**
   * Where placement varies, a case with fewer rows or values than the one before it must fail each
   * time it is made, not only as it happens to be loaded.
   */
  boolean showsWhateverThePlacement(Case candidate, Case before) {
    boolean riskier =
        !mismatchOf(candidate).isFailure()
            && candidate.tables().stream().anyMatch(Table::placementVaries)
            && (rows(candidate) < rows(before) || labels(candidate) < labels(before));
    return !riskier
        || IntStream.range(0, ATTEMPTS_AT_PLACEMENT)
            .allMatch(attempt -> showsFromNothing(candidate));
  }

  /**
   * Whether a case that has shown the symptom does so again and again; if that is slow, once more.
   */
  boolean showsSteadily(Case failing) {
    return suspect.mismatch().kind() == Kind.HANG
        || IntStream.range(0, isAlone() ? 1 : 2 * ATTEMPTS).allMatch(attempt -> shows(failing));
  }

  /** Whether the scripts of a reproducer show the symptom. */
  boolean shows(Case reproducer, Scripts scripts) {
    return withSymptom(
            survive(reproducer, Optional.of(workspace.run(scripts, mismatchOf(reproducer).kind()))))
        .isPresent();
  }

  /** Whether two cases lose and gain the same rows. A law fails only as its queries do. */
  boolean areWrongAlike(Case whole, Case reduced) {
    Mismatch one = mismatchOf(whole);
    Mismatch other = mismatchOf(reduced);
    return (Nodes.contains(whole, Step.Metamorphic.class)
            && !Nodes.contains(reduced, Step.Metamorphic.class))
        || (one.kind() == other.kind()
            && counted(one.missing()).equals(counted(other.missing()))
            && counted(one.extra()).equals(counted(other.extra())));
  }

  /** For a case that has shown the symptom. */
  Mismatch mismatchOf(Case failing) {
    return requireNonNull(shown.get(failing));
  }

  /**
   * Whether the candidate is clear of the crashes and hangs that are known, unless those are what
   * is sought, or the suspect has their triggers too and has come to no harm. Nor has the server
   * gone down under it twice.
   */
  boolean isSafe(Case candidate) {
    if (isAlone() || suspect.mismatch().kind() == Kind.HANG) {
      return true;
    }
    List<Identity> dangers = dangers(candidate);
    return dangers(suspect.reproducer()).containsAll(dangers)
        && Collections.frequency(suspect.setbacks(), candidate) < (dangers.isEmpty() ? 2 : 1);
  }

  /** Throws {@link Triage.Outage} if the server goes down while others are using it. */
  Optional<Verdict> run(Case candidate) {
    last = candidate;
    Optional<Check> check = workspace.bench().attempt(candidate);
    Case blamed = blamed(candidate, check);
    Optional<Verdict> verdict = survive(blamed, check.map(Check::verdict));
    if (blamed.equals(candidate)) {
      return verdict;
    }
    // The probe never ran, so this is another crash than the one that is sought.
    noteCrash(blamed, verdict);
    return Optional.empty();
  }

  /** The case that was run last. */
  Case last() {
    return last;
  }

  /** For evidence, which a finding can do without: a crash is passed on, and nothing is thrown. */
  Optional<Verdict> runIfSafe(Case candidate) {
    Optional<Check> check =
        isSafe(candidate) ? workspace.bench().attempt(candidate) : Optional.empty();
    return noteCrash(blamed(candidate, check), check.map(Check::verdict));
  }

  Optional<Verdict> survive(Case candidate, Optional<Verdict> verdict) {
    if (workspace.isDisconnected()) {
      if (!isAlone() && !workspace.wasCutOff()) {
        noteCrash(candidate, verdict);
        throw new Triage.Outage();
      }
      workspace.reconnect();
    }
    return verdict;
  }

  Suspect asSuspect(Case candidate, Mismatch mismatch) {
    return new Suspect(suspect.index(), candidate, mismatch, featuresOf(candidate));
  }

  /** A crash in the set-up owes nothing to the steps. */
  private static Case blamed(Case candidate, Optional<Check> check) {
    return check.filter(Check::isSetup).map(Check::reproducer).orElse(candidate);
  }

  private Optional<Verdict> noteCrash(Case candidate, Optional<Verdict> verdict) {
    verdict
        .filter(Verdict::isCrash)
        .flatMap(Verdict::difference)
        .map(crash -> asSuspect(candidate, crash))
        .ifPresent(context.onCrash());
    return verdict;
  }

  private boolean showsFromNothing(Case candidate) {
    workspace.bench().forget();
    return shows(candidate);
  }

  private Optional<Mismatch> withSymptom(Optional<Verdict> verdict) {
    return verdict
        .flatMap(Verdict::difference)
        .filter(seen -> seen.symptom().equals(suspect.mismatch().symptom()));
  }

  /** The probe alone, which can be rolled back if it writes; then with all that came before it. */
  private List<Case> starts() {
    Case whole = suspect.reproducer();
    Case alone = suspect.probeAlone();
    boolean writes =
        alone.steps().stream()
            .anyMatch(step -> step instanceof Step.Run && step.writtenTable().isPresent());
    Stream<Case> rolledBack =
        writes && !isAlone()
            ? Stream.of(alone.withSteps(List.of(new Step.Block(alone.steps(), false))))
            : Stream.empty();
    return Stream.concat(rolledBack, Stream.of(alone, whole)).distinct().toList();
  }

  private static <T> Map<T, Long> counted(List<T> rows) {
    return rows.stream().collect(Collectors.groupingBy(row -> row, Collectors.counting()));
  }

  private static long rows(Case source) {
    return source.tables().stream().filter(Table::placementVaries).mapToLong(Table::rowCount).sum();
  }

  /** An enum's labels hash by their OIDs. */
  private static long labels(Case source) {
    return source.tables().stream()
        .filter(Table::placementVaries)
        .flatMap(table -> Nodes.find(table, Expr.Literal.class).stream())
        .filter(value -> Nodes.contains(value.type(), CustomType.EnumType.class))
        .distinct()
        .count();
  }

  private List<Identity> dangers(Case candidate) {
    return context.ledger().dangers(candidate.withTables(List.of()), featuresOf(candidate));
  }

  private Set<Feature> featuresOf(Case candidate) {
    return Roles.featuresOf(candidate, context.target().dialect());
  }
}
