package dev.shardfuzz.containers;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Work on a thread that does not hold the JVM, since a server may never answer it. */
public final class Background<T> {
  private static final Duration TICK = Duration.ofMillis(50);

  private final CompletableFuture<T> outcome;

  private Background(Supplier<T> work) {
    this.outcome =
        CompletableFuture.supplyAsync(
            work,
            task -> {
              Thread thread = new Thread(task, "shardfuzz-servers");
              thread.setDaemon(true);
              thread.start();
            });
  }

  public static <T> Background<T> supply(Supplier<T> work) {
    return new Background<>(work);
  }

  public static Background<Boolean> run(Runnable work) {
    return supply(() -> {
      work.run();
      return true;
    });
  }

  /** Does all at once, and throws the first failure only when all have ended. */
  public static <T> void each(List<T> items, Consumer<T> work) {
    List<Background<Boolean>> all =
        items.stream().map(item -> run(() -> work.accept(item))).toList();
    all.forEach(one -> one.endsBefore(() -> false));
    all.forEach(Background::result);
  }

  /** Whether the condition comes to hold in time. */
  public static boolean until(BooleanSupplier condition, Duration limit) {
    BooleanSupplier late = after(limit);
    while (!condition.getAsBoolean()) {
      if (late.getAsBoolean()) {
        return false;
      }
      pause(TICK);
    }
    return true;
  }

  /** A condition that holds once that much time has passed. */
  public static BooleanSupplier after(Duration limit) {
    long start = System.nanoTime();
    return () -> System.nanoTime() - start > limit.toNanos();
  }

  public static void pause(Duration time) {
    LockSupport.parkNanos(time.toNanos());
  }

  /** Waits for the work to end, well or badly, unless it is time to give up first. */
  public boolean endsBefore(BooleanSupplier givingUp) {
    while (!outcome.isDone() && !givingUp.getAsBoolean()) {
      outcome
          .handle((result, failure) -> true)
          .completeOnTimeout(false, TICK.toMillis(), TimeUnit.MILLISECONDS)
          .join();
    }
    return outcome.isDone();
  }

  /** Waits, and throws what the work threw. */
  public T result() {
    try {
      return outcome.join();
    } catch (CompletionException e) {
      throw e.getCause() instanceof RuntimeException cause ? cause : e;
    }
  }
}
