package dev.shardfuzz.benchmarks;

import dev.shardfuzz.findings.BadInput;
import dev.shardfuzz.runners.servers.Broken;
import dev.shardfuzz.runners.servers.ServerUrl;
import java.util.Locale;
import picocli.CommandLine;
import picocli.CommandLine.Command;

/** The entry point. Each command prints a Markdown table. */
@Command(
    name = "benchmark",
    description =
        "Measures shardfuzz. Run it from the checkout, on a machine that does nothing else.",
    mixinStandardHelpOptions = true,
    scope = CommandLine.ScopeType.INHERIT,
    showDefaultValues = true,
    subcommands = {RateCommand.class, YieldCommand.class, ScaleCommand.class})
public final class Benchmark {
  private Benchmark() {}

  public static void main(String[] arguments) {
    System.exit(
        new CommandLine(new Benchmark())
            .setExecutionExceptionHandler((failure, command, parsed) -> {
              if (!(failure instanceof BadInput || failure instanceof Broken)) {
                throw failure;
              }
              System.err.println(
                  "benchmark: " + ServerUrl.withoutPasswords(String.valueOf(failure.getMessage())));
              return failure instanceof BadInput ? 2 : 3;
            })
            .execute(arguments));
  }

  static void heading(String... columns) {
    row(columns);
    System.out.println("|---".repeat(columns.length) + "|");
  }

  static void row(String... cells) {
    System.out.println("| " + String.join(" | ", cells) + " |");
  }

  static String number(double value) {
    return String.format(Locale.ROOT, value < 100 ? "%.1f" : "%,.0f", value);
  }

  static String percent(double share) {
    return number(100 * share) + "%";
  }
}
