package dev.shardfuzz.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.shardfuzz.containers.Shell;
import dev.shardfuzz.model.Lists;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Keeps text from users and servers from acting on a terminal or a shell. */
final class Terminal {
  private static final Pattern SPECIAL = Pattern.compile("[\\p{Cc}'\\\\]");

  private Terminal() {}

  /** One line without control characters. */
  static String plain(String text) {
    return text.replaceAll("[\\p{Cc}&&[^\t]]", " ");
  }

  /** A command that means the same when pasted into a shell. */
  static String command(List<String> arguments) {
    return Lists.concat(Invocation.words(), arguments).stream()
        .map(Terminal::quoted)
        .collect(joining(" "));
  }

  /** A control character is spelled in octal, so that the line stays one line of plain text. */
  private static String quoted(String word) {
    if (word.chars().noneMatch(Character::isISOControl)) {
      return Shell.quote(word);
    }
    return "$'"
        + SPECIAL.matcher(word).replaceAll(found -> Matcher.quoteReplacement(octal(found.group())))
        + "'";
  }

  private static String octal(String character) {
    StringBuilder spelled = new StringBuilder();
    for (byte each : character.getBytes(UTF_8)) {
      spelled.append("\\%03o".formatted(each));
    }
    return spelled.toString();
  }
}
