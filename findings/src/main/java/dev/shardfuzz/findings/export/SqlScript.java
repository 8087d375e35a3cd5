package dev.shardfuzz.findings.export;

import static java.util.stream.Collectors.joining;

import dev.shardfuzz.findings.Environment;
import dev.shardfuzz.findings.Finding;
import dev.shardfuzz.findings.StoredFinding;
import dev.shardfuzz.model.Lists;
import dev.shardfuzz.model.print.Script;
import dev.shardfuzz.model.print.Syntax;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A finding as one script for the engine's client, with the right and the wrong answer in comments.
 */
final class SqlScript {

  private SqlScript() {}

  static String of(StoredFinding stored, Optional<Environment> environment) {
    Script script = stored.scripts().target();
    Syntax syntax = stored.finding().engine().dialect().syntax();
    List<String> heading = heading(stored.finding());
    environment
        .map(Environment::target)
        .ifPresent(target ->
            heading.add(comment("Seen on " + target.version() + ", " + target.topology())));
    heading.add(comment(syntax.requirements()));
    return lines(heading)
        + new Script(
                Lists.concat(syntax.pinned(), script.setup()), script.probe(), script.ordered())
            .text()
        + lines(Lists.map(stored.finding().difference().lines(), line -> comment("> " + line)));
  }

  /** The first comment lines of a script. */
  static List<String> heading(Finding finding) {
    List<String> lines = new ArrayList<>();
    lines.add(comment("shardfuzz " + finding.id() + ": " + finding.title()));
    if (finding.flaky()) {
      lines.add(
          comment("It showed in " + finding.reproduced() + " of " + finding.attempts() + " runs."));
    }
    return lines;
  }

  static String lines(List<String> lines) {
    return lines.stream().map(line -> line + "\n").collect(joining());
  }

  /** One line whatever the text holds. gpdiff.pl takes orders after any two dashes. */
  private static String comment(String text) {
    return "-- " + text.replaceAll("\\R|\\p{Cc}", " ").replaceAll("-(?=-)", "- ");
  }
}
