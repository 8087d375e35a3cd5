-- shardfuzz ca65038f34: AntDB: error "stack depth limit exceeded" with IN (subquery) and a partitioned table
-- Seen on PostgreSQL 13.3 ADB 6.2devel, 3 datanodes
-- For a scratch database with locale C, and time zone UTC on every node.
SET timezone TO 'UTC';
SET datestyle TO 'ISO, MDY';
SET intervalstyle TO postgres;
DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
CREATE SCHEMA shardfuzz;
SET search_path = shardfuzz;
CREATE TABLE t1 (c3 int4) PARTITION BY LIST (c3) DISTRIBUTE BY HASH (c3);
CREATE TABLE t1_p0 PARTITION OF t1 FOR VALUES IN (0);
CREATE TABLE t1_p1 PARTITION OF t1 DEFAULT;
CREATE TABLE t2 (c1 int4) DISTRIBUTE BY HASH (c1);
-- probe
SELECT 1 AS c2 WHERE 1 IN (SELECT 1 AS c3 FROM t1 r1 CROSS JOIN t2 r2 JOIN t2 r3 ON r2.c1 = r3.c1);
-- > SELECT 1 AS c2 WHERE 1 IN (SELECT 1 AS c3 FROM t1 r1 CROSS JOIN t2 r2 JOIN t2 r3 ON r2.c1 = r3.c1)
-- > reference: no rows
-- > target:    ERROR 54001: stack depth limit exceeded
