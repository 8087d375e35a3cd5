-- shardfuzz 3273e452ef: AntDB: rows lost with EXISTS, an aggregate and HAVING
-- Seen on PostgreSQL 13.3 ADB 6.2devel, 3 datanodes
-- For a scratch database with locale C, and time zone UTC on every node.
SET timezone TO 'UTC';
SET datestyle TO 'ISO, MDY';
SET intervalstyle TO postgres;
DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
CREATE SCHEMA shardfuzz;
SET search_path = shardfuzz;
CREATE TABLE t1 (c1 int4) DISTRIBUTE BY HASH (c1);
INSERT INTO t1 (c1) VALUES (1);
-- probe
SELECT count(*) AS c2 FROM t1 r1 HAVING EXISTS (SELECT 1 AS c1 FROM t1 r2);
-- > SELECT count(*) AS c2 FROM t1 r1 HAVING EXISTS (SELECT 1 AS c1 FROM t1 r2)
-- > reference: 1 row
-- > target:    no rows
-- > missing:   (1)
