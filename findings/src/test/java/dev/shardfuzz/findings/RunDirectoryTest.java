package dev.shardfuzz.findings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RunDirectoryTest {
  private static final StoredFinding FINDING = Samples.finding("0123456789", "Citus: rows lost");

  @TempDir Path root;

  @Test
  void aFindingReadsBackWhole() {
    write(FINDING);
    assertThat(RunDirectory.findingsIn(root)).containsExactly(FINDING);
    assertThat(RunDirectory.findingsIn(root.resolve("findings/0123456789")))
        .containsExactly(FINDING);
  }

  @Test
  void aFindingOfFormatOneOpens() {
    StoredFinding stored =
        RunDirectory.findingsIn(Path.of("src/test/resources/format-1/finding")).getFirst();
    assertThat(stored.finding().trigger())
        .containsExactly("distribution-key-filter", "foreign-equality");
    assertThat(stored.finding().difference().missingRows()).isNotEmpty();
    assertThat(stored.scripts().target().probe()).singleElement().asString().startsWith("SELECT");
    assertThat(
            KnownIssues.read(Path.of("src/test/resources/format-1/known.yaml"))
                .entryFor(stored.finding())
                .flatMap(KnownIssue::scripts))
        .contains(stored.scripts());
  }

  @Test
  void anEarlierRunAndOtherFilesAreKept() throws IOException {
    Files.writeString(root.resolve("notes.txt"), "mine");
    write(FINDING);
    write(Samples.finding("abcdefabcd", "another"));
    assertThat(RunDirectory.findingsIn(root.resolve("earlier/1"))).containsExactly(FINDING);
    assertThat(RunDirectory.findingsIn(root))
        .extracting(stored -> stored.finding().id())
        .containsExactly("abcdefabcd");
    assertThat(root.resolve("notes.txt")).hasContent("mine");
  }

  @Test
  void aLiveRunsDirectoryIsNotTaken() {
    try (RunDirectory live = RunDirectory.create(root)) {
      live.write(FINDING);
      assertThatThrownBy(() -> RunDirectory.create(root))
          .isInstanceOf(BadInput.class)
          .hasMessageContaining("in use");
      assertThat(RunDirectory.findingsIn(root)).hasSize(1);
    }
  }

  @Test
  void aDirectoryThatCannotBeMadeIsNamed() throws IOException {
    Path file = Files.writeString(root.resolve("file"), "");
    assertThatThrownBy(() -> RunDirectory.create(file))
        .isInstanceOf(BadInput.class)
        .hasMessageContaining(file + " is not a directory");
  }

  @Test
  void aServersTextStaysTextInScriptsAndMarkdown() {
    write(Samples.finding("0123456789", "error <b>\nDROP DATABASE x;"));
    Path directory = root.resolve("findings/0123456789");
    assertThat(directory.resolve("repro.target.sql"))
        .content()
        .contains("\n-- DROP DATABASE x;")
        .doesNotContain("\nDROP DATABASE");
    assertThat(directory.resolve("report.md")).content().contains("\\<b\\>", "````sql");
  }

  @Test
  void aLaterFormatIsRefused() throws IOException {
    write(FINDING);
    Path json = root.resolve("findings/0123456789/finding.json");
    Files.writeString(json, "{\"formatVersion\": 99}");
    assertThatThrownBy(() -> RunDirectory.findingsIn(root))
        .isInstanceOf(BadInput.class)
        .hasMessageContaining("later shardfuzz");
  }

  private void write(StoredFinding finding) {
    try (RunDirectory directory = RunDirectory.create(root)) {
      directory.write(finding);
    }
  }
}
