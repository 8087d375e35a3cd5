-- shardfuzz 1a12411702: Citus: error "function ? does not exist" with a left join and a replicated table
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
CREATE TABLE t1 (c1 bool);
SELECT create_reference_table('t1');
CREATE TABLE t2 (c1 bool);
SELECT create_distributed_table('t2', 'c1');
-- probe
SELECT 1 AS c1 FROM t1 r1 LEFT JOIN t2 r2 ON r1.c1 = r2.c1;
-- > SELECT 1 AS c1 FROM t1 r1 LEFT JOIN t2 r2 ON r1.c1 = r2.c1
-- > reference: no rows
-- > target:    ERROR 42883: function pg_catalog.hashchar(boolean) does not exist
