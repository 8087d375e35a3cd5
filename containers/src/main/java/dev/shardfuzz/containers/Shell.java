package dev.shardfuzz.containers;

/** Commands that users are given to paste. */
public final class Shell {
  private Shell() {}

  /** The text as one word of a POSIX shell. */
  public static String quote(Object text) {
    String word = text.toString();
    return word.matches("[\\w@%+=:,./-]+") ? word : "'" + word.replace("'", "'\\''") + "'";
  }
}
