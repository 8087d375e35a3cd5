-- shardfuzz c3478c40ff: Citus: rows lost with a filter on the partition key, IS NULL, a composite type and a local table
-- Seen on Citus 13.2.2 on PostgreSQL 15.20 (Debian 15.20-0+deb12u1), 2 workers
-- For a scratch database with locale C, and time zone UTC on every node.
SET timezone TO 'UTC';
SET datestyle TO 'ISO, MDY';
SET intervalstyle TO postgres;
DROP TABLE IF EXISTS shardfuzz.t1, shardfuzz.t2, shardfuzz.t3, shardfuzz.t4 CASCADE;
DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
CREATE SCHEMA shardfuzz;
SET citus.shard_count = 4;
SET search_path = shardfuzz;
CREATE TYPE shardfuzz.composite1 AS (a numeric, b int4);
CREATE TABLE t1 (c2 composite1) PARTITION BY RANGE (c2);
CREATE TABLE t1_p0 PARTITION OF t1 FOR VALUES FROM (MINVALUE) TO ('(1,)');
CREATE TABLE t1_p1 PARTITION OF t1 FOR VALUES FROM ('(1,)') TO (MAXVALUE);
INSERT INTO t1 (c2) VALUES ('(,)');
-- probe
SELECT 1 AS c1 FROM t1 r1 WHERE r1.c2 IS NULL;
-- > SELECT 1 AS c1 FROM t1 r1 WHERE r1.c2 IS NULL
-- > reference: 1 row
-- > target:    no rows
-- > missing:   (1)
