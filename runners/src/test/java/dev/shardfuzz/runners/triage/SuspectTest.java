package dev.shardfuzz.runners.triage;

import static dev.shardfuzz.model.Fixtures.col;
import static dev.shardfuzz.model.Fixtures.inserting;
import static dev.shardfuzz.model.Fixtures.lit;
import static dev.shardfuzz.model.Fixtures.reading;
import static dev.shardfuzz.model.Fixtures.scan;
import static dev.shardfuzz.model.Fixtures.select;
import static dev.shardfuzz.model.Fixtures.table;
import static org.assertj.core.api.Assertions.assertThat;

import dev.shardfuzz.model.Case;
import dev.shardfuzz.model.statements.From;
import dev.shardfuzz.model.statements.Step;
import dev.shardfuzz.model.types.Builtin;
import dev.shardfuzz.oracle.Kind;
import dev.shardfuzz.oracle.Mismatch;
import dev.shardfuzz.oracle.Outcome;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SuspectTest {
  @ParameterizedTest
  @CsvSource({"HANG, 10, false", "HANG, 11, true", "CRASH, 11, false"})
  void aTimeoutThatNeedsManyRowsMayOnlyBeSlow(Kind kind, int rows, boolean slow) {
    Case reproducer =
        reading(
            select(scan(1), lit(1)),
            table(1, Builtin.INT4, 1, Collections.nCopies(rows, "1").toArray(String[]::new)));
    Mismatch mismatch = new Mismatch(kind, "SELECT", Outcome.Rows.NONE, new Outcome.TimedOut());

    assertThat(new Suspect(0, reproducer, mismatch, Set.of()).mayOnlyBeSlow()).isEqualTo(slow);
  }

  @Test
  void soMayOneAfterAWriteHasGrownATable() {
    Step growing = Step.Run.of(inserting(1, select(new From.TableRef(2, 1), col(2, 1))));
    Case alone = new Case(List.of(table(1, Builtin.INT4, 1, "1")), List.of(growing));
    Case after = alone.withSteps(List.of(growing, Step.Run.of(select(scan(1), lit(1)))));
    Mismatch hang = new Mismatch(Kind.HANG, "SELECT", Outcome.Rows.NONE, new Outcome.TimedOut());

    assertThat(new Suspect(0, after, hang, Set.of()).mayOnlyBeSlow()).isTrue();
    assertThat(new Suspect(0, alone, hang, Set.of()).mayOnlyBeSlow()).isFalse();
  }
}
