-- shardfuzz 643b2414f3: Citus: error "invalid input syntax for type ?" with UNION ALL, GROUP BY and a composite type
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
CREATE TYPE shardfuzz.composite1 AS (a int8, b int4);
CREATE TABLE t1 (c1 composite1);
SELECT create_distributed_table('t1', 'c1');
-- probe
SELECT 1 AS c1 UNION ALL SELECT 1 AS c2 FROM t1 r1 GROUP BY r1.c1;
-- > SELECT 1 AS c1 UNION ALL SELECT 1 AS c2 FROM t1 r1 GROUP BY r1.c1
-- > reference: 1 row: (1)
-- > target:    ERROR 22P02: invalid input syntax for type integer: "PGCOPY"
