# Known issues of PostgreSQL 12.2, for shardfuzz fuzz --known. A status is open, by-design or fixed.
# The entries of one cause share a link. That grouping is model-labelled.

# IS NOT TRUE on a boolean key prunes the hash partition that holds NULL
- fingerprint: "3db623e311"
  title: "PostgreSQL: rows lost with a filter on the partition key, IS TRUE or its kin and hash partitions"
  status: "open"
  link: "examples/bugs/postgres/boolean-hash-pruning.sql"
  engine: "postgres"
  kind: "rows"
  trigger:
    - "hash-partitions"
    - "partition-key-filter"
    - "partitioned"
    - "truth-test"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 bool) PARTITION BY HASH (c1);
    CREATE TABLE t1_p0 PARTITION OF t1 FOR VALUES WITH (MODULUS 3, REMAINDER 0);
    CREATE TABLE t1_p1 PARTITION OF t1 FOR VALUES WITH (MODULUS 3, REMAINDER 1);
    CREATE TABLE t1_p2 PARTITION OF t1 FOR VALUES WITH (MODULUS 3, REMAINDER 2);
    INSERT INTO t1 (c1) VALUES (NULL);
    -- probe
    SELECT 1 AS c2 FROM t1 r1 WHERE r1.c1 IS NOT TRUE;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 bool);
    INSERT INTO t1 (c1) VALUES (NULL);
    -- probe
    SELECT 1 AS c2 FROM t1 r1 WHERE r1.c1 IS NOT TRUE;

# A default subpartition is pruned by its parent's list bound, though it holds rows
- fingerprint: "20d16321bd"
  title: "PostgreSQL: rows lost with subpartitions"
  status: "open"
  link: "examples/bugs/postgres/default-subpartition-pruned.sql"
  engine: "postgres"
  kind: "rows"
  trigger:
    - "partitioned"
    - "subpartitions"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4, c2 int4, c3 int4) PARTITION BY LIST (c2);
    CREATE TABLE t1_p0 PARTITION OF t1 FOR VALUES IN (3, 5) PARTITION BY RANGE (c2);
    CREATE TABLE t1_p0_p0 PARTITION OF t1_p0 FOR VALUES FROM (-2) TO (0);
    CREATE TABLE t1_p0_p1 PARTITION OF t1_p0 DEFAULT;
    INSERT INTO t1 (c1, c2, c3) VALUES (2, 5, 2);
    -- probe
    SELECT 1 AS c2 FROM t1 r1 WHERE r1.c3 = r1.c1;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4, c2 int4, c3 int4);
    INSERT INTO t1 (c1, c2, c3) VALUES (2, 5, 2);
    -- probe
    SELECT 1 AS c2 FROM t1 r1 WHERE r1.c3 = r1.c1;

- fingerprint: "0fa6d759c1"
  title: "PostgreSQL: rows lost with a match on the partition key, a scalar subquery, LIMIT and subpartitions"
  status: "open"
  link: "examples/bugs/postgres/default-subpartition-pruned.sql"
  engine: "postgres"
  kind: "rows"
  trigger:
    - "limit"
    - "partition-key-join"
    - "partitioned"
    - "scalar-subquery"
    - "subpartitions"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c2 int4) PARTITION BY LIST (c2);
    CREATE TABLE t1_p0 PARTITION OF t1 FOR VALUES IN (2, 3) PARTITION BY RANGE (c2);
    CREATE TABLE t1_p0_p0 PARTITION OF t1_p0 FOR VALUES FROM (-11) TO (0);
    CREATE TABLE t1_p0_p1 PARTITION OF t1_p0 DEFAULT;
    INSERT INTO t1 (c2) VALUES (3);
    CREATE TABLE t2 (c1 int4);
    INSERT INTO t2 (c1) VALUES (3);
    -- probe
    SELECT 1 AS c2 FROM t1 r1 WHERE r1.c2 = (SELECT r2.c1 FROM t2 r2 ORDER BY c1 LIMIT 1);
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c2 int4);
    INSERT INTO t1 (c2) VALUES (3);
    CREATE TABLE t2 (c1 int4);
    INSERT INTO t2 (c1) VALUES (3);
    -- probe
    SELECT 1 AS c2 FROM t1 r1 WHERE r1.c2 = (SELECT r2.c1 FROM t2 r2 ORDER BY c1 LIMIT 1);

- fingerprint: "677e19b2e2"
  title: "PostgreSQL: rows lost with a filter on the partition key, OR and subpartitions"
  status: "open"
  link: "examples/bugs/postgres/default-subpartition-pruned.sql"
  engine: "postgres"
  kind: "rows"
  trigger:
    - "or"
    - "partition-key-filter"
    - "partitioned"
    - "subpartitions"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4) PARTITION BY LIST (c1);
    CREATE TABLE t1_p0 PARTITION OF t1 FOR VALUES IN (1, 3) PARTITION BY RANGE (c1);
    CREATE TABLE t1_p0_p0 PARTITION OF t1_p0 FOR VALUES FROM (1) TO (3);
    CREATE TABLE t1_p0_p1 PARTITION OF t1_p0 DEFAULT;
    CREATE TABLE t1_p1 PARTITION OF t1 DEFAULT PARTITION BY RANGE (c1);
    CREATE TABLE t1_p1_p0 PARTITION OF t1_p1 FOR VALUES FROM (1) TO (3);
    CREATE TABLE t1_p1_p1 PARTITION OF t1_p1 DEFAULT;
    INSERT INTO t1 SELECT 3 FROM generate_series(1, 1) c1;
    -- probe
    SELECT 1 AS c2 FROM t1 r1 WHERE (r1.c1 = 2) OR (r1.c1 = 3);
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4);
    INSERT INTO t1 SELECT 3 FROM generate_series(1, 1) c1;
    -- probe
    SELECT 1 AS c2 FROM t1 r1 WHERE (r1.c1 = 2) OR (r1.c1 = 3);

- fingerprint: "d8691b7314"
  title: "PostgreSQL: rows lost with EXISTS and subpartitions"
  status: "open"
  link: "examples/bugs/postgres/default-subpartition-pruned.sql"
  engine: "postgres"
  kind: "rows"
  trigger:
    - "exists"
    - "partitioned"
    - "subpartitions"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4) PARTITION BY LIST (c1);
    CREATE TABLE t1_p0 PARTITION OF t1 FOR VALUES IN (1, 3) PARTITION BY RANGE (c1);
    CREATE TABLE t1_p0_p0 PARTITION OF t1_p0 FOR VALUES FROM (1) TO (3);
    CREATE TABLE t1_p0_p1 PARTITION OF t1_p0 DEFAULT;
    CREATE TABLE t1_p1 PARTITION OF t1 DEFAULT PARTITION BY RANGE (c1);
    CREATE TABLE t1_p1_p0 PARTITION OF t1_p1 FOR VALUES FROM (1) TO (3);
    CREATE TABLE t1_p1_p1 PARTITION OF t1_p1 DEFAULT;
    INSERT INTO t1 SELECT 3 FROM generate_series(1, 1) c1;
    -- probe
    SELECT 1 AS c1 FROM t1 r1 WHERE EXISTS (SELECT 1 AS c2);
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4);
    INSERT INTO t1 SELECT 3 FROM generate_series(1, 1) c1;
    -- probe
    SELECT 1 AS c1 FROM t1 r1 WHERE EXISTS (SELECT 1 AS c2);

