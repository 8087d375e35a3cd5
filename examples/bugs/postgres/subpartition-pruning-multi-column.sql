-- shardfuzz a8443dac39: PostgreSQL: rows lost with a filter on the partition key, subpartitions and a partition key of several columns
-- Seen on PostgreSQL 12.2, one node
-- For a scratch database with locale C, and time zone UTC on every node.
SET timezone TO 'UTC';
SET datestyle TO 'ISO, MDY';
SET intervalstyle TO postgres;
DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
CREATE SCHEMA shardfuzz;
SET search_path = shardfuzz;
CREATE TABLE t1 (c1 int4, c3 int4) PARTITION BY RANGE (c3);
CREATE TABLE t1_p0 PARTITION OF t1 FOR VALUES FROM (MINVALUE) TO (5) PARTITION BY RANGE (c3, c1);
CREATE TABLE t1_p0_p0 PARTITION OF t1_p0 FOR VALUES FROM (MINVALUE, MINVALUE) TO (5, 1);
CREATE TABLE t1_p0_p1 PARTITION OF t1_p0 FOR VALUES FROM (5, 1) TO (MAXVALUE, MAXVALUE);
CREATE TABLE t1_p0_p2 PARTITION OF t1_p0 DEFAULT;
CREATE TABLE t1_p1 PARTITION OF t1 FOR VALUES FROM (5) TO (MAXVALUE) PARTITION BY RANGE (c3, c1);
CREATE TABLE t1_p1_p0 PARTITION OF t1_p1 FOR VALUES FROM (MINVALUE, MINVALUE) TO (5, 1);
CREATE TABLE t1_p1_p1 PARTITION OF t1_p1 FOR VALUES FROM (5, 1) TO (MAXVALUE, MAXVALUE);
CREATE TABLE t1_p1_p2 PARTITION OF t1_p1 DEFAULT;
INSERT INTO t1 (c1, c3) VALUES (3, 5);
-- probe
SELECT 1 AS c2 FROM t1 r1 WHERE r1.c1 = 3;
-- > SELECT 1 AS c2 FROM t1 r1 WHERE r1.c1 = 3
-- > reference: 1 row
-- > target:    no rows
-- > missing:   (1)
