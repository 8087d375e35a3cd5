-- shardfuzz 88cff3b988: Greenplum (ORCA): rows lost with a scalar subquery and LIMIT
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
INSERT INTO t1 (c1) VALUES (1), (0), (5), (2), (3);
SET optimizer = on;
-- probe
SELECT r1.c1 FROM t1 r1 WHERE r1.c1 <> (SELECT r2.c1 FROM t1 r2 ORDER BY c1 LIMIT 1) ORDER BY c1 LIMIT 4;
-- > SELECT r1.c1 FROM t1 r1 WHERE r1.c1 <> (SELECT r2.c1 FROM t1 r2 ORDER BY c1 LIMIT 1) ORDER BY c1 LIMIT 4
-- > reference: 4 rows
-- > target:    3 rows
-- > missing:   (5)
