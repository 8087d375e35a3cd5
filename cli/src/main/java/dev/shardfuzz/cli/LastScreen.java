package dev.shardfuzz.cli;

import dev.shardfuzz.findings.RunDirectory;
import dev.shardfuzz.findings.Standing;
import dev.shardfuzz.findings.Summary;
import dev.shardfuzz.findings.pages.PlainText;
import dev.shardfuzz.model.Lists;
import dev.shardfuzz.runners.servers.Broken;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * What a run or a merge says at its end: the figures, each finding, and how to replay it.
 *
 * @param serverArguments absent for a merge, which knows of no server
 */
record LastScreen(PrintWriter out, Path directory, Optional<List<String>> serverArguments) {
  void noteEarlierRun(RunDirectory files) {
    files
        .earlierRun()
        .ifPresent(path ->
            out.println(Terminal.plain("The run that was in " + directory + " is now in " + path)));
  }

  /** Prints the screen and gives the exit code, or says why the run proves nothing. */
  int conclude(Summary summary) {
    print(summary);
    if (!summary.howItEnded().complete()) {
      throw new Broken(summary.howItEnded().cause());
    }
    return summary.hasNewFindings() ? Exit.FOUND : Exit.NOTHING_NEW;
  }

  void print(Summary summary) {
    out.printf("%n%s%n", PlainText.figures(summary));
    PlainText.remarks(summary).forEach(remark -> out.println(Terminal.plain(remark)));
    List<Summary.Entry> fresh = summary.thatAre(Standing.NEW);
    int known = summary.thatAre(Standing.KNOWN).size();
    section(
        "Kept apart, since they did not repeat or the reference is at fault:",
        Lists.concat(summary.thatAre(Standing.FLAKY), summary.thatAre(Standing.REFERENCE)));
    section(PlainText.count(fresh.size(), "new finding") + ":", fresh);
    out.printf(
        "%n%s.%s Results are in %s; open report.html.%n",
        PlainText.headline(summary),
        known == 0 ? "" : " " + known + " known.",
        Terminal.plain(directory.toString()));
  }

  void printUnstored(RunDirectory files) {
    files
        .unstored()
        .forEach(text -> out.printf("%nThis finding could not be stored:%n%n%s%n", text));
  }

  private void section(String heading, List<Summary.Entry> entries) {
    if (!entries.isEmpty()) {
      out.printf("%n%s%n", heading);
    }
    for (Summary.Entry entry : entries) {
      out.printf(
          "%n  %s (%s, seen %s)%n",
          Terminal.plain(entry.title()), entry.kind(), PlainText.count(entry.hits(), "time"));
      entry
          .dir()
          .ifPresent(path -> out.println("    " + pointer(directory.resolve(path).toString())));
    }
  }

  private String pointer(String path) {
    String operand = path.startsWith("-") ? "./" + path : path;
    return serverArguments
        .map(servers -> Terminal.command(Lists.concat(List.of("replay", operand), servers)))
        .orElseGet(() -> Terminal.plain(path));
  }
}
