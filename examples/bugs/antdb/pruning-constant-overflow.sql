-- shardfuzz a99f363b8b: AntDB: error "? out of range" with a cross-type comparison and a filter on the distribution key
-- Seen on PostgreSQL 13.3 ADB 6.2devel, 3 datanodes
-- For a scratch database with locale C, and time zone UTC on every node.
SET timezone TO 'UTC';
SET datestyle TO 'ISO, MDY';
SET intervalstyle TO postgres;
DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
CREATE SCHEMA shardfuzz;
SET search_path = shardfuzz;
CREATE TABLE t1 (c1 int4) DISTRIBUTE BY HASH (c1);
-- probe
SELECT 1 AS c2 FROM t1 r1 JOIN t1 r2 ON r2.c1 = '4294967297'::int8;
-- > SELECT 1 AS c2 FROM t1 r1 JOIN t1 r2 ON r2.c1 = '4294967297'::int8
-- > reference: no rows
-- > target:    ERROR 22003: integer out of range
