-- shardfuzz 4f27366c39: Greenplum (planner): error "Invalid attnum: ? (execTuples.c)" with a match on an indexed column, a scalar subquery and a data-modifying CTE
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
CREATE TABLE t1 (c1 int4, c4 int4, c5 int4, PRIMARY KEY (c1)) DISTRIBUTED BY (c1);
INSERT INTO t1 (c1, c4, c5) VALUES (1, 0, 0), (2, 1, 3);
-- probe
WITH w1 AS (UPDATE t1 r1 SET c5 = 1 FROM t1 r2 WHERE r1.c4 = r2.c1 RETURNING 1 AS c1) SELECT (SELECT count(*) AS c2 FROM w1 r3) AS c3;
-- > WITH w1 AS (UPDATE t1 r1 SET c5 = 1 FROM t1 r2 WHERE r1.c4 = r2.c1 RETURNING 1 AS c1) SELECT (SELECT count(*) AS c2 FROM w1 r3) AS c3
-- > reference: 1 row: (1)
-- > target:    ERROR XX000: Invalid attnum: 0 (execTuples.c:1600)  (seg1 slice2 127.0.0.1:20694 pid=26661) (execTuples.c:1600)
