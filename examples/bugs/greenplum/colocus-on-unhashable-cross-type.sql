-- shardfuzz 6772bcb75d: Greenplum (planner): error "could not find hash distribution key expressions in target list (createplan.c)" with a cross-type comparison and a match on the distribution key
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
SET timezone = 'UTC';
CREATE TABLE t1 (c1 date) DISTRIBUTED BY (c1);
ANALYZE t1;
CREATE TABLE t2 (c1 timestamptz) DISTRIBUTED BY (c1);
-- probe
SELECT 1 AS c2 FROM t2 r1 JOIN t1 r2 ON r1.c1 = r2.c1 JOIN t1 r3 ON r1.c1 = r3.c1;
-- > SELECT 1 AS c2 FROM t2 r1 JOIN t1 r2 ON r1.c1 = r2.c1 JOIN t1 r3 ON r1.c1 = r3.c1
-- > reference: no rows
-- > target:    ERROR XX000: could not find hash distribution key expressions in target list (createplan.c:7224)
