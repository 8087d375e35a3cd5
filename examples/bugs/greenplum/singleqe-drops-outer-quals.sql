-- shardfuzz 91cac2737c: Greenplum (planner): extra rows with a filter on the partition key, LATERAL, an outer reference and LIMIT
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
CREATE TABLE t1 (c1 int4) DISTRIBUTED BY (c1) PARTITION BY RANGE (c1) (PARTITION p0 START (-11) END (11));
INSERT INTO t1 (c1) VALUES (1), (0);
-- probe
SELECT 1 AS c1 FROM t1 r1 CROSS JOIN LATERAL (SELECT 1 AS c1 FROM t1 r3 WHERE 1 = r1.c1 ORDER BY c1 OFFSET 1) r2;
-- > SELECT 1 AS c1 FROM t1 r1 CROSS JOIN LATERAL (SELECT 1 AS c1 FROM t1 r3 WHERE 1 = r1.c1 ORDER BY c1 OFFSET 1) r2
-- > reference: 1 row
-- > target:    2 rows
-- > extra:     (1)
