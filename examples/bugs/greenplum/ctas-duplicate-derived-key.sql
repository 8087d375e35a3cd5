-- shardfuzz 99228f487c: Greenplum (planner): error "duplicate DISTRIBUTED BY column '?'" with DISTINCT and CREATE TABLE AS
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
CREATE TABLE shardfuzz.stored AS SELECT DISTINCT r1.c2, r1.c2 AS c3 FROM t1 r1;
SELECT * FROM stored;
DROP TABLE IF EXISTS stored;
-- > CREATE TABLE shardfuzz.stored AS SELECT DISTINCT r1.c2, r1.c2 AS c3 FROM t1 r1
-- > reference: success (count 0)
-- > target:    ERROR 42701: duplicate DISTRIBUTED BY column 'c2'
