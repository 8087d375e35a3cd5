package dev.shardfuzz.oracle;

import dev.shardfuzz.model.Lists;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * A difference between the sides, as data that a person can check.
 *
 * @param statement the target's statement whose outcome differs
 */
public record Mismatch(Kind kind, String statement, Outcome expected, Outcome actual) {
  /** As libpq says it. */
  private static final Pattern PROTOCOL_FAULT =
      Pattern.compile("^message contents do not agree with length in message type \"\\w\"");

  /** The reference's rows that the target lacks, counting repeats. */
  public List<List<Optional<String>>> missing() {
    return subtract(expected, actual);
  }

  /** The target's rows that the reference lacks, counting repeats. */
  public List<List<Optional<String>>> extra() {
    return subtract(actual, expected);
  }

  public Optional<ServerError> error() {
    return actual instanceof Outcome.Failed failed ? Optional.of(failed.error()) : Optional.empty();
  }

  /**
   * The words with which a node gave up on another's garbled messages. No process has died then.
   */
  public Optional<String> protocolFault() {
    return actual instanceof Outcome.Lost lost
        ? PROTOCOL_FAULT.matcher(lost.reason()).results().map(MatchResult::group).findFirst()
        : Optional.empty();
  }

  public boolean isFailure() {
    return kind.isFailure();
  }

  /**
   * What reduction holds fixed: the sort of symptom and, for an error, which one. A write that only
   * one side rejects is a wrong result: it may have read the wrong rows.
   */
  public String symptom() {
    return isFailure()
        ? kind
            + error()
                .map(ServerError::signature)
                .or(this::protocolFault)
                .map(words -> " " + words)
                .orElse("")
        : "wrong result";
  }

  private static List<List<Optional<String>>> subtract(Outcome from, Outcome other) {
    if (!(from instanceof Outcome.Rows minuend && other instanceof Outcome.Rows subtrahend)) {
      return List.of();
    }
    Map<List<Optional<String>>, Integer> counts = new HashMap<>();
    subtrahend.rows().forEach(row -> counts.merge(row, 1, Integer::sum));
    return Lists.filter(minuend.rows(), row -> counts.merge(row, -1, Integer::sum) < 0);
  }
}
