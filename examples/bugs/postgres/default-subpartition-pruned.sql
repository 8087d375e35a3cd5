-- shardfuzz 20d16321bd: PostgreSQL: rows lost with subpartitions
-- Seen on PostgreSQL 12.2, one node
-- For a scratch database with locale C, and time zone UTC on every node.
SET timezone TO 'UTC';
SET datestyle TO 'ISO, MDY';
SET intervalstyle TO postgres;
DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
CREATE SCHEMA shardfuzz;
SET search_path = shardfuzz;
CREATE TABLE t1 (c1 int4, c2 int4, c3 int4) PARTITION BY LIST (c2);
CREATE TABLE t1_p0 PARTITION OF t1 FOR VALUES IN (3, 5) PARTITION BY RANGE (c2);
CREATE TABLE t1_p0_p0 PARTITION OF t1_p0 FOR VALUES FROM (-2) TO (0);
CREATE TABLE t1_p0_p1 PARTITION OF t1_p0 DEFAULT;
INSERT INTO t1 (c1, c2, c3) VALUES (2, 5, 2);
-- probe
SELECT 1 AS c2 FROM t1 r1 WHERE r1.c3 = r1.c1;
-- > SELECT 1 AS c2 FROM t1 r1 WHERE r1.c3 = r1.c1
-- > reference: 1 row
-- > target:    no rows
-- > missing:   (1)
