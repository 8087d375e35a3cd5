package dev.shardfuzz.oracle;

import static dev.shardfuzz.model.Fixtures.col;
import static dev.shardfuzz.model.Fixtures.inserting;
import static dev.shardfuzz.model.Fixtures.select;
import static dev.shardfuzz.model.Fixtures.table;
import static org.assertj.core.api.Assertions.assertThat;

import dev.shardfuzz.model.Case;
import dev.shardfuzz.model.dialects.Engine;
import dev.shardfuzz.model.print.Printer;
import dev.shardfuzz.model.statements.From;
import dev.shardfuzz.model.statements.Step;
import dev.shardfuzz.model.statements.Variant;
import dev.shardfuzz.model.statements.Write;
import dev.shardfuzz.model.tables.Table;
import dev.shardfuzz.model.types.Builtin;
import java.util.List;
import org.junit.jupiter.api.Test;

class ScriptsTest {
  @Test
  void whatAWriteLeftIsReadWithoutItsSwitchesAsARunReadsIt() {
    Table table = table(1, Builtin.INT4, 1, "1");
    Write doubling = inserting(1, select(new From.TableRef(2, 1), col(2, 1)));
    Variant switched =
        new Variant(
            List.of(new Variant.Setting("citus.enable_router_execution", "off")),
            Variant.Delivery.LITERALS);
    String contents = Printer.contents(table);

    Scripts scripts =
        Scripts.of(
            new Case(List.of(table), List.of(Step.Run.of(doubling).in(switched))),
            new Mismatch(Kind.STATE, contents, Outcome.Rows.NONE, Outcome.Rows.NONE),
            Engine.CITUS.dialect());

    assertThat(scripts.target().probe()).endsWith("RESET citus.enable_router_execution", contents);
    assertThat(scripts.reference().probe()).endsWith("RESET application_name", contents);
  }
}