- fingerprint: "b55c770aff"
  title: "PostgreSQL: rows lost with a non-default equality, a filter on the partition key and subpartitions"
  status: "open"
  link: "examples/bugs/postgres/default-subpartition-pruned.sql"
  engine: "postgres"
  kind: "rows"
  trigger:
    - "foreign-equality"
    - "partition-key-filter"
    - "partitioned"
    - "subpartitions"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE FUNCTION shardfuzz.family1_eq(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::int8) OPERATOR(pg_catalog.=) ($2::int8); END';
    CREATE FUNCTION shardfuzz.family1_ne(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::int8) OPERATOR(pg_catalog.<>) ($2::int8); END';
    CREATE OPERATOR shardfuzz.|=| (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_eq, COMMUTATOR = OPERATOR(shardfuzz.|=|), HASHES, NEGATOR = OPERATOR(shardfuzz.|<>|), RESTRICT = eqsel, JOIN = eqjoinsel);
    CREATE OPERATOR shardfuzz.|<>| (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_ne, COMMUTATOR = OPERATOR(shardfuzz.|<>|), NEGATOR = OPERATOR(shardfuzz.|=|), RESTRICT = neqsel, JOIN = neqjoinsel);
    CREATE FUNCTION shardfuzz.family1_hash(int4) RETURNS int4 LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN hashint8($1::int8); END';
    CREATE FUNCTION shardfuzz.family1_seeded_hash(int4, int8) RETURNS int8 LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN hashint8extended($1::int8, $2); END';
    CREATE OPERATOR CLASS shardfuzz.family1_ops FOR TYPE int4 USING hash AS OPERATOR 1 shardfuzz.|=|, FUNCTION 1 shardfuzz.family1_hash(int4), FUNCTION 2 shardfuzz.family1_seeded_hash(int4, int8);
    CREATE TABLE t1 (c2 int4) PARTITION BY LIST (c2);
    CREATE TABLE t1_p0 PARTITION OF t1 FOR VALUES IN (4, 5) PARTITION BY RANGE (c2);
    CREATE TABLE t1_p0_p0 PARTITION OF t1_p0 FOR VALUES FROM (7) TO (8);
    CREATE TABLE t1_p0_p1 PARTITION OF t1_p0 DEFAULT;
    INSERT INTO t1 (c2) VALUES (4);
    -- probe
    SELECT 1 AS c1 FROM t1 r1 WHERE r1.c2 |=| 4;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE FUNCTION shardfuzz.family1_eq(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::int8) OPERATOR(pg_catalog.=) ($2::int8); END';
    CREATE FUNCTION shardfuzz.family1_ne(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::int8) OPERATOR(pg_catalog.<>) ($2::int8); END';
    CREATE OPERATOR shardfuzz.|=| (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_eq, COMMUTATOR = OPERATOR(shardfuzz.|=|), HASHES, NEGATOR = OPERATOR(shardfuzz.|<>|), RESTRICT = eqsel, JOIN = eqjoinsel);
    CREATE OPERATOR shardfuzz.|<>| (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_ne, COMMUTATOR = OPERATOR(shardfuzz.|<>|), NEGATOR = OPERATOR(shardfuzz.|=|), RESTRICT = neqsel, JOIN = neqjoinsel);
    CREATE FUNCTION shardfuzz.family1_hash(int4) RETURNS int4 LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN hashint8($1::int8); END';
    CREATE FUNCTION shardfuzz.family1_seeded_hash(int4, int8) RETURNS int8 LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN hashint8extended($1::int8, $2); END';
    CREATE OPERATOR CLASS shardfuzz.family1_ops FOR TYPE int4 USING hash AS OPERATOR 1 shardfuzz.|=|, FUNCTION 1 shardfuzz.family1_hash(int4), FUNCTION 2 shardfuzz.family1_seeded_hash(int4, int8);
    CREATE TABLE t1 (c2 int4);
    INSERT INTO t1 (c2) VALUES (4);
    -- probe
    SELECT 1 AS c1 FROM t1 r1 WHERE r1.c2 |=| 4;

- fingerprint: "e630c00275"
  title: "PostgreSQL: rows lost with a match on the partition key and subpartitions"
  status: "open"
  link: "examples/bugs/postgres/default-subpartition-pruned.sql"
  engine: "postgres"
  kind: "rows"
  trigger:
    - "partition-key-join"
    - "partitioned"
    - "subpartitions"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4, c2 int4) PARTITION BY LIST (c2);
    CREATE TABLE t1_p0 PARTITION OF t1 FOR VALUES IN (4, 5) PARTITION BY RANGE (c2);
    CREATE TABLE t1_p0_p0 PARTITION OF t1_p0 FOR VALUES FROM (7) TO (8);
    CREATE TABLE t1_p0_p1 PARTITION OF t1_p0 DEFAULT;
    INSERT INTO t1 (c1, c2) VALUES (4, 4);
    -- probe
    SELECT 1 AS c2 FROM t1 r1 WHERE r1.c2 = r1.c1;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4, c2 int4);
    INSERT INTO t1 (c1, c2) VALUES (4, 4);
    -- probe
    SELECT 1 AS c2 FROM t1 r1 WHERE r1.c2 = r1.c1;

- fingerprint: "239d264fa7"
  title: "PostgreSQL: rows lost with a filter on the partition key and subpartitions"
  status: "open"
  link: "examples/bugs/postgres/default-subpartition-pruned.sql"
  engine: "postgres"
  kind: "rows"
  trigger:
    - "partition-key-filter"
    - "partitioned"
    - "subpartitions"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c2 int4) PARTITION BY LIST (c2);
    CREATE TABLE t1_p0 PARTITION OF t1 FOR VALUES IN (4, 5) PARTITION BY RANGE (c2);
    CREATE TABLE t1_p0_p0 PARTITION OF t1_p0 FOR VALUES FROM (7) TO (8);
    CREATE TABLE t1_p0_p1 PARTITION OF t1_p0 DEFAULT;
    INSERT INTO t1 (c2) VALUES (4);
    -- probe
    SELECT 1 AS c1 FROM t1 r1 WHERE r1.c2 <> 3;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c2 int4);
    INSERT INTO t1 (c2) VALUES (4);
    -- probe
    SELECT 1 AS c1 FROM t1 r1 WHERE r1.c2 <> 3;

- fingerprint: "aa1cca4561"
  title: "PostgreSQL: rows lost with VALUES and subpartitions"
  status: "open"
  link: "examples/bugs/postgres/default-subpartition-pruned.sql"
  engine: "postgres"
  kind: "rows"
  trigger:
    - "partitioned"
    - "subpartitions"
    - "values"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c2 int4, c3 int4) PARTITION BY LIST (c3);
    CREATE TABLE t1_p0 PARTITION OF t1 FOR VALUES IN (4, 5) PARTITION BY RANGE (c3);
    CREATE TABLE t1_p0_p0 PARTITION OF t1_p0 FOR VALUES FROM (7) TO (8);
    CREATE TABLE t1_p0_p1 PARTITION OF t1_p0 DEFAULT;
    INSERT INTO t1 (c2, c3) VALUES (8, 4);
    -- probe
    SELECT 1 AS c1 FROM t1 r1 JOIN (VALUES (0)) r2 (c1) ON r1.c2 <> 1;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c2 int4, c3 int4);
    INSERT INTO t1 (c2, c3) VALUES (8, 4);
    -- probe
    SELECT 1 AS c1 FROM t1 r1 JOIN (VALUES (0)) r2 (c1) ON r1.c2 <> 1;

