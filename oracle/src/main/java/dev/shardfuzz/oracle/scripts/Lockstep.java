package dev.shardfuzz.oracle.scripts;

import dev.shardfuzz.model.print.Exchange;
import dev.shardfuzz.model.scripts.Sql;
import dev.shardfuzz.oracle.Outcome;
import dev.shardfuzz.oracle.Session;
import dev.shardfuzz.oracle.Sides;
import java.util.List;
import java.util.regex.Pattern;

/** The two sessions, and the transaction that a script has open on both. */
final class Lockstep {
  private static final Pattern BEGINS = Pattern.compile("^(begin|start transaction)\\b");
  private static final Pattern ENDS = Pattern.compile("^(commit|end|rollback|abort)\\b");
  private static final Pattern COMMITS = Pattern.compile("^(commit|end)\\b");
  private static final Pattern TO_SAVEPOINT = Pattern.compile("^rollback .*\\bto ");
  private static final Pattern CHAINS = Pattern.compile("and chain$");
  private static final String SAVEPOINT = "SAVEPOINT shardfuzz";

  private final Sides sides;
  private boolean open;
  private boolean tentative;
  private boolean cutOff;

  Lockstep(Sides sides) {
    this.sides = sides;
  }

  static boolean endsTransaction(Sql sql) {
    return sql.has(ENDS);
  }

  static boolean commits(Sql sql) {
    return sql.has(COMMITS);
  }

  boolean isOpen() {
    return open;
  }

  /** Takes note of a statement that may have begun or ended the transaction. */
  void passed(Sql sql) {
    if (sql.has(BEGINS)) {
      open = true;
    } else if (sql.has(ENDS) && !sql.has(TO_SAVEPOINT)) {
      open &= sql.has(CHAINS);
    }
  }

  Outcome onTarget(String sql) {
    return execute(sides.target(), sql);
  }

  Outcome onReference(String sql) {
    return execute(sides.reference(), sql);
  }

  /** Whether a session has been ended because a statement ignored the time limit. */
  boolean isCutOff() {
    return cutOff;
  }

  /** An error on one side has aborted its transaction, and the other's must follow. */
  void abort() {
    String failure = "SELECT 'aborted on the other side'::int4";
    onReference(failure);
    onTarget(failure);
  }

  /** Runs a statement on the reference so that {@link #settle} can still take it back. */
  Outcome tryOnReference(String sql) {
    onReference(open ? SAVEPOINT : "BEGIN");
    tentative = true;
    Session reference = this::onReference;
    return reference.execute(
        new Exchange(
            List.of(),
            List.of(sql),
            open ? List.of() : List.of("SET CONSTRAINTS ALL IMMEDIATE"),
            List.of()));
  }

  void settle(boolean keep) {
    if (tentative) {
      tentative = false;
      sides.reference().executeAll(closing(open, keep));
    }
  }

  /** Runs statements on the reference, gives the last outcome, and leaves no trace of them. */
  Outcome rehearse(List<String> statements) {
    return withoutTrace(sides.reference(), open || tentative, statements);
  }

  /** Runs a query on the target so that its failure cannot end the script's transaction. */
  Outcome peekAtTarget(String query) {
    return open ? withoutTrace(sides.target(), true, List.of(query)) : onTarget(query);
  }

  /** A session that was ended gives that outcome for every later statement too. */
  private Outcome execute(Session session, String sql) {
    Outcome outcome = session.execute(sql);
    cutOff |=
        outcome instanceof Outcome.TimedOut
            && session.execute("SELECT 1") instanceof Outcome.TimedOut;
    return outcome;
  }

  private static Outcome withoutTrace(Session session, boolean nested, List<String> statements) {
    session.execute(nested ? SAVEPOINT : "BEGIN");
    Outcome outcome = session.executeAll(statements);
    session.executeAll(closing(nested, false));
    return outcome;
  }

  private static List<String> closing(boolean nested, boolean keep) {
    if (!nested) {
      return List.of(keep ? "COMMIT" : "ROLLBACK");
    }
    String release = "RELEASE " + SAVEPOINT;
    return keep ? List.of(release) : List.of("ROLLBACK TO " + SAVEPOINT, release);
  }
}
