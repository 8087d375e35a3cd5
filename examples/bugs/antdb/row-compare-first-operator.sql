-- shardfuzz f93c276731: AntDB: error "operator does not exist: ?" with a row comparison and a base type with its own default classes
-- Seen on PostgreSQL 13.3 ADB 6.2devel, 3 datanodes
-- For a scratch database with locale C, and time zone UTC on every node.
SET timezone TO 'UTC';
SET datestyle TO 'ISO, MDY';
SET intervalstyle TO postgres;
DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
CREATE SCHEMA shardfuzz;
SET search_path = shardfuzz;
CREATE TYPE shardfuzz.base1;
CREATE FUNCTION shardfuzz.base1_in(cstring) RETURNS shardfuzz.base1 LANGUAGE internal IMMUTABLE STRICT AS 'textin';
CREATE FUNCTION shardfuzz.base1_out(shardfuzz.base1) RETURNS cstring LANGUAGE internal IMMUTABLE STRICT AS 'textout';
CREATE TYPE shardfuzz.base1 (INPUT = shardfuzz.base1_in, OUTPUT = shardfuzz.base1_out, LIKE = text);
CREATE CAST (shardfuzz.base1 AS text) WITHOUT FUNCTION;
CREATE CAST (text AS shardfuzz.base1) WITHOUT FUNCTION;
CREATE FUNCTION shardfuzz.base1_eq(shardfuzz.base1, shardfuzz.base1) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::text) OPERATOR(pg_catalog.=) ($2::text); END';
CREATE FUNCTION shardfuzz.base1_lt(shardfuzz.base1, shardfuzz.base1) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::text) OPERATOR(pg_catalog.<) ($2::text); END';
CREATE FUNCTION shardfuzz.base1_le(shardfuzz.base1, shardfuzz.base1) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::text) OPERATOR(pg_catalog.<=) ($2::text); END';
CREATE FUNCTION shardfuzz.base1_ge(shardfuzz.base1, shardfuzz.base1) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::text) OPERATOR(pg_catalog.>=) ($2::text); END';
CREATE FUNCTION shardfuzz.base1_gt(shardfuzz.base1, shardfuzz.base1) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::text) OPERATOR(pg_catalog.>) ($2::text); END';
CREATE FUNCTION shardfuzz.base1_ne(shardfuzz.base1, shardfuzz.base1) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::text) OPERATOR(pg_catalog.<>) ($2::text); END';
CREATE OPERATOR shardfuzz.= (LEFTARG = shardfuzz.base1, RIGHTARG = shardfuzz.base1, PROCEDURE = shardfuzz.base1_eq, COMMUTATOR = OPERATOR(shardfuzz.=), MERGES, HASHES, NEGATOR = OPERATOR(shardfuzz.<>), RESTRICT = eqsel, JOIN = eqjoinsel);
CREATE OPERATOR shardfuzz.< (LEFTARG = shardfuzz.base1, RIGHTARG = shardfuzz.base1, PROCEDURE = shardfuzz.base1_lt, COMMUTATOR = OPERATOR(shardfuzz.>), NEGATOR = OPERATOR(shardfuzz.>=), RESTRICT = scalarltsel, JOIN = scalarltjoinsel);
CREATE OPERATOR shardfuzz.<= (LEFTARG = shardfuzz.base1, RIGHTARG = shardfuzz.base1, PROCEDURE = shardfuzz.base1_le, COMMUTATOR = OPERATOR(shardfuzz.>=), NEGATOR = OPERATOR(shardfuzz.>), RESTRICT = scalarltsel, JOIN = scalarltjoinsel);
CREATE OPERATOR shardfuzz.>= (LEFTARG = shardfuzz.base1, RIGHTARG = shardfuzz.base1, PROCEDURE = shardfuzz.base1_ge, COMMUTATOR = OPERATOR(shardfuzz.<=), NEGATOR = OPERATOR(shardfuzz.<), RESTRICT = scalargtsel, JOIN = scalargtjoinsel);
CREATE OPERATOR shardfuzz.> (LEFTARG = shardfuzz.base1, RIGHTARG = shardfuzz.base1, PROCEDURE = shardfuzz.base1_gt, COMMUTATOR = OPERATOR(shardfuzz.<), NEGATOR = OPERATOR(shardfuzz.<=), RESTRICT = scalargtsel, JOIN = scalargtjoinsel);
CREATE OPERATOR shardfuzz.<> (LEFTARG = shardfuzz.base1, RIGHTARG = shardfuzz.base1, PROCEDURE = shardfuzz.base1_ne, COMMUTATOR = OPERATOR(shardfuzz.<>), NEGATOR = OPERATOR(shardfuzz.=), RESTRICT = neqsel, JOIN = neqjoinsel);
CREATE FUNCTION shardfuzz.base1_cmp(shardfuzz.base1, shardfuzz.base1) RETURNS int4 LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN bttextcmp($1::text, $2::text); END';
CREATE FUNCTION shardfuzz.base1_hash(shardfuzz.base1) RETURNS int4 LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN hashtext($1::text); END';
CREATE FUNCTION shardfuzz.base1_seeded_hash(shardfuzz.base1, int8) RETURNS int8 LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN hashtextextended($1::text, $2); END';
CREATE OPERATOR CLASS shardfuzz.base1_ops DEFAULT FOR TYPE shardfuzz.base1 USING btree AS OPERATOR 1 shardfuzz.<, OPERATOR 2 shardfuzz.<=, OPERATOR 3 shardfuzz.=, OPERATOR 4 shardfuzz.>=, OPERATOR 5 shardfuzz.>, FUNCTION 1 shardfuzz.base1_cmp(shardfuzz.base1, shardfuzz.base1);
CREATE OPERATOR CLASS shardfuzz.base1_ops DEFAULT FOR TYPE shardfuzz.base1 USING hash AS OPERATOR 1 shardfuzz.=, FUNCTION 1 shardfuzz.base1_hash(shardfuzz.base1), FUNCTION 2 shardfuzz.base1_seeded_hash(shardfuzz.base1, int8);
CREATE TABLE t1 (c1 base1) DISTRIBUTE BY HASH (c1);
-- probe
SELECT 1 AS c2 FROM t1 r1 WHERE (r1.c1, 1) < ('B'::base1, 2);
-- > SELECT 1 AS c2 FROM t1 r1 WHERE (r1.c1, 1) < ('B'::base1, 2)
-- > reference: no rows
-- > target:    ERROR 42883: operator does not exist: integer shardfuzz.< integer
