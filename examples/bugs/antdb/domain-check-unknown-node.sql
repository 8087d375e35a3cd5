-- shardfuzz b185a274e7: AntDB: error "unknown node type ?" with a filter on the partition key and a domain
-- Seen on PostgreSQL 13.3 ADB 6.2devel, 3 datanodes
-- For a scratch database with locale C, and time zone UTC on every node.
SET timezone TO 'UTC';
SET datestyle TO 'ISO, MDY';
SET intervalstyle TO postgres;
DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
CREATE SCHEMA shardfuzz;
SET search_path = shardfuzz;
CREATE DOMAIN shardfuzz.domain1 AS int8;
CREATE TABLE t1 (c2 int4, c3 domain1, CONSTRAINT check1 CHECK (c3 < '0'::domain1)) PARTITION BY RANGE (c3) DISTRIBUTE BY HASH (c2);
CREATE TABLE t1_p0 PARTITION OF t1 FOR VALUES FROM ('-1') TO ('1');
CREATE TABLE t1_p1 PARTITION OF t1 DEFAULT;
-- probe
SELECT 1 AS c1 FROM t1 r1 JOIN t1 r2 ON (1 = r2.c2) AND (r2.c3 = (-98));
-- > SELECT 1 AS c1 FROM t1 r1 JOIN t1 r2 ON (1 = r2.c2) AND (r2.c3 = (-98))
-- > reference: no rows
-- > target:    ERROR XX000: unknown node type 16843009 
