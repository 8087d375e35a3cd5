package dev.shardfuzz.cli;

import dev.shardfuzz.findings.BadInput;
import dev.shardfuzz.findings.RunDirectory;
import dev.shardfuzz.findings.ScriptFiles;
import dev.shardfuzz.findings.StoredFinding;
import dev.shardfuzz.model.print.Script;
import dev.shardfuzz.runners.scripts.Exhibits;
import dev.shardfuzz.runners.scripts.Reduction;
import dev.shardfuzz.runners.scripts.ScriptInput;
import dev.shardfuzz.runners.scripts.Stage;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code shardfuzz reduce}. */
@Command(
    name = "reduce",
    description =
        "Shrink a script or a finding by statements and rows, while it differs in the same way.",
    footer = {
      "",
      "Examples:",
      "  shardfuzz reduce bug.sql --url postgresql://postgres@localhost:5432/postgres",
      "  shardfuzz reduce differences/findings/0a1b2c3d4e --embedded 12.2 --duration 1m"
    })
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class ReduceCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;

  @Parameters(paramLabel = "WHAT", description = "A script for psql, or a finding's directory.")
  private Path what;

  @Mixin private ScriptOptions options;

  @Option(
      names = "--out",
      paramLabel = "DIR",
      defaultValue = "shardfuzz-reduced",
      description = "Where the result is stored, as a finding. Default: ${DEFAULT-VALUE}.")
  private Path out;

  @Option(
      names = "--duration",
      paramLabel = "TIME",
      defaultValue = "10m",
      description = "Stop then, with the smallest so far. Default: ${DEFAULT-VALUE}.")
  private Duration budget;

  @Mixin private ServerOptions servers;

  @Override
  public Integer call() {
    Function<Reduction, Optional<Reduction.Reduced>> work = read();
    Duration limit = options.limit();
    CheckScreen screen = new CheckScreen(spec.commandLine().getOut());
    UnaryOperator<String> replayLine = ScriptOptions.replayLine(out, servers);
    try (Interruption interruption = new Interruption();
        ServerOptions.Servers sides = servers.open();
        RunDirectory directory = RunDirectory.create(out);
        Stage stage = new Stage(sides.target(), sides.reference(), limit)) {
      interruption.onSignal(stage::cancel);
      Optional<Reduction.Reduced> result =
          work.apply(new Reduction(stage, new Exhibits(stage, directory, replayLine), budget));
      result.ifPresentOrElse(
          reduced -> show(reduced, screen, replayLine),
          () -> screen.line("There is no difference to reduce."));
      return result.isPresent() ? Exit.FOUND : Exit.NOTHING_NEW;
    }
  }

  private Function<Reduction, Optional<Reduction.Reduced>> read() {
    ScriptFiles.requireOutside(what, out);
    if (!Files.isDirectory(what)) {
      ScriptInput input = options.read(what);
      return reduction -> reduction.of(input);
    }
    if (options.namesFiles()) {
      throw new BadInput(
          "a finding has its own two scripts; leave out --setup and --reference-script");
    }
    if (!StoredFinding.isIn(what)) {
      throw new BadInput(
          what + " is not a finding's directory; name one of those under a run's findings/");
    }
    StoredFinding stored = StoredFinding.read(what);
    return reduction -> reduction.of(stored);
  }

  private static void show(
      Reduction.Reduced reduced, CheckScreen screen, UnaryOperator<String> replayLine) {
    Script script = reduced.scripts().target();
    script.text().lines().forEach(screen::line);
    screen.line("");
    screen.show(reduced.difference());
    screen.line(
        "Reduced from %d to %d statements%s.%s"
            .formatted(
                reduced.before(),
                reduced.after(),
                reduced.complete() ? "" : ", and stopped early",
                reduced.entry().flaky() ? " It does not differ in every run." : ""));
    screen.line("  " + replayLine.apply(reduced.entry().id()));
  }
}
