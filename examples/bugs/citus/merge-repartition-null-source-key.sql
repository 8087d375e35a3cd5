-- shardfuzz d7a010c554: Citus: error "the partition column of table ? cannot be NULL" with GROUP BY and MERGE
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
INSERT INTO t1 (c1, c2) VALUES (0, NULL);
CREATE TABLE t2 (c1 int4, c3 int4);
SELECT create_distributed_table('t2', 'c1');
-- probe
MERGE INTO t2 r1 USING (SELECT r3.c2 FROM t1 r3 GROUP BY r3.c2) r2 ON r1.c1 = r2.c2 WHEN MATCHED THEN UPDATE SET c3 = 1;
-- > MERGE INTO t2 r1 USING (SELECT r3.c2 FROM t1 r3 GROUP BY r3.c2) r2 ON r1.c1 = r2.c2 WHEN MATCHED THEN UPDATE SET c3 = 1
-- > reference: success (count 0)
-- > target:    ERROR 22004: the partition column of table shardfuzz.t2 cannot be NULL
