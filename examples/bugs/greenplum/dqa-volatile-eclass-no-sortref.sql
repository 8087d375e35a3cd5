-- shardfuzz 63c4ddfad0: Greenplum (planner): error "volatile EquivalenceClass has no sortref (equivclass.c)" with a DISTINCT aggregate, a window function, a user function and a stable or volatile function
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
CREATE FUNCTION shardfuzz.function1(int4) RETURNS int8 LANGUAGE plpgsql VOLATILE STRICT AS 'BEGIN RETURN $1::int8; END';
CREATE TABLE t1 (c1 int4) DISTRIBUTED BY (c1);
-- probe
SELECT count(*) OVER (ORDER BY count(DISTINCT function1(1))) AS c2 FROM t1 r1;
-- > SELECT count(*) OVER (ORDER BY count(DISTINCT function1(1))) AS c2 FROM t1 r1
-- > reference: 1 row: (1)
-- > target:    ERROR XX000: volatile EquivalenceClass has no sortref (equivclass.c:646)
