package dev.shardfuzz.oracle.scripts;

import dev.shardfuzz.model.dialects.scripting.Scripting;
import dev.shardfuzz.model.scripts.Dependencies;
import dev.shardfuzz.model.scripts.Reach;
import dev.shardfuzz.model.scripts.ScriptPair;
import dev.shardfuzz.model.scripts.SourceScript.Marker;
import dev.shardfuzz.model.scripts.Sql;
import dev.shardfuzz.model.scripts.Turn;
import dev.shardfuzz.model.scripts.Turn.Role;
import dev.shardfuzz.oracle.Kind;
import dev.shardfuzz.oracle.Mismatch;
import dev.shardfuzz.oracle.Outcome;
import dev.shardfuzz.oracle.Sides;
import dev.shardfuzz.oracle.scripts.Holdings.Drift;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Takes both sides through a pair of scripts, once, and keeps them level as far as it can. */
public final class ScriptCheck {
  /** After these, what was written may be gone, or no longer found under its name. */
  private static final Pattern HIDES_TABLES =
      Pattern.compile(
          "^(?:drop (?:schema|type|domain|extension)|rollback|abort|discard|reset all)\\b|^(?:set|reset) .*\\b(?:search_path|schema|role)\\b");

  private static final Pattern UNPINS =
      Pattern.compile(
          "^(?:reset (?:all|timezone|time zone)|discard all)$|^set time ?zone .*(?:default|local)$");
  private static final Pattern CHANGES_SESSION =
      Pattern.compile("\\b(?:set_config|setval|nextval) \\(");
  private static final String ABORTED = "in a transaction that was aborted";

  private final ScriptPair pair;

  private final Scripting scripting;
  private final Lockstep lockstep;
  private final Dependencies dependencies = new Dependencies();
  private final Holdings holdings;
  private final Scorecard scorecard = new Scorecard();
  private final Umpire umpire;

  /** How the rest of the open transaction is counted, once it has been aborted. */
  private Optional<Ruling> aborted = Optional.empty();

  private boolean ended;

  /**
   * Both sides must start empty.
   *
   * @param referenceVersion as {@link Dialect#version}
   * @param limit the one that the sessions have on each statement
   */
  public ScriptCheck(ScriptPair pair, Sides sides, int referenceVersion, Duration limit) {
    this.pair = pair;

    this.scripting = Scripting.of(sides.dialect().engine());
    this.lockstep = new Lockstep(sides);
    this.holdings = new Holdings(lockstep, dependencies, scripting, sides.judge());
    this.umpire =
        new Umpire(pair, sides.judge(), referenceVersion, limit, lockstep, dependencies, holdings);
  }

  public ScriptVerdict run() {
    if (pair.setup().stream().allMatch(this::setUp)) {
      pair.probe().forEach(this::probe);
      if (!ended && aborted.isEmpty()) {
        holdings.readAll(true).forEach(this::report);
      }
    }
    return scorecard.verdict(pair.marker() != Marker.NONE, umpire.hasWaited());
  }

  /** A reset goes back to the time zone of the JVM, which the driver sent. */
  private void pin() {
    String setting = "SET timezone = 'UTC'";
    lockstep.onReference(setting);
    lockstep.onTarget(setting);
  }

  /** A script whose set-up fails shows nothing. Only dropping what is not there is forgiven. */
  private boolean setUp(Turn turn) {
    Reach reach = dependencies.reach(turn.statement().sql());
    if (Excuses.notRun(reach.sql()).isPresent()) {
      return true;
    }
    Outcome actual =
        turn.target().map(own -> lockstep.onTarget(own.text())).orElse(Outcome.Rows.NONE);
    if (actual instanceof Outcome.Lost) {
      crash(turn, actual);
      return false;
    }
    Outcome expected =
        turn.reference().map(own -> lockstep.onReference(own.text())).orElse(Outcome.Rows.NONE);
    if (Umpire.succeeded(actual) && Umpire.succeeded(expected)) {
      if (turn.role() == Role.SHARED) {
        umpire.doubtUnread(turn, reach);
        holdings.wrote(reach, Optional.empty());
      }
      done(turn, reach);
      return true;
    }
    if (reach.sql().outline().startsWith("drop")
        && isMissing(actual)
        && isMissing(expected)
        && !lockstep.isOpen()) {
      return true;
    }
    boolean onTarget = !Umpire.succeeded(actual);
    scorecard.distrust(
        "the set-up failed on the %s at %s with %s"
            .formatted(
                onTarget ? "target" : "reference",
                (onTarget ? turn.target() : turn.reference()).orElseThrow().place(),
                (onTarget ? actual : expected).describe()));
    return false;
  }

  private static boolean isMissing(Outcome outcome) {
    return outcome instanceof Outcome.Failed failed
        && failed.error().message().endsWith("does not exist");
  }

