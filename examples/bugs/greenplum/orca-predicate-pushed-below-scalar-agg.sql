-- shardfuzz c6073c0e69: Greenplum (ORCA): extra rows with an aggregate and HAVING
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
SELECT count(*) AS c1 HAVING false;
-- > SELECT count(*) AS c1 HAVING false
-- > reference: no rows
-- > target:    1 row
-- > extra:     (0)
