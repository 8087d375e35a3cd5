-- shardfuzz f08da745ac: Greenplum (ORCA): extra rows with NOT IN (subquery), an outer reference and GROUP BY an expression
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
CREATE TABLE t1 (c1 int4, c2 int4) DISTRIBUTED BY (c1);
INSERT INTO t1 (c1, c2) VALUES (8, 1), (NULL, NULL);
SET optimizer = on;
-- probe
SELECT 1 AS c1 FROM t1 r1 WHERE r1.c1 NOT IN (SELECT r3.c2 FROM t1 r3 CROSS JOIN t1 r2 WHERE r2.c1 = r1.c1 GROUP BY r3.c2, LEAST(r2.c1, 4));
-- > SELECT 1 AS c1 FROM t1 r1 WHERE r1.c1 NOT IN (SELECT r3.c2 FROM t1 r3 CROSS JOIN t1 r2 WHERE r2.c1 = r1.c1 GROUP BY r3.c2, LEAST(r2.c1, 4))
-- > reference: 1 row
-- > target:    2 rows
-- > extra:     (1)