- fingerprint: "47da207c85"
  title: "PostgreSQL: rows lost with a cross-type comparison, a filter on the partition key and subpartitions"
  status: "open"
  link: "examples/bugs/postgres/default-subpartition-pruned.sql"
  engine: "postgres"
  kind: "rows"
  trigger:
    - "cross-type-comparison"
    - "partition-key-filter"
    - "partitioned"
    - "subpartitions"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4) PARTITION BY LIST (c1);
    CREATE TABLE t1_p0 PARTITION OF t1 FOR VALUES IN (0, 2) PARTITION BY RANGE (c1);
    CREATE TABLE t1_p0_p0 PARTITION OF t1_p0 FOR VALUES FROM (-2) TO (0);
    CREATE TABLE t1_p0_p1 PARTITION OF t1_p0 DEFAULT;
    INSERT INTO t1 (c1) VALUES (2);
    -- probe
    SELECT 1 AS c2 FROM t1 r1 WHERE r1.c1 = '2.0'::numeric;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4);
    INSERT INTO t1 (c1) VALUES (2);
    -- probe
    SELECT 1 AS c2 FROM t1 r1 WHERE r1.c1 = '2.0'::numeric;

# ORDER BY ... USING is sent to a foreign partition as the default order
- fingerprint: "fad54bae65"
  title: "PostgreSQL: rows out of order with ORDER BY USING, hash partitions and postgres_fdw partitions"
  status: "open"
  link: "examples/bugs/postgres/foreign-sort-ignores-operator.sql"
  engine: "postgres"
  kind: "rows"
  trigger:
    - "foreign-partitions"
    - "hash-partitions"
    - "order-by-using"
    - "partitioned"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    CREATE EXTENSION IF NOT EXISTS postgres_fdw SCHEMA public;
    DO $$BEGIN EXECUTE format('CREATE SERVER IF NOT EXISTS shardfuzz_loopback FOREIGN DATA WRAPPER postgres_fdw OPTIONS (host %L, port %L, dbname %L)', split_part(current_setting('unix_socket_directories'), ',', 1), current_setting('port'), current_database()); EXECUTE format('CREATE USER MAPPING IF NOT EXISTS FOR CURRENT_USER SERVER shardfuzz_loopback OPTIONS (user %L)', current_user); END$$;
    SET search_path = shardfuzz;
    CREATE FUNCTION shardfuzz.family1_eq(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::int8) OPERATOR(pg_catalog.=) ($2::int8); END';
    CREATE FUNCTION shardfuzz.family1_lt(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::int8) OPERATOR(pg_catalog.>) ($2::int8); END';
    CREATE FUNCTION shardfuzz.family1_le(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::int8) OPERATOR(pg_catalog.>=) ($2::int8); END';
    CREATE FUNCTION shardfuzz.family1_ge(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::int8) OPERATOR(pg_catalog.<=) ($2::int8); END';
    CREATE FUNCTION shardfuzz.family1_gt(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::int8) OPERATOR(pg_catalog.<) ($2::int8); END';
    CREATE FUNCTION shardfuzz.family1_ne(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::int8) OPERATOR(pg_catalog.<>) ($2::int8); END';
    CREATE OPERATOR shardfuzz.|=| (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_eq, COMMUTATOR = OPERATOR(shardfuzz.|=|), MERGES, NEGATOR = OPERATOR(shardfuzz.|<>|), RESTRICT = eqsel, JOIN = eqjoinsel);
    CREATE OPERATOR shardfuzz.|<| (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_lt, COMMUTATOR = OPERATOR(shardfuzz.|>|), NEGATOR = OPERATOR(shardfuzz.|>=|), RESTRICT = scalarltsel, JOIN = scalarltjoinsel);
    CREATE OPERATOR shardfuzz.|<=| (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_le, COMMUTATOR = OPERATOR(shardfuzz.|>=|), NEGATOR = OPERATOR(shardfuzz.|>|), RESTRICT = scalarltsel, JOIN = scalarltjoinsel);
    CREATE OPERATOR shardfuzz.|>=| (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_ge, COMMUTATOR = OPERATOR(shardfuzz.|<=|), NEGATOR = OPERATOR(shardfuzz.|<|), RESTRICT = scalargtsel, JOIN = scalargtjoinsel);
    CREATE OPERATOR shardfuzz.|>| (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_gt, COMMUTATOR = OPERATOR(shardfuzz.|<|), NEGATOR = OPERATOR(shardfuzz.|<=|), RESTRICT = scalargtsel, JOIN = scalargtjoinsel);
    CREATE OPERATOR shardfuzz.|<>| (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_ne, COMMUTATOR = OPERATOR(shardfuzz.|<>|), NEGATOR = OPERATOR(shardfuzz.|=|), RESTRICT = neqsel, JOIN = neqjoinsel);
    CREATE FUNCTION shardfuzz.family1_cmp(int4, int4) RETURNS int4 LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN btint8cmp($2::int8, $1::int8); END';
    CREATE OPERATOR CLASS shardfuzz.family1_ops FOR TYPE int4 USING btree AS OPERATOR 1 shardfuzz.|<|, OPERATOR 2 shardfuzz.|<=|, OPERATOR 3 shardfuzz.|=|, OPERATOR 4 shardfuzz.|>=|, OPERATOR 5 shardfuzz.|>|, FUNCTION 1 shardfuzz.family1_cmp(int4, int4);
    CREATE TABLE t1 (c1 int4, c3 int4, c2 int4) PARTITION BY HASH (c1);
    CREATE TABLE t1_p0_remote (LIKE t1);
    CREATE FOREIGN TABLE t1_p0 PARTITION OF t1 FOR VALUES WITH (MODULUS 2, REMAINDER 0) SERVER shardfuzz_loopback OPTIONS (table_name 't1_p0_remote');
    CREATE TABLE t1_p1_remote (LIKE t1);
    CREATE FOREIGN TABLE t1_p1 PARTITION OF t1 FOR VALUES WITH (MODULUS 2, REMAINDER 1) SERVER shardfuzz_loopback OPTIONS (table_name 't1_p1_remote');
    INSERT INTO t1 (c1, c3, c2) VALUES (2, 2, 0), (2, 1, 3);
    -- probe ordered
    SELECT r1.c3 FROM t1 r1 ORDER BY r1.c2 USING |<|, c3;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE FUNCTION shardfuzz.family1_eq(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::int8) OPERATOR(pg_catalog.=) ($2::int8); END';
    CREATE FUNCTION shardfuzz.family1_lt(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::int8) OPERATOR(pg_catalog.>) ($2::int8); END';
    CREATE FUNCTION shardfuzz.family1_le(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::int8) OPERATOR(pg_catalog.>=) ($2::int8); END';
    CREATE FUNCTION shardfuzz.family1_ge(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::int8) OPERATOR(pg_catalog.<=) ($2::int8); END';
    CREATE FUNCTION shardfuzz.family1_gt(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::int8) OPERATOR(pg_catalog.<) ($2::int8); END';
    CREATE FUNCTION shardfuzz.family1_ne(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::int8) OPERATOR(pg_catalog.<>) ($2::int8); END';
    CREATE OPERATOR shardfuzz.|=| (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_eq, COMMUTATOR = OPERATOR(shardfuzz.|=|), MERGES, NEGATOR = OPERATOR(shardfuzz.|<>|), RESTRICT = eqsel, JOIN = eqjoinsel);
    CREATE OPERATOR shardfuzz.|<| (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_lt, COMMUTATOR = OPERATOR(shardfuzz.|>|), NEGATOR = OPERATOR(shardfuzz.|>=|), RESTRICT = scalarltsel, JOIN = scalarltjoinsel);
    CREATE OPERATOR shardfuzz.|<=| (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_le, COMMUTATOR = OPERATOR(shardfuzz.|>=|), NEGATOR = OPERATOR(shardfuzz.|>|), RESTRICT = scalarltsel, JOIN = scalarltjoinsel);
    CREATE OPERATOR shardfuzz.|>=| (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_ge, COMMUTATOR = OPERATOR(shardfuzz.|<=|), NEGATOR = OPERATOR(shardfuzz.|<|), RESTRICT = scalargtsel, JOIN = scalargtjoinsel);
    CREATE OPERATOR shardfuzz.|>| (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_gt, COMMUTATOR = OPERATOR(shardfuzz.|<|), NEGATOR = OPERATOR(shardfuzz.|<=|), RESTRICT = scalargtsel, JOIN = scalargtjoinsel);
    CREATE OPERATOR shardfuzz.|<>| (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_ne, COMMUTATOR = OPERATOR(shardfuzz.|<>|), NEGATOR = OPERATOR(shardfuzz.|=|), RESTRICT = neqsel, JOIN = neqjoinsel);
    CREATE FUNCTION shardfuzz.family1_cmp(int4, int4) RETURNS int4 LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN btint8cmp($2::int8, $1::int8); END';
    CREATE OPERATOR CLASS shardfuzz.family1_ops FOR TYPE int4 USING btree AS OPERATOR 1 shardfuzz.|<|, OPERATOR 2 shardfuzz.|<=|, OPERATOR 3 shardfuzz.|=|, OPERATOR 4 shardfuzz.|>=|, OPERATOR 5 shardfuzz.|>|, FUNCTION 1 shardfuzz.family1_cmp(int4, int4);
    CREATE TABLE t1 (c1 int4, c3 int4, c2 int4);
    INSERT INTO t1 (c1, c3, c2) VALUES (2, 1, 3), (2, 2, 0);
    -- probe ordered
    SELECT r1.c3 FROM t1 r1 ORDER BY r1.c2 USING |<|, c3;

