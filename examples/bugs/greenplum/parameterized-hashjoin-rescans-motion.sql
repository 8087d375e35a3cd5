-- shardfuzz 011f08aba9: Greenplum (planner): error "illegal rescan of motion node: invalid plan (nodeMotion.c)" with IN (subquery) and an outer reference across two levels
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
INSERT INTO t1 (c1, c3) VALUES (0, 2), (3, 5);
-- probe
SELECT 1 AS c1 FROM t1 r1 WHERE r1.c1 IN (SELECT r1.c1 AS c2 FROM t1 r2 JOIN (SELECT 1 AS c2 WHERE 1 = r1.c1 ORDER BY c2 LIMIT 4) r3 ON r2.c3 = r3.c2);
-- > SELECT 1 AS c1 FROM t1 r1 WHERE r1.c1 IN (SELECT r1.c1 AS c2 FROM t1 r2 JOIN (SELECT 1 AS c2 WHERE 1 = r1.c1 ORDER BY c2 LIMIT 4) r3 ON r2.c3 = r3.c2)
-- > reference: no rows
-- > target:    ERROR XX000: illegal rescan of motion node: invalid plan (nodeMotion.c:1709)
