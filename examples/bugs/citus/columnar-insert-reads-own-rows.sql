-- shardfuzz 70ac4ff0f1: Citus: wrong row count with INSERT SELECT, a local table, hash partitions and columnar storage
-- Seen on Citus 13.2.2 on PostgreSQL 15.20 (Debian 15.20-0+deb12u1), 2 workers
-- For a scratch database with locale C, and time zone UTC on every node.
SET timezone TO 'UTC';
SET datestyle TO 'ISO, MDY';
SET intervalstyle TO postgres;
DROP TABLE IF EXISTS shardfuzz.t1, shardfuzz.t2, shardfuzz.t3, shardfuzz.t4 CASCADE;
DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
CREATE SCHEMA shardfuzz;
CREATE EXTENSION IF NOT EXISTS citus_columnar;
SET citus.shard_count = 4;
SET search_path = shardfuzz;
CREATE TABLE t1 (c1 jsonb, c2 jsonb) PARTITION BY HASH (c1);
CREATE TABLE t1_p0 PARTITION OF t1 FOR VALUES WITH (MODULUS 2, REMAINDER 0) USING columnar;
CREATE TABLE t1_p1 PARTITION OF t1 FOR VALUES WITH (MODULUS 2, REMAINDER 1) USING columnar;
INSERT INTO t1 (c1, c2) VALUES ('"a"', '1');
-- probe
INSERT INTO t1 (c1, c2) SELECT r2.c2, r2.c2 AS c3 FROM t1 r2;
-- > INSERT INTO t1 (c1, c2) SELECT r2.c2, r2.c2 AS c3 FROM t1 r2
-- > reference: success (count 1)
-- > target:    success (count 2)
