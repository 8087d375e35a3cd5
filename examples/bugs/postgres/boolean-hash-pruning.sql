-- shardfuzz 3db623e311: PostgreSQL: rows lost with a filter on the partition key, IS TRUE or its kin and hash partitions
-- Seen on PostgreSQL 12.2, one node
-- For a scratch database with locale C, and time zone UTC on every node.
SET timezone TO 'UTC';
SET datestyle TO 'ISO, MDY';
SET intervalstyle TO postgres;
DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
CREATE SCHEMA shardfuzz;
SET search_path = shardfuzz;
CREATE TABLE t1 (c1 bool) PARTITION BY HASH (c1);
CREATE TABLE t1_p0 PARTITION OF t1 FOR VALUES WITH (MODULUS 3, REMAINDER 0);
CREATE TABLE t1_p1 PARTITION OF t1 FOR VALUES WITH (MODULUS 3, REMAINDER 1);
CREATE TABLE t1_p2 PARTITION OF t1 FOR VALUES WITH (MODULUS 3, REMAINDER 2);
INSERT INTO t1 (c1) VALUES (NULL);
-- probe
SELECT 1 AS c2 FROM t1 r1 WHERE r1.c1 IS NOT TRUE;
-- > SELECT 1 AS c2 FROM t1 r1 WHERE r1.c1 IS NOT TRUE
-- > reference: 1 row
-- > target:    no rows
-- > missing:   (1)
