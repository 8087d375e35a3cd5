package dev.shardfuzz.model.print;

import static dev.shardfuzz.model.Fixtures.col;
import static dev.shardfuzz.model.Fixtures.hashed;
import static dev.shardfuzz.model.Fixtures.listed;
import static dev.shardfuzz.model.Fixtures.lit;
import static dev.shardfuzz.model.Fixtures.reading;
import static dev.shardfuzz.model.Fixtures.rowsOf;
import static dev.shardfuzz.model.Fixtures.scan;
import static dev.shardfuzz.model.Fixtures.select;
import static dev.shardfuzz.model.Fixtures.table;
import static dev.shardfuzz.model.Fixtures.under;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.shardfuzz.model.Case;
import dev.shardfuzz.model.Fixtures;
import dev.shardfuzz.model.dialects.Engine;
import dev.shardfuzz.model.expressions.Expr;
import dev.shardfuzz.model.expressions.Routine;
import dev.shardfuzz.model.families.BuiltinClass;
import dev.shardfuzz.model.statements.Grouping;
import dev.shardfuzz.model.statements.Output;
import dev.shardfuzz.model.statements.Select;
import dev.shardfuzz.model.statements.Sort;
import dev.shardfuzz.model.statements.Step;
import dev.shardfuzz.model.statements.Variant;
import dev.shardfuzz.model.statements.Write;
import dev.shardfuzz.model.tables.KeyPart;
import dev.shardfuzz.model.tables.Layout;
import dev.shardfuzz.model.tables.Partitioning;
import dev.shardfuzz.model.tables.Table;
import dev.shardfuzz.model.types.Builtin;
import dev.shardfuzz.model.types.CollatedText;
import dev.shardfuzz.model.types.Collation;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

class PrinterTest {
  private static final Table PARTITIONED =
      hashed(listed(table(1, Builtin.INT4, 1, "1", "2"), true, "1"));

  @Test
  void theReferenceGetsAFlatTableWithItsRowsBackwards() {
    assertThat(Printer.forReference(Engine.CITUS.dialect()).table(PARTITIONED))
        .containsExactly("CREATE TABLE t1 (c1 int4)", "INSERT INTO t1 (c1) VALUES (2), (1)");
  }

  @Test
  void partitionsAreNotAuditedUnderAKeyThatTheirConstraintsMisprint() {
    Expr column = col(Table.SELF, 1);
    Function<KeyPart, List<String>> audit =
        key -> {
          Partitioning byKey =
              new Partitioning(
                  List.of(key),
                  new Partitioning.ByList(rowsOf(Builtin.TEXT, "a")),
                  true,
                  Optional.empty());
          return Engine.POSTGRES
              .dialect()
              .audit(
                  table(1, Builtin.TEXT, 1, "a").withLayout(Layout.FLAT.withPartitioning(byKey)),
                  Step.Audit.Subject.PARTITIONS);
        };

    assertThat(audit.apply(KeyPart.of(1))).isNotEmpty();
    assertThat(audit.apply(new KeyPart(column, Optional.of(BuiltinClass.BPCHAR_OPS)))).isEmpty();
    assertThat(
            audit.apply(
                new KeyPart(
                    new Expr.Cast(column, new CollatedText(Collation.C)), Optional.empty())))
        .isEmpty();
  }

  @Test
  void aWriteToAPartitionGoesToTheParentOnTheReference() {
    Case writing =
        reading(
            new Write.Insert(
                scan(1),
                List.of(1),
                rowsOf(Builtin.INT4, "1"),
                Optional.empty(),
                Optional.empty(),
                Optional.of(0),
                List.of()),
            PARTITIONED);
    Function<Printer, String> printed =
        printer -> printer.exchange(writing.steps().getFirst(), writing).main();
    assertThat(printed.apply(Printer.forTarget(Engine.GREENPLUM.dialect())))
        .isEqualTo("INSERT INTO t1_1_prt_p0 (c1) VALUES (1)");
    assertThat(printed.apply(Printer.forReference(Engine.GREENPLUM.dialect())))
        .isEqualTo("INSERT INTO t1 (c1) VALUES (1)");
  }

  @Test
  void equalConstantsShareOneTypedParameter() {
    Expr sum = Expr.Call.of(Routine.ADD, col(1, 1), lit(2));
    Select grouped =
        new Select(
            List.of(new Output(1, sum)),
            Optional.of(scan(1)),
            Optional.empty(),
            Optional.of(Grouping.by(sum)),
            Optional.empty(),
            false,
            Sort.NONE);
    Step step = Step.Run.of(grouped).in(new Variant(List.of(), Variant.Delivery.GENERIC_PLAN));
    assertThat(
            Printer.forTarget(Engine.POSTGRES.dialect())
                .exchange(step, reading(grouped, PARTITIONED))
                .all())
        .containsExactly(
            "SET plan_cache_mode = force_generic_plan",
            "PREPARE probe (int4) AS SELECT (r1.c1 + $1) AS c1 FROM t1 r1 GROUP BY (r1.c1 + $1)",
            "EXECUTE probe (2)",
            "DEALLOCATE ALL",
            "RESET plan_cache_mode");
  }

  @Test
  void aScriptReadsBackAsItWasWritten() {
    Case copying =
        reading(new Write.Copy(scan(1), rowsOf(Builtin.INT4, "1", "NULL")), PARTITIONED)
            .withSteps(
                List.of(Step.Run.of(select(scan(1), under(Fixtures.ABSOLUTE, col(1, 1), lit(1))))));
    Script script =
        new Script(
            Printer.forTarget(Engine.CITUS.dialect()).whole(copying),
            List.of("COPY t1 FROM stdin;\n-- 1;\n\n\\.", "SELECT 1"),
            true);
    assertThat(Script.parse("-- a comment\n\n" + script.text())).isEqualTo(script);
    assertThat(Script.parse(script.text().replace("\n", "\r\n"))).isEqualTo(script);
  }

  @Test
  void aScriptWithoutAProbeIsRejected() {
    assertThatThrownBy(() -> Script.parse("SELECT 1;\n")).hasMessageContaining("-- probe");
  }
}
