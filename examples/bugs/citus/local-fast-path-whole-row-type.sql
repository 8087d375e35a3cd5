-- shardfuzz 2909a21b8b: Citus: error "attribute ? of type ?" with a whole-row reference, GROUP BY, a local table in the cluster's metadata and hash partitions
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
CREATE TABLE t1 (c1 int4) PARTITION BY HASH (c1);
CREATE TABLE t1_p0 PARTITION OF t1 FOR VALUES WITH (MODULUS 2, REMAINDER 0);
CREATE TABLE t1_p1 PARTITION OF t1 FOR VALUES WITH (MODULUS 2, REMAINDER 1);
SELECT citus_add_local_table_to_metadata('t1');
INSERT INTO t1 (c1) VALUES (2);
-- probe
SELECT count(r1) AS c2 FROM t1 r1 GROUP BY r1.c1;
-- > SELECT count(r1) AS c2 FROM t1 r1 GROUP BY r1.c1
-- > reference: 1 row: (1)
-- > target:    ERROR 42804: attribute 2 of type record has wrong type
