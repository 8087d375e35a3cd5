-- shardfuzz c6d52dac0f: Citus: error "relation ? does not exist" with a scalar subquery, LIMIT and DELETE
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
CREATE TABLE t2 (c1 int4);
SELECT create_reference_table('t2');
-- probe
DELETE FROM t1 r1 WHERE 1 = (SELECT 0 AS c2 FROM t2 r2 ORDER BY c2 LIMIT 1);
-- > DELETE FROM t1 r1 WHERE 1 = (SELECT 0 AS c2 FROM t2 r2 ORDER BY c2 LIMIT 1)
-- > reference: success (count 0)
-- > target:    ERROR 42P01: relation "shardfuzz.t1" does not exist
