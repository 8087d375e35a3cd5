-- shardfuzz 7fe9817205: Greenplum (planner): rows lost with a left join, IN (subquery) and an outer reference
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
CREATE TABLE t1 (c1 int4, c3 int4) DISTRIBUTED BY (c1);
INSERT INTO t1 (c1, c3) VALUES (2, 1), (3, 2), (1, 0), (5, 1);
-- probe
SELECT 1 AS c1 FROM t1 r1 LEFT JOIN t1 r2 ON r2.c3 IN (SELECT 1 AS c2 FROM t1 r3 WHERE r3.c1 = r1.c3);
-- > SELECT 1 AS c1 FROM t1 r1 LEFT JOIN t1 r2 ON r2.c3 IN (SELECT 1 AS c2 FROM t1 r3 WHERE r3.c1 = r1.c3)
-- > reference: 7 rows
-- > target:    5 rows
-- > missing:   (1) (1)
