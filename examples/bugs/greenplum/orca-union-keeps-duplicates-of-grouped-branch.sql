-- shardfuzz f685de00be: Greenplum (ORCA): extra rows with UNION, an aggregate and GROUP BY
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
CREATE TABLE t2 (c1 int4, c2 int4) DISTRIBUTED BY (c1);
INSERT INTO t2 (c1, c2) VALUES (3, 5), (2, -1), (1, 11), (3, 0);
ANALYZE t2;
SET optimizer = on;
-- probe
SELECT r7.c2, 1 AS c5 FROM t2 r7 GROUP BY r7.c2 UNION SELECT -1 AS c5, count(*) AS c6 FROM t2 r8 GROUP BY r8.c1;
-- > SELECT r7.c2, 1 AS c5 FROM t2 r7 GROUP BY r7.c2 UNION SELECT -1 AS c5, count(*) AS c6 FROM t2 r8 GROUP BY r8.c1
-- > reference: 5 rows
-- > target:    6 rows
-- > extra:     (-1, 1)
