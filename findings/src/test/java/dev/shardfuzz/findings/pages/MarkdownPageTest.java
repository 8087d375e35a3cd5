package dev.shardfuzz.findings.pages;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.shardfuzz.findings.Ending;
import dev.shardfuzz.findings.Run;
import dev.shardfuzz.findings.Shard;
import dev.shardfuzz.findings.StoredFinding;
import dev.shardfuzz.findings.Summary;
import dev.shardfuzz.oracle.Kind;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.commonmark.Extension;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.HtmlRenderer;
import org.junit.jupiter.api.Test;

class MarkdownPageTest {
  private final MarkdownPage page = new MarkdownPage();

  @Test
  void hostileTextStaysText() {
    String html = render(page.of(Runs.hostile()));
    String escaped =
        Runs.SHOWN
            .replace("&", "&amp;")
            .replace("<", "&lt;")
            .replace(">", "&gt;")
            .replace("\"", "&quot;");
    assertThat(html)
        .contains(
            "<h2>shardfuzz: 2 new findings</h2>",
            "<td>" + escaped.replace('\n', ' ') + "</td>",
            "SELECT '" + escaped + "';")
        .doesNotContain("<img", "<script", "<a ", "<strong>", "<h1>", "<!--");
  }

  @Test
  void aBrokenRunSaysSoFirst() {
    Summary broken =
        Runs.summary(1, Shard.WHOLE, "", List.of()).with(Ending.broken("the server is gone"));
    assertThat(page.of(new Run(broken, Map.of())))
        .startsWith("## shardfuzz: Incomplete run\n\n> **Not a pass:** the server is gone")
        .doesNotContain("No new findings");
  }

  @Test
  void manyLongFindingsFitAJobPage() {
    Map<String, StoredFinding> findings = new TreeMap<>();
    IntStream.range(0, 1000)
        .mapToObj(i -> "%010x".formatted(i))
        .forEach(id -> findings.put(id, Runs.finding(id, Kind.ROWS, "€`".repeat(5000), 3)));
    Summary summary =
        Runs.summary(
            1,
            Shard.WHOLE,
            "",
            findings.values().stream().map(stored -> Runs.entry(stored, false, 1)).toList());
    String markdown = page.of(new Run(summary, findings));
    assertThat(markdown).contains("And 900 more.");
    assertThat(markdown.getBytes(UTF_8).length).isLessThan(1 << 20);
  }

  private static String render(String markdown) {
    List<Extension> tables = List.of(TablesExtension.create());
    return HtmlRenderer.builder()
        .extensions(tables)
        .build()
        .render(Parser.builder().extensions(tables).build().parse(markdown));
  }
}
