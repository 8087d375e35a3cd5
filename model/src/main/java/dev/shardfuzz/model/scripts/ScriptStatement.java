package dev.shardfuzz.model.scripts;

import dev.shardfuzz.model.Invalid;

/**
 * A statement and where it was written.
 *
 * @param text without its semicolon; but {@code COPY FROM stdin} is one line with its semicolon,
 *     then its data, then {@link #END_OF_COPY}
 */
public record ScriptStatement(String file, int line, String text) {
  /** The last line of a {@code COPY} statement's data, which takes no semicolon. */
  public static final String END_OF_COPY = "\\.";

  /** As compilers name a place. */
  public String place() {
    return file.isEmpty() ? "line " + line : file + ":" + line;
  }

  public boolean hasData() {
    return text.endsWith(END_OF_COPY);
  }

  /** The statement without its data. */
  public Sql sql() {
    return new Sql(hasData() ? text.substring(0, text.indexOf(";\n")) : text);
  }

  public ScriptStatement withText(String other) {
    return new ScriptStatement(file, line, other);
  }

  Invalid refused(String reason) {
    return new Invalid(place() + ": " + reason);
  }
}
