-- shardfuzz 6e17bdbbe3: AntDB: error "cannot be cast automatically from citext to type ?" with a generic plan, citext, a partitioned table and a dropped column
-- Seen on PostgreSQL 13.3 ADB 6.2devel, 3 datanodes
-- For a scratch database with locale C, and time zone UTC on every node.
SET timezone TO 'UTC';
SET datestyle TO 'ISO, MDY';
SET intervalstyle TO postgres;
DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
CREATE SCHEMA shardfuzz;
CREATE SCHEMA IF NOT EXISTS shardfuzz_ext;
CREATE EXTENSION IF NOT EXISTS citext SCHEMA shardfuzz_ext;
SET search_path = shardfuzz, shardfuzz_ext, public;
CREATE TABLE t3 (dropped int4, c33 bool, c4 citext) PARTITION BY RANGE (c33) DISTRIBUTE BY HASH (c33);
CREATE TABLE t3_p0 PARTITION OF t3 FOR VALUES FROM (MINVALUE) TO ('true');
ALTER TABLE t3 DROP COLUMN dropped;
CREATE TABLE t3_p1 PARTITION OF t3 FOR VALUES FROM ('true') TO (MAXVALUE);
SET plan_cache_mode = force_generic_plan;
-- probe
PREPARE probe (int4, bool) AS SELECT $1 AS c33 FROM t3 r1 WHERE $2;
EXECUTE probe (1, true);
DEALLOCATE ALL;
-- > PREPARE probe (int4, bool) AS SELECT $1 AS c33 FROM t3 r1 WHERE $2
-- > reference: success (count 0)
-- > target:    ERROR 42804: cannot be cast automatically from citext to type boolean
