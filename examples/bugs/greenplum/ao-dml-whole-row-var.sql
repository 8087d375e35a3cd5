-- shardfuzz 0b7df869a3: Greenplum (planner): error "negative bitmapset member not allowed (bitmapset.c)" with a whole-row reference and append-optimized storage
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
CREATE TABLE t1 (c1 int4) WITH (appendonly = true) DISTRIBUTED BY (c1);
INSERT INTO t1 (c1) VALUES (0);
-- probe
DELETE FROM t1 r1 WHERE r1 IS NOT NULL;
-- > DELETE FROM t1 r1 WHERE r1 IS NOT NULL
-- > reference: success (count 1)
-- > target:    ERROR XX000: negative bitmapset member not allowed (bitmapset.c:722)  (seg1 127.0.0.1:20694 pid=7285) (bitmapset.c:722)
