-- shardfuzz e561502b82: PostgreSQL: extra rows with GROUP BY under the equality of ORDER BY USING and a partitioned table
-- Seen on PostgreSQL 12.2, one node
-- For a scratch database with locale C, and time zone UTC on every node.
SET timezone TO 'UTC';
SET datestyle TO 'ISO, MDY';
SET intervalstyle TO postgres;
DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
CREATE SCHEMA shardfuzz;
SET search_path = shardfuzz;
CREATE FUNCTION shardfuzz.family1_eq(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN (abs($1::int8)) = (abs($2::int8)); END';
CREATE FUNCTION shardfuzz.family1_lt(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN (abs($1::int8)) < (abs($2::int8)); END';
CREATE FUNCTION shardfuzz.family1_le(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN (abs($1::int8)) <= (abs($2::int8)); END';
CREATE FUNCTION shardfuzz.family1_ge(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN (abs($1::int8)) >= (abs($2::int8)); END';
CREATE FUNCTION shardfuzz.family1_gt(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN (abs($1::int8)) > (abs($2::int8)); END';
CREATE FUNCTION shardfuzz.family1_ne(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN (abs($1::int8)) <> (abs($2::int8)); END';
CREATE OPERATOR shardfuzz.|=| (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_eq, COMMUTATOR = OPERATOR(shardfuzz.|=|), MERGES, NEGATOR = OPERATOR(shardfuzz.|<>|), RESTRICT = eqsel, JOIN = eqjoinsel);
CREATE OPERATOR shardfuzz.|<| (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_lt, COMMUTATOR = OPERATOR(shardfuzz.|>|), NEGATOR = OPERATOR(shardfuzz.|>=|), RESTRICT = scalarltsel, JOIN = scalarltjoinsel);
CREATE OPERATOR shardfuzz.|<=| (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_le, COMMUTATOR = OPERATOR(shardfuzz.|>=|), NEGATOR = OPERATOR(shardfuzz.|>|), RESTRICT = scalarltsel, JOIN = scalarltjoinsel);
CREATE OPERATOR shardfuzz.|>=| (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_ge, COMMUTATOR = OPERATOR(shardfuzz.|<=|), NEGATOR = OPERATOR(shardfuzz.|<|), RESTRICT = scalargtsel, JOIN = scalargtjoinsel);
CREATE OPERATOR shardfuzz.|>| (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_gt, COMMUTATOR = OPERATOR(shardfuzz.|<|), NEGATOR = OPERATOR(shardfuzz.|<=|), RESTRICT = scalargtsel, JOIN = scalargtjoinsel);
CREATE OPERATOR shardfuzz.|<>| (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_ne, COMMUTATOR = OPERATOR(shardfuzz.|<>|), NEGATOR = OPERATOR(shardfuzz.|=|), RESTRICT = neqsel, JOIN = neqjoinsel);
CREATE FUNCTION shardfuzz.family1_cmp(int4, int4) RETURNS int4 LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN btint8cmp(abs($1::int8), abs($2::int8)); END';
CREATE OPERATOR CLASS shardfuzz.family1_ops FOR TYPE int4 USING btree AS OPERATOR 1 shardfuzz.|<|, OPERATOR 2 shardfuzz.|<=|, OPERATOR 3 shardfuzz.|=|, OPERATOR 4 shardfuzz.|>=|, OPERATOR 5 shardfuzz.|>|, FUNCTION 1 shardfuzz.family1_cmp(int4, int4);
CREATE TABLE t1 (c1 int4) PARTITION BY RANGE (c1);
CREATE TABLE t1_p0 PARTITION OF t1 FOR VALUES FROM (MINVALUE) TO (1);
CREATE TABLE t1_p1 PARTITION OF t1 FOR VALUES FROM (1) TO (MAXVALUE);
INSERT INTO t1 (c1) VALUES (-1), (1);
SET enable_partitionwise_aggregate = on;
-- probe
SELECT 1 AS c2 FROM t1 r1 GROUP BY r1.c1 ORDER BY r1.c1 USING |<|;
-- > SELECT 1 AS c2 FROM t1 r1 GROUP BY r1.c1 ORDER BY r1.c1 USING |<|
-- > reference: 1 row
-- > target:    2 rows
-- > extra:     (1)
