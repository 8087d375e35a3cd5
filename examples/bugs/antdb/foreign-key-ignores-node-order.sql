-- shardfuzz c6f35680c7: AntDB: error "Fail to process utility query on remote node. ERROR:  insert or update on table ? violates foreign key constraint ?" with a table on chosen nodes, a primary key and a foreign key
-- Seen on PostgreSQL 13.3 ADB 6.2devel, 3 datanodes
-- For a scratch database with locale C, and time zone UTC on every node.
SET timezone TO 'UTC';
SET datestyle TO 'ISO, MDY';
SET intervalstyle TO postgres;
DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
CREATE SCHEMA shardfuzz;
SET search_path = shardfuzz;
CREATE TABLE t1 (c1 int4, PRIMARY KEY (c1)) DISTRIBUTE BY HASH (c1);
DO $$DECLARE dn text[] := ARRAY(SELECT quote_ident(node_name) FROM pgxc_node WHERE node_type = 'D' ORDER BY node_name); BEGIN EXECUTE 'ALTER TABLE t1 TO NODE (' || coalesce(nullif(concat_ws(', ', dn[2], dn[1], dn[3]), ''), dn[1]) || ')'; END$$;
INSERT INTO t1 (c1) VALUES (0);
CREATE TABLE t2 (c1 int4) DISTRIBUTE BY HASH (c1);
DO $$DECLARE dn text[] := ARRAY(SELECT quote_ident(node_name) FROM pgxc_node WHERE node_type = 'D' ORDER BY node_name); BEGIN EXECUTE 'ALTER TABLE t2 TO NODE (' || coalesce(nullif(concat_ws(', ', dn[1], dn[2], dn[3]), ''), dn[1]) || ')'; END$$;
INSERT INTO t2 (c1) VALUES (0);
-- probe
DO $probe$BEGIN EXECUTE $sql$ALTER TABLE t2 ADD FOREIGN KEY (c1) REFERENCES t1 ON DELETE CASCADE$sql$; END$probe$;
-- > ALTER TABLE t2 ADD FOREIGN KEY (c1) REFERENCES t1 ON DELETE CASCADE
-- > reference: success (count 0)
-- > target:    ERROR XX000: Fail to process utility query on remote node. ERROR:  insert or update on table "t2" violates foreign key constraint "t2_c1_fkey" DETAIL:  Key (c1)=(0) is not present in table "t1".
