-- shardfuzz f66a6ea399: Greenplum (ORCA): error "unrecognized node type: ? (execAmi.c)" with a full join and VALUES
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
WITH w1 AS (SELECT 1 AS c1, 1 AS c2 FROM (VALUES (1, 2), (1, 0)) r1 (c1, c2)) SELECT r2.c1 AS c2 FROM w1 r2 FULL JOIN w1 r3 ON r2.c2 = r3.c2;
-- > WITH w1 AS (SELECT 1 AS c1, 1 AS c2 FROM (VALUES (1, 2), (1, 0)) r1 (c1, c2)) SELECT r2.c1 AS c2 FROM w1 r2 FULL JOIN w1 r3 ON r2.c2 = r3.c2
-- > reference: 4 rows: (1) (1) (1) (1)
-- > target:    ERROR XX000: unrecognized node type: 242 (execAmi.c:449)
