-- shardfuzz 38459454d0: AntDB: error "cannot cast type ?" with a whole-row reference and an aggregate
-- Seen on PostgreSQL 13.3 ADB 6.2devel, 3 datanodes
-- For a scratch database with locale C, and time zone UTC on every node.
SET timezone TO 'UTC';
SET datestyle TO 'ISO, MDY';
SET intervalstyle TO postgres;
DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
CREATE SCHEMA shardfuzz;
SET search_path = shardfuzz;
CREATE TABLE t1 (c1 int4) DISTRIBUTE BY HASH (c1);
SET enable_seqscan = off;
-- probe
SELECT count(r2) AS c2 FROM t1 r1 JOIN t1 r2 ON r1.c1 = r2.c1;
-- > SELECT count(r2) AS c2 FROM t1 r1 JOIN t1 r2 ON r1.c1 = r2.c1
-- > reference: 1 row: (0)
-- > target:    ERROR 42846: cannot cast type record to t1
