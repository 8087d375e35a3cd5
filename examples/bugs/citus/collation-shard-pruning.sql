-- shardfuzz c75e7cdb44: Citus: rows lost with a filter on the distribution key and a collation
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
INSERT INTO t1 (c1) VALUES ('ab');
-- probe
SELECT 1 AS c2 FROM t1 r1 WHERE r1.c1 = ('Ab'::text COLLATE nocase);
-- > SELECT 1 AS c2 FROM t1 r1 WHERE r1.c1 = ('Ab'::text COLLATE nocase)
-- > reference: 1 row
-- > target:    no rows
-- > missing:   (1)
