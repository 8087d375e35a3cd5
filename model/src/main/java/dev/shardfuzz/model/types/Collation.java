package dev.shardfuzz.model.types;

import dev.shardfuzz.model.Declaration;

/** The collations of a case. Samples are ASCII, whose order no ICU release changes. */
public enum Collation implements Declaration {
  C,
  UNICODE,
  /** Nondeterministic: different spellings are equal. */
  CASE_INSENSITIVE;

  @Override
  public int id() {
    return 0;
  }
}
