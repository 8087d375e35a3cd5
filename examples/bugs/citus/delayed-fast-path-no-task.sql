-- shardfuzz 2631ef5bf5: Citus: crash with a filter on the distribution key and DELETE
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
CREATE TABLE t1 (c1 int2);
SELECT create_distributed_table('t1', 'c1');
-- probe
DELETE FROM t1 r1 WHERE r1.c1 = '0'::oid;
-- > DELETE FROM t1 r1 WHERE r1.c1 = '0'::oid
-- > reference: success (count 0)
-- > target:    connection lost: An I/O error occurred while sending to the backend.
