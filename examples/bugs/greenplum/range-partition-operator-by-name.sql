-- shardfuzz 12e8663e8b: Greenplum (planner): valid write rejected with a base type with its own default classes, an object off search_path and a partitioned table
-- Seen on PostgreSQL 9.4.26 (Greenplum Database 6.24.3), 3 segments
-- For a scratch database with locale C, and time zone UTC on every node.
SET timezone TO 'UTC';
SET datestyle TO 'ISO, MDY';
SET intervalstyle TO postgres;
DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
CREATE SCHEMA shardfuzz;
CREATE SCHEMA shardfuzz_far;
SET optimizer = off;
SET gp_autostats_mode = none;
SET search_path = shardfuzz;
CREATE TYPE shardfuzz_far.base1;
CREATE FUNCTION shardfuzz_far.base1_in(cstring) RETURNS shardfuzz_far.base1 LANGUAGE internal IMMUTABLE STRICT AS 'textin';
CREATE FUNCTION shardfuzz_far.base1_out(shardfuzz_far.base1) RETURNS cstring LANGUAGE internal IMMUTABLE STRICT AS 'textout';
CREATE TYPE shardfuzz_far.base1 (INPUT = shardfuzz_far.base1_in, OUTPUT = shardfuzz_far.base1_out, LIKE = text);
CREATE CAST (shardfuzz_far.base1 AS text) WITHOUT FUNCTION AS IMPLICIT;
CREATE CAST (text AS shardfuzz_far.base1) WITHOUT FUNCTION;
CREATE FUNCTION shardfuzz_far.base1_eq(shardfuzz_far.base1, shardfuzz_far.base1) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN (length($1::text)::int8) = (length($2::text)::int8); END';
CREATE FUNCTION shardfuzz_far.base1_lt(shardfuzz_far.base1, shardfuzz_far.base1) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN (length($1::text)::int8) < (length($2::text)::int8); END';
CREATE FUNCTION shardfuzz_far.base1_le(shardfuzz_far.base1, shardfuzz_far.base1) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN (length($1::text)::int8) <= (length($2::text)::int8); END';
CREATE FUNCTION shardfuzz_far.base1_ge(shardfuzz_far.base1, shardfuzz_far.base1) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN (length($1::text)::int8) >= (length($2::text)::int8); END';
CREATE FUNCTION shardfuzz_far.base1_gt(shardfuzz_far.base1, shardfuzz_far.base1) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN (length($1::text)::int8) > (length($2::text)::int8); END';
CREATE FUNCTION shardfuzz_far.base1_ne(shardfuzz_far.base1, shardfuzz_far.base1) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN (length($1::text)::int8) <> (length($2::text)::int8); END';
CREATE OPERATOR shardfuzz_far.= (LEFTARG = shardfuzz_far.base1, RIGHTARG = shardfuzz_far.base1, PROCEDURE = shardfuzz_far.base1_eq, COMMUTATOR = OPERATOR(shardfuzz_far.=), MERGES, HASHES, NEGATOR = OPERATOR(shardfuzz_far.<>), RESTRICT = eqsel, JOIN = eqjoinsel);
CREATE OPERATOR shardfuzz_far.< (LEFTARG = shardfuzz_far.base1, RIGHTARG = shardfuzz_far.base1, PROCEDURE = shardfuzz_far.base1_lt, COMMUTATOR = OPERATOR(shardfuzz_far.>), NEGATOR = OPERATOR(shardfuzz_far.>=), RESTRICT = scalarltsel, JOIN = scalarltjoinsel);
CREATE OPERATOR shardfuzz_far.<= (LEFTARG = shardfuzz_far.base1, RIGHTARG = shardfuzz_far.base1, PROCEDURE = shardfuzz_far.base1_le, COMMUTATOR = OPERATOR(shardfuzz_far.>=), NEGATOR = OPERATOR(shardfuzz_far.>), RESTRICT = scalarltsel, JOIN = scalarltjoinsel);
CREATE OPERATOR shardfuzz_far.>= (LEFTARG = shardfuzz_far.base1, RIGHTARG = shardfuzz_far.base1, PROCEDURE = shardfuzz_far.base1_ge, COMMUTATOR = OPERATOR(shardfuzz_far.<=), NEGATOR = OPERATOR(shardfuzz_far.<), RESTRICT = scalargtsel, JOIN = scalargtjoinsel);
CREATE OPERATOR shardfuzz_far.> (LEFTARG = shardfuzz_far.base1, RIGHTARG = shardfuzz_far.base1, PROCEDURE = shardfuzz_far.base1_gt, COMMUTATOR = OPERATOR(shardfuzz_far.<), NEGATOR = OPERATOR(shardfuzz_far.<=), RESTRICT = scalargtsel, JOIN = scalargtjoinsel);
CREATE OPERATOR shardfuzz_far.<> (LEFTARG = shardfuzz_far.base1, RIGHTARG = shardfuzz_far.base1, PROCEDURE = shardfuzz_far.base1_ne, COMMUTATOR = OPERATOR(shardfuzz_far.<>), NEGATOR = OPERATOR(shardfuzz_far.=), RESTRICT = neqsel, JOIN = neqjoinsel);
CREATE FUNCTION shardfuzz_far.base1_cmp(shardfuzz_far.base1, shardfuzz_far.base1) RETURNS int4 LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN btint8cmp(length($1::text)::int8, length($2::text)::int8); END';
CREATE FUNCTION shardfuzz_far.base1_hash(shardfuzz_far.base1) RETURNS int4 LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN hashint8(length($1::text)::int8); END';
CREATE OPERATOR CLASS shardfuzz_far.base1_ops DEFAULT FOR TYPE shardfuzz_far.base1 USING btree AS OPERATOR 1 shardfuzz_far.<, OPERATOR 2 shardfuzz_far.<=, OPERATOR 3 shardfuzz_far.=, OPERATOR 4 shardfuzz_far.>=, OPERATOR 5 shardfuzz_far.>, FUNCTION 1 shardfuzz_far.base1_cmp(shardfuzz_far.base1, shardfuzz_far.base1);
CREATE OPERATOR CLASS shardfuzz_far.base1_ops DEFAULT FOR TYPE shardfuzz_far.base1 USING hash AS OPERATOR 1 shardfuzz_far.=, FUNCTION 1 shardfuzz_far.base1_hash(shardfuzz_far.base1);
CREATE TABLE t1 (c1 shardfuzz_far.base1) DISTRIBUTED BY (c1) PARTITION BY RANGE (c1) (PARTITION p0 END ('Ab'::shardfuzz_far.base1), PARTITION p1 START ('Ab'::shardfuzz_far.base1));
-- probe
DO $probe$BEGIN EXECUTE $sql$INSERT INTO t1 (c1) VALUES ('AB')$sql$; END$probe$;
-- > INSERT INTO t1 (c1) VALUES ('AB')
-- > reference: success (count 0)
-- > target:    ERROR 23514: new row for relation "t1_1_prt_p1" violates check constraint "t1_1_prt_p1_check"  (seg0 127.0.0.1:20693 pid=7532)
