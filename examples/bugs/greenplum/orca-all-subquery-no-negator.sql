-- shardfuzz efce75acc5: Greenplum (ORCA): crash with a non-default equality, ALL (subquery) and an operator without a negator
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
CREATE FUNCTION shardfuzz.family1_eq(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::int8) = ($2::int8); END';
CREATE FUNCTION shardfuzz.family1_lt(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::int8) < ($2::int8); END';
CREATE FUNCTION shardfuzz.family1_le(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::int8) <= ($2::int8); END';
CREATE FUNCTION shardfuzz.family1_ge(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::int8) >= ($2::int8); END';
CREATE FUNCTION shardfuzz.family1_gt(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::int8) > ($2::int8); END';
CREATE FUNCTION shardfuzz.family1_ne(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::int8) <> ($2::int8); END';
CREATE OPERATOR shardfuzz.|=| (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_eq, COMMUTATOR = OPERATOR(shardfuzz.|=|), MERGES, RESTRICT = eqsel, JOIN = eqjoinsel);
CREATE OPERATOR shardfuzz.|<| (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_lt, COMMUTATOR = OPERATOR(shardfuzz.|>|), RESTRICT = scalarltsel, JOIN = scalarltjoinsel);
CREATE OPERATOR shardfuzz.|<=| (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_le, COMMUTATOR = OPERATOR(shardfuzz.|>=|), RESTRICT = scalarltsel, JOIN = scalarltjoinsel);
CREATE OPERATOR shardfuzz.|>=| (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_ge, COMMUTATOR = OPERATOR(shardfuzz.|<=|), RESTRICT = scalargtsel, JOIN = scalargtjoinsel);
CREATE OPERATOR shardfuzz.|>| (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_gt, COMMUTATOR = OPERATOR(shardfuzz.|<|), RESTRICT = scalargtsel, JOIN = scalargtjoinsel);
CREATE OPERATOR shardfuzz.|<>| (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_ne, COMMUTATOR = OPERATOR(shardfuzz.|<>|), RESTRICT = neqsel, JOIN = neqjoinsel);
CREATE FUNCTION shardfuzz.family1_cmp(int4, int4) RETURNS int4 LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN btint8cmp($1::int8, $2::int8); END';
CREATE OPERATOR CLASS shardfuzz.family1_ops FOR TYPE int4 USING btree AS OPERATOR 1 shardfuzz.|<|, OPERATOR 2 shardfuzz.|<=|, OPERATOR 3 shardfuzz.|=|, OPERATOR 4 shardfuzz.|>=|, OPERATOR 5 shardfuzz.|>|, FUNCTION 1 shardfuzz.family1_cmp(int4, int4);
CREATE TABLE t1 (c2 int4) DISTRIBUTED BY (c2);
SET optimizer = on;
-- probe
SELECT 1 AS c1 WHERE 1 |=| ALL (SELECT 1 AS c2 FROM t1 r1);
-- > SELECT 1 AS c1 WHERE 1 |=| ALL (SELECT 1 AS c2 FROM t1 r1)
-- > reference: 1 row: (1)
-- > target:    connection lost: An I/O error occurred while sending to the backend.
