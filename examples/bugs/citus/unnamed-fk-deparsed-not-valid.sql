-- shardfuzz 9b36103f9a: Citus: error "cannot add NOT VALID foreign key on partitioned table ? referencing relation ?" with a partitioned table and a foreign key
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
CREATE TABLE t1 (c1 int4, PRIMARY KEY (c1));
SELECT create_distributed_table('t1', 'c1');
CREATE TABLE t2 (c1 int4, c2 int4) PARTITION BY RANGE (c2);
CREATE TABLE t2_p0 PARTITION OF t2 FOR VALUES FROM (1) TO (12);
SELECT create_distributed_table('t2', 'c1');
-- probe
DO $probe$BEGIN EXECUTE $sql$ALTER TABLE t2 ADD FOREIGN KEY (c1) REFERENCES t1$sql$; END$probe$;
-- > ALTER TABLE t2 ADD FOREIGN KEY (c1) REFERENCES t1
-- > reference: success (count 0)
-- > target:    ERROR 42809: cannot add NOT VALID foreign key on partitioned table "t2" referencing relation "t1"
