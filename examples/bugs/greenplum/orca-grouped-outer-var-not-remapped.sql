-- shardfuzz 7ac3058162: Greenplum (ORCA): crash with a scalar subquery, an outer reference across two levels, GROUP BY, a window function and a dropped column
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
CREATE TABLE t1 (dropped int4, c1 numeric) DISTRIBUTED BY (c1);
ALTER TABLE t1 DROP COLUMN dropped;
INSERT INTO t1 (c1) VALUES ('0');
SET optimizer = on;
-- probe
SELECT count(*) AS c2, (SELECT 1 AS c2 FROM (SELECT count(*) OVER (ORDER BY r1.c1::numeric(30,6)) AS c4) r2 ORDER BY c2 LIMIT 1) AS c3 FROM t1 r1 GROUP BY r1.c1;
-- > SELECT count(*) AS c2, (SELECT 1 AS c2 FROM (SELECT count(*) OVER (ORDER BY r1.c1::numeric(30,6)) AS c4) r2 ORDER BY c2 LIMIT 1) AS c3 FROM t1 r1 GROUP BY r1.c1
-- > reference: 1 row: (1, 1)
-- > target:    connection lost: Error on receive from seg2 slice1 127.0.0.1:20695 pid=22823: server closed the connection unexpectedly  This probably means the server terminated abnormally  before or while processing the request.
