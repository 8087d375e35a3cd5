-- shardfuzz a9fb17722f: Greenplum (planner): error "cannot extract attribute from empty tuple slot (heaptuple.c)" with EXISTS, GROUP BY and HAVING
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
CREATE TABLE t2 (c3 int4) DISTRIBUTED BY (c3);
-- probe
SELECT 1 AS c1 FROM t1 r1 GROUP BY r1.c2 HAVING EXISTS (SELECT count(*) AS c1 FROM t2 r2 WHERE r2.c3 = r1.c2);
-- > SELECT 1 AS c1 FROM t1 r1 GROUP BY r1.c2 HAVING EXISTS (SELECT count(*) AS c1 FROM t2 r2 WHERE r2.c3 = r1.c2)
-- > reference: no rows
-- > target:    ERROR XX000: cannot extract attribute from empty tuple slot (heaptuple.c:1239)  (seg1 slice2 127.0.0.1:20694 pid=30127) (heaptuple.c:1239)
