-- shardfuzz 4f64af1082: Greenplum (ORCA): wrong rows with a left join and a NOT NULL column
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
CREATE TABLE t1 (c1 int4 NOT NULL) DISTRIBUTED BY (c1);
INSERT INTO t1 (c1) VALUES (6);
SET optimizer = on;
-- probe
SELECT r2.c1 = r2.c1 AS c2 FROM t1 r1 LEFT JOIN t1 r2 ON false;
-- > SELECT r2.c1 = r2.c1 AS c2 FROM t1 r1 LEFT JOIN t1 r2 ON false
-- > reference: 1 row
-- > target:    1 row
-- > missing:   (NULL)
-- > extra:     (t)
