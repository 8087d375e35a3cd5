-- shardfuzz 518325f2be: AntDB: wrong row count with INSERT and a replicated table
-- Seen on PostgreSQL 13.3 ADB 6.2devel, 3 datanodes
-- For a scratch database with locale C, and time zone UTC on every node.
SET timezone TO 'UTC';
SET datestyle TO 'ISO, MDY';
SET intervalstyle TO postgres;
DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
CREATE SCHEMA shardfuzz;
SET search_path = shardfuzz;
CREATE TABLE t1 (c1 int4) DISTRIBUTE BY REPLICATION;
-- probe
INSERT INTO t1 (c1) VALUES (2), (5);
-- > INSERT INTO t1 (c1) VALUES (2), (5)
-- > reference: success (count 2)
-- > target:    success (count 6)
