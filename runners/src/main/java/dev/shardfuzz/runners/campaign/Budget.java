package dev.shardfuzz.runners.campaign;

import dev.shardfuzz.runners.triage.Triage;
import java.time.Duration;
import java.util.Optional;
import java.util.function.LongSupplier;

/** Keeps reduction and identification to their share of the jobs' time. */
final class Budget {
  /** What is planned for. The rest is left for what cannot wait, such as blaming a crash. */
  private static final double SHARE = 0.27;

  /** Here a reduction that is under way stops. */
  private static final double LIMIT = 0.285;

  /** The part of what remains that may be spent at once. */
  private static final double ADVANCE = 0.5;

  /** Past this part of what is allowed, one job reduces at a time. */
  private static final double SLOW_DOWN = 0.8;

  /**
   * Past this, only what is urgent is reduced: crashes, which come again and cost more until they
   * are, and wrong results of a rare kind.
   */
  private static final double RESERVE = 0.9;

  /**
   * Where blaming crashes takes more of the time than this, it is not charged. It would leave
   * nothing for the reductions that let a run steer around them, or for any other.
   */
  private static final double CRASH_RIDDEN = 0.15;

  /**
   * The part of what is allowed that reducing crashes may take, each at the price of many others.
   */
  private static final double CRASHES = 0.5;

  private final int jobs;
  private final Optional<Duration> duration;
  private final LongSupplier clock;

  /** How many jobs are kept busy now, and the time spent up to {@link #updated}. */
  private int busy;

  private long spent;
  private long updated;
  private long blaming;
  private long reducingCrashes;

  /**
   * @param clock the nanoseconds since the run began
   */
  Budget(int jobs, Optional<Duration> duration, LongSupplier clock) {
    this.jobs = jobs;
    this.duration = duration;
    this.clock = clock;
  }

  /** Work that keeps one job busy; or all of them, if it needs the server for itself. */
  void spend(boolean alone, Runnable work) {
    int kept = alone ? jobs : 1;
    addBusy(kept);
    try {
      work.run();
    } finally {
      addBusy(-kept);
    }
  }

  /** Work that finds the statement behind a crash, which cannot wait. */
  void blame(Runnable work) {
    long began = clock.getAsLong();
    spend(true, work);
    synchronized (this) {
      blaming += clock.getAsLong() - began;
    }
  }

  void reduceCrash(Runnable work) {
    long began = clock.getAsLong();
    spend(true, work);
    synchronized (this) {
      reducingCrashes += clock.getAsLong() - began;
    }
  }

  synchronized boolean allows(boolean urgent) {
    return charged() / allowance() < (urgent ? 1 : busy == 0 ? RESERVE : SLOW_DOWN);
  }

  synchronized boolean hasTimeForCrashes() {
    return reducingCrashes < CRASHES * allowance();
  }

  /** A short run may go beyond its share, or it could finish no reduction. */
  synchronized boolean isSpent() {
    return duration
        .filter(whole ->
            LIMIT * whole.toNanos() > Triage.BUDGET.toNanos()
                && charged() > LIMIT * whole.toNanos())
        .isPresent();
  }

  synchronized double share() {
    return perJob() / clock.getAsLong();
  }

  /** A timed run spends ahead, since what it learns early makes the rest cheaper. */
  private double allowance() {
    double elapsed = (double) clock.getAsLong();
    double remaining = duration.map(whole -> Math.max(0, whole.toNanos() - elapsed)).orElse(0.0);
    return SHARE * (elapsed + ADVANCE * remaining);
  }

  private double charged() {
    return perJob() - (blaming > CRASH_RIDDEN * clock.getAsLong() ? blaming : 0);
  }

  private double perJob() {
    addBusy(0);
    return (double) spent / jobs;
  }

  private synchronized void addBusy(int more) {
    long now = clock.getAsLong();
    spent += busy * (now - updated);
    updated = now;
    busy += more;
  }
}
