package dev.shardfuzz.cli;

import dev.shardfuzz.findings.Finding;
import dev.shardfuzz.findings.KnownIssue;
import dev.shardfuzz.findings.KnownIssues;
import dev.shardfuzz.findings.RunDirectory;
import dev.shardfuzz.findings.StoredFinding;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code shardfuzz known}. */
@Command(
    name = "known",
    description = "Add findings to a known-issues file, as open issues.",
    footer = {"", "Example:", "  shardfuzz known known.yaml --add shardfuzz-out"})
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class KnownCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;

  @Parameters(
      paramLabel = "FILE",
      description = "The file. Without --add, it is only checked and listed.")
  private Path file;

  @Option(
      names = "--add",
      paramLabel = "DIR",
      arity = "1..*",
      description = "Runs' or findings' directories.")
  private List<Path> directories = List.of();

  @Override
  public Integer call() {
    PrintWriter out = spec.commandLine().getOut();
    if (directories.isEmpty()) {
      for (KnownIssue issue : KnownIssues.read(file).issues()) {
        out.printf(
            "%-9s  %s  %s%n",
            issue.status(),
            issue.fingerprint().orElseGet(() -> String.join(",", issue.features().orElseThrow())),
            Terminal.plain(issue.title().orElse("")));
      }
      return Exit.NOTHING_NEW;
    }
    List<StoredFinding> findings =
        directories.stream()
            .flatMap(directory -> RunDirectory.findingsIn(directory).stream())
            .filter(stored ->
                stored.finding().reproduced() > 0 || !stored.finding().trigger().isEmpty())
            .toList();
    List<Finding> added = KnownIssues.add(file, findings);
    added.forEach(finding -> out.println(finding.id() + "  " + Terminal.plain(finding.title())));
    out.printf("Added %d of %d findings to %s%n", added.size(), findings.size(), file);
    return Exit.NOTHING_NEW;
  }
}
