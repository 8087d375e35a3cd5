-- shardfuzz 9537ca8315: Greenplum (ORCA): rows lost with IS TRUE or its kin and a scalar subquery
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
SET optimizer = on;
-- probe
SELECT 1 AS c1 WHERE ((SELECT 1 AS c2 WHERE false) = 3) IS NOT TRUE;
-- > SELECT 1 AS c1 WHERE ((SELECT 1 AS c2 WHERE false) = 3) IS NOT TRUE
-- > reference: 1 row
-- > target:    no rows
-- > missing:   (1)
