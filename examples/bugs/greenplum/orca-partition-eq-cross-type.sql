-- shardfuzz f584b6cf22: Greenplum (ORCA): error "could not find valid operator, lhstype: ?, rhstype: ?, strategy number: ? (cdbpartition.c)" with a filter on the partition key and citext
-- Seen on PostgreSQL 9.4.26 (Greenplum Database 6.24.3), 3 segments
-- For a scratch database with locale C, and time zone UTC on every node.
SET timezone TO 'UTC';
SET datestyle TO 'ISO, MDY';
SET intervalstyle TO postgres;
DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
CREATE SCHEMA shardfuzz;
CREATE SCHEMA IF NOT EXISTS shardfuzz_ext;
CREATE EXTENSION IF NOT EXISTS citext SCHEMA shardfuzz_ext;
SET optimizer = off;
SET gp_autostats_mode = none;
SET search_path = shardfuzz, shardfuzz_ext, public;
CREATE TABLE t1 (c1 citext) DISTRIBUTED BY (c1) PARTITION BY RANGE (c1) (PARTITION p0 END ('a'::citext), PARTITION p1 START ('a'::citext));
SET optimizer = on;
-- probe
SELECT 1 AS c1 FROM t1 r1 WHERE r1.c1 = 'a'::text;
-- > SELECT 1 AS c1 FROM t1 r1 WHERE r1.c1 = 'a'::text
-- > reference: no rows
-- > target:    ERROR XX000: could not find valid operator, lhstype: 25, rhstype: 1245474, strategy number: 1 (cdbpartition.c:4266)
