package dev.shardfuzz.cli;

import dev.shardfuzz.runners.replay.Recurrence;
import java.util.Map;
import java.util.Set;
import java.util.Stack;
import picocli.CommandLine;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;

/**
 * The exit codes of {@code replay --bisect}. {@code git bisect run} takes 2 and 3 for "bad", so the
 * usual handlers are wrapped before the arguments are parsed, which may fail too.
 */
final class Bisect implements CommandLine.IParameterPreprocessor {
  static final String OPTION = "--bisect";
  static final int GOOD = 0;
  static final int BAD = 1;
  static final int SKIP = 125;

  /** Ends the bisection, since wrong usage would be as wrong at every other commit. */
  static final int ABORT = 128;

  static int exitOf(Set<Recurrence> replayed) {
    if (replayed.contains(Recurrence.SAME_SYMPTOM)) {
      return BAD;
    }
    return replayed.equals(Set.of(Recurrence.GONE)) ? GOOD : SKIP;
  }

  @Override
  @SuppressWarnings("JdkObsolete") // picocli's signature.
  public boolean preprocess(
      Stack<String> arguments, CommandSpec command, ArgSpec none, Map<String, Object> info) {
    if (arguments.stream().anyMatch(argument -> argument.startsWith(OPTION))) {
      CommandLine root = command.root().commandLine();
      CommandLine.IParameterExceptionHandler misused = root.getParameterExceptionHandler();
      CommandLine.IExecutionExceptionHandler failed = root.getExecutionExceptionHandler();
      root.setParameterExceptionHandler(
          (failure, all) -> translate(misused.handleParseException(failure, all)));
      root.setExecutionExceptionHandler((failure, line, parsed) ->
          translate(failed.handleExecutionException(failure, line, parsed)));
    }
    return false;
  }

  private static int translate(int exit) {
    return exit == Exit.USAGE ? ABORT : SKIP;
  }
}
