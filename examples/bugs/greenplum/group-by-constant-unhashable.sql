-- shardfuzz 8aed9ed541: Greenplum (planner): error "could not find hash function for type ? in operator family ? (cdbhash.c)" with DISTINCT and a composite type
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
CREATE TYPE shardfuzz.composite2 AS (a int4, b int4);
CREATE TABLE t1 (c1 int4) DISTRIBUTED BY (c1);
-- probe
SELECT DISTINCT '(,)'::composite2 AS c2 FROM t1 r1;
-- > SELECT DISTINCT '(,)'::composite2 AS c2 FROM t1 r1
-- > reference: no rows
-- > target:    ERROR XX000: could not find hash function for type 303444 in operator family 0 (cdbhash.c:406)
