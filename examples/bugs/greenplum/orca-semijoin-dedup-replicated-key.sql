-- shardfuzz efb5322aa6: Greenplum (ORCA): extra rows with IN (subquery), a composite type and a replicated table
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
CREATE TYPE shardfuzz.composite1 AS (a int8, b int4);
CREATE TABLE t1 (c2 composite1) DISTRIBUTED REPLICATED;
INSERT INTO t1 (c2) VALUES ('(,)');
CREATE TABLE t2 (c1 int4) DISTRIBUTED BY (c1);
INSERT INTO t2 (c1) VALUES (-1), (1);
SET optimizer = on;
-- probe
SELECT r1.c2 FROM t1 r1 WHERE 12 > ANY (SELECT 1 AS c1 FROM t2 r2);
-- > SELECT r1.c2 FROM t1 r1 WHERE 12 > ANY (SELECT 1 AS c1 FROM t2 r2)
-- > reference: 1 row
-- > target:    2 rows
-- > extra:     ('(,)')
