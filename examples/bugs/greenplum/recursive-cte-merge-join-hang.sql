-- shardfuzz 8e357762d9: Greenplum (planner): hang with a scalar subquery and a recursive CTE, under enable_mergejoin=on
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
INSERT INTO t1 (c1) VALUES (1);
SET enable_mergejoin = on;
SET statement_timeout = 20000;
-- probe
WITH RECURSIVE w1 AS (SELECT r1.c1, 0 AS c0 FROM t1 r1 UNION ALL SELECT r2.c1, r2.c0 + 1 FROM w1 r2 JOIN t1 r3 ON r2.c1 = r3.c1 WHERE r2.c0 < 2) SELECT 1 AS c1 WHERE (SELECT count(*) AS c2 FROM w1 r4) = 0;
-- > WITH RECURSIVE w1 AS (SELECT r1.c1, 0 AS c0 FROM t1 r1 UNION ALL SELECT r2.c1, r2.c0 + 1 FROM w1 r2 JOIN t1 r3 ON r2.c1 = r3.c1 WHERE r2.c0 < 2) SELECT 1 AS c1 WHERE (SELECT count(*) AS c2 FROM w1 r4) = 0
-- > reference: success (count 0)
-- > target:    no answer within the time limit
