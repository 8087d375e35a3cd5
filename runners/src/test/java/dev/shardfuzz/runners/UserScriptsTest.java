package dev.shardfuzz.runners;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.shardfuzz.findings.BadInput;
import dev.shardfuzz.findings.RunDirectory;
import dev.shardfuzz.findings.StoredFinding;
import dev.shardfuzz.model.dialects.Engine;
import dev.shardfuzz.model.scripts.PsqlReader;
import dev.shardfuzz.model.scripts.PsqlReader.Source;
import dev.shardfuzz.model.scripts.ScriptPair;
import dev.shardfuzz.model.scripts.SourceScript;
import dev.shardfuzz.oracle.Kind;
import dev.shardfuzz.oracle.scripts.Divergence;
import dev.shardfuzz.oracle.scripts.ScriptVerdict;
import dev.shardfuzz.runners.scripts.Exhibits;
import dev.shardfuzz.runners.scripts.Reduction;
import dev.shardfuzz.runners.scripts.ScriptInput;
import dev.shardfuzz.runners.scripts.Stage;
import dev.shardfuzz.runners.servers.Server;
import dev.shardfuzz.runners.servers.ServerUrl;
import dev.shardfuzz.runners.servers.Workspace;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Users' scripts on PostgreSQL 12.2, whose partitions give rows in another order than a flat table.
 */
class UserScriptsTest {
  /** All on one line, so that what follows starts at line 2. */
  private static final String TABLE =
      "CREATE TABLE t (k int, v int, f float8, n numeric) PARTITION BY LIST (k); CREATE TABLE t1 PARTITION OF t FOR VALUES IN (1);"
          + " CREATE TABLE t2 PARTITION OF t FOR VALUES IN (2, 3);"
          + " INSERT INTO t VALUES (3, 0, 1e16, 1.0), (2, 0, -1e16, 1.00), (1, 0, 1, 1.000);\n";

  /** This release prunes the default partition, which holds NULL, for IS NOT FALSE. */
  private static final String BUGGY =
      "CREATE TABLE b (id int, ok bool) PARTITION BY LIST (ok); CREATE TABLE b1 PARTITION OF b FOR VALUES IN (true);"
          + " CREATE TABLE b2 PARTITION OF b FOR VALUES IN (false); CREATE TABLE b3 PARTITION OF b DEFAULT;"
          + " INSERT INTO b VALUES (1, true), (2, false), (3, NULL), (4, true);\n";

  private static Stage stage;

  @TempDir Path directory;

  @BeforeAll
  static void open() {
    stage = new Stage(Servers.target("12.2"), Servers.reference(), Duration.ofSeconds(20));
  }

