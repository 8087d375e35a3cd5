-- shardfuzz 8aed9ed541: Greenplum (planner): error "could not find hash function for type ? in operator family ? (cdbhash.c)" with a match on the distribution key and a cast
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
CREATE TABLE t1 (c1 int4, c3 oid) DISTRIBUTED BY (c1);
-- probe
SELECT 1 AS c2 FROM t1 r1 JOIN t1 r2 ON r1.c3::int4 = r2.c1;
-- > SELECT 1 AS c2 FROM t1 r1 JOIN t1 r2 ON r1.c3::int4 = r2.c1
-- > reference: no rows
-- > target:    ERROR XX000: could not find hash function for type 26 in operator family 1977 (cdbhash.c:406)
