package dev.shardfuzz.runners.servers;

import static org.assertj.core.api.Assertions.assertThat;

import dev.shardfuzz.containers.Background;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.function.BooleanSupplier;

/** What tests do to the processes of servers that they have started. */
final class Signals {
  private Signals() {}

  static long postmaster(Path data) {
    try {
      return Long.parseLong(Files.readAllLines(data.resolve("postmaster.pid")).getFirst());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static long backend(JdbcSession session) {
    return Long.parseLong(session.value("SELECT pg_backend_pid()"));
  }

  static void send(String signal, long pid) {
    try {
      Process kill = new ProcessBuilder("sh", "-c", "kill -" + signal + " " + pid).start();
      assertThat(kill.onExit().join().exitValue()).isZero();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static boolean isRunning(long pid) {
    return ProcessHandle.of(pid).flatMap(process -> process.info().commandLine()).isPresent();
  }

  static void await(BooleanSupplier condition) {
    assertThat(Background.until(condition, Duration.ofMinutes(2))).isTrue();
  }
}
