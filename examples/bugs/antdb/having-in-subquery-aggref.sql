-- shardfuzz 0fe584ebfd: AntDB: error "Aggref found in non-Agg plan node" with IN (subquery) and HAVING
-- Seen on PostgreSQL 13.3 ADB 6.2devel, 3 datanodes
-- For a scratch database with locale C, and time zone UTC on every node.
SET timezone TO 'UTC';
SET datestyle TO 'ISO, MDY';
SET intervalstyle TO postgres;
DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
CREATE SCHEMA shardfuzz;
SET search_path = shardfuzz;
CREATE TABLE t1 (c1 int4) DISTRIBUTE BY HASH (c1);
-- probe
SELECT 1 AS c2 FROM t1 r1 HAVING count(*) IN (SELECT 1 AS c2 FROM t1 r2);
-- > SELECT 1 AS c2 FROM t1 r1 HAVING count(*) IN (SELECT 1 AS c2 FROM t1 r2)
-- > reference: no rows
-- > target:    ERROR XX000: Aggref found in non-Agg plan node
