package dev.shardfuzz.findings.export;

import java.util.Locale;

/** What a finding can be exported as. */
public enum Format {
  ISSUE,
  SQL,
  REGRESS,
  JUNIT;

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
