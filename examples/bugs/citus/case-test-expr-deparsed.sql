-- shardfuzz 5020babeca: Citus: error "column ? does not exist" with a filter on the distribution key and CASE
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
-- probe
SELECT CASE (r1.c1 = 0) WHEN true THEN 1 END AS c2 FROM t1 r1;
-- > SELECT CASE (r1.c1 = 0) WHEN true THEN 1 END AS c2 FROM t1 r1
-- > reference: no rows
-- > target:    ERROR 42703: column "case_test_expr" does not exist
