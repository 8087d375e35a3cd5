-- shardfuzz ae2951ebb3: Greenplum (planner): extra rows with a non-default equality, a match on the distribution key, EXISTS and an outer reference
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
CREATE FUNCTION shardfuzz.family2_eq(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN (abs($1::int8)) = (abs($2::int8)); END';
CREATE FUNCTION shardfuzz.family2_ne(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN (abs($1::int8)) <> (abs($2::int8)); END';
CREATE OPERATOR shardfuzz.#=# (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family2_eq, COMMUTATOR = OPERATOR(shardfuzz.#=#), HASHES, NEGATOR = OPERATOR(shardfuzz.#<>#), RESTRICT = eqsel, JOIN = eqjoinsel);
CREATE OPERATOR shardfuzz.#<># (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family2_ne, COMMUTATOR = OPERATOR(shardfuzz.#<>#), NEGATOR = OPERATOR(shardfuzz.#=#), RESTRICT = neqsel, JOIN = neqjoinsel);
CREATE FUNCTION shardfuzz.family2_hash(int4) RETURNS int4 LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN hashint8(abs($1::int8)); END';
CREATE OPERATOR CLASS shardfuzz.family2_ops FOR TYPE int4 USING hash AS OPERATOR 1 shardfuzz.#=#, FUNCTION 1 shardfuzz.family2_hash(int4);
CREATE TABLE t1 (c1 int4) DISTRIBUTED BY (c1);
INSERT INTO t1 (c1) VALUES (-1), (1), (2), (2);
ANALYZE t1;
-- probe
SELECT 1 AS c1 FROM t1 r1 WHERE EXISTS (SELECT 1 AS c2 FROM t1 r2 WHERE r2.c1 #=# r1.c1);
-- > SELECT 1 AS c1 FROM t1 r1 WHERE EXISTS (SELECT 1 AS c2 FROM t1 r2 WHERE r2.c1 #=# r1.c1)
-- > reference: 4 rows
-- > target:    6 rows
-- > extra:     (1) (1)