# GROUPING() in HAVING over a foreign partition is an internal error
- fingerprint: "f557150f9f"
  title: "PostgreSQL: error \"GroupingFunc found in non-Agg plan node\" with grouping sets, HAVING, a partitioned table and postgres_fdw partitions"
  status: "open"
  link: "examples/bugs/postgres/grouping-function-foreign-partition.sql"
  engine: "postgres"
  kind: "error"
  trigger:
    - "foreign-partitions"
    - "group-by"
    - "grouping-sets"
    - "having"
    - "partitioned"
  error: "XX000 ExecInitExprRec: GroupingFunc found in non-Agg plan node"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    CREATE EXTENSION IF NOT EXISTS postgres_fdw SCHEMA public;
    DO $$BEGIN EXECUTE format('CREATE SERVER IF NOT EXISTS shardfuzz_loopback FOREIGN DATA WRAPPER postgres_fdw OPTIONS (host %L, port %L, dbname %L)', split_part(current_setting('unix_socket_directories'), ',', 1), current_setting('port'), current_database()); EXECUTE format('CREATE USER MAPPING IF NOT EXISTS FOR CURRENT_USER SERVER shardfuzz_loopback OPTIONS (user %L)', current_user); END$$;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4) PARTITION BY LIST (c1);
    CREATE TABLE t1_p0_remote (LIKE t1);
    CREATE FOREIGN TABLE t1_p0 PARTITION OF t1 FOR VALUES IN (9) SERVER shardfuzz_loopback OPTIONS (table_name 't1_p0_remote');
    SET enable_partitionwise_aggregate = on;
    -- probe
    SELECT 1 AS c1 FROM t1 r1 GROUP BY GROUPING SETS ((r1.c1)) HAVING (GROUPING(r1.c1)::int4) = 0;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4);
    -- probe
    SELECT 1 AS c1 FROM t1 r1 GROUP BY GROUPING SETS ((r1.c1)) HAVING (GROUPING(r1.c1)::int4) = 0;

# A hash join in a correlated subquery keeps its hash table when an outer value in its key changes
- fingerprint: "f26fa4eeea"
  title: "PostgreSQL: rows lost with IN (subquery) and an outer reference"
  status: "open"
  link: "examples/bugs/postgres/hash-join-keeps-stale-table.sql"
  engine: "postgres"
  kind: "rows"
  trigger:
    - "correlation"
    - "in-subquery"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4);
    INSERT INTO t1 (c1) VALUES (0), (2);
    ANALYZE t1;
    CREATE TABLE t2 (c2 int4);
    INSERT INTO t2 (c2) VALUES (2);
    -- probe
    SELECT 1 AS c1 FROM t1 r1 JOIN t1 r2 ON 1 IN (SELECT 1 AS c3 FROM t1 r3 CROSS JOIN t2 r4 WHERE r4.c2 = (r1.c1 + r3.c1));
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4);
    INSERT INTO t1 (c1) VALUES (2), (0);
    CREATE TABLE t2 (c2 int4);
    INSERT INTO t2 (c2) VALUES (2);
    -- probe
    SELECT 1 AS c1 FROM t1 r1 JOIN t1 r2 ON 1 IN (SELECT 1 AS c3 FROM t1 r3 CROSS JOIN t2 r4 WHERE r4.c2 = (r1.c1 + r3.c1));

# An INSERT into a table hash-partitioned by text[] finds no collation
- fingerprint: "67074cd6ba"
  title: "PostgreSQL: error \"could not determine which collation to use for string hashing\" with an array and hash partitions"
  status: "open"
  link: "examples/bugs/postgres/hash-partition-array-collation.sql"
  engine: "postgres"
  kind: "error"
  trigger:
    - "array"
    - "hash-partitions"
    - "partitioned"
  error: "42P22 could"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 text[]) PARTITION BY HASH (c1);
    CREATE TABLE t1_p0 PARTITION OF t1 FOR VALUES WITH (MODULUS 2, REMAINDER 0);
    CREATE TABLE t1_p1 PARTITION OF t1 FOR VALUES WITH (MODULUS 2, REMAINDER 1);
    -- probe
    DO $probe$BEGIN EXECUTE $sql$INSERT INTO t1 (c1) VALUES ('{a,a}')$sql$; END$probe$;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 text[]);
    INSERT INTO t1 (c1) VALUES ('{a,a}');
    -- probe
    DO $probe$BEGIN END$probe$;

# Pruning by an inequality on the first column of a range key and an equality on the second crashes
- fingerprint: "8c52927f61"
  title: "PostgreSQL: crash with a filter on the partition key and a partition key of several columns"
  status: "open"
  link: "examples/bugs/postgres/multi-column-pruning-crash.sql"
  engine: "postgres"
  kind: "crash"
  trigger:
    - "multi-column-partition-key"
    - "partition-key-filter"
    - "partitioned"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c2 bytea, c3 int4) PARTITION BY RANGE (c3, c2);
    CREATE TABLE t1_p0 PARTITION OF t1 FOR VALUES FROM (MINVALUE, MINVALUE) TO (2, '\x');
    CREATE TABLE t1_p1 PARTITION OF t1 FOR VALUES FROM (2, '\x') TO (MAXVALUE, MAXVALUE);
    -- probe
    SELECT 1 AS c1 FROM t1 r1 JOIN t1 r2 ON r1.c3 <= 0 WHERE r1.c2 = '\x41'::bytea;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c2 bytea, c3 int4);
    -- probe
    SELECT 1 AS c1 FROM t1 r1 JOIN t1 r2 ON r1.c3 <= 0 WHERE r1.c2 = '\x41'::bytea;

