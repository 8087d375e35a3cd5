-- shardfuzz 4479eca89d: Citus: error "missing FROM-clause entry for table ?" with INSERT SELECT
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
CREATE TABLE t1 (c1 timestamptz NOT NULL);
SELECT create_distributed_table('t1', 'c1');
-- probe
INSERT INTO t1 (c1) SELECT r2.c1 AS c2 FROM t1 r2 RETURNING (c1 + '1 day'::interval) AS c1;
-- > INSERT INTO t1 (c1) SELECT r2.c1 AS c2 FROM t1 r2 RETURNING (c1 + '1 day'::interval) AS c1
-- > reference: success (count 0)
-- > target:    ERROR 42P01: missing FROM-clause entry for table "t1"
