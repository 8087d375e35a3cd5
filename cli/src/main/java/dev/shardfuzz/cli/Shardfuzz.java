package dev.shardfuzz.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.shardfuzz.containers.LaunchFailed;
import dev.shardfuzz.findings.BadInput;
import dev.shardfuzz.generator.CaseGenerator;
import dev.shardfuzz.model.features.Feature;
import dev.shardfuzz.runners.servers.Broken;
import dev.shardfuzz.runners.servers.ServerUrl;
import java.io.PrintWriter;
import java.time.Duration;
import java.util.Locale;
import java.util.Objects;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;

/**
 * The entry point. Every failure that a user can cause ends in one line and an {@link Exit} code.
 */
@Command(
    name = "shardfuzz",
    description = "A differential fuzzer for distributed PostgreSQL engines.",
    subcommands = {
      FuzzCommand.class,
      ReplayCommand.class,
      CheckCommand.class,
      ReduceCommand.class,
      GenerateCommand.class,
      ExportCommand.class,
      MergeCommand.class,
      FeaturesCommand.class,
      KnownCommand.class,
      CompletionCommand.class
    },
    mixinStandardHelpOptions = true,
    versionProvider = Shardfuzz.Version.class,
    scope = ScopeType.INHERIT,
    sortOptions = false,
    usageHelpWidth = 100,
    footer = {
      "",
      "Examples:",
      "  shardfuzz fuzz --embedded 12.2",
      "  shardfuzz fuzz --url postgresql://postgres@localhost:5432/postgres --duration 10m",
      "  shardfuzz export shardfuzz-out/findings/3193f1cd5f --format issue"
    },
    exitCodeListHeading = "%nExit codes:%n",
    exitCodeList = {
      "0:nothing new",
      "1:a new finding; for replay and check, the sides differ",
      "2:wrong usage or input",
      "3:the run was broken and proves nothing"
    })
public final class Shardfuzz {
  private Shardfuzz() {}

  static final class Version implements CommandLine.IVersionProvider {
    @Override
    public String[] getVersion() {
      return new String[] {
        "shardfuzz "
            + Objects.requireNonNullElse(
                Shardfuzz.class.getPackage().getImplementationVersion(), "(unpackaged)")
            + ", generator "
            + CaseGenerator.VERSION
      };
    }
  }

  public static void main(String[] arguments) {
    // Numbers in SQL and in files must not follow the user's locale.
    Locale.setDefault(Locale.ROOT);
    // Left to itself, the JVM would exit with 1, which means a finding.
    Thread.currentThread()
        .setUncaughtExceptionHandler(
            (thread, failure) -> System.exit(failed(failure, commandLine())));
    System.exit(commandLine().execute(arguments));
  }

  static CommandLine commandLine() {
    return new CommandLine(new Shardfuzz())
        .setCaseInsensitiveEnumValuesAllowed(true)
        .setExpandAtFiles(false)
        .setOut(new PrintWriter(System.out, true, UTF_8))
        .setErr(new PrintWriter(System.err, true, UTF_8))
        .registerConverter(Duration.class, Durations::parse)
        .registerConverter(
            Feature.class,
            name ->
                Feature.named(name.strip())
                    .orElseThrow(() ->
                        new CommandLine.TypeConversionException(
                            "unknown feature '" + name + "'; see shardfuzz features")))
        .setParameterExceptionHandler(Shardfuzz::misused)
        .setExecutionExceptionHandler((failure, command, parsed) -> failed(failure, command));
  }

  private static int misused(ParameterException failure, String[] arguments) {
    CommandLine command = failure.getCommandLine();
    complain(
        command,
        failure.getMessage() + " (see " + command.getCommandSpec().qualifiedName() + " --help)");
    return Exit.USAGE;
  }

  private static int failed(Throwable failure, CommandLine command) {
    if (failure instanceof BadInput
        || failure instanceof Broken
        || failure instanceof LaunchFailed) {
      complain(command, String.valueOf(failure.getMessage()));
    } else {
      complain(command, "internal error; please report it with the seed and what follows");
      failure.printStackTrace(command.getErr());
    }
    return failure instanceof BadInput ? Exit.USAGE : Exit.BROKEN;
  }

  private static void complain(CommandLine command, String message) {
    command.getErr().println("shardfuzz: " + Terminal.plain(ServerUrl.withoutPasswords(message)));
    command.getErr().flush();
  }
}
