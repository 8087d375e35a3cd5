-- shardfuzz d81bb80bc2: Greenplum (ORCA): extra rows with UNION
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
INSERT INTO t1 (c1) VALUES (2), (3), (5);
ANALYZE t1;
SET optimizer = on;
-- probe
SELECT COALESCE(r1.c1, 0) AS c3, COALESCE(r1.c1, 1) AS c4 FROM t1 r1 UNION SELECT r2.c1, r2.c1 AS c2 FROM t1 r2;
-- > SELECT COALESCE(r1.c1, 0) AS c3, COALESCE(r1.c1, 1) AS c4 FROM t1 r1 UNION SELECT r2.c1, r2.c1 AS c2 FROM t1 r2
-- > reference: 3 rows
-- > target:    4 rows
-- > extra:     (5, 5)
