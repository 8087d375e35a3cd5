-- shardfuzz 484e2996eb: Greenplum (planner): error "could not find equality operator for type ? in operator family ? (cdbhash.c)" with a cast and UNION ALL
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
SELECT '1'::oid AS c2 UNION ALL SELECT r1.c1::oid AS c2 FROM t1 r1 WHERE true;
-- > SELECT '1'::oid AS c2 UNION ALL SELECT r1.c1::oid AS c2 FROM t1 r1 WHERE true
-- > reference: 1 row: (1)
-- > target:    ERROR XX000: could not find equality operator for type 26 in operator family 1977 (cdbhash.c:506)
