-- shardfuzz 2196049224: Citus: constraint not enforced with an index with its own class and a unique index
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
CREATE TABLE t1 (c1 text);
SELECT create_distributed_table('t1', 'c1');
INSERT INTO t1 (c1) VALUES ('a'), ('a  ');
-- probe
CREATE UNIQUE INDEX t1_i5 ON t1 (c1 bpchar_ops);
-- > CREATE UNIQUE INDEX t1_i5 ON t1 (c1 bpchar_ops)
-- > reference: ERROR 23505: could not create unique index "t1_i5"
-- > target:    success (count 0)
