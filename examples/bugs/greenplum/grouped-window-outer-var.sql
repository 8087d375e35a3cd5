-- shardfuzz c04310c33f: Greenplum (planner): error "unresolved grouping key in window query" with EXISTS, an outer reference across two levels and a window function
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
CREATE TABLE t1 (c4 int4) DISTRIBUTED BY (c4);
-- probe
SELECT 1 AS c1 FROM t1 r1 WHERE EXISTS (SELECT 1 AS c2 FROM (SELECT count(*) OVER (ORDER BY count(*), r1.c4) AS c3 FROM t1 r3) r2);
-- > SELECT 1 AS c1 FROM t1 r1 WHERE EXISTS (SELECT 1 AS c2 FROM (SELECT count(*) OVER (ORDER BY count(*), r1.c4) AS c3 FROM t1 r3) r2)
-- > reference: no rows
-- > target:    ERROR 42P20: unresolved grouping key in window query
