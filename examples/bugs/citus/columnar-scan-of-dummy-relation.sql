-- shardfuzz 8bdb5ef43d: Citus: error "attribute number ? exceeds number of columns ?" with UNION ALL, GROUP BY and columnar storage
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
CREATE TABLE t1 (c1 int4) USING columnar;
SELECT create_distributed_table('t1', 'c1');
INSERT INTO t1 (c1) VALUES (0);
-- probe
SELECT r1.c2::int4 AS c3 FROM (SELECT r2.c1, '1'::int8 AS c2 FROM t1 r2 GROUP BY r2.c1 UNION ALL SELECT r3.c1, '0'::int8 AS c2 FROM t1 r3) r1 WHERE r1.c2 IS NULL;
-- > SELECT r1.c2::int4 AS c3 FROM (SELECT r2.c1, '1'::int8 AS c2 FROM t1 r2 GROUP BY r2.c1 UNION ALL SELECT r3.c1, '0'::int8 AS c2 FROM t1 r3) r1 WHERE r1.c2 IS NULL
-- > reference: no rows
-- > target:    ERROR XX000: attribute number 1 exceeds number of columns 0
