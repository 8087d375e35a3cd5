-- shardfuzz 2fb0cbf3f6: PostgreSQL: rows lost with a cross-type comparison, a match on an indexed column, a collation and a primary key
-- Seen on PostgreSQL 12.2, one node
-- For a scratch database with locale C, and time zone UTC on every node.
SET timezone TO 'UTC';
SET datestyle TO 'ISO, MDY';
SET intervalstyle TO postgres;
DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
CREATE SCHEMA shardfuzz;
SET search_path = shardfuzz;
CREATE COLLATION shardfuzz.nocase (provider = icu, locale = '@colStrength=secondary', deterministic = false);
CREATE TABLE t1 (c1 text, PRIMARY KEY (c1));
INSERT INTO t1 (c1) VALUES ('AB'), ('ab');
-- probe
SELECT 1 AS c2 FROM t1 r2 JOIN t1 r1 ON r1.c1 = (r2.c1::text COLLATE nocase);
-- > SELECT 1 AS c2 FROM t1 r2 JOIN t1 r1 ON r1.c1 = (r2.c1::text COLLATE nocase)
-- > reference: 4 rows
-- > target:    2 rows
-- > missing:   (1) (1)
