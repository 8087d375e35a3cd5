-- shardfuzz 3ac12c8924: Greenplum (planner): error "could not find replacement targetlist entry for attno ? (rewriteManip.c)" with a data-modifying CTE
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
WITH w1 AS (UPDATE t1 r1 SET c3 = 1 RETURNING 1 AS c1) SELECT 1 AS c2 FROM w1 r2 WHERE 1 = r2.c1;
-- > WITH w1 AS (UPDATE t1 r1 SET c3 = 1 RETURNING 1 AS c1) SELECT 1 AS c2 FROM w1 r2 WHERE 1 = r2.c1
-- > reference: success (count 0)
-- > target:    ERROR XX000: could not find replacement targetlist entry for attno 1 (rewriteManip.c:1409)
