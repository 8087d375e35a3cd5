-- shardfuzz 906f8e6986: Greenplum (ORCA): crash with NOT IN (subquery) and an outer reference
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
SELECT 1 AS c1 FROM t1 r1 CROSS JOIN t1 r2 WHERE 1 NOT IN (SELECT r1.c2 FROM t1 r3 ORDER BY c2);
-- > SELECT 1 AS c1 FROM t1 r1 CROSS JOIN t1 r2 WHERE 1 NOT IN (SELECT r1.c2 FROM t1 r3 ORDER BY c2)
-- > reference: 1 row: (1)
-- > target:    connection lost: Error on receive from seg2 slice1 127.0.0.1:28459 pid=29299: server closed the connection unexpectedly  This probably means the server terminated abnormally  before or while processing the request.
