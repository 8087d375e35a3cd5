-- shardfuzz 9862b8b724: AntDB: error "operator ? is not a valid ordering operator" with a base type with its own default classes
-- Seen on PostgreSQL 13.3 ADB 6.2devel, 3 datanodes
-- For a scratch database with locale C, and time zone UTC on every node.
SET timezone TO 'UTC';
SET datestyle TO 'ISO, MDY';
SET intervalstyle TO postgres;
DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
CREATE SCHEMA shardfuzz;
SET search_path = shardfuzz;
CREATE TYPE shardfuzz.base2;
CREATE FUNCTION shardfuzz.base2_in(cstring) RETURNS shardfuzz.base2 LANGUAGE internal IMMUTABLE STRICT AS 'int4in';
CREATE FUNCTION shardfuzz.base2_out(shardfuzz.base2) RETURNS cstring LANGUAGE internal IMMUTABLE STRICT AS 'int4out';
CREATE TYPE shardfuzz.base2 (INPUT = shardfuzz.base2_in, OUTPUT = shardfuzz.base2_out, LIKE = int4);
CREATE CAST (shardfuzz.base2 AS int4) WITHOUT FUNCTION;
CREATE CAST (int4 AS shardfuzz.base2) WITHOUT FUNCTION;
CREATE FUNCTION shardfuzz.base2_eq(shardfuzz.base2, shardfuzz.base2) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::int4::int8) = ($2::int4::int8); END';
CREATE FUNCTION shardfuzz.base2_lt(shardfuzz.base2, shardfuzz.base2) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::int4::int8) < ($2::int4::int8); END';
CREATE FUNCTION shardfuzz.base2_le(shardfuzz.base2, shardfuzz.base2) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::int4::int8) <= ($2::int4::int8); END';
CREATE FUNCTION shardfuzz.base2_ge(shardfuzz.base2, shardfuzz.base2) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::int4::int8) >= ($2::int4::int8); END';
CREATE FUNCTION shardfuzz.base2_gt(shardfuzz.base2, shardfuzz.base2) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::int4::int8) > ($2::int4::int8); END';
CREATE FUNCTION shardfuzz.base2_ne(shardfuzz.base2, shardfuzz.base2) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::int4::int8) <> ($2::int4::int8); END';
CREATE OPERATOR shardfuzz.= (LEFTARG = shardfuzz.base2, RIGHTARG = shardfuzz.base2, PROCEDURE = shardfuzz.base2_eq, COMMUTATOR = OPERATOR(shardfuzz.=), MERGES, HASHES, NEGATOR = OPERATOR(shardfuzz.<>), RESTRICT = eqsel, JOIN = eqjoinsel);
CREATE OPERATOR shardfuzz.< (LEFTARG = shardfuzz.base2, RIGHTARG = shardfuzz.base2, PROCEDURE = shardfuzz.base2_lt, COMMUTATOR = OPERATOR(shardfuzz.>), NEGATOR = OPERATOR(shardfuzz.>=), RESTRICT = scalarltsel, JOIN = scalarltjoinsel);
CREATE OPERATOR shardfuzz.<= (LEFTARG = shardfuzz.base2, RIGHTARG = shardfuzz.base2, PROCEDURE = shardfuzz.base2_le, COMMUTATOR = OPERATOR(shardfuzz.>=), NEGATOR = OPERATOR(shardfuzz.>), RESTRICT = scalarltsel, JOIN = scalarltjoinsel);
CREATE OPERATOR shardfuzz.>= (LEFTARG = shardfuzz.base2, RIGHTARG = shardfuzz.base2, PROCEDURE = shardfuzz.base2_ge, COMMUTATOR = OPERATOR(shardfuzz.<=), NEGATOR = OPERATOR(shardfuzz.<), RESTRICT = scalargtsel, JOIN = scalargtjoinsel);
CREATE OPERATOR shardfuzz.> (LEFTARG = shardfuzz.base2, RIGHTARG = shardfuzz.base2, PROCEDURE = shardfuzz.base2_gt, COMMUTATOR = OPERATOR(shardfuzz.<), NEGATOR = OPERATOR(shardfuzz.<=), RESTRICT = scalargtsel, JOIN = scalargtjoinsel);
CREATE OPERATOR shardfuzz.<> (LEFTARG = shardfuzz.base2, RIGHTARG = shardfuzz.base2, PROCEDURE = shardfuzz.base2_ne, COMMUTATOR = OPERATOR(shardfuzz.<>), NEGATOR = OPERATOR(shardfuzz.=), RESTRICT = neqsel, JOIN = neqjoinsel);
CREATE FUNCTION shardfuzz.base2_cmp(shardfuzz.base2, shardfuzz.base2) RETURNS int4 LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN btint8cmp($1::int4::int8, $2::int4::int8); END';
CREATE FUNCTION shardfuzz.base2_hash(shardfuzz.base2) RETURNS int4 LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN hashint8($1::int4::int8); END';
CREATE FUNCTION shardfuzz.base2_seeded_hash(shardfuzz.base2, int8) RETURNS int8 LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN hashint8extended($1::int4::int8, $2); END';
CREATE OPERATOR CLASS shardfuzz.base2_ops DEFAULT FOR TYPE shardfuzz.base2 USING btree AS OPERATOR 1 shardfuzz.<, OPERATOR 2 shardfuzz.<=, OPERATOR 3 shardfuzz.=, OPERATOR 4 shardfuzz.>=, OPERATOR 5 shardfuzz.>, FUNCTION 1 shardfuzz.base2_cmp(shardfuzz.base2, shardfuzz.base2);
CREATE OPERATOR CLASS shardfuzz.base2_ops DEFAULT FOR TYPE shardfuzz.base2 USING hash AS OPERATOR 1 shardfuzz.=, FUNCTION 1 shardfuzz.base2_hash(shardfuzz.base2), FUNCTION 2 shardfuzz.base2_seeded_hash(shardfuzz.base2, int8);
CREATE TABLE t1 (c1 base2) DISTRIBUTE BY HASH (c1);
-- probe
SELECT r1.c1 FROM t1 r1 ORDER BY c1;
-- > SELECT r1.c1 FROM t1 r1 ORDER BY c1
-- > reference: no rows
-- > target:    ERROR XX000: operator 19847 is not a valid ordering operator
