-- shardfuzz 68fbb5915a: Citus: rows lost with a cross-type comparison, a match on the distribution key and a collation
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
CREATE COLLATION shardfuzz.nocase (provider = icu, locale = '@colStrength=secondary', deterministic = false);
CREATE TABLE t1 (c1 text);
SELECT create_distributed_table('t1', 'c1');
INSERT INTO t1 (c1) VALUES ('ab'), ('Ab');
-- probe
SELECT 1 AS c1 FROM t1 r1 JOIN t1 r2 ON r1.c1 = (r2.c1::text COLLATE nocase);
-- > SELECT 1 AS c1 FROM t1 r1 JOIN t1 r2 ON r1.c1 = (r2.c1::text COLLATE nocase)
-- > reference: 4 rows
-- > target:    2 rows
-- > missing:   (1) (1)
