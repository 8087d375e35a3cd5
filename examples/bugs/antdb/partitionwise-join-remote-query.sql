-- shardfuzz 94e7a88316: AntDB: error "Creating remote query plan for relations of type ? is not supported" with a match on the partition key and hash partitions
-- Seen on PostgreSQL 13.3 ADB 6.2devel, 3 datanodes
-- For a scratch database with locale C, and time zone UTC on every node.
SET timezone TO 'UTC';
SET datestyle TO 'ISO, MDY';
SET intervalstyle TO postgres;
DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
CREATE SCHEMA shardfuzz;
SET search_path = shardfuzz;
CREATE TABLE t1 (c1 int4) PARTITION BY HASH (c1) DISTRIBUTE BY HASH (c1);
CREATE TABLE t1_p0 PARTITION OF t1 FOR VALUES WITH (MODULUS 2, REMAINDER 0);
CREATE TABLE t1_p1 PARTITION OF t1 FOR VALUES WITH (MODULUS 2, REMAINDER 1);
INSERT INTO t1 (c1) VALUES (1);
ANALYZE t1;
SET enable_cluster_plan = off;
SET enable_partitionwise_join = on;
-- probe
SELECT 1 AS c2 FROM t1 r1 CROSS JOIN t1 r2 WHERE r2.c1 = r1.c1;
-- > SELECT 1 AS c2 FROM t1 r1 CROSS JOIN t1 r2 WHERE r2.c1 = r1.c1
-- > reference: 1 row: (1)
-- > target:    ERROR XX000: Creating remote query plan for relations of type 3 is not supported
