package dev.shardfuzz.findings.identity;

import static dev.shardfuzz.model.Fixtures.ABSOLUTE;
import static dev.shardfuzz.model.Fixtures.col;
import static dev.shardfuzz.model.Fixtures.equal;
import static dev.shardfuzz.model.Fixtures.family;
import static dev.shardfuzz.model.Fixtures.hashed;
import static dev.shardfuzz.model.Fixtures.lit;
import static dev.shardfuzz.model.Fixtures.reading;
import static dev.shardfuzz.model.Fixtures.scan;
import static dev.shardfuzz.model.Fixtures.select;
import static dev.shardfuzz.model.Fixtures.selfJoin;
import static dev.shardfuzz.model.Fixtures.table;
import static dev.shardfuzz.model.Fixtures.under;
import static org.assertj.core.api.Assertions.assertThat;

import dev.shardfuzz.model.Case;
import dev.shardfuzz.model.dialects.Dialect;
import dev.shardfuzz.model.dialects.Engine;
import dev.shardfuzz.model.expressions.Expr;
import dev.shardfuzz.model.families.Comparison;
import dev.shardfuzz.model.families.Operator;
import dev.shardfuzz.model.features.Feature;
import dev.shardfuzz.model.print.Printer;
import dev.shardfuzz.model.tables.Table;
import dev.shardfuzz.model.types.Builtin;
import dev.shardfuzz.model.types.CollatedText;
import dev.shardfuzz.model.types.Collation;
import dev.shardfuzz.model.types.KeyFunction;
import dev.shardfuzz.oracle.Kind;
import dev.shardfuzz.oracle.Mismatch;
import dev.shardfuzz.oracle.Outcome;
import dev.shardfuzz.oracle.ServerError;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class IdentityTest {
  private static final Dialect CITUS = Engine.CITUS.dialect();
  private static final Table KEYED = hashed(table(1, Builtin.INT4, 2, "1,1"));
  private static final Mismatch LOST_ROW =
      new Mismatch(
          Kind.ROWS,
          "",
          new Outcome.Rows(List.of(List.of(Optional.of("1"))), 0),
          Outcome.Rows.NONE);
  private static final Expr FOREIGN_FILTER = under(ABSOLUTE, col(1, 1), lit(1));
  private static final Case PRUNING =
      reading(select(scan(1), lit(1)).filtered(FOREIGN_FILTER), KEYED);

  @Test
  void oneBugHasOneFingerprintWhateverItsTypesAndSpelling() {
    Case onText =
        reading(
            select(scan(1), col(1, 1))
                .filtered(
                    under(
                        family(Builtin.TEXT, KeyFunction.LOWER),
                        Expr.Literal.of(Builtin.TEXT, "a"),
                        col(1, 1))),
            hashed(table(1, Builtin.TEXT, 1, "A")));
    assertThat(identity(onText, LOST_ROW).fingerprint())
        .isEqualTo(identity(PRUNING, LOST_ROW).fingerprint())
        .isEqualTo("3193f1cd5f");
  }

  @Test
  void theSameOperatorInAJoinIsAnotherBug() {
    Case join = reading(selfJoin(ABSOLUTE), KEYED);
    assertThat(identity(join, LOST_ROW).fingerprint())
        .isNotEqualTo(identity(PRUNING, LOST_ROW).fingerprint());
  }

  @Test
  void aKeyUnderAnotherCollationAndOneAgainstPaddedTextAreTwoBugs() {
    assertThat(
            Stream.of(Builtin.CHAR, new CollatedText(Collation.CASE_INSENSITIVE))
                .map(type ->
                    reading(
                        select(scan(1), lit(1))
                            .filtered(
                                new Expr.Compare(
                                    col(1, 1),
                                    Operator.of(Comparison.EQ, Builtin.TEXT),
                                    Expr.Literal.of(type, "a"))),
                        hashed(table(1, Builtin.TEXT, 1, "a "))))
                .map(minimal -> identity(minimal, LOST_ROW).trigger()))
        .containsExactly(
            Set.of(Feature.PADDED_COMPARISON, Feature.DISTRIBUTION_KEY_FILTER),
            Set.of(Feature.COLLATION, Feature.DISTRIBUTION_KEY_FILTER));
  }

  @Test
  void anInternalErrorIsItsSignatureButAnOrdinaryOneAlsoItsTrigger() {
    Case other = reading(select(scan(1), new Expr.Series(2)), KEYED);
    assertThat(identity(other, error("XX000", "no relid 3")).fingerprint())
        .isEqualTo(identity(PRUNING, error("XX000", "no relid 17")).fingerprint());
    assertThat(identity(other, error("42883", "no operator")).fingerprint())
        .isNotEqualTo(identity(PRUNING, error("42883", "no operator")).fingerprint());
  }

  @Test
  void aProtocolFaultIsOneBugWhateverLeadsToItAndIsNoOtherCrash() {
    Case other = reading(select(scan(1), new Expr.Series(2)), KEYED);
    Function<String, Mismatch> lost =
        reason -> new Mismatch(Kind.CRASH, "", Outcome.Rows.NONE, new Outcome.Lost(reason));
    Mismatch garbled =
        lost.apply("message contents do not agree with length in message type \"T\"\n");
    Mismatch died = lost.apply("server closed the connection unexpectedly");

    assertThat(identity(other, garbled).fingerprint())
        .isEqualTo(identity(PRUNING, garbled).fingerprint());
    assertThat(identity(PRUNING, died).isSpellingOf(identity(PRUNING, garbled))).isFalse();
    assertThat(died.symptom()).isNotEqualTo(garbled.symptom());
  }

  @Test
  void aNonDefaultOperatorPairsWithEachKindOfKeyThatIsThere() {
    assertThat(
            Identity.keysUnderOtherOperators(
                Set.of(Feature.FOREIGN_ORDER, Feature.PARTITION_KEY_FILTER, Feature.LIMIT)))
        .containsExactly(Set.of(Feature.FOREIGN_ORDER, Feature.PARTITION_KEY_FILTER));
    assertThat(Identity.keysUnderOtherOperators(Set.of(Feature.PARTITION_KEY_FILTER))).isEmpty();
  }

  @Test
  void whatOnlyLeadsToTheFaultyPlanIsNotInTheFingerprint() {
    assertThat(fingerprint(Feature.ALL_ARRAY, Feature.INDEX, Feature.INDEX_KEY_FILTER))
        .isEqualTo(fingerprint(Feature.ALL_ARRAY, Feature.PRIMARY_KEY, Feature.UNION_ALL));
    assertThat(fingerprint(Feature.LEFT_JOIN, Feature.GROUP_BY))
        .isEqualTo(fingerprint(Feature.FULL_JOIN, Feature.DISTINCT, Feature.LOCAL_TABLE));
  }

  @Test
  void aSecondRareRoleOrTheOnlyOtherOneMakesAnotherBug() {
    assertThat(
            Stream.of(
                fingerprint(Feature.GROUPING_SETS),
                fingerprint(Feature.GROUPING_SETS, Feature.WINDOW),
                fingerprint(Feature.GROUPING_SETS, Feature.DISTINCT_AGGREGATE),
                fingerprint(Feature.IN_SUBQUERY, Feature.REPLICATED),
                fingerprint(Feature.IN_SUBQUERY, Feature.NOT_NULL)))
        .doesNotHaveDuplicates();
  }

  @Test
  void aWrongResultWithAllOfAKnownOneIsThatOneUnlessEveryPartOfAnEngineCouldBeAtFault() {
    for (Feature role : List.of(Feature.LATERAL, Feature.FOREIGN_EQUALITY, Feature.LEFT_JOIN)) {
      Identity known = identity(Kind.ROWS, Set.of(role));
      Identity longer = identity(Kind.ROWS, Set.of(role, Feature.INHERITANCE));
      assertThat(longer.isSpellingOf(known)).as("%s", role).isEqualTo(role == Feature.LATERAL);
      assertThat(known.isSpellingOf(longer)).isFalse();
    }
  }

  @Test
  void aWrongResultThatAddsOnlyCommonRolesToAKnownOneIsThatOne() {
    Identity known = identity(Kind.ROWS, Set.of(Feature.LEFT_JOIN, Feature.NOT_NULL));
    for (Feature more : List.of(Feature.NULL_TEST, Feature.WINDOW)) {
      assertThat(
              identity(Kind.ROWS, Set.of(Feature.LEFT_JOIN, Feature.NOT_NULL, more))
                  .isSpellingOf(known))
          .isEqualTo(more == Feature.NULL_TEST);
    }
  }

  @Test
  void twoTellingConstructsNameABugWhetherItIsAnErrorOrWrongRowsButNotACrash() {
    Identity known = identity(Kind.ROWS, Set.of(Feature.CITEXT, Feature.NULLIF));
    Set<Feature> alike = Set.of(Feature.BASE_TYPE, Feature.DISTINCT_FROM);
    assertThat(erring("42883 operator", alike).isSpellingOf(known)).isTrue();
    assertThat(identity(Kind.CRASH, alike).isSpellingOf(known)).isFalse();

    Set<Feature> onAKey = Set.of(Feature.CROSS_TYPE_COMPARISON, Feature.DISTRIBUTION_KEY_FILTER);
    assertThat(erring("22003 integer", onAKey).isSpellingOf(identity(Kind.ROWS, onAKey))).isFalse();
  }

  @Test
  void oneErrorWithARareRoleInCommonIsOneBug() {
    Identity known =
        erring(
            "42803 column",
            Set.of(Feature.GROUP_BY_EXPRESSION, Feature.LATERAL, Feature.LEFT_JOIN));
    assertThat(
            erring("42803 column", Set.of(Feature.GROUP_BY_EXPRESSION, Feature.ROW_COMPARISON))
                .isSpellingOf(known))
        .isTrue();
    assertThat(
            erring("42803 column", Set.of(Feature.LEFT_JOIN, Feature.ROW_COMPARISON))
                .isSpellingOf(known))
        .isFalse();
  }

  @Test
  void aCrashThatHasAllOfAKnownOneIsThatOne() {
    Set<Feature> known = Set.of(Feature.LATERAL);
    Set<Feature> more = Set.of(Feature.LATERAL, Feature.WINDOW);
    assertThat(identity(Kind.CRASH, more).isSpellingOf(identity(Kind.CRASH, known))).isTrue();
    assertThat(identity(Kind.CRASH, known).isSpellingOf(identity(Kind.CRASH, more))).isFalse();
  }

  @Test
  void aCrashThatNeedsASwitchIsNamedByThatAndItsTellingRoles() {
    Function<Set<Feature>, String> switched =
        trigger ->
            new Identity(
                    Engine.CITUS,
                    Kind.CRASH,
                    Optional.empty(),
                    trigger,
                    List.of("a=off"),
                    Optional.empty())
                .fingerprint();
    assertThat(switched.apply(Set.of(Feature.SINGLE_SHARD, Feature.LOCAL_TABLE)))
        .isEqualTo(switched.apply(Set.of(Feature.GENERIC_PLAN)))
        .isNotEqualTo(switched.apply(Set.of(Feature.LATERAL)));
  }

  @Test
  void anErrorWithOtherWordsIsAKnownOneOnlyIfItsRolesAreRare() {
    BiFunction<String, Feature, Identity> error = (text, role) -> erring(text, Set.of(role));
    for (Feature role : List.of(Feature.COLLATION, Feature.LEFT_JOIN)) {
      assertThat(
              error.apply("42883 function", role).isSpellingOf(error.apply("42883 operator", role)))
          .isEqualTo(role == Feature.COLLATION);
      assertThat(
              error.apply("42804 operator", role).isSpellingOf(error.apply("42883 operator", role)))
          .isFalse();
    }
  }

  @Test
  void errorsWithOneCodeDifferByTheirFirstWord() {
    assertThat(identity(PRUNING, error("42883", "operator does not exist: a = b")).fingerprint())
        .isEqualTo(
            identity(PRUNING, error("42883", "operator does not exist: c < d")).fingerprint())
        .isNotEqualTo(
            identity(PRUNING, error("42883", "function f(a) does not exist")).fingerprint());
  }

  @Test
  void theTitleSpeaksOfRoles() {
    assertThat(Title.of(identity(PRUNING, LOST_ROW), LOST_ROW))
        .isEqualTo(
            "Citus: rows lost with a non-default equality and a filter on the distribution key");
  }

  @Test
  void aCrashTitleQuotesTheAssertionInTheServersLog() {
    assertThat(
            Title.assertionIn(
                List.of(
                    "worker 1: TRAP: failed Assert(\"f(x) > 0\"), File: \"a.c\", Line: 7, PID: 9")))
        .isEqualTo(
            Title.assertionIn(
                List.of("LOG: up", "TRAP: FailedAssertion(\"f(x) > 0\", File: \"a.c\", Line: 5)")))
        .isEqualTo(" (failed assertion f(x) > 0)");
  }

  @Test
  void anAntidoteHidesOnlyTheConditionThatPlaysTheTriggersPart() {
    Case three =
        reading(
            select(scan(1), lit(1))
                .filtered(
                    new Expr.Logic(
                        false,
                        List.of(
                            FOREIGN_FILTER,
                            equal(col(1, 1), lit(2)),
                            under(ABSOLUTE, col(1, 2), lit(3))))),
            KEYED);
    Case treated =
        Antidote.apply(identity(PRUNING, LOST_ROW).trigger(), three, CITUS).orElseThrow();
    assertThat(Printer.forTarget(CITUS).exchange(treated.steps().getFirst(), treated).main())
        .endsWith("WHERE COALESCE((r1.c1 |=| 1), NULL::bool) AND (r1.c1 = 2) AND (r1.c2 |=| 3)");
  }

  private static Identity identity(Case minimal, Mismatch mismatch) {
    return Identity.of(minimal, mismatch, Optional.empty(), CITUS);
  }

  private static Identity identity(Kind kind, Set<Feature> trigger) {
    return new Identity(Engine.CITUS, kind, Optional.empty(), trigger, List.of(), Optional.empty());
  }

  private static Identity erring(String error, Set<Feature> trigger) {
    return new Identity(
        Engine.CITUS, Kind.ERROR, Optional.empty(), trigger, List.of(), Optional.of(error));
  }

  private static String fingerprint(Feature... trigger) {
    return identity(Kind.ROWS, Set.of(trigger)).fingerprint();
  }

  private static Mismatch error(String state, String message) {
    return new Mismatch(
        Kind.ERROR,
        "",
        Outcome.Rows.NONE,
        new Outcome.Failed(new ServerError(state, message, "routine")));
  }
}
