-- shardfuzz f40a6e61fc: Citus: error "ORDER/GROUP BY expression not found in targetlist" with an aggregate and LIMIT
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
SELECT create_distributed_table('t1', 'c1');
-- probe
SELECT count(*) AS c2, 0 AS c3 FROM t1 r1 ORDER BY c2, c3 LIMIT 2;
-- > SELECT count(*) AS c2, 0 AS c3 FROM t1 r1 ORDER BY c2, c3 LIMIT 2
-- > reference: 1 row: (0, 0)
-- > target:    ERROR XX000: ORDER/GROUP BY expression not found in targetlist
