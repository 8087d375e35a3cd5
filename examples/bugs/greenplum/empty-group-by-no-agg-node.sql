-- shardfuzz 300c631084: Greenplum (planner): extra rows with a function in FROM and GROUP BY ()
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
-- probe
SELECT 1 AS c1 FROM generate_series(1, 2) r1 (c1) GROUP BY ();
-- > SELECT 1 AS c1 FROM generate_series(1, 2) r1 (c1) GROUP BY ()
-- > reference: 1 row
-- > target:    2 rows
-- > extra:     (1)
