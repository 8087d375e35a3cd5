-- shardfuzz c5124ebedb: Greenplum (ORCA): extra rows with a filter on an indexed column, ALL (array) and a primary key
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
CREATE TABLE t1 (c1 int4, PRIMARY KEY (c1)) DISTRIBUTED BY (c1);
INSERT INTO t1 (c1) VALUES (0);
SET optimizer = on;
-- probe
SELECT 1 AS c2 FROM t1 r1 WHERE r1.c1 < ALL (ARRAY[0, 1]);
-- > SELECT 1 AS c2 FROM t1 r1 WHERE r1.c1 < ALL (ARRAY[0, 1])
-- > reference: no rows
-- > target:    1 row
-- > extra:     (1)
