package dev.shardfuzz.oracle.scripts;

import dev.shardfuzz.model.Lists;
import dev.shardfuzz.model.dialects.scripting.Scripting;
import dev.shardfuzz.model.scripts.Dependencies;
import dev.shardfuzz.model.scripts.Reach;
import dev.shardfuzz.model.scripts.ScriptPair;
import dev.shardfuzz.model.scripts.ScriptStatement;
import dev.shardfuzz.model.scripts.SourceScript.Marker;
import dev.shardfuzz.model.scripts.Sql;
import dev.shardfuzz.model.scripts.Turn;
import dev.shardfuzz.model.scripts.Turn.Role;
import dev.shardfuzz.oracle.Judge;
import dev.shardfuzz.oracle.Kind;
import dev.shardfuzz.oracle.Mismatch;
import dev.shardfuzz.oracle.Outcome;
import dev.shardfuzz.oracle.ServerError;
import dev.shardfuzz.oracle.Verdict;
import dev.shardfuzz.oracle.scripts.Holdings.Drift;
import java.time.Duration;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Runs one statement on both sides and rules on it. The target goes first, and the reference keeps
 * only what the target has done.
 */
final class Umpire {
  /**
   * A target that times out has hung only if the reference needed less than this part of the time.
   */
  private static final int HANG_FACTOR = 10;

  /** In characters; nowhere near the size at which a session stops reading. */
  private static final int SMALL_RESULT = 100_000;

  private static final Pattern REVOCABLE =
      Pattern.compile(
          "^(?:\\(\\)|select|with|values|table|insert|update|delete|merge|copy|execute|create|alter|drop|truncate|refresh)(?= |$)(?!.* (?:concurrently|add value) )");

  private final ScriptPair pair;
  private final Judge judge;
  private final Scripting scripting;
  private final Duration limit;
  private final Lockstep lockstep;
  private final Dependencies dependencies;
  private final Holdings holdings;
  private final ErrorExcuses errors;
  private final Stability stability;

  /** The tables that have partitions on the target alone. */
  private final Set<String> flattened = new HashSet<>();

  private Duration longest = Duration.ZERO;

  /** A ruling, and whether the statement took effect on both sides. */
  record Decision(Ruling ruling, boolean tookEffect) {}

  Umpire(
      ScriptPair pair,
      Judge judge,
      int referenceVersion,
      Duration limit,
      Lockstep lockstep,
      Dependencies dependencies,
      Holdings holdings) {
    this.pair = pair;
    this.judge = judge;
    this.limit = limit;
    this.lockstep = lockstep;
    this.dependencies = dependencies;
    this.holdings = holdings;
    this.scripting = Scripting.of(judge.dialect().engine());
    this.errors =
        new ErrorExcuses(
            scripting,
            judge.dialect().isBuiltOnPostgres() && judge.dialect().version() < referenceVersion,
            lockstep);
    this.stability = new Stability(lockstep);
  }

  static boolean succeeded(Outcome outcome) {
    return outcome instanceof Outcome.Rows || outcome instanceof Outcome.TooLarge;
  }

  static String dependsOn(ScriptStatement statement, String what) {
    return "depends on " + statement.place() + ", which " + what;
  }

  boolean hasWaited() {
    return longest.toSeconds() >= 1;
  }

  Decision decide(Turn turn, Reach reach) {
    return new Hearing(turn, reach).decide();
  }

  /**
   * Until its tables have been read, what a write did is in doubt if it has several right answers.
   */
  void doubtUnread(Turn turn, Reach reach) {
    Optional<String> inherited = holdings.doubtAbout(reach);
    if (reach.sql().outline().startsWith("drop")) {
      inherited.ifPresent(reason -> holdings.doubt(reach, reason));
      holdings.forget(reach.defined());
    } else if (!reach.written().isEmpty()) {
      inherited
          .or(() -> Excuses.ofItsText(reach).map(reason -> dependsOn(turn.statement(), reason)))
          .ifPresent(reason -> reach.written().forEach(table -> holdings.doubtRows(table, reason)));
    }
  }

