-- shardfuzz 77122d78d9: Greenplum (ORCA): wrong rows with IN (subquery)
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
CREATE TABLE t1 (c1 text) DISTRIBUTED BY (c1);
INSERT INTO t1 (c1) VALUES (NULL);
SET optimizer = on;
-- probe
SELECT 'a'::text IN (SELECT r1.c1 FROM t1 r1) AS c2;
-- > SELECT 'a'::text IN (SELECT r1.c1 FROM t1 r1) AS c2
-- > reference: 1 row
-- > target:    1 row
-- > missing:   (NULL)
-- > extra:     (f)
