-- shardfuzz 82fd528991: Greenplum (planner): error "no tlist entry for key ? (cdbmutate.c)" with a partitioned table and an attached partition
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
CREATE TABLE t1 (c1 int4) DISTRIBUTED BY (c1) PARTITION BY RANGE (c1) (PARTITION p0 START (2) END (3));
CREATE TABLE t1_exchanged (dropped int4, c1 int4) DISTRIBUTED BY (c1);
ALTER TABLE t1_exchanged DROP COLUMN dropped;
ALTER TABLE t1 EXCHANGE PARTITION p0 WITH TABLE t1_exchanged;
-- probe
INSERT INTO t1 (c1) VALUES (2);
-- > INSERT INTO t1 (c1) VALUES (2)
-- > reference: success (count 1)
-- > target:    ERROR XX000: no tlist entry for key 2 (cdbmutate.c:1256)
