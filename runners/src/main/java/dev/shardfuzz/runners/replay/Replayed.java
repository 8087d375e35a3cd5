package dev.shardfuzz.runners.replay;

import java.util.List;

/**
 * The answer for one finding, or for one statement of a case.
 *
 * @param evidence lines for a person: the difference, or why there is none
 */
public record Replayed(Recurrence recurrence, List<String> evidence) {
  static Replayed because(Recurrence recurrence, String reason) {
    return new Replayed(recurrence, List.of(reason));
  }
}
