-- shardfuzz d1e7048873: Greenplum (planner): crash with EXISTS, an ordered-set aggregate, grouping sets and HAVING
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
CREATE TABLE t1 (c1 jsonb, c3 jsonb) DISTRIBUTED BY (c1);
-- probe
SELECT 1 AS c1 FROM t1 r1 WHERE EXISTS (SELECT 1 AS c2 FROM t1 r2 WHERE '1'::jsonb = r1.c3 GROUP BY ROLLUP (r2.c1) HAVING mode() WITHIN GROUP (ORDER BY r2.c1) = '1'::jsonb);
-- > SELECT 1 AS c1 FROM t1 r1 WHERE EXISTS (SELECT 1 AS c2 FROM t1 r2 WHERE '1'::jsonb = r1.c3 GROUP BY ROLLUP (r2.c1) HAVING mode() WITHIN GROUP (ORDER BY r2.c1) = '1'::jsonb)
-- > reference: no rows
-- > target:    connection lost: Error on receive from seg0 slice1 127.0.0.1:20693 pid=21476: server closed the connection unexpectedly  This probably means the server terminated abnormally  before or while processing the request.
