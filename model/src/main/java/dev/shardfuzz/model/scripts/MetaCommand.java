package dev.shardfuzz.model.scripts;

import static dev.shardfuzz.model.Invalid.require;

import dev.shardfuzz.model.Invalid;
import dev.shardfuzz.model.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A backslash command of {@code psql}.
 *
 * @param length how much of its line it takes
 */
record MetaCommand(Action action, List<String> arguments, int length) {
  private static final Pattern NAME = Pattern.compile("\\\\([A-Za-z_+]+|.?)");

  /** These only change or add to what {@code psql} prints. */
  private static final Pattern DISPLAY =
      Pattern.compile(
          "[aCfHtTxpolz?.\\\\]|q?echo|warn|pset|timing|out|print|encoding|conninfo|errverbose|(un)?restrict|(d[a-zA-Z]*|l|list|sf|sv)\\+?");

  private static final String SHELL = " runs a shell command, which a script may not";

  /** What the reader has to do. */
  enum Action {
    IGNORE,
    SET,
    UNSET,
    SEND,
    RESET,
    QUIT,
    INCLUDE,
    INCLUDE_RELATIVE,
    COPY
  }

  /** Reads the command with which the line starts. */
  static MetaCommand read(String line, Variables variables) {
    Matcher matcher = NAME.matcher(line);
    String name = matcher.lookingAt() ? matcher.group(1) : "";
    Action action = actionOf(name);
    int start = name.length() + 1;
    if (action == Action.COPY) {
      return new MetaCommand(action, List.of(line.substring(start)), line.length());
    }
    if (name.equals("\\")) {
      return new MetaCommand(action, List.of(), start);
    }
    MetaCommand command = withArguments(action, line, start, variables);
    require(
        !(name.matches("o|out|g|gx") && line.substring(start, command.length()).contains("|")),
        "\\" + name + " with a pipe" + SHELL);
    return command;
  }

  String argument() {
    require(!arguments.isEmpty(), "this command needs a file's name");
    return arguments.getFirst();
  }

  private static Action actionOf(String name) {
    return switch (name) {
      case "set" -> Action.SET;
      case "unset" -> Action.UNSET;
      case "g", "gx" -> Action.SEND;
      case "r", "reset" -> Action.RESET;
      case "q", "quit" -> Action.QUIT;
      case "i", "include" -> Action.INCLUDE;
      case "ir", "include_relative" -> Action.INCLUDE_RELATIVE;
      case "copy", "COPY" -> Action.COPY;
      case "!", "e", "edit", "ef", "ev", "setenv" -> throw new Invalid("\\" + name + SHELL);
      case "gexec" ->
          throw new Invalid("\\gexec runs statements that cannot be seen before the script runs");
      case "c", "connect" ->
          throw new Invalid("\\" + name + " would leave the scratch database that scripts run in");
      default -> {
        require(DISPLAY.matcher(name).matches(), "the command \\" + name + " is not supported");
        yield Action.IGNORE;
      }
    };
  }

  /** Arguments end with the line, or at the next backslash outside quotes. */
  private static MetaCommand withArguments(
      Action action, String line, int start, Variables variables) {
    List<String> arguments = new ArrayList<>();
    StringBuilder argument = new StringBuilder();
    long size = 0;
    int at = start;
    while (at < line.length() && line.charAt(at) != '\\') {
      char next = line.charAt(at);
      require(next != '`', "text in backticks" + SHELL);
      Optional<Variables.Use> use = variables.useAt(line, at);
      if (use.isPresent()) {
        size += use.get().value().length();
        require(size <= PsqlReader.MAX_LENGTH, "the variables grow past the limit of a script");
        argument.append(use.get().value());
        at = use.get().end();
      } else if (next == '\'') {
        at = quoted(line, at + 1, argument);
      } else if (next == '"') {
        int end = line.indexOf('"', at + 1) + 1;
        require(end > 0, "a quotation in this command never ends");
        argument.append(line, at, end);
        at = end;
      } else if (Character.isWhitespace(line.charAt(at++))) {
        arguments.add(argument.toString());
        argument.setLength(0);
      } else {
        argument.append(next);
      }
    }
    arguments.add(argument.toString());
    return new MetaCommand(action, Lists.filter(arguments, each -> !each.isEmpty()), at);
  }

  /** Gives the position after the closing quote. */
  private static int quoted(String line, int start, StringBuilder into) {
    int at = start;
    while (at < line.length()) {
      char next = line.charAt(at++);
      if (next == '\'' && !line.startsWith("'", at)) {
        return at;
      }
      if ((next == '\'' || next == '\\') && at < line.length()) {
        char escaped = line.charAt(at++);
        into.append(escaped == 'n' ? '\n' : escaped == 't' ? '\t' : escaped);
      } else {
        into.append(next);
      }
    }
    throw new Invalid("a quotation in this command never ends");
  }
}
