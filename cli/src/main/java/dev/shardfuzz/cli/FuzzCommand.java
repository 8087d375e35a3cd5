package dev.shardfuzz.cli;

import dev.shardfuzz.findings.BadInput;
import dev.shardfuzz.findings.KnownIssues;
import dev.shardfuzz.findings.RunDirectory;
import dev.shardfuzz.findings.Shard;
import dev.shardfuzz.findings.Summary;
import dev.shardfuzz.generator.CaseGenerator;
import dev.shardfuzz.runners.campaign.Campaign;
import dev.shardfuzz.runners.campaign.Plan;
import dev.shardfuzz.runners.servers.Broken;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** {@code shardfuzz fuzz}. */
@Command(
    name = "fuzz",
    description = "Run generated cases on a target and a reference, and report each bug once.",
    footer = {
      "",
      "Examples:",
      "  shardfuzz fuzz",
      "  shardfuzz fuzz --url postgresql://postgres@localhost:5432/postgres --duration 10m"
    })
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class FuzzCommand implements Callable<Integer> {
  private static final Duration DEFAULT_DURATION = Duration.ofMinutes(1);
  private static final int MAX_JOBS = 64;

  /**
   * Each job takes a database, and on Citus a background worker, of which there are 8 by default.
   */
  private static final int MAX_DEFAULT_JOBS = 4;

  @Spec private CommandSpec spec;
  @Mixin private ServerOptions servers;
  @Mixin private SelectionOptions features;

  @Option(names = "--seed", paramLabel = "N", description = "Default: a fresh one.")
  private long seed = new SecureRandom().nextInt(Integer.MAX_VALUE);

  @Option(
      names = "--duration",
      paramLabel = "TIME",
      description = "Such as 90s, 10m or 1h30m. Default: 1m.")
  private @Nullable Duration duration;

  @Option(names = "--cases", paramLabel = "N", description = "Run every index below N instead.")
  private @Nullable Long cases;

  @Option(
      names = "--jobs",
      paramLabel = "N",
      description =
          "Cases run at once. Default: one per processor, at most " + MAX_DEFAULT_JOBS + ".")
  private int jobs = Math.min(MAX_DEFAULT_JOBS, Runtime.getRuntime().availableProcessors());

  @Option(names = "--out", paramLabel = "DIR", description = "Default: shardfuzz-out.")
  private Path directory = Path.of("shardfuzz-out");

  @Option(
      names = "--known",
      paramLabel = "FILE",
      description = "Known issues, which do not fail the run.")
  private @Nullable Path known;

  @Option(
      names = "--label",
      paramLabel = "TEXT",
      description = "Stored in summary.json, such as the engine's commit.")
  private String label = "";

  @Override
  public Integer call() {
    verify();
    KnownIssues knownIssues = known == null ? KnownIssues.NONE : KnownIssues.read(known);
    try (Interruption interruption = new Interruption();
        ServerOptions.Servers sides = servers.open()) {
      Plan plan =
          new Plan(
              seed,
              Shard.WHOLE,
              Optional.ofNullable(
                  cases == null ? Objects.requireNonNullElse(duration, DEFAULT_DURATION) : null),
              Optional.ofNullable(cases),
              jobs,
              features.selection(sides.target().dialect()),
              knownIssues,
              label,
              this::replayLine);
      Summary summary = run(plan, sides, interruption);
      if (summary.hasNewFindings()) {
        return Exit.FOUND;
      }
      if (summary.checks() == 0) {
        throw new Broken("no checks were made");
      }
      return Exit.NOTHING_NEW;
    }
  }

  private Summary run(Plan plan, ServerOptions.Servers sides, Interruption interruption) {
    PrintWriter out = spec.commandLine().getOut();
    try (RunDirectory files = RunDirectory.create(directory)) {
      Summary.Server target = sides.target().description();
      out.printf(
          "Seed %d: %s, %s, against %s%n",
          seed,
          Terminal.plain(target.version()),
          target.topology(),
          Terminal.plain(sides.reference().description().version()));
      files
          .earlierRun()
          .ifPresent(
              path -> out.println("The run that was in " + directory + " is now in " + path));
      Progress progress = new Progress(plan, out, Boolean.getBoolean("shardfuzz.terminal"));
      Campaign campaign =
          new Campaign(plan, sides.target(), sides.reference(), files, progress::found);
      interruption.onSignal(campaign::interrupt);
      try (progress) {
        return campaign.run(progress::update);
      } finally {
        if (campaign.summary().statements() > 0) {
          new LastScreen(out, directory, servers.arguments()).print(campaign.summary());
        }
      }
    }
  }

  private void verify() {
    if (duration != null && cases != null) {
      throw new BadInput("--duration and --cases both end the run; give one");
    }
    if (cases != null && cases < 1) {
      throw new BadInput("--cases must be at least 1");
    }
    if (jobs < 1 || jobs > MAX_JOBS) {
      throw new BadInput("--jobs must be from 1 to " + MAX_JOBS);
    }
  }

  /** A negative seed would be taken for an option, so the case comes last, after "--". */
  private String replayLine(long index) {
    List<String> position =
        seed < 0 ? List.of("--", seed + ":" + index) : List.of(seed + ":" + index);
    return Terminal.command(
        Stream.of(
                List.of("replay"),
                servers.arguments(),
                features.arguments(),
                List.of("--generator", Integer.toString(CaseGenerator.VERSION)),
                position)
            .flatMap(List::stream)
            .toList());
  }
}
