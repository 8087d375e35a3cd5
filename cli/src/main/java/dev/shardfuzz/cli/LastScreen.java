package dev.shardfuzz.cli;

import dev.shardfuzz.findings.Summary;
import dev.shardfuzz.model.Lists;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;

/** What a run says at its end: the figures, each finding, and how to replay it. */
record LastScreen(PrintWriter out, Path directory, List<String> serverArguments) {
  void print(Summary summary) {
    out.printf(
        "%n%,d checks in %,d cases, %.0f s. %,d statements refused, %,d mismatches.%n",
        summary.checks(),
        summary.cases(),
        summary.elapsedSeconds(),
        summary.refused(),
        summary.mismatches());
    if (summary.unexaminedMismatches() > 0) {
      out.printf(
          "%,d mismatches were left unexamined for lack of time.%n",
          summary.unexaminedMismatches());
    }
    List<Summary.Entry> failing = Lists.filter(summary.findings(), Summary.Entry::fails);
    long known = summary.findings().stream().filter(Summary.Entry::known).count();
    section(
        "Kept apart, since they did not always repeat or the reference is at fault:",
        Lists.filter(summary.findings(), entry -> !entry.fails() && !entry.known()));
    section(failing.size() + (failing.size() == 1 ? " new finding:" : " new findings:"), failing);
    out.printf(
        "%n%s%s Results are in %s%n",
        failing.isEmpty() ? "No new findings." : failing.size() + " new.",
        known == 0 ? "" : " " + known + " known.",
        directory);
  }

  private void section(String heading, List<Summary.Entry> entries) {
    if (!entries.isEmpty()) {
      out.printf("%n%s%n", heading);
    }
    for (Summary.Entry entry : entries) {
      out.printf(
          "%n  %s (%s, seen %,d %s)%n",
          Terminal.plain(entry.title()),
          entry.kind(),
          entry.hits(),
          entry.hits() == 1 ? "time" : "times");
      entry
          .dir()
          .ifPresent(
              path ->
                  out.println(
                      "    "
                          + Terminal.command(
                              Lists.concat(
                                  List.of("replay", directory.resolve(path).toString()),
                                  serverArguments))));
    }
  }
}
