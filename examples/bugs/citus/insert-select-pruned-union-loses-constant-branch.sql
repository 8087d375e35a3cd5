-- shardfuzz 54726c6428: Citus: wrong row count with UNION ALL, INSERT SELECT and a NOT NULL column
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
CREATE TABLE t1 (c1 int4 NOT NULL, c3 int4);
SELECT create_distributed_table('t1', 'c1');
-- probe
INSERT INTO t1 (c1, c3) SELECT r2.c1, 0 AS c2 FROM t1 r2 WHERE false UNION ALL SELECT 4 AS c2, 1 AS c4;
-- > INSERT INTO t1 (c1, c3) SELECT r2.c1, 0 AS c2 FROM t1 r2 WHERE false UNION ALL SELECT 4 AS c2, 1 AS c4
-- > reference: success (count 1)
-- > target:    success (count 0)
