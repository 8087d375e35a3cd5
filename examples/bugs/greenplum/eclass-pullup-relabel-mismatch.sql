-- shardfuzz 19b40d8c9f: Greenplum (planner): error "could not pull up equivalence class using projected target list (pathkeys.c)" with UNION ALL and a domain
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
CREATE DOMAIN shardfuzz.domain1 AS date;
CREATE TABLE t1 (c1 domain1) DISTRIBUTED BY (c1);
-- probe
SELECT r1.c1::date AS c2 FROM t1 r1 UNION ALL SELECT 'infinity'::date AS c3 FROM t1 r2;
-- > SELECT r1.c1::date AS c2 FROM t1 r1 UNION ALL SELECT 'infinity'::date AS c3 FROM t1 r2
-- > reference: no rows
-- > target:    ERROR XX000: could not pull up equivalence class using projected target list (pathkeys.c:1329)
