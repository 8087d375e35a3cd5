-- shardfuzz 51c51d78b9: Greenplum (ORCA): rows lost with IS NULL and a composite type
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
CREATE TYPE shardfuzz.composite2 AS (a int4, b int4);
CREATE TABLE t1 (c1 int4, c2 composite2) DISTRIBUTED BY (c1);
INSERT INTO t1 (c1, c2) VALUES (5, '(,)');
SET optimizer = on;
-- probe
SELECT 1 AS c1 FROM t1 r1 WHERE r1.c2 IS NULL;
-- > SELECT 1 AS c1 FROM t1 r1 WHERE r1.c2 IS NULL
-- > reference: 1 row
-- > target:    no rows
-- > missing:   (1)
