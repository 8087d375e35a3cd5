-- shardfuzz 9b7c80ca6e: Greenplum (planner): rows lost with IS NULL and a CHECK constraint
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
CREATE TABLE t1 (c2 int4, CONSTRAINT check1 CHECK (c2 = 2)) DISTRIBUTED BY (c2);
INSERT INTO t1 (c2) VALUES (NULL);
-- probe
SELECT 1 AS c1 FROM t1 r1 WHERE r1.c2 IS NULL;
-- > SELECT 1 AS c1 FROM t1 r1 WHERE r1.c2 IS NULL
-- > reference: 1 row
-- > target:    no rows
-- > missing:   (1)