  /** Takes note of the partitions that a derived reference goes without. */
  void noteWhatTheReferenceLacks(Turn turn, Reach reach) {
    String reason = dependsOn(turn.statement(), "changed partitions on the target alone");
    if (turn.role() == Role.RESHAPING) {
      reach.names().stream()
          .filter(dependencies::isTable)
          .forEach(table -> holdings.doubtRows(table, reason));
    } else if (turn.role() == Role.LAYOUT && reach.sql().outline().startsWith("create")) {
      reach.defined().forEach(partition -> holdings.doubtObject(partition, reason));
    } else if (reach.sql().outline().contains(" partition by ")
        && turn.reference()
            .filter(flat -> !flat.sql().outline().contains(" partition by "))
            .isPresent()) {
      flattened.addAll(reach.defined());
    }
  }

  /** One statement, which the target has already run. */
  private final class Hearing {
    private final Turn turn;
    private final Reach reach;
    private final String text;
    private final String referenceText;
    private final Optional<String> doubt;
    private final Outcome actual;
    private Duration taken = Duration.ZERO;

    Hearing(Turn turn, Reach reach) {
      this.turn = turn;
      this.reach = reach;
      this.text = turn.statement().text();
      this.referenceText = turn.reference().orElse(turn.statement()).text();
      this.doubt = holdings.doubtAbout(reach);
      this.actual = lockstep.onTarget(text);
    }

    Decision decide() {
      return succeeded(actual) ? afterSuccess() : new Decision(afterFailure(), false);
    }

    private Ruling afterFailure() {
      boolean revocable = reach.sql().has(REVOCABLE);
      Optional<String> refusal =
          judge
              .refusal(actual)
              .map(verdict -> ((Verdict.Refused) verdict).reason())
              .or(() ->
                  actual instanceof Outcome.Failed failed
                      ? scripting.cannotRead(failed.error().sqlState())
                      : Optional.empty())
              .map(reason -> "refused: " + reason);
      // Two scripts that were written for one probe assert that it has an answer on both sides.
      boolean asserted = pair.handWritten() && pair.marker() != Marker.NONE;
      if (reach.isHousekeeping()
          && actual instanceof Outcome.Failed
          && !Lockstep.commits(reach.sql())) {
        return new Ruling.Skipped("is a setting or upkeep that the target rejects");
      }
      if (refusal.isPresent() && !(asserted && revocable)) {
        if (Lockstep.commits(reach.sql())) {
          lockstep.onReference("ROLLBACK");
        }
        return declined(refusal.get());
      }
      Outcome expected = askReference(revocable);
      lockstep.settle(false);
      if (succeeded(expected) && !revocable) {
        tookEffectOnOneSide(dependsOn(turn.statement(), "failed on the target"));
      }
      Ruling ruling = ruleOnFailure(expected, refusal);
      if (ruling instanceof Ruling.Differs) {
        declined("failed on the target");
      }
      return ruling;
    }

    private Ruling ruleOnFailure(Outcome expected, Optional<String> refusal) {
      Function<Kind, Mismatch> mismatch = kind -> new Mismatch(kind, text, expected, actual);
      if (actual instanceof Outcome.Lost) {
        return new Ruling.Differs(mismatch.apply(Kind.CRASH), turn);
      }
      if (!(actual instanceof Outcome.Failed failed)) {
        boolean hung =
            !(expected instanceof Outcome.TimedOut)
                && taken.multipliedBy(HANG_FACTOR).compareTo(limit) < 0;
        return doubt
            .or(() ->
                hung && succeeded(expected)
                    ? Excuses.ofValues(reach)
                    : Optional.of("is too slow to compare"))
            .map(this::declined)
            .orElseGet(() -> new Ruling.Differs(mismatch.apply(Kind.HANG), turn));
      }
      ServerError error = failed.error();
      if (error.isFailedAssertion()) {
        return new Ruling.Differs(mismatch.apply(Kind.ERROR), turn);
      }
      if (expected instanceof Outcome.Failed other
          && other.error().isRejection()
          && error.isRejection()) {
        return new Ruling.Agrees();
      }
      if (doubt.isPresent()) {
        return declined(doubt.get());
      }
      if (!succeeded(expected)) {
        return new Ruling.FailedOnBoth(actual.describe());
      }
      return errors
          .onTarget(reach, error)
          .filter(reason -> refusal.isEmpty())
          .map(this::declined)
          .orElseGet(() ->
              new Ruling.Differs(
                  mismatch.apply(error.isRejection() ? Kind.CONSTRAINT : Kind.ERROR),
                  refusal,
                  List.of(turn)));
    }

