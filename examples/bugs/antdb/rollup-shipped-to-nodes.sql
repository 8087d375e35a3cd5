-- shardfuzz 71eceb0ad8: AntDB: extra rows with grouping sets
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
SELECT 1 AS c2 FROM t1 r1 GROUP BY ROLLUP (r1.c1);
-- > SELECT 1 AS c2 FROM t1 r1 GROUP BY ROLLUP (r1.c1)
-- > reference: 1 row
-- > target:    3 rows
-- > extra:     (1) (1)
