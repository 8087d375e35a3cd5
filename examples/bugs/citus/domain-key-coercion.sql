-- shardfuzz d49d717eb0: Citus: error "Cannot coerce ? to ?" with a domain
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
CREATE DOMAIN shardfuzz.domain1 AS int4 CHECK (VALUE <> 12);
CREATE TABLE t1 (c1 domain1);
SELECT create_distributed_table('t1', 'c1');
-- probe
INSERT INTO t1 (c1) VALUES ('1');
-- > INSERT INTO t1 (c1) VALUES ('1')
-- > reference: success (count 1)
-- > target:    ERROR XX000: Cannot coerce integer to domain1
