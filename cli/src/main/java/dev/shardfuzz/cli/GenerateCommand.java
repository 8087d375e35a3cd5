package dev.shardfuzz.cli;

import dev.shardfuzz.findings.BadInput;
import dev.shardfuzz.generator.CaseGenerator;
import dev.shardfuzz.model.Case;
import dev.shardfuzz.model.dialects.Dialect;
import dev.shardfuzz.model.dialects.Engine;
import dev.shardfuzz.model.print.Printer;
import dev.shardfuzz.model.print.Script;
import java.io.PrintWriter;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** {@code shardfuzz generate}. */
@Command(
    name = "generate",
    description = "Print cases as SQL. Needs no server.",
    footer = {"", "Example:", "  shardfuzz generate --target citus --seed 42 --cases 3"})
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class GenerateCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;
  @Mixin private DialectOptions target;
  @Mixin private SelectionOptions features;

  @Option(names = "--seed", paramLabel = "N", required = true, description = "The seed of the run.")
  private long seed;

  @Option(
      names = "--cases",
      paramLabel = "N",
      description = "Print every index below N. Default: 1.")
  private long cases = 1;

  @Override
  public Integer call() {
    if (cases < 1) {
      throw new BadInput("--cases must be at least 1");
    }
    Dialect dialect = target.dialect().orElseGet(Engine.POSTGRES::dialect);
    CaseGenerator generator = new CaseGenerator(dialect, features.selection(dialect));
    PrintWriter out = spec.commandLine().getOut();
    // A closed pipe shows only as an error on System.out.
    for (long index = 0; index < cases && !out.checkError() && !System.out.checkError(); index++) {
      Case generated = generator.generate(seed, index);
      if (generated.steps().isEmpty()) {
        throw new BadInput("--only and --without leave nothing to generate");
      }
      out.print(
          "-- case "
              + seed
              + ":"
              + index
              + "\n"
              + Script.text(Printer.forTarget(dialect).whole(generated))
              + "\n");
    }
    out.flush();
    return Exit.NOTHING_NEW;
  }
}
