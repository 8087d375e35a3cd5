-- shardfuzz bbad2b9b52: Greenplum (planner): error "cannot execute squelched plan node of type: ? (execProcnode.c)" with a scalar subquery, an outer reference, LIMIT and INSERT SELECT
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
CREATE TABLE t1 (c1 text, c3 text) DISTRIBUTED BY (c1);
INSERT INTO t1 (c1, c3) VALUES ('a', 'c');
INSERT INTO t1 (c1, c3) SELECT 'c'::text AS c1, r2.c1 AS c2 FROM t1 r2;
-- probe
SELECT 1 AS c1 FROM t1 r1 WHERE (SELECT r4.c1 FROM t1 r3 JOIN t1 r4 ON r3.c1 = r4.c3 WHERE (r4.c1 = r1.c3) AND (r4.c1 = 'a'::text) ORDER BY c1 LIMIT 1) = 'c'::text;
-- > SELECT 1 AS c1 FROM t1 r1 WHERE (SELECT r4.c1 FROM t1 r3 JOIN t1 r4 ON r3.c1 = r4.c3 WHERE (r4.c1 = r1.c3) AND (r4.c1 = 'a'::text) ORDER BY c1 LIMIT 1) = 'c'::text
-- > reference: no rows
-- > target:    ERROR XX000: cannot execute squelched plan node of type: 203 (execProcnode.c:947)  (seg2 slice3 127.0.0.1:20695 pid=14094) (execProcnode.c:947)
