-- shardfuzz 61c861d0de: Citus: error "column ? must appear in the GROUP BY clause or be used in an aggregate function" with NULLIF and GROUP BY an expression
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
CREATE TABLE t1 (c2 bool);
SELECT create_distributed_table('t1', 'c2');
-- probe
SELECT NULLIF(r1.c2::int4, count(*)::int4) AS c1 FROM t1 r1 GROUP BY r1.c2::int4;
-- > SELECT NULLIF(r1.c2::int4, count(*)::int4) AS c1 FROM t1 r1 GROUP BY r1.c2::int4
-- > reference: no rows
-- > target:    ERROR 42803: column "r1.c2" must appear in the GROUP BY clause or be used in an aggregate function
