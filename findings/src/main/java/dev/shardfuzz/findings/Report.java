package dev.shardfuzz.findings;

import java.util.List;

/** A finding as Markdown. All text from a server or a script goes into code blocks. */
final class Report {
  private final StringBuilder text = new StringBuilder();

  private Report() {}

  static String of(StoredFinding stored) {
    Finding finding = stored.finding();
    Report report = new Report();
    report
        .text
        .append("# ")
        .append(finding.title().replaceAll("[\\\\`*_<>\\[\\]&#|]", "\\\\$0"))
        .append("\n\n");
    report
        .text
        .append("Reproduced in ")
        .append(finding.reproduced())
        .append(" of ")
        .append(finding.attempts())
        .append(" runs. ")
        .append(blame(finding))
        .append('\n');
    report.section("Difference", "text", finding.difference().lines());
    report.section("Script", "sql", stored.scripts().target().text().lines().toList());
    report.section("Switches that make it vanish", "sql", finding.cures());
    report.section("Plan on the target", "text", finding.targetPlan());
    report.section("Plan on the reference", "text", finding.referencePlan());
    report.section("Replay", "sh", List.of(finding.replay()));
    return report.text.toString();
  }

  private static String blame(Finding finding) {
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

  private void section(String heading, String language, List<String> lines) {
    if (lines.isEmpty()) {
      return;
    }
    String body = String.join("\n", lines);
    String fence = "```";
    while (body.contains(fence)) {
      fence += "`";
    }
    text.append("\n## ")
        .append(heading)
        .append("\n\n")
        .append(fence)
        .append(language)
        .append('\n')
        .append(body)
        .append('\n')
        .append(fence)
        .append('\n');
  }
}
