-- shardfuzz a074e7167e: Greenplum (planner): error "ORDER/GROUP BY expression not found in targetlist" with EXISTS and GROUP BY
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
CREATE TABLE t1 (c1 int4) DISTRIBUTED BY (c1);
-- probe
SELECT 1 AS c1 WHERE (EXISTS (SELECT count(*) AS c2 FROM t1 r1 GROUP BY r1.c1)) OR false;
-- > SELECT 1 AS c1 WHERE (EXISTS (SELECT count(*) AS c2 FROM t1 r1 GROUP BY r1.c1)) OR false
-- > reference: no rows
-- > target:    ERROR 42601: ORDER/GROUP BY expression not found in targetlist
