package dev.shardfuzz.cli;

import dev.shardfuzz.findings.BadInput;
import dev.shardfuzz.findings.RunDirectory;
import dev.shardfuzz.model.Lists;
import dev.shardfuzz.runners.scripts.ScriptInput;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of the commands that run a user's script. */
final class ScriptOptions {
  @Option(
      names = "--setup",
      paramLabel = "FILE",
      description = "A script that loads fixtures first.")
  private @Nullable Path setup;

  @Option(
      names = "--reference-script",
      paramLabel = "FILE",
      description = "What the reference runs. Default: the script without its distribution.")
  private @Nullable Path reference;

  @Option(
      names = "--timeout",
      paramLabel = "TIME",
      defaultValue = "20s",
      description = "The time limit on each statement. Default: ${DEFAULT-VALUE}.")
  private Duration limit = Duration.ZERO;

  ScriptInput read(Path file) {
    return ScriptInput.read(file, Optional.ofNullable(setup), Optional.ofNullable(reference));
  }

  boolean namesFiles() {
    return setup != null || reference != null;
  }

  Duration limit() {
    if (limit.compareTo(Duration.ofDays(1)) > 0) {
      throw new BadInput("--timeout can be at most 24h");
    }
    return limit;
  }

  /** The command that replays a finding in that directory, by its id. */
  static UnaryOperator<String> replayLine(Path out, ServerOptions servers) {
    return id ->
        Terminal.command(
            Lists.concat(
                List.of("replay", out.resolve(RunDirectory.pathOf(id)).toString()),
                servers.arguments()));
  }
}
