package dev.shardfuzz.runners;

import static dev.shardfuzz.model.Fixtures.col;
import static dev.shardfuzz.model.Fixtures.equal;
import static dev.shardfuzz.model.Fixtures.hashed;
import static dev.shardfuzz.model.Fixtures.lit;
import static dev.shardfuzz.model.Fixtures.reading;
import static dev.shardfuzz.model.Fixtures.scan;
import static dev.shardfuzz.model.Fixtures.select;
import static dev.shardfuzz.model.Fixtures.table;
import static dev.shardfuzz.model.Fixtures.under;
import static org.assertj.core.api.Assertions.assertThat;

import dev.shardfuzz.model.Case;
import dev.shardfuzz.model.Fixtures;
import dev.shardfuzz.model.expressions.Expr;
import dev.shardfuzz.model.tables.Table;
import dev.shardfuzz.model.types.Builtin;
import dev.shardfuzz.oracle.Outcome;
import dev.shardfuzz.oracle.Verdict;
import dev.shardfuzz.runners.servers.Server;
import dev.shardfuzz.runners.servers.ServerUrl;
import dev.shardfuzz.runners.servers.Workspace;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the dialect takes for granted, on a real cluster of at least two datanodes. */
@EnabledIfEnvironmentVariable(
    named = "SHARDFUZZ_ANTDB_URL",
    matches = ".+",
    disabledReason = "AntDB has no package; set SHARDFUZZ_ANTDB_URL to a scratch cluster")
class AntdbTest {
  private static final Table ROWS =
      table(1, Builtin.INT4, 1, "-11", "-2", "-1", "1", "2", "11", "NULL");

  private static Server target;
  private static Workspace workspace;

  @BeforeAll
  static void connect() {
    target = Server.at(ServerUrl.parse(System.getenv("SHARDFUZZ_ANTDB_URL")));
    workspace = new Workspace(target, Servers.reference());
  }

  @AfterAll
  static void disconnect() {
    workspace.close();
    target.close();
  }

  @BeforeEach
  void startAfresh() {
    workspace.reconnect();
  }

  @Test
  void pruningByAnotherFamilysEqualityLosesRows() {
    Table table = ROWS.withLayout(hashed(ROWS).layout().onNodes(List.of(1, 2)));
    Function<Expr, Verdict> filtering =
        condition ->
            workspace
                .bench()
                .trial(reading(select(scan(1), col(1, 1)).filtered(condition), table))
                .orElseThrow();

    assertThat(filtering.apply(equal(col(1, 1), lit(2)))).matches(Verdict::succeeded);
    assertThat(
            Stream.of(1, 2, 11)
                .map(key -> filtering.apply(under(Fixtures.ABSOLUTE, col(1, 1), lit(key)))))
        .anyMatch(
            verdict -> verdict.difference().filter(seen -> !seen.missing().isEmpty()).isPresent());
  }

  @Test
  void aTableOnChosenNodesIsOnThoseThatTheClusterHas() {
    assertThat(nodesOf(2, 1)).isEqualTo("2,1");
    assertThat(nodesOf(99, 2)).isEqualTo("2");
    assertThat(nodesOf(99)).isEqualTo("1");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "BEGIN; SAVEPOINT s | savepoints",
        "UPDATE t1 SET c1 = 1 | never moves",
        "SELECT FROM t1, LATERAL (SELECT c1) s | LATERAL",
        "SELECT FROM t1 TABLESAMPLE SYSTEM (1) ORDER BY random() | sampled",
        "CREATE TABLE r (k int) DISTRIBUTE BY REPLICATION; SET enable_cluster_plan = off; DELETE FROM r USING t1 | replicas",
        "DELETE FROM t1 WHERE CURRENT OF c | cursor",
        "CREATE TABLE m (k int8) DISTRIBUTE BY MODULO (k) | modulo",
        "CREATE TABLE p (k int PRIMARY KEY) DISTRIBUTE BY REPLICATION; DO $$BEGIN EXECUTE (SELECT format('ALTER TABLE p DELETE NODE (%I)', min(node_name::text)) FROM pgxc_node WHERE node_type = 'D'); END$$; CREATE TABLE c (k int REFERENCES p) | foreign key"
      })
  void whatItDeclinesByDesignIsARefusal(String statement, String reason) {
    workspace.bench().trial(new Case(List.of(hashed(ROWS)), List.of()));

    assertThat(workspace.sides().judge().refusal(workspace.sides().target().execute(statement)))
        .get()
        .matches(verdict -> ((Verdict.Refused) verdict).reason().contains(reason));
  }

  private static String nodesOf(Integer... places) {
    Table table = hashed(ROWS);
    workspace
        .bench()
        .trial(
            new Case(
                List.of(table.withLayout(table.layout().onNodes(List.of(places)))), List.of()));
    Outcome nodes =
        workspace
            .sides()
            .target()
            .execute(
                """
                SELECT string_agg(place::text, ',' ORDER BY array_position(nodeoids::oid[], node.oid))
                FROM pgxc_class, (SELECT oid, rank() OVER (ORDER BY node_name) AS place FROM pgxc_node WHERE node_type = 'D') node
                WHERE pcrelid = 't1'::regclass AND node.oid = ANY (nodeoids)\
                """);
    return ((Outcome.Rows) nodes).rows().getFirst().getFirst().orElseThrow();
  }
}
