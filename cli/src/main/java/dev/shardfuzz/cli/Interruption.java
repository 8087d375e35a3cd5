package dev.shardfuzz.cli;

import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/** On Ctrl-C or SIGTERM, asks the command to stop, and holds the JVM until it has tidied up. */
final class Interruption implements AutoCloseable {
  /**
   * Container runtimes kill a process 10 seconds after asking it to end. The next run clears what
   * is left.
   */
  private static final Duration PATIENCE = Duration.ofSeconds(9);

  private final CompletableFuture<Boolean> tidied = new CompletableFuture<>();
  private final CompletableFuture<Boolean> requested = new CompletableFuture<>();
  private final Thread hook =
      new Thread(() -> {
        requested.complete(true);
        tidied.completeOnTimeout(false, PATIENCE.toSeconds(), TimeUnit.SECONDS).join();
      });

  Interruption() {
    Runtime.getRuntime().addShutdownHook(hook);
  }

  /** Runs at once if the signal has come already. */
  @SuppressWarnings("FutureReturnValueIgnored")
  void onSignal(Runnable stop) {
    requested.thenRun(stop);
  }

  @Override
  public void close() {
    tidied.complete(true);
  }
}
