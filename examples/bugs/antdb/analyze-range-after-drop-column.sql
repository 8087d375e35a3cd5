-- shardfuzz f5bed22d3a: AntDB: crash with a range type and a changed distribution key
-- Seen on PostgreSQL 13.3 ADB 6.2devel, 3 datanodes
-- For a scratch database with locale C, and time zone UTC on every node.
SET timezone TO 'UTC';
SET datestyle TO 'ISO, MDY';
SET intervalstyle TO postgres;
DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
CREATE SCHEMA shardfuzz;
SET search_path = shardfuzz;
CREATE TYPE shardfuzz.range1 AS RANGE (SUBTYPE = int4);
CREATE TABLE t1 (c1 range1, c2 int4, old_key int4 DEFAULT 0) DISTRIBUTE BY HASH (old_key);
INSERT INTO t1 (c1, c2) VALUES ('[2,)', 0);
ALTER TABLE t1 DISTRIBUTE BY HASH (c1);
ALTER TABLE t1 DROP COLUMN old_key;
-- probe
ANALYZE t1;
-- > ANALYZE t1
-- > reference: success (count 0)
-- > target:    connection lost: server closed the connection unexpectedly  This probably means the server terminated abnormally  before or while processing the request. 
