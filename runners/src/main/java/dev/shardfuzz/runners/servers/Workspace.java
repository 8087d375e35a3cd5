package dev.shardfuzz.runners.servers;

import dev.shardfuzz.model.dialects.Dialect;
import dev.shardfuzz.oracle.Bench;
import dev.shardfuzz.oracle.Kind;
import dev.shardfuzz.oracle.Outcome;
import dev.shardfuzz.oracle.Scripts;
import dev.shardfuzz.oracle.Session;
import dev.shardfuzz.oracle.Sides;
import dev.shardfuzz.oracle.Verdict;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/** A database on each side, with a session to each. One thread uses it. */
public final class Workspace implements AutoCloseable {

  /** How long after its limit, or after a cancel, a statement may take to end. */
  private static final Duration GRACE = Duration.ofSeconds(10);

  private static final Duration CANCEL_GRACE = Duration.ofSeconds(3);

  /** A database that cannot be reached this often in a row will not get better. */
  private static final int SETBACKS = 5;

  private final Database target;
  private final Database reference;
  private final Sides sides;
  private final Bench bench;

  private static final class Database implements Session {
    final Server server;
    final Duration limit;
    String name;
    volatile Link session;
    Optional<Outcome> loss = Optional.empty();

    Database(Server server, Duration limit) {
      this.server = server;
      this.limit = limit;
      this.name = server.createDatabase(limit);
      this.session = open();
    }

    /** After a loss nothing more is sent, since what the session held is gone. */
    @Override
    public Outcome execute(String sql) {
      if (loss.isPresent()) {
        return loss.get();
      }
      Outcome outcome = session.execute(sql);
      if (outcome instanceof Outcome.Lost) {
        loss = Optional.of(outcome);
      } else if (outcome instanceof Outcome.TimedOut && session.isClosed()) {
        loss = Optional.of(outcome);
        server.terminateSessions(name);
      }
      return outcome;
    }

    /** The server may be down, and may go down again in the middle of it. */
    void reconnect(boolean anew) {

      for (int attempt = 1; ; attempt++) {
        try {
          reopen(anew);
          return;
        } catch (Broken e) {
          if (attempt == SETBACKS) {
            throw e;
          }
          server.awaitRecovery();
        }
      }
    }

    private void reopen(boolean anew) {
      session.close();
      if (loss.isPresent() && server.hasStickySessions()) {
        server.terminateSessions(name);
      }
      if (anew) {
        server.dropDatabase(name);
        name = server.createDatabase(limit);
      }
      session = open();
      loss = Optional.empty();
    }

    private Link open() {
      return server.open(name, limit.plus(GRACE));
    }

    void abandon() {
      server.abandon();
      session.abort();
    }

    boolean wasCutOff() {
      return loss.filter(Outcome.TimedOut.class::isInstance).isPresent();
    }
  }

  /** {@code dialect} is the one that cases were made for. */
  public Workspace(Server target, Server reference, Dialect dialect) {
    this(target, reference, dialect, Limits.GENERATED);
  }

  public Workspace(Server target, Server reference, Dialect dialect, Limits limits) {
    this.target = new Database(target, limits.target());
    this.reference = new Database(reference, limits.reference());
    this.sides = new Sides(dialect, this.target, this.reference);
    this.bench = new Bench(sides);
  }

  public Workspace(Server target, Server reference) {
    this(target, reference, target.dialect());
  }

  public Sides sides() {
    return sides;
  }

  public Bench bench() {
    return bench;
  }

  /** Runs a pair of scripts from nothing. */
  public Verdict run(Scripts scripts, Kind kind) {
    bench.forget();
    return scripts.run(sides, kind);
  }

  /** Whether a session has been lost since it was opened. */
  public boolean isDisconnected() {
    return target.loss.isPresent() || reference.loss.isPresent();
  }

  /**
   * Whether a session was ended because its statement ignored its time limit; the server is still
   * up.
   */
  public boolean wasCutOff() {
    return target.wasCutOff() || reference.wasCutOff();
  }

  /** Waits for both servers, and opens new sessions. */
  public void reconnect() {
    restart(false);
  }

  /** Moves to a new database on the target: catalogs grow with every case. */
  public void renew() {
    restart(true);
  }

  /** Goes on after a crash, in a new database where the old one cannot be trusted. */
  public void recover() {
    restart(!target.server.endpoint().keepsDatabasesThroughCrashes());
  }

  /**
   * Cancels the statements that are running, and a little later gives up the sessions and the wait
   * for a server that is down. Any thread may call it, and it does not block.
   */
  public void cancel() {
    for (Database side : List.of(target, reference)) {
      Thread canceller = new Thread(side.session::cancel);
      canceller.setDaemon(true);
      canceller.start();
      CompletableFuture.delayedExecutor(
              CANCEL_GRACE.toMillis(), TimeUnit.MILLISECONDS, Runnable::run)
          .execute(side::abandon);
    }
  }

  /** The servers drop the databases. */
  @Override
  public void close() {
    target.session.close();
    reference.session.close();
  }

  private void restart(boolean anew) {

    bench.forget();
    // Another job may have lost its session, and this one not know yet.
    target.server.awaitRecovery();
    target.reconnect(anew);
    // The reference's vacuum keeps up, and it only has to lose its session's state.
    reference.reconnect(false);
  }
}
