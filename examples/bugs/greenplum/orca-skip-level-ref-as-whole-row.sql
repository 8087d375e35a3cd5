-- shardfuzz ec80a589ea: Greenplum (ORCA): error "type ? is not composite" with EXISTS, NOT IN (subquery) and an outer reference across two levels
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
CREATE TABLE t1 (c2 int4) DISTRIBUTED BY (c2);
INSERT INTO t1 (c2) VALUES (3);
CREATE TABLE t2 (c3 int4) DISTRIBUTED REPLICATED;
INSERT INTO t2 (c3) VALUES (4);
SET optimizer = on;
-- probe
SELECT 1 AS c2 FROM t1 r1 WHERE EXISTS (SELECT 1 AS c1 FROM t2 r2 WHERE 1 NOT IN (SELECT 1 AS c3 FROM t2 r3 WHERE 1 = r1.c2));
-- > SELECT 1 AS c2 FROM t1 r1 WHERE EXISTS (SELECT 1 AS c1 FROM t2 r2 WHERE 1 NOT IN (SELECT 1 AS c3 FROM t2 r3 WHERE 1 = r1.c2))
-- > reference: 1 row: (1)
-- > target:    ERROR 42809: type integer is not composite  (seg0 slice1 127.0.0.1:18840 pid=28551)
