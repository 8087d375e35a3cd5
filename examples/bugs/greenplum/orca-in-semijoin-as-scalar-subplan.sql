-- shardfuzz 1b4c63d03f: Greenplum (ORCA): error "more than one row returned by a subquery used as an expression" with IN (subquery)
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
CREATE TABLE t1 (c1 bool) DISTRIBUTED BY (c1);
INSERT INTO t1 (c1) VALUES ('false'), ('false');
SET optimizer = on;
-- probe
SELECT 1 AS c2 FROM t1 r1 WHERE true IN (SELECT true AS c1 FROM t1 r2);
-- > SELECT 1 AS c2 FROM t1 r1 WHERE true IN (SELECT true AS c1 FROM t1 r2)
-- > reference: 2 rows: (1) (1)
-- > target:    ERROR 21000: more than one row returned by a subquery used as an expression
