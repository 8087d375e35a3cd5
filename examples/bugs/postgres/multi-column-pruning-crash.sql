-- shardfuzz 8c52927f61: PostgreSQL: crash with a filter on the partition key and a partition key of several columns
-- Seen on PostgreSQL 12.2, one node
-- For a scratch database with locale C, and time zone UTC on every node.
SET timezone TO 'UTC';
SET datestyle TO 'ISO, MDY';
SET intervalstyle TO postgres;
DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
CREATE SCHEMA shardfuzz;
SET search_path = shardfuzz;
CREATE TABLE t1 (c2 bytea, c3 int4) PARTITION BY RANGE (c3, c2);
CREATE TABLE t1_p0 PARTITION OF t1 FOR VALUES FROM (MINVALUE, MINVALUE) TO (2, '\x');
CREATE TABLE t1_p1 PARTITION OF t1 FOR VALUES FROM (2, '\x') TO (MAXVALUE, MAXVALUE);
-- probe
SELECT 1 AS c1 FROM t1 r1 JOIN t1 r2 ON r1.c3 <= 0 WHERE r1.c2 = '\x41'::bytea;
-- > SELECT 1 AS c1 FROM t1 r1 JOIN t1 r2 ON r1.c3 <= 0 WHERE r1.c2 = '\x41'::bytea
-- > reference: no rows
-- > target:    connection lost: An I/O error occurred while sending to the backend.
