package dev.shardfuzz.model.scripts;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.shardfuzz.model.Invalid;
import dev.shardfuzz.model.Lists;
import dev.shardfuzz.model.scripts.PsqlReader.Source;
import dev.shardfuzz.model.scripts.SourceScript.Marker;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PsqlReaderTest {
  private static final Map<String, String> FILES =
      Map.of("more.sql", "SELECT :n", "rows.csv", "1,a\r\n2,b", "loop.sql", "\\i loop.sql");

  @ParameterizedTest
  @ValueSource(
      strings = {
        "SELECT 'a;''b'",
        "SELECT E'a\\';b'",
        "SELECT 'a\\'",
        "SELECT \"a;\"\"b\"",
        "SELECT $$;$$, $x$ $$; $x$, a$b$c, $1",
        "SELECT /* ; /* ; */ ; */ 1 +-- ;\n2",
        "CREATE RULE r AS ON INSERT TO t DO (SELECT 1; SELECT 2)",
        "CREATE OR REPLACE FUNCTION f() RETURNS int BEGIN ATOMIC SELECT CASE WHEN true THEN 1 END; SELECT 2; END",
        "COPY t FROM stdin;\n1\t';\n-- probe\n\\N\n\\."
      })
  void aSemicolonEndsAStatementOnlyWherePsqlSaysSo(String statement) {
    String end = statement.endsWith("\\.") ? "\n" : ";\n";
    assertThat(texts("BEGIN;\n" + statement + end + "END;"))
        .containsExactly("BEGIN", statement, "END");
  }

  @Test
  void aFileFromWindowsReadsLikeAnyOther() {
    SourceScript script =
        read(
            "\uFEFF-- title\r\nCOPY t\r\nFROM stdin;\r\n1\r\n\\.\r\n-- probe \r\n\r\nSELECT\r\n1 -- last");
    assertThat(script.setup())
        .containsExactly(new ScriptStatement("a.sql", 2, "COPY t FROM stdin;\n1\n\\."));
    assertThat(script.probe()).containsExactly(new ScriptStatement("a.sql", 8, "SELECT\n1"));
    assertThat(script.marker()).isEqualTo(Marker.PROBE);
  }

  @Test
  void aNoBreakSpaceIsASpaceOutsideQuotations() {
    assertThat(texts("SELECT\u00A0$$\u00A0;$$")).containsExactly("SELECT $$\u00A0;$$");
  }

  @Test
  void copyDataStartsOnTheNextLineAndMayEndWithTheFile() {
    assertThat(texts("COPY a FROM stdin; SELECT 1; copy b from STDIN; -- two\n1\n\\.\n2"))
        .containsExactly("COPY a FROM stdin;\n1\n\\.", "SELECT 1", "copy b from STDIN;\n2\n\\.");
  }

  @Test
  void variablesAreReplacedOutsideQuotationsOnly() {
    assertThat(
            texts(
                "\\set n 4 2\n\\set s 'it''s'\nSELECT :n, :'s', :\"n\", ':n', a[1:m], 1::n;\n\\unset n\nSELECT :n"))
        .containsExactly("SELECT 42, 'it''s', \"42\", ':n', a[1:m], 1::n", "SELECT :n");
  }

  @Test
  void commandsThatOnlyPrintAreLeftOut() {
    assertThat(
            texts(
                "\\timing on\n\\pset null '\\\\'\n\\echo a; b \\\\ SELECT 1 \\g\n\\d+ t\nSELECT 2\\; SELECT 3;\n\\q\nSELECT 4;"))
        .containsExactly("SELECT 1", "SELECT 2", "SELECT 3");
  }

  @Test
  void otherFilesAreReadInPlace() {
    assertThat(
            read("\\set n 7\n\\i more.sql\n\\set load '\\\\copy t from rows.csv csv;'\n:load\nSELECT 2")
                .all())
        .containsExactly(
            new ScriptStatement("more.sql", 1, "SELECT 7"),
            new ScriptStatement("a.sql", 4, "COPY t from stdin csv;\n1,a\n2,b\n\\."),
            new ScriptStatement("a.sql", 5, "SELECT 2"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      quoteCharacter = '~',
      value = {
        "\\! ls # shell",
        "\\set a `id` # shell",
        "\\o | cat # shell",
        "SELECT 1 \\g |cat # shell",
        "\\copy t from program 'ls' # shell",
        "SELECT 'x' \\gexec # cannot be seen",
        "\\c other # scratch database",
        "\\if true # not supported",
        "\\set AUTOCOMMIT off # not supported",
        "\\i loop.sql # without end",
        "SELECT 'a # never ends",
        "SELECT (1; # never closed"
      })
  void whatCannotBeFollowedIsRefusedWithItsLine(String line, String reason) {
    assertThatThrownBy(() -> read("SELECT 1;\n" + line + "\nSELECT 2;"))
        .isInstanceOf(Invalid.class)
        .hasMessageMatching("(a.sql:2|loop.sql:1): .*" + reason + ".*");
  }

  @Test
  void variablesCannotGrowWithoutBound() {
    assertThatThrownBy(() -> read("\\set a 12345678\n" + "\\set a :a:a:a:a\n".repeat(40)))
        .hasMessageContaining("limit");
  }

  private static List<String> texts(String text) {
    return Lists.map(read(text).all(), ScriptStatement::text);
  }

  private static SourceScript read(String text) {
    return new PsqlReader((name, beside) -> new Source(name, requireNonNull(FILES.get(name))))
        .read(new Source("a.sql", text));
  }
}
