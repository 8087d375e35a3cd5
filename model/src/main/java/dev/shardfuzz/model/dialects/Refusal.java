package dev.shardfuzz.model.dialects;

import java.util.List;
import java.util.regex.Pattern;

/** An error with which an engine declines a statement by design. */
public record Refusal(String sqlState, Pattern message, String reason) {
  /** The code for "feature not supported", whatever the message. */
  static final Refusal UNSUPPORTED =
      of("0A000", "", "the engine says that it does not support this");

  /** How a node says that it is full, which is no crash. A plan of many slices can fill it. */
  public static final Pattern FULL =
      Pattern.compile(
          "too many clients|connection slots|connection limit exceeded|Too many open files");

  /** The engine's code for a node that cannot be reached, if that is only because it is full. */
  static Refusal ofAFullNode(String sqlState) {
    return new Refusal(sqlState, FULL, "a node has no connection left");
  }

  /** Switches come and go with an engine's releases. */
  static final List<Refusal> UNKNOWN_SWITCH =
      List.of(
          of("42704", "^unrecognized configuration parameter", "this release lacks the switch"),
          of("42602", "^invalid configuration parameter name", "this release lacks the switch"));

  static Refusal of(String sqlState, String messagePattern, String reason) {
    return new Refusal(sqlState, Pattern.compile(messagePattern), reason);
  }

  public boolean matches(String state, String text) {
    return sqlState.equals(state) && message.matcher(text).find();
  }
}
