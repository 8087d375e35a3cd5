-- shardfuzz adf51ff5fd: Citus: error "Unrecognized range table id ?" with a join and an aliased join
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
CREATE TABLE t1 (c2 int4);
SELECT create_distributed_table('t1', 'c2');
CREATE TABLE t2 (c1 int4);
SELECT create_distributed_table('t2', 'c1');
-- probe
SELECT r3.c2 FROM (t1 r1 CROSS JOIN t2 r2) r3;
-- > SELECT r3.c2 FROM (t1 r1 CROSS JOIN t2 r2) r3
-- > reference: no rows
-- > target:    ERROR XX000: Unrecognized range table id 3
