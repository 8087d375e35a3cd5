-- shardfuzz c9d9585c13: Greenplum (ORCA): rows lost with a non-default equality and a match on the partition key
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
CREATE FUNCTION shardfuzz.family1_eq(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN (abs($1::int8)) OPERATOR(pg_catalog.=) (abs($2::int8)); END';
CREATE FUNCTION shardfuzz.family1_lt(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN (abs($1::int8)) OPERATOR(pg_catalog.<) (abs($2::int8)); END';
CREATE FUNCTION shardfuzz.family1_le(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN (abs($1::int8)) OPERATOR(pg_catalog.<=) (abs($2::int8)); END';
CREATE FUNCTION shardfuzz.family1_ge(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN (abs($1::int8)) OPERATOR(pg_catalog.>=) (abs($2::int8)); END';
CREATE FUNCTION shardfuzz.family1_gt(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN (abs($1::int8)) OPERATOR(pg_catalog.>) (abs($2::int8)); END';
CREATE FUNCTION shardfuzz.family1_ne(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN (abs($1::int8)) OPERATOR(pg_catalog.<>) (abs($2::int8)); END';
CREATE OPERATOR shardfuzz.|=| (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_eq, COMMUTATOR = OPERATOR(shardfuzz.|=|), MERGES, NEGATOR = OPERATOR(shardfuzz.|<>|), RESTRICT = eqsel, JOIN = eqjoinsel);
CREATE OPERATOR shardfuzz.|<| (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_lt, COMMUTATOR = OPERATOR(shardfuzz.|>|), NEGATOR = OPERATOR(shardfuzz.|>=|), RESTRICT = scalarltsel, JOIN = scalarltjoinsel);
CREATE OPERATOR shardfuzz.|<=| (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_le, COMMUTATOR = OPERATOR(shardfuzz.|>=|), NEGATOR = OPERATOR(shardfuzz.|>|), RESTRICT = scalarltsel, JOIN = scalarltjoinsel);
CREATE OPERATOR shardfuzz.|>=| (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_ge, COMMUTATOR = OPERATOR(shardfuzz.|<=|), NEGATOR = OPERATOR(shardfuzz.|<|), RESTRICT = scalargtsel, JOIN = scalargtjoinsel);
CREATE OPERATOR shardfuzz.|>| (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_gt, COMMUTATOR = OPERATOR(shardfuzz.|<|), NEGATOR = OPERATOR(shardfuzz.|<=|), RESTRICT = scalargtsel, JOIN = scalargtjoinsel);
CREATE OPERATOR shardfuzz.|<>| (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_ne, COMMUTATOR = OPERATOR(shardfuzz.|<>|), NEGATOR = OPERATOR(shardfuzz.|=|), RESTRICT = neqsel, JOIN = neqjoinsel);
CREATE FUNCTION shardfuzz.family1_cmp(int4, int4) RETURNS int4 LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN btint8cmp(abs($1::int8), abs($2::int8)); END';
CREATE OPERATOR CLASS shardfuzz.family1_ops FOR TYPE int4 USING btree AS OPERATOR 1 shardfuzz.|<|, OPERATOR 2 shardfuzz.|<=|, OPERATOR 3 shardfuzz.|=|, OPERATOR 4 shardfuzz.|>=|, OPERATOR 5 shardfuzz.|>|, FUNCTION 1 shardfuzz.family1_cmp(int4, int4);
CREATE TABLE t1 (c1 int4, c2 int4) DISTRIBUTED BY (c1) PARTITION BY RANGE (c2) (PARTITION p0 START (-9) END (1), DEFAULT PARTITION p1);
INSERT INTO t1 (c1, c2) VALUES (2, -2), (0, 2), (3, 0);
ANALYZE t1;
SET optimizer = on;
-- probe
SELECT 1 AS c2 FROM t1 r1 JOIN t1 r2 ON r1.c2 |=| r2.c2 WHERE r2.c1 |=| 0;
-- > SELECT 1 AS c2 FROM t1 r1 JOIN t1 r2 ON r1.c2 |=| r2.c2 WHERE r2.c1 |=| 0
-- > reference: 2 rows
-- > target:    1 row
-- > missing:   (1)
