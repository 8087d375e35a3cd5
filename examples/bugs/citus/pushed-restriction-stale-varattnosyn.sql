-- shardfuzz cb7fee070c: Citus: rows lost with a full join, an aliased join and a local table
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
CREATE TABLE t1 (c1 int4, c3 int4, c4 int4);
SELECT create_distributed_table('t1', 'c1');
INSERT INTO t1 (c1, c3, c4) VALUES (4, 3, 4);
CREATE TABLE t2 (c1 int4);
-- probe
SELECT 1 AS c2 FROM (t2 r1 FULL JOIN t1 r2 ON r1.c1 = r2.c1) r3 WHERE r3.c3 = 3;
-- > SELECT 1 AS c2 FROM (t2 r1 FULL JOIN t1 r2 ON r1.c1 = r2.c1) r3 WHERE r3.c3 = 3
-- > reference: 1 row
-- > target:    no rows
-- > missing:   (1)
