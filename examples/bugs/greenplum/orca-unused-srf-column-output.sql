-- shardfuzz 11b6cd7c0e: Greenplum (ORCA): wrong rows with a set-returning function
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
SELECT 1 AS c1 FROM (SELECT generate_series(1, 2) AS c2) r1;
-- > SELECT 1 AS c1 FROM (SELECT generate_series(1, 2) AS c2) r1
-- > reference: 2 rows
-- > target:    2 rows
-- > missing:   (1) (1)
-- > extra:     (1, 1) (1, 2)
