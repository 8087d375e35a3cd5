-- shardfuzz d316d4a899: Citus: wrong rows with a left join, VALUES, EXISTS, an outer reference, an outer reference across two levels and a CTE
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
INSERT INTO t1 (c1) VALUES (1);
-- probe
SELECT EXISTS (WITH w1 AS (SELECT 1 AS c2 FROM t1 r3) SELECT 1 AS c3 FROM w1 r4 WHERE 1 = r2.c1) AS c3 FROM (VALUES (5)) r1 (c1) LEFT JOIN t1 r2 ON true;
-- > SELECT EXISTS (WITH w1 AS (SELECT 1 AS c2 FROM t1 r3) SELECT 1 AS c3 FROM w1 r4 WHERE 1 = r2.c1) AS c3 FROM (VALUES (5)) r1 (c1) LEFT JOIN t1 r2 ON true
-- > reference: 1 row
-- > target:    1 row
-- > missing:   (t)
-- > extra:     (f)
