package dev.shardfuzz.findings.export;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.shardfuzz.findings.BadInput;
import dev.shardfuzz.findings.StoredFinding;
import dev.shardfuzz.model.Lists;
import dev.shardfuzz.model.print.Script;
import dev.shardfuzz.model.print.Syntax;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.ObjectMapper;
import tools.jackson.databind.node.ObjectNode;

/** The formats that need no server. */
class ExportTest {
  private static final Path FORMAT_1 = Path.of("src/test/resources/format-1/finding");
  private static final String NAME = "shardfuzz_3193f1cd5f";
  private static final String SUMMARY =
      """
      {"target": {"engine": "citus", "version": "Citus 13.2.2", "topology": "2 workers"},
       "reference": {"engine": "postgres", "version": "PostgreSQL 18.6", "topology": "one node"},
       "findings": [{"id": "%s"}]}\
      """;

  @TempDir Path run;
  private Path finding;

  @BeforeEach
  void copyAnOldFinding() throws IOException {
    finding = Files.createDirectories(run.resolve("findings/3193f1cd5f"));
    for (String file : List.of("finding.json", "repro.target.sql", "repro.reference.sql")) {
      Files.copy(FORMAT_1.resolve(file), finding.resolve(file));
    }
  }

  @Test
  void anIssueHasBothScriptsAndPlansButNotTheServersUrl() {
    assertThat(export(Format.ISSUE).mainText())
        .startsWith("# Citus: rows lost")
        .contains("SET citus.shard_count = 4;", "missing:   (1)", "target:    no rows")
        .contains("Task Count: 1", "## Plan on the reference", "## Script for the reference")
        .doesNotContain("postgresql://");
  }

  @Test
  void anOldFindingTakesItsVersionsFromItsOwnRunOnly() throws IOException {
    assertThat(export(Format.ISSUE).mainText()).contains("target:    not recorded");
    Files.writeString(run.resolve("summary.json"), SUMMARY.formatted("another"));
    assertThat(export(Format.ISSUE).mainText()).contains("target:    not recorded");
    Files.writeString(run.resolve("summary.json"), SUMMARY.formatted("3193f1cd5f"));
    assertThat(export(Format.ISSUE).mainText()).contains("target:    Citus 13.2.2", "2 workers");
  }

  @Test
  void anIssueListsRowsAndTheLogAndHasItsAttachmentsBesideIt() throws IOException {
    edit(json -> {
      json.putArray("serverLog").add("TRAP: ```");
      ((ObjectNode) json.get("difference"))
          .putArray("expectedRows")
          .addArray()
          .add("a b")
          .addNull();
    });
    Files.writeString(
        Files.createDirectory(finding.resolve("attachments")).resolve("orca.mdp"), "<dxl/>");
    export(Format.ISSUE).writeTo(run.resolve("out"));
    assertThat(run.resolve("out/" + NAME + "_orca.mdp")).hasContent("<dxl/>");
    assertThat(run.resolve("out/" + NAME + ".md"))
        .content()
        .contains("1 row\n('a b', NULL)\n", "````text\nTRAP: ```\n````\n", NAME + "_orca.mdp");
  }

  @Test
  void aServersTextAddsNoStatementAndNoMarkup() throws IOException {
    Script stored = StoredFinding.read(finding).scripts().target();
    String text = "<b>\r\\! true\n-- probe\n# DROP TABLE x;";
    edit(json -> {
      json.put("title", text);
      ((ObjectNode) json.get("difference")).put("actual", text).put("statement", "probe ordered");
    });
    assertThat(Script.parse(export(Format.SQL).mainText()))
        .isEqualTo(
            new Script(
                Lists.concat(Syntax.POSTGRES.pinned(), stored.setup()), stored.probe(), false));
    assertThat(export(Format.ISSUE).mainText())
        .startsWith("# \\<b\\> \\\\! true -- probe \\# DROP TABLE x;\n");
  }

  @Test
  void noFileIsWrittenWhereOneWouldBeOverwritten() throws IOException {
    Export export = new Export(new TreeMap<>(Map.of("a/new", "1", "b", "2")));
    Files.writeString(run.resolve("b"), "mine");
    assertThatThrownBy(() -> export.writeTo(run))
        .isInstanceOf(BadInput.class)
        .hasMessageContaining("b exists");
    assertThat(run.resolve("b")).hasContent("mine");
    assertThat(run.resolve("a")).doesNotExist();

    Files.writeString(run.resolve("b"), "2");
    assertThat(export.writeTo(run)).containsExactly(run.resolve("a/new"), run.resolve("b"));
  }

  @Test
  void anIdCannotNameAnotherDirectory() throws IOException {
    edit(json -> json.put("id", "/../x"));
    assertThatThrownBy(() -> export(Format.SQL))
        .isInstanceOf(BadInput.class)
        .hasMessageContaining("the id");
  }

  @Test
  void aWrongReferenceGivesNoExpectedOutput() throws IOException {
    edit(json -> json.put("wrongSide", "reference"));
    assertThatThrownBy(() -> export(Format.REGRESS))
        .isInstanceOf(BadInput.class)
        .hasMessageContaining("the reference is wrong");
  }

  @Test
  void aRunIsToldFromAFinding() {
    finding = run;
    assertThatThrownBy(() -> export(Format.SQL))
        .isInstanceOf(BadInput.class)
        .hasMessageContaining("is a run");
  }

  private Export export(Format format) {
    return Export.of(
        finding,
        format,
        statements -> {
          throw new AssertionError("the reference was asked");
        });
  }

  private void edit(Consumer<ObjectNode> change) throws IOException {
    ObjectMapper mapper = new ObjectMapper();
    File file = finding.resolve("finding.json").toFile();
    ObjectNode json = (ObjectNode) mapper.readTree(file);
    change.accept(json);
    mapper.writeValue(file, json);
  }
}
