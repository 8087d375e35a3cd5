-- shardfuzz 2477b9f258: PostgreSQL: extra rows with arithmetic on NaN and infinity and UNION
-- Seen on PostgreSQL 12.2, one node
-- For a scratch database with locale C, and time zone UTC on every node.
SET timezone TO 'UTC';
SET datestyle TO 'ISO, MDY';
SET intervalstyle TO postgres;
DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
CREATE SCHEMA shardfuzz;
SET search_path = shardfuzz;
CREATE TABLE t1 (c1 float4);
INSERT INTO t1 (c1) VALUES ('NaN');
-- probe
SELECT 1 AS c2 FROM (SELECT (- r1.c1) AS c3 FROM t1 r1 UNION SELECT r2.c1 AS c2 FROM t1 r2) r3;
-- > SELECT 1 AS c2 FROM (SELECT (- r1.c1) AS c3 FROM t1 r1 UNION SELECT r2.c1 AS c2 FROM t1 r2) r3
-- > reference: 1 row
-- > target:    2 rows
-- > extra:     (1)
