-- shardfuzz 9be39974b5: Citus: wrong rows written or returned with a SELECT without FROM, INSERT SELECT and a replicated table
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
CREATE TABLE t1 (c2 int4);
SELECT create_reference_table('t1');
BEGIN;
SET citus.enable_local_execution = off;
-- probe
INSERT INTO t1 (c2) SELECT 1 AS c1;
RESET citus.enable_local_execution;
SELECT * FROM t1;
ROLLBACK;
-- > SELECT * FROM t1
-- > reference: 1 row
-- > target:    no rows
-- > missing:   (1)
