package dev.shardfuzz.runners.servers;

import dev.shardfuzz.containers.Background;
import dev.shardfuzz.oracle.Outcome;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BooleanSupplier;

/**
 * How runs that share a server know of each other. Each keeps a session open under its {@link
 * RunName}, and opens it again as soon as a crashed server is back.
 */
final class Lease implements AutoCloseable {
  /** A live run on another machine has its session back many times over by then. */
  static final Duration GRACE = Duration.ofSeconds(20);

  private static final Duration BEAT = Duration.ofMillis(500);

  private final ServerUrl url;
  private volatile boolean closed;

  /** Returns once other runs can see it. */
  Lease(ServerUrl url) {
    this.url = url.forApplication(RunName.OURS.toString());
    JdbcSession first = connect();
    Background.run(() -> hold(first));
  }

  /**
   * Those of the runs that are certainly dead: they have no session, and either their process is
   * gone from this machine, or they stay away for the whole of {@code grace}. The watching session
   * lasting that long proves that no crash has kept them away.
   */
  static Set<RunName> dead(Set<RunName> runs, JdbcSession watching, Duration grace) {
    Set<RunName> absent = new HashSet<>(runs);
    absent.removeIf(run -> run.isLocal() && run.hasProcess());
    BooleanSupplier over = Background.after(grace);
    while (true) {
      List<List<String>> present = watching.rows("SELECT application_name FROM pg_stat_activity");
      absent.removeIf(run -> present.contains(List.of(run.toString())));
      if (absent.stream().allMatch(RunName::isLocal) || over.getAsBoolean()) {
        return absent;
      }
      Background.pause(BEAT);
    }
  }

  @Override
  public void close() {
    closed = true;
  }

  private void hold(JdbcSession first) {
    beat(first);
    while (!closed) {
      try {
        beat(connect());
      } catch (Broken e) {
        Background.pause(BEAT);
      }
    }
  }

  private void beat(JdbcSession session) {
    try (session) {
      while (!closed && !(session.execute("SELECT 1") instanceof Outcome.Lost)) {
        Background.pause(BEAT);
      }
    }
  }

  private JdbcSession connect() {
    return JdbcSession.open(url, url.database(), "-c log_statement=none");
  }
}
