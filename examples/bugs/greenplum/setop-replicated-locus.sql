-- shardfuzz 1bd55795ea: Greenplum (planner): error "unexpected arguments to set operation (cdbsetop.c)" with a SELECT without FROM, UNION and a data-modifying CTE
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
CREATE TABLE t1 (c3 int4) DISTRIBUTED REPLICATED;
-- probe
WITH w1 AS (INSERT INTO t1 (c3) VALUES (0) RETURNING 1 AS c1) SELECT 1 AS c2 FROM (SELECT 1 AS c1 UNION SELECT 1 AS c1 FROM w1 r3) r2;
-- > WITH w1 AS (INSERT INTO t1 (c3) VALUES (0) RETURNING 1 AS c1) SELECT 1 AS c2 FROM (SELECT 1 AS c1 UNION SELECT 1 AS c1 FROM w1 r3) r2
-- > reference: 1 row: (1)
-- > target:    ERROR XX000: unexpected arguments to set operation (cdbsetop.c:229)
