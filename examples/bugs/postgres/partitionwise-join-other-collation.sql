-- shardfuzz 55f89f83c3: PostgreSQL: rows lost with a match on the partition key, a collation and hash partitions
-- Seen on PostgreSQL 12.2, one node
-- For a scratch database with locale C, and time zone UTC on every node.
SET timezone TO 'UTC';
SET datestyle TO 'ISO, MDY';
SET intervalstyle TO postgres;
DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
CREATE SCHEMA shardfuzz;
SET search_path = shardfuzz;
CREATE COLLATION shardfuzz.nocase (provider = icu, locale = '@colStrength=secondary', deterministic = false);
CREATE TABLE t1 (c2 text) PARTITION BY HASH (c2);
CREATE TABLE t1_p0 PARTITION OF t1 FOR VALUES WITH (MODULUS 2, REMAINDER 0);
CREATE TABLE t1_p1 PARTITION OF t1 FOR VALUES WITH (MODULUS 2, REMAINDER 1);
INSERT INTO t1 (c2) VALUES ('ab');
CREATE TABLE t2 (c1 text) PARTITION BY HASH (c1);
CREATE TABLE t2_p0 PARTITION OF t2 FOR VALUES WITH (MODULUS 2, REMAINDER 0);
CREATE TABLE t2_p1 PARTITION OF t2 FOR VALUES WITH (MODULUS 2, REMAINDER 1);
INSERT INTO t2 (c1) VALUES ('Ab');
SET enable_partitionwise_join = on;
-- probe
SELECT 1 AS c3 FROM t2 r1 JOIN t1 r2 ON r1.c1 = (r2.c2::text COLLATE nocase);
-- > SELECT 1 AS c3 FROM t2 r1 JOIN t1 r2 ON r1.c1 = (r2.c2::text COLLATE nocase)
-- > reference: 1 row
-- > target:    no rows
-- > missing:   (1)
