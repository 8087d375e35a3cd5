package dev.shardfuzz.cli;

import dev.shardfuzz.findings.RunDirectory;
import dev.shardfuzz.findings.ScriptFiles;
import dev.shardfuzz.model.scripts.ScriptPair;
import dev.shardfuzz.oracle.scripts.ScriptVerdict;
import dev.shardfuzz.runners.scripts.Exhibits;
import dev.shardfuzz.runners.scripts.ScriptInput;
import dev.shardfuzz.runners.scripts.Stage;
import dev.shardfuzz.runners.servers.Broken;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code shardfuzz check}. */
@Command(
    name = "check",
    description = "Run your own script on both sides, and show each statement that differs.",
    footer = {
      "",
      "Examples:",
      "  shardfuzz check bug.sql --url postgresql://postgres@localhost:5432/postgres",
      "  shardfuzz check queries.sql --setup tables.sql --embedded 12.2 --out differences"
    })
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class CheckCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;

  @Parameters(paramLabel = "FILE", description = "A script for psql.")
  private Path file;

  @Mixin private ScriptOptions options;

  @Option(
      names = "--out",
      paramLabel = "DIR",
      description = "Store the differences there, as findings.")
  private @Nullable Path out;

  @Mixin private ServerOptions servers;

  @Override
  public Integer call() {
    ScriptInput input = options.read(file);
    Optional.ofNullable(out).ifPresent(root -> ScriptFiles.requireOutside(file, root));
    Duration limit = options.limit();
    CheckScreen screen = new CheckScreen(spec.commandLine().getOut());
    try (Interruption interruption = new Interruption();
        ServerOptions.Servers sides = servers.open();
        RunDirectory directory = out == null ? null : RunDirectory.create(out);
        Stage stage = new Stage(sides.target(), sides.reference(), limit)) {
      interruption.onSignal(stage::cancel);
      ScriptPair pair = input.pairFor(sides.target().dialect().engine());
      ScriptVerdict verdict = stage.check(pair);
      screen.show(verdict);
      if (out != null && directory != null) {
        UnaryOperator<String> replayLine = ScriptOptions.replayLine(out, servers);
        screen.stored(
            new Exhibits(stage, directory, replayLine).storeAll(pair, verdict),
            verdict,
            replayLine);
      }
      if (!verdict.divergences().isEmpty()) {
        return Exit.FOUND;
      }
      if (verdict.doubt().isPresent()) {
        throw new Broken("this proves nothing: " + verdict.doubt().get());
      }
      return Exit.NOTHING_NEW;
    }
  }
}
