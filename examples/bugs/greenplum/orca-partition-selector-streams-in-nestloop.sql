-- shardfuzz 15624e0f1e: Greenplum (ORCA): rows lost with a match on the partition key, IS NULL and EXISTS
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
CREATE TABLE t1 (c1 int4, c3 int4) DISTRIBUTED BY (c1) PARTITION BY RANGE (c3) (PARTITION p0 START (-11) END (0));
INSERT INTO t1 (c1, c3) VALUES (1, -11), (-11, -2);
SET optimizer = on;
SET optimizer_enable_hashjoin = off;
-- probe
SELECT 1 AS c1 FROM t1 r1 JOIN t1 r2 ON (r1.c3 = r2.c1) AND ((EXISTS (SELECT 1 AS c2 FROM t1 r3)) IS NOT NULL);
-- > SELECT 1 AS c1 FROM t1 r1 JOIN t1 r2 ON (r1.c3 = r2.c1) AND ((EXISTS (SELECT 1 AS c2 FROM t1 r3)) IS NOT NULL)
-- > reference: 1 row
-- > target:    no rows
-- > missing:   (1)
