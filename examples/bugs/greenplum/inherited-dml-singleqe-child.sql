-- shardfuzz 74b82bf0a4: Greenplum (planner): error "incompatible loci in target inheritance set (planner.c)" with a match on the partition key and NOT IN (subquery)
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
CREATE TABLE t1 (c2 int4) DISTRIBUTED BY (c2) PARTITION BY RANGE (c2) (PARTITION p0 START (5) END (11), DEFAULT PARTITION p1);
ANALYZE t1;
-- probe
DELETE FROM t1 r1 WHERE r1.c2 NOT IN (SELECT 1 AS c1 ORDER BY c1 LIMIT 5);
-- > DELETE FROM t1 r1 WHERE r1.c2 NOT IN (SELECT 1 AS c1 ORDER BY c1 LIMIT 5)
-- > reference: success (count 0)
-- > target:    ERROR XX000: incompatible loci in target inheritance set (planner.c:1452)
