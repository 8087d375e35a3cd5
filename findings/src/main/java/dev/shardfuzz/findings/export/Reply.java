package dev.shardfuzz.findings.export;

import dev.shardfuzz.oracle.ServerError;
import java.util.List;
import java.util.Optional;

/** A server's answer to one statement, with all that {@code psql} needs to print it. */
public sealed interface Reply {
  /** Values are as the server spells them, and empty for NULL. */
  record Table(List<Heading> headings, List<List<Optional<String>>> rows) implements Reply {}

  /** It gave no rows, only a tag such as {@code UPDATE 2}. */
  record Command(String tag) implements Reply {}

  record Failure(ServerError error) implements Reply {}

  record Heading(String name, boolean numeric) {}

  /** Plain PostgreSQL, which is asked for the right answers. */
  @FunctionalInterface
  interface Source {
    /** Runs all the statements in one session of an empty database, and gives a reply to each. */
    List<Reply> run(List<String> statements);
  }
}
