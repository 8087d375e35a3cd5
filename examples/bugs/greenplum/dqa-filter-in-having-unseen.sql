-- shardfuzz 06667e2afe: Greenplum (planner): error "variable not found in subplan target list (setrefs.c)" with a DISTINCT aggregate, an aggregate with FILTER and HAVING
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
SELECT 1 AS c2 FROM t1 r1 HAVING count(DISTINCT 1) FILTER (WHERE r1.c3 = 1) = 0;
-- > SELECT 1 AS c2 FROM t1 r1 HAVING count(DISTINCT 1) FILTER (WHERE r1.c3 = 1) = 0
-- > reference: 1 row: (1)
-- > target:    ERROR XX000: variable not found in subplan target list (setrefs.c:2495)
