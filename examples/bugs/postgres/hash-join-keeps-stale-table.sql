-- shardfuzz f26fa4eeea: PostgreSQL: rows lost with IN (subquery) and an outer reference
-- Seen on PostgreSQL 12.2, one node
-- For a scratch database with locale C, and time zone UTC on every node.
SET timezone TO 'UTC';
SET datestyle TO 'ISO, MDY';
SET intervalstyle TO postgres;
DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
CREATE SCHEMA shardfuzz;
SET search_path = shardfuzz;
CREATE TABLE t1 (c1 int4);
INSERT INTO t1 (c1) VALUES (0), (2);
ANALYZE t1;
CREATE TABLE t2 (c2 int4);
INSERT INTO t2 (c2) VALUES (2);
-- probe
SELECT 1 AS c1 FROM t1 r1 JOIN t1 r2 ON 1 IN (SELECT 1 AS c3 FROM t1 r3 CROSS JOIN t2 r4 WHERE r4.c2 = (r1.c1 + r3.c1));
-- > SELECT 1 AS c1 FROM t1 r1 JOIN t1 r2 ON 1 IN (SELECT 1 AS c3 FROM t1 r3 CROSS JOIN t2 r4 WHERE r4.c2 = (r1.c1 + r3.c1))
-- > reference: 4 rows
-- > target:    2 rows
-- > missing:   (1) (1)
