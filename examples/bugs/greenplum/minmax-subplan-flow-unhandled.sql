-- shardfuzz 1e15683a54: Greenplum (planner): error "MIN/MAX subplan has unexpected flowtype: ? (planagg.c)" with a constant condition and an aggregate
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
SELECT min(5) AS c2 FROM t1 r1 WHERE false;
-- > SELECT min(5) AS c2 FROM t1 r1 WHERE false
-- > reference: 1 row: (NULL)
-- > target:    ERROR XX000: MIN/MAX subplan has unexpected flowtype: 348 (planagg.c:586)
