-- shardfuzz 577cd65f4c: Greenplum (planner): wrong rows with an aggregate, a DISTINCT aggregate, an aggregate with ORDER BY, an array and a user aggregate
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
CREATE TABLE t1 (c3 int4) DISTRIBUTED BY (c3);
INSERT INTO t1 (c3) VALUES (0), (2);
-- probe
SELECT array_agg(1 ORDER BY 1) AS c1, shardfuzz.aggregate1(DISTINCT 0) AS c2 FROM t1 r1;
-- > SELECT array_agg(1 ORDER BY 1) AS c1, shardfuzz.aggregate1(DISTINCT 0) AS c2 FROM t1 r1
-- > reference: 1 row
-- > target:    1 row
-- > missing:   ('{1,1}', 0)
-- > extra:     ('{1}', 0)
