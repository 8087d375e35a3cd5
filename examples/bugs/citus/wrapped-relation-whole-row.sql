-- shardfuzz 85a72baeb0: Citus: wrong rows with a whole-row reference and a left join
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
SELECT r1 AS c2 FROM (SELECT 1 AS c2) r2 LEFT JOIN t1 r1 ON true;
-- > SELECT r1 AS c2 FROM (SELECT 1 AS c2) r2 LEFT JOIN t1 r1 ON true
-- > reference: 1 row
-- > target:    1 row
-- > missing:   (NULL)
-- > extra:     ('()')
