-- shardfuzz f30f8b9f8c: Citus: rows lost with a left join, JOIN USING and citext
-- Seen on Citus 13.2.2 on PostgreSQL 15.20 (Debian 15.20-0+deb12u1), 2 workers
-- For a scratch database with locale C, and time zone UTC on every node.
SET timezone TO 'UTC';
SET datestyle TO 'ISO, MDY';
SET intervalstyle TO postgres;
DROP TABLE IF EXISTS shardfuzz.t1, shardfuzz.t2, shardfuzz.t3, shardfuzz.t4 CASCADE;
DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
CREATE SCHEMA shardfuzz;
CREATE SCHEMA IF NOT EXISTS shardfuzz_ext;
CREATE EXTENSION IF NOT EXISTS citext SCHEMA shardfuzz_ext;
SET citus.shard_count = 4;
SET search_path = shardfuzz, shardfuzz_ext, public;
CREATE TABLE t1 (c1 citext);
SELECT create_distributed_table('t1', 'c1');
INSERT INTO t1 (c1) VALUES ('ab'), ('Ab');
-- probe
SELECT 1 AS c2 FROM t1 r1 LEFT JOIN t1 r2 USING (c1);
-- > SELECT 1 AS c2 FROM t1 r1 LEFT JOIN t1 r2 USING (c1)
-- > reference: 4 rows
-- > target:    2 rows
-- > missing:   (1) (1)
