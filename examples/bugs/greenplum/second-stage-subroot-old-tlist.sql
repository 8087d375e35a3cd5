-- shardfuzz 6fc2411e98: Greenplum (planner): error "subquery partial_aggregation does not have attribute ? (selfuncs.c)" with an aggregate and DISTINCT ON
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
SELECT DISTINCT ON (count(*)) count(1) AS c2 FROM t1 r1 ORDER BY count(*), c2;
-- > SELECT DISTINCT ON (count(*)) count(1) AS c2 FROM t1 r1 ORDER BY count(*), c2
-- > reference: 1 row: (0)
-- > target:    ERROR XX000: subquery partial_aggregation does not have attribute 2 (selfuncs.c:4818)
