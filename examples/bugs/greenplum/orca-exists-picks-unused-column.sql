-- shardfuzz 4ee2be4a4d: Greenplum (ORCA): error "type ? is not composite" with EXISTS and a partitioned table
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
CREATE TABLE t1 (c1 int4, c3 int4) DISTRIBUTED BY (c3) PARTITION BY LIST (c3) (PARTITION p0 VALUES (1));
INSERT INTO t1 (c1, c3) VALUES (0, 1);
SET optimizer = on;
-- probe
SELECT 1 AS c3 FROM t1 r1 WHERE EXISTS (SELECT 1 AS c2 FROM t1 r2);
-- > SELECT 1 AS c3 FROM t1 r1 WHERE EXISTS (SELECT 1 AS c2 FROM t1 r2)
-- > reference: 1 row: (1)
-- > target:    ERROR 42809: type integer is not composite  (seg1 slice2 127.0.0.1:20694 pid=13503)
