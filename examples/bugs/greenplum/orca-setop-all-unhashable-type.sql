-- shardfuzz b78e0aada1: Greenplum (ORCA): crash with INTERSECT and a composite type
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
CREATE TYPE shardfuzz.composite1 AS (a date, b int4);
CREATE TABLE t1 (c1 composite1, c2 composite1) DISTRIBUTED REPLICATED;
SET optimizer = on;
-- probe
SELECT r1.c2 FROM t1 r1 INTERSECT ALL SELECT r2.c1 FROM t1 r2;
-- > SELECT r1.c2 FROM t1 r1 INTERSECT ALL SELECT r2.c1 FROM t1 r2
-- > reference: no rows
-- > target:    connection lost: An I/O error occurred while sending to the backend.
