package dev.shardfuzz.cli;

import static java.util.stream.Collectors.joining;

import dev.shardfuzz.findings.BadInput;
import dev.shardfuzz.findings.pages.PlainText;
import dev.shardfuzz.generator.CaseGenerator;
import dev.shardfuzz.runners.Replay;
import dev.shardfuzz.runners.replay.CaseId;
import dev.shardfuzz.runners.replay.CaseReplay;
import dev.shardfuzz.runners.replay.FindingsReplay;
import dev.shardfuzz.runners.replay.Recurrence;
import dev.shardfuzz.runners.replay.Subject;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code shardfuzz replay}. */
@Command(
    name = "replay",
    description = "Run one case, or stored findings, again and show what differs.",
    preprocessor = Bisect.class,
    footer = {
      "",
      "Examples:",
      "  shardfuzz replay 42:7 --embedded 12.2",
      "  shardfuzz replay shardfuzz-out --url postgresql://postgres@localhost:5432/postgres",
      "  shardfuzz replay shardfuzz-out/findings/3193f1cd5f --install-dir /tmp/build --bisect"
    })
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class ReplayCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;
  @Mixin private ServerOptions servers;
  @Mixin private SelectionOptions features;

  @Parameters(
      paramLabel = "WHAT",
      description = "SEED:INDEX, a finding's or a run's directory, or a known-issues file.")
  private String what;

  @Option(
      names = "--generator",
      paramLabel = "VERSION",
      description = "Refuse SEED:INDEX unless this generator made it.")
  private int generator = CaseGenerator.VERSION;

  @Option(
      names = "--dialect",
      paramLabel = "NAME",
      description = "Refuse SEED:INDEX unless the target is this, such as citus-15.")
  private @Nullable String dialect;

  @Option(
      names = Bisect.OPTION,
      description =
          "Exit for git bisect run: 0 gone, 1 same symptom, 125 cannot tell, 128 wrong usage.")
  private boolean bisect;

  @Option(
      names = "--keep",
      description = "Leave the servers and the tables up, and print the psql lines.")
  private boolean keep;

  @Override
  public Integer call() {
    if (keep && bisect) {
      throw new BadInput("--keep would leave a cluster at every step of --bisect; give one");
    }
    try {
      Set<Recurrence> replayed =
          CaseId.parse(what).map(this::replayCase).orElseGet(this::replayStored);
      return bisect ? Bisect.exitOf(replayed) : Exit.of(replayed);
    } catch (Error e) {
      // picocli hands only exceptions to its handlers, and without them a bisection sees "bad".
      throw new IllegalStateException(e);
    }
  }

  private Set<Recurrence> replayCase(CaseId id) {
    id.requireGenerator(generator);
    return onServers(replay -> {
      if (dialect != null) {
        id.requireDialect(dialect, replay.dialect());
      }
      CaseReplay result = CaseReplay.run(id, features.selection(replay.dialect()), replay);
      List<List<String>> differences = result.differences();
      differences.forEach(lines -> show(lines.getFirst(), lines.subList(1, lines.size())));
      out()
          .printf(
              "%s: %d statements, %d with a difference.%n",
              id, result.checks().size(), differences.size());
      return Set.of(result.recurrence());
    });
  }

  private Set<Recurrence> replayStored() {
    List<Subject> subjects = Subject.in(Path.of(what));
    if (keep && subjects.size() > 1) {
      throw new BadInput(
          "--keep takes one finding or case, and " + what + " holds " + subjects.size());
    }
    return onServers(replay -> {
      Map<Recurrence, Integer> counts = new TreeMap<>();
      Set<Recurrence> replayed =
          FindingsReplay.run(
              subjects,
              replay,
              (subject, result) -> {
                counts.merge(result.recurrence(), 1, Integer::sum);
                show(result.recurrence() + ": " + subject.name(), result.evidence());
              });
      out()
          .println(
              counts.entrySet().stream()
                  .map(count -> count.getValue() + " " + count.getKey())
                  .collect(joining(", ", PlainText.count(subjects.size(), "finding") + ": ", ".")));
      if (keep) {
        subjects.getFirst().setUp(replay);
      }
      return replayed;
    });
  }

  private Set<Recurrence> onServers(Function<Replay, Set<Recurrence>> work) {
    try (Interruption interruption = new Interruption();
        ServerOptions.Servers sides = servers.open();
        Replay replay = new Replay(sides.target(), sides.reference())) {
      interruption.onSignal(replay::cancel);
      Set<Recurrence> replayed = work.apply(replay);
      if (keep) {
        sides.keep().forEach(out()::println);
      }
      return replayed;
    }
  }

  private void show(String heading, List<String> lines) {
    out().println(Terminal.plain(heading));
    lines.forEach(line -> out().println("  " + Terminal.plain(line)));
    out().println();
  }

  private PrintWriter out() {
    return spec.commandLine().getOut();
  }
}
