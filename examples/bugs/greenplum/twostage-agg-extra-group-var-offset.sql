-- shardfuzz 50569a6ce5: Greenplum (planner): wrong rows with a scalar subquery, an outer reference, an aggregate, GROUP BY an expression and LIMIT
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
CREATE TABLE t1 (c1 float8) DISTRIBUTED BY (c1);
INSERT INTO t1 (c1) VALUES ('2');
-- probe
SELECT count(*) AS c2, ((SELECT r2.c1 FROM t1 r2 WHERE r2.c1 = r1.c1 ORDER BY c1 DESC LIMIT 1) + 0::float8) AS c3 FROM t1 r1 GROUP BY (SELECT r2.c1 FROM t1 r2 WHERE r2.c1 = r1.c1 ORDER BY c1 DESC LIMIT 1);
-- > SELECT count(*) AS c2, ((SELECT r2.c1 FROM t1 r2 WHERE r2.c1 = r1.c1 ORDER BY c1 DESC LIMIT 1) + 0::float8) AS c3 FROM t1 r1 GROUP BY (SELECT r2.c1 FROM t1 r2 WHERE r2.c1 = r1.c1 ORDER BY c1 DESC LIMIT 1)
-- > reference: 1 row
-- > target:    1 row
-- > missing:   (1, 2.0)
-- > extra:     (2.0, 2.0)
