-- shardfuzz 67074cd6ba: PostgreSQL: error "could not determine which collation to use for string hashing" with an array and hash partitions
-- Seen on PostgreSQL 12.2, one node
-- For a scratch database with locale C, and time zone UTC on every node.
SET timezone TO 'UTC';
SET datestyle TO 'ISO, MDY';
SET intervalstyle TO postgres;
DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
CREATE SCHEMA shardfuzz;
SET search_path = shardfuzz;
CREATE TABLE t1 (c1 text[]) PARTITION BY HASH (c1);
CREATE TABLE t1_p0 PARTITION OF t1 FOR VALUES WITH (MODULUS 2, REMAINDER 0);
CREATE TABLE t1_p1 PARTITION OF t1 FOR VALUES WITH (MODULUS 2, REMAINDER 1);
-- probe
DO $probe$BEGIN EXECUTE $sql$INSERT INTO t1 (c1) VALUES ('{a,a}')$sql$; END$probe$;
-- > INSERT INTO t1 (c1) VALUES ('{a,a}')
-- > reference: success (count 0)
-- > target:    ERROR 42P22: could not determine which collation to use for string hashing
