-- shardfuzz 95833e135f: Citus: rows lost with a left join, EXISTS, an outer reference and a replicated table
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
CREATE TABLE t2 (c2 int4);
SELECT create_reference_table('t2');
INSERT INTO t2 (c2) VALUES (0);
-- probe
SELECT 1 AS c3 FROM t2 r1 LEFT JOIN t1 r2 ON (r1.c2 = r2.c1) AND (EXISTS (SELECT 1 AS c3 FROM t1 r3 JOIN t2 r4 ON r3.c1 = r2.c1 WHERE false));
-- > SELECT 1 AS c3 FROM t2 r1 LEFT JOIN t1 r2 ON (r1.c2 = r2.c1) AND (EXISTS (SELECT 1 AS c3 FROM t1 r3 JOIN t2 r4 ON r3.c1 = r2.c1 WHERE false))
-- > reference: 1 row
-- > target:    no rows
-- > missing:   (1)
