-- shardfuzz d73b49fdaf: AntDB: session lost (message contents do not agree with length in message type "T") with bound parameters
-- Seen on PostgreSQL 13.3 ADB 6.2devel, 3 datanodes
-- For a scratch database with locale C, and time zone UTC on every node.
SET timezone TO 'UTC';
SET datestyle TO 'ISO, MDY';
SET intervalstyle TO postgres;
DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
CREATE SCHEMA shardfuzz;
SET search_path = shardfuzz;
CREATE TABLE t1 (c1 int4) DISTRIBUTE BY HASH (c1);
-- probe
PREPARE probe (int4) AS SELECT $1 AS c2 FROM t1 r1;
EXECUTE probe (1);
DEALLOCATE ALL;
-- > PREPARE probe (int4) AS SELECT $1 AS c2 FROM t1 r1
-- > reference: success (count 0)
-- > target:    connection lost: message contents do not agree with length in message type "T" 
