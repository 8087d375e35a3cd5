-- shardfuzz ff4f6c73c3: Citus: error "column reference ? is ambiguous" with an aliased join and a dropped column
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
CREATE TABLE t1 (dropped int4, c1 int4, c2 int4);
ALTER TABLE t1 DROP COLUMN dropped;
CREATE TABLE t2 (c1 int4);
SELECT create_distributed_table('t2', 'c1');
-- probe
SELECT r3.c2 FROM (t2 r1 CROSS JOIN t1 r2) r3;
-- > SELECT r3.c2 FROM (t2 r1 CROSS JOIN t1 r2) r3
-- > reference: no rows
-- > target:    ERROR 42702: column reference "c2" is ambiguous
