-- shardfuzz b5f1c0bf7b: Citus: wrong rows with an aggregate and a DISTINCT aggregate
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
CREATE TABLE t1 (c1 int4, c2 int4);
SELECT create_distributed_table('t1', 'c1');
INSERT INTO t1 (c1, c2) VALUES (3, 0), (3, 1);
-- probe
SELECT count(DISTINCT r1.c2) AS c3, sum(DISTINCT r1.c1) AS c4 FROM t1 r1;
-- > SELECT count(DISTINCT r1.c2) AS c3, sum(DISTINCT r1.c1) AS c4 FROM t1 r1
-- > reference: 1 row
-- > target:    1 row
-- > missing:   (2, 3)
-- > extra:     (2, 6)
