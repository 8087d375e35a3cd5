-- shardfuzz de99281e4b: Greenplum (ORCA): extra rows with a match on an indexed column, IN (subquery), an outer reference and a randomly distributed table
-- It showed in 5 of 8 runs.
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
CREATE TABLE t1 (c14 int4) DISTRIBUTED RANDOMLY;
INSERT INTO t1 (c14) VALUES (5), (5), (1), (2), (2);
CREATE TABLE t2 (c1 int4) DISTRIBUTED BY (c1);
INSERT INTO t2 (c1) VALUES (-1), (0), (5), (65537), (1), (2), (3);
CREATE TABLE t3 (c1 int4) DISTRIBUTED RANDOMLY;
INSERT INTO t3 (c1) VALUES (65537), (0), (5), (2), (65537), (-1);
CREATE INDEX t3_i1 ON t3 (c1);
SET optimizer = on;
-- probe
SELECT 1 AS c5 FROM t2 r1 WHERE r1.c1 IN (SELECT r1.c1 FROM t3 r2 WHERE r2.c1 = r1.c1);
-- > SELECT 1 AS c5 FROM t2 r1 WHERE r1.c1 IN (SELECT r1.c1 FROM t3 r2 WHERE r2.c1 = r1.c1)
-- > reference: 5 rows
-- > target:    6 rows
-- > extra:     (1)
