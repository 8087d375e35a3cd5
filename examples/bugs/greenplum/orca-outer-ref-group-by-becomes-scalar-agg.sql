-- shardfuzz e90d3b4f13: Greenplum (ORCA): extra rows with EXISTS, an outer reference, an outer reference across two levels, an aggregate and GROUP BY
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
CREATE TABLE t1 (c2 int4) DISTRIBUTED BY (c2);
INSERT INTO t1 (c2) VALUES (0);
SET optimizer = on;
-- probe
SELECT 1 AS c2 FROM t1 r1 WHERE EXISTS (SELECT count(*) AS c1 FROM (SELECT r1.c2 ORDER BY r1.c2) r2 WHERE false GROUP BY r2.c2);
-- > SELECT 1 AS c2 FROM t1 r1 WHERE EXISTS (SELECT count(*) AS c1 FROM (SELECT r1.c2 ORDER BY r1.c2) r2 WHERE false GROUP BY r2.c2)
-- > reference: no rows
-- > target:    1 row
-- > extra:     (1)
