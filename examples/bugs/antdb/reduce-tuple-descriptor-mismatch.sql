-- shardfuzz 1b341cf1f0: AntDB: error "diffent TupleDesc of attribute[?]" with a match on the distribution key and a table on chosen nodes
-- Seen on PostgreSQL 13.3 ADB 6.2devel, 3 datanodes
-- For a scratch database with locale C, and time zone UTC on every node.
SET timezone TO 'UTC';
SET datestyle TO 'ISO, MDY';
SET intervalstyle TO postgres;
DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
CREATE SCHEMA shardfuzz;
SET search_path = shardfuzz;
CREATE TABLE t1 (c1 bool) DISTRIBUTE BY HASH (c1);
DO $$DECLARE dn text[] := ARRAY(SELECT quote_ident(node_name) FROM pgxc_node WHERE node_type = 'D' ORDER BY node_name); BEGIN EXECUTE 'ALTER TABLE t1 TO NODE (' || coalesce(nullif(concat_ws(', ', dn[2]), ''), dn[1]) || ')'; END$$;
CREATE TABLE t2 (c1 bool, c2 bool) DISTRIBUTE BY HASH (c1);
CREATE TABLE t3 (c1 bool, c4 int4) DISTRIBUTE BY HASH (c1);
-- probe
SELECT r1.c4 AS c3 FROM t3 r1 JOIN (t1 r2 JOIN t2 r3 ON r2.c1 = r3.c1) ON r1.c1 = r2.c1 WHERE r2.c1 = r3.c2;
-- > SELECT r1.c4 AS c3 FROM t3 r1 JOIN (t1 r2 JOIN t2 r3 ON r2.c1 = r3.c1) ON r1.c1 = r2.c1 WHERE r2.c1 = r3.c2
-- > reference: no rows
-- > target:    ERROR XX001: diffent TupleDesc of attribute[0]