    /** Neither side has what the statement would have created. */
    private Ruling declined(String reason) {
      if (!reach.sql().outline().startsWith("drop")) {
        reach.defined().stream()
            .filter(name -> !dependencies.isTable(name))
            .forEach(name ->
                holdings.doubtObject(name, dependsOn(turn.statement(), "the target did not run")));
      }
      return new Ruling.Skipped(reason);
    }

    private Decision afterSuccess() {
      boolean tentative =
          reach.sql().has(REVOCABLE) && !reach.written().isEmpty() && !reach.loadsConstants();
      Outcome expected = askReference(tentative);
      if (!succeeded(expected)) {
        lockstep.settle(false);
        return new Decision(onTargetAlone(expected), false);
      }
      if (expected instanceof Outcome.TooLarge || actual instanceof Outcome.TooLarge) {
        lockstep.settle(true);
        return new Decision(onTooManyRows(expected), false);
      }
      if (reach.sql().outline().startsWith("create")
          && !dependencies.isTable(String.join("", reach.defined()))) {
        holdings.forget(reach.defined());
      }
      holdings.wrote(reach, Optional.of(turn.statement()));
      Optional<Ruling.Differs> difference = differenceIn(expected).or(this::differenceInTables);
      if (difference.isEmpty()) {
        lockstep.settle(true);
        doubtWhatIsUnread();
        return new Decision(new Ruling.Agrees(), true);
      }
      lockstep.settle(false);
      Optional<String> excuse =
          excuse(difference.get(), tentative || (reach.isQuery() && reach.changesNothing()));
      if (tentative) {
        lockstep.onReference(referenceText);
      }
      String reason =
          doubt.orElse(
              dependsOn(
                  turn.statement(),
                  excuse.isPresent() ? "has more than one right answer" : "differed"));
      reach.written().forEach(table -> holdings.doubtRows(table, reason));
      return new Decision(excuse.<Ruling>map(Ruling.Skipped::new).orElse(difference.get()), true);
    }

    /** Such a statement may have been cancelled, on one side or both. */
    private Ruling onTooManyRows(Outcome expected) {
      holdings.doubt(reach, dependsOn(turn.statement(), "gave too many rows"));
      boolean farApart =
          Stream.of(expected, actual)
              .anyMatch(outcome ->
                  outcome instanceof Outcome.Rows result
                      && result.rows().toString().length() < SMALL_RESULT);
      return doubt
          .or(() ->
              farApart
                  ? Excuses.ofResult(reach, false)
                  : Optional.of("gives too many rows to compare"))
          .<Ruling>map(Ruling.Skipped::new)
          .orElseGet(
              () -> new Ruling.Differs(new Mismatch(Kind.ROWS, text, expected, actual), turn));
    }

    private void doubtWhatIsUnread() {
      if (reach.written().isEmpty() || holdings.hasUnread(reach)) {
        doubtUnread(turn, reach);
      }
    }

    private void tookEffectOnOneSide(String reason) {
      holdings.doubt(reach, reason);
      if (Lockstep.commits(reach.sql())) {
        holdings.doubtTransaction(reason);
      }
    }

