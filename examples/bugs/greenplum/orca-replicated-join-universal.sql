-- shardfuzz 92bcdcd6e8: Greenplum (ORCA): rows lost with a SELECT without FROM, a scalar subquery and a replicated table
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
CREATE TABLE t1 (c2 int4) DISTRIBUTED REPLICATED;
INSERT INTO t1 (c2) VALUES (0);
SET optimizer = on;
-- probe
SELECT (SELECT 1 AS c1) AS c3 FROM t1 r1;
-- > SELECT (SELECT 1 AS c1) AS c3 FROM t1 r1
-- > reference: 1 row
-- > target:    no rows
-- > missing:   (1)
