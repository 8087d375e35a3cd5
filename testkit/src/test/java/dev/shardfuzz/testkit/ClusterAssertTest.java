package dev.shardfuzz.testkit;

import static dev.shardfuzz.model.Fixtures.col;
import static dev.shardfuzz.model.Fixtures.reading;
import static dev.shardfuzz.model.Fixtures.scan;
import static dev.shardfuzz.model.Fixtures.select;
import static dev.shardfuzz.model.Fixtures.table;
import static dev.shardfuzz.testkit.ClusterAssert.assertThat;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.shardfuzz.findings.export.Export;
import dev.shardfuzz.findings.export.Format;
import dev.shardfuzz.generator.CaseGenerator;
import dev.shardfuzz.generator.Selection;
import dev.shardfuzz.model.Case;
import dev.shardfuzz.model.expressions.Expr;
import dev.shardfuzz.model.tables.KeyPart;
import dev.shardfuzz.model.tables.Partitioning;
import dev.shardfuzz.model.tables.Table;
import dev.shardfuzz.model.types.Builtin;
import dev.shardfuzz.runners.servers.EmbeddedReference;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.launcher.EngineFilter;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;
import org.junit.platform.launcher.listeners.SummaryGeneratingListener;
import org.junit.platform.launcher.listeners.TestExecutionSummary;
import org.opentest4j.TestAbortedException;

class ClusterAssertTest {
  private static final Path ROWS_LOST =
      Path.of("../runners/src/test/resources/postgres-12/rows-lost");

  @RegisterExtension static final ClusterExtension OLD = ClusterExtension.embedded("12.2");
  @RegisterExtension static final ClusterExtension CURRENT = ClusterExtension.embedded("18.6");

  @TempDir Path directory;

  @Test
  void aFindingFailsWithItsScriptAndDifferenceUntilItIsFixed() {
    assertThatThrownBy(() -> assertThat(OLD).agreesOnFinding(ROWS_LOST))
        .isInstanceOf(AssertionError.class)
        .hasMessageContainingAll("PostgreSQL 12.2", "missing:   (1)", "PARTITION BY HASH");
    assertThat(CURRENT).agreesOnFinding(ROWS_LOST);
  }

  @Test
  void aFailingCaseIsReducedToScriptsThatFailToo() {
    Case sample = buggy();
    String message = catchThrowable(() -> assertThat(OLD).agreesOn(sample)).getMessage();
    String[] parts = message.split("\nOn the (target|reference):\n", -1);
    assertThat(parts[0]).contains("reference: ", "target:    ");
    assertThat(parts[1]).contains("VALUES (NULL);", "IS NOT TRUE").doesNotContain("t2");
    assertThatThrownBy(() -> assertThat(OLD).agreesOnScripts(parts[1], parts[2]))
        .isInstanceOf(AssertionError.class);
    assertThat(CURRENT).agreesOn(sample);
  }

  @Test
  void generatedCasesAgreeOnTheReferencesOwnRelease() {
    assertThat(CURRENT)
        .agreesOn(new CaseGenerator(CURRENT.dialect(), Selection.ALL).generate(1, 0));
  }

  @Test
  void aCaseThatComparesNothingDoesNotPass() {
    assertThatThrownBy(() -> assertThat(CURRENT).agreesOn(new Case(List.of(), List.of())))
        .isInstanceOf(TestAbortedException.class);
  }

  @Test
  void aRefusalPassesOnlyWhereItIsAllowed() {
    String refused = "-- probe\nSELECT count(*) FROM pg_class FOR UPDATE;";
    String answered = "-- probe\nSELECT 1;";
    assertThatThrownBy(() -> assertThat(CURRENT).agreesOnScripts(refused, answered))
        .hasMessageContaining("declined");
    assertThat(CURRENT).allowingRefusals().agreesOnScripts(refused, answered);
  }

  @Test
  void scriptsThatCannotRunAreAnErrorAndNotADifference() {
    String script = "SELECT no_such_function();\n-- probe\nSELECT 1;";
    assertThatThrownBy(() -> assertThat(CURRENT).agreesOnScripts(script, script))
        .isInstanceOf(IllegalStateException.class)
        .hasMessageContaining("no_such_function");
  }

