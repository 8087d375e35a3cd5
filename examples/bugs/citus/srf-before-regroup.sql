-- shardfuzz e891c81cc1: Citus: rows lost with GROUP BY and a set-returning function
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
CREATE TABLE t1 (c1 int4, c3 int4);
SELECT create_distributed_table('t1', 'c1');
INSERT INTO t1 (c1, c3) VALUES (0, 1);
-- probe
SELECT generate_series(1, 2) AS c2 FROM t1 r1 GROUP BY r1.c3;
-- > SELECT generate_series(1, 2) AS c2 FROM t1 r1 GROUP BY r1.c3
-- > reference: 2 rows
-- > target:    1 row
-- > missing:   (2)
