-- shardfuzz 88986aaf16: Greenplum (planner): rows lost with LATERAL, EXISTS and an outer reference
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
INSERT INTO t1 (c1, c3) VALUES (-1, 1);
-- probe
SELECT 1 AS c1 FROM t1 r1 CROSS JOIN LATERAL (SELECT 1 AS c1 FROM t1 r3 WHERE (r3.c1 = r1.c1) AND (EXISTS (SELECT 1 AS c2 FROM t1 r4 WHERE 1 = r3.c3))) r2;
-- > SELECT 1 AS c1 FROM t1 r1 CROSS JOIN LATERAL (SELECT 1 AS c1 FROM t1 r3 WHERE (r3.c1 = r1.c1) AND (EXISTS (SELECT 1 AS c2 FROM t1 r4 WHERE 1 = r3.c3))) r2
-- > reference: 1 row
-- > target:    no rows
-- > missing:   (1)
