-- shardfuzz 615d9e3b0d: Greenplum (planner): rows lost with a filter on the distribution key and a collation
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
CREATE TABLE t3 (c1 text, c2 int4) DISTRIBUTED BY (c1);
INSERT INTO t3 (c1, c2) VALUES ('b ', -11), ('b ', 3), ('B', 12), ('c', 5), ('c', 21), ('b', 11);
-- probe
SELECT 1 AS c1 FROM t3 r1 WHERE (r1.c1 = ('b '::text COLLATE "C")) AND (r1.c1 = 'b '::varchar);
-- > SELECT 1 AS c1 FROM t3 r1 WHERE (r1.c1 = ('b '::text COLLATE "C")) AND (r1.c1 = 'b '::varchar)
-- > reference: 2 rows
-- > target:    no rows
-- > missing:   (1) (1)
