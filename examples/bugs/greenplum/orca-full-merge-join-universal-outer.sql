-- shardfuzz ebb0add4a3: Greenplum (ORCA): error "unexpected gang size: ? (nodeMotion.c)" with a match on the distribution key and a full join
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
SET optimizer = on;
-- probe
SELECT 1 AS c2 FROM (SELECT 1 AS c1 WHERE false) r1 FULL JOIN t1 r2 ON r1.c1 = r2.c1 CROSS JOIN t1 r3;
-- > SELECT 1 AS c2 FROM (SELECT 1 AS c1 WHERE false) r1 FULL JOIN t1 r2 ON r1.c1 = r2.c1 CROSS JOIN t1 r3
-- > reference: no rows
-- > target:    ERROR XX000: unexpected gang size: 3 (nodeMotion.c:1028)
