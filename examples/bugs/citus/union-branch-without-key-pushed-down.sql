-- shardfuzz 224dbcd39c: Citus: extra rows with UNION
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
INSERT INTO t1 (c1) VALUES (0), (2);
-- probe
SELECT 1 AS c2 FROM (SELECT r1.c1 FROM t1 r1 UNION SELECT 1 AS c3 FROM (SELECT r3.c1 FROM t1 r3) r2) r4;
-- > SELECT 1 AS c2 FROM (SELECT r1.c1 FROM t1 r1 UNION SELECT 1 AS c3 FROM (SELECT r3.c1 FROM t1 r3) r2) r4
-- > reference: 3 rows
-- > target:    4 rows
-- > extra:     (1)
