-- shardfuzz e98f11dc51: Greenplum (planner): error "variable not found in subplan target lists (setrefs.c)" with UPDATE FROM and an UPDATE of a distribution or partition key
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
UPDATE t1 r1 SET c1 = 1 FROM (SELECT 1 AS c1) r2 RETURNING r2.c1;
-- > UPDATE t1 r1 SET c1 = 1 FROM (SELECT 1 AS c1) r2 RETURNING r2.c1
-- > reference: success (count 0)
-- > target:    ERROR XX000: variable not found in subplan target lists (setrefs.c:2365)
