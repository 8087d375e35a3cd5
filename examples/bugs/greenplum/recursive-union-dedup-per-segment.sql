-- shardfuzz 6a93b559fa: Greenplum (planner): extra rows with a recursive CTE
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
CREATE TABLE t1 (c1 int4, c3 int4) DISTRIBUTED BY (c1);
INSERT INTO t1 (c1, c3) VALUES (2, 3), (0, 3);
-- probe
WITH RECURSIVE w1 AS (SELECT r1.c3 AS c1, 0 AS c0 FROM t1 r1 UNION SELECT r2.c1, r2.c0 + 1 FROM w1 r2 WHERE r2.c0 < 2) SELECT 1 AS c2 FROM w1 r3;
-- > WITH RECURSIVE w1 AS (SELECT r1.c3 AS c1, 0 AS c0 FROM t1 r1 UNION SELECT r2.c1, r2.c0 + 1 FROM w1 r2 WHERE r2.c0 < 2) SELECT 1 AS c2 FROM w1 r3
-- > reference: 3 rows
-- > target:    6 rows
-- > extra:     (1) (1) (1)
