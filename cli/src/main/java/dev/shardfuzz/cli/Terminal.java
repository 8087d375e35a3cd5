package dev.shardfuzz.cli;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.stream.Stream;

/** Keeps text from users and servers from acting on a terminal or a shell. */
final class Terminal {
  private Terminal() {}

  /** One line without control characters. */
  static String plain(String text) {
    return text.replaceAll("[\\p{Cc}&&[^\t]]", " ");
  }

  /** A command that means the same when pasted into a shell. */
  static String command(List<String> arguments) {
    return Stream.concat(
            Stream.of(System.getProperty("shardfuzz.command", "shardfuzz")), arguments.stream())
        .map(
            word -> word.matches("[\\w@%+=:,./-]+") ? word : "'" + word.replace("'", "'\\''") + "'")
        .collect(joining(" "));
  }
}
