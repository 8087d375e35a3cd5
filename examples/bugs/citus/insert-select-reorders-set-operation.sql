-- shardfuzz 2e400d1d23: Citus: error "column ? is of type ?" with UNION ALL and INSERT SELECT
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
CREATE TABLE t1 (c1 text, c2 int4, c3 int4);
SELECT create_reference_table('t1');
-- probe
INSERT INTO t1 (c3, c1, c2) SELECT 1 AS c3, r2.c1, 1 AS c4 FROM t1 r2 UNION ALL SELECT 1 AS c3, r3.c1, 1 AS c4 FROM t1 r3;
-- > INSERT INTO t1 (c3, c1, c2) SELECT 1 AS c3, r2.c1, 1 AS c4 FROM t1 r2 UNION ALL SELECT 1 AS c3, r3.c1, 1 AS c4 FROM t1 r3
-- > reference: success (count 0)
-- > target:    ERROR 42804: column "c2" is of type integer but expression is of type text
