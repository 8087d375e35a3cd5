-- shardfuzz 951ea6723d: AntDB: rows lost with a non-default equality and a filter on the distribution key
-- Seen on PostgreSQL 13.3 ADB 6.2devel, 3 datanodes
-- For a scratch database with locale C, and time zone UTC on every node.
SET timezone TO 'UTC';
SET datestyle TO 'ISO, MDY';
SET intervalstyle TO postgres;
DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
CREATE SCHEMA shardfuzz;
SET search_path = shardfuzz;
CREATE FUNCTION shardfuzz.family1_eq(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::int8 % 10) = ($2::int8 % 10); END';
CREATE FUNCTION shardfuzz.family1_ne(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::int8 % 10) <> ($2::int8 % 10); END';
CREATE OPERATOR shardfuzz.|=| (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_eq, COMMUTATOR = OPERATOR(shardfuzz.|=|), HASHES, NEGATOR = OPERATOR(shardfuzz.|<>|), RESTRICT = eqsel, JOIN = eqjoinsel);
CREATE OPERATOR shardfuzz.|<>| (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_ne, COMMUTATOR = OPERATOR(shardfuzz.|<>|), NEGATOR = OPERATOR(shardfuzz.|=|), RESTRICT = neqsel, JOIN = neqjoinsel);
CREATE FUNCTION shardfuzz.family1_hash(int4) RETURNS int4 LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN hashint8($1::int8 % 10); END';
CREATE FUNCTION shardfuzz.family1_seeded_hash(int4, int8) RETURNS int8 LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN hashint8extended($1::int8 % 10, $2); END';
CREATE OPERATOR CLASS shardfuzz.family1_ops FOR TYPE int4 USING hash AS OPERATOR 1 shardfuzz.|=|, FUNCTION 1 shardfuzz.family1_hash(int4), FUNCTION 2 shardfuzz.family1_seeded_hash(int4, int8);
CREATE TABLE t1 (c1 int4) DISTRIBUTE BY HASH (c1);
INSERT INTO t1 (c1) VALUES (21);
-- probe
SELECT 1 AS c2 FROM t1 r1 WHERE r1.c1 |=| 11;
-- > SELECT 1 AS c2 FROM t1 r1 WHERE r1.c1 |=| 11
-- > reference: 1 row
-- > target:    no rows
-- > missing:   (1)
