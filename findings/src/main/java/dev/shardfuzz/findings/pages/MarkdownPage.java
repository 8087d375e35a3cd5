package dev.shardfuzz.findings.pages;

import static java.util.stream.Collectors.joining;

import dev.shardfuzz.findings.Finding;
import dev.shardfuzz.findings.Markdown;
import dev.shardfuzz.findings.Run;
import dev.shardfuzz.findings.Standing;
import dev.shardfuzz.findings.StoredFinding;
import dev.shardfuzz.findings.Summary;
import java.util.ArrayList;
import java.util.List;

/** {@code summary.md}, for a CI job's page. It is cut to stay under GitHub's limit of 1 MiB. */
final class MarkdownPage implements Page {
  private static final int MAX_ROWS = 100;
  private static final int MAX_SHOWN = 10;
  private static final int MAX_INLINE = 600;
  private static final int MAX_BLOCK = 6_000;

  @Override
  public String fileName() {
    return "summary.md";
  }

  @Override
  public String of(Run run) {
    Summary summary = run.summary();
    List<String> blocks = new ArrayList<>();
    blocks.add(heading(PlainText.headline(summary)));
    if (!summary.howItEnded().complete()) {
      blocks.add(warning(summary.howItEnded().cause()));
    }
    blocks.add(
        PlainText.facts(summary).entrySet().stream()
            .map(fact -> "- " + fact.getKey() + ": " + inline(fact.getValue()))
            .collect(joining("\n")));
    blocks.add(PlainText.figures(summary));
    PlainText.remarks(summary).stream()
        .limit(MAX_ROWS)
        .map(MarkdownPage::inline)
        .forEach(blocks::add);
    if (!summary.findings().isEmpty()) {
      blocks.add(table(run));
    }
    summary.thatAre(Standing.NEW).stream()
        .flatMap(entry -> run.filesOf(entry).stream())
        .limit(MAX_SHOWN)
        .map(MarkdownPage::details)
        .forEach(blocks::add);
    blocks.add("`report.html` has every finding, with its scripts and plans.");
    return String.join("\n\n", blocks) + "\n";
  }

  @Override
  public String ofUnstarted(String cause) {
    return heading("The run did not start") + "\n\n" + warning(cause) + "\n";
  }

  private static String heading(String verdict) {
    return "## shardfuzz: " + verdict;
  }

  private static String warning(String cause) {
    return "> **Not a pass:** " + inline(cause);
  }

  private static String table(Run run) {
    int omitted = run.summary().findings().size() - MAX_ROWS;
    return run.entries().stream()
        .limit(MAX_ROWS)
        .map(entry ->
            "| %s | %s | %s | %s | %s |"
                .formatted(
                    run.summary().standingOf(entry),
                    inline(entry.id()),
                    inline(entry.title()),
                    entry.kind(),
                    PlainText.number(entry.hits())))
        .collect(
            joining(
                "\n",
                "| Status | Id | Finding | Kind | Hits |\n|---|---|---|---|--:|\n",
                omitted > 0 ? "\n\nAnd " + PlainText.number(omitted) + " more." : ""));
  }

  /** The title stays out of the {@code summary} element, where Markdown's escapes do not hold. */
  private static String details(StoredFinding stored) {
    Finding finding = stored.finding();
    return String.join(
        "\n\n",
        "#### " + inline(finding.id() + " " + finding.title()),
        block("text", String.join("\n", finding.difference().lines())),
        "<details><summary>Script and replay line</summary>",
        block("sql", stored.scripts().target().text().stripTrailing()),
        block("sh", finding.replay()),
        "</details>");
  }

  private static String inline(String text) {
    return Markdown.inline(cut(text, MAX_INLINE));
  }

  private static String block(String language, String text) {
    return Markdown.block(language, cut(text, MAX_BLOCK));
  }

  private static String cut(String text, int limit) {
    String visible = PlainText.visible(text);
    return visible.length() <= limit ? visible : visible.substring(0, limit) + " (cut off)";
  }
}
