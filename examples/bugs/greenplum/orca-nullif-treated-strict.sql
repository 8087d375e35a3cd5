-- shardfuzz 2eed5e7381: Greenplum (ORCA): rows lost with NULLIF and a left join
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
CREATE TABLE t2 (c1 int4) DISTRIBUTED BY (c1);
INSERT INTO t2 (c1) VALUES (0);
SET optimizer = on;
-- probe
SELECT 1 AS c1 FROM t2 r1 LEFT JOIN t1 r2 ON true WHERE NULLIF(1, r2.c1) <> 2;
-- > SELECT 1 AS c1 FROM t2 r1 LEFT JOIN t1 r2 ON true WHERE NULLIF(1, r2.c1) <> 2
-- > reference: 1 row
-- > target:    no rows
-- > missing:   (1)