  @AfterAll
  static void close() {
    stage.close();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          SELECT k FROM t LIMIT 1 | LIMIT
          SELECT k FROM t ORDER BY v LIMIT 1 | more than one right answer
          SELECT DISTINCT ON (v) k FROM t ORDER BY v | more than one right answer
          BEGIN READ ONLY; SELECT k FROM t ORDER BY v LIMIT 1 | order of rows
          PREPARE p AS SELECT k FROM t ORDER BY v LIMIT 1; EXECUTE p | more than one right answer
          SELECT sum(f) FROM t | more than one right answer
          SELECT DISTINCT n FROM t | rounded or printed
          SELECT array_agg(k) FROM t | no fixed order
          SELECT k, row_number() OVER (ORDER BY v) FROM t | more than one right answer
          SELECT random(), now() | random
          CREATE VIEW w AS SELECT clock_timestamp(); TABLE w | clock
          CREATE TABLE c (at timestamptz DEFAULT now(), a int); INSERT INTO c (a) VALUES (1); TABLE c | clock
          SELECT count(*) FROM pg_class | catalogs
          SELECT count(*) FROM ONLY t | ONLY
          UPDATE t SET v = k FROM (SELECT k AS j FROM t ORDER BY v LIMIT 1) s WHERE k = j; SELECT sum(v) FROM t | depends on a.sql:2
          INSERT INTO t VALUES (9); SELECT count(*) FROM t | no partition fits
          DROP TABLE IF EXISTS t1; SELECT count(*) FROM t | depends on a.sql:1
          INSERT INTO t1 VALUES (1); SELECT count(*) FROM t | depends on a.sql:1
          SELECT gcd(k, 2) FROM t | older PostgreSQL
          BEGIN; DELETE FROM t; INSERT INTO t VALUES (9); TABLE t; COMMIT; TABLE t | aborted
          COPY t TO stdout; SET datestyle = german; EXPLAIN TABLE t | EXPLAIN
          """)
  void whatMayRightlyDifferIsSkippedWithItsReason(String statements, String reason) {
    ScriptVerdict verdict = check(TABLE + statements);
    assertThat(verdict.divergences()).isEmpty();
    assertThat(verdict.skipped()).anyMatch(note -> note.reason().contains(reason));
  }

  @Test
  void rowsThatTieOnTheSortKeysMayComeInAnyOrder() {
    ScriptVerdict verdict = check(TABLE + "-- probe\nSELECT * FROM t ORDER BY v; TABLE t");
    assertThat(verdict.divergences()).isEmpty();
    assertThat(verdict.compared()).isEqualTo(2);
    assertThat(verdict.doubt()).isEmpty();
  }

  @Test
  void eachWrongAnswerIsReportedWithItsLineButNotWhatFollowsFromAWrongWrite() {
    ScriptVerdict verdict =
        check(
            BUGGY
                + """
                SELECT id FROM b WHERE ok IS NOT FALSE LIMIT 9;
                SELECT count(*) FROM b WHERE ok IS NOT FALSE;
                DELETE FROM b WHERE ok IS NOT FALSE;
                SELECT count(*) FROM b;
                DELETE FROM b;
                SELECT count(*) FROM b;
                """);
    assertThat(verdict.divergences())
        .extracting(
            divergence -> divergence.at().line(), divergence -> divergence.mismatch().kind())
        .containsExactly(tuple(2, Kind.ROWS), tuple(3, Kind.ROWS), tuple(4, Kind.STATE));
    assertThat(verdict.skipped())
        .filteredOn(note -> note.reason().contains("a.sql:4"))
        .extracting(note -> note.at().line())
        .containsExactly(5, 6);
  }

  @Test
  void aWriteWithTheRightCountAndTheWrongValuesIsBlamedItself() {
    assertThat(
            check(
                    BUGGY
                        + "UPDATE b SET id = (SELECT count(*) FROM b WHERE ok IS NOT FALSE);\nTABLE b")
                .divergences())
        .singleElement()
        .satisfies(divergence -> {
          assertThat(divergence.at().line()).isEqualTo(2);
          assertThat(divergence.mismatch().statement()).isEqualTo("SELECT * FROM b");
        });
  }

  @Test
  void aWrongOrderIsADifference() {
    String rows = "CREATE TABLE s AS SELECT generate_series(1, 3) AS a;\n-- probe\n";
    assertThat(
            stage
                .check(
                    given(
                        rows + "SELECT * FROM s ORDER BY a DESC",
                        rows + "SELECT * FROM s ORDER BY a"))
                .divergences())
        .singleElement()
        .matches(Divergence::isOfOrder);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "SELECT 1; TABLE missing; TABLE missing | most statements failed",
        "SELECT 1; BEGIN; SELEC; SELECT 2; SELECT 3; END | most statements failed",
        "CREATE TABLE e (); EXPLAIN TABLE e | no query or write",
        "CREATE TABLE e AS SELECT 1; SELECT random() | none of the queries",
        "CREATE TABLE e (a int) PARTITION BY LIST (a); CREATE TABLE p PARTITION OF e FOR VALUES IN (x); TABLE e | not laid out"
      })
  void aScriptThatShowsNothingIsNoPass(String script, String doubt) {
    assertThat(check(script).doubt()).get().asString().contains(doubt);
  }

  @Test
  void aRefusalIsADifferenceOnlyWhereTwoScriptsWereWrittenForOneProbe() {
    String refused = "SELECT count(*) FROM generate_series(1, 2) FOR UPDATE";
    assertThat(stage.check(given(refused, "SELECT 2")).divergences()).isEmpty();
    assertThat(stage.check(given("-- probe\n" + refused, "-- probe\nSELECT 2")).divergences())
        .singleElement()
        .matches(divergence -> divergence.refusal().isPresent());
  }

  @Test
  void aFailedSetUpIsNamed() {
    assertThat(check("DROP TABLE gone;\nTABLE missing;\n-- probe\nSELECT 1").doubt())
        .get()
        .asString()
        .contains("a.sql:2");
  }

  @Test
  void aLostSessionIsACrashAndEndsTheScript() {
    ScriptVerdict verdict =
        stage.check(
            given(
                "SELECT pg_terminate_backend(pg_backend_pid()); SELECT 2",
                "SELECT true; SELECT 2"));
    assertThat(verdict.divergences())
        .extracting(each -> each.mismatch().kind())
        .containsExactly(Kind.CRASH);
    assertThat(verdict.skipped()).hasSize(1);
  }

  @Test
  void aTargetThatOutlastsTheLimitHasHung() {
    try (Stage hasty =
        new Stage(Servers.target("12.2"), Servers.reference(), Duration.ofSeconds(3))) {
      assertThat(
              hasty
                  .check(
                      given(
                          "SET statement_timeout = 0; SELECT pg_sleep(60)",
                          "SET statement_timeout = 0; SELECT ''"))
                  .divergences())
          .extracting(each -> each.mismatch().kind())
          .containsExactly(Kind.HANG);
    }
  }

  @Test
  void aStoredDifferenceReplaysTwiceAndReducesToItsCause() {
    ScriptPair pair =
        input(TABLE + BUGGY + "SELECT id FROM public.b WHERE ok IS NOT FALSE")
            .pairFor(Engine.POSTGRES);
    try (RunDirectory run = RunDirectory.create(directory.resolve("checked"))) {
      new Exhibits(stage, run, id -> "replay").storeAll(pair, stage.check(pair));
    }
    StoredFinding stored = RunDirectory.findingsIn(directory.resolve("checked")).getFirst();
    assertThat(stored.finding().flaky()).isFalse();
    assertThat(stored.finding().targetPlan()).anyMatch(line -> line.contains("b1"));
    try (Workspace workspace = new Workspace(Servers.target("12.2"), Servers.reference())) {
      assertThat(Stream.generate(() -> workspace.run(stored.scripts(), Kind.ROWS)).limit(2))
          .allMatch(verdict -> verdict.difference().isPresent());
    }

    try (RunDirectory run = RunDirectory.create(directory.resolve("reduced"))) {
      new Reduction(stage, new Exhibits(stage, run, id -> "replay"), Duration.ofMinutes(5))
          .of(stored);
    }
    StoredFinding reduced = RunDirectory.findingsIn(directory.resolve("reduced")).getFirst();
    assertThat(reduced.finding().id()).isEqualTo(stored.finding().id());
    assertThat(reduced.finding().flaky()).isFalse();
    assertThat(reduced.scripts().target().text())
        .contains("INSERT INTO b VALUES (3, NULL);")
        .doesNotContain("TABLE t");
  }

  @Test
  void aScriptFindsNothingOfTheOneBefore() {
    String script =
"""
CREATE EXTENSION citext; CREATE SCHEMA s; CREATE TYPE span AS RANGE (subtype = int); CREATE TYPE pair AS (a int);
CREATE TABLE e (a int GENERATED ALWAYS AS IDENTITY, b span); CREATE VIEW w AS SELECT 1; CREATE DOMAIN d AS int;
CREATE FUNCTION f(d) RETURNS int AS 'SELECT 1' LANGUAGE sql; CREATE AGGREGATE g(int) (sfunc = int4pl, stype = int);
CREATE OPERATOR === (function = int4eq, leftarg = int, rightarg = int); CREATE CAST (date AS int) WITHOUT FUNCTION;
CREATE OPERATOR CLASS c FOR TYPE int USING btree AS OPERATOR 3 ===; PREPARE p AS SELECT 1; BEGIN;
-- probe
TABLE e\
""";
    assertThat(Stream.generate(() -> check(script).doubt()).limit(2))
        .containsOnly(Optional.empty());
  }

  @Test
  void aScriptForAnotherEngineIsRefused() {
    assertThatThrownBy(() -> input("SELECT create_reference_table('t')").pairFor(Engine.POSTGRES))
        .isInstanceOf(BadInput.class)
        .hasMessageContaining("a.sql:1: this is for Citus");
  }

  @Test
  @EnabledIfEnvironmentVariable(
      named = "SHARDFUZZ_CITUS_URL",
      matches = ".+",
      disabledReason = "Citus has no package; set SHARDFUZZ_CITUS_URL to a scratch cluster")
  void whatCitusRefusesTheReferenceDoesNotGet() {
    try (Server citus =
            Server.at(ServerUrl.parse(requireNonNull(System.getenv("SHARDFUZZ_CITUS_URL"))));
        Stage own = new Stage(citus, Servers.reference(), Duration.ofSeconds(30))) {
      own.check(input("CREATE TABLE t ()").pairFor(Engine.CITUS));
      ScriptVerdict verdict =
          own.check(
              input(
                      """
                      CREATE TABLE t (k int); SELECT create_distributed_table('t', 'k', shard_count => 2);
                      INSERT INTO t VALUES (1), (2); INSERT INTO t VALUES (NULL);
                      BEGIN; DELETE FROM t WHERE k = 1; UPDATE t SET k = k + 1; COMMIT;
                      TABLE t\
                      """)
                  .pairFor(Engine.CITUS));
      assertThat(verdict.divergences()).isEmpty();
      assertThat(verdict.skipped())
          .filteredOn(note -> note.reason().startsWith("refused"))
          .hasSize(2);
      assertThat(verdict.doubt()).isEmpty();
    }
  }

  private static ScriptVerdict check(String script) {
    return stage.check(input(script).pairFor(Engine.POSTGRES));
  }

  private static ScriptInput input(String script) {
    return new ScriptInput(read(script), Optional.empty());
  }

  private static ScriptPair given(String target, String reference) {
    return new ScriptInput(read(target), Optional.of(read(reference))).pairFor(Engine.POSTGRES);
  }

  private static SourceScript read(String text) {
    return new PsqlReader(PsqlReader.Includes.NONE).read(new Source("a.sql", text));
  }
}
