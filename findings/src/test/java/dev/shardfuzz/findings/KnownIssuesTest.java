package dev.shardfuzz.findings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.shardfuzz.model.features.Feature;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class KnownIssuesTest {
  private static final StoredFinding FINDING = Samples.finding("0123456789", "Citus: rows lost");

  @TempDir Path root;

  @Test
  void anAddedFindingKeepsItsIdentityAndScripts() {
    Path file = root.resolve("known.yaml");
    assertThat(KnownIssues.add(file, List.of(FINDING, FINDING))).hasSize(1);
    KnownIssue issue = KnownIssues.read(file).entryFor(FINDING.finding()).orElseThrow();
    assertThat(issue.status()).isEqualTo(KnownIssue.Status.OPEN);
    assertThat(issue.scripts()).contains(FINDING.scripts());
    assertThat(issue.identity().orElseThrow().trigger())
        .containsExactlyInAnyOrder(Feature.FOREIGN_EQUALITY, Feature.DISTRIBUTION_KEY_FILTER);
    assertThat(KnownIssues.add(file, List.of(FINDING))).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "# ours\n- features: [window]  # slow\n  status: open",
        "---\n  - features: window\n    status: By-Design\n",
        "# ours\r\n- features: [window]\r\n  status: open\r\n"
      })
  void addingKeepsWhatWasThere(String before) throws IOException {
    Path file = file(before);
    KnownIssues.add(file, List.of(FINDING));
    assertThat(file).content().startsWith(before);
    assertThat(KnownIssues.read(file).issues()).hasSize(2);
  }

  @Test
  void anIssueWithoutATriggerStandsForNoOtherBug() throws IOException {
    Path file =
        file(
            "- {fingerprint: '0123456789', status: open, engine: citus, kind: crash, trigger: []}");
    assertThat(KnownIssues.read(file).issues().getFirst().identity()).isEmpty();
  }

  @Test
  void aFileThatCannotBeAppendedToIsLeftAlone() throws IOException {
    Path file = file("[{features: [window], status: open}]");
    assertThatThrownBy(() -> KnownIssues.add(file, List.of(FINDING)))
        .hasMessageContaining("cannot append");
    assertThat(file).hasContent("[{features: [window], status: open}]");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "# nothing yet\n", "\uFEFF---\n", "[]"})
  void anEmptyFileHasNoIssues(String text) throws IOException {
    assertThat(KnownIssues.read(file(text)).issues()).isEmpty();
  }

  @Test
  void aFingerprintOfDigitsNeedsNoQuotes() throws IOException {
    assertThat(
            KnownIssues.read(file("- fingerprint: 0123456789\n  status: open"))
                .entryFor(FINDING.finding()))
        .isPresent();
    assertThat(
            KnownIssues.read(file("- fingerprint: 12345e6789\n  status: open"))
                .issues()
                .getFirst()
                .fingerprint())
        .contains("12345e6789");
  }

  @Test
  void aPatternNeedsAllItsFeaturesAndYieldsToAFingerprint() throws IOException {
    assertThat(
            KnownIssues.read(file("- features: [foreign-equality, window]\n  status: open"))
                .entryFor(FINDING.finding()))
        .isEmpty();
    assertThat(
            KnownIssues.read(
                    file("- features: [foreign-equality]\n  engine: greenplum\n  status: open"))
                .entryFor(FINDING.finding()))
        .isEmpty();
    assertThat(
            KnownIssues.read(
                    file(
                        "- features: [foreign-equality]\n  status: open\n- fingerprint: '0123456789'\n  status: fixed"))
                .entryFor(FINDING.finding())
                .map(KnownIssue::status))
        .contains(KnownIssue.Status.FIXED);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "#~- features: [window]~  status: closed | 3: \"closed\" is not one of [open, by-design, fixed]",
        "- features: [window]~  status: open~- features: [window] | 3: this issue needs a status",
        "#~- features: [window]~  stats: open~  title: t | 2: unknown key \"stats\"",
        "#~- features: [windo]~  status: open | 2: unknown feature \"windo\"",
        "- status: open | 1: this issue needs either a fingerprint or a list of features",
        "- fingerprint: abc~  status: open | 1: a fingerprint is",
        "issues: 3 | 1: expected a list",
        "- features: [window]~  status: open~  status: fixed | 3: Duplicate Object property \"status\"",
        "- features: [window~  status: open | 2: expected ',' or ']'"
      })
  void aMalformedFileGetsItsLineAndTheCause(String text, String message) throws IOException {
    Path file = file(text.replace('~', '\n'));
    assertThatThrownBy(() -> KnownIssues.read(file))
        .isInstanceOf(BadInput.class)
        .hasMessageStartingWith(file + ":" + message);
  }

  private Path file(String text) throws IOException {
    return Files.writeString(root.resolve("known.yaml"), text);
  }
}
