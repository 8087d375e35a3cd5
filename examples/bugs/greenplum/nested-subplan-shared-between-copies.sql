-- shardfuzz 2c10384168: Greenplum (planner): error "interconnect error: A HTAB entry for motion node ? already exists" with a SELECT without FROM and IN (subquery)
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
SELECT 1 AS c2 WHERE true IN (SELECT 1 IN (SELECT 1 AS c1 FROM t1 r1) AS c2);
-- > SELECT 1 AS c2 WHERE true IN (SELECT 1 IN (SELECT 1 AS c1 FROM t1 r1) AS c2)
-- > reference: no rows
-- > target:    ERROR 58M01: interconnect error: A HTAB entry for motion node 2 already exists
