-- shardfuzz 9ec08480ce: Greenplum (planner): crash with LATERAL, an outer reference and an aggregate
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
-- probe
SELECT 1 AS c1 FROM t1 r1 CROSS JOIN LATERAL (SELECT count(*) AS c2 FROM t1 r3 WHERE 'c'::text = r1.c1) r2;
-- > SELECT 1 AS c1 FROM t1 r1 CROSS JOIN LATERAL (SELECT count(*) AS c2 FROM t1 r3 WHERE 'c'::text = r1.c1) r2
-- > reference: no rows
-- > target:    connection lost: Error on receive from seg1 slice2 127.0.0.1:20694 pid=5068: server closed the connection unexpectedly  This probably means the server terminated abnormally  before or while processing the request.
