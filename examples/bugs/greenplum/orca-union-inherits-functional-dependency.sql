-- shardfuzz 46d66afd29: Greenplum (ORCA): extra rows with UNION and DISTINCT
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
INSERT INTO t1 (c1) VALUES (0), (1), (0);
ANALYZE t1;
SET optimizer = on;
-- probe
SELECT DISTINCT r1.c1, r1.c1 AS c2 FROM t1 r1 UNION SELECT 2 AS c3, r2.c1 FROM t1 r2;
-- > SELECT DISTINCT r1.c1, r1.c1 AS c2 FROM t1 r1 UNION SELECT 2 AS c3, r2.c1 FROM t1 r2
-- > reference: 4 rows
-- > target:    5 rows
-- > extra:     (2, 0)
