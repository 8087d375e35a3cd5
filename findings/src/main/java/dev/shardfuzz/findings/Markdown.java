package dev.shardfuzz.findings;

import java.util.regex.Pattern;

/** Puts text from a user or a server into Markdown so that it stays text. */
public final class Markdown {
  /** Markup, and what GitHub would turn into a link, a mention, an emoji or a formula. */
  private static final Pattern ACTIVE =
      Pattern.compile("[\\\\`*_<>\\[\\]&#|~$@]|:(?=\\S)|(?<=www)\\.");

  private static final Pattern BACKTICKS = Pattern.compile("`+");

  private Markdown() {}

  /** As part of one line. */
  public static String inline(String text) {
    return ACTIVE.matcher(text.replaceAll("\\R|\\p{Cc}", " ")).replaceAll("\\\\$0");
  }

  /** In a fence that is longer than any run of backticks inside. */
  public static String block(String language, String body) {
    int longest =
        BACKTICKS.matcher(body).results().mapToInt(run -> run.group().length()).max().orElse(0);
    String fence = "`".repeat(Math.max(3, longest + 1));
    return fence + language + "\n" + body + "\n" + fence;
  }
}
