-- shardfuzz ebf82d765b: AntDB: error "operator does not exist: ?" with ORDER BY USING and an operator without a commutator
-- Seen on PostgreSQL 13.3 ADB 6.2devel, 3 datanodes
-- For a scratch database with locale C, and time zone UTC on every node.
SET timezone TO 'UTC';
SET datestyle TO 'ISO, MDY';
SET intervalstyle TO postgres;
DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
CREATE SCHEMA shardfuzz;
SET search_path = shardfuzz;
CREATE FUNCTION shardfuzz.family2_eq(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN (abs($1::int8)) OPERATOR(pg_catalog.=) (abs($2::int8)); END';
CREATE FUNCTION shardfuzz.family2_lt(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN (abs($1::int8)) OPERATOR(pg_catalog.<) (abs($2::int8)); END';
CREATE FUNCTION shardfuzz.family2_le(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN (abs($1::int8)) OPERATOR(pg_catalog.<=) (abs($2::int8)); END';
CREATE FUNCTION shardfuzz.family2_ge(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN (abs($1::int8)) OPERATOR(pg_catalog.>=) (abs($2::int8)); END';
CREATE FUNCTION shardfuzz.family2_gt(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN (abs($1::int8)) OPERATOR(pg_catalog.>) (abs($2::int8)); END';
CREATE FUNCTION shardfuzz.family2_ne(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN (abs($1::int8)) OPERATOR(pg_catalog.<>) (abs($2::int8)); END';
CREATE OPERATOR shardfuzz.#=# (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family2_eq, NEGATOR = OPERATOR(shardfuzz.#<>#), RESTRICT = eqsel, JOIN = eqjoinsel);
CREATE OPERATOR shardfuzz.#<# (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family2_lt, NEGATOR = OPERATOR(shardfuzz.#>=#), RESTRICT = scalarltsel, JOIN = scalarltjoinsel);
CREATE OPERATOR shardfuzz.#<=# (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family2_le, NEGATOR = OPERATOR(shardfuzz.#>#), RESTRICT = scalarltsel, JOIN = scalarltjoinsel);
CREATE OPERATOR shardfuzz.#>=# (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family2_ge, NEGATOR = OPERATOR(shardfuzz.#<#), RESTRICT = scalargtsel, JOIN = scalargtjoinsel);
CREATE OPERATOR shardfuzz.#># (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family2_gt, NEGATOR = OPERATOR(shardfuzz.#<=#), RESTRICT = scalargtsel, JOIN = scalargtjoinsel);
CREATE OPERATOR shardfuzz.#<># (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family2_ne, NEGATOR = OPERATOR(shardfuzz.#=#), RESTRICT = neqsel, JOIN = neqjoinsel);
CREATE FUNCTION shardfuzz.family2_cmp(int4, int4) RETURNS int4 LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN btint8cmp(abs($1::int8), abs($2::int8)); END';
CREATE OPERATOR CLASS shardfuzz.family2_ops FOR TYPE int4 USING btree AS OPERATOR 1 shardfuzz.#<#, OPERATOR 2 shardfuzz.#<=#, OPERATOR 3 shardfuzz.#=#, OPERATOR 4 shardfuzz.#>=#, OPERATOR 5 shardfuzz.#>#, FUNCTION 1 shardfuzz.family2_cmp(int4, int4);
CREATE TABLE t1 (c2 int4) DISTRIBUTE BY REPLICATION;
-- probe
SELECT '1'::int8 AS c1 FROM (SELECT 1 AS c1 FROM t1 r2) r1 ORDER BY r1.c1 USING #<#;
-- > SELECT '1'::int8 AS c1 FROM (SELECT 1 AS c1 FROM t1 r2) r1 ORDER BY r1.c1 USING #<#
-- > reference: no rows
-- > target:    ERROR 42883: operator does not exist: bigint shardfuzz.#<# bigint