# A negated NaN hashes apart from NaN, so UNION keeps both
- fingerprint: "2477b9f258"
  title: "PostgreSQL: extra rows with arithmetic on NaN and infinity and UNION"
  status: "open"
  link: "examples/bugs/postgres/nan-hashed-by-bits.sql"
  engine: "postgres"
  kind: "rows"
  trigger:
    - "float-arithmetic"
    - "union"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 float4);
    INSERT INTO t1 (c1) VALUES ('NaN');
    -- probe
    SELECT 1 AS c2 FROM (SELECT (- r1.c1) AS c3 FROM t1 r1 UNION SELECT r2.c1 AS c2 FROM t1 r2) r3;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 float4);
    INSERT INTO t1 (c1) VALUES ('NaN');
    -- probe
    SELECT 1 AS c2 FROM (SELECT (- r1.c1) AS c3 FROM t1 r1 UNION SELECT r2.c1 AS c2 FROM t1 r2) r3;

- fingerprint: "bce75d1b3a"
  title: "PostgreSQL: rows lost with arithmetic on NaN and infinity and IN (subquery)"
  status: "open"
  link: "examples/bugs/postgres/nan-hashed-by-bits.sql"
  engine: "postgres"
  kind: "rows"
  trigger:
    - "float-arithmetic"
    - "in-subquery"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 float4);
    INSERT INTO t1 (c1) VALUES ('NaN');
    -- probe
    SELECT 1 AS c2 FROM t1 r1 WHERE r1.c1 IN (SELECT (- r2.c1) AS c2 FROM t1 r2);
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 float4);
    INSERT INTO t1 (c1) VALUES ('NaN');
    -- probe
    SELECT 1 AS c2 FROM t1 r1 WHERE r1.c1 IN (SELECT (- r2.c1) AS c2 FROM t1 r2);

# A partitionwise sum ignores a partition whose values are all NaN
- fingerprint: "e5df5fe774"
  title: "PostgreSQL: wrong rows with an aggregate and a partitioned table"
  status: "open"
  link: "examples/bugs/postgres/numeric-combine-drops-nan.sql"
  engine: "postgres"
  kind: "rows"
  trigger:
    - "aggregate"
    - "partitioned"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c2 numeric) PARTITION BY LIST (c2);
    CREATE TABLE t1_p0 PARTITION OF t1 FOR VALUES IN ('2');
    CREATE TABLE t1_p1 PARTITION OF t1 FOR VALUES IN ('NaN');
    INSERT INTO t1 (c2) VALUES ('NaN'), ('2.0');
    SET enable_partitionwise_aggregate = on;
    -- probe
    SELECT sum(r1.c2) AS c1 FROM t1 r1;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c2 numeric);
    INSERT INTO t1 (c2) VALUES ('2.0'), ('NaN');
    -- probe
    SELECT sum(r1.c2) AS c1 FROM t1 r1;

# A partitionwise GROUP BY ignores that the partition key has another collation
- fingerprint: "f0d95d19cd"
  title: "PostgreSQL: extra rows with GROUP BY, a collation, hash partitions and an expression as partition key"
  status: "open"
  link: "examples/bugs/postgres/partitionwise-group-other-collation.sql"
  engine: "postgres"
  kind: "rows"
  trigger:
    - "collation"
    - "group-by"
    - "hash-partitions"
    - "partition-expression"
    - "partitioned"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE COLLATION shardfuzz.nocase (provider = icu, locale = '@colStrength=secondary', deterministic = false);
    CREATE TABLE t1 (c2 text COLLATE nocase) PARTITION BY HASH ((c2::text COLLATE "C"));
    CREATE TABLE t1_p0 PARTITION OF t1 FOR VALUES WITH (MODULUS 2, REMAINDER 0);
    CREATE TABLE t1_p1 PARTITION OF t1 FOR VALUES WITH (MODULUS 2, REMAINDER 1);
    INSERT INTO t1 (c2) VALUES ('Ab'), ('AB');
    SET enable_partitionwise_aggregate = on;
    -- probe
    SELECT 1 AS c1 FROM t1 r1 GROUP BY r1.c2;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE COLLATION shardfuzz.nocase (provider = icu, locale = '@colStrength=secondary', deterministic = false);
    CREATE TABLE t1 (c2 text COLLATE nocase);
    INSERT INTO t1 (c2) VALUES ('AB'), ('Ab');
    -- probe
    SELECT 1 AS c1 FROM t1 r1 GROUP BY r1.c2;

# A partitionwise GROUP BY ignores that ORDER BY USING gave it another equality
- fingerprint: "e561502b82"
  title: "PostgreSQL: extra rows with GROUP BY under the equality of ORDER BY USING and a partitioned table"
  status: "open"
  link: "examples/bugs/postgres/partitionwise-group-other-equality.sql"
  engine: "postgres"
  kind: "rows"
  trigger:
    - "group-by"
    - "group-by-using"
    - "order-by-using"
    - "partitioned"
  target: |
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
  reference: |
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
    CREATE TABLE t1 (c1 int4);
    INSERT INTO t1 (c1) VALUES (1), (-1);
    -- probe
    SELECT 1 AS c2 FROM t1 r1 GROUP BY r1.c1 ORDER BY r1.c1 USING |<|;

