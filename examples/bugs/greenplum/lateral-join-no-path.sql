-- shardfuzz 2bf072ab96: Greenplum (planner): error "could not devise a query plan for the given query (pathnode.c)" with a left join and LATERAL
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
-- probe
SELECT 1 AS c1 FROM t1 r1 LEFT JOIN LATERAL (SELECT r1.c2 FROM t1 r3) r2 ON true WHERE 0 = r2.c2;
-- > SELECT 1 AS c1 FROM t1 r1 LEFT JOIN LATERAL (SELECT r1.c2 FROM t1 r3) r2 ON true WHERE 0 = r2.c2
-- > reference: no rows
-- > target:    ERROR XX000: could not devise a query plan for the given query (pathnode.c:422)
