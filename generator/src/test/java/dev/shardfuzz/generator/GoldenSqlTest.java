package dev.shardfuzz.generator;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.shardfuzz.model.Case;
import dev.shardfuzz.model.dialects.Dialect;
import dev.shardfuzz.model.dialects.Engine;
import dev.shardfuzz.model.print.Printer;
import dev.shardfuzz.model.print.Script;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A change here changes what seeds mean. If that is intended, run with {@code -Dgolden.update}. */
class GoldenSqlTest {
  @ParameterizedTest
  @CsvSource({
    "POSTGRES, 1800, postgres",
    "CITUS, 1500, citus",
    "GREENPLUM, 904, greenplum6",
    "GREENPLUM, 1200, greenplum7",
    "ANTDB, 1300, antdb",
    "PRESTO, 0, presto"
  })
  void aSeedPrintsTheSameSqlEverywhere(Engine engine, int version, String name) throws IOException {
    Dialect dialect = engine.dialect(version);
    StringBuilder sql = new StringBuilder("-- generator " + CaseGenerator.VERSION + "\n");
    for (int index = 0; index < 6; index++) {
      Case whole = new CaseGenerator(dialect, Selection.ALL).generate(1, index);
      // Layouts differ most between dialects, so each case keeps all its tables and a few steps.
      Case first = whole.withSteps(whole.steps().subList(0, 8));
      sql.append("-- case 1:")
          .append(index)
          .append(", all steps: ")
          .append(Script.text(Printer.forTarget(dialect).whole(whole)).hashCode())
          .append('\n');
      sql.append(Script.text(Printer.forTarget(dialect).whole(first)));
    }
    Path golden = Path.of("src/test/resources/golden", name + ".sql");
    if (System.getProperty("golden.update") != null) {
      Files.createDirectories(golden.getParent());
      Files.writeString(golden, sql);
    }
    assertThat(golden).content(UTF_8).isEqualTo(sql.toString());
  }
}
