-- shardfuzz cab07966b1: Citus: error "cannot cast type ?" with a filter on the distribution key, a base type with its own default classes and a custom = ahead of pg_catalog on search_path
-- Seen on Citus 13.2.2 on PostgreSQL 15.20 (Debian 15.20-0+deb12u1), 2 workers
-- For a scratch database with locale C, and time zone UTC on every node.
SET timezone TO 'UTC';
SET datestyle TO 'ISO, MDY';
SET intervalstyle TO postgres;
DROP TABLE IF EXISTS shardfuzz.t1, shardfuzz.t2, shardfuzz.t3, shardfuzz.t4 CASCADE;
DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
CREATE SCHEMA shardfuzz;
SET citus.shard_count = 4;
SET search_path = shardfuzz;
SELECT 1 / bool_and(success)::int4 AS all_succeeded FROM run_command_on_all_nodes($ddl$DO $do$BEGIN
SET LOCAL citus.enable_ddl_propagation = off;
SET LOCAL search_path = shardfuzz;
CREATE TYPE shardfuzz.base1;
CREATE FUNCTION shardfuzz.base1_in(cstring) RETURNS shardfuzz.base1 LANGUAGE internal IMMUTABLE STRICT AS 'int4in';
CREATE FUNCTION shardfuzz.base1_out(shardfuzz.base1) RETURNS cstring LANGUAGE internal IMMUTABLE STRICT AS 'int4out';
CREATE TYPE shardfuzz.base1 (INPUT = shardfuzz.base1_in, OUTPUT = shardfuzz.base1_out, LIKE = int4);
CREATE CAST (shardfuzz.base1 AS int4) WITHOUT FUNCTION AS IMPLICIT;
CREATE CAST (int4 AS shardfuzz.base1) WITHOUT FUNCTION;
CREATE FUNCTION shardfuzz.base1_eq(shardfuzz.base1, shardfuzz.base1) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::int4::int8) = ($2::int4::int8); END';
CREATE FUNCTION shardfuzz.base1_lt(shardfuzz.base1, shardfuzz.base1) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::int4::int8) < ($2::int4::int8); END';
CREATE FUNCTION shardfuzz.base1_le(shardfuzz.base1, shardfuzz.base1) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::int4::int8) <= ($2::int4::int8); END';
CREATE FUNCTION shardfuzz.base1_ge(shardfuzz.base1, shardfuzz.base1) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::int4::int8) >= ($2::int4::int8); END';
CREATE FUNCTION shardfuzz.base1_gt(shardfuzz.base1, shardfuzz.base1) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::int4::int8) > ($2::int4::int8); END';
CREATE FUNCTION shardfuzz.base1_ne(shardfuzz.base1, shardfuzz.base1) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::int4::int8) <> ($2::int4::int8); END';
CREATE OPERATOR shardfuzz.= (LEFTARG = shardfuzz.base1, RIGHTARG = shardfuzz.base1, PROCEDURE = shardfuzz.base1_eq, COMMUTATOR = OPERATOR(shardfuzz.=), MERGES, HASHES, NEGATOR = OPERATOR(shardfuzz.<>), RESTRICT = eqsel, JOIN = eqjoinsel);
CREATE OPERATOR shardfuzz.< (LEFTARG = shardfuzz.base1, RIGHTARG = shardfuzz.base1, PROCEDURE = shardfuzz.base1_lt, COMMUTATOR = OPERATOR(shardfuzz.>), NEGATOR = OPERATOR(shardfuzz.>=), RESTRICT = scalarltsel, JOIN = scalarltjoinsel);
CREATE OPERATOR shardfuzz.<= (LEFTARG = shardfuzz.base1, RIGHTARG = shardfuzz.base1, PROCEDURE = shardfuzz.base1_le, COMMUTATOR = OPERATOR(shardfuzz.>=), NEGATOR = OPERATOR(shardfuzz.>), RESTRICT = scalarltsel, JOIN = scalarltjoinsel);
CREATE OPERATOR shardfuzz.>= (LEFTARG = shardfuzz.base1, RIGHTARG = shardfuzz.base1, PROCEDURE = shardfuzz.base1_ge, COMMUTATOR = OPERATOR(shardfuzz.<=), NEGATOR = OPERATOR(shardfuzz.<), RESTRICT = scalargtsel, JOIN = scalargtjoinsel);
CREATE OPERATOR shardfuzz.> (LEFTARG = shardfuzz.base1, RIGHTARG = shardfuzz.base1, PROCEDURE = shardfuzz.base1_gt, COMMUTATOR = OPERATOR(shardfuzz.<), NEGATOR = OPERATOR(shardfuzz.<=), RESTRICT = scalargtsel, JOIN = scalargtjoinsel);
CREATE OPERATOR shardfuzz.<> (LEFTARG = shardfuzz.base1, RIGHTARG = shardfuzz.base1, PROCEDURE = shardfuzz.base1_ne, COMMUTATOR = OPERATOR(shardfuzz.<>), NEGATOR = OPERATOR(shardfuzz.=), RESTRICT = neqsel, JOIN = neqjoinsel);
CREATE FUNCTION shardfuzz.base1_cmp(shardfuzz.base1, shardfuzz.base1) RETURNS int4 LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN btint8cmp($1::int4::int8, $2::int4::int8); END';
CREATE FUNCTION shardfuzz.base1_hash(shardfuzz.base1) RETURNS int4 LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN hashint8($1::int4::int8); END';
CREATE FUNCTION shardfuzz.base1_seeded_hash(shardfuzz.base1, int8) RETURNS int8 LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN hashint8extended($1::int4::int8, $2); END';
CREATE OPERATOR CLASS shardfuzz.base1_ops DEFAULT FOR TYPE shardfuzz.base1 USING btree AS OPERATOR 1 shardfuzz.<, OPERATOR 2 shardfuzz.<=, OPERATOR 3 shardfuzz.=, OPERATOR 4 shardfuzz.>=, OPERATOR 5 shardfuzz.>, FUNCTION 1 shardfuzz.base1_cmp(shardfuzz.base1, shardfuzz.base1);
CREATE OPERATOR CLASS shardfuzz.base1_ops DEFAULT FOR TYPE shardfuzz.base1 USING hash AS OPERATOR 1 shardfuzz.=, FUNCTION 1 shardfuzz.base1_hash(shardfuzz.base1), FUNCTION 2 shardfuzz.base1_seeded_hash(shardfuzz.base1, int8);
CREATE FUNCTION shardfuzz.family1_eq(int4, int4) RETURNS bool LANGUAGE sql IMMUTABLE STRICT AS 'SELECT ($1::int8) OPERATOR(pg_catalog.=) ($2::int8)';
CREATE FUNCTION shardfuzz.family1_ne(int4, int4) RETURNS bool LANGUAGE sql IMMUTABLE STRICT AS 'SELECT ($1::int8) OPERATOR(pg_catalog.<>) ($2::int8)';
CREATE OPERATOR shardfuzz.= (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_eq, COMMUTATOR = OPERATOR(shardfuzz.=), HASHES, NEGATOR = OPERATOR(shardfuzz.<>), RESTRICT = eqsel, JOIN = eqjoinsel);
CREATE OPERATOR shardfuzz.<> (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_ne, COMMUTATOR = OPERATOR(shardfuzz.<>), NEGATOR = OPERATOR(shardfuzz.=), RESTRICT = neqsel, JOIN = neqjoinsel);
CREATE FUNCTION shardfuzz.family1_hash(int4) RETURNS int4 LANGUAGE sql IMMUTABLE STRICT AS 'SELECT hashint8($1::int8)';
CREATE FUNCTION shardfuzz.family1_seeded_hash(int4, int8) RETURNS int8 LANGUAGE sql IMMUTABLE STRICT AS 'SELECT hashint8extended($1::int8, $2)';
CREATE OPERATOR CLASS shardfuzz.family1_ops FOR TYPE int4 USING hash AS OPERATOR 1 shardfuzz.=, FUNCTION 1 shardfuzz.family1_hash(int4), FUNCTION 2 shardfuzz.family1_seeded_hash(int4, int8);
END$do$ $ddl$);
INSERT INTO pg_dist_object (classid, objid, objsubid) SELECT classid, objid, 0 FROM pg_depend WHERE refclassid = 'pg_namespace'::regclass AND refobjid IN ('shardfuzz'::regnamespace) ON CONFLICT DO NOTHING;
CREATE TABLE t1 (c1 base1);
SELECT create_distributed_table('t1', 'c1');
SET search_path = shardfuzz, pg_catalog, shardfuzz, shardfuzz_near, shardfuzz_ext, public;
-- probe
SELECT r1.c1 = 1 AS c2 FROM t1 r1;
-- > SELECT r1.c1 = 1 AS c2 FROM t1 r1
-- > reference: no rows
-- > target:    ERROR 42846: cannot cast type shardfuzz.base1 to bigint
