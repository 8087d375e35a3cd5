-- shardfuzz 88e7152ca2: Greenplum (planner): rows lost with grouping sets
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
SELECT 1 AS c2 FROM t1 r1 GROUP BY ROLLUP (r1.c1);
-- > SELECT 1 AS c2 FROM t1 r1 GROUP BY ROLLUP (r1.c1)
-- > reference: 1 row
-- > target:    no rows
-- > missing:   (1)
