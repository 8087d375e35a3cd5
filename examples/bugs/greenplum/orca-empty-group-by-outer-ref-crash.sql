-- shardfuzz 8f5b327279: Greenplum (ORCA): crash with a match on the distribution key, EXISTS and GROUP BY ()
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
CREATE TABLE t1 (c4 text, c1 varchar) DISTRIBUTED BY (c4);
SET optimizer = on;
-- probe
SELECT EXISTS (SELECT 'B'::varchar AS c2 FROM t1 r2 WHERE r2.c1 = r1.c4 GROUP BY ()) AS c3 FROM t1 r1;
-- > SELECT EXISTS (SELECT 'B'::varchar AS c2 FROM t1 r2 WHERE r2.c1 = r1.c4 GROUP BY ()) AS c3 FROM t1 r1
-- > reference: no rows
-- > target:    connection lost: An I/O error occurred while sending to the backend.
