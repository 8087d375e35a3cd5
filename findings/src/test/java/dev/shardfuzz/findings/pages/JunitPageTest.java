package dev.shardfuzz.findings.pages;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.shardfuzz.findings.Ending;
import dev.shardfuzz.findings.Run;
import dev.shardfuzz.findings.Shard;
import dev.shardfuzz.findings.Summary;
import dev.shardfuzz.oracle.Kind;
import java.io.ByteArrayInputStream;
import java.util.List;
import java.util.Map;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.xpath.XPathFactory;
import org.junit.jupiter.api.Test;

class JunitPageTest {
  private final JunitPage page = new JunitPage();

  @Test
  void aFindingThatRepeatsNowAndThenFailsTheRun() {
    assertThat(Runs.entry(Runs.finding("aaaaaaaaaa", Kind.ROWS, "by placement", 1), false, 1))
        .matches(entry -> entry.flaky() && entry.fails());
  }

  @Test
  void newFindingsFailAndOthersAreSkipped() throws Exception {
    String xml = page.of(Runs.hostile());
    assertThat(find(xml, "concat(//@tests, //@failures, //@errors, //@skipped)")).isEqualTo("5202");
    assertThat(
            find(
                xml,
                "concat(count(//testcase), count(//failure), count(//error), count(//skipped))"))
        .isEqualTo("5202");
    assertThat(find(xml, "//testcase[starts-with(@name, 'bbbbbbbbbb')]/skipped/@message"))
        .isEqualTo("a known issue");
  }

  @Test
  void hostileTextStaysText() throws Exception {
    String xml = page.of(Runs.hostile());
    assertThat(find(xml, "//failure")).contains("SELECT '" + Runs.SHOWN + "';");
    assertThat(find(xml, "//property[@name='Label']/@value"))
        .isEqualTo(Runs.SHOWN.replace('\n', ' '));
  }

  @Test
  void onlyAFinishedRunIsGreen() throws Exception {
    Summary clean = Runs.summary(1, Shard.WHOLE, "", List.of());
    String problems = "count(//error | //failure)";
    assertThat(find(page.of(new Run(clean, Map.of())), problems)).isEqualTo("0");
    for (Ending ending : List.of(Ending.RUNNING, Ending.INTERRUPTED, Ending.afterChecks(0))) {
      assertThat(find(page.of(new Run(clean.with(ending), Map.of())), "//error/@message"))
          .isEqualTo(ending.cause());
    }
    assertThat(find(page.ofUnstarted(Runs.HOSTILE), "//error")).isEqualTo(Runs.SHOWN);
  }

  private static String find(String xml, String path) throws Exception {
    return XPathFactory.newDefaultInstance()
        .newXPath()
        .evaluate(
            path,
            DocumentBuilderFactory.newDefaultInstance()
                .newDocumentBuilder()
                .parse(new ByteArrayInputStream(xml.getBytes(UTF_8))));
  }
}
