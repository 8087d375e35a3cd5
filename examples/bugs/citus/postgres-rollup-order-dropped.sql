-- shardfuzz b9c25ffa41: Citus: rows out of order with grouping sets and a local table
-- Seen on Citus 13.2.2 on PostgreSQL 15.20 (Debian 15.20-0+deb12u1), 2 workers
-- For a scratch database with locale C, and time zone UTC on every node.
SET timezone TO 'UTC';
SET datestyle TO 'ISO, MDY';
SET intervalstyle TO postgres;
DROP TABLE IF EXISTS shardfuzz.t1, shardfuzz.t2, shardfuzz.t3, shardfuzz.t4 CASCADE;
DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
CREATE SCHEMA shardfuzz;
SET citus.shard_count = 4;
SET search_path = shardfuzz;
CREATE TABLE t1 (c1 int4);
INSERT INTO t1 (c1) VALUES (1);
-- probe ordered
SELECT r1.c1 FROM t1 r1 WHERE r1.c1 = 1 GROUP BY ROLLUP (r1.c1) ORDER BY c1 DESC;
-- > SELECT r1.c1 FROM t1 r1 WHERE r1.c1 = 1 GROUP BY ROLLUP (r1.c1) ORDER BY c1 DESC
-- > reference: 2 rows: (NULL) (1)
-- > target:    2 rows: (1) (NULL)
