-- shardfuzz 3058b4d957: Greenplum (ORCA): extra rows with a filter on the partition key, IS NULL and a full join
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
CREATE TABLE t1 (c1 int4, c2 int4) DISTRIBUTED BY (c1) PARTITION BY RANGE (c1) (PARTITION p0 START (2) END (3));
INSERT INTO t1 (c1, c2) VALUES (2, 1);
CREATE TABLE t2 (c3 int4) DISTRIBUTED BY (c3);
INSERT INTO t2 (c3) VALUES (1);
SET optimizer = on;
-- probe
SELECT 1 AS c1 FROM t2 r1 FULL JOIN t1 r2 ON r1.c3 = r2.c2 WHERE r2.c1 IS NULL;
-- > SELECT 1 AS c1 FROM t2 r1 FULL JOIN t1 r2 ON r1.c3 = r2.c2 WHERE r2.c1 IS NULL
-- > reference: no rows
-- > target:    1 row
-- > extra:     (1)
