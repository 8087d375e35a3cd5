-- shardfuzz 3335444eaa: Citus: wrong row count with GROUP BY, INSERT SELECT, ON CONFLICT and a primary key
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
CREATE TABLE t1 (c1 numeric, PRIMARY KEY (c1));
SELECT create_distributed_table('t1', 'c1');
INSERT INTO t1 (c1) VALUES ('0');
SET citus.enable_repartitioned_insert_select = off;
-- probe
INSERT INTO t1 (c1) SELECT r2.c1::numeric(30,6) AS c1 FROM t1 r2 GROUP BY r2.c1 ON CONFLICT DO NOTHING;
-- > INSERT INTO t1 (c1) SELECT r2.c1::numeric(30,6) AS c1 FROM t1 r2 GROUP BY r2.c1 ON CONFLICT DO NOTHING
-- > reference: success (count 0)
-- > target:    success (count 1)
