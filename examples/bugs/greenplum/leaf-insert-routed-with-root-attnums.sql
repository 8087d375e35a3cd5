-- shardfuzz 342344ee15: Greenplum (planner): valid write rejected with UPDATE, an UPDATE of a distribution or partition key, a partitioned table and an attached partition
-- Seen on PostgreSQL 9.4.26 (Greenplum Database 6.24.3), 3 segments
-- For a scratch database with locale C, and time zone UTC on every node.
SET timezone TO 'UTC';
SET datestyle TO 'ISO, MDY';
SET intervalstyle TO postgres;
DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
CREATE SCHEMA shardfuzz;
SET optimizer = off;
SET gp_autostats_mode = none;
SET search_path = shardfuzz;
CREATE TABLE t1 (c1 int4, c2 int4) DISTRIBUTED BY (c2) PARTITION BY RANGE (c1) (PARTITION p0 END (6), PARTITION p1 START (6));
CREATE TABLE t1_exchanged (dropped int4, c1 int4, c2 int4) DISTRIBUTED BY (c2);
ALTER TABLE t1_exchanged DROP COLUMN dropped;
ALTER TABLE t1 EXCHANGE PARTITION p0 WITH TABLE t1_exchanged;
INSERT INTO t1 (c1, c2) VALUES (3, 0), (1, 0);
-- probe
UPDATE t1 r1 SET c2 = 0;
-- > UPDATE t1 r1 SET c2 = 0
-- > reference: success (count 2)
-- > target:    ERROR 22M01: no partition for partitioning key  (seg1 127.0.0.1:20694 pid=31767)
