-- shardfuzz 878a6c6e0e: Citus: error "relation ? does not exist" with EXISTS and a single-shard table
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
CREATE TABLE t1 (c3 int4);
SELECT create_distributed_table('t1', NULL);
CREATE TABLE t2 (c1 int4);
SELECT create_reference_table('t2');
SET citus.enable_router_execution = off;
-- probe
SELECT 1 AS c2 FROM t1 r1 WHERE EXISTS (SELECT 1 AS c1 FROM t2 r2);
-- > SELECT 1 AS c2 FROM t1 r1 WHERE EXISTS (SELECT 1 AS c1 FROM t2 r2)
-- > reference: no rows
-- > target:    ERROR 42P01: relation "shardfuzz.t1_102036" does not exist
