-- shardfuzz d88281271b: Greenplum (ORCA): error "more than one row returned by a subquery used as an expression" with EXISTS, an outer reference and DELETE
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
CREATE TABLE t1 (c1 int4, c2 int4) DISTRIBUTED BY (c1);
INSERT INTO t1 (c1, c2) VALUES (2, 0), (3, 5);
SET optimizer = on;
-- probe
DELETE FROM t1 r1 WHERE (1 = r1.c2) OR (EXISTS (SELECT r1.c1 FROM t1 r2));
-- > DELETE FROM t1 r1 WHERE (1 = r1.c2) OR (EXISTS (SELECT r1.c1 FROM t1 r2))
-- > reference: success (count 2)
-- > target:    ERROR 21000: more than one row returned by a subquery used as an expression  (seg0 127.0.0.1:18840 pid=13586)
