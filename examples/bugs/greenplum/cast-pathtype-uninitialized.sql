-- shardfuzz 97be8dcd4a: Greenplum (ORCA): error "target type is not an array" with a filter on the partition key and an enum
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
CREATE TABLE t1 (c1 enum1) DISTRIBUTED BY (c1) PARTITION BY LIST (c1) (PARTITION p0 VALUES ('red'::enum1));
SET optimizer = on;
-- probe
SELECT 1 AS c2 FROM t1 r1 WHERE 'red'::enum1 = r1.c1;
-- > SELECT 1 AS c2 FROM t1 r1 WHERE 'red'::enum1 = r1.c1
-- > reference: no rows
-- > target:    ERROR 22023: target type is not an array
