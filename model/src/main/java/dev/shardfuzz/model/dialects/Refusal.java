package dev.shardfuzz.model.dialects;

import java.util.List;
import java.util.regex.Pattern;

/** An error with which an engine declines a statement by design. */
public record Refusal(String sqlState, Pattern message, String reason) {
  /** The code for "feature not supported", whatever the message. */
  static final Refusal UNSUPPORTED =
      of("0A000", "", "the engine says that it does not support this");

  /** A worker is full, which is no crash. */
  public static final Refusal NO_CONNECTION_SLOT =
      of("08006", "too many clients|connection slots", "a node has no connection left");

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
