-- shardfuzz 43b63f333b: Citus: rows lost with a non-default equality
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
CREATE FUNCTION shardfuzz.family1_eq(text, text) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN (length($1)::int8) OPERATOR(pg_catalog.=) (length($2)::int8); END';
CREATE FUNCTION shardfuzz.family1_lt(text, text) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN (length($1)::int8) OPERATOR(pg_catalog.<) (length($2)::int8); END';
CREATE FUNCTION shardfuzz.family1_le(text, text) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN (length($1)::int8) OPERATOR(pg_catalog.<=) (length($2)::int8); END';
CREATE FUNCTION shardfuzz.family1_ge(text, text) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN (length($1)::int8) OPERATOR(pg_catalog.>=) (length($2)::int8); END';
CREATE FUNCTION shardfuzz.family1_gt(text, text) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN (length($1)::int8) OPERATOR(pg_catalog.>) (length($2)::int8); END';
CREATE FUNCTION shardfuzz.family1_ne(text, text) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN (length($1)::int8) OPERATOR(pg_catalog.<>) (length($2)::int8); END';
CREATE OPERATOR shardfuzz.|=| (LEFTARG = text, RIGHTARG = text, PROCEDURE = shardfuzz.family1_eq, COMMUTATOR = OPERATOR(shardfuzz.|=|), MERGES, NEGATOR = OPERATOR(shardfuzz.|<>|), RESTRICT = eqsel, JOIN = eqjoinsel);
CREATE OPERATOR shardfuzz.|<| (LEFTARG = text, RIGHTARG = text, PROCEDURE = shardfuzz.family1_lt, COMMUTATOR = OPERATOR(shardfuzz.|>|), NEGATOR = OPERATOR(shardfuzz.|>=|), RESTRICT = scalarltsel, JOIN = scalarltjoinsel);
CREATE OPERATOR shardfuzz.|<=| (LEFTARG = text, RIGHTARG = text, PROCEDURE = shardfuzz.family1_le, COMMUTATOR = OPERATOR(shardfuzz.|>=|), NEGATOR = OPERATOR(shardfuzz.|>|), RESTRICT = scalarltsel, JOIN = scalarltjoinsel);
CREATE OPERATOR shardfuzz.|>=| (LEFTARG = text, RIGHTARG = text, PROCEDURE = shardfuzz.family1_ge, COMMUTATOR = OPERATOR(shardfuzz.|<=|), NEGATOR = OPERATOR(shardfuzz.|<|), RESTRICT = scalargtsel, JOIN = scalargtjoinsel);
CREATE OPERATOR shardfuzz.|>| (LEFTARG = text, RIGHTARG = text, PROCEDURE = shardfuzz.family1_gt, COMMUTATOR = OPERATOR(shardfuzz.|<|), NEGATOR = OPERATOR(shardfuzz.|<=|), RESTRICT = scalargtsel, JOIN = scalargtjoinsel);
CREATE OPERATOR shardfuzz.|<>| (LEFTARG = text, RIGHTARG = text, PROCEDURE = shardfuzz.family1_ne, COMMUTATOR = OPERATOR(shardfuzz.|<>|), NEGATOR = OPERATOR(shardfuzz.|=|), RESTRICT = neqsel, JOIN = neqjoinsel);
CREATE FUNCTION shardfuzz.family1_cmp(text, text) RETURNS int4 LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN btint8cmp(length($1)::int8, length($2)::int8); END';
CREATE OPERATOR CLASS shardfuzz.family1_ops FOR TYPE text USING btree AS OPERATOR 1 shardfuzz.|<|, OPERATOR 2 shardfuzz.|<=|, OPERATOR 3 shardfuzz.|=|, OPERATOR 4 shardfuzz.|>=|, OPERATOR 5 shardfuzz.|>|, FUNCTION 1 shardfuzz.family1_cmp(text, text);
END$do$ $ddl$);
INSERT INTO pg_dist_object (classid, objid, objsubid) SELECT classid, objid, 0 FROM pg_depend WHERE refclassid = 'pg_namespace'::regclass AND refobjid IN ('shardfuzz'::regnamespace) ON CONFLICT DO NOTHING;
CREATE TABLE t1 (c1 text, c3 int4);
SELECT create_distributed_table('t1', 'c3');
INSERT INTO t1 (c1, c3) VALUES ('Ab', 0), ('ba', 0);
SET citus.enable_repartition_joins = on;
-- probe
SELECT 1 AS c2 FROM t1 r1 JOIN t1 r2 ON r1.c1 |=| r2.c1;
-- > SELECT 1 AS c2 FROM t1 r1 JOIN t1 r2 ON r1.c1 |=| r2.c1
-- > reference: 4 rows
-- > target:    2 rows
-- > missing:   (1) (1)
