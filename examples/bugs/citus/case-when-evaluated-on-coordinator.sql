-- shardfuzz 0d0edc4368: Citus: error "operator does not exist: ?" with CASE, a user function and a stable or volatile function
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
CREATE FUNCTION shardfuzz.function1(int4) RETURNS int8 LANGUAGE plpgsql STABLE STRICT AS 'BEGIN RETURN $1::int8; END';
CREATE TABLE t1 (c1 int4, PRIMARY KEY (c1));
SELECT create_distributed_table('t1', 'c1');
-- probe
INSERT INTO t1 (c1) SELECT r3.c1 FROM (SELECT r2.c1, function1(1) AS c2, CASE 1 WHEN 0 THEN 1 END AS c3 FROM t1 r2) r3;
-- > INSERT INTO t1 (c1) SELECT r3.c1 FROM (SELECT r2.c1, function1(1) AS c2, CASE 1 WHEN 0 THEN 1 END AS c3 FROM t1 r2) r3
-- > reference: success (count 0)
-- > target:    ERROR 42883: operator does not exist: integer = boolean
