package dev.shardfuzz.reducers.scripts;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.shardfuzz.model.dialects.Engine;
import dev.shardfuzz.model.dialects.scripting.Scripting;
import dev.shardfuzz.model.scripts.PsqlReader;
import dev.shardfuzz.model.scripts.PsqlReader.Source;
import dev.shardfuzz.model.scripts.ScriptPair;
import dev.shardfuzz.model.scripts.ScriptStatement;
import dev.shardfuzz.model.scripts.SourceScript;
import dev.shardfuzz.model.scripts.Turn;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ScriptReducerTest {
  private static final String SCRIPT =
      """
      CREATE TABLE other (a int);
      CREATE OPERATOR needed;
      SELECT run_command_on_workers('CREATE OPERATOR needed');
      INSERT INTO t VALUES (1, 'a'), (2, '),('), (3, 'c') ON CONFLICT DO NOTHING;
      COPY t FROM stdin CSV HEADER;
      k,v
      4,"two
      lines"
      5,e
      \\.
      -- probe
      SELECT 1;
      """;

  @Test
  void bothSidesKeepExactlyTheStatementsAndRowsThatMatter() {
    ScriptPair reduced =
        new ScriptReducer(pair(), ScriptReducerTest::needsThree, turn -> false, () -> false)
            .reduce();
    String rows =
        "\nINSERT INTO t VALUES (2, '),(') ON CONFLICT DO NOTHING\nCOPY t FROM stdin CSV HEADER;\nk,v\n4,\"two\nlines\"\n\\.\nSELECT 1";
    assertThat(text(reduced, Turn::target))
        .isEqualTo(
            "\nCREATE OPERATOR needed\nSELECT run_command_on_workers('CREATE OPERATOR needed')"
                + rows);
    assertThat(text(reduced, Turn::reference)).isEqualTo("\nCREATE OPERATOR needed" + rows);
  }

  @Test
  void aStoppedReductionGivesWhatItHasReached() {
    AtomicBoolean shrunk = new AtomicBoolean();
    Predicate<ScriptPair> once = pair -> needsThree(pair) && !shrunk.getAndSet(true);
    ScriptPair reduced = new ScriptReducer(pair(), once, turn -> false, shrunk::get).reduce();
    assertThat(text(reduced, Turn::target)).doesNotContain("other").contains("5,e");
  }

  @Test
  void statementsThatTwoScriptsSpellDifferentlyGoTogether() {
    ScriptPair given =
        ScriptPair.given(
            read(
                "CREATE TABLE t (); INSERT INTO a VALUES (1); INSERT INTO b VALUES (2);\n-- probe\nTABLE t"),
            read("CREATE TABLE t (); INSERT INTO t VALUES (1), (2);\n-- probe\nTABLE t"),
            Scripting.of(Engine.POSTGRES)::derive);
    Predicate<ScriptPair> level =
        pair -> {
          assertThat(text(pair, Turn::target).contains("(2)"))
              .isEqualTo(text(pair, Turn::reference).contains("(2)"));
          return text(pair, Turn::target).contains("(1)");
        };
    assertThat(new ScriptReducer(given, level, turn -> false, () -> false).reduce().setup())
        .hasSize(3);
  }

  private static boolean needsThree(ScriptPair pair) {
    return Stream.of("\nCREATE OPERATOR needed", "(2,", "4,")
        .allMatch(text(pair, Turn::target)::contains);
  }

  private static ScriptPair pair() {
    return ScriptPair.derived(read(SCRIPT), Scripting.of(Engine.CITUS)::derive);
  }

  private static SourceScript read(String text) {
    return new PsqlReader(PsqlReader.Includes.NONE).read(new Source("", text));
  }

  private static String text(ScriptPair pair, Function<Turn, Optional<ScriptStatement>> side) {
    return pair.turns().stream()
        .map(side)
        .flatMap(Optional::stream)
        .map(each -> "\n" + each.text())
        .collect(joining());
  }
}