  private void probe(Turn turn) {
    Reach reach = dependencies.reach(turn.statement().sql());
    Optional<String> notRun = Excuses.notRun(reach.sql());
    if (notRun.isPresent()) {
      scorecard.skip(turn, notRun.get());
      return;
    }
    if (turn.role() == Role.SHARED) {
      scorecard.met(reach);
    }
    if (!ended && aborted.isEmpty() && !reach.loadsConstants()) {
      (reach.sql().has(HIDES_TABLES) ? holdings.readAll(false) : holdings.readBefore(reach))
          .forEach(this::report);
    }
    if (ended) {
      scorecard.skip(turn, "comes after the session was lost");
    } else if (aborted.isPresent()) {
      whileAborted(turn, reach, aborted.get());
    } else if (turn.role() == Role.SHARED) {
      compare(turn, reach);
    } else {
      arrange(turn, reach);
    }
    if (lockstep.isCutOff() && !ended) {
      ended = true;
      scorecard.distrust(
          turn.statement().place() + " ignored the time limit, and its session was ended");
    }
  }

  private void whileAborted(Turn turn, Reach reach, Ruling cause) {
    if (!Lockstep.endsTransaction(reach.sql())) {
      if (cause instanceof Ruling.FailedOnBoth) {
        scorecard.failOnBoth(turn, ABORTED);
      } else {
        scorecard.skip(turn, ABORTED);
      }
      return;
    }
    Turn rollback = turn.map(text -> text.replaceFirst("(?i)^(commit|end)", "ROLLBACK"));
    String text = rollback.statement().text();
    lockstep.onReference(text);
    if (Umpire.succeeded(lockstep.onTarget(text))) {
      aborted = Optional.empty();
      done(rollback, dependencies.reach(rollback.statement().sql()));
    }
  }

  private void compare(Turn turn, Reach reach) {
    Umpire.Decision decision = umpire.decide(turn, reach);
    Ruling ruling = decision.ruling();
    if (ruling instanceof Ruling.Skipped skipped) {
      scorecard.skip(turn, skipped.reason());
    } else if (ruling instanceof Ruling.FailedOnBoth failed) {
      scorecard.failOnBoth(turn, failed.error());
    } else {
      scorecard.compared(reach);
    }
    if (ruling instanceof Ruling.Differs differs) {
      scorecard.differ(turn.statement(), differs.mismatch(), differs.refusal(), differs.probe());
      ended = differs.mismatch().kind() == Kind.CRASH;
    }
    if (decision.tookEffect()) {
      done(turn, reach);
    } else {
      failed(turn, reach, ruling);
    }
  }

  /** Runs what is the engine's own business. */
  private void arrange(Turn turn, Reach reach) {
    Outcome actual =
        turn.target().map(own -> lockstep.onTarget(own.text())).orElse(Outcome.Rows.NONE);
    if (actual instanceof Outcome.Lost) {
      crash(turn, actual);
      return;
    }
    boolean answered =
        Umpire.succeeded(actual)
            && turn.reference()
                .map(own -> Umpire.succeeded(lockstep.onReference(own.text())))
                .orElse(true);
    if (answered) {
      scorecard.skip(turn, "is for the target alone");
      done(turn, reach);
      return;
    }
    Ruling.Skipped ruling = new Ruling.Skipped("is for the target alone, and failed");
    scorecard.skip(turn, ruling.reason());
    if (turn.role() == Role.LAYOUT) {
      scorecard.distrust(
          "the tables are not laid out as the script says: "
              + turn.statement().place()
              + " gave "
              + actual.describe());
    }
    failed(turn, reach, ruling);
  }

  private void done(Turn turn, Reach reach) {
    Sql sql = reach.sql();
    dependencies.learn(reach);
    if (turn.role() == Role.COMPANION) {
      dependencies.sent(reach);
    }
    if (!pair.handWritten()) {
      umpire.noteWhatTheReferenceLacks(turn, reach);
    }
    scripting
        .caveat(reach)
        .ifPresent(
            caveat -> caveat.names().forEach(name -> holdings.doubtObject(name, caveat.reason())));
    if (sql.has(UNPINS)) {
      pin();
    }
    passed(sql, Lockstep.commits(sql));
    if (turn.role() != Role.SHARED
        || !reach.isQuery()
        || !reach.changesNothing()
        || reach.has(CHANGES_SESSION)) {
      scorecard.remember(turn);
    }
  }

  private void failed(Turn turn, Reach reach, Ruling ruling) {
    if (Lockstep.commits(reach.sql())) {
      // One side may have committed, so the doubts that the transaction raised remain.
      passed(new Sql("ROLLBACK"), true);
      scorecard.remember(turn.map(text -> "ROLLBACK"));
    } else if (lockstep.isOpen() && !ended) {
      lockstep.abort();
      aborted = Optional.of(ruling);
    }
  }

  private void passed(Sql sql, boolean kept) {
    boolean wasOpen = lockstep.isOpen();
    lockstep.passed(sql);
    if (lockstep.isOpen() && !wasOpen) {
      holdings.begin();
    } else if (wasOpen && !lockstep.isOpen() && !kept) {
      holdings.rollBack();
    }
  }

  private void report(Drift drift) {
    if (!ended) {
      scorecard.differ(drift.after(), drift.mismatch(), Optional.empty(), List.of(drift.query()));
      holdings.doubtRows(drift.table(), Umpire.dependsOn(drift.after(), "differed"));
      ended = drift.mismatch().kind() == Kind.CRASH;
    }
  }

  private void crash(Turn turn, Outcome loss) {
    ended = true;
    scorecard.differ(
        turn.statement(),
        new Mismatch(Kind.CRASH, turn.statement().text(), Outcome.Rows.NONE, loss),
        Optional.empty(),
        List.of(turn));
  }
}
