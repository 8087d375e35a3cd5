package dev.shardfuzz.cli;

import dev.shardfuzz.findings.RunDirectory;
import dev.shardfuzz.findings.merge.Merge;
import dev.shardfuzz.runners.servers.Broken;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code shardfuzz merge}. */
@Command(
    name = "merge",
    description =
        "Join the directories of shards, or of several nights, one finding per fingerprint.",
    footer = {
      "",
      "Examples:",
      "  shardfuzz merge shard-1 shard-2 --out tonight",
      "  shardfuzz merge shards/* --since last-night --out tonight"
    })
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class MergeCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;

  @Parameters(paramLabel = "RUN_DIR", arity = "1..*", description = "What fuzz or merge wrote.")
  private List<Path> runs;

  @Option(
      names = "--out",
      paramLabel = "DIR",
      required = true,
      description = "It may be one of the runs. What is there moves to DIR/earlier.")
  private Path directory;

  @Option(
      names = "--since",
      paramLabel = "RUN_DIR",
      description = "An earlier run, whose findings are not new. May be repeated.")
  private List<Path> since = List.of();

  @Override
  public Integer call() {
    Merge merge = new Merge(runs, since);
    try (RunDirectory files = RunDirectory.create(directory)) {
      LastScreen screen = new LastScreen(spec.commandLine().getOut(), directory, Optional.empty());
      screen.noteEarlierRun(files);
      Optional<String> nothing = merge.nothingStarted();
      if (nothing.isPresent()) {
        files.finishUnstarted(nothing.get());
        throw new Broken(nothing.get());
      }
      return screen.conclude(merge.writeTo(files));
    }
  }
}
