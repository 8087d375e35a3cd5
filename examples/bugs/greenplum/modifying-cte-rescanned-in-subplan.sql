-- shardfuzz f60140f2a1: Greenplum (planner): error "ExecReScanModifyTable is not implemented (nodeModifyTable.c)" with a scalar subquery and a data-modifying CTE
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
INSERT INTO t1 (c1) VALUES (1);
CREATE TABLE t2 (c1 int4) DISTRIBUTED BY (c1);
-- probe
WITH w1 AS (INSERT INTO t2 (c1) VALUES (0) RETURNING 1 AS c2) SELECT (SELECT 2 AS c3 FROM w1 r3 WHERE 3 = r2.c1 ORDER BY c3 LIMIT 1) AS c3 FROM t1 r2;
-- > WITH w1 AS (INSERT INTO t2 (c1) VALUES (0) RETURNING 1 AS c2) SELECT (SELECT 2 AS c3 FROM w1 r3 WHERE 3 = r2.c1 ORDER BY c3 LIMIT 1) AS c3 FROM t1 r2
-- > reference: 1 row: (NULL)
-- > target:    ERROR XX000: ExecReScanModifyTable is not implemented (nodeModifyTable.c:2488)  (seg1 slice1 127.0.0.1:20694 pid=31767) (nodeModifyTable.c:2488)
