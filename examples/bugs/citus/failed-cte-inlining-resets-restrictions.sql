-- shardfuzz f0b98f2b82: Citus: rows lost with a CTE and a local table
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
SELECT create_distributed_table('t1', 'c1');
INSERT INTO t1 (c1) VALUES (3);
CREATE TABLE t2 (c2 int4);
INSERT INTO t2 (c2) VALUES (3);
-- probe
SELECT 1 AS c1 FROM t1 r1 CROSS JOIN t2 r2 JOIN (WITH w1 AS (SELECT r4.c1 FROM t1 r4) SELECT r5.c1 FROM w1 r5) r3 ON r2.c2 = r3.c1;
-- > SELECT 1 AS c1 FROM t1 r1 CROSS JOIN t2 r2 JOIN (WITH w1 AS (SELECT r4.c1 FROM t1 r4) SELECT r5.c1 FROM w1 r5) r3 ON r2.c2 = r3.c1
-- > reference: 1 row
-- > target:    no rows
-- > missing:   (1)
