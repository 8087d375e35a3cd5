package dev.shardfuzz.oracle;

import static org.assertj.core.api.Assertions.assertThat;

import dev.shardfuzz.model.dialects.Engine;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JudgeTest {
  private static final Judge JUDGE = new Judge(Engine.CITUS.dialect());

  @Test
  void rowsAgreeInAnyOrder() {
    assertThat(verdict(rows("1", "2", "2"), rows("2", "1", "2"), List.of()))
        .isEqualTo(new Verdict.Agree(true, false));
  }

  @Test
  void repeatsCount() {
    Mismatch mismatch =
        verdict(rows("1", "2", "2"), rows("1", "1", "2"), List.of()).difference().orElseThrow();
    assertThat(mismatch.missing()).isEqualTo(rows("2").rows());
    assertThat(mismatch.extra()).isEqualTo(rows("1").rows());
  }

  @Test
  void orderCountsOnlyForTheSortedColumns() {
    assertThat(
            verdict(rows("1,a", "1,b", "2,c"), rows("1,b", "1,a", "2,c"), List.of(0)).succeeded())
        .isTrue();
    assertThat(verdict(rows("1,a", "2,c"), rows("2,c", "1,a"), List.of(0)).difference())
        .isPresent();
  }

  @Test
  void nullIsNotTheEmptyString() {
    assertThat(
            verdict(rows(""), new Outcome.Rows(List.of(List.of(Optional.empty())), 0), List.of())
                .difference())
        .isPresent();
  }

  @Test
  void aWritesCountIsCompared() {
    assertThat(
            verdict(new Outcome.Rows(List.of(), 1), new Outcome.Rows(List.of(), 3), List.of())
                .difference())
        .isPresent();
  }

  @Test
  void twoRejectionsAgreeWhateverTheirCodes() {
    assertThat(verdict(failed("23505", "duplicate"), failed("23502", "null value"), List.of()))
        .isEqualTo(new Verdict.Agree(false, true));
  }

  @Test
  void aFailedAssertionIsNoRejection() {
    assertThat(
            kind(
                failed("23505", "duplicate"),
                failed("XX000", "FailedAssertion(\"!(slot)\", File: x.c")))
        .isEqualTo(Kind.ERROR);
    assertThat(
            verdict(
                failed("23505", "duplicate"),
                failed("XX000", "duplicate key at commit"),
                List.of()))
        .isEqualTo(new Verdict.Agree(false, true));
  }

  @Test
  void aRejectionOnOneSideIsAConstraintFinding() {
    assertThat(kind(failed("23505", "duplicate"), Outcome.Rows.NONE)).isEqualTo(Kind.CONSTRAINT);
    assertThat(kind(Outcome.Rows.NONE, failed("23514", "wrong partition")))
        .isEqualTo(Kind.CONSTRAINT);
  }

  @Test
  void onlyListedErrorsAreRefusals() {
    assertThat(
            verdict(
                rows("1"),
                failed("XX000", "the query contains a join that requires repartitioning"),
                List.of()))
        .isInstanceOf(Verdict.Refused.class);
    assertThat(kind(rows("1"), failed("XX000", "Unrecognized range table id 3")))
        .isEqualTo(Kind.ERROR);
  }

  @Test
  void aReferenceWithoutAnAnswerProvesNothing() {
    assertThat(verdict(new Outcome.TimedOut(), new Outcome.TimedOut(), List.of()))
        .isInstanceOf(Verdict.Unanswered.class);
    assertThat(verdict(failed("42883", "no such operator"), rows("1"), List.of()))
        .isInstanceOf(Verdict.Unanswered.class);
    assertThat(kind(rows("1"), new Outcome.TimedOut())).isEqualTo(Kind.HANG);
    assertThat(kind(rows("1"), new Outcome.Lost("gone"))).isEqualTo(Kind.CRASH);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "illegal rescan of motion node: invalid plan (nodeMotion.c:1709)  (seg0 slice1 127.0.0.1:6002 pid=41) | illegal rescan of motion node: invalid plan (nodeMotion.c)",
        "column \"r1.c1\" must appear in the GROUP BY clause | column ? must appear in the GROUP BY clause",
        "no matching oid for function: min | no matching oid for function: ?",
        "could not find hash function for type 26 in operator family 1977 (cdbhash.c:406) | could not find hash function for type ? in operator family ? (cdbhash.c)",
        "no symbol c4 in [c1, c5, expr_0] or [] | no symbol ? in [?] or [?]",
        "Unexpected internal error (planner.c:12) FailedAssertion(\"!(rel != ((void *)0))\", File: \"planner.c\", Line: 12) | failed assertion !(rel != ((void *)0))"
      })
  void anErrorIsKnownByWhatDoesNotVary(String message, String masked) {
    assertThat(new ServerError("XX000", message, "routine").masked()).isEqualTo(masked);
  }

  private static Kind kind(Outcome expected, Outcome actual) {
    return verdict(expected, actual, List.of()).difference().orElseThrow().kind();
  }

  private static Verdict verdict(Outcome expected, Outcome actual, List<Integer> sortedBy) {
    return JUDGE.compare(Kind.ROWS, "SELECT", expected, actual, sortedBy);
  }

  private static Outcome.Rows rows(String... rows) {
    return new Outcome.Rows(
        Stream.of(rows)
            .map(row -> Stream.of(row.split(",", -1)).map(Optional::of).toList())
            .toList(),
        0);
  }

  private static Outcome failed(String state, String message) {
    return new Outcome.Failed(new ServerError(state, message, ""));
  }
}
