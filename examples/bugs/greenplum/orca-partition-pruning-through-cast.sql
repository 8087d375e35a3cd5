-- shardfuzz ea5af5d2db: Greenplum (ORCA): rows lost with a cross-type comparison and a filter on the partition key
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
CREATE TABLE t1 (c2 int4) DISTRIBUTED BY (c2) PARTITION BY RANGE (c2) (PARTITION p0 START (-11) END (5));
INSERT INTO t1 (c2) VALUES (2);
SET optimizer = on;
-- probe
SELECT 1 AS c1 FROM t1 r1 WHERE r1.c2 < '11'::oid;
-- > SELECT 1 AS c1 FROM t1 r1 WHERE r1.c2 < '11'::oid
-- > reference: 1 row
-- > target:    no rows
-- > missing:   (1)
