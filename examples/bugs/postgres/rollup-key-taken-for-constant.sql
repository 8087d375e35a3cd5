-- shardfuzz d71a47f782: PostgreSQL: rows lost with grouping sets and DISTINCT
-- Seen on PostgreSQL 12.2, one node
-- For a scratch database with locale C, and time zone UTC on every node.
SET timezone TO 'UTC';
SET datestyle TO 'ISO, MDY';
SET intervalstyle TO postgres;
DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
CREATE SCHEMA shardfuzz;
SET search_path = shardfuzz;
CREATE TABLE t1 (c1 int4);
INSERT INTO t1 (c1) VALUES (6);
-- probe
SELECT DISTINCT r1.c1 FROM t1 r1 WHERE r1.c1 = 6 GROUP BY ROLLUP (r1.c1);
-- > SELECT DISTINCT r1.c1 FROM t1 r1 WHERE r1.c1 = 6 GROUP BY ROLLUP (r1.c1)
-- > reference: 2 rows
-- > target:    1 row
-- > missing:   (NULL)
