package dev.shardfuzz.runners.servers;

import dev.shardfuzz.containers.Background;
import dev.shardfuzz.containers.Cluster;
import dev.shardfuzz.containers.LaunchFailed;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;

/** Waits for a crashed server, and brings back the nodes of one that was started here. */
final class Recovery {
  private static final Duration PAUSE = Duration.ofMillis(50);
  private static final Duration BETWEEN_REVIVALS = Duration.ofMillis(300);
  private static final Duration BETWEEN_ROUNDS = Duration.ofMillis(1500);

  private final BooleanSupplier healthy;
  private final Optional<Cluster> cluster;
  private final Duration patience;
  private final AtomicInteger restarts = new AtomicInteger();
  private final AtomicInteger waiting = new AtomicInteger();
  private volatile Optional<String> unstarted = Optional.empty();
  private volatile boolean supervising = true;
  private volatile boolean abandoned;

  /** {@code healthy} may throw {@link Broken}, with the reason why it is not. */
  Recovery(BooleanSupplier healthy, Optional<Cluster> cluster, Duration patience) {
    this.healthy = healthy;
    this.cluster = cluster;
    this.patience = patience;
    cluster.ifPresent(ours -> Background.run(() -> supervise(ours)));
  }

  /** A cluster of ours that is up and does not answer gets one restart of all its nodes. */
  void await() {
    int restartsBefore = restarts.get();
    Optional<String> trouble = new Wait().trouble();
    if (trouble.isPresent() && cluster.isPresent() && !abandoned) {
      restart(restartsBefore);
      trouble = new Wait().trouble();
    }
    if (trouble.isPresent()) {
      throw new Broken(
          abandoned
              ? "stopped while waiting for the server"
              : "the server did not come back within %d seconds%s: %s"
                  .formatted(
                      patience.toSeconds(),
                      cluster.isPresent() ? " of a restart" : "",
                      trouble.get()));
    }
  }

  /** Does the work, and restarts a cluster of ours if that fails or takes too long. */
  void orRestart(BooleanSupplier work, Duration limit) {
    int restartsBefore = restarts.get();
    Background<Boolean> attempt = Background.supply(work::getAsBoolean);
    if (!(endsWithin(attempt, limit) && attempt.result()) && !abandoned) {
      restart(restartsBefore);
    }
  }

  boolean endsWithin(Background<?> work, Duration limit) {
    BooleanSupplier late = Background.after(limit);
    return work.endsBefore(() -> abandoned || late.getAsBoolean());
  }

  /** From now on a node that is down stays down. */
  void stopSupervising() {
    supervising = false;
  }

  void abandon() {
    abandoned = true;
  }

  boolean isAbandoned() {
    return abandoned;
  }

  /** Of the threads that have seen the same trouble, only the first restarts. */
  private void restart(int restartsBefore) {
    if (cluster.isPresent() && restarts.compareAndSet(restartsBefore, restartsBefore + 1)) {
      endsWithin(Background.run(cluster.get()::restart), patience);
    }
  }

  /**
   * Does not wait to be asked: a statement that needs a dead node can hang until that is back, and
   * its job knows of no crash before.
   */
  private void supervise(Cluster ours) {
    while (supervising && !abandoned) {
      try {
        ours.revive();
        unstarted = Optional.empty();
      } catch (LaunchFailed e) {
        unstarted = Optional.ofNullable(e.getMessage());
      }
      Background.pause(BETWEEN_REVIVALS);
      Background.until(() -> waiting.get() > 0, BETWEEN_ROUNDS);
    }
  }

  /** One thread's wait. Another asks for it, since a question may never be answered. */
  private final class Wait {
    private volatile boolean over;
    private volatile String unanswered = "a node does not answer";

    Optional<String> trouble() {
      if (abandoned) {
        return Optional.of(unanswered);
      }
      waiting.incrementAndGet();
      Background<Boolean> asking = Background.supply(this::ask);
      boolean answered = endsWithin(asking, patience) && asking.result();
      over = true;
      waiting.decrementAndGet();
      return answered ? Optional.empty() : Optional.of(unstarted.orElse(unanswered));
    }

    private boolean ask() {
      while (!over) {
        try {
          if (healthy.getAsBoolean()) {
            return true;
          }
          unanswered = "a node does not answer";
        } catch (Broken e) {
          unanswered = String.valueOf(e.getMessage());
        }
        Background.pause(PAUSE);
      }
      return false;
    }
  }
}
