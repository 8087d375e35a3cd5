-- shardfuzz 5db48735c0: Greenplum (planner): error "cache lookup failed for attribute ? of relation ? (lsyscache.c)" with UNION ALL and INTERSECT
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
(SELECT 1 AS c1, 1 AS c3 UNION ALL SELECT 1 AS c1, 1 AS c2 ORDER BY c3) INTERSECT ALL SELECT 1 AS c1, 1 AS c3;
-- > (SELECT 1 AS c1, 1 AS c3 UNION ALL SELECT 1 AS c1, 1 AS c2 ORDER BY c3) INTERSECT ALL SELECT 1 AS c1, 1 AS c3
-- > reference: 1 row: (1, 1)
-- > target:    ERROR XX000: cache lookup failed for attribute 1 of relation 0 (lsyscache.c:1009)
