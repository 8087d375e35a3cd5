-- shardfuzz 2fd209be2e: Citus: error "bind message supplies ? parameters, but prepared statement ? requires ?" with INSERT SELECT and bound parameters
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
PREPARE probe (int4) AS INSERT INTO t1 (c1) SELECT $1 AS c1 RETURNING $1 AS c1;
EXECUTE probe (0);
DEALLOCATE ALL;
-- > PREPARE probe (int4) AS INSERT INTO t1 (c1) SELECT $1 AS c1 RETURNING $1 AS c1
-- > reference: 1 row: (0)
-- > target:    ERROR 08P01: bind message supplies 0 parameters, but prepared statement "" requires 1
