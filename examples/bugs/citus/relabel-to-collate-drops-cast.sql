-- shardfuzz e41066abac: Citus: error "attribute ? of type ?" with a collation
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
CREATE TABLE t1 (c2 varchar);
SELECT create_distributed_table('t1', 'c2');
INSERT INTO t1 (c2) VALUES ('');
-- probe
SELECT r1.c2::text COLLATE "C" AS c1 FROM t1 r1;
-- > SELECT r1.c2::text COLLATE "C" AS c1 FROM t1 r1
-- > reference: 1 row: ('')
-- > target:    ERROR 42804: attribute 1 of type record has wrong type