  @Test
  void aLostSessionFailsOneAssertionOnly() {
    String answered = "-- probe\nSELECT true;";
    assertThatThrownBy(() ->
            assertThat(CURRENT)
                .agreesOnScripts(
                    "-- probe\nSELECT pg_terminate_backend(pg_backend_pid());", answered))
        .hasMessageContaining("connection lost");
    assertThat(CURRENT).agreesOnScripts(answered, answered);
  }

  @Test
  void theEnvironmentNamesExactlyOneTarget() {
    assertThatThrownBy(() -> Variables.cluster(Map.of("SHARDFUZZ_URL", ""), Optional.empty()))
        .hasMessageContaining("no target");
    assertThatThrownBy(() ->
            Variables.cluster(
                Map.of("SHARDFUZZ_URL", "x", "SHARDFUZZ_EMBEDDED", "15"), Optional.of(OLD)))
        .hasMessageContaining("set one");
    assertThat(Variables.cluster(Map.of("SHARDFUZZ_EMBEDDED", "15"), Optional.of(OLD)))
        .isNotSameAs(OLD);
  }

  @Test
  void anExportedTestCompilesAndFailsOnTheReleaseThatHasTheBug() throws Exception {
    SummaryGeneratingListener listener = new SummaryGeneratingListener();
    try (URLClassLoader loader = compile(ROWS_LOST)) {
      LauncherFactory.create()
          .execute(
              LauncherDiscoveryRequestBuilder.request()
                  .selectors(
                      DiscoverySelectors.selectClass(loader.loadClass("Findingc7a16cada6Test")))
                  .filters(EngineFilter.includeEngines("junit-jupiter"))
                  .build(),
              listener);
    }
    assertThat(listener.getSummary().getFailures())
        .singleElement()
        .extracting(TestExecutionSummary.Failure::getException)
        .satisfies(failure ->
            assertThat(failure)
                .isInstanceOf(AssertionError.class)
                .hasMessageContaining("missing:   (1)"));
  }

  @Test
  void anExportedTestHoldsItsScriptToTheLetter() throws Exception {
    String script =
        "-- probe\nSELECT '\"\"\"\"\" \\ \\u0022 \\\u00e9 %s */ \t\u001b \n  \n\n"
            + "\u20ac\"\\ ".repeat(12_000)
            + "';\n";
    Files.writeString(directory.resolve("repro.target.sql"), script);
    Files.writeString(directory.resolve("repro.reference.sql"), script);
    Files.writeString(
        directory.resolve("finding.json"),
        Files.readString(ROWS_LOST.resolve("finding.json"))
            .replace("rows lost", "\\\"); \\n \\\\u000a"));
    try (URLClassLoader loader = compile(directory)) {
      var target = loader.loadClass("Findingc7a16cada6Test").getDeclaredField("TARGET");
      target.setAccessible(true);
      assertThat(target.get(null)).isEqualTo(script);
    }
  }

  /** PostgreSQL 12.2 prunes away the NULL. The other rows, column and table play no part. */
  private static Case buggy() {
    Table flat = table(1, Builtin.BOOL, 2, "true,false", "NULL,true", "false,false");
    Partitioning byHash =
        new Partitioning(
            List.of(KeyPart.of(1)), new Partitioning.ByHash(3), false, Optional.empty());
    return reading(
        select(scan(1), col(1, 2)).filtered(new Expr.Is(col(1, 1), Expr.Is.Truth.TRUE, true)),
        flat.withLayout(flat.layout().withPartitioning(byHash)),
        table(2, Builtin.INT4, 1, "1"));
  }

  private URLClassLoader compile(Path finding) throws IOException {
    Path source =
        Export.of(finding, Format.JUNIT, new EmbeddedReference()).writeTo(directory).getFirst();
    assertThat(
            ToolProvider.getSystemJavaCompiler()
                .run(
                    null,
                    null,
                    null,
                    "-proc:none",
                    "-cp",
                    System.getProperty("java.class.path"),
                    source.toString()))
        .isZero();
    return new URLClassLoader(new URL[] {directory.toUri().toURL()}, getClass().getClassLoader());
  }
}
