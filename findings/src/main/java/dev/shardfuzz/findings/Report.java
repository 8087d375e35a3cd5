package dev.shardfuzz.findings;

import dev.shardfuzz.model.print.Script;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A finding as Markdown. All text from a server or a script, but the title, is in code blocks. */
public final class Report {
  private static final Pattern SETTING = Pattern.compile("(?is)SET\\s+(?!search_path).*");

  private final StringBuilder text = new StringBuilder();

  private Report(StoredFinding stored, Optional<Environment> environment) {
    Finding finding = stored.finding();
    Difference difference = finding.difference();
    text.append("# ").append(Markdown.inline(finding.title())).append("\n\n");
    text.append("Reproduced in " + finding.reproduced() + " of " + finding.attempts() + " runs. ");
    text.append(blame(finding)).append('\n');
    section("Difference", "text", difference.lines());
    section("Environment", "text", describe(finding, environment));
    section("Settings", "sql", settings(stored.scripts().target()));
    section("Script", "sql", stored.scripts().target().text().lines().toList());
    if (difference.expectedRows().isPresent() || difference.actualRows().isPresent()) {
      section("Expected", "text", difference.expectedLines());
      section("Actual", "text", difference.actualLines());
    }
    section("Switches that make it vanish", "sql", finding.cures());
    section("Plan on the target", "text", finding.targetPlan());
    section("Plan on the reference", "text", finding.referencePlan());
    section("Server log", "text", finding.serverLog().orElse(List.of()));
  }

  /** {@code report.md}, for whoever ran the fuzzer. */
  static String of(StoredFinding stored) {
    Report report = new Report(stored, stored.finding().environment());
    report.section("Attachments", "text", new TreeSet<>(stored.attachments().keySet()));
    report.section("Replay", "sh", List.of(stored.finding().replay()));
    return report.text.toString();
  }

  /**
   * For the engine's maintainers, who have neither the finding's other files nor a use for the
   * address of its server.
   *
   * @param attachments the names of the files that go with it
   */
  public static String issue(
      StoredFinding stored, Optional<Environment> environment, Collection<String> attachments) {
    Report report = new Report(stored, environment);
    report.section(
        "Script for the reference, which is plain PostgreSQL",
        "sql",
        stored.scripts().reference().text().lines().toList());
    report.section("Attachments", "text", attachments);
    report.text.append("\nFound by shardfuzz as " + Markdown.inline(stored.finding().id()) + ".\n");
    return report.text.toString();
  }

  private static String blame(Finding finding) {
    if (finding.reproduced() == 0) {
      return "The script is only what was running at the time, and may be innocent.";
    }
    return switch (finding.wrongSide()) {
      case REFERENCE ->
          "The reference disagrees with itself under other plan settings, so the fault is PostgreSQL's.";
      case BOTH ->
          "Both sides answer two forms of one query differently, so the fault is PostgreSQL's.";
      case TARGET ->
          "The target is wrong."
              + (finding.inherited().orElse(false)
                  ? " Plain PostgreSQL of its version does the same, so the bug is inherited."
                  : "");
    };
  }

  private static List<String> describe(Finding finding, Optional<Environment> environment) {
    List<String> lines = new ArrayList<>();
    lines.add("target:    " + recorded(environment.map(seen -> seen.target().version())));
    lines.add("topology:  " + recorded(environment.map(seen -> seen.target().topology())));
    lines.add("system:    " + recorded(environment.map(Environment::operatingSystem)));
    finding.optimizer().ifPresent(optimizer -> lines.add("optimizer: " + optimizer));
    lines.add("reference: " + recorded(environment.map(seen -> seen.reference().version())));
    return lines;
  }

  private static String recorded(Optional<String> value) {
    return value.filter(present -> !present.isEmpty()).orElse("not recorded");
  }

  private static List<String> settings(Script script) {
    return Stream.concat(
            Stream.of("-- The database has encoding UTF8, locale C and time zone UTC."),
            script.setup().stream().filter(SETTING.asMatchPredicate()).map(set -> set + ";"))
        .toList();
  }

  private void section(String heading, String language, Collection<String> lines) {
    if (lines.isEmpty()) {
      return;
    }
    text.append(
        "\n## " + heading + "\n\n" + Markdown.block(language, String.join("\n", lines)) + "\n");
  }
}
