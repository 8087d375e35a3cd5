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
import java.util.Optional;

/** A database on each side, with a session to each. One thread uses it. */
public final class Workspace implements AutoCloseable {
  /** Far above what any generated statement needs, even one that repartitions on a busy machine. */
  public static final Duration TARGET_LIMIT = Duration.ofSeconds(20);

  /** What takes the reference longer than this says nothing about a slow target. */
  private static final Duration REFERENCE_LIMIT = Duration.ofSeconds(2);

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
    volatile JdbcSession session;
    Optional<Outcome> loss = Optional.empty();

    Database(Server server, Duration limit) {
      this.server = server;
      this.limit = limit;
      this.name = server.createDatabase(limit);
      this.session = server.open(name);
    }

    /** After a loss nothing more is sent, since what the session held is gone. */
    @Override
    public Outcome execute(String sql) {
      Outcome outcome = loss.orElseGet(() -> session.execute(sql));
      loss = Optional.of(outcome).filter(Outcome.Lost.class::isInstance);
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
      if (anew) {
        server.dropDatabase(name);
        name = server.createDatabase(limit);
      }
      session = server.open(name);
      loss = Optional.empty();
    }
  }

  /** {@code dialect} is the one that cases were made for. */
  public Workspace(Server target, Server reference, Dialect dialect) {
    this.target = new Database(target, TARGET_LIMIT);
    this.reference = new Database(reference, REFERENCE_LIMIT);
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
    restart(!target.server.driver().keepsDatabasesThroughCrashes());
  }

  /** Ends the statements that are running. Any thread may call it. */
  public void cancel() {
    target.session.cancel();
    reference.session.cancel();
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
