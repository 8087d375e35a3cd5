-- shardfuzz c56650df9c: Citus: error "cannot colocate tables ? and ?" with a collation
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
CREATE TABLE t1 (c2 text COLLATE "C");
SELECT create_distributed_table('t1', 'c2');
CREATE TABLE t2 (c1 text);
-- probe
DO $probe$BEGIN EXECUTE $sql$SELECT create_distributed_table('t2', 'c1')$sql$; END$probe$;
-- > SELECT create_distributed_table('t2', 'c1')
-- > reference: no rows
-- > target:    ERROR XX000: cannot colocate tables t2 and t1