- fingerprint: "9a49184911"
  title: "PostgreSQL: extra rows with GROUP BY, a partitioned table and a partition key with its own class"
  status: "open"
  link: "examples/bugs/postgres/partitionwise-group-other-equality.sql"
  engine: "postgres"
  kind: "rows"
  trigger:
    - "group-by"
    - "partition-class"
    - "partitioned"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE FUNCTION shardfuzz.family1_eq(numeric, numeric) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::text) OPERATOR(pg_catalog.=) ($2::text); END';
    CREATE FUNCTION shardfuzz.family1_lt(numeric, numeric) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::text) OPERATOR(pg_catalog.<) ($2::text); END';
    CREATE FUNCTION shardfuzz.family1_le(numeric, numeric) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::text) OPERATOR(pg_catalog.<=) ($2::text); END';
    CREATE FUNCTION shardfuzz.family1_ge(numeric, numeric) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::text) OPERATOR(pg_catalog.>=) ($2::text); END';
    CREATE FUNCTION shardfuzz.family1_gt(numeric, numeric) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::text) OPERATOR(pg_catalog.>) ($2::text); END';
    CREATE FUNCTION shardfuzz.family1_ne(numeric, numeric) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::text) OPERATOR(pg_catalog.<>) ($2::text); END';
    CREATE OPERATOR shardfuzz.|=| (LEFTARG = numeric, RIGHTARG = numeric, PROCEDURE = shardfuzz.family1_eq, COMMUTATOR = OPERATOR(shardfuzz.|=|), MERGES, NEGATOR = OPERATOR(shardfuzz.|<>|), RESTRICT = eqsel, JOIN = eqjoinsel);
    CREATE OPERATOR shardfuzz.|<| (LEFTARG = numeric, RIGHTARG = numeric, PROCEDURE = shardfuzz.family1_lt, COMMUTATOR = OPERATOR(shardfuzz.|>|), NEGATOR = OPERATOR(shardfuzz.|>=|), RESTRICT = scalarltsel, JOIN = scalarltjoinsel);
    CREATE OPERATOR shardfuzz.|<=| (LEFTARG = numeric, RIGHTARG = numeric, PROCEDURE = shardfuzz.family1_le, COMMUTATOR = OPERATOR(shardfuzz.|>=|), NEGATOR = OPERATOR(shardfuzz.|>|), RESTRICT = scalarltsel, JOIN = scalarltjoinsel);
    CREATE OPERATOR shardfuzz.|>=| (LEFTARG = numeric, RIGHTARG = numeric, PROCEDURE = shardfuzz.family1_ge, COMMUTATOR = OPERATOR(shardfuzz.|<=|), NEGATOR = OPERATOR(shardfuzz.|<|), RESTRICT = scalargtsel, JOIN = scalargtjoinsel);
    CREATE OPERATOR shardfuzz.|>| (LEFTARG = numeric, RIGHTARG = numeric, PROCEDURE = shardfuzz.family1_gt, COMMUTATOR = OPERATOR(shardfuzz.|<|), NEGATOR = OPERATOR(shardfuzz.|<=|), RESTRICT = scalargtsel, JOIN = scalargtjoinsel);
    CREATE OPERATOR shardfuzz.|<>| (LEFTARG = numeric, RIGHTARG = numeric, PROCEDURE = shardfuzz.family1_ne, COMMUTATOR = OPERATOR(shardfuzz.|<>|), NEGATOR = OPERATOR(shardfuzz.|=|), RESTRICT = neqsel, JOIN = neqjoinsel);
    CREATE FUNCTION shardfuzz.family1_cmp(numeric, numeric) RETURNS int4 LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN bttextcmp($1::text, $2::text); END';
    CREATE OPERATOR CLASS shardfuzz.family1_ops FOR TYPE numeric USING btree AS OPERATOR 1 shardfuzz.|<|, OPERATOR 2 shardfuzz.|<=|, OPERATOR 3 shardfuzz.|=|, OPERATOR 4 shardfuzz.|>=|, OPERATOR 5 shardfuzz.|>|, FUNCTION 1 shardfuzz.family1_cmp(numeric, numeric);
    CREATE TABLE t1 (c1 numeric) PARTITION BY LIST (c1 shardfuzz.family1_ops);
    CREATE TABLE t1_p0 PARTITION OF t1 FOR VALUES IN ('1.0');
    CREATE TABLE t1_p1 PARTITION OF t1 DEFAULT;
    INSERT INTO t1 (c1) VALUES ('1.0'), ('1');
    SET enable_partitionwise_aggregate = on;
    -- probe
    SELECT 1 AS c2 FROM t1 r1 GROUP BY r1.c1;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE FUNCTION shardfuzz.family1_eq(numeric, numeric) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::text) OPERATOR(pg_catalog.=) ($2::text); END';
    CREATE FUNCTION shardfuzz.family1_lt(numeric, numeric) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::text) OPERATOR(pg_catalog.<) ($2::text); END';
    CREATE FUNCTION shardfuzz.family1_le(numeric, numeric) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::text) OPERATOR(pg_catalog.<=) ($2::text); END';
    CREATE FUNCTION shardfuzz.family1_ge(numeric, numeric) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::text) OPERATOR(pg_catalog.>=) ($2::text); END';
    CREATE FUNCTION shardfuzz.family1_gt(numeric, numeric) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::text) OPERATOR(pg_catalog.>) ($2::text); END';
    CREATE FUNCTION shardfuzz.family1_ne(numeric, numeric) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::text) OPERATOR(pg_catalog.<>) ($2::text); END';
    CREATE OPERATOR shardfuzz.|=| (LEFTARG = numeric, RIGHTARG = numeric, PROCEDURE = shardfuzz.family1_eq, COMMUTATOR = OPERATOR(shardfuzz.|=|), MERGES, NEGATOR = OPERATOR(shardfuzz.|<>|), RESTRICT = eqsel, JOIN = eqjoinsel);
    CREATE OPERATOR shardfuzz.|<| (LEFTARG = numeric, RIGHTARG = numeric, PROCEDURE = shardfuzz.family1_lt, COMMUTATOR = OPERATOR(shardfuzz.|>|), NEGATOR = OPERATOR(shardfuzz.|>=|), RESTRICT = scalarltsel, JOIN = scalarltjoinsel);
    CREATE OPERATOR shardfuzz.|<=| (LEFTARG = numeric, RIGHTARG = numeric, PROCEDURE = shardfuzz.family1_le, COMMUTATOR = OPERATOR(shardfuzz.|>=|), NEGATOR = OPERATOR(shardfuzz.|>|), RESTRICT = scalarltsel, JOIN = scalarltjoinsel);
    CREATE OPERATOR shardfuzz.|>=| (LEFTARG = numeric, RIGHTARG = numeric, PROCEDURE = shardfuzz.family1_ge, COMMUTATOR = OPERATOR(shardfuzz.|<=|), NEGATOR = OPERATOR(shardfuzz.|<|), RESTRICT = scalargtsel, JOIN = scalargtjoinsel);
    CREATE OPERATOR shardfuzz.|>| (LEFTARG = numeric, RIGHTARG = numeric, PROCEDURE = shardfuzz.family1_gt, COMMUTATOR = OPERATOR(shardfuzz.|<|), NEGATOR = OPERATOR(shardfuzz.|<=|), RESTRICT = scalargtsel, JOIN = scalargtjoinsel);
    CREATE OPERATOR shardfuzz.|<>| (LEFTARG = numeric, RIGHTARG = numeric, PROCEDURE = shardfuzz.family1_ne, COMMUTATOR = OPERATOR(shardfuzz.|<>|), NEGATOR = OPERATOR(shardfuzz.|=|), RESTRICT = neqsel, JOIN = neqjoinsel);
    CREATE FUNCTION shardfuzz.family1_cmp(numeric, numeric) RETURNS int4 LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN bttextcmp($1::text, $2::text); END';
    CREATE OPERATOR CLASS shardfuzz.family1_ops FOR TYPE numeric USING btree AS OPERATOR 1 shardfuzz.|<|, OPERATOR 2 shardfuzz.|<=|, OPERATOR 3 shardfuzz.|=|, OPERATOR 4 shardfuzz.|>=|, OPERATOR 5 shardfuzz.|>|, FUNCTION 1 shardfuzz.family1_cmp(numeric, numeric);
    CREATE TABLE t1 (c1 numeric);
    INSERT INTO t1 (c1) VALUES ('1'), ('1.0');
    -- probe
    SELECT 1 AS c2 FROM t1 r1 GROUP BY r1.c1;

