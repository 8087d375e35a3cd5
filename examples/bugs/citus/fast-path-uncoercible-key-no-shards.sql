-- shardfuzz 43a11ca8d7: Citus: rows lost with a cross-type comparison and a filter on the distribution key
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
SET timezone = 'UTC';
CREATE TABLE t1 (c1 timestamp);
SELECT create_distributed_table('t1', 'c1');
INSERT INTO t1 (c1) VALUES ('1999-12-31 00:00:00');
-- probe
SELECT 1 AS c1 FROM t1 r1 WHERE '1999-12-31 00:00:00+00'::timestamptz = r1.c1;
-- > SELECT 1 AS c1 FROM t1 r1 WHERE '1999-12-31 00:00:00+00'::timestamptz = r1.c1
-- > reference: 1 row
-- > target:    no rows
-- > missing:   (1)
