-- shardfuzz 78f9b18d12: AntDB: rows lost with a distribution key with its own class
-- Seen on PostgreSQL 13.3 ADB 6.2devel, 3 datanodes
-- For a scratch database with locale C, and time zone UTC on every node.
SET timezone TO 'UTC';
SET datestyle TO 'ISO, MDY';
SET intervalstyle TO postgres;
DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
CREATE SCHEMA shardfuzz;
SET search_path = shardfuzz;
CREATE TABLE t1 (c1 text) DISTRIBUTE BY HASH (c1);
INSERT INTO t1 (c1) VALUES ('a ');
CREATE TABLE t2 (c1 text) DISTRIBUTE BY HASH (c1 bpchar_ops);
INSERT INTO t2 (c1) VALUES ('a '), ('A');
-- probe
SELECT 1 AS c1 FROM t2 r1 JOIN t1 r2 ON r1.c1 = r2.c1;
-- > SELECT 1 AS c1 FROM t2 r1 JOIN t1 r2 ON r1.c1 = r2.c1
-- > reference: 1 row
-- > target:    no rows
-- > missing:   (1)
