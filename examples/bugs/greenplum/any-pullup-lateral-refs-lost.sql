-- shardfuzz 39c355480b: Greenplum (planner): error "non-LATERAL parameter required by subquery (createplan.c)" with a left join and IN (subquery)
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
-- probe
SELECT 3 AS c1 FROM t1 r1 JOIN t1 r2 ON r1.c3 IN (SELECT 1 AS c2 FROM t1 r3 LEFT JOIN t1 r4 ON r2.c1 = 3);
-- > SELECT 3 AS c1 FROM t1 r1 JOIN t1 r2 ON r1.c3 IN (SELECT 1 AS c2 FROM t1 r3 LEFT JOIN t1 r4 ON r2.c1 = 3)
-- > reference: no rows
-- > target:    ERROR XX000: non-LATERAL parameter required by subquery (createplan.c:4046)
