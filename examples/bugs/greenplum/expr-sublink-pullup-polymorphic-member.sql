-- shardfuzz 974c287310: Greenplum (planner): error "could not find member ?(?,?) of opfamily ? (cdbsubselect.c)" with a match on the distribution key, a scalar subquery and an enum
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
CREATE TYPE shardfuzz.enum1 AS ENUM ('red', 'green', 'blue', 'cyan', 'pink');
CREATE TABLE t1 (c1 enum1, c3 enum1) DISTRIBUTED BY (c1);
-- probe
SELECT 1 AS c2 FROM t1 r1 WHERE 1 = (SELECT count(*) AS c2 FROM t1 r2 WHERE r2.c1 = r1.c3);
-- > SELECT 1 AS c2 FROM t1 r1 WHERE 1 = (SELECT count(*) AS c2 FROM t1 r2 WHERE r2.c1 = r1.c3)
-- > reference: no rows
-- > target:    ERROR XX000: could not find member 3(3613186,3613186) of opfamily 3522 (cdbsubselect.c:202)
