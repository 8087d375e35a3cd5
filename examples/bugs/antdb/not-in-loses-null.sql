-- shardfuzz 57a3186290: AntDB: extra rows with NOT IN (subquery)
-- Seen on PostgreSQL 13.3 ADB 6.2devel, 3 datanodes
-- For a scratch database with locale C, and time zone UTC on every node.
SET timezone TO 'UTC';
SET datestyle TO 'ISO, MDY';
SET intervalstyle TO postgres;
DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
CREATE SCHEMA shardfuzz;
SET search_path = shardfuzz;
CREATE TABLE t1 (c2 int4) DISTRIBUTE BY HASH (c2);
INSERT INTO t1 (c2) VALUES (NULL);
-- probe
SELECT 1 AS c1 WHERE 3 NOT IN (SELECT r1.c2 FROM t1 r1 CROSS JOIN t1 r2);
-- > SELECT 1 AS c1 WHERE 3 NOT IN (SELECT r1.c2 FROM t1 r1 CROSS JOIN t1 r2)
-- > reference: no rows
-- > target:    1 row
-- > extra:     (1)
