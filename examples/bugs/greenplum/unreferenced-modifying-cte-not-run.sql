-- shardfuzz 153013c82f: Greenplum (planner): wrong rows written or returned with a data-modifying CTE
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
WITH w1 AS (INSERT INTO t1 (c1) VALUES (0) RETURNING 1 AS c1) SELECT 1 AS c2;
SELECT * FROM t1;
-- > SELECT * FROM t1
-- > reference: 1 row
-- > target:    no rows
-- > missing:   (0)
