package dev.shardfuzz.oracle;

import dev.shardfuzz.model.Lists;
import dev.shardfuzz.model.dialects.Dialect;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Compares the outcomes of one statement. */
public record Judge(Dialect dialect) {
  /** The target's refusal, if the outcome is one. */
  public Optional<Verdict> refusal(Outcome actual) {
    if (!(actual instanceof Outcome.Failed failed)) {
      return Optional.empty();
    }
    return dialect.refusals().stream()
        .filter(refusal -> refusal.matches(failed.error().sqlState(), failed.error().message()))
        .<Verdict>map(refusal -> new Verdict.Refused(refusal.reason(), failed.error()))
        .findFirst();
  }

  /**
   * The verdict on a statement that both sides ran.
   *
   * @param kind what a difference in results counts as
   * @param sortedBy the columns whose sequence must be the same
   */
  public Verdict compare(
      Kind kind, String statement, Outcome expected, Outcome actual, List<Integer> sortedBy) {
    Function<Kind, Verdict> differ =
        symptom -> new Verdict.Differ(new Mismatch(symptom, statement, expected, actual));
    if (actual instanceof Outcome.Lost) {
      return differ.apply(Kind.CRASH);
    }
    if (expected instanceof Outcome.Failed failed && failed.error().isRejection()) {
      // Of two violations in one write either may be met first, so the codes are not compared.
      if (actual instanceof Outcome.Failed rejection) {
        return rejection.error().isFailedAssertion()
            ? differ.apply(Kind.ERROR)
            : new Verdict.Agree(false, true);
      }
      return differ.apply(actual instanceof Outcome.TimedOut ? Kind.HANG : Kind.CONSTRAINT);
    }
    if (!(expected instanceof Outcome.Rows right)) {
      return new Verdict.Unanswered(statement, expected);
    }
    if (actual instanceof Outcome.Failed failed) {
      return refusal(actual)
          .orElseGet(
              () -> differ.apply(failed.error().isRejection() ? Kind.CONSTRAINT : Kind.ERROR));
    }
    if (actual instanceof Outcome.Rows seen && same(right, seen, sortedBy)) {
      return new Verdict.Agree(!right.isEmpty(), false);
    }
    return differ.apply(actual instanceof Outcome.TimedOut ? Kind.HANG : kind);
  }

  /**
   * Shards answer in any order, so rows are a multiset, and a list only as far as a sort fixes it.
   */
  private static boolean same(Outcome.Rows expected, Outcome.Rows actual, List<Integer> sortedBy) {
    return expected.affected() == actual.affected()
        && expected.rows().size() == actual.rows().size()
        && new Mismatch(Kind.ROWS, "", expected, actual).missing().isEmpty()
        && project(expected, sortedBy).equals(project(actual, sortedBy));
  }

  private static List<List<Optional<String>>> project(Outcome.Rows result, List<Integer> columns) {
    return columns.isEmpty()
        ? List.of()
        : Lists.map(result.rows(), row -> Lists.map(columns, row::get));
  }
}
