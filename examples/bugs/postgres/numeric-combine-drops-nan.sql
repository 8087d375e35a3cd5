-- shardfuzz e5df5fe774: PostgreSQL: wrong rows with an aggregate and a partitioned table
-- Seen on PostgreSQL 12.2, one node
-- For a scratch database with locale C, and time zone UTC on every node.
SET timezone TO 'UTC';
SET datestyle TO 'ISO, MDY';
SET intervalstyle TO postgres;
DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
CREATE SCHEMA shardfuzz;
SET search_path = shardfuzz;
CREATE TABLE t1 (c2 numeric) PARTITION BY LIST (c2);
CREATE TABLE t1_p0 PARTITION OF t1 FOR VALUES IN ('2');
CREATE TABLE t1_p1 PARTITION OF t1 FOR VALUES IN ('NaN');
INSERT INTO t1 (c2) VALUES ('NaN'), ('2.0');
SET enable_partitionwise_aggregate = on;
-- probe
SELECT sum(r1.c2) AS c1 FROM t1 r1;
-- > SELECT sum(r1.c2) AS c1 FROM t1 r1
-- > reference: 1 row
-- > target:    1 row
-- > missing:   (NaN)
-- > extra:     (2.0)
