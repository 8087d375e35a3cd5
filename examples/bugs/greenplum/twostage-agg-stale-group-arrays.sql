-- shardfuzz 254c2d89b9: Greenplum (planner): error "could not retrieve tle for sort-from-groupcols (createplan.c)" with a filter on an indexed column and GROUP BY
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
CREATE TABLE t1 (c1 int4, c3 int4, PRIMARY KEY (c1)) DISTRIBUTED BY (c1);
-- probe
SELECT count(r1.c3) AS c2 FROM t1 r1 WHERE r1.c1 = 0 GROUP BY r1.c1;
-- > SELECT count(r1.c3) AS c2 FROM t1 r1 WHERE r1.c1 = 0 GROUP BY r1.c1
-- > reference: no rows
-- > target:    ERROR XX000: could not retrieve tle for sort-from-groupcols (createplan.c:5716)
