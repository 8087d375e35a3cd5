-- shardfuzz f76e362601: Greenplum (planner): rows lost with GROUP BY, DISTINCT and a set-returning function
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
CREATE TABLE t1 (c3 bool) DISTRIBUTED BY (c3);
INSERT INTO t1 (c3) VALUES ('true');
-- probe
SELECT DISTINCT r1.c3 AS c1, generate_series(1, 2) AS c2 FROM t1 r1 GROUP BY r1.c3 ORDER BY c1;
-- > SELECT DISTINCT r1.c3 AS c1, generate_series(1, 2) AS c2 FROM t1 r1 GROUP BY r1.c3 ORDER BY c1
-- > reference: 2 rows
-- > target:    1 row
-- > missing:   (t, 2)
