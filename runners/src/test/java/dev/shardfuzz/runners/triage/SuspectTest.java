package dev.shardfuzz.runners.triage;

import static dev.shardfuzz.model.Fixtures.lit;
import static dev.shardfuzz.model.Fixtures.reading;
import static dev.shardfuzz.model.Fixtures.scan;
import static dev.shardfuzz.model.Fixtures.select;
import static dev.shardfuzz.model.Fixtures.table;
import static org.assertj.core.api.Assertions.assertThat;

import dev.shardfuzz.model.Case;
import dev.shardfuzz.model.types.Builtin;
import dev.shardfuzz.oracle.Kind;
import dev.shardfuzz.oracle.Mismatch;
import dev.shardfuzz.oracle.Outcome;
import java.util.Collections;
import java.util.Set;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SuspectTest {
  @ParameterizedTest
  @CsvSource({"HANG, 30, false", "HANG, 31, true", "CRASH, 31, false"})
  void aTimeoutThatNeedsManyRowsMayOnlyBeSlow(Kind kind, int rows, boolean slow) {
    Case reproducer =
        reading(
            select(scan(1), lit(1)),
            table(1, Builtin.INT4, 1, Collections.nCopies(rows, "1").toArray(String[]::new)));
    Mismatch mismatch = new Mismatch(kind, "SELECT", Outcome.Rows.NONE, new Outcome.TimedOut());

    assertThat(new Suspect(0, reproducer, mismatch, Set.of()).mayOnlyBeSlow()).isEqualTo(slow);
  }
}
