package dev.shardfuzz.runners.campaign;

import dev.shardfuzz.runners.triage.Suspect;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.NavigableSet;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ConcurrentSkipListSet;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.function.Consumer;

/**
 * Lets jobs share the target until it goes down. Every job then sees the same error, so one of them
 * takes the server for itself and blames only what crashes when run alone.
 */
final class Gate {
  /**
   * How long before and after a lost connection a dying or starting node fails other statements.
   */
  private static final Duration WAKE = Duration.ofSeconds(3);

  private final ReadWriteLock lock = new ReentrantReadWriteLock(true);
  private final Queue<Suspect> running = new ConcurrentLinkedQueue<>();
  private final AtomicInteger outages = new AtomicInteger();
  private final NavigableSet<Instant> downTimes = new ConcurrentSkipListSet<>();

  /** Changes when the server has been down, which ends every session. */
  int outages() {
    return outages.get();
  }

  boolean wasDownAround(Instant time) {
    return !downTimes.subSet(time.minus(WAKE), time.plus(WAKE)).isEmpty();
  }

  void share(Runnable work) {
    lock.readLock().lock();
    try {
      work.run();
    } finally {
      lock.readLock().unlock();
    }
  }

  /** Called, while sharing, by each job whose statement was cut off. */
  void report(Suspect suspect) {
    downTimes.add(suspect.seen());
    running.add(suspect);
  }

  /**
   * Hands over what was running at the last outage, if anything, once no job is using the server.
   */
  void investigate(Consumer<List<Suspect>> inquiry) {
    if (running.isEmpty()) {
      return;
    }
    lock.writeLock().lock();
    try {
      List<Suspect> suspects = List.copyOf(running);
      running.clear();
      if (!suspects.isEmpty()) {
        alone(() -> inquiry.accept(suspects));
      }
    } finally {
      lock.writeLock().unlock();
    }
  }

  /**
   * Takes the server for work that will crash it. Sessions from before it are dead, and so are
   * those from during it.
   */
  void alone(Runnable work) {
    lock.writeLock().lock();
    try {
      outages.incrementAndGet();
      downTimes.add(Instant.now());
      work.run();
    } finally {
      downTimes.add(Instant.now());
      outages.incrementAndGet();
      lock.writeLock().unlock();
    }
  }
}
