-- shardfuzz 88ae606399: Greenplum (planner): error "INSERT/UPDATE/DELETE must be executed by a writer segworker group (nodeModifyTable.c)" with a data-modifying CTE
-- Seen on PostgreSQL 9.4.26 (Greenplum Database 6.24.3), 3 segments
-- For a scratch database with locale C, and time zone UTC on every node.
SET timezone TO 'UTC';
SET datestyle TO 'ISO, MDY';
SET intervalstyle TO postgres;
DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
CREATE SCHEMA shardfuzz;
SET optimizer = off;
SET gp_autostats_mode = none;
SET search_path = shardfuzz;
CREATE TABLE t1 (c1 int4) DISTRIBUTED BY (c1);
-- probe
WITH w1 AS (INSERT INTO t1 (c1) VALUES (0) RETURNING 1 AS c1) SELECT 1 AS c1 FROM w1 r2 CROSS JOIN w1 r3;
-- > WITH w1 AS (INSERT INTO t1 (c1) VALUES (0) RETURNING 1 AS c1) SELECT 1 AS c1 FROM w1 r2 CROSS JOIN w1 r3
-- > reference: 1 row: (1)
-- > target:    ERROR XX000: INSERT/UPDATE/DELETE must be executed by a writer segworker group (nodeModifyTable.c:1761)  (seg0 slice1 127.0.0.1:20693 pid=23095) (nodeModifyTable.c:1761)
