package dev.shardfuzz.findings.export;

import static java.util.stream.Collectors.joining;

import dev.shardfuzz.findings.Environment;
import dev.shardfuzz.findings.Finding;
import dev.shardfuzz.findings.StoredFinding;
import dev.shardfuzz.model.dialects.Engine;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** A finding as a JUnit test for the testkit. All of its text is in string literals. */
final class JavaTest {
  /** A class file holds no constant of more than 65,535 bytes, and a character takes up to 3. */
  private static final int LITERAL_LENGTH = 20_000;

  private static final int FLAKY_RUNS = 10;
  private static final String INDENT = " ".repeat(6);
  private static final Pattern RELEASE = Pattern.compile("^PostgreSQL (\\d+(\\.\\d+)+)");

  private static final String TEMPLATE =
      """
      import static dev.shardfuzz.testkit.ClusterAssert.assertThat;

      import dev.shardfuzz.testkit.ClusterExtension;
      import org.junit.jupiter.api.DisplayName;
      import org.junit.jupiter.api.%1$s;
      import org.junit.jupiter.api.extension.RegisterExtension;

      /** Fails while the bug is there. SHARDFUZZ_URL names the scratch server to try. */
      class %2$s {
        @RegisterExtension
        static final ClusterExtension CLUSTER =
            %3$s;

        private static final String TARGET =
            %4$s;

        private static final String REFERENCE =
            %5$s;

        @%1$s%6$s
        @DisplayName("%7$s")
        void targetAgreesWithReference() {
          // Declining the statement is a fix too.
          assertThat(CLUSTER).allowingRefusals().agreesOnScripts(TARGET, REFERENCE);
        }
      }
      """;

  private JavaTest() {}

  static Map<String, String> of(StoredFinding stored, Optional<Environment> environment) {
    Finding finding = stored.finding();
    String name = "Finding" + finding.id() + "Test";
    return Map.of(
        name + ".java",
        TEMPLATE.formatted(
            finding.flaky() ? "RepeatedTest" : "Test",
            name,
            cluster(environment),
            literal(stored.scripts().target().text()),
            literal(stored.scripts().reference().text()),
            finding.flaky() ? "(" + FLAKY_RUNS + ")" : "",
            escaped(finding.title()).replace("\n", " ").replace("\"", "\\\"")));
  }

  /** A release of plain PostgreSQL can be started, so its test needs no server named. */
  private static String cluster(Optional<Environment> environment) {
    return environment
        .map(Environment::target)
        .filter(target -> target.engine() == Engine.POSTGRES)
        .flatMap(target -> RELEASE.matcher(target.version()).results().findFirst())
        .map(release ->
            "ClusterExtension.fromEnvironmentOr(ClusterExtension.embedded(\""
                + release.group(1)
                + "\"))")
        .orElse("ClusterExtension.fromEnvironment()");
  }

  private static String literal(String text) {
    List<String> blocks = new ArrayList<>();
    for (int start = 0; start < text.length(); start += LITERAL_LENGTH) {
      blocks.add(block(text.substring(start, Math.min(text.length(), start + LITERAL_LENGTH))));
    }
    return blocks.size() == 1
        ? blocks.get(0)
        : blocks.stream().collect(joining(",\n" + INDENT, "String.join(\"\",\n" + INDENT, ")"));
  }

  /** A text block drops the spaces that end a line, and a backslash there drops the line's end. */
  private static String block(String text) {
    String body =
        escaped(text).replaceAll("\"(?=\"\")", "\\\\\"").replace(" \n", "\\s\n")
            + (text.endsWith("\n") ? "" : "\\\n");
    return "\"\"\"\n" + body.indent(INDENT.length()) + INDENT + "\"\"\"";
  }

  /** Only ASCII is left. A Unicode escape for a control character would act as that character. */
  private static String escaped(String text) {
    return text.chars()
        .mapToObj(c ->
            switch (c) {
              case '\\' -> "\\\\";
              case '\n' -> "\n";
              case '\t' -> "\\t";
              default ->
                  c >= ' ' && c <= '~'
                      ? Character.toString(c)
                      : String.format(Locale.ROOT, c < ' ' ? "\\%03o" : "\\u%04x", c);
            })
        .collect(joining());
  }
}
