-- shardfuzz 9b8c743a7a: Greenplum (planner): error "plan should not reference subplan's variable (subselect.c)" with IN (subquery) and an aggregate with FILTER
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
CREATE TABLE t1 (c1 int4, c2 int4) DISTRIBUTED BY (c1);
-- probe
SELECT 1 AS c1 FROM t1 r1 WHERE r1.c2 IN (SELECT count(r2.c1) FILTER (WHERE 0 = r1.c2) AS c3 FROM t1 r2);
-- > SELECT 1 AS c1 FROM t1 r1 WHERE r1.c2 IN (SELECT count(r2.c1) FILTER (WHERE 0 = r1.c2) AS c3 FROM t1 r2)
-- > reference: no rows
-- > target:    ERROR XX000: plan should not reference subplan's variable (subselect.c:2954)
