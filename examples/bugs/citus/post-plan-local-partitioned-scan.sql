-- shardfuzz 3736f1cd60: Citus: crash with a scalar subquery and a partitioned table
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
CREATE TABLE t2 (c2 int4) PARTITION BY RANGE (c2);
CREATE TABLE t2_p0 PARTITION OF t2 FOR VALUES FROM (0) TO (2);
-- probe
SELECT (SELECT 1 AS c1 FROM t1 r2 ORDER BY c1 LIMIT 1) = NULL::int4 AS c1 FROM t2 r1 WHERE true;
-- > SELECT (SELECT 1 AS c1 FROM t1 r2 ORDER BY c1 LIMIT 1) = NULL::int4 AS c1 FROM t2 r1 WHERE true
-- > reference: no rows
-- > target:    connection lost: An I/O error occurred while sending to the backend.
