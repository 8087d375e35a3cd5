-- shardfuzz 04eeac093c: Citus: wrong rows with a local table, columnar storage and a column added with a default
-- Seen on Citus 13.2.2 on PostgreSQL 15.20 (Debian 15.20-0+deb12u1), 2 workers
-- For a scratch database with locale C, and time zone UTC on every node.
SET timezone TO 'UTC';
SET datestyle TO 'ISO, MDY';
SET intervalstyle TO postgres;
DROP TABLE IF EXISTS shardfuzz.t1, shardfuzz.t2, shardfuzz.t3, shardfuzz.t4 CASCADE;
DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
CREATE SCHEMA shardfuzz;
CREATE EXTENSION IF NOT EXISTS citus_columnar;
SET citus.shard_count = 4;
SET search_path = shardfuzz;
CREATE TABLE t1 (c1 int4) USING columnar;
INSERT INTO t1 (c1) VALUES (0);
ALTER TABLE t1 ADD COLUMN c2 int4 DEFAULT 4;
ALTER TABLE t1 ALTER COLUMN c2 DROP DEFAULT;
-- probe
SELECT r1.c2 FROM t1 r1;
-- > SELECT r1.c2 FROM t1 r1
-- > reference: 1 row
-- > target:    1 row
-- > missing:   (4)
-- > extra:     (NULL)
