package dev.shardfuzz.runners;

import static dev.shardfuzz.model.Fixtures.hashed;
import static dev.shardfuzz.model.Fixtures.listed;
import static dev.shardfuzz.model.Fixtures.table;
import static org.assertj.core.api.Assertions.assertThat;

import dev.shardfuzz.model.Case;
import dev.shardfuzz.model.statements.Step;
import dev.shardfuzz.model.tables.Distribution;
import dev.shardfuzz.model.tables.Layout;
import dev.shardfuzz.model.tables.Table;
import dev.shardfuzz.model.types.Builtin;
import dev.shardfuzz.oracle.Kind;
import dev.shardfuzz.oracle.Mismatch;
import dev.shardfuzz.oracle.Outcome;
import dev.shardfuzz.oracle.Verdict;
import dev.shardfuzz.runners.servers.Server;
import dev.shardfuzz.runners.servers.ServerUrl;
import dev.shardfuzz.runners.servers.Workspace;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;

/**
 * The audits of real clusters pass on sound tables, and fail once a row is put where it does not
 * belong.
 */
class DistributedAuditsTest {
  private static final Table ROWS =
      table(1, Builtin.INT4, 2, "1,1", "2,2", "3,3", "5,5", "11,11", "12,12", "21,21");
  private static final Table REPLICATED = ROWS.withLayout(Layout.of(Distribution.Whole.REPLICATED));

  @Test
  @EnabledIfEnvironmentVariable(
      named = "SHARDFUZZ_CITUS_URL",
      matches = ".+",
      disabledReason = "Citus has no package; set SHARDFUZZ_CITUS_URL to a scratch cluster")
  void citus() {
    try (Server target = Server.at(ServerUrl.parse(System.getenv("SHARDFUZZ_CITUS_URL")));
        Workspace workspace = new Workspace(target, Servers.reference())) {
      assertCaught(
          workspace,
          hashed(ROWS),
          Step.Audit.Subject.SHARDS,
          "SELECT run_command_on_shards('t1', 'INSERT INTO %s VALUES (1, 0)')");
      assertCaught(
          workspace,
          REPLICATED,
          Step.Audit.Subject.REPLICAS,
          "SELECT run_command_on_placements('t1', 'UPDATE %s SET c2 = random() * 1e9')");
    }
  }

  @Test
  @EnabledIfEnvironmentVariable(
      named = "SHARDFUZZ_GREENPLUM_URL",
      matches = ".+",
      disabledReason = "Greenplum has no package; set SHARDFUZZ_GREENPLUM_URL to a scratch cluster")
  void greenplum() {
    try (Server target = Server.at(ServerUrl.parse(System.getenv("SHARDFUZZ_GREENPLUM_URL")));
        Workspace workspace = new Workspace(target, Servers.reference())) {
      String catalogs = "SET allow_system_table_mods = on";
      String policy = "UPDATE gp_distribution_policy SET %s WHERE localoid = 't1'::regclass";
      assertCaught(
          workspace,
          hashed(ROWS),
          Step.Audit.Subject.SHARDS,
          catalogs,
          policy.formatted("distkey = '2'"),
          "ALTER TABLE t1 ALTER c2 SET DEFAULT 0",
          "INSERT INTO t1 SELECT 1, generate_series(1, 20)",
          policy.formatted("distkey = '1'"),
          "ALTER TABLE t1 ALTER c2 SET DEFAULT 1");
      assertCaught(
          workspace,
          REPLICATED,
          Step.Audit.Subject.REPLICAS,
          catalogs,
          policy.formatted("policytype = 'p'"),
          "ALTER TABLE t1 ALTER c2 SET DEFAULT 0",
          "INSERT INTO t1 VALUES (0, 0)",
          policy.formatted("policytype = 'r'"),
          "ALTER TABLE t1 ALTER c2 SET DEFAULT 1");
      assertCaught(
          workspace,
          hashed(listed(ROWS, true, "1", "2")),
          Step.Audit.Subject.PARTITIONS,
          catalogs,
          "UPDATE pg_constraint c SET conbin = o.conbin FROM pg_constraint o WHERE c.conrelid = 't1_1_prt_p0'::regclass AND o.conrelid = 't1_1_prt_p1'::regclass");
    }
  }

  @Test
  @EnabledIfEnvironmentVariable(
      named = "SHARDFUZZ_ANTDB_URL",
      matches = ".+",
      disabledReason = "AntDB has no package; set SHARDFUZZ_ANTDB_URL to a scratch cluster")
  void antdb() {
    try (Server target = Server.at(ServerUrl.parse(System.getenv("SHARDFUZZ_ANTDB_URL")));
        Workspace workspace = new Workspace(target, Servers.reference())) {
      String catalog = "UPDATE pgxc_class SET %s WHERE pcrelid = 't1'::regclass";
      Table chosen = ROWS.withLayout(hashed(ROWS).layout().onNodes(List.of(2, 1)));
      for (Table table : List.of(hashed(ROWS), chosen)) {
        assertCaught(
            workspace,
            table,
            Step.Audit.Subject.SHARDS,
            catalog.formatted("pcattrs = '2'"),
            "ALTER TABLE t1 ALTER c2 SET DEFAULT 0",
            "INSERT INTO t1 SELECT 1, generate_series(1, 20)",
            catalog.formatted("pcattrs = '1'"),
            "ALTER TABLE t1 ALTER c2 SET DEFAULT 1");
      }
      assertCaught(
          workspace,
          REPLICATED,
          Step.Audit.Subject.REPLICAS,
          catalog.formatted("pclocatortype = 'N'"),
          "ALTER TABLE t1 ALTER c2 SET DEFAULT 0",
          "INSERT INTO t1 VALUES (0, 0)",
          catalog.formatted("pclocatortype = 'R'"),
          "ALTER TABLE t1 ALTER c2 SET DEFAULT 1");
    }
  }

  private static void assertCaught(
      Workspace workspace, Table table, Step.Audit.Subject subject, String... fault) {
    Case audit = new Case(List.of(table), List.of(new Step.Audit(1, subject)));
    workspace.bench().forget();
    assertThat(workspace.bench().trial(audit))
        .as("%s before the fault", subject)
        .get()
        .matches(Verdict::succeeded);
    assertThat(workspace.sides().target().executeAll(List.of(fault)))
        .isInstanceOf(Outcome.Rows.class);
    assertThat(workspace.bench().trial(audit).flatMap(Verdict::difference).map(Mismatch::kind))
        .as("%s after the fault", subject)
        .contains(Kind.PLACEMENT);
  }
}
