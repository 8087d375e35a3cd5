-- shardfuzz 4ce07da678: AntDB: error "cache lookup failed for collation ?" with a match on the partition key, a collation and hash partitions
-- Seen on PostgreSQL 13.3 ADB 6.2devel, 3 datanodes
-- For a scratch database with locale C, and time zone UTC on every node.
SET timezone TO 'UTC';
SET datestyle TO 'ISO, MDY';
SET intervalstyle TO postgres;
DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
CREATE SCHEMA shardfuzz;
SET search_path = shardfuzz;
CREATE COLLATION shardfuzz.nocase (provider = icu, locale = '@colStrength=secondary', deterministic = false);
CREATE TABLE t1 (c1 text) PARTITION BY HASH (c1) DISTRIBUTE BY HASH (c1);
CREATE TABLE t1_p0 PARTITION OF t1 FOR VALUES WITH (MODULUS 2, REMAINDER 0);
CREATE TABLE t1_p1 PARTITION OF t1 FOR VALUES WITH (MODULUS 2, REMAINDER 1);
-- probe
SELECT 1 AS c2 FROM t1 r2 JOIN t1 r1 ON (r1.c1 = r2.c1) AND (r1.c1 = (r2.c1::text COLLATE nocase));
-- > SELECT 1 AS c2 FROM t1 r2 JOIN t1 r1 ON (r1.c1 = r2.c1) AND (r1.c1 = (r2.c1::text COLLATE nocase))
-- > reference: no rows
-- > target:    ERROR XX000: cache lookup failed for collation 18314
