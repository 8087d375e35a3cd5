package dev.shardfuzz.runners;

import dev.shardfuzz.model.Case;
import dev.shardfuzz.model.Nodes;
import dev.shardfuzz.model.dialects.Dialect;
import dev.shardfuzz.model.features.Feature;
import dev.shardfuzz.model.statements.Step;
import dev.shardfuzz.oracle.Bench;
import dev.shardfuzz.oracle.Check;
import dev.shardfuzz.oracle.Kind;
import dev.shardfuzz.oracle.Mismatch;
import dev.shardfuzz.oracle.Outcome;
import dev.shardfuzz.oracle.Scripts;
import dev.shardfuzz.oracle.Session;
import dev.shardfuzz.oracle.Sides;
import dev.shardfuzz.oracle.Verdict;
import dev.shardfuzz.runners.servers.Broken;
import dev.shardfuzz.runners.servers.Server;
import dev.shardfuzz.runners.servers.Workspace;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Runs one case, or stored scripts, again. */
public final class Replay implements AutoCloseable {
  private final Workspace workspace;
  private volatile boolean cancelled;

  public Replay(Server target, Server reference) {
    this.workspace = new Workspace(target, reference);
  }

  /**
   * The verdict on every step. After a crash the case goes on without the step that caused it, as a
   * run does.
   */
  public List<Check> run(Case whole) {
    List<Check> checks = new ArrayList<>();
    Set<Step> done = Collections.newSetFromMap(new IdentityHashMap<>());
    Set<Step> fatal = Collections.newSetFromMap(new IdentityHashMap<>());
    while (true) {
      List<Step> started = new ArrayList<>();
      workspace
          .bench()
          .run(
              whole,
              new Bench.Observer() {
                @Override
                public boolean admits(Step step, Set<Feature> features) {
                  return !cancelled && !fatal.contains(step) && started.add(step);
                }

                @Override
                public void saw(Check check) {
                  boolean first = started.isEmpty() || done.add(started.getLast());
                  if (!cancelled && (first || differsAnew(check, checks))) {
                    checks.add(check);
                  }
                }
              });
      requireNotCancelled();
      if (!workspace.isDisconnected()) {
        return checks;
      }
      workspace.recover();
      if (started.isEmpty()
          || !Nodes.find(whole, Step.class).contains(started.getLast())
          || !fatal.add(started.getLast())) {
        return checks;
      }
    }
  }

  public Dialect dialect() {
    return workspace.sides().dialect();
  }

  /**
   * The verdict on a pair of scripts.
   *
   * @param kind what a difference in results counts as
   */
  public Verdict run(Scripts scripts, Kind kind) {
    Sides sides = workspace.sides();
    List<Verdict> failures = new ArrayList<>();
    Session watched =
        sql -> {
          Outcome outcome = sides.target().execute(sql);
          if (outcome instanceof Outcome.Failed failed && !failed.error().isRejection()) {
            failures.add(
                sides
                    .judge()
                    .refusal(outcome)
                    .orElseGet(() -> new Verdict.Unanswered(sql, outcome)));
          }
          return outcome;
        };
    workspace.bench().forget();
    Verdict verdict = scripts.run(new Sides(sides.dialect(), watched, sides.reference()), kind);
    recoverIfNeeded();
    // Where the reference rejects a write, the judge lets any error of the target's agree with it.
    // That a write now fails for another reason does not show that its constraint holds.
    return verdict instanceof Verdict.Agree agree && agree.rejected() && !failures.isEmpty()
        ? failures.getFirst()
        : verdict;
  }

  /** Runs the scripts up to their probe lines, or as far as they get. */
  public void setUp(Scripts scripts) {
    workspace.bench().forget();
    workspace.sides().reference().executeAll(scripts.reference().setup());
    workspace.sides().target().executeAll(scripts.target().setup());
    recoverIfNeeded();
  }

  /** Ends the replay. Any thread may call it. */
  public void cancel() {
    cancelled = true;
    workspace.cancel();
  }

  @Override
  public void close() {
    workspace.close();
  }

  private void recoverIfNeeded() {
    requireNotCancelled();
    if (workspace.isDisconnected()) {
      workspace.recover();
    }
  }

  private void requireNotCancelled() {
    if (cancelled) {
      throw new Broken("interrupted");
    }
  }

  /** A failed COMMIT comes without a step of its own. */
  private static boolean differsAnew(Check check, List<Check> earlier) {
    return statementOf(check).isPresent()
        && earlier.stream().noneMatch(seen -> statementOf(seen).equals(statementOf(check)));
  }

  private static Optional<String> statementOf(Check check) {
    return check.verdict().difference().map(Mismatch::statement);
  }
}
