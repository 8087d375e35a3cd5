-- shardfuzz f0f12f87fe: Citus: error "child table is missing constraint ?" with a local table in the cluster's metadata and a partitioned table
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
CREATE TABLE t1 (c1 int4, CONSTRAINT check1 CHECK (c1 = 1)) PARTITION BY RANGE (c1);
CREATE TABLE t1_p0 PARTITION OF t1 FOR VALUES FROM (0) TO (1);
-- probe
DO $probe$BEGIN EXECUTE $sql$SELECT citus_add_local_table_to_metadata('t1')$sql$; END$probe$;
-- > SELECT citus_add_local_table_to_metadata('t1')
-- > reference: no rows
-- > target:    ERROR 42804: child table is missing constraint "check1_103154"
