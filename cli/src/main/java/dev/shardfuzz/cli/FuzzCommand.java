package dev.shardfuzz.cli;

import dev.shardfuzz.containers.LaunchFailed;
import dev.shardfuzz.findings.BadInput;
import dev.shardfuzz.findings.KnownIssues;
import dev.shardfuzz.findings.RunDirectory;
import dev.shardfuzz.findings.Shard;
import dev.shardfuzz.findings.Summary;
import dev.shardfuzz.model.dialects.Dialect;
import dev.shardfuzz.runners.Recording;
import dev.shardfuzz.runners.campaign.Campaign;
import dev.shardfuzz.runners.campaign.Plan;
import dev.shardfuzz.runners.replay.CaseId;
import dev.shardfuzz.runners.servers.Broken;
import java.io.PrintWriter;
import java.nio.file.Files;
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
      "  shardfuzz fuzz --url postgresql://postgres@localhost:5432/postgres --duration 10m",
      "  shardfuzz fuzz --seed 42 --shard 2/4 --duration 1h --known known.yaml --out shard-2"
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
      names = "--shard",
      paramLabel = "I/N",
      converter = ShardConverter.class,
      description = "Run only the Ith of N parts of the seed's cases, counted from 1.")
  private Shard shard = Shard.WHOLE;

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
        ServerOptions.Servers sides = open()) {
      Dialect dialect = sides.target().dialect();
      Plan plan =
          new Plan(
              seed,
              shard,
              Optional.ofNullable(
                  cases == null ? Objects.requireNonNullElse(duration, DEFAULT_DURATION) : null),
              Optional.ofNullable(cases),
              jobs,
              features.selection(dialect),
              knownIssues,
              label,
              index -> replayLine(new CaseId(seed, index), dialect));
      try (RunDirectory files = RunDirectory.create(directory)) {
        return run(plan, sides, files, interruption);
      }
    }
  }

  /**
   * Whoever reads the directory must not find it empty, or an earlier run's verdict in it, after a
   * run without servers. One that nobody named and that is not there yet has no reader.
   */
  private ServerOptions.Servers open() {
    try {
      return servers.open();
    } catch (Broken | LaunchFailed e) {
      if (given("--out") || Files.exists(directory)) {
        Recording.unstarted(directory, e, screen()::noteEarlierRun);
      }
      throw e;
    }
  }

  private int run(
      Plan plan, ServerOptions.Servers sides, RunDirectory files, Interruption interruption) {
    PrintWriter out = spec.commandLine().getOut();
    Summary.Server target = sides.target().description();
    out.printf(
        "Seed %d%s: %s, %s, against %s%n",
        seed,
        shard.count() == 1 ? "" : ", shard " + shard,
        Terminal.plain(target.version()),
        target.topology(),
        Terminal.plain(sides.reference().description().version()));
    LastScreen screen = screen();
    screen.noteEarlierRun(files);
    Progress progress = new Progress(plan, out, Boolean.getBoolean("shardfuzz.terminal"));
    Recording recording =
        new Recording(
            new Campaign(plan, sides.target(), sides.reference(), files, progress::found), files);
    interruption.onSignal(recording::interrupt);
    Summary summary;
    try (progress) {
      summary = recording.run(progress::update);
    } catch (RuntimeException e) {
      if (recording.summary().statements() > 0) {
        screen.print(recording.summary());
      }
      throw e;
    } finally {
      screen.printUnstored(files);
    }
    return screen.conclude(summary);
  }

  private void verify() {
    if (duration != null && cases != null) {
      throw new BadInput("--duration and --cases both end the run; give one");
    }
    if (cases != null && cases < 1) {
      throw new BadInput("--cases must be at least 1");
    }
    if (shard.count() > 1 && !given("--seed")) {
      throw new BadInput("--shard splits one seed, so give every shard the same --seed");
    }
    if (cases != null && shard.shareOf(cases) == 0) {
      throw new BadInput("--cases " + cases + " leaves no case for shard " + shard);
    }
    if (jobs < 1 || jobs > MAX_JOBS) {
      throw new BadInput("--jobs must be from 1 to " + MAX_JOBS);
    }
  }

  private LastScreen screen() {
    return new LastScreen(spec.commandLine().getOut(), directory, Optional.of(servers.arguments()));
  }

  private boolean given(String option) {
    return spec.commandLine().getParseResult().hasMatchedOption(option);
  }

  private String replayLine(CaseId id, Dialect dialect) {
    return Terminal.command(
        Stream.of(
                List.of("replay"), servers.arguments(), features.arguments(), id.arguments(dialect))
            .flatMap(List::stream)
            .toList());
  }
}
