-- shardfuzz f0d95d19cd: PostgreSQL: extra rows with GROUP BY, a collation, hash partitions and an expression as partition key
-- Seen on PostgreSQL 12.2, one node
-- For a scratch database with locale C, and time zone UTC on every node.
SET timezone TO 'UTC';
SET datestyle TO 'ISO, MDY';
SET intervalstyle TO postgres;
DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
CREATE SCHEMA shardfuzz;
SET search_path = shardfuzz;
CREATE COLLATION shardfuzz.nocase (provider = icu, locale = '@colStrength=secondary', deterministic = false);
CREATE TABLE t1 (c2 text COLLATE nocase) PARTITION BY HASH ((c2::text COLLATE "C"));
CREATE TABLE t1_p0 PARTITION OF t1 FOR VALUES WITH (MODULUS 2, REMAINDER 0);
CREATE TABLE t1_p1 PARTITION OF t1 FOR VALUES WITH (MODULUS 2, REMAINDER 1);
INSERT INTO t1 (c2) VALUES ('Ab'), ('AB');
SET enable_partitionwise_aggregate = on;
-- probe
SELECT 1 AS c1 FROM t1 r1 GROUP BY r1.c2;
-- > SELECT 1 AS c1 FROM t1 r1 GROUP BY r1.c2
-- > reference: 1 row
-- > target:    2 rows
-- > extra:     (1)
