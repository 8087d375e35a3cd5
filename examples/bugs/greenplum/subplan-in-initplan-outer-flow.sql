-- shardfuzz 6979ac4e4a: Greenplum (planner): error "cannot execute inactive Motion (nodeMotion.c)" with a scalar subquery, IN (subquery) and HAVING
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
SELECT (SELECT 1 AS c2 HAVING 1 IN (SELECT 1 AS c2)) AS c1 FROM t1 r1;
-- > SELECT (SELECT 1 AS c2 HAVING 1 IN (SELECT 1 AS c2)) AS c1 FROM t1 r1
-- > reference: no rows
-- > target:    ERROR XX000: cannot execute inactive Motion (nodeMotion.c:264)
