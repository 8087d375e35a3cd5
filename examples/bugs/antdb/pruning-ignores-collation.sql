-- shardfuzz f363e755c1: AntDB: rows lost with a filter on the distribution key and a collation
-- Seen on PostgreSQL 13.3 ADB 6.2devel, 3 datanodes
-- For a scratch database with locale C, and time zone UTC on every node.
SET timezone TO 'UTC';
SET datestyle TO 'ISO, MDY';
SET intervalstyle TO postgres;
DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
CREATE SCHEMA shardfuzz;
SET search_path = shardfuzz;
CREATE COLLATION shardfuzz.nocase (provider = icu, locale = '@colStrength=secondary', deterministic = false);
CREATE TABLE t1 (c1 text COLLATE nocase) DISTRIBUTE BY HASH (c1);
INSERT INTO t1 (c1) VALUES ('b');
-- probe
SELECT 1 AS c2 FROM t1 r1 WHERE r1.c1 = ('b'::text COLLATE nocase);
-- > SELECT 1 AS c2 FROM t1 r1 WHERE r1.c1 = ('b'::text COLLATE nocase)
-- > reference: 1 row
-- > target:    no rows
-- > missing:   (1)
