-- shardfuzz 18005f4123: Citus: crash with a scalar subquery, IN (subquery) and HAVING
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
CREATE TABLE t1 (c1 date);
SELECT create_distributed_table('t1', 'c1');
-- probe
DO $probe$BEGIN EXECUTE $sql$EXPLAIN (COSTS OFF) SELECT count(*) AS c2 FROM t1 r1 HAVING (SELECT 'infinity'::date AS c2) IN (SELECT r2.c1 FROM t1 r2)$sql$; END$probe$;
SELECT count(*) AS c2 FROM t1 r1 HAVING (SELECT 'infinity'::date AS c2) IN (SELECT r2.c1 FROM t1 r2);
-- > DO $probe$BEGIN EXECUTE $sql$EXPLAIN (COSTS OFF) SELECT count(*) AS c2 FROM t1 r1 HAVING (SELECT 'infinity'::date AS c2) IN (SELECT r2.c1 FROM t1 r2)$sql$; END$probe$
-- > reference: success (count 0)
-- > target:    connection lost: An I/O error occurred while sending to the backend.
