package dev.shardfuzz.oracle;

import java.util.List;
import java.util.Optional;

/** What became of a statement on one side. */
public sealed interface Outcome {

  /**
   * It succeeded.
   *
   * @param rows values as text, in one spelling for all versions; empty for NULL
   * @param affected the count of a write that returns no rows
   */
  record Rows(List<List<Optional<String>>> rows, long affected) implements Outcome {
    public static final Rows NONE = new Rows(List.of(), 0);

    public boolean isEmpty() {
      return rows.isEmpty() && affected == 0;
    }
  }

  record Failed(ServerError error) implements Outcome {}

  /** The connection or a node behind it is gone. */
  record Lost(String reason) implements Outcome {}

  /** It ran past the time limit, and was cancelled. */
  record TimedOut() implements Outcome {}

  /** It gave more rows than are worth holding. */
  record TooLarge() implements Outcome {}

  /** A few words for a person. */
  default String describe() {
    if (this instanceof Rows result) {
      return result.rows().isEmpty()
          ? "success (count " + result.affected() + ")"
          : result.rows().size() + (result.rows().size() == 1 ? " row" : " rows");
    }
    if (this instanceof Failed failed) {
      return "ERROR " + failed.error().sqlState() + ": " + failed.error().message();
    }
    return this instanceof Lost lost
        ? "connection lost: " + lost.reason()
        : this instanceof TimedOut ? "no answer within the time limit" : "too many rows";
  }
}
