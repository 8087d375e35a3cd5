-- shardfuzz 912a272a88: AntDB: error "attribute ? of type ?" with COPY and a range type
-- Seen on PostgreSQL 13.3 ADB 6.2devel, 3 datanodes
-- For a scratch database with locale C, and time zone UTC on every node.
SET timezone TO 'UTC';
SET datestyle TO 'ISO, MDY';
SET intervalstyle TO postgres;
DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
CREATE SCHEMA shardfuzz;
CREATE SCHEMA shardfuzz_near;
SET search_path = shardfuzz, shardfuzz_near;
CREATE TYPE shardfuzz_near.range1 AS RANGE (SUBTYPE = int4);
CREATE TABLE t1 (c1 range1) DISTRIBUTE BY HASH (c1);
-- probe
COPY t1 FROM stdin;
(,2)
\.
-- > COPY t1 FROM stdin;
-- > (,2)
-- > \.
-- > reference: success (count 1)
-- > target:    ERROR 42804: attribute 1 of type record has wrong type
