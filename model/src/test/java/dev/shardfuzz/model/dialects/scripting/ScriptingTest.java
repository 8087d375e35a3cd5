package dev.shardfuzz.model.dialects.scripting;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.shardfuzz.model.dialects.Engine;
import dev.shardfuzz.model.scripts.PsqlReader;
import dev.shardfuzz.model.scripts.PsqlReader.Source;
import dev.shardfuzz.model.scripts.ScriptStatement;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ScriptingTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          GREENPLUM | CREATE TABLE t (a int) WITH (appendonly = true) Distributed /* by */ BY (a) | CREATE TABLE t (a int)
          GREENPLUM | CREATE TABLE t (a int ENCODING (blocksize = 8192), COLUMN a ENCODING (x)) DISTRIBUTED RANDOMLY | CREATE TABLE t (a int)
          GREENPLUM | CREATE TABLE t (a int) PARTITION BY RANGE (a) SUBPARTITION BY LIST (a) SUBPARTITION TEMPLATE (VALUES (1)) (START (1)) | CREATE TABLE t (a int)
          GREENPLUM | CREATE TABLE t (a int) PARTITION BY RANGE (a) | CREATE TABLE t (a int) PARTITION BY RANGE (a)
          GREENPLUM | CREATE TABLE t AS SELECT rank() OVER (PARTITION BY a), 'distributed randomly' DISTRIBUTED REPLICATED | CREATE TABLE t AS SELECT rank() OVER (PARTITION BY a), 'distributed randomly'
          GREENPLUM | CREATE INDEX ON t USING bitmap (a) | CREATE INDEX ON t (a)
          GREENPLUM | SET optimizer = on |
          GREENPLUM | ALTER TABLE t ADD PARTITION p VALUES (1) |
          CITUS | SELECT create_distributed_table('t', 'a') |
          CITUS | SET LOCAL citus.shard_count TO 4 |
          CITUS | SELECT 'create_reference_table()' | SELECT 'create_reference_table()'
          CITUS | CREATE TABLE t (a int) USING columnar | CREATE TABLE t (a int)
          CITUS | SELECT run_command_on_all_nodes($$CREATE TYPE x$$) | CREATE TYPE x
          ANTDB | CREATE TABLE t (a int) PARTITION BY HASH (a) Distribute By Modulo (a) TO NODE (dn1, dn2) | CREATE TABLE t (a int) PARTITION BY HASH (a)
          ANTDB | CREATE TABLE t DISTRIBUTE BY REPLICATION TO GROUP g AS SELECT 'to node ()' | CREATE TABLE t AS SELECT 'to node ()'
          ANTDB | CREATE TABLE t (a int) DISTRIBUTE BY HASH (a) TO NODE MODULUS 2 (dn1, dn2) | CREATE TABLE t (a int)
          ANTDB | ALTER TABLE t DISTRIBUTE BY HASH (b) |
          ANTDB | ALTER TABLE t DELETE NODE (dn1) |
          ANTDB | ALTER TABLE t ADD node numeric(3) | ALTER TABLE t ADD node numeric(3)
          ANTDB | EXECUTE DIRECT ON (dn1) 'SELECT 1' |
          ANTDB | SET pgxc_enable_remote_query = off |
          POSTGRES | CREATE TABLE t (a int) PARTITION BY HASH (a) | CREATE TABLE t (a int)
          POSTGRES | CREATE TABLE p PARTITION OF t DEFAULT |
          PRESTO | CREATE TABLE memory.shardfuzz.t (a double, b double precision) | CREATE TABLE t (a double precision, b double precision)
          PRESTO | SELECT 'double' FROM postgresql.public.shardfuzz_t ORDER BY a desc, b DESC NULLS FIRST | SELECT 'double' FROM shardfuzz_t ORDER BY a DESC NULLS LAST, b DESC NULLS FIRST
          PRESTO | SET SESSION join_distribution_type = 'BROADCAST' |
          """)
  void theReferenceGetsAStatementWithoutItsDistribution(
      Engine engine, String statement, @Nullable String left) {
    assertThat(
            Scripting.of(engine)
                .derive(new ScriptStatement("", 1, statement))
                .reference()
                .map(ScriptStatement::text))
        .isEqualTo(Optional.ofNullable(left));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Alter /* x */ System SET fsync = off",
        "DROP DATABASE postgres",
        "CREATE USER u",
        "GRANT pg_monitor TO u",
        "REVOKE ALL ON DATABASE postgres FROM public",
        "UPDATE pg_catalog.pg_authid SET rolsuper = false",
        "SELECT \"pg_terminate_backend\"(1)",
        "COPY t FROM PROGRAM 'ls'",
        "COPY (SELECT 1) TO '/tmp/x'",
        "DO $$BEGIN IF true THEN DROP ROLE u; END IF; END$$",
        "DO $$BEGIN EXECUTE 'drop ' || 'role u'; END$$",
        "DO $$BEGIN EXECUTE format('COPY t TO PROGRAM %L', 'ls'); END$$",
        "SELECT run_command_on_workers(E'ALTER\\nSYSTEM RESET ALL')",
        "CREATE FUNCTION run(q text) RETURNS void AS 'BEGIN EXECUTE q; END' LANGUAGE plpgsql; SELECT run('DROP ROLE u')",
        "CREATE FUNCTION f() RETURNS int AS 'return 1' LANGUAGE plpython3u",
        "SELECT dblink_exec('dbname=postgres', 'x')",
        "SELECT citus_add_node('localhost', 1)",
        "DROP NODE dn1",
        "EXECUTE DIRECT ON (dn1) 'SELECT pg_terminate_backend(1)'",
        "CREATE EXTERNAL WEB TABLE t (a text) EXECUTE 'ls' FORMAT 'text'",
        "SET standard_conforming_strings TO off"
      })
  void whatReachesBeyondTheDatabaseIsRefusedWithItsLine(String statement) {
    assertThatThrownBy(() -> inspect("SELECT 1;\n\n" + statement))
        .hasMessageStartingWith("a.sql:3: ");
  }

  @Test
  void wordsThatOnlyLookDangerousPass() {
    assertThatCode(() ->
            inspect(
                """
                INSERT INTO log VALUES ('DROP DATABASE x'); -- ALTER SYSTEM
                ALTER TABLE t DROP role;
                GRANT SELECT ON t TO public;
                SELECT language, c FROM program;
                SET standard_conforming_strings = on;
                DO $$BEGIN RAISE NOTICE 'drop role'; END$$;
                COPY t FROM stdin WITH DELIMITER ',';
                DROP ROLE u;
                \\.
                """))
        .doesNotThrowAnyException();
  }

  private static void inspect(String text) {
    Scripting.guard()
        .inspect(new PsqlReader(PsqlReader.Includes.NONE).read(new Source("a.sql", text)));
  }
}
