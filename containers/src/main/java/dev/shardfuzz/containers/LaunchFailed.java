package dev.shardfuzz.containers;

import java.util.List;

/** A server could not be fetched or started. The message names the cause. */
public final class LaunchFailed extends RuntimeException {
  private static final long serialVersionUID = 1;

  private static final int LINES = 3;

  public LaunchFailed(String message) {
    super(message);
  }

  /** Ends with what a program said of its failure: its last errors, or else its last lines. */
  public LaunchFailed(String message, String output) {
    this(message + ": " + cause(output));
  }

  private static String cause(String output) {
    List<String> all = output.lines().map(String::strip).filter(line -> !line.isEmpty()).toList();
    List<String> errors =
        all.stream()
            .filter(line ->
                line.matches(".*(FATAL|PANIC|ERROR|TRAP|error|invalid|unrecognized|could not).*"))
            .toList();
    List<String> lines = errors.isEmpty() ? all : errors;
    return String.join(" ", lines.subList(Math.max(0, lines.size() - LINES), lines.size()));
  }
}
