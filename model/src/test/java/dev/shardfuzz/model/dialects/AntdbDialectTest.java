package dev.shardfuzz.model.dialects;

import static dev.shardfuzz.model.Fixtures.hashed;
import static dev.shardfuzz.model.Fixtures.lit;
import static dev.shardfuzz.model.Fixtures.reading;
import static dev.shardfuzz.model.Fixtures.scan;
import static dev.shardfuzz.model.Fixtures.table;
import static org.assertj.core.api.Assertions.assertThat;

import dev.shardfuzz.model.Case;
import dev.shardfuzz.model.check.Checker;
import dev.shardfuzz.model.dialects.scripting.Scripting;
import dev.shardfuzz.model.print.Printer;
import dev.shardfuzz.model.scripts.ScriptStatement;
import dev.shardfuzz.model.statements.Write;
import dev.shardfuzz.model.tables.Distribution;
import dev.shardfuzz.model.tables.KeyPart;
import dev.shardfuzz.model.tables.Layout;
import dev.shardfuzz.model.tables.Table;
import dev.shardfuzz.model.types.Builtin;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class AntdbDialectTest {
  private static final Dialect ANTDB = Engine.ANTDB.dialect();
  private static final Table PLAIN = table(1, Builtin.INT4, 2, "1,2");
  private static final Distribution MODULO =
      new Distribution.Hashed(List.of(KeyPart.of(1)), false, true);

  @Test
  void eachDistributionPrintsAsItsClause() {
    assertThat(
            Stream.of(
                    Distribution.Hashed.on(2),
                    MODULO,
                    Distribution.Whole.REPLICATED,
                    Distribution.Whole.RANDOM)
                .map(distribution ->
                    Printer.forTarget(ANTDB).table(spread(PLAIN, distribution)).getFirst()))
        .containsExactly(
            "CREATE TABLE t1 (c1 int4, c2 int4) DISTRIBUTE BY HASH (c2)",
            "CREATE TABLE t1 (c1 int4, c2 int4) DISTRIBUTE BY MODULO (c1)",
            "CREATE TABLE t1 (c1 int4, c2 int4) DISTRIBUTE BY REPLICATION",
            "CREATE TABLE t1 (c1 int4, c2 int4) DISTRIBUTE BY RANDOM");
  }

  @Test
  void chosenNodesAreNamedByTheirPlacesBeforeAnyRowIsLoaded() {
    Table table = spread(PLAIN, MODULO, 3, 1);

    List<String> statements = Printer.forTarget(ANTDB).table(table);

    assertThat(statements).hasSize(3);
    assertThat(statements.get(1)).contains("ALTER TABLE t1 TO NODE (", "dn[3], dn[1]");
    assertThat(Printer.forReference(ANTDB).table(table))
        .containsExactly(
            "CREATE TABLE t1 (c1 int4, c2 int4)", "INSERT INTO t1 (c1, c2) VALUES (1, 2)");
  }

  @Test
  void checkGivesTheReferenceNothingOfAPrintedLayout() {
    Table table = spread(PLAIN, MODULO, 2);

    assertThat(
            Printer.forTarget(ANTDB).table(table).stream()
                .flatMap(sql ->
                    Scripting.of(Engine.ANTDB)
                        .derive(new ScriptStatement("", 1, sql))
                        .reference()
                        .stream())
                .map(ScriptStatement::text))
        .isEqualTo(Printer.forReference(ANTDB).table(table));
  }

  @Test
  void aModuloKeyIsAnIntegerThatFitsAnInt4() {
    assertThat(
            Stream.of(Builtin.INT2, Builtin.INT4, Builtin.INT8, Builtin.TEXT)
                .filter(type -> accepts(ANTDB, spread(table(1, type, 1), MODULO))))
        .containsExactly(Builtin.INT2, Builtin.INT4);
  }

  @Test
  void otherEnginesHaveNoModuloKeyAndNoChosenNodes() {
    Dialect greenplum = Engine.GREENPLUM.dialect();

    assertThat(accepts(greenplum, hashed(PLAIN))).isTrue();
    assertThat(accepts(greenplum, spread(PLAIN, MODULO))).isFalse();
    assertThat(accepts(greenplum, spread(PLAIN, Distribution.Hashed.on(1), 1))).isFalse();
  }

  @Test
  void aDistributionKeyIsNeverUpdated() {
    IntPredicate updatable =
        column ->
            Checker.accepts(
                reading(
                    new Write.Update(
                        scan(1),
                        List.of(new Write.Assignment(column, lit(1))),
                        Optional.empty(),
                        Optional.empty(),
                        List.of()),
                    hashed(PLAIN)),
                ANTDB);

    assertThat(IntStream.of(1, 2).filter(updatable)).containsExactly(2);
  }

  @Test
  void aForeignKeyNeedsItsParentRowOnTheSameNode() {
    Distribution hash = Distribution.Hashed.on(1);

    assertThat(canRefer(Layout.of(hash), Layout.of(hash))).isTrue();
    assertThat(
            canRefer(
                Layout.of(MODULO).onNodes(List.of(2)), Layout.of(Distribution.Whole.REPLICATED)))
        .isTrue();
    assertThat(canRefer(Layout.of(MODULO), Layout.of(hash))).isFalse();
    assertThat(canRefer(Layout.of(Distribution.Hashed.on(2)), Layout.of(hash))).isFalse();
    assertThat(
            canRefer(
                Layout.of(hash), Layout.of(Distribution.Whole.REPLICATED).onNodes(List.of(1, 2))))
        .isFalse();
  }

  private static boolean canRefer(Layout child, Layout parent) {
    return accepts(
        ANTDB,
        new Table(
            1,
            PLAIN.columns(),
            List.of(1),
            List.of(),
            Optional.empty(),
            parent,
            List.of(),
            Optional.empty()),
        new Table(
            2,
            PLAIN.columns(),
            List.of(),
            List.of(),
            Optional.of(new Table.ForeignKey(1, 1, false)),
            child,
            List.of(),
            Optional.empty()));
  }

  private static Table spread(Table table, Distribution distribution, Integer... nodes) {
    return table.withLayout(Layout.of(distribution).onNodes(List.of(nodes)));
  }

  private static boolean accepts(Dialect dialect, Table... tables) {
    return Checker.accepts(new Case(List.of(tables), List.of()), dialect);
  }
}