# A partitionwise join under a nondeterministic collation loses matches
- fingerprint: "55f89f83c3"
  title: "PostgreSQL: rows lost with a match on the partition key, a collation and hash partitions"
  status: "open"
  link: "examples/bugs/postgres/partitionwise-join-other-collation.sql"
  engine: "postgres"
  kind: "rows"
  trigger:
    - "collation"
    - "hash-partitions"
    - "partition-key-join"
    - "partitioned"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE COLLATION shardfuzz.nocase (provider = icu, locale = '@colStrength=secondary', deterministic = false);
    CREATE TABLE t1 (c2 text) PARTITION BY HASH (c2);
    CREATE TABLE t1_p0 PARTITION OF t1 FOR VALUES WITH (MODULUS 2, REMAINDER 0);
    CREATE TABLE t1_p1 PARTITION OF t1 FOR VALUES WITH (MODULUS 2, REMAINDER 1);
    INSERT INTO t1 (c2) VALUES ('ab');
    CREATE TABLE t2 (c1 text) PARTITION BY HASH (c1);
    CREATE TABLE t2_p0 PARTITION OF t2 FOR VALUES WITH (MODULUS 2, REMAINDER 0);
    CREATE TABLE t2_p1 PARTITION OF t2 FOR VALUES WITH (MODULUS 2, REMAINDER 1);
    INSERT INTO t2 (c1) VALUES ('Ab');
    SET enable_partitionwise_join = on;
    -- probe
    SELECT 1 AS c3 FROM t2 r1 JOIN t1 r2 ON r1.c1 = (r2.c2::text COLLATE nocase);
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE COLLATION shardfuzz.nocase (provider = icu, locale = '@colStrength=secondary', deterministic = false);
    CREATE TABLE t1 (c2 text);
    INSERT INTO t1 (c2) VALUES ('ab');
    CREATE TABLE t2 (c1 text);
    INSERT INTO t2 (c1) VALUES ('Ab');
    -- probe
    SELECT 1 AS c3 FROM t2 r1 JOIN t1 r2 ON r1.c1 = (r2.c2::text COLLATE nocase);

# DISTINCT over ROLLUP takes the key for its filter's constant, and loses the total row
- fingerprint: "d71a47f782"
  title: "PostgreSQL: rows lost with grouping sets and DISTINCT"
  status: "open"
  link: "examples/bugs/postgres/rollup-key-taken-for-constant.sql"
  engine: "postgres"
  kind: "rows"
  trigger:
    - "distinct"
    - "group-by"
    - "grouping-sets"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4);
    INSERT INTO t1 (c1) VALUES (6);
    -- probe
    SELECT DISTINCT r1.c1 FROM t1 r1 WHERE r1.c1 = 6 GROUP BY ROLLUP (r1.c1);
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4);
    INSERT INTO t1 (c1) VALUES (6);
    -- probe
    SELECT DISTINCT r1.c1 FROM t1 r1 WHERE r1.c1 = 6 GROUP BY ROLLUP (r1.c1);

# A filter on the second column of a subpartition's range key prunes the partition that holds the row
- fingerprint: "a8443dac39"
  title: "PostgreSQL: rows lost with a filter on the partition key, subpartitions and a partition key of several columns"
  status: "open"
  link: "examples/bugs/postgres/subpartition-pruning-multi-column.sql"
  engine: "postgres"
  kind: "rows"
  trigger:
    - "multi-column-partition-key"
    - "partition-key-filter"
    - "partitioned"
    - "subpartitions"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4, c3 int4) PARTITION BY RANGE (c3);
    CREATE TABLE t1_p0 PARTITION OF t1 FOR VALUES FROM (MINVALUE) TO (5) PARTITION BY RANGE (c3, c1);
    CREATE TABLE t1_p0_p0 PARTITION OF t1_p0 FOR VALUES FROM (MINVALUE, MINVALUE) TO (5, 1);
    CREATE TABLE t1_p0_p1 PARTITION OF t1_p0 FOR VALUES FROM (5, 1) TO (MAXVALUE, MAXVALUE);
    CREATE TABLE t1_p0_p2 PARTITION OF t1_p0 DEFAULT;
    CREATE TABLE t1_p1 PARTITION OF t1 FOR VALUES FROM (5) TO (MAXVALUE) PARTITION BY RANGE (c3, c1);
    CREATE TABLE t1_p1_p0 PARTITION OF t1_p1 FOR VALUES FROM (MINVALUE, MINVALUE) TO (5, 1);
    CREATE TABLE t1_p1_p1 PARTITION OF t1_p1 FOR VALUES FROM (5, 1) TO (MAXVALUE, MAXVALUE);
    CREATE TABLE t1_p1_p2 PARTITION OF t1_p1 DEFAULT;
    INSERT INTO t1 (c1, c3) VALUES (3, 5);
    -- probe
    SELECT 1 AS c2 FROM t1 r1 WHERE r1.c1 = 3;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4, c3 int4);
    INSERT INTO t1 (c1, c3) VALUES (3, 5);
    -- probe
    SELECT 1 AS c2 FROM t1 r1 WHERE r1.c1 = 3;

