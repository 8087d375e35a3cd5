-- shardfuzz a16b10fb4b: Citus: error "syntax error at or near ?" with an enum and a single-shard table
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
CREATE TYPE shardfuzz.enum1 AS ENUM ('red', 'green', 'blue', 'cyan', 'pink');
CREATE TABLE t1 (c1 enum1);
SELECT create_distributed_table('t1', NULL);
-- probe
INSERT INTO t1 (c1) SELECT r2.c1 FROM t1 r2 RETURNING c1::text AS c2;
-- > INSERT INTO t1 (c1) SELECT r2.c1 FROM t1 r2 RETURNING c1::text AS c2
-- > reference: success (count 0)
-- > target:    ERROR 42601: syntax error at or near "NOT"
