-- shardfuzz dd64bf1b3f: Citus: extra rows with LATERAL, VALUES, an outer reference, an aggregate and a window function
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
CREATE TABLE t1 (c1 int4, c4 int4);
SELECT create_distributed_table('t1', 'c1');
-- probe
SELECT 1 AS c2 FROM (VALUES (0)) r1 (c1) CROSS JOIN LATERAL (SELECT count(*) OVER (ORDER BY count(*)) AS c3 FROM t1 r3 WHERE r3.c4 = r1.c1) r2;
-- > SELECT 1 AS c2 FROM (VALUES (0)) r1 (c1) CROSS JOIN LATERAL (SELECT count(*) OVER (ORDER BY count(*)) AS c3 FROM t1 r3 WHERE r3.c4 = r1.c1) r2
-- > reference: 1 row
-- > target:    4 rows
-- > extra:     (1) (1) (1)
