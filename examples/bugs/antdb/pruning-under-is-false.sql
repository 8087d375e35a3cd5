-- shardfuzz 5fc5b90662: AntDB: rows lost with IS TRUE or its kin
-- Seen on PostgreSQL 13.3 ADB 6.2devel, 3 datanodes
-- For a scratch database with locale C, and time zone UTC on every node.
SET timezone TO 'UTC';
SET datestyle TO 'ISO, MDY';
SET intervalstyle TO postgres;
DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
CREATE SCHEMA shardfuzz;
SET search_path = shardfuzz;
CREATE TABLE t1 (c1 int4) DISTRIBUTE BY HASH (c1);
INSERT INTO t1 (c1) VALUES (4);
-- probe
SELECT 1 AS c1 FROM t1 r1 WHERE (8 = r1.c1) IS FALSE;
-- > SELECT 1 AS c1 FROM t1 r1 WHERE (8 = r1.c1) IS FALSE
-- > reference: 1 row
-- > target:    no rows
-- > missing:   (1)
