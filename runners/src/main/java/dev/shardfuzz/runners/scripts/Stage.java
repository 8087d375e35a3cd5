package dev.shardfuzz.runners.scripts;

import dev.shardfuzz.model.print.Syntax;
import dev.shardfuzz.model.scripts.ScriptPair;
import dev.shardfuzz.model.scripts.ScriptStatement;
import dev.shardfuzz.model.scripts.Turn;
import dev.shardfuzz.oracle.Kind;
import dev.shardfuzz.oracle.Mismatch;
import dev.shardfuzz.oracle.Outcome;
import dev.shardfuzz.oracle.Scripts;
import dev.shardfuzz.oracle.Session;
import dev.shardfuzz.oracle.Sides;
import dev.shardfuzz.oracle.scripts.ScriptCheck;
import dev.shardfuzz.oracle.scripts.ScriptVerdict;
import dev.shardfuzz.runners.servers.Broken;
import dev.shardfuzz.runners.servers.Limits;
import dev.shardfuzz.runners.servers.Server;
import dev.shardfuzz.runners.servers.Workspace;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Function;

/** A scratch database on each side, which is emptied before each script. */
public final class Stage implements AutoCloseable {
  private final Server target;
  private final Server reference;
  private final Duration limit;
  private final Workspace workspace;
  private final Sides sides;
  private final Optional<Sweep> targetSweep;
  private final Sweep referenceSweep;
  private boolean used;
  private volatile boolean cancelled;

  /** {@code limit} is on each statement. */
  public Stage(Server target, Server reference, Duration limit) {
    this.target = target;
    this.reference = reference;
    this.limit = limit;
    this.workspace = new Workspace(target, reference, target.dialect(), new Limits(limit, limit));
    Sides own = workspace.sides();
    this.sides =
        new Sides(
            own.dialect(),
            sql -> execute(own.target(), sql),
            sql -> onReference(own.reference(), sql));
    this.targetSweep =
        Optional.of(sides.target())
            .filter(side -> own.dialect().isBuiltOnPostgres())
            .map(Sweep::new);
    this.referenceSweep = new Sweep(sides.reference());
  }

  public Server target() {
    return target;
  }

  Server reference() {
    return reference;
  }

  /** What gives a stored script this stage's time limit. */
  Turn limit() {
    Function<Syntax, Optional<ScriptStatement>> statement =
        syntax -> Optional.of(new ScriptStatement("", 0, syntax.limitTime(limit)));
    return new Turn(
        statement.apply(target.dialect().syntax()),
        statement.apply(Syntax.POSTGRES),
        Turn.Role.SHARED);
  }

  public ScriptVerdict check(ScriptPair pair) {
    return new ScriptCheck(pair, emptied(), reference.dialect().version(), limit).run();
  }

  /** Runs stored scripts from nothing, as a replay would. */
  Optional<Mismatch> run(Scripts scripts, Kind kind) {
    emptied();
    return runAgain(scripts, kind);
  }

  /** Runs stored scripts on what the last have left. */
  Optional<Mismatch> runAgain(Scripts scripts, Kind kind) {
    if (workspace.isDisconnected()) {
      workspace.recover();
    }
    return scripts.run(sides, kind).difference();
  }

  /**
   * Makes the running statement, and every later one, throw {@link Broken}. Any thread may call it.
   */
  public void cancel() {
    cancelled = true;
    workspace.cancel();
  }

  @Override
  public void close() {
    try (workspace) {
      if (workspace.isDisconnected() && !cancelled) {
        // Its databases cannot be dropped before the target is back.
        target.awaitRecovery();
      }
    } catch (Broken e) {
      // The verdict stands. The server names the databases that it has to leave behind.
    }
  }

  /** Emptying a database takes a small part of the time that a cluster needs to create one. */
  Sides emptied() {
    if (used) {
      if (workspace.isDisconnected()) {
        workspace.recover();
      } else {
        workspace.reconnect();
      }
      if (!targetSweep.map(Sweep::run).orElse(false)) {
        workspace.renew();
      }
      if (!referenceSweep.run()) {
        throw new Broken("cannot drop what the script has made on the reference");
      }
    }
    used = true;
    return sides;
  }

  private Outcome onReference(Session session, String sql) {
    Outcome outcome = execute(session, sql);
    if (outcome instanceof Outcome.Lost lost) {
      throw new Broken("lost the connection to the reference: " + lost.reason());
    }
    return outcome;
  }

  /** A cancelled statement would pass for a hang. */
  private Outcome execute(Session session, String sql) {
    Outcome outcome = cancelled ? new Outcome.TimedOut() : session.execute(sql);
    if (cancelled) {
      throw new Broken("interrupted");
    }
    return outcome;
  }
}