# A unique index with a coarser class than the partition key's is accepted, and holds only per partition
- fingerprint: "f8d45d83eb"
  title: "PostgreSQL: constraint not enforced with a partitioned table, an index with its own class and a unique index"
  status: "open"
  link: "examples/bugs/postgres/unique-index-other-class.sql"
  engine: "postgres"
  kind: "constraint"
  trigger:
    - "index-class"
    - "partitioned"
    - "unique-index"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE FUNCTION shardfuzz.family1_eq(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::int8 % 10) OPERATOR(pg_catalog.=) ($2::int8 % 10); END';
    CREATE FUNCTION shardfuzz.family1_lt(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::int8 % 10) OPERATOR(pg_catalog.<) ($2::int8 % 10); END';
    CREATE FUNCTION shardfuzz.family1_le(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::int8 % 10) OPERATOR(pg_catalog.<=) ($2::int8 % 10); END';
    CREATE FUNCTION shardfuzz.family1_ge(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::int8 % 10) OPERATOR(pg_catalog.>=) ($2::int8 % 10); END';
    CREATE FUNCTION shardfuzz.family1_gt(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::int8 % 10) OPERATOR(pg_catalog.>) ($2::int8 % 10); END';
    CREATE FUNCTION shardfuzz.family1_ne(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::int8 % 10) OPERATOR(pg_catalog.<>) ($2::int8 % 10); END';
    CREATE OPERATOR shardfuzz.|=| (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_eq, COMMUTATOR = OPERATOR(shardfuzz.|=|), MERGES, NEGATOR = OPERATOR(shardfuzz.|<>|), RESTRICT = eqsel, JOIN = eqjoinsel);
    CREATE OPERATOR shardfuzz.|<| (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_lt, COMMUTATOR = OPERATOR(shardfuzz.|>|), NEGATOR = OPERATOR(shardfuzz.|>=|), RESTRICT = scalarltsel, JOIN = scalarltjoinsel);
    CREATE OPERATOR shardfuzz.|<=| (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_le, COMMUTATOR = OPERATOR(shardfuzz.|>=|), NEGATOR = OPERATOR(shardfuzz.|>|), RESTRICT = scalarltsel, JOIN = scalarltjoinsel);
    CREATE OPERATOR shardfuzz.|>=| (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_ge, COMMUTATOR = OPERATOR(shardfuzz.|<=|), NEGATOR = OPERATOR(shardfuzz.|<|), RESTRICT = scalargtsel, JOIN = scalargtjoinsel);
    CREATE OPERATOR shardfuzz.|>| (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_gt, COMMUTATOR = OPERATOR(shardfuzz.|<|), NEGATOR = OPERATOR(shardfuzz.|<=|), RESTRICT = scalargtsel, JOIN = scalargtjoinsel);
    CREATE OPERATOR shardfuzz.|<>| (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_ne, COMMUTATOR = OPERATOR(shardfuzz.|<>|), NEGATOR = OPERATOR(shardfuzz.|=|), RESTRICT = neqsel, JOIN = neqjoinsel);
    CREATE FUNCTION shardfuzz.family1_cmp(int4, int4) RETURNS int4 LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN btint8cmp($1::int8 % 10, $2::int8 % 10); END';
    CREATE OPERATOR CLASS shardfuzz.family1_ops FOR TYPE int4 USING btree AS OPERATOR 1 shardfuzz.|<|, OPERATOR 2 shardfuzz.|<=|, OPERATOR 3 shardfuzz.|=|, OPERATOR 4 shardfuzz.|>=|, OPERATOR 5 shardfuzz.|>|, FUNCTION 1 shardfuzz.family1_cmp(int4, int4);
    CREATE TABLE t1 (c1 int4) PARTITION BY RANGE (c1);
    CREATE TABLE t1_p0 PARTITION OF t1 FOR VALUES FROM (MINVALUE) TO (2);
    CREATE TABLE t1_p1 PARTITION OF t1 FOR VALUES FROM (2) TO (MAXVALUE);
    INSERT INTO t1 (c1) VALUES (21), (1);
    -- probe
    CREATE UNIQUE INDEX t1_i5 ON t1 (c1 shardfuzz.family1_ops);
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE FUNCTION shardfuzz.family1_eq(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::int8 % 10) OPERATOR(pg_catalog.=) ($2::int8 % 10); END';
    CREATE FUNCTION shardfuzz.family1_lt(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::int8 % 10) OPERATOR(pg_catalog.<) ($2::int8 % 10); END';
    CREATE FUNCTION shardfuzz.family1_le(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::int8 % 10) OPERATOR(pg_catalog.<=) ($2::int8 % 10); END';
    CREATE FUNCTION shardfuzz.family1_ge(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::int8 % 10) OPERATOR(pg_catalog.>=) ($2::int8 % 10); END';
    CREATE FUNCTION shardfuzz.family1_gt(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::int8 % 10) OPERATOR(pg_catalog.>) ($2::int8 % 10); END';
    CREATE FUNCTION shardfuzz.family1_ne(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::int8 % 10) OPERATOR(pg_catalog.<>) ($2::int8 % 10); END';
    CREATE OPERATOR shardfuzz.|=| (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_eq, COMMUTATOR = OPERATOR(shardfuzz.|=|), MERGES, NEGATOR = OPERATOR(shardfuzz.|<>|), RESTRICT = eqsel, JOIN = eqjoinsel);
    CREATE OPERATOR shardfuzz.|<| (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_lt, COMMUTATOR = OPERATOR(shardfuzz.|>|), NEGATOR = OPERATOR(shardfuzz.|>=|), RESTRICT = scalarltsel, JOIN = scalarltjoinsel);
    CREATE OPERATOR shardfuzz.|<=| (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_le, COMMUTATOR = OPERATOR(shardfuzz.|>=|), NEGATOR = OPERATOR(shardfuzz.|>|), RESTRICT = scalarltsel, JOIN = scalarltjoinsel);
    CREATE OPERATOR shardfuzz.|>=| (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_ge, COMMUTATOR = OPERATOR(shardfuzz.|<=|), NEGATOR = OPERATOR(shardfuzz.|<|), RESTRICT = scalargtsel, JOIN = scalargtjoinsel);
    CREATE OPERATOR shardfuzz.|>| (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_gt, COMMUTATOR = OPERATOR(shardfuzz.|<|), NEGATOR = OPERATOR(shardfuzz.|<=|), RESTRICT = scalargtsel, JOIN = scalargtjoinsel);
    CREATE OPERATOR shardfuzz.|<>| (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_ne, COMMUTATOR = OPERATOR(shardfuzz.|<>|), NEGATOR = OPERATOR(shardfuzz.|=|), RESTRICT = neqsel, JOIN = neqjoinsel);
    CREATE FUNCTION shardfuzz.family1_cmp(int4, int4) RETURNS int4 LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN btint8cmp($1::int8 % 10, $2::int8 % 10); END';
    CREATE OPERATOR CLASS shardfuzz.family1_ops FOR TYPE int4 USING btree AS OPERATOR 1 shardfuzz.|<|, OPERATOR 2 shardfuzz.|<=|, OPERATOR 3 shardfuzz.|=|, OPERATOR 4 shardfuzz.|>=|, OPERATOR 5 shardfuzz.|>|, FUNCTION 1 shardfuzz.family1_cmp(int4, int4);
    CREATE TABLE t1 (c1 int4);
    INSERT INTO t1 (c1) VALUES (1), (21);
    -- probe
    CREATE UNIQUE INDEX t1_i5 ON t1 (c1 shardfuzz.family1_ops);

# A join under a case-insensitive collation is taken for unique by a case-sensitive primary key
- fingerprint: "2fb0cbf3f6"
  title: "PostgreSQL: rows lost with a cross-type comparison, a match on an indexed column, a collation and a primary key"
  status: "open"
  link: "examples/bugs/postgres/unique-index-other-collation.sql"
  engine: "postgres"
  kind: "rows"
  trigger:
    - "collation"
    - "cross-type-comparison"
    - "index-key-join"
    - "primary-key"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE COLLATION shardfuzz.nocase (provider = icu, locale = '@colStrength=secondary', deterministic = false);
    CREATE TABLE t1 (c1 text, PRIMARY KEY (c1));
    INSERT INTO t1 (c1) VALUES ('AB'), ('ab');
    -- probe
    SELECT 1 AS c2 FROM t1 r2 JOIN t1 r1 ON r1.c1 = (r2.c1::text COLLATE nocase);
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE COLLATION shardfuzz.nocase (provider = icu, locale = '@colStrength=secondary', deterministic = false);
    CREATE TABLE t1 (c1 text, PRIMARY KEY (c1));
    INSERT INTO t1 (c1) VALUES ('ab'), ('AB');
    -- probe
    SELECT 1 AS c2 FROM t1 r2 JOIN t1 r1 ON r1.c1 = (r2.c1::text COLLATE nocase);

- fingerprint: "581792f865"
  title: "PostgreSQL: rows lost with a match on an indexed column, a collation and a primary key"
  status: "open"
  link: "examples/bugs/postgres/unique-index-other-collation.sql"
  engine: "postgres"
  kind: "rows"
  trigger:
    - "collation"
    - "index-key-join"
    - "primary-key"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE COLLATION shardfuzz.nocase (provider = icu, locale = '@colStrength=secondary', deterministic = false);
    CREATE TABLE t1 (c1 text, PRIMARY KEY (c1));
    INSERT INTO t1 (c1) VALUES ('b'), ('B');
    -- probe
    SELECT 1 AS c1 FROM t1 r2 JOIN t1 r1 ON r1.c1 = (r2.c1::text COLLATE nocase);
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE COLLATION shardfuzz.nocase (provider = icu, locale = '@colStrength=secondary', deterministic = false);
    CREATE TABLE t1 (c1 text, PRIMARY KEY (c1));
    INSERT INTO t1 (c1) VALUES ('B'), ('b');
    -- probe
    SELECT 1 AS c1 FROM t1 r2 JOIN t1 r1 ON r1.c1 = (r2.c1::text COLLATE nocase);
