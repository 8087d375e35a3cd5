-- shardfuzz c878a7ba90: Greenplum (planner): error "attribute ? has wrong type" with a cast and a window function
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
CREATE TABLE t1 (c1 oid) DISTRIBUTED BY (c1);
INSERT INTO t1 (c1) VALUES ('0');
-- probe
SELECT count(r1.c1) OVER (ORDER BY r1.c1::int4) AS c2 FROM t1 r1;
-- > SELECT count(r1.c1) OVER (ORDER BY r1.c1::int4) AS c2 FROM t1 r1
-- > reference: 1 row: (1)
-- > target:    ERROR 42804: attribute 1 has wrong type
