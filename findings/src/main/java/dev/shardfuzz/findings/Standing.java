package dev.shardfuzz.findings;

import java.util.Locale;

/**
 * What a finding means for the verdict of a run, the most urgent first. Only a new one fails it.
 */
public enum Standing {
  NEW("not a known issue"),
  EARLIER("reported by the earlier run"),
  FLAKY("did not repeat"),
  REFERENCE("the reference is at fault"),
  KNOWN("a known issue");

  private final String meaning;

  Standing(String meaning) {
    this.meaning = meaning;
  }

  public String meaning() {
    return meaning;
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
