-- shardfuzz bc42f58c9a: Citus: error "column ? must appear in the GROUP BY clause or be used in an aggregate function" with GROUP BY and HAVING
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
SELECT 1 AS c3 FROM (SELECT r3.c1 AS c2 FROM t1 r2 JOIN t1 r3 ON r2.c1 = r3.c1) r1 GROUP BY r1.c2 HAVING count(*) = r1.c2;
-- > SELECT 1 AS c3 FROM (SELECT r3.c1 AS c2 FROM t1 r2 JOIN t1 r3 ON r2.c1 = r3.c1) r1 GROUP BY r1.c2 HAVING count(*) = r1.c2
-- > reference: no rows
-- > target:    ERROR 42803: column "r2.c1" must appear in the GROUP BY clause or be used in an aggregate function