    private Ruling onTargetAlone(Outcome expected) {
      tookEffectOnOneSide(
          doubt.orElse(dependsOn(turn.statement(), "took effect on the target alone")));
      if (expected instanceof Outcome.Failed failed && failed.error().isRejection()) {
        return doubt
            .or(() -> errors.onReference(reach, failed.error()))
            .<Ruling>map(Ruling.Skipped::new)
            .orElseGet(() ->
                new Ruling.Differs(new Mismatch(Kind.CONSTRAINT, text, expected, actual), turn));
      }
      return new Ruling.Skipped(
          doubt.orElse("the reference cannot run it: " + expected.describe()));
    }

    private Optional<Ruling.Differs> differenceIn(Outcome expected) {
      if (!(expected instanceof Outcome.Rows right && actual instanceof Outcome.Rows seen)) {
        return Optional.empty();
      }
      // The count of a statement that defines something is each engine's own affair.
      if (right.equals(seen) || (!reach.defined().isEmpty() && right.rows().isEmpty())) {
        return Optional.empty();
      }
      Kind kind = reach.isQuery() && reach.written().isEmpty() ? Kind.ROWS : Kind.STATE;
      return judge
          .compare(kind, text, right, seen, List.of())
          .difference()
          .or(() -> judge.compare(kind, text, right, seen, sortedBy(right)).difference())
          .map(mismatch -> new Ruling.Differs(mismatch, turn));
    }

    private List<Integer> sortedBy(Outcome.Rows result) {
      int width = result.rows().isEmpty() ? 0 : result.rows().getFirst().size();
      if (pair.marker() == Marker.ORDERED) {
        return IntStream.range(0, width).boxed().toList();
      }
      return reach.isQuery() && reach.changesNothing()
          ? SortKeys.of(new Sql(referenceText), width, lockstep)
          : List.of();
    }

    private Optional<Ruling.Differs> differenceInTables() {
      if (reach.loadsConstants()) {
        return Optional.empty();
      }
      List<Drift> drifts = holdings.readAfter(reach);
      return drifts.stream()
          .findFirst()
          .map(drift ->
              new Ruling.Differs(drift.mismatch(), Optional.empty(), List.of(turn, drift.query())));
    }

    /** The reference has taken the statement back, if it can be repeated. */
    private Optional<String> excuse(Ruling.Differs difference, boolean repeatable) {
      Mismatch mismatch = difference.mismatch();
      if (mismatch.kind() == Kind.CRASH) {
        return Optional.empty();
      }
      boolean sameCount =
          mismatch.missing().size() == mismatch.extra().size()
              && mismatch.expected().describe().equals(mismatch.actual().describe());
      return doubt
          .or(() -> Excuses.ofResult(reach, sameCount))
          .or(() ->
              Collections.disjoint(flattened, reach.names())
                  ? Optional.empty()
                  : Excuses.ofFlattening(reach))
          .or(() -> Excuses.ofVersion(reach, judge.dialect().version()))
          .or(() -> scripting.meansOtherwise(reach))
          .or(() ->
              Optional.of("differs only in how numbers are rounded or printed")
                  .filter(reason -> Numbers.differOnlyInRounding(mismatch, reach.names())))
          .or(() -> repeatable ? instability(difference) : Excuses.ofItsText(reach));
    }

    private Optional<String> instability(Ruling.Differs difference) {
      Mismatch mismatch = difference.mismatch();
      List<Integer> sortedBy =
          mismatch.missing().isEmpty()
                  && mismatch.extra().isEmpty()
                  && mismatch.expected() instanceof Outcome.Rows right
              ? sortedBy(right)
              : List.of();
      return stability.doubt(
          reach,
          Lists.map(difference.probe(), each -> each.reference().orElseThrow().text()),
          other ->
              judge.compare(Kind.ROWS, text, mismatch.expected(), other, sortedBy).succeeded());
    }

    private Outcome askReference(boolean tentatively) {
      long start = System.nanoTime();
      Outcome outcome =
          tentatively
              ? lockstep.tryOnReference(referenceText)
              : lockstep.onReference(referenceText);
      taken = Duration.ofNanos(System.nanoTime() - start);
      longest = Collections.max(List.of(longest, taken));
      return outcome;
    }
  }
}
