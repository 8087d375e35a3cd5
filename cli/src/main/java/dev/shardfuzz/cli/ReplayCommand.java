package dev.shardfuzz.cli;

import dev.shardfuzz.findings.BadInput;
import dev.shardfuzz.findings.Difference;
import dev.shardfuzz.findings.KnownIssues;
import dev.shardfuzz.findings.RunDirectory;
import dev.shardfuzz.generator.CaseGenerator;
import dev.shardfuzz.model.Case;
import dev.shardfuzz.model.Lists;
import dev.shardfuzz.model.Nodes;
import dev.shardfuzz.model.dialects.Dialect;
import dev.shardfuzz.model.dialects.Engine;
import dev.shardfuzz.model.statements.Variant;
import dev.shardfuzz.oracle.Check;
import dev.shardfuzz.oracle.Kind;
import dev.shardfuzz.oracle.Mismatch;
import dev.shardfuzz.oracle.Scripts;
import dev.shardfuzz.oracle.Verdict;
import dev.shardfuzz.runners.Replay;
import dev.shardfuzz.runners.servers.Broken;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.BiFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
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
    footer = {
      "",
      "Examples:",
      "  shardfuzz replay 42:7 --embedded 12.2",
      "  shardfuzz replay shardfuzz-out --url postgresql://postgres@localhost:5432/postgres"
    })
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class ReplayCommand implements Callable<Integer> {
  private static final Pattern CASE = Pattern.compile("(-?\\d+):(\\d+)");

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

  /** Scripts to run, and what they once showed. */
  private record Stored(String name, Engine engine, Kind kind, Scripts scripts) {}

  @Override
  public Integer call() {
    Matcher position = CASE.matcher(what);
    if (position.matches()) {
      long seed = number(position.group(1));
      long index = number(position.group(2));
      if (generator != CaseGenerator.VERSION) {
        throw new BadInput(
            what
                + " is a case of generator "
                + generator
                + ", and this is generator "
                + CaseGenerator.VERSION
                + "; replay the finding's directory instead");
      }
      return onServers(
          (replay, dialect) ->
              replayCase(
                  replay,
                  new CaseGenerator(dialect, features.selection(dialect)).generate(seed, index)));
    }
    List<Stored> stored = read(Path.of(what));
    if (stored.isEmpty()) {
      throw new BadInput(what + " holds no scripts to replay");
    }
    return onServers((replay, dialect) -> replayStored(replay, dialect, stored));
  }

  private int onServers(BiFunction<Replay, Dialect, Integer> work) {
    try (Interruption interruption = new Interruption();
        ServerOptions.Servers sides = servers.open();
        Replay replay = new Replay(sides.target(), sides.reference())) {
      interruption.onSignal(replay::cancel);
      return work.apply(replay, sides.target().dialect());
    }
  }

  private int replayCase(Replay replay, Case whole) {
    List<Check> checks = replay.run(whole);
    List<Mismatch> mismatches =
        checks.stream().flatMap(check -> check.verdict().difference().stream()).toList();
    for (Check check : checks) {
      check
          .verdict()
          .difference()
          .ifPresent(
              mismatch -> {
                out().println(mismatch.kind() + ":");
                check.reproducer().steps().stream()
                    .reduce((first, second) -> second)
                    .ifPresent(
                        last ->
                            Nodes.find(last.probe(), Variant.Setting.class)
                                .forEach(setting -> out().println("  " + setting.sql())));
                show(mismatch);
              });
    }
    if (mismatches.isEmpty()
        && checks.stream().noneMatch(check -> check.verdict() instanceof Verdict.Agree)) {
      throw new Broken("no statement of " + what + " could be compared");
    }
    out()
        .printf(
            "%s: %d statements, %d with a difference.%n", what, checks.size(), mismatches.size());
    return mismatches.isEmpty() ? Exit.NOTHING_NEW : Exit.FOUND;
  }

  private int replayStored(Replay replay, Dialect dialect, List<Stored> all) {
    List<Stored> runnable = Lists.filter(all, stored -> stored.engine() == dialect.engine());
    if (runnable.isEmpty()) {
      throw new BadInput(
          what
              + " is for "
              + all.get(0).engine().title()
              + ", but the target is "
              + dialect.engine().title()
              + "; name its server with --url");
    }
    List<Verdict> verdicts = new ArrayList<>();
    for (Stored stored : runnable) {
      Verdict verdict = replay.run(stored.scripts(), stored.kind());
      verdicts.add(verdict);
      out().println(Terminal.plain(stored.name()));
      verdict
          .difference()
          .ifPresentOrElse(
              this::show, () -> out().printf("  %s%n%n", Terminal.plain(describe(verdict))));
    }
    long differing = verdicts.stream().filter(verdict -> verdict.difference().isPresent()).count();
    out().printf("%d of %d differ.%n", differing, verdicts.size());
    return differing > 0
        ? Exit.FOUND
        : verdicts.stream().anyMatch(Verdict.Unanswered.class::isInstance)
            ? Exit.BROKEN
            : Exit.NOTHING_NEW;
  }

  private static String describe(Verdict verdict) {
    if (verdict instanceof Verdict.Refused refused) {
      return "now refused: " + refused.error().message();
    }
    return verdict instanceof Verdict.Unanswered failed
        ? "cannot run: " + failed.statement() + " gave " + failed.reference().describe()
        : "gone: the sides agree";
  }

  private void show(Mismatch mismatch) {
    Difference.of(mismatch).lines().forEach(line -> out().println("  " + Terminal.plain(line)));
    out().println();
  }

  private static List<Stored> read(Path path) {
    if (Files.isDirectory(path)) {
      return Lists.map(
          RunDirectory.findingsIn(path),
          stored ->
              new Stored(
                  stored.finding().id() + "  " + stored.finding().title(),
                  stored.finding().engine(),
                  stored.finding().kind(),
                  stored.scripts()));
    }
    if (Files.notExists(path)) {
      throw new BadInput(path + " is not SEED:INDEX, and no such file or directory exists");
    }
    return KnownIssues.read(path).issues().stream()
        .flatMap(
            issue ->
                issue
                    .scripts()
                    .map(
                        scripts ->
                            new Stored(
                                issue.fingerprint().orElse("") + "  " + issue.title().orElse(""),
                                issue.engine().orElse(Engine.POSTGRES),
                                issue.kind().orElse(Kind.ROWS),
                                scripts))
                    .stream())
        .toList();
  }

  private long number(String digits) {
    try {
      return Long.parseLong(digits);
    } catch (NumberFormatException e) {
      throw new BadInput(digits + " in " + what + " does not fit in 64 bits");
    }
  }

  private PrintWriter out() {
    return spec.commandLine().getOut();
  }
}
