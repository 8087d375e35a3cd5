-- shardfuzz 86bfb4b7f0: Greenplum (planner): rows lost with a match on the partition key, IN (subquery), an outer reference and an outer reference across two levels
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
CREATE TABLE t1 (c1 int4) DISTRIBUTED BY (c1) PARTITION BY RANGE (c1) (PARTITION p0 START (0) END (2), DEFAULT PARTITION p1);
INSERT INTO t1 (c1) VALUES (3);
-- probe
SELECT 1 AS c1 FROM t1 r1 WHERE r1.c1 IN (SELECT r2.c2 FROM (SELECT r1.c1 AS c2) r2);
-- > SELECT 1 AS c1 FROM t1 r1 WHERE r1.c1 IN (SELECT r2.c2 FROM (SELECT r1.c1 AS c2) r2)
-- > reference: 1 row
-- > target:    no rows
-- > missing:   (1)
