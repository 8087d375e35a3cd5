package dev.shardfuzz.testkit;

import dev.shardfuzz.model.Case;
import net.jqwik.api.SampleReportingFormat;

/** Keeps jqwik from printing a whole case after the assertion has printed the part that matters. */
public final class CaseFormat implements SampleReportingFormat {
  @Override
  public boolean appliesTo(Object value) {
    return value instanceof Case;
  }

  @Override
  public Object report(Object value) {
    Case sample = (Case) value;
    return "a case of "
        + sample.tables().size()
        + " tables and "
        + sample.steps().size()
        + " steps";
  }
}
