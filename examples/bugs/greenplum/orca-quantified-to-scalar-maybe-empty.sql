-- shardfuzz c82d14070a: Greenplum (ORCA): rows lost with NOT, IN (subquery) and an outer reference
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
INSERT INTO t1 SELECT c1 FROM generate_series(1, 1) c1;
SET optimizer = on;
-- probe
SELECT 1 AS c2 FROM t1 r1 WHERE NOT (1 IN (SELECT 1 AS c1 WHERE 0 = r1.c1));
-- > SELECT 1 AS c2 FROM t1 r1 WHERE NOT (1 IN (SELECT 1 AS c1 WHERE 0 = r1.c1))
-- > reference: 1 row
-- > target:    no rows
-- > missing:   (1)
