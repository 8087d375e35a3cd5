-- shardfuzz fbc4039c43: Greenplum (planner): extra rows with an aggregate and HAVING
-- It showed in 1 of 3 runs.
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
CREATE TABLE t1 (c2 numeric, c3 numeric) DISTRIBUTED BY (c2);
INSERT INTO t1 (c2, c3) VALUES ('NaN', '-1'), ('1', '-1'), ('-1', '0'), ('1', '2');
-- probe
SELECT 1 AS c1 FROM t1 r1 HAVING sum(r1.c2) = '1'::numeric;
-- > SELECT 1 AS c1 FROM t1 r1 HAVING sum(r1.c2) = '1'::numeric
-- > reference: no rows
-- > target:    1 row
-- > extra:     (1)
