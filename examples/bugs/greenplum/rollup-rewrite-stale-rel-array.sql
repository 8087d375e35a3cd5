-- shardfuzz 66a48fc59c: Greenplum (planner): error "no relation entry for relid ? (relnode.c)" with grouping sets and a user aggregate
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
CREATE AGGREGATE shardfuzz.aggregate1(int4) (SFUNC = int4larger, STYPE = int4);
CREATE TABLE t1 (c1 int4) DISTRIBUTED BY (c1);
-- probe
SELECT shardfuzz.aggregate1(1) AS c2 FROM t1 r1 GROUP BY ROLLUP (r1.c1);
-- > SELECT shardfuzz.aggregate1(1) AS c2 FROM t1 r1 GROUP BY ROLLUP (r1.c1)
-- > reference: 1 row: (NULL)
-- > target:    ERROR XX000: no relation entry for relid 2 (relnode.c:246)
