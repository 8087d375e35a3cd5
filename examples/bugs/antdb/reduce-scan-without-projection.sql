-- shardfuzz b45341e04d: AntDB: crash with IN (subquery) and an outer reference
-- Seen on PostgreSQL 13.3 ADB 6.2devel, 3 datanodes
-- For a scratch database with locale C, and time zone UTC on every node.
SET timezone TO 'UTC';
SET datestyle TO 'ISO, MDY';
SET intervalstyle TO postgres;
DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
CREATE SCHEMA shardfuzz;
SET search_path = shardfuzz;
CREATE TABLE t1 (c1 int4) DISTRIBUTE BY REPLICATION;
INSERT INTO t1 (c1) VALUES (5);
CREATE TABLE t2 (c2 int4) DISTRIBUTE BY HASH (c2);
INSERT INTO t2 (c2) VALUES (5);
-- probe
SELECT 1 AS c1 FROM t1 r1 WHERE 1 IN (SELECT r2.c2 FROM t2 r2 WHERE r2.c2 = r1.c1);
-- > SELECT 1 AS c1 FROM t1 r1 WHERE 1 IN (SELECT r2.c2 FROM t2 r2 WHERE r2.c2 = r1.c1)
-- > reference: no rows
-- > target:    connection lost: server closed the connection unexpectedly  This probably means the server terminated abnormally  before or while processing the request. 
