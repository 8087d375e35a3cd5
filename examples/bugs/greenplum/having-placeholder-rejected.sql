-- shardfuzz 48fae77105: Greenplum (planner): error "PlaceHolderVar found where not expected (var.c)" with a left join and an aggregate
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
SELECT 1 AS c2 FROM (SELECT bool_and(r3.c2) AS c2 FROM t1 r2 LEFT JOIN (SELECT true AS c2 FROM t1 r4) r3 ON true) r1 WHERE r1.c2;
-- > SELECT 1 AS c2 FROM (SELECT bool_and(r3.c2) AS c2 FROM t1 r2 LEFT JOIN (SELECT true AS c2 FROM t1 r4) r3 ON true) r1 WHERE r1.c2
-- > reference: no rows
-- > target:    ERROR XX000: PlaceHolderVar found where not expected (var.c:757)
