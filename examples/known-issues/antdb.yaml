# Known issues of AntDB 6.2, for shardfuzz fuzz --known. A status is open, by-design or fixed.
# The entries of one cause share a link. That grouping is model-labelled.

# ANALYZE of a table that was redistributed by a range or an array, and lost its old key, crashes a datanode
- fingerprint: "f5bed22d3a"
  title: "AntDB: crash with a range type and a changed distribution key"
  status: "open"
  link: "examples/bugs/antdb/analyze-range-after-drop-column.sql"
  engine: "antdb"
  kind: "crash"
  trigger:
    - "changed-key"
    - "range-type"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TYPE shardfuzz.range1 AS RANGE (SUBTYPE = int4);
    CREATE TABLE t1 (c1 range1, c2 int4, old_key int4 DEFAULT 0) DISTRIBUTE BY HASH (old_key);
    INSERT INTO t1 (c1, c2) VALUES ('[2,)', 0);
    ALTER TABLE t1 DISTRIBUTE BY HASH (c1);
    ALTER TABLE t1 DROP COLUMN old_key;
    -- probe
    ANALYZE t1;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TYPE shardfuzz.range1 AS RANGE (SUBTYPE = int4);
    CREATE TABLE t1 (c1 range1, c2 int4);
    INSERT INTO t1 (c1, c2) VALUES ('[2,)', 0);
    -- probe
    ANALYZE t1;

- fingerprint: "810f3a6bd6"
  title: "AntDB: crash with an array, a base type with its own default classes, a partitioned table, an index with its own class and a changed distribution key"
  status: "open"
  link: "examples/bugs/antdb/analyze-range-after-drop-column.sql"
  engine: "antdb"
  kind: "crash"
  trigger:
    - "array"
    - "base-type"
    - "changed-key"
    - "index"
    - "index-class"
    - "partitioned"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    CREATE SCHEMA shardfuzz_near;
    SET search_path = shardfuzz, shardfuzz_near;
    CREATE TYPE shardfuzz_near.base1;
    CREATE FUNCTION shardfuzz_near.base1_in(cstring) RETURNS shardfuzz_near.base1 LANGUAGE internal IMMUTABLE STRICT AS 'int4in';
    CREATE FUNCTION shardfuzz_near.base1_out(shardfuzz_near.base1) RETURNS cstring LANGUAGE internal IMMUTABLE STRICT AS 'int4out';
    CREATE TYPE shardfuzz_near.base1 (INPUT = shardfuzz_near.base1_in, OUTPUT = shardfuzz_near.base1_out, LIKE = int4);
    CREATE CAST (shardfuzz_near.base1 AS int4) WITHOUT FUNCTION AS IMPLICIT;
    CREATE CAST (int4 AS shardfuzz_near.base1) WITHOUT FUNCTION;
    CREATE FUNCTION shardfuzz_near.base1_eq(shardfuzz_near.base1, shardfuzz_near.base1) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN (abs($1::int4::int8)) OPERATOR(pg_catalog.=) (abs($2::int4::int8)); END';
    CREATE FUNCTION shardfuzz_near.base1_lt(shardfuzz_near.base1, shardfuzz_near.base1) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN (abs($1::int4::int8)) OPERATOR(pg_catalog.<) (abs($2::int4::int8)); END';
    CREATE FUNCTION shardfuzz_near.base1_le(shardfuzz_near.base1, shardfuzz_near.base1) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN (abs($1::int4::int8)) OPERATOR(pg_catalog.<=) (abs($2::int4::int8)); END';
    CREATE FUNCTION shardfuzz_near.base1_ge(shardfuzz_near.base1, shardfuzz_near.base1) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN (abs($1::int4::int8)) OPERATOR(pg_catalog.>=) (abs($2::int4::int8)); END';
    CREATE FUNCTION shardfuzz_near.base1_gt(shardfuzz_near.base1, shardfuzz_near.base1) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN (abs($1::int4::int8)) OPERATOR(pg_catalog.>) (abs($2::int4::int8)); END';
    CREATE FUNCTION shardfuzz_near.base1_ne(shardfuzz_near.base1, shardfuzz_near.base1) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN (abs($1::int4::int8)) OPERATOR(pg_catalog.<>) (abs($2::int4::int8)); END';
    CREATE OPERATOR shardfuzz_near.= (LEFTARG = shardfuzz_near.base1, RIGHTARG = shardfuzz_near.base1, PROCEDURE = shardfuzz_near.base1_eq, COMMUTATOR = OPERATOR(shardfuzz_near.=), MERGES, HASHES, NEGATOR = OPERATOR(shardfuzz_near.<>), RESTRICT = eqsel, JOIN = eqjoinsel);
    CREATE OPERATOR shardfuzz_near.< (LEFTARG = shardfuzz_near.base1, RIGHTARG = shardfuzz_near.base1, PROCEDURE = shardfuzz_near.base1_lt, COMMUTATOR = OPERATOR(shardfuzz_near.>), NEGATOR = OPERATOR(shardfuzz_near.>=), RESTRICT = scalarltsel, JOIN = scalarltjoinsel);
    CREATE OPERATOR shardfuzz_near.<= (LEFTARG = shardfuzz_near.base1, RIGHTARG = shardfuzz_near.base1, PROCEDURE = shardfuzz_near.base1_le, COMMUTATOR = OPERATOR(shardfuzz_near.>=), NEGATOR = OPERATOR(shardfuzz_near.>), RESTRICT = scalarltsel, JOIN = scalarltjoinsel);
    CREATE OPERATOR shardfuzz_near.>= (LEFTARG = shardfuzz_near.base1, RIGHTARG = shardfuzz_near.base1, PROCEDURE = shardfuzz_near.base1_ge, COMMUTATOR = OPERATOR(shardfuzz_near.<=), NEGATOR = OPERATOR(shardfuzz_near.<), RESTRICT = scalargtsel, JOIN = scalargtjoinsel);
    CREATE OPERATOR shardfuzz_near.> (LEFTARG = shardfuzz_near.base1, RIGHTARG = shardfuzz_near.base1, PROCEDURE = shardfuzz_near.base1_gt, COMMUTATOR = OPERATOR(shardfuzz_near.<), NEGATOR = OPERATOR(shardfuzz_near.<=), RESTRICT = scalargtsel, JOIN = scalargtjoinsel);
    CREATE OPERATOR shardfuzz_near.<> (LEFTARG = shardfuzz_near.base1, RIGHTARG = shardfuzz_near.base1, PROCEDURE = shardfuzz_near.base1_ne, COMMUTATOR = OPERATOR(shardfuzz_near.<>), NEGATOR = OPERATOR(shardfuzz_near.=), RESTRICT = neqsel, JOIN = neqjoinsel);
    CREATE FUNCTION shardfuzz_near.base1_cmp(shardfuzz_near.base1, shardfuzz_near.base1) RETURNS int4 LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN btint8cmp(abs($1::int4::int8), abs($2::int4::int8)); END';
    CREATE FUNCTION shardfuzz_near.base1_hash(shardfuzz_near.base1) RETURNS int4 LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN hashint8(abs($1::int4::int8)); END';
    CREATE FUNCTION shardfuzz_near.base1_seeded_hash(shardfuzz_near.base1, int8) RETURNS int8 LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN hashint8extended(abs($1::int4::int8), $2); END';
    CREATE OPERATOR CLASS shardfuzz_near.base1_ops DEFAULT FOR TYPE shardfuzz_near.base1 USING btree AS OPERATOR 1 shardfuzz_near.<, OPERATOR 2 shardfuzz_near.<=, OPERATOR 3 shardfuzz_near.=, OPERATOR 4 shardfuzz_near.>=, OPERATOR 5 shardfuzz_near.>, FUNCTION 1 shardfuzz_near.base1_cmp(shardfuzz_near.base1, shardfuzz_near.base1);
    CREATE OPERATOR CLASS shardfuzz_near.base1_ops DEFAULT FOR TYPE shardfuzz_near.base1 USING hash AS OPERATOR 1 shardfuzz_near.=, FUNCTION 1 shardfuzz_near.base1_hash(shardfuzz_near.base1), FUNCTION 2 shardfuzz_near.base1_seeded_hash(shardfuzz_near.base1, int8);
    CREATE FUNCTION shardfuzz.family1_eq(int4, int4) RETURNS bool LANGUAGE internal IMMUTABLE STRICT AS 'int4eq';
    CREATE FUNCTION shardfuzz.family1_lt(int4, int4) RETURNS bool LANGUAGE internal IMMUTABLE STRICT AS 'int4gt';
    CREATE FUNCTION shardfuzz.family1_le(int4, int4) RETURNS bool LANGUAGE internal IMMUTABLE STRICT AS 'int4ge';
    CREATE FUNCTION shardfuzz.family1_ge(int4, int4) RETURNS bool LANGUAGE internal IMMUTABLE STRICT AS 'int4le';
    CREATE FUNCTION shardfuzz.family1_gt(int4, int4) RETURNS bool LANGUAGE internal IMMUTABLE STRICT AS 'int4lt';
    CREATE FUNCTION shardfuzz.family1_ne(int4, int4) RETURNS bool LANGUAGE internal IMMUTABLE STRICT AS 'int4ne';
    CREATE OPERATOR shardfuzz.|=| (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_eq, COMMUTATOR = OPERATOR(shardfuzz.|=|), MERGES, NEGATOR = OPERATOR(shardfuzz.|<>|), RESTRICT = eqsel, JOIN = eqjoinsel);
    CREATE OPERATOR shardfuzz.|<| (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_lt, COMMUTATOR = OPERATOR(shardfuzz.|>|), NEGATOR = OPERATOR(shardfuzz.|>=|), RESTRICT = scalarltsel, JOIN = scalarltjoinsel);
    CREATE OPERATOR shardfuzz.|<=| (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_le, COMMUTATOR = OPERATOR(shardfuzz.|>=|), NEGATOR = OPERATOR(shardfuzz.|>|), RESTRICT = scalarltsel, JOIN = scalarltjoinsel);
    CREATE OPERATOR shardfuzz.|>=| (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_ge, COMMUTATOR = OPERATOR(shardfuzz.|<=|), NEGATOR = OPERATOR(shardfuzz.|<|), RESTRICT = scalargtsel, JOIN = scalargtjoinsel);
    CREATE OPERATOR shardfuzz.|>| (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_gt, COMMUTATOR = OPERATOR(shardfuzz.|<|), NEGATOR = OPERATOR(shardfuzz.|<=|), RESTRICT = scalargtsel, JOIN = scalargtjoinsel);
    CREATE OPERATOR shardfuzz.|<>| (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_ne, COMMUTATOR = OPERATOR(shardfuzz.|<>|), NEGATOR = OPERATOR(shardfuzz.|=|), RESTRICT = neqsel, JOIN = neqjoinsel);
    CREATE FUNCTION shardfuzz.family1_cmp(int4, int4) RETURNS int4 LANGUAGE sql IMMUTABLE STRICT AS 'SELECT btint8cmp($2::int8, $1::int8)';
    CREATE OPERATOR CLASS shardfuzz.family1_ops FOR TYPE int4 USING btree AS OPERATOR 1 shardfuzz.|<|, OPERATOR 2 shardfuzz.|<=|, OPERATOR 3 shardfuzz.|=|, OPERATOR 4 shardfuzz.|>=|, OPERATOR 5 shardfuzz.|>|, FUNCTION 1 shardfuzz.family1_cmp(int4, int4);
    CREATE TABLE t1 (c1 date[], c12 int4, old_key int4 DEFAULT 0) DISTRIBUTE BY HASH (old_key);
    DO $$DECLARE dn text[] := ARRAY(SELECT quote_ident(node_name) FROM pgxc_node WHERE node_type = 'D' ORDER BY node_name); BEGIN EXECUTE 'ALTER TABLE t1 TO NODE (' || coalesce(nullif(concat_ws(', ', dn[3], dn[2]), ''), dn[1]) || ')'; END$$;
    INSERT INTO t1 (c1, c12) VALUES ('{2000-01-02}', 11), ('{2000-01-01}', -11), ('{2000-01-01}', 21), ('{2000-01-01}', -2), ('{2000-01-01,2000-01-02}', NULL), (NULL, -2);
    ALTER TABLE t1 DISTRIBUTE BY HASH (c1);
    ALTER TABLE t1 DROP COLUMN old_key;
    -- probe
    ANALYZE t1;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    CREATE SCHEMA shardfuzz_near;
    SET search_path = shardfuzz, shardfuzz_near;
    CREATE TYPE shardfuzz_near.base1;
    CREATE FUNCTION shardfuzz_near.base1_in(cstring) RETURNS shardfuzz_near.base1 LANGUAGE internal IMMUTABLE STRICT AS 'int4in';
    CREATE FUNCTION shardfuzz_near.base1_out(shardfuzz_near.base1) RETURNS cstring LANGUAGE internal IMMUTABLE STRICT AS 'int4out';
    CREATE TYPE shardfuzz_near.base1 (INPUT = shardfuzz_near.base1_in, OUTPUT = shardfuzz_near.base1_out, LIKE = int4);
    CREATE CAST (shardfuzz_near.base1 AS int4) WITHOUT FUNCTION AS IMPLICIT;
    CREATE CAST (int4 AS shardfuzz_near.base1) WITHOUT FUNCTION;
    CREATE FUNCTION shardfuzz_near.base1_eq(shardfuzz_near.base1, shardfuzz_near.base1) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN (abs($1::int4::int8)) OPERATOR(pg_catalog.=) (abs($2::int4::int8)); END';
    CREATE FUNCTION shardfuzz_near.base1_lt(shardfuzz_near.base1, shardfuzz_near.base1) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN (abs($1::int4::int8)) OPERATOR(pg_catalog.<) (abs($2::int4::int8)); END';
    CREATE FUNCTION shardfuzz_near.base1_le(shardfuzz_near.base1, shardfuzz_near.base1) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN (abs($1::int4::int8)) OPERATOR(pg_catalog.<=) (abs($2::int4::int8)); END';
    CREATE FUNCTION shardfuzz_near.base1_ge(shardfuzz_near.base1, shardfuzz_near.base1) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN (abs($1::int4::int8)) OPERATOR(pg_catalog.>=) (abs($2::int4::int8)); END';
    CREATE FUNCTION shardfuzz_near.base1_gt(shardfuzz_near.base1, shardfuzz_near.base1) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN (abs($1::int4::int8)) OPERATOR(pg_catalog.>) (abs($2::int4::int8)); END';
    CREATE FUNCTION shardfuzz_near.base1_ne(shardfuzz_near.base1, shardfuzz_near.base1) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN (abs($1::int4::int8)) OPERATOR(pg_catalog.<>) (abs($2::int4::int8)); END';
    CREATE OPERATOR shardfuzz_near.= (LEFTARG = shardfuzz_near.base1, RIGHTARG = shardfuzz_near.base1, PROCEDURE = shardfuzz_near.base1_eq, COMMUTATOR = OPERATOR(shardfuzz_near.=), MERGES, HASHES, NEGATOR = OPERATOR(shardfuzz_near.<>), RESTRICT = eqsel, JOIN = eqjoinsel);
    CREATE OPERATOR shardfuzz_near.< (LEFTARG = shardfuzz_near.base1, RIGHTARG = shardfuzz_near.base1, PROCEDURE = shardfuzz_near.base1_lt, COMMUTATOR = OPERATOR(shardfuzz_near.>), NEGATOR = OPERATOR(shardfuzz_near.>=), RESTRICT = scalarltsel, JOIN = scalarltjoinsel);
    CREATE OPERATOR shardfuzz_near.<= (LEFTARG = shardfuzz_near.base1, RIGHTARG = shardfuzz_near.base1, PROCEDURE = shardfuzz_near.base1_le, COMMUTATOR = OPERATOR(shardfuzz_near.>=), NEGATOR = OPERATOR(shardfuzz_near.>), RESTRICT = scalarltsel, JOIN = scalarltjoinsel);
    CREATE OPERATOR shardfuzz_near.>= (LEFTARG = shardfuzz_near.base1, RIGHTARG = shardfuzz_near.base1, PROCEDURE = shardfuzz_near.base1_ge, COMMUTATOR = OPERATOR(shardfuzz_near.<=), NEGATOR = OPERATOR(shardfuzz_near.<), RESTRICT = scalargtsel, JOIN = scalargtjoinsel);
    CREATE OPERATOR shardfuzz_near.> (LEFTARG = shardfuzz_near.base1, RIGHTARG = shardfuzz_near.base1, PROCEDURE = shardfuzz_near.base1_gt, COMMUTATOR = OPERATOR(shardfuzz_near.<), NEGATOR = OPERATOR(shardfuzz_near.<=), RESTRICT = scalargtsel, JOIN = scalargtjoinsel);
    CREATE OPERATOR shardfuzz_near.<> (LEFTARG = shardfuzz_near.base1, RIGHTARG = shardfuzz_near.base1, PROCEDURE = shardfuzz_near.base1_ne, COMMUTATOR = OPERATOR(shardfuzz_near.<>), NEGATOR = OPERATOR(shardfuzz_near.=), RESTRICT = neqsel, JOIN = neqjoinsel);
    CREATE FUNCTION shardfuzz_near.base1_cmp(shardfuzz_near.base1, shardfuzz_near.base1) RETURNS int4 LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN btint8cmp(abs($1::int4::int8), abs($2::int4::int8)); END';
    CREATE FUNCTION shardfuzz_near.base1_hash(shardfuzz_near.base1) RETURNS int4 LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN hashint8(abs($1::int4::int8)); END';
    CREATE FUNCTION shardfuzz_near.base1_seeded_hash(shardfuzz_near.base1, int8) RETURNS int8 LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN hashint8extended(abs($1::int4::int8), $2); END';
    CREATE OPERATOR CLASS shardfuzz_near.base1_ops DEFAULT FOR TYPE shardfuzz_near.base1 USING btree AS OPERATOR 1 shardfuzz_near.<, OPERATOR 2 shardfuzz_near.<=, OPERATOR 3 shardfuzz_near.=, OPERATOR 4 shardfuzz_near.>=, OPERATOR 5 shardfuzz_near.>, FUNCTION 1 shardfuzz_near.base1_cmp(shardfuzz_near.base1, shardfuzz_near.base1);
    CREATE OPERATOR CLASS shardfuzz_near.base1_ops DEFAULT FOR TYPE shardfuzz_near.base1 USING hash AS OPERATOR 1 shardfuzz_near.=, FUNCTION 1 shardfuzz_near.base1_hash(shardfuzz_near.base1), FUNCTION 2 shardfuzz_near.base1_seeded_hash(shardfuzz_near.base1, int8);
    CREATE FUNCTION shardfuzz.family1_eq(int4, int4) RETURNS bool LANGUAGE internal IMMUTABLE STRICT AS 'int4eq';
    CREATE FUNCTION shardfuzz.family1_lt(int4, int4) RETURNS bool LANGUAGE internal IMMUTABLE STRICT AS 'int4gt';
    CREATE FUNCTION shardfuzz.family1_le(int4, int4) RETURNS bool LANGUAGE internal IMMUTABLE STRICT AS 'int4ge';
    CREATE FUNCTION shardfuzz.family1_ge(int4, int4) RETURNS bool LANGUAGE internal IMMUTABLE STRICT AS 'int4le';
    CREATE FUNCTION shardfuzz.family1_gt(int4, int4) RETURNS bool LANGUAGE internal IMMUTABLE STRICT AS 'int4lt';
    CREATE FUNCTION shardfuzz.family1_ne(int4, int4) RETURNS bool LANGUAGE internal IMMUTABLE STRICT AS 'int4ne';
    CREATE OPERATOR shardfuzz.|=| (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_eq, COMMUTATOR = OPERATOR(shardfuzz.|=|), MERGES, NEGATOR = OPERATOR(shardfuzz.|<>|), RESTRICT = eqsel, JOIN = eqjoinsel);
    CREATE OPERATOR shardfuzz.|<| (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_lt, COMMUTATOR = OPERATOR(shardfuzz.|>|), NEGATOR = OPERATOR(shardfuzz.|>=|), RESTRICT = scalarltsel, JOIN = scalarltjoinsel);
    CREATE OPERATOR shardfuzz.|<=| (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_le, COMMUTATOR = OPERATOR(shardfuzz.|>=|), NEGATOR = OPERATOR(shardfuzz.|>|), RESTRICT = scalarltsel, JOIN = scalarltjoinsel);
    CREATE OPERATOR shardfuzz.|>=| (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_ge, COMMUTATOR = OPERATOR(shardfuzz.|<=|), NEGATOR = OPERATOR(shardfuzz.|<|), RESTRICT = scalargtsel, JOIN = scalargtjoinsel);
    CREATE OPERATOR shardfuzz.|>| (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_gt, COMMUTATOR = OPERATOR(shardfuzz.|<|), NEGATOR = OPERATOR(shardfuzz.|<=|), RESTRICT = scalargtsel, JOIN = scalargtjoinsel);
    CREATE OPERATOR shardfuzz.|<>| (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_ne, COMMUTATOR = OPERATOR(shardfuzz.|<>|), NEGATOR = OPERATOR(shardfuzz.|=|), RESTRICT = neqsel, JOIN = neqjoinsel);
    CREATE FUNCTION shardfuzz.family1_cmp(int4, int4) RETURNS int4 LANGUAGE sql IMMUTABLE STRICT AS 'SELECT btint8cmp($2::int8, $1::int8)';
    CREATE OPERATOR CLASS shardfuzz.family1_ops FOR TYPE int4 USING btree AS OPERATOR 1 shardfuzz.|<|, OPERATOR 2 shardfuzz.|<=|, OPERATOR 3 shardfuzz.|=|, OPERATOR 4 shardfuzz.|>=|, OPERATOR 5 shardfuzz.|>|, FUNCTION 1 shardfuzz.family1_cmp(int4, int4);
    CREATE TABLE t1 (c1 date[], c12 int4);
    INSERT INTO t1 (c1, c12) VALUES (NULL, -2), ('{2000-01-01,2000-01-02}', NULL), ('{2000-01-01}', -2), ('{2000-01-01}', 21), ('{2000-01-01}', -11), ('{2000-01-02}', 11);
    CREATE TABLE t2 (c1 int4 NOT NULL, c22 base1, c23 int4, c24 date[] DEFAULT '{2000-01-02,2000-01-01}');
    INSERT INTO t2 (c1, c22, c23, c24) VALUES (-11, '65537', NULL, '{2000-01-02}'), (-11, '2', -11, '{2000-01-01}'), (-11, '-11', 12, '{2000-01-01,NULL}'), (-2, NULL, 65537, '{2000-01-01}'), (11, '11', -2, NULL), (21, '65537', 65537, '{2000-01-01,NULL}'), (21, NULL, NULL, '{}');
    CREATE TABLE t3 (c1 base1, c32 int4, c33 int4, c34 int8);
    INSERT INTO t3 SELECT '0'::base1, (c1 % 3), c1, c1 FROM generate_series(1, 60) c1;
    CREATE TABLE t4 (c1 int4, c42 int8, c43 date[] NOT NULL, c44 int8, CONSTRAINT check1 CHECK (c44 = '-2'::int8));
    INSERT INTO t4 (c1, c42, c43, c44) VALUES (-2, '12', '{2000-01-02,2000-01-01}', '-2'), (2, '-1', '{}', '-2'), (11, '-1', '{}', NULL), (11, '-2', '{}', '-2'), (65537, '-1', '{2000-01-02}', NULL), (65537, '21', '{2000-01-01,2000-01-02}', NULL);
    -- probe
    ANALYZE t1;

# COPY into a table distributed by a user's range type fails with "has wrong type"
- fingerprint: "912a272a88"
  title: "AntDB: error \"attribute ? of type ?\" with COPY and a range type"
  status: "open"
  link: "examples/bugs/antdb/copy-range-key-wrong-type.sql"
  engine: "antdb"
  kind: "error"
  trigger:
    - "copy"
    - "range-type"
  error: "42804 attribute"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    CREATE SCHEMA shardfuzz_near;
    SET search_path = shardfuzz, shardfuzz_near;
    CREATE TYPE shardfuzz_near.range1 AS RANGE (SUBTYPE = int4);
    CREATE TABLE t1 (c1 range1) DISTRIBUTE BY HASH (c1);
    -- probe
    COPY t1 FROM stdin;
    (,2)
    \.
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    CREATE SCHEMA shardfuzz_near;
    SET search_path = shardfuzz, shardfuzz_near;
    CREATE TYPE shardfuzz_near.range1 AS RANGE (SUBTYPE = int4);
    CREATE TABLE t1 (c1 range1);
    -- probe
    COPY t1 FROM stdin;
    (,2)
    \.

# DISTINCT ON the distribution key ignores the rest of ORDER BY, and keeps the wrong row
- fingerprint: "ac9a57a773"
  title: "AntDB: wrong rows with DISTINCT ON"
  status: "open"
  link: "examples/bugs/antdb/distinct-on-loses-order.sql"
  engine: "antdb"
  kind: "rows"
  trigger:
    - "distinct-on"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4, c2 int4) DISTRIBUTE BY HASH (c1);
    INSERT INTO t1 (c1, c2) VALUES (4, NULL), (4, 2);
    -- probe
    SELECT DISTINCT ON (r1.c1) r1.c2 AS c3 FROM t1 r1 ORDER BY r1.c1, c3;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4, c2 int4);
    INSERT INTO t1 (c1, c2) VALUES (4, 2), (4, NULL);
    -- probe
    SELECT DISTINCT ON (r1.c1) r1.c2 AS c3 FROM t1 r1 ORDER BY r1.c1, c3;

# A filter on a column of a domain type with a CHECK constraint fails with "unknown node type"
- fingerprint: "b185a274e7"
  title: "AntDB: error \"unknown node type ?\" with a filter on the partition key and a domain"
  status: "open"
  link: "examples/bugs/antdb/domain-check-unknown-node.sql"
  engine: "antdb"
  kind: "error"
  trigger:
    - "domain"
    - "partition-key-filter"
    - "partitioned"
  error: "XX000 saveNodeAndHook: unknown node type ?"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE DOMAIN shardfuzz.domain1 AS int8;
    CREATE TABLE t1 (c2 int4, c3 domain1, CONSTRAINT check1 CHECK (c3 < '0'::domain1)) PARTITION BY RANGE (c3) DISTRIBUTE BY HASH (c2);
    CREATE TABLE t1_p0 PARTITION OF t1 FOR VALUES FROM ('-1') TO ('1');
    CREATE TABLE t1_p1 PARTITION OF t1 DEFAULT;
    -- probe
    SELECT 1 AS c1 FROM t1 r1 JOIN t1 r2 ON (1 = r2.c2) AND (r2.c3 = (-98));
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE DOMAIN shardfuzz.domain1 AS int8;
    CREATE TABLE t1 (c2 int4, c3 domain1, CONSTRAINT check1 CHECK (c3 < '0'::domain1));
    -- probe
    SELECT 1 AS c1 FROM t1 r1 JOIN t1 r2 ON (1 = r2.c2) AND (r2.c3 = (-98));

- fingerprint: "ae47a2cf22"
  title: "AntDB: error \"unknown node type -?\" with a filter on the distribution key, a match on the distribution key, a left join and a domain"
  status: "open"
  link: "examples/bugs/antdb/domain-check-unknown-node.sql"
  engine: "antdb"
  kind: "error"
  trigger:
    - "distribution-key-filter"
    - "distribution-key-join"
    - "domain"
    - "left-join"
  error: "XX000 saveNodeAndHook: unknown node type -?"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    CREATE SCHEMA shardfuzz_near;
    SET search_path = shardfuzz, shardfuzz_near;
    CREATE DOMAIN shardfuzz_near.domain1 AS int4;
    CREATE TABLE t1 (c1 domain1, c12 numeric(8,2), c13 numeric(8,2), CONSTRAINT check1 CHECK (c1 <> '2'::domain1)) DISTRIBUTE BY HASH (c1);
    INSERT INTO t1 (c1, c12, c13) VALUES (NULL, '-2.00', '-2.00'), ('-2', NULL, '1.50'), ('12', '-1.00', '-1.00'), (NULL, '0.00', '0.10'), ('65537', '0.00', '1.00'), ('12', '0.10', '1.50'), ('21', '-1.00', '-1.00');
    -- probe
    SELECT count(*) AS c5 FROM t1 r2 LEFT JOIN t1 r1 ON (r1.c12 = r2.c1) AND (r1.c1 = '12'::domain1);
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    CREATE SCHEMA shardfuzz_near;
    SET search_path = shardfuzz, shardfuzz_near;
    CREATE DOMAIN shardfuzz_near.domain1 AS int4;
    CREATE TABLE t1 (c1 domain1, c12 numeric(8,2), c13 numeric(8,2), CONSTRAINT check1 CHECK (c1 <> '2'::domain1));
    INSERT INTO t1 (c1, c12, c13) VALUES ('21', '-1.00', '-1.00'), ('12', '0.10', '1.50'), ('65537', '0.00', '1.00'), (NULL, '0.00', '0.10'), ('12', '-1.00', '-1.00'), ('-2', NULL, '1.50'), (NULL, '-2.00', '-2.00');
    -- probe
    SELECT count(*) AS c5 FROM t1 r2 LEFT JOIN t1 r1 ON (r1.c12 = r2.c1) AND (r1.c1 = '12'::domain1);

# A foreign key is accepted between tables whose nodes are in another order
- fingerprint: "c6f35680c7"
  title: "AntDB: error \"Fail to process utility query on remote node. ERROR:  insert or update on table ? violates foreign key constraint ?\" with a table on chosen nodes, a primary key and a foreign key"
  status: "open"
  link: "examples/bugs/antdb/foreign-key-ignores-node-order.sql"
  engine: "antdb"
  kind: "error"
  trigger:
    - "foreign-key"
    - "node-subset"
    - "primary-key"
  error: "XX000 InterXactUtility: Fail to process utility query on remote node. ERROR:  insert or update on table ? violates foreign key constraint ?"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4, PRIMARY KEY (c1)) DISTRIBUTE BY HASH (c1);
    DO $$DECLARE dn text[] := ARRAY(SELECT quote_ident(node_name) FROM pgxc_node WHERE node_type = 'D' ORDER BY node_name); BEGIN EXECUTE 'ALTER TABLE t1 TO NODE (' || coalesce(nullif(concat_ws(', ', dn[2], dn[1], dn[3]), ''), dn[1]) || ')'; END$$;
    INSERT INTO t1 (c1) VALUES (0);
    CREATE TABLE t2 (c1 int4) DISTRIBUTE BY HASH (c1);
    DO $$DECLARE dn text[] := ARRAY(SELECT quote_ident(node_name) FROM pgxc_node WHERE node_type = 'D' ORDER BY node_name); BEGIN EXECUTE 'ALTER TABLE t2 TO NODE (' || coalesce(nullif(concat_ws(', ', dn[1], dn[2], dn[3]), ''), dn[1]) || ')'; END$$;
    INSERT INTO t2 (c1) VALUES (0);
    -- probe
    DO $probe$BEGIN EXECUTE $sql$ALTER TABLE t2 ADD FOREIGN KEY (c1) REFERENCES t1 ON DELETE CASCADE$sql$; END$probe$;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4, PRIMARY KEY (c1));
    INSERT INTO t1 (c1) VALUES (0);
    CREATE TABLE t2 (c1 int4);
    INSERT INTO t2 (c1) VALUES (0);
    ALTER TABLE t2 ADD FOREIGN KEY (c1) REFERENCES t1 ON DELETE CASCADE;
    -- probe
    DO $probe$BEGIN END$probe$;

# An aggregate tested with IN (subquery) in HAVING is an internal error
- fingerprint: "0fe584ebfd"
  title: "AntDB: error \"Aggref found in non-Agg plan node\" with IN (subquery) and HAVING"
  status: "open"
  link: "examples/bugs/antdb/having-in-subquery-aggref.sql"
  engine: "antdb"
  kind: "error"
  trigger:
    - "having"
    - "in-subquery"
  error: "XX000 ExecInitExprRec: Aggref found in non-Agg plan node"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4) DISTRIBUTE BY HASH (c1);
    -- probe
    SELECT 1 AS c2 FROM t1 r1 HAVING count(*) IN (SELECT 1 AS c2 FROM t1 r2);
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4);
    -- probe
    SELECT 1 AS c2 FROM t1 r1 HAVING count(*) IN (SELECT 1 AS c2 FROM t1 r2);

# An aggregate query with EXISTS in HAVING loses its row
- fingerprint: "3273e452ef"
  title: "AntDB: rows lost with EXISTS, an aggregate and HAVING"
  status: "open"
  link: "examples/bugs/antdb/having-subquery-loses-row.sql"
  engine: "antdb"
  kind: "rows"
  trigger:
    - "aggregate"
    - "exists"
    - "having"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4) DISTRIBUTE BY HASH (c1);
    INSERT INTO t1 (c1) VALUES (1);
    -- probe
    SELECT count(*) AS c2 FROM t1 r1 HAVING EXISTS (SELECT 1 AS c1 FROM t1 r2);
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4);
    INSERT INTO t1 (c1) VALUES (1);
    -- probe
    SELECT count(*) AS c2 FROM t1 r1 HAVING EXISTS (SELECT 1 AS c1 FROM t1 r2);

# Tables hashed by different operator classes are joined node by node, and lose matches
- fingerprint: "78f9b18d12"
  title: "AntDB: rows lost with a distribution key with its own class"
  status: "open"
  link: "examples/bugs/antdb/join-ignores-distribution-class.sql"
  engine: "antdb"
  kind: "rows"
  trigger:
    - "distribution-class"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 text) DISTRIBUTE BY HASH (c1);
    INSERT INTO t1 (c1) VALUES ('a ');
    CREATE TABLE t2 (c1 text) DISTRIBUTE BY HASH (c1 bpchar_ops);
    INSERT INTO t2 (c1) VALUES ('a '), ('A');
    -- probe
    SELECT 1 AS c1 FROM t2 r1 JOIN t1 r2 ON r1.c1 = r2.c1;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 text);
    INSERT INTO t1 (c1) VALUES ('a ');
    CREATE TABLE t2 (c1 text);
    INSERT INTO t2 (c1) VALUES ('A'), ('a ');
    -- probe
    SELECT 1 AS c1 FROM t2 r1 JOIN t1 r2 ON r1.c1 = r2.c1;

# A negative modulo key goes to one node by VALUES and to another by INSERT ... SELECT, where a lookup misses it
- fingerprint: "52caeb7443"
  title: "AntDB: stored rows misplaced with rows on the wrong shard and a table distributed by modulo"
  status: "open"
  link: "examples/bugs/antdb/modulo-of-negative-key.sql"
  engine: "antdb"
  kind: "placement"
  trigger:
    - "modulo-distributed"
    - "shard-audit"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4) DISTRIBUTE BY MODULO (c1);
    INSERT INTO t1 (c1) VALUES (-1), (5);
    DROP TABLE IF EXISTS placed;
    CREATE TABLE placed (found_on text, c1 int4) DISTRIBUTE BY MODULO (c1);
    DO $$DECLARE node text; keys text[]; BEGIN FOR node IN SELECT node_name FROM pgxc_node WHERE node_type = 'D' LOOP EXECUTE format('EXECUTE DIRECT ON (%I) %L', node, 'SELECT array_agg(CASE WHEN num_nulls(c1) = 0 THEN concat(c1) END) FROM t1') INTO keys; INSERT INTO placed SELECT node, k::int4 FROM unnest(keys) k; END LOOP; END$$;
    CREATE OR REPLACE FUNCTION pg_temp.misplaced() RETURNS int8 LANGUAGE plpgsql AS $f$DECLARE node text; n int8; total int8 := 0; BEGIN FOR node IN SELECT node_name FROM pgxc_node WHERE node_type = 'D' LOOP EXECUTE format('EXECUTE DIRECT ON (%I) %L', node, 'SELECT count(*) FROM placed WHERE found_on <> current_setting(''pgxc_node_name'')') INTO n; total := total + n; END LOOP; RETURN total; END$f$;
    -- probe
    SELECT pg_temp.misplaced() AS misplaced;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4);
    INSERT INTO t1 (c1) VALUES (5), (-1);
    -- probe
    SELECT 0 AS misplaced;

- fingerprint: "dd151ee124"
  title: "AntDB: wrong row count with DELETE and a table distributed by modulo"
  status: "open"
  link: "examples/bugs/antdb/modulo-of-negative-key.sql"
  engine: "antdb"
  kind: "state"
  trigger:
    - "delete"
    - "modulo-distributed"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4) DISTRIBUTE BY MODULO (c1);
    INSERT INTO t1 (c1) VALUES (-1), (0);
    -- probe
    DELETE FROM t1 r1 WHERE r1.c1 = (-1);
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4);
    INSERT INTO t1 (c1) VALUES (0), (-1);
    -- probe
    DELETE FROM t1 r1 WHERE r1.c1 = (-1);

- fingerprint: "69bc501678"
  title: "AntDB: wrong row count with a non-default equality, a match on the distribution key, grouping by the distribution key, UPDATE, UPDATE FROM and a table distributed by modulo"
  status: "open"
  link: "examples/bugs/antdb/modulo-of-negative-key.sql"
  engine: "antdb"
  kind: "state"
  trigger:
    - "distribution-key-grouping"
    - "distribution-key-join"
    - "foreign-equality"
    - "group-by"
    - "modulo-distributed"
    - "update"
    - "update-from"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    CREATE SCHEMA shardfuzz_near;
    SET search_path = shardfuzz, shardfuzz_near;
    CREATE FUNCTION shardfuzz_near.family2_eq(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::int8) OPERATOR(pg_catalog.=) ($2::int8); END';
    CREATE FUNCTION shardfuzz_near.family2_lt(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::int8) OPERATOR(pg_catalog.<) ($2::int8); END';
    CREATE FUNCTION shardfuzz_near.family2_le(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::int8) OPERATOR(pg_catalog.<=) ($2::int8); END';
    CREATE FUNCTION shardfuzz_near.family2_ge(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::int8) OPERATOR(pg_catalog.>=) ($2::int8); END';
    CREATE FUNCTION shardfuzz_near.family2_gt(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::int8) OPERATOR(pg_catalog.>) ($2::int8); END';
    CREATE FUNCTION shardfuzz_near.family2_ne(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::int8) OPERATOR(pg_catalog.<>) ($2::int8); END';
    CREATE OPERATOR shardfuzz_near.#=# (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz_near.family2_eq, COMMUTATOR = OPERATOR(shardfuzz_near.#=#), MERGES, NEGATOR = OPERATOR(shardfuzz_near.#<>#), RESTRICT = eqsel, JOIN = eqjoinsel);
    CREATE OPERATOR shardfuzz_near.#<# (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz_near.family2_lt, COMMUTATOR = OPERATOR(shardfuzz_near.#>#), NEGATOR = OPERATOR(shardfuzz_near.#>=#), RESTRICT = scalarltsel, JOIN = scalarltjoinsel);
    CREATE OPERATOR shardfuzz_near.#<=# (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz_near.family2_le, COMMUTATOR = OPERATOR(shardfuzz_near.#>=#), NEGATOR = OPERATOR(shardfuzz_near.#>#), RESTRICT = scalarltsel, JOIN = scalarltjoinsel);
    CREATE OPERATOR shardfuzz_near.#>=# (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz_near.family2_ge, COMMUTATOR = OPERATOR(shardfuzz_near.#<=#), NEGATOR = OPERATOR(shardfuzz_near.#<#), RESTRICT = scalargtsel, JOIN = scalargtjoinsel);
    CREATE OPERATOR shardfuzz_near.#># (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz_near.family2_gt, COMMUTATOR = OPERATOR(shardfuzz_near.#<#), NEGATOR = OPERATOR(shardfuzz_near.#<=#), RESTRICT = scalargtsel, JOIN = scalargtjoinsel);
    CREATE OPERATOR shardfuzz_near.#<># (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz_near.family2_ne, COMMUTATOR = OPERATOR(shardfuzz_near.#<>#), NEGATOR = OPERATOR(shardfuzz_near.#=#), RESTRICT = neqsel, JOIN = neqjoinsel);
    CREATE FUNCTION shardfuzz_near.family2_cmp(int4, int4) RETURNS int4 LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN btint8cmp($1::int8, $2::int8); END';
    CREATE OPERATOR CLASS shardfuzz_near.family2_ops FOR TYPE int4 USING btree AS OPERATOR 1 shardfuzz_near.#<#, OPERATOR 2 shardfuzz_near.#<=#, OPERATOR 3 shardfuzz_near.#=#, OPERATOR 4 shardfuzz_near.#>=#, OPERATOR 5 shardfuzz_near.#>#, FUNCTION 1 shardfuzz_near.family2_cmp(int4, int4);
    CREATE TABLE t1 (c1 int4, c2 int4, c3 int4) DISTRIBUTE BY MODULO (c3);
    INSERT INTO t1 (c1, c2, c3) VALUES (2, 2, 0), (2, 5, -1);
    BEGIN;
    -- probe
    UPDATE t1 r1 SET c1 = 1 FROM (SELECT r3.c3 FROM t1 r3 WHERE r3.c2 #=# 5 GROUP BY r3.c3) r2 WHERE r1.c3 = r2.c3;
    ROLLBACK;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    CREATE SCHEMA shardfuzz_near;
    SET search_path = shardfuzz, shardfuzz_near;
    CREATE FUNCTION shardfuzz_near.family2_eq(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::int8) OPERATOR(pg_catalog.=) ($2::int8); END';
    CREATE FUNCTION shardfuzz_near.family2_lt(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::int8) OPERATOR(pg_catalog.<) ($2::int8); END';
    CREATE FUNCTION shardfuzz_near.family2_le(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::int8) OPERATOR(pg_catalog.<=) ($2::int8); END';
    CREATE FUNCTION shardfuzz_near.family2_ge(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::int8) OPERATOR(pg_catalog.>=) ($2::int8); END';
    CREATE FUNCTION shardfuzz_near.family2_gt(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::int8) OPERATOR(pg_catalog.>) ($2::int8); END';
    CREATE FUNCTION shardfuzz_near.family2_ne(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::int8) OPERATOR(pg_catalog.<>) ($2::int8); END';
    CREATE OPERATOR shardfuzz_near.#=# (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz_near.family2_eq, COMMUTATOR = OPERATOR(shardfuzz_near.#=#), MERGES, NEGATOR = OPERATOR(shardfuzz_near.#<>#), RESTRICT = eqsel, JOIN = eqjoinsel);
    CREATE OPERATOR shardfuzz_near.#<# (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz_near.family2_lt, COMMUTATOR = OPERATOR(shardfuzz_near.#>#), NEGATOR = OPERATOR(shardfuzz_near.#>=#), RESTRICT = scalarltsel, JOIN = scalarltjoinsel);
    CREATE OPERATOR shardfuzz_near.#<=# (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz_near.family2_le, COMMUTATOR = OPERATOR(shardfuzz_near.#>=#), NEGATOR = OPERATOR(shardfuzz_near.#>#), RESTRICT = scalarltsel, JOIN = scalarltjoinsel);
    CREATE OPERATOR shardfuzz_near.#>=# (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz_near.family2_ge, COMMUTATOR = OPERATOR(shardfuzz_near.#<=#), NEGATOR = OPERATOR(shardfuzz_near.#<#), RESTRICT = scalargtsel, JOIN = scalargtjoinsel);
    CREATE OPERATOR shardfuzz_near.#># (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz_near.family2_gt, COMMUTATOR = OPERATOR(shardfuzz_near.#<#), NEGATOR = OPERATOR(shardfuzz_near.#<=#), RESTRICT = scalargtsel, JOIN = scalargtjoinsel);
    CREATE OPERATOR shardfuzz_near.#<># (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz_near.family2_ne, COMMUTATOR = OPERATOR(shardfuzz_near.#<>#), NEGATOR = OPERATOR(shardfuzz_near.#=#), RESTRICT = neqsel, JOIN = neqjoinsel);
    CREATE FUNCTION shardfuzz_near.family2_cmp(int4, int4) RETURNS int4 LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN btint8cmp($1::int8, $2::int8); END';
    CREATE OPERATOR CLASS shardfuzz_near.family2_ops FOR TYPE int4 USING btree AS OPERATOR 1 shardfuzz_near.#<#, OPERATOR 2 shardfuzz_near.#<=#, OPERATOR 3 shardfuzz_near.#=#, OPERATOR 4 shardfuzz_near.#>=#, OPERATOR 5 shardfuzz_near.#>#, FUNCTION 1 shardfuzz_near.family2_cmp(int4, int4);
    CREATE TABLE t1 (c1 int4, c2 int4, c3 int4);
    INSERT INTO t1 (c1, c2, c3) VALUES (2, 5, -1), (2, 2, 0);
    BEGIN;
    -- probe
    UPDATE t1 r1 SET c1 = 1 FROM (SELECT r3.c3 FROM t1 r3 WHERE r3.c2 #=# 5 GROUP BY r3.c3) r2 WHERE r1.c3 = r2.c3;
    ROLLBACK;

# Node pruning takes any hashable equality for the key's own, and loses rows
- fingerprint: "951ea6723d"
  title: "AntDB: rows lost with a non-default equality and a filter on the distribution key"
  status: "open"
  link: "examples/bugs/antdb/node-pruning-other-family.sql"
  engine: "antdb"
  kind: "rows"
  trigger:
    - "distribution-key-filter"
    - "foreign-equality"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE FUNCTION shardfuzz.family1_eq(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::int8 % 10) = ($2::int8 % 10); END';
    CREATE FUNCTION shardfuzz.family1_ne(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::int8 % 10) <> ($2::int8 % 10); END';
    CREATE OPERATOR shardfuzz.|=| (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_eq, COMMUTATOR = OPERATOR(shardfuzz.|=|), HASHES, NEGATOR = OPERATOR(shardfuzz.|<>|), RESTRICT = eqsel, JOIN = eqjoinsel);
    CREATE OPERATOR shardfuzz.|<>| (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_ne, COMMUTATOR = OPERATOR(shardfuzz.|<>|), NEGATOR = OPERATOR(shardfuzz.|=|), RESTRICT = neqsel, JOIN = neqjoinsel);
    CREATE FUNCTION shardfuzz.family1_hash(int4) RETURNS int4 LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN hashint8($1::int8 % 10); END';
    CREATE FUNCTION shardfuzz.family1_seeded_hash(int4, int8) RETURNS int8 LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN hashint8extended($1::int8 % 10, $2); END';
    CREATE OPERATOR CLASS shardfuzz.family1_ops FOR TYPE int4 USING hash AS OPERATOR 1 shardfuzz.|=|, FUNCTION 1 shardfuzz.family1_hash(int4), FUNCTION 2 shardfuzz.family1_seeded_hash(int4, int8);
    CREATE TABLE t1 (c1 int4) DISTRIBUTE BY HASH (c1);
    INSERT INTO t1 (c1) VALUES (21);
    -- probe
    SELECT 1 AS c2 FROM t1 r1 WHERE r1.c1 |=| 11;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE FUNCTION shardfuzz.family1_eq(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::int8 % 10) = ($2::int8 % 10); END';
    CREATE FUNCTION shardfuzz.family1_ne(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::int8 % 10) <> ($2::int8 % 10); END';
    CREATE OPERATOR shardfuzz.|=| (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_eq, COMMUTATOR = OPERATOR(shardfuzz.|=|), HASHES, NEGATOR = OPERATOR(shardfuzz.|<>|), RESTRICT = eqsel, JOIN = eqjoinsel);
    CREATE OPERATOR shardfuzz.|<>| (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_ne, COMMUTATOR = OPERATOR(shardfuzz.|<>|), NEGATOR = OPERATOR(shardfuzz.|=|), RESTRICT = neqsel, JOIN = neqjoinsel);
    CREATE FUNCTION shardfuzz.family1_hash(int4) RETURNS int4 LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN hashint8($1::int8 % 10); END';
    CREATE FUNCTION shardfuzz.family1_seeded_hash(int4, int8) RETURNS int8 LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN hashint8extended($1::int8 % 10, $2); END';
    CREATE OPERATOR CLASS shardfuzz.family1_ops FOR TYPE int4 USING hash AS OPERATOR 1 shardfuzz.|=|, FUNCTION 1 shardfuzz.family1_hash(int4), FUNCTION 2 shardfuzz.family1_seeded_hash(int4, int8);
    CREATE TABLE t1 (c1 int4);
    INSERT INTO t1 (c1) VALUES (21);
    -- probe
    SELECT 1 AS c2 FROM t1 r1 WHERE r1.c1 |=| 11;

- fingerprint: "5f928347de"
  title: "AntDB: rows lost with a custom = ahead of pg_catalog on search_path"
  status: "open"
  link: "examples/bugs/antdb/node-pruning-other-family.sql"
  engine: "antdb"
  kind: "rows"
  trigger:
    - "shadowed-operators"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE FUNCTION shardfuzz.family1_eq(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN (abs($1::int8)) OPERATOR(pg_catalog.=) (abs($2::int8)); END';
    CREATE FUNCTION shardfuzz.family1_lt(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN (abs($1::int8)) OPERATOR(pg_catalog.<) (abs($2::int8)); END';
    CREATE FUNCTION shardfuzz.family1_le(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN (abs($1::int8)) OPERATOR(pg_catalog.<=) (abs($2::int8)); END';
    CREATE FUNCTION shardfuzz.family1_ge(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN (abs($1::int8)) OPERATOR(pg_catalog.>=) (abs($2::int8)); END';
    CREATE FUNCTION shardfuzz.family1_gt(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN (abs($1::int8)) OPERATOR(pg_catalog.>) (abs($2::int8)); END';
    CREATE FUNCTION shardfuzz.family1_ne(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN (abs($1::int8)) OPERATOR(pg_catalog.<>) (abs($2::int8)); END';
    CREATE OPERATOR shardfuzz.= (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_eq, COMMUTATOR = OPERATOR(shardfuzz.=), MERGES, HASHES, NEGATOR = OPERATOR(shardfuzz.<>), RESTRICT = eqsel, JOIN = eqjoinsel);
    CREATE OPERATOR shardfuzz.< (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_lt, COMMUTATOR = OPERATOR(shardfuzz.>), NEGATOR = OPERATOR(shardfuzz.>=), RESTRICT = scalarltsel, JOIN = scalarltjoinsel);
    CREATE OPERATOR shardfuzz.<= (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_le, COMMUTATOR = OPERATOR(shardfuzz.>=), NEGATOR = OPERATOR(shardfuzz.>), RESTRICT = scalarltsel, JOIN = scalarltjoinsel);
    CREATE OPERATOR shardfuzz.>= (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_ge, COMMUTATOR = OPERATOR(shardfuzz.<=), NEGATOR = OPERATOR(shardfuzz.<), RESTRICT = scalargtsel, JOIN = scalargtjoinsel);
    CREATE OPERATOR shardfuzz.> (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_gt, COMMUTATOR = OPERATOR(shardfuzz.<), NEGATOR = OPERATOR(shardfuzz.<=), RESTRICT = scalargtsel, JOIN = scalargtjoinsel);
    CREATE OPERATOR shardfuzz.<> (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_ne, COMMUTATOR = OPERATOR(shardfuzz.<>), NEGATOR = OPERATOR(shardfuzz.=), RESTRICT = neqsel, JOIN = neqjoinsel);
    CREATE FUNCTION shardfuzz.family1_cmp(int4, int4) RETURNS int4 LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN btint8cmp(abs($1::int8), abs($2::int8)); END';
    CREATE FUNCTION shardfuzz.family1_hash(int4) RETURNS int4 LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN hashint8(abs($1::int8)); END';
    CREATE FUNCTION shardfuzz.family1_seeded_hash(int4, int8) RETURNS int8 LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN hashint8extended(abs($1::int8), $2); END';
    CREATE OPERATOR CLASS shardfuzz.family1_ops FOR TYPE int4 USING btree AS OPERATOR 1 shardfuzz.<, OPERATOR 2 shardfuzz.<=, OPERATOR 3 shardfuzz.=, OPERATOR 4 shardfuzz.>=, OPERATOR 5 shardfuzz.>, FUNCTION 1 shardfuzz.family1_cmp(int4, int4);
    CREATE OPERATOR CLASS shardfuzz.family1_ops FOR TYPE int4 USING hash AS OPERATOR 1 shardfuzz.=, FUNCTION 1 shardfuzz.family1_hash(int4), FUNCTION 2 shardfuzz.family1_seeded_hash(int4, int8);
    CREATE TABLE t1 (c2 int4) DISTRIBUTE BY HASH (c2);
    INSERT INTO t1 (c2) VALUES (-1);
    SET search_path = shardfuzz, pg_catalog, shardfuzz, shardfuzz_near, shardfuzz_ext, public;
    -- probe
    SELECT 1 AS c1 FROM t1 r1 WHERE r1.c2 = 1;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE FUNCTION shardfuzz.family1_eq(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN (abs($1::int8)) OPERATOR(pg_catalog.=) (abs($2::int8)); END';
    CREATE FUNCTION shardfuzz.family1_lt(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN (abs($1::int8)) OPERATOR(pg_catalog.<) (abs($2::int8)); END';
    CREATE FUNCTION shardfuzz.family1_le(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN (abs($1::int8)) OPERATOR(pg_catalog.<=) (abs($2::int8)); END';
    CREATE FUNCTION shardfuzz.family1_ge(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN (abs($1::int8)) OPERATOR(pg_catalog.>=) (abs($2::int8)); END';
    CREATE FUNCTION shardfuzz.family1_gt(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN (abs($1::int8)) OPERATOR(pg_catalog.>) (abs($2::int8)); END';
    CREATE FUNCTION shardfuzz.family1_ne(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN (abs($1::int8)) OPERATOR(pg_catalog.<>) (abs($2::int8)); END';
    CREATE OPERATOR shardfuzz.= (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_eq, COMMUTATOR = OPERATOR(shardfuzz.=), MERGES, HASHES, NEGATOR = OPERATOR(shardfuzz.<>), RESTRICT = eqsel, JOIN = eqjoinsel);
    CREATE OPERATOR shardfuzz.< (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_lt, COMMUTATOR = OPERATOR(shardfuzz.>), NEGATOR = OPERATOR(shardfuzz.>=), RESTRICT = scalarltsel, JOIN = scalarltjoinsel);
    CREATE OPERATOR shardfuzz.<= (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_le, COMMUTATOR = OPERATOR(shardfuzz.>=), NEGATOR = OPERATOR(shardfuzz.>), RESTRICT = scalarltsel, JOIN = scalarltjoinsel);
    CREATE OPERATOR shardfuzz.>= (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_ge, COMMUTATOR = OPERATOR(shardfuzz.<=), NEGATOR = OPERATOR(shardfuzz.<), RESTRICT = scalargtsel, JOIN = scalargtjoinsel);
    CREATE OPERATOR shardfuzz.> (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_gt, COMMUTATOR = OPERATOR(shardfuzz.<), NEGATOR = OPERATOR(shardfuzz.<=), RESTRICT = scalargtsel, JOIN = scalargtjoinsel);
    CREATE OPERATOR shardfuzz.<> (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_ne, COMMUTATOR = OPERATOR(shardfuzz.<>), NEGATOR = OPERATOR(shardfuzz.=), RESTRICT = neqsel, JOIN = neqjoinsel);
    CREATE FUNCTION shardfuzz.family1_cmp(int4, int4) RETURNS int4 LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN btint8cmp(abs($1::int8), abs($2::int8)); END';
    CREATE FUNCTION shardfuzz.family1_hash(int4) RETURNS int4 LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN hashint8(abs($1::int8)); END';
    CREATE FUNCTION shardfuzz.family1_seeded_hash(int4, int8) RETURNS int8 LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN hashint8extended(abs($1::int8), $2); END';
    CREATE OPERATOR CLASS shardfuzz.family1_ops FOR TYPE int4 USING btree AS OPERATOR 1 shardfuzz.<, OPERATOR 2 shardfuzz.<=, OPERATOR 3 shardfuzz.=, OPERATOR 4 shardfuzz.>=, OPERATOR 5 shardfuzz.>, FUNCTION 1 shardfuzz.family1_cmp(int4, int4);
    CREATE OPERATOR CLASS shardfuzz.family1_ops FOR TYPE int4 USING hash AS OPERATOR 1 shardfuzz.=, FUNCTION 1 shardfuzz.family1_hash(int4), FUNCTION 2 shardfuzz.family1_seeded_hash(int4, int8);
    CREATE TABLE t1 (c2 int4);
    INSERT INTO t1 (c2) VALUES (-1);
    SET search_path = shardfuzz, pg_catalog, shardfuzz, shardfuzz_near, shardfuzz_ext, public;
    -- probe
    SELECT 1 AS c1 FROM t1 r1 WHERE r1.c2 = 1;

# NOT IN over a distributed join misses the subquery's NULL
- fingerprint: "57a3186290"
  title: "AntDB: extra rows with NOT IN (subquery)"
  status: "open"
  link: "examples/bugs/antdb/not-in-loses-null.sql"
  engine: "antdb"
  kind: "rows"
  trigger:
    - "not-in-subquery"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c2 int4) DISTRIBUTE BY HASH (c2);
    INSERT INTO t1 (c2) VALUES (NULL);
    -- probe
    SELECT 1 AS c1 WHERE 3 NOT IN (SELECT r1.c2 FROM t1 r1 CROSS JOIN t1 r2);
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c2 int4);
    INSERT INTO t1 (c2) VALUES (NULL);
    -- probe
    SELECT 1 AS c1 WHERE 3 NOT IN (SELECT r1.c2 FROM t1 r1 CROSS JOIN t1 r2);

# A partition copies its parent's distribution key by column number
- fingerprint: "6e17bdbbe3"
  title: "AntDB: error \"cannot be cast automatically from citext to type ?\" with a generic plan, citext, a partitioned table and a dropped column"
  status: "open"
  link: "examples/bugs/antdb/partition-copies-parents-key-number.sql"
  engine: "antdb"
  kind: "error"
  trigger:
    - "citext"
    - "dropped-column"
    - "generic-plan"
    - "partitioned"
  error: "42804 cannot"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    CREATE SCHEMA IF NOT EXISTS shardfuzz_ext;
    CREATE EXTENSION IF NOT EXISTS citext SCHEMA shardfuzz_ext;
    SET search_path = shardfuzz, shardfuzz_ext, public;
    CREATE TABLE t3 (dropped int4, c33 bool, c4 citext) PARTITION BY RANGE (c33) DISTRIBUTE BY HASH (c33);
    CREATE TABLE t3_p0 PARTITION OF t3 FOR VALUES FROM (MINVALUE) TO ('true');
    ALTER TABLE t3 DROP COLUMN dropped;
    CREATE TABLE t3_p1 PARTITION OF t3 FOR VALUES FROM ('true') TO (MAXVALUE);
    SET plan_cache_mode = force_generic_plan;
    -- probe
    PREPARE probe (int4, bool) AS SELECT $1 AS c33 FROM t3 r1 WHERE $2;
    EXECUTE probe (1, true);
    DEALLOCATE ALL;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    CREATE SCHEMA IF NOT EXISTS shardfuzz_ext;
    CREATE EXTENSION IF NOT EXISTS citext SCHEMA shardfuzz_ext;
    SET search_path = shardfuzz, shardfuzz_ext, public;
    CREATE TABLE t3 (c33 bool, c4 citext);
    -- probe
    PREPARE probe (int4, bool) AS SELECT $1 AS c33 FROM t3 r1 WHERE $2;
    EXECUTE probe (1, true);
    DEALLOCATE ALL;

- fingerprint: "27faa94d58"
  title: "AntDB: rows lost with a filter on the partition key and a dropped column"
  status: "open"
  link: "examples/bugs/antdb/partition-copies-parents-key-number.sql"
  engine: "antdb"
  kind: "rows"
  trigger:
    - "dropped-column"
    - "partition-key-filter"
    - "partitioned"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (dropped int4, c1 int4, c2 int4) PARTITION BY RANGE (c2) DISTRIBUTE BY HASH (c1);
    CREATE TABLE t1_p0 PARTITION OF t1 FOR VALUES FROM (MINVALUE) TO (1);
    ALTER TABLE t1 DROP COLUMN dropped;
    CREATE TABLE t1_p1 PARTITION OF t1 FOR VALUES FROM (1) TO (MAXVALUE);
    INSERT INTO t1 (c1, c2) VALUES (0, 1);
    -- probe
    SELECT 1 AS c1 FROM t1 r1 WHERE r1.c2 = 1;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4, c2 int4);
    INSERT INTO t1 (c1, c2) VALUES (0, 1);
    -- probe
    SELECT 1 AS c1 FROM t1 r1 WHERE r1.c2 = 1;

# A partitionwise join without cluster plans is an internal error
- fingerprint: "94e7a88316"
  title: "AntDB: error \"Creating remote query plan for relations of type ? is not supported\" with a match on the partition key and hash partitions"
  status: "open"
  link: "examples/bugs/antdb/partitionwise-join-remote-query.sql"
  engine: "antdb"
  kind: "error"
  trigger:
    - "hash-partitions"
    - "partition-key-join"
    - "partitioned"
  error: "XX000 pgxc_build_shippable_query_recurse: Creating remote query plan for relations of type ? is not supported"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4) PARTITION BY HASH (c1) DISTRIBUTE BY HASH (c1);
    CREATE TABLE t1_p0 PARTITION OF t1 FOR VALUES WITH (MODULUS 2, REMAINDER 0);
    CREATE TABLE t1_p1 PARTITION OF t1 FOR VALUES WITH (MODULUS 2, REMAINDER 1);
    INSERT INTO t1 (c1) VALUES (1);
    ANALYZE t1;
    SET enable_cluster_plan = off;
    SET enable_partitionwise_join = on;
    -- probe
    SELECT 1 AS c2 FROM t1 r1 CROSS JOIN t1 r2 WHERE r2.c1 = r1.c1;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4);
    INSERT INTO t1 (c1) VALUES (1);
    -- probe
    SELECT 1 AS c2 FROM t1 r1 CROSS JOIN t1 r2 WHERE r2.c1 = r1.c1;

# A cluster plan carries the coordinator's OID of a join's collation
- fingerprint: "4ce07da678"
  title: "AntDB: error \"cache lookup failed for collation ?\" with a match on the partition key, a collation and hash partitions"
  status: "open"
  link: "examples/bugs/antdb/plan-ships-raw-collation-oid.sql"
  engine: "antdb"
  kind: "error"
  trigger:
    - "collation"
    - "hash-partitions"
    - "partition-key-join"
    - "partitioned"
  error: "XX000 lookup_collation_cache: cache lookup failed for collation ?"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE COLLATION shardfuzz.nocase (provider = icu, locale = '@colStrength=secondary', deterministic = false);
    CREATE TABLE t1 (c1 text) PARTITION BY HASH (c1) DISTRIBUTE BY HASH (c1);
    CREATE TABLE t1_p0 PARTITION OF t1 FOR VALUES WITH (MODULUS 2, REMAINDER 0);
    CREATE TABLE t1_p1 PARTITION OF t1 FOR VALUES WITH (MODULUS 2, REMAINDER 1);
    -- probe
    SELECT 1 AS c2 FROM t1 r2 JOIN t1 r1 ON (r1.c1 = r2.c1) AND (r1.c1 = (r2.c1::text COLLATE nocase));
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE COLLATION shardfuzz.nocase (provider = icu, locale = '@colStrength=secondary', deterministic = false);
    CREATE TABLE t1 (c1 text);
    -- probe
    SELECT 1 AS c2 FROM t1 r2 JOIN t1 r1 ON (r1.c1 = r2.c1) AND (r1.c1 = (r2.c1::text COLLATE nocase));

# Cluster plans carry the coordinator's OIDs of sort and grouping operators
- fingerprint: "7fe1559e7a"
  title: "AntDB: error \"could not find hash function for hash operator ?\" with DISTINCT and citext"
  status: "open"
  link: "examples/bugs/antdb/plan-ships-raw-operator-oids.sql"
  engine: "antdb"
  kind: "error"
  trigger:
    - "citext"
    - "distinct"
  error: "XX000 execTuplesHashPrepare: could not find hash function for hash operator ?"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    CREATE SCHEMA IF NOT EXISTS shardfuzz_ext;
    CREATE EXTENSION IF NOT EXISTS citext SCHEMA shardfuzz_ext;
    SET search_path = shardfuzz, shardfuzz_ext, public;
    CREATE TABLE t1 (c1 citext) DISTRIBUTE BY HASH (c1);
    SET enable_fast_query_shipping = off;
    -- probe
    SELECT 1 AS c2 FROM (SELECT DISTINCT r1.c1 FROM t1 r1) r2;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    CREATE SCHEMA IF NOT EXISTS shardfuzz_ext;
    CREATE EXTENSION IF NOT EXISTS citext SCHEMA shardfuzz_ext;
    SET search_path = shardfuzz, shardfuzz_ext, public;
    CREATE TABLE t1 (c1 citext);
    -- probe
    SELECT 1 AS c2 FROM (SELECT DISTINCT r1.c1 FROM t1 r1) r2;

- fingerprint: "9862b8b724"
  title: "AntDB: error \"operator ? is not a valid ordering operator\" with a base type with its own default classes"
  status: "open"
  link: "examples/bugs/antdb/plan-ships-raw-operator-oids.sql"
  engine: "antdb"
  kind: "error"
  trigger:
    - "base-type"
  error: "XX000 PrepareSortSupportFromOrderingOp: operator ? is not a valid ordering operator"
  target: |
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
  reference: |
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
    CREATE TABLE t1 (c1 base2);
    -- probe
    SELECT r1.c1 FROM t1 r1 ORDER BY c1;

- fingerprint: "1cbb97dad2"
  title: "AntDB: error \"cache lookup failed for function ?\" with GROUP BY under the equality of ORDER BY USING"
  status: "open"
  link: "examples/bugs/antdb/plan-ships-raw-operator-oids.sql"
  engine: "antdb"
  kind: "error"
  trigger:
    - "group-by"
    - "group-by-using"
    - "order-by-using"
  error: "XX000 fmgr_info_cxt_security: cache lookup failed for function ?"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE FUNCTION shardfuzz.family1_eq(text, text) RETURNS bool LANGUAGE internal IMMUTABLE STRICT AS 'byteaeq';
    CREATE FUNCTION shardfuzz.family1_lt(text, text) RETURNS bool LANGUAGE internal IMMUTABLE STRICT AS 'byteagt';
    CREATE FUNCTION shardfuzz.family1_le(text, text) RETURNS bool LANGUAGE internal IMMUTABLE STRICT AS 'byteage';
    CREATE FUNCTION shardfuzz.family1_ge(text, text) RETURNS bool LANGUAGE internal IMMUTABLE STRICT AS 'byteale';
    CREATE FUNCTION shardfuzz.family1_gt(text, text) RETURNS bool LANGUAGE internal IMMUTABLE STRICT AS 'bytealt';
    CREATE FUNCTION shardfuzz.family1_ne(text, text) RETURNS bool LANGUAGE internal IMMUTABLE STRICT AS 'byteane';
    CREATE OPERATOR shardfuzz.|=| (LEFTARG = text, RIGHTARG = text, PROCEDURE = shardfuzz.family1_eq, COMMUTATOR = OPERATOR(shardfuzz.|=|), MERGES, HASHES, NEGATOR = OPERATOR(shardfuzz.|<>|), RESTRICT = eqsel, JOIN = eqjoinsel);
    CREATE OPERATOR shardfuzz.|<| (LEFTARG = text, RIGHTARG = text, PROCEDURE = shardfuzz.family1_lt, COMMUTATOR = OPERATOR(shardfuzz.|>|), NEGATOR = OPERATOR(shardfuzz.|>=|), RESTRICT = scalarltsel, JOIN = scalarltjoinsel);
    CREATE OPERATOR shardfuzz.|<=| (LEFTARG = text, RIGHTARG = text, PROCEDURE = shardfuzz.family1_le, COMMUTATOR = OPERATOR(shardfuzz.|>=|), NEGATOR = OPERATOR(shardfuzz.|>|), RESTRICT = scalarltsel, JOIN = scalarltjoinsel);
    CREATE OPERATOR shardfuzz.|>=| (LEFTARG = text, RIGHTARG = text, PROCEDURE = shardfuzz.family1_ge, COMMUTATOR = OPERATOR(shardfuzz.|<=|), NEGATOR = OPERATOR(shardfuzz.|<|), RESTRICT = scalargtsel, JOIN = scalargtjoinsel);
    CREATE OPERATOR shardfuzz.|>| (LEFTARG = text, RIGHTARG = text, PROCEDURE = shardfuzz.family1_gt, COMMUTATOR = OPERATOR(shardfuzz.|<|), NEGATOR = OPERATOR(shardfuzz.|<=|), RESTRICT = scalargtsel, JOIN = scalargtjoinsel);
    CREATE OPERATOR shardfuzz.|<>| (LEFTARG = text, RIGHTARG = text, PROCEDURE = shardfuzz.family1_ne, COMMUTATOR = OPERATOR(shardfuzz.|<>|), NEGATOR = OPERATOR(shardfuzz.|=|), RESTRICT = neqsel, JOIN = neqjoinsel);
    CREATE FUNCTION shardfuzz.family1_cmp(text, text) RETURNS int4 LANGUAGE sql IMMUTABLE STRICT AS 'SELECT bttextcmp($2, $1)';
    CREATE FUNCTION shardfuzz.family1_hash(text) RETURNS int4 LANGUAGE internal IMMUTABLE STRICT AS 'hashvarlena';
    CREATE FUNCTION shardfuzz.family1_seeded_hash(text, int8) RETURNS int8 LANGUAGE internal IMMUTABLE STRICT AS 'hashvarlenaextended';
    CREATE OPERATOR CLASS shardfuzz.family1_ops FOR TYPE text USING btree AS OPERATOR 1 shardfuzz.|<|, OPERATOR 2 shardfuzz.|<=|, OPERATOR 3 shardfuzz.|=|, OPERATOR 4 shardfuzz.|>=|, OPERATOR 5 shardfuzz.|>|, FUNCTION 1 shardfuzz.family1_cmp(text, text);
    CREATE OPERATOR CLASS shardfuzz.family1_ops FOR TYPE text USING hash AS OPERATOR 1 shardfuzz.|=|, FUNCTION 1 shardfuzz.family1_hash(text), FUNCTION 2 shardfuzz.family1_seeded_hash(text, int8);
    CREATE TABLE t1 (c13 text) DISTRIBUTE BY REPLICATION;
    -- probe
    WITH w4 AS (SELECT '1'::int8 AS c5 FROM (SELECT 'c'::text AS c6 FROM t1 r2) r5 GROUP BY r5.c6 ORDER BY r5.c6 USING |<|) SELECT 1 AS c5 FROM w4 r7;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE FUNCTION shardfuzz.family1_eq(text, text) RETURNS bool LANGUAGE internal IMMUTABLE STRICT AS 'byteaeq';
    CREATE FUNCTION shardfuzz.family1_lt(text, text) RETURNS bool LANGUAGE internal IMMUTABLE STRICT AS 'byteagt';
    CREATE FUNCTION shardfuzz.family1_le(text, text) RETURNS bool LANGUAGE internal IMMUTABLE STRICT AS 'byteage';
    CREATE FUNCTION shardfuzz.family1_ge(text, text) RETURNS bool LANGUAGE internal IMMUTABLE STRICT AS 'byteale';
    CREATE FUNCTION shardfuzz.family1_gt(text, text) RETURNS bool LANGUAGE internal IMMUTABLE STRICT AS 'bytealt';
    CREATE FUNCTION shardfuzz.family1_ne(text, text) RETURNS bool LANGUAGE internal IMMUTABLE STRICT AS 'byteane';
    CREATE OPERATOR shardfuzz.|=| (LEFTARG = text, RIGHTARG = text, PROCEDURE = shardfuzz.family1_eq, COMMUTATOR = OPERATOR(shardfuzz.|=|), MERGES, HASHES, NEGATOR = OPERATOR(shardfuzz.|<>|), RESTRICT = eqsel, JOIN = eqjoinsel);
    CREATE OPERATOR shardfuzz.|<| (LEFTARG = text, RIGHTARG = text, PROCEDURE = shardfuzz.family1_lt, COMMUTATOR = OPERATOR(shardfuzz.|>|), NEGATOR = OPERATOR(shardfuzz.|>=|), RESTRICT = scalarltsel, JOIN = scalarltjoinsel);
    CREATE OPERATOR shardfuzz.|<=| (LEFTARG = text, RIGHTARG = text, PROCEDURE = shardfuzz.family1_le, COMMUTATOR = OPERATOR(shardfuzz.|>=|), NEGATOR = OPERATOR(shardfuzz.|>|), RESTRICT = scalarltsel, JOIN = scalarltjoinsel);
    CREATE OPERATOR shardfuzz.|>=| (LEFTARG = text, RIGHTARG = text, PROCEDURE = shardfuzz.family1_ge, COMMUTATOR = OPERATOR(shardfuzz.|<=|), NEGATOR = OPERATOR(shardfuzz.|<|), RESTRICT = scalargtsel, JOIN = scalargtjoinsel);
    CREATE OPERATOR shardfuzz.|>| (LEFTARG = text, RIGHTARG = text, PROCEDURE = shardfuzz.family1_gt, COMMUTATOR = OPERATOR(shardfuzz.|<|), NEGATOR = OPERATOR(shardfuzz.|<=|), RESTRICT = scalargtsel, JOIN = scalargtjoinsel);
    CREATE OPERATOR shardfuzz.|<>| (LEFTARG = text, RIGHTARG = text, PROCEDURE = shardfuzz.family1_ne, COMMUTATOR = OPERATOR(shardfuzz.|<>|), NEGATOR = OPERATOR(shardfuzz.|=|), RESTRICT = neqsel, JOIN = neqjoinsel);
    CREATE FUNCTION shardfuzz.family1_cmp(text, text) RETURNS int4 LANGUAGE sql IMMUTABLE STRICT AS 'SELECT bttextcmp($2, $1)';
    CREATE FUNCTION shardfuzz.family1_hash(text) RETURNS int4 LANGUAGE internal IMMUTABLE STRICT AS 'hashvarlena';
    CREATE FUNCTION shardfuzz.family1_seeded_hash(text, int8) RETURNS int8 LANGUAGE internal IMMUTABLE STRICT AS 'hashvarlenaextended';
    CREATE OPERATOR CLASS shardfuzz.family1_ops FOR TYPE text USING btree AS OPERATOR 1 shardfuzz.|<|, OPERATOR 2 shardfuzz.|<=|, OPERATOR 3 shardfuzz.|=|, OPERATOR 4 shardfuzz.|>=|, OPERATOR 5 shardfuzz.|>|, FUNCTION 1 shardfuzz.family1_cmp(text, text);
    CREATE OPERATOR CLASS shardfuzz.family1_ops FOR TYPE text USING hash AS OPERATOR 1 shardfuzz.|=|, FUNCTION 1 shardfuzz.family1_hash(text), FUNCTION 2 shardfuzz.family1_seeded_hash(text, int8);
    CREATE TABLE t1 (c13 text);
    -- probe
    WITH w4 AS (SELECT '1'::int8 AS c5 FROM (SELECT 'c'::text AS c6 FROM t1 r2) r5 GROUP BY r5.c6 ORDER BY r5.c6 USING |<|) SELECT 1 AS c5 FROM w4 r7;

# Node pruning raises an overflow error when a constant does not fit the key's type
- fingerprint: "a99f363b8b"
  title: "AntDB: error \"? out of range\" with a cross-type comparison and a filter on the distribution key"
  status: "open"
  link: "examples/bugs/antdb/pruning-constant-overflow.sql"
  engine: "antdb"
  kind: "error"
  trigger:
    - "cross-type-comparison"
    - "distribution-key-filter"
  error: "22003 ?"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4) DISTRIBUTE BY HASH (c1);
    -- probe
    SELECT 1 AS c2 FROM t1 r1 JOIN t1 r2 ON r2.c1 = '4294967297'::int8;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4);
    -- probe
    SELECT 1 AS c2 FROM t1 r1 JOIN t1 r2 ON r2.c1 = '4294967297'::int8;

# A lookup on a key with a nondeterministic collation goes to another node than its row
- fingerprint: "f363e755c1"
  title: "AntDB: rows lost with a filter on the distribution key and a collation"
  status: "open"
  link: "examples/bugs/antdb/pruning-ignores-collation.sql"
  engine: "antdb"
  kind: "rows"
  trigger:
    - "collation"
    - "distribution-key-filter"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE COLLATION shardfuzz.nocase (provider = icu, locale = '@colStrength=secondary', deterministic = false);
    CREATE TABLE t1 (c1 text COLLATE nocase) DISTRIBUTE BY HASH (c1);
    INSERT INTO t1 (c1) VALUES ('b');
    -- probe
    SELECT 1 AS c2 FROM t1 r1 WHERE r1.c1 = ('b'::text COLLATE nocase);
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE COLLATION shardfuzz.nocase (provider = icu, locale = '@colStrength=secondary', deterministic = false);
    CREATE TABLE t1 (c1 text COLLATE nocase);
    INSERT INTO t1 (c1) VALUES ('b');
    -- probe
    SELECT 1 AS c2 FROM t1 r1 WHERE r1.c1 = ('b'::text COLLATE nocase);

# An equality on the key under IS FALSE prunes the nodes as if it had to hold
- fingerprint: "5fc5b90662"
  title: "AntDB: rows lost with IS TRUE or its kin"
  status: "open"
  link: "examples/bugs/antdb/pruning-under-is-false.sql"
  engine: "antdb"
  kind: "rows"
  trigger:
    - "truth-test"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4) DISTRIBUTE BY HASH (c1);
    INSERT INTO t1 (c1) VALUES (4);
    -- probe
    SELECT 1 AS c1 FROM t1 r1 WHERE (8 = r1.c1) IS FALSE;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4);
    INSERT INTO t1 (c1) VALUES (4);
    -- probe
    SELECT 1 AS c1 FROM t1 r1 WHERE (8 = r1.c1) IS FALSE;

# A reduce scan projects without a projection, and crashes
- fingerprint: "35228d02f4"
  title: "AntDB: crash with a scalar subquery, an outer reference and LIMIT"
  status: "open"
  link: "examples/bugs/antdb/reduce-scan-without-projection.sql"
  engine: "antdb"
  kind: "crash"
  trigger:
    - "correlation"
    - "limit"
    - "scalar-subquery"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4) DISTRIBUTE BY HASH (c1);
    INSERT INTO t1 (c1) VALUES (4), (0);
    ANALYZE t1;
    -- probe
    SELECT (SELECT r2.c1 FROM t1 r2 WHERE r2.c1 = r1.c1 ORDER BY c1 LIMIT 1) AS c2 FROM t1 r1;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4);
    INSERT INTO t1 (c1) VALUES (0), (4);
    -- probe
    SELECT (SELECT r2.c1 FROM t1 r2 WHERE r2.c1 = r1.c1 ORDER BY c1 LIMIT 1) AS c2 FROM t1 r1;

- fingerprint: "b45341e04d"
  title: "AntDB: crash with IN (subquery) and an outer reference"
  status: "open"
  link: "examples/bugs/antdb/reduce-scan-without-projection.sql"
  engine: "antdb"
  kind: "crash"
  trigger:
    - "correlation"
    - "in-subquery"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4) DISTRIBUTE BY REPLICATION;
    INSERT INTO t1 (c1) VALUES (5);
    CREATE TABLE t2 (c2 int4) DISTRIBUTE BY HASH (c2);
    INSERT INTO t2 (c2) VALUES (5);
    -- probe
    SELECT 1 AS c1 FROM t1 r1 WHERE 1 IN (SELECT r2.c2 FROM t2 r2 WHERE r2.c2 = r1.c1);
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4);
    INSERT INTO t1 (c1) VALUES (5);
    CREATE TABLE t2 (c2 int4);
    INSERT INTO t2 (c2) VALUES (5);
    -- probe
    SELECT 1 AS c1 FROM t1 r1 WHERE 1 IN (SELECT r2.c2 FROM t2 r2 WHERE r2.c2 = r1.c1);

- fingerprint: "54befaefbe"
  title: "AntDB: crash with a match on an indexed column, EXISTS and a partitioned table"
  status: "open"
  link: "examples/bugs/antdb/reduce-scan-without-projection.sql"
  engine: "antdb"
  kind: "crash"
  trigger:
    - "exists"
    - "index-key-join"
    - "partitioned"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4, c2 int4, PRIMARY KEY (c1)) DISTRIBUTE BY HASH (c1);
    INSERT INTO t1 (c1, c2) VALUES (1, 5), (5, 1);
    CREATE TABLE t2 (c1 int4) PARTITION BY RANGE (c1) DISTRIBUTE BY HASH (c1);
    CREATE TABLE t2_p0 PARTITION OF t2 FOR VALUES FROM (MINVALUE) TO (6);
    CREATE TABLE t2_p1 PARTITION OF t2 FOR VALUES FROM (6) TO (MAXVALUE);
    -- probe
    SELECT 1 AS c1 FROM t2 r2 JOIN t1 r1 ON EXISTS (SELECT count(*) AS c3 FROM t1 r3 JOIN t1 r4 ON r3.c1 < r4.c1 WHERE r4.c1 = r1.c2);
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4, c2 int4, PRIMARY KEY (c1));
    INSERT INTO t1 (c1, c2) VALUES (5, 1), (1, 5);
    CREATE TABLE t2 (c1 int4);
    -- probe
    SELECT 1 AS c1 FROM t2 r2 JOIN t1 r1 ON EXISTS (SELECT count(*) AS c3 FROM t1 r3 JOIN t1 r4 ON r3.c1 < r4.c1 WHERE r4.c1 = r1.c2);

- fingerprint: "471fed1508"
  title: "AntDB: crash with EXISTS, an outer reference and an aggregate"
  status: "open"
  link: "examples/bugs/antdb/reduce-scan-without-projection.sql"
  engine: "antdb"
  kind: "crash"
  trigger:
    - "aggregate"
    - "correlation"
    - "exists"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c2 int4) DISTRIBUTE BY HASH (c2);
    INSERT INTO t1 (c2) VALUES (0);
    -- probe
    SELECT count(*) AS c1 FROM t1 r1 WHERE EXISTS (SELECT count(*) AS c1 FROM t1 r2 WHERE 0 = r1.c2);
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c2 int4);
    INSERT INTO t1 (c2) VALUES (0);
    -- probe
    SELECT count(*) AS c1 FROM t1 r1 WHERE EXISTS (SELECT count(*) AS c1 FROM t1 r2 WHERE 0 = r1.c2);

- fingerprint: "38f7542b3c"
  title: "AntDB: crash with a filter on the distribution key, a match on the distribution key and IN (subquery)"
  status: "open"
  link: "examples/bugs/antdb/reduce-scan-without-projection.sql"
  engine: "antdb"
  kind: "crash"
  trigger:
    - "distribution-key-filter"
    - "distribution-key-join"
    - "in-subquery"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    SET timezone = 'UTC';
    CREATE TABLE t1 (c2 int4) DISTRIBUTE BY HASH (c2);
    INSERT INTO t1 (c2) VALUES (0);
    CREATE TABLE t2 (c1 timestamptz) DISTRIBUTE BY HASH (c1);
    INSERT INTO t2 (c1) VALUES ('2000-02-01 00:00:00+00');
    -- probe
    SELECT r1.c1 FROM t2 r1 WHERE 1 IN (SELECT r2.c2 FROM t1 r2 WHERE r1.c1 = '2000-02-01 00:00:00'::timestamp) ORDER BY r1.c1 LIMIT 4;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    SET timezone = 'UTC';
    CREATE TABLE t1 (c2 int4);
    INSERT INTO t1 (c2) VALUES (0);
    CREATE TABLE t2 (c1 timestamptz);
    INSERT INTO t2 (c1) VALUES ('2000-02-01 00:00:00+00');
    -- probe
    SELECT r1.c1 FROM t2 r1 WHERE 1 IN (SELECT r2.c2 FROM t1 r2 WHERE r1.c1 = '2000-02-01 00:00:00'::timestamp) ORDER BY r1.c1 LIMIT 4;

- fingerprint: "3ad349752c"
  title: "AntDB: crash with a scalar subquery and a partitioned table"
  status: "open"
  link: "examples/bugs/antdb/reduce-scan-without-projection.sql"
  engine: "antdb"
  kind: "crash"
  trigger:
    - "partitioned"
    - "scalar-subquery"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4, c3 int4) PARTITION BY LIST (c3) DISTRIBUTE BY HASH (c1);
    CREATE TABLE t1_p0 PARTITION OF t1 FOR VALUES IN (0);
    INSERT INTO t1 (c1, c3) VALUES (2, 0);
    -- probe
    SELECT (SELECT r2.c1 FROM t1 r2 WHERE r2.c1 = r1.c1 ORDER BY c1 LIMIT 1) AS c2 FROM t1 r1;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4, c3 int4);
    INSERT INTO t1 (c1, c3) VALUES (2, 0);
    -- probe
    SELECT (SELECT r2.c1 FROM t1 r2 WHERE r2.c1 = r1.c1 ORDER BY c1 LIMIT 1) AS c2 FROM t1 r1;

- fingerprint: "90a3c2fc43"
  title: "AntDB: crash with a scalar subquery and an aggregate with FILTER"
  status: "open"
  link: "examples/bugs/antdb/reduce-scan-without-projection.sql"
  engine: "antdb"
  kind: "crash"
  trigger:
    - "aggregate-filter"
    - "scalar-subquery"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c2 int4) DISTRIBUTE BY HASH (c2);
    INSERT INTO t1 (c2) VALUES (0);
    -- probe
    SELECT count(*) FILTER (WHERE (SELECT count(*) FILTER (WHERE r2.c2 = 1) AS c1 FROM t1 r2 WHERE r2.c2 = r1.c2) = 1) AS c1 FROM t1 r1;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c2 int4);
    INSERT INTO t1 (c2) VALUES (0);
    -- probe
    SELECT count(*) FILTER (WHERE (SELECT count(*) FILTER (WHERE r2.c2 = 1) AS c1 FROM t1 r2 WHERE r2.c2 = r1.c2) = 1) AS c1 FROM t1 r1;

- fingerprint: "b6391ba7ed"
  title: "AntDB: crash with a scalar subquery, an outer reference and an aggregate"
  status: "open"
  link: "examples/bugs/antdb/reduce-scan-without-projection.sql"
  engine: "antdb"
  kind: "crash"
  trigger:
    - "aggregate"
    - "correlation"
    - "scalar-subquery"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c2 int4) DISTRIBUTE BY HASH (c2);
    INSERT INTO t1 (c2) VALUES (0), (1);
    ANALYZE t1;
    -- probe
    SELECT (SELECT count(r2.c2) AS c1 FROM t1 r2 WHERE r2.c2 = r1.c2) AS c1 FROM t1 r1;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c2 int4);
    INSERT INTO t1 (c2) VALUES (1), (0);
    -- probe
    SELECT (SELECT count(r2.c2) AS c1 FROM t1 r2 WHERE r2.c2 = r1.c2) AS c1 FROM t1 r1;

- fingerprint: "0136dfaf67"
  title: "AntDB: crash with EXISTS and an outer reference across two levels"
  status: "open"
  link: "examples/bugs/antdb/reduce-scan-without-projection.sql"
  engine: "antdb"
  kind: "crash"
  trigger:
    - "exists"
    - "skip-level-correlation"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4) DISTRIBUTE BY HASH (c1);
    INSERT INTO t1 (c1) VALUES (2);
    -- probe
    SELECT 1 AS c1 FROM t1 r1 WHERE EXISTS (SELECT 1 AS c1 FROM (SELECT r1.c1 AS c2 FROM t1 r2) r3 WHERE r3.c2 = r1.c1);
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4);
    INSERT INTO t1 (c1) VALUES (2);
    -- probe
    SELECT 1 AS c1 FROM t1 r1 WHERE EXISTS (SELECT 1 AS c1 FROM (SELECT r1.c1 AS c2 FROM t1 r2) r3 WHERE r3.c2 = r1.c1);

- fingerprint: "17a994ebe8"
  title: "AntDB: crash with BETWEEN and IN (subquery)"
  status: "open"
  link: "examples/bugs/antdb/reduce-scan-without-projection.sql"
  engine: "antdb"
  kind: "crash"
  trigger:
    - "between"
    - "in-subquery"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 text, c3 text) DISTRIBUTE BY HASH (c1);
    INSERT INTO t1 (c1, c3) VALUES ('a', 'a');
    -- probe
    SELECT 1 AS c2 FROM t1 r1 WHERE r1.c1 IN (SELECT r2.c1 FROM t1 r2 WHERE r2.c1 BETWEEN r1.c3 AND 'a  '::text);
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 text, c3 text);
    INSERT INTO t1 (c1, c3) VALUES ('a', 'a');
    -- probe
    SELECT 1 AS c2 FROM t1 r1 WHERE r1.c1 IN (SELECT r2.c1 FROM t1 r2 WHERE r2.c1 BETWEEN r1.c3 AND 'a  '::text);

- fingerprint: "3968c87e78"
  title: "AntDB: crash with EXISTS, an outer reference and LIMIT"
  status: "open"
  link: "examples/bugs/antdb/reduce-scan-without-projection.sql"
  engine: "antdb"
  kind: "crash"
  trigger:
    - "correlation"
    - "exists"
    - "limit"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4) DISTRIBUTE BY HASH (c1);
    INSERT INTO t1 (c1) VALUES (0);
    -- probe
    SELECT 1 AS c1 FROM t1 r1 WHERE EXISTS (SELECT r2.c1 FROM t1 r2 WHERE r2.c1 = r1.c1 ORDER BY c1 OFFSET 0);
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4);
    INSERT INTO t1 (c1) VALUES (0);
    -- probe
    SELECT 1 AS c1 FROM t1 r1 WHERE EXISTS (SELECT r2.c1 FROM t1 r2 WHERE r2.c1 = r1.c1 ORDER BY c1 OFFSET 0);

# A shipped join fails with "diffent TupleDesc"
- fingerprint: "1b341cf1f0"
  title: "AntDB: error \"diffent TupleDesc of attribute[?]\" with a match on the distribution key and a table on chosen nodes"
  status: "open"
  link: "examples/bugs/antdb/reduce-tuple-descriptor-mismatch.sql"
  engine: "antdb"
  kind: "error"
  trigger:
    - "distribution-key-join"
    - "node-subset"
  error: "XX001 diffent"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 bool) DISTRIBUTE BY HASH (c1);
    DO $$DECLARE dn text[] := ARRAY(SELECT quote_ident(node_name) FROM pgxc_node WHERE node_type = 'D' ORDER BY node_name); BEGIN EXECUTE 'ALTER TABLE t1 TO NODE (' || coalesce(nullif(concat_ws(', ', dn[2]), ''), dn[1]) || ')'; END$$;
    CREATE TABLE t2 (c1 bool, c2 bool) DISTRIBUTE BY HASH (c1);
    CREATE TABLE t3 (c1 bool, c4 int4) DISTRIBUTE BY HASH (c1);
    -- probe
    SELECT r1.c4 AS c3 FROM t3 r1 JOIN (t1 r2 JOIN t2 r3 ON r2.c1 = r3.c1) ON r1.c1 = r2.c1 WHERE r2.c1 = r3.c2;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 bool);
    CREATE TABLE t2 (c1 bool, c2 bool);
    CREATE TABLE t3 (c1 bool, c4 int4);
    -- probe
    SELECT r1.c4 AS c3 FROM t3 r1 JOIN (t1 r2 JOIN t2 r3 ON r2.c1 = r3.c1) ON r1.c1 = r2.c1 WHERE r2.c1 = r3.c2;

- fingerprint: "5cc394608d"
  title: "AntDB: error \"diffent TupleDesc of attribute[?]\" with a left join and an aliased join"
  status: "open"
  link: "examples/bugs/antdb/reduce-tuple-descriptor-mismatch.sql"
  engine: "antdb"
  kind: "error"
  trigger:
    - "aliased-join"
    - "left-join"
  error: "XX001 diffent"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int8) DISTRIBUTE BY HASH (c1);
    CREATE TABLE t2 (c1 int8, c3 int8, c4 int4) DISTRIBUTE BY HASH (c1);
    SET enable_seqscan = off;
    -- probe
    SELECT r3.c4 AS c2 FROM (t2 r1 RIGHT JOIN t1 r2 ON r1.c1 = r2.c1) r3;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int8);
    CREATE TABLE t2 (c1 int8, c3 int8, c4 int4);
    -- probe
    SELECT r3.c4 AS c2 FROM (t2 r1 RIGHT JOIN t1 r2 ON r1.c1 = r2.c1) r3;

- fingerprint: "485b402e52"
  title: "AntDB: error \"diffent TupleDesc of attribute[?]\" with a match on an indexed column and IN (subquery)"
  status: "open"
  link: "examples/bugs/antdb/reduce-tuple-descriptor-mismatch.sql"
  engine: "antdb"
  kind: "error"
  trigger:
    - "in-subquery"
    - "index-key-join"
  error: "XX001 diffent"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 date, c2 int4, PRIMARY KEY (c1)) DISTRIBUTE BY HASH (c1);
    SET enable_cluster_plan = off;
    -- probe
    SELECT r1.c2 AS c3 FROM t1 r1 WHERE r1.c1 IN (SELECT r2.c1 FROM t1 r2);
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 date, c2 int4, PRIMARY KEY (c1));
    -- probe
    SELECT r1.c2 AS c3 FROM t1 r1 WHERE r1.c1 IN (SELECT r2.c1 FROM t1 r2);

# A shipped join prints the wrong columns
- fingerprint: "ca65038f34"
  title: "AntDB: error \"stack depth limit exceeded\" with IN (subquery) and a partitioned table"
  status: "open"
  link: "examples/bugs/antdb/remote-join-keeps-varnosyn.sql"
  engine: "antdb"
  kind: "error"
  trigger:
    - "in-subquery"
    - "partitioned"
  error: "54001 stack"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c3 int4) PARTITION BY LIST (c3) DISTRIBUTE BY HASH (c3);
    CREATE TABLE t1_p0 PARTITION OF t1 FOR VALUES IN (0);
    CREATE TABLE t1_p1 PARTITION OF t1 DEFAULT;
    CREATE TABLE t2 (c1 int4) DISTRIBUTE BY HASH (c1);
    -- probe
    SELECT 1 AS c2 WHERE 1 IN (SELECT 1 AS c3 FROM t1 r1 CROSS JOIN t2 r2 JOIN t2 r3 ON r2.c1 = r3.c1);
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c3 int4);
    CREATE TABLE t2 (c1 int4);
    -- probe
    SELECT 1 AS c2 WHERE 1 IN (SELECT 1 AS c3 FROM t1 r1 CROSS JOIN t2 r2 JOIN t2 r3 ON r2.c1 = r3.c1);

- fingerprint: "7d146a7b0b"
  title: "AntDB: error \"invalid attnum ? for relation ?\" with a match on the distribution key and DISTINCT"
  status: "open"
  link: "examples/bugs/antdb/remote-join-keeps-varnosyn.sql"
  engine: "antdb"
  kind: "error"
  trigger:
    - "distinct"
    - "distribution-key-join"
  error: "XX000 get_variable: invalid attnum ? for relation ?"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4, c3 int4) DISTRIBUTE BY HASH (c3);
    SET enable_seqscan = off;
    -- probe
    SELECT DISTINCT 1 AS c2 FROM t1 r1 JOIN t1 r2 ON r1.c3 = r2.c3;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4, c3 int4);
    -- probe
    SELECT DISTINCT 1 AS c2 FROM t1 r1 JOIN t1 r2 ON r1.c3 = r2.c3;

- fingerprint: "71dd508403"
  title: "AntDB: error \"stack depth limit exceeded\" with a non-default equality and a match on the distribution key"
  status: "open"
  link: "examples/bugs/antdb/remote-join-keeps-varnosyn.sql"
  engine: "antdb"
  kind: "error"
  trigger:
    - "distribution-key-join"
    - "foreign-equality"
  error: "54001 stack"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE FUNCTION shardfuzz.family1_eq(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::int8 % 10) OPERATOR(pg_catalog.=) ($2::int8 % 10); END';
    CREATE FUNCTION shardfuzz.family1_ne(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::int8 % 10) OPERATOR(pg_catalog.<>) ($2::int8 % 10); END';
    CREATE OPERATOR shardfuzz.|=| (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_eq, COMMUTATOR = OPERATOR(shardfuzz.|=|), HASHES, NEGATOR = OPERATOR(shardfuzz.|<>|), RESTRICT = eqsel, JOIN = eqjoinsel);
    CREATE OPERATOR shardfuzz.|<>| (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_ne, COMMUTATOR = OPERATOR(shardfuzz.|<>|), NEGATOR = OPERATOR(shardfuzz.|=|), RESTRICT = neqsel, JOIN = neqjoinsel);
    CREATE FUNCTION shardfuzz.family1_hash(int4) RETURNS int4 LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN hashint8($1::int8 % 10); END';
    CREATE FUNCTION shardfuzz.family1_seeded_hash(int4, int8) RETURNS int8 LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN hashint8extended($1::int8 % 10, $2); END';
    CREATE OPERATOR CLASS shardfuzz.family1_ops FOR TYPE int4 USING hash AS OPERATOR 1 shardfuzz.|=|, FUNCTION 1 shardfuzz.family1_hash(int4), FUNCTION 2 shardfuzz.family1_seeded_hash(int4, int8);
    CREATE TABLE t1 (c1 int4, c3 int4, c4 int4) DISTRIBUTE BY HASH (c1);
    -- probe
    SELECT 1 AS c2 FROM t1 r1 CROSS JOIN t1 r2 JOIN t1 r3 ON (r1.c1 = r3.c1) AND (r1.c3 |=| r3.c4);
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE FUNCTION shardfuzz.family1_eq(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::int8 % 10) OPERATOR(pg_catalog.=) ($2::int8 % 10); END';
    CREATE FUNCTION shardfuzz.family1_ne(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::int8 % 10) OPERATOR(pg_catalog.<>) ($2::int8 % 10); END';
    CREATE OPERATOR shardfuzz.|=| (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_eq, COMMUTATOR = OPERATOR(shardfuzz.|=|), HASHES, NEGATOR = OPERATOR(shardfuzz.|<>|), RESTRICT = eqsel, JOIN = eqjoinsel);
    CREATE OPERATOR shardfuzz.|<>| (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_ne, COMMUTATOR = OPERATOR(shardfuzz.|<>|), NEGATOR = OPERATOR(shardfuzz.|=|), RESTRICT = neqsel, JOIN = neqjoinsel);
    CREATE FUNCTION shardfuzz.family1_hash(int4) RETURNS int4 LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN hashint8($1::int8 % 10); END';
    CREATE FUNCTION shardfuzz.family1_seeded_hash(int4, int8) RETURNS int8 LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN hashint8extended($1::int8 % 10, $2); END';
    CREATE OPERATOR CLASS shardfuzz.family1_ops FOR TYPE int4 USING hash AS OPERATOR 1 shardfuzz.|=|, FUNCTION 1 shardfuzz.family1_hash(int4), FUNCTION 2 shardfuzz.family1_seeded_hash(int4, int8);
    CREATE TABLE t1 (c1 int4, c3 int4, c4 int4);
    -- probe
    SELECT 1 AS c2 FROM t1 r1 CROSS JOIN t1 r2 JOIN t1 r3 ON (r1.c1 = r3.c1) AND (r1.c3 |=| r3.c4);

- fingerprint: "d478f8d00e"
  title: "AntDB: error \"stack depth limit exceeded\" with a filter on the distribution key and a match on the distribution key"
  status: "open"
  link: "examples/bugs/antdb/remote-join-keeps-varnosyn.sql"
  engine: "antdb"
  kind: "error"
  trigger:
    - "distribution-key-filter"
    - "distribution-key-join"
  error: "54001 stack"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4) DISTRIBUTE BY HASH (c1);
    SET enable_cluster_plan = off;
    -- probe
    SELECT 1 AS c2 FROM t1 r1 JOIN t1 r2 ON r1.c1 < r2.c1 JOIN t1 r3 ON r2.c1 = r3.c1 JOIN t1 r4 ON r2.c1 = r4.c1 WHERE r3.c1 = 5;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4);
    -- probe
    SELECT 1 AS c2 FROM t1 r1 JOIN t1 r2 ON r1.c1 < r2.c1 JOIN t1 r3 ON r2.c1 = r3.c1 JOIN t1 r4 ON r2.c1 = r4.c1 WHERE r3.c1 = 5;

- fingerprint: "2a5a657013"
  title: "AntDB: error \"stack depth limit exceeded\" with NULLIF and a table on chosen nodes"
  status: "open"
  link: "examples/bugs/antdb/remote-join-keeps-varnosyn.sql"
  engine: "antdb"
  kind: "error"
  trigger:
    - "node-subset"
    - "nullif"
  error: "54001 stack"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c2 int4) DISTRIBUTE BY HASH (c2);
    DO $$DECLARE dn text[] := ARRAY(SELECT quote_ident(node_name) FROM pgxc_node WHERE node_type = 'D' ORDER BY node_name); BEGIN EXECUTE 'ALTER TABLE t1 TO NODE (' || coalesce(nullif(concat_ws(', ', dn[2]), ''), dn[1]) || ')'; END$$;
    CREATE TABLE t2 (c1 int4) DISTRIBUTE BY HASH (c1);
    -- probe
    SELECT 1 AS c1 FROM t1 r1 CROSS JOIN t2 r2 JOIN t1 r3 ON 1 = NULLIF(r3.c2, r1.c2);
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c2 int4);
    CREATE TABLE t2 (c1 int4);
    -- probe
    SELECT 1 AS c1 FROM t1 r1 CROSS JOIN t2 r2 JOIN t1 r3 ON 1 = NULLIF(r3.c2, r1.c2);

- fingerprint: "59969100ab"
  title: "AntDB: error \"stack depth limit exceeded\" with a match on the distribution key and a join"
  status: "open"
  link: "examples/bugs/antdb/remote-join-keeps-varnosyn.sql"
  engine: "antdb"
  kind: "error"
  trigger:
    - "distribution-key-join"
    - "inner-join"
  error: "54001 stack"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4, c2 int4) DISTRIBUTE BY HASH (c1);
    -- probe
    SELECT 1 AS c3 FROM t1 r1 CROSS JOIN t1 r2 JOIN t1 r3 ON r2.c1 = r3.c1 WHERE 3 = r2.c2;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4, c2 int4);
    -- probe
    SELECT 1 AS c3 FROM t1 r1 CROSS JOIN t1 r2 JOIN t1 r3 ON r2.c1 = r3.c1 WHERE 3 = r2.c2;

- fingerprint: "478d737792"
  title: "AntDB: error \"operator does not exist: ?\" with a SELECT without FROM and UNION ALL"
  status: "open"
  link: "examples/bugs/antdb/remote-join-keeps-varnosyn.sql"
  engine: "antdb"
  kind: "error"
  trigger:
    - "no-from"
    - "union-all"
  error: "42883 operator"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4, c3 text) DISTRIBUTE BY REPLICATION;
    -- probe
    SELECT r2.c1 FROM t1 r2 JOIN t1 r1 ON (r1.c3 = r2.c3) AND ((r1.c1 = 0) OR ('A'::text = r2.c3)) UNION ALL SELECT 1 AS c2;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4, c3 text);
    -- probe
    SELECT r2.c1 FROM t1 r2 JOIN t1 r1 ON (r1.c3 = r2.c3) AND ((r1.c1 = 0) OR ('A'::text = r2.c3)) UNION ALL SELECT 1 AS c2;

- fingerprint: "8b8951623f"
  title: "AntDB: error \"stack depth limit exceeded\" with a filter on the distribution key and a join"
  status: "open"
  link: "examples/bugs/antdb/remote-join-keeps-varnosyn.sql"
  engine: "antdb"
  kind: "error"
  trigger:
    - "distribution-key-filter"
    - "inner-join"
  error: "54001 stack"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4) DISTRIBUTE BY HASH (c1);
    -- probe
    SELECT r3.c1 FROM t1 r1 CROSS JOIN t1 r2 CROSS JOIN t1 r3 JOIN t1 r4 ON r3.c1 = 1 WHERE r4.c1 = (-1);
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4);
    -- probe
    SELECT r3.c1 FROM t1 r1 CROSS JOIN t1 r2 CROSS JOIN t1 r3 JOIN t1 r4 ON r3.c1 = 1 WHERE r4.c1 = (-1);

- fingerprint: "7f1446230c"
  title: "AntDB: error \"stack depth limit exceeded\" with a left join and a replicated table"
  status: "open"
  link: "examples/bugs/antdb/remote-join-keeps-varnosyn.sql"
  engine: "antdb"
  kind: "error"
  trigger:
    - "left-join"
    - "replicated"
  error: "54001 stack"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c2 int4) DISTRIBUTE BY REPLICATION;
    CREATE TABLE t2 (c1 int4) DISTRIBUTE BY HASH (c1);
    SET enable_seqscan = off;
    -- probe
    SELECT r3.c2 AS c1 FROM t1 r1 LEFT JOIN t2 r2 ON true CROSS JOIN t1 r3;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c2 int4);
    CREATE TABLE t2 (c1 int4);
    -- probe
    SELECT r3.c2 AS c1 FROM t1 r1 LEFT JOIN t2 r2 ON true CROSS JOIN t1 r3;

- fingerprint: "730970839f"
  title: "AntDB: error \"stack depth limit exceeded\" with a match on an indexed column and a primary key"
  status: "open"
  link: "examples/bugs/antdb/remote-join-keeps-varnosyn.sql"
  engine: "antdb"
  kind: "error"
  trigger:
    - "index-key-join"
    - "primary-key"
  error: "54001 stack"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4, PRIMARY KEY (c1)) DISTRIBUTE BY HASH (c1);
    -- probe
    SELECT 1 AS c1 FROM t1 r4 CROSS JOIN (t1 r3 JOIN (t1 r1 CROSS JOIN t1 r2) ON r2.c1 = r3.c1);
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4, PRIMARY KEY (c1));
    -- probe
    SELECT 1 AS c1 FROM t1 r4 CROSS JOIN (t1 r3 JOIN (t1 r1 CROSS JOIN t1 r2) ON r2.c1 = r3.c1);

- fingerprint: "f72b15b93c"
  title: "AntDB: extra rows with a non-default equality, CASE and a replicated table"
  status: "open"
  link: "examples/bugs/antdb/remote-join-keeps-varnosyn.sql"
  engine: "antdb"
  kind: "rows"
  trigger:
    - "case"
    - "foreign-equality"
    - "replicated"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE FUNCTION shardfuzz.family1_eq(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::int8 % 10) OPERATOR(pg_catalog.=) ($2::int8 % 10); END';
    CREATE FUNCTION shardfuzz.family1_ne(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::int8 % 10) OPERATOR(pg_catalog.<>) ($2::int8 % 10); END';
    CREATE OPERATOR shardfuzz.|=| (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_eq, COMMUTATOR = OPERATOR(shardfuzz.|=|), HASHES, NEGATOR = OPERATOR(shardfuzz.|<>|), RESTRICT = eqsel, JOIN = eqjoinsel);
    CREATE OPERATOR shardfuzz.|<>| (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_ne, COMMUTATOR = OPERATOR(shardfuzz.|<>|), NEGATOR = OPERATOR(shardfuzz.|=|), RESTRICT = neqsel, JOIN = neqjoinsel);
    CREATE FUNCTION shardfuzz.family1_hash(int4) RETURNS int4 LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN hashint8($1::int8 % 10); END';
    CREATE FUNCTION shardfuzz.family1_seeded_hash(int4, int8) RETURNS int8 LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN hashint8extended($1::int8 % 10, $2); END';
    CREATE OPERATOR CLASS shardfuzz.family1_ops FOR TYPE int4 USING hash AS OPERATOR 1 shardfuzz.|=|, FUNCTION 1 shardfuzz.family1_hash(int4), FUNCTION 2 shardfuzz.family1_seeded_hash(int4, int8);
    CREATE TABLE t1 (c1 int4, c2 int4) DISTRIBUTE BY REPLICATION;
    INSERT INTO t1 (c1, c2) VALUES (0, 1);
    -- probe
    SELECT CASE WHEN r1.c2 = 2 THEN r2.c1 END AS c3 FROM t1 r1 JOIN t1 r2 ON r1.c1 |=| r2.c2;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE FUNCTION shardfuzz.family1_eq(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::int8 % 10) OPERATOR(pg_catalog.=) ($2::int8 % 10); END';
    CREATE FUNCTION shardfuzz.family1_ne(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::int8 % 10) OPERATOR(pg_catalog.<>) ($2::int8 % 10); END';
    CREATE OPERATOR shardfuzz.|=| (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_eq, COMMUTATOR = OPERATOR(shardfuzz.|=|), HASHES, NEGATOR = OPERATOR(shardfuzz.|<>|), RESTRICT = eqsel, JOIN = eqjoinsel);
    CREATE OPERATOR shardfuzz.|<>| (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_ne, COMMUTATOR = OPERATOR(shardfuzz.|<>|), NEGATOR = OPERATOR(shardfuzz.|=|), RESTRICT = neqsel, JOIN = neqjoinsel);
    CREATE FUNCTION shardfuzz.family1_hash(int4) RETURNS int4 LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN hashint8($1::int8 % 10); END';
    CREATE FUNCTION shardfuzz.family1_seeded_hash(int4, int8) RETURNS int8 LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN hashint8extended($1::int8 % 10, $2); END';
    CREATE OPERATOR CLASS shardfuzz.family1_ops FOR TYPE int4 USING hash AS OPERATOR 1 shardfuzz.|=|, FUNCTION 1 shardfuzz.family1_hash(int4), FUNCTION 2 shardfuzz.family1_seeded_hash(int4, int8);
    CREATE TABLE t1 (c1 int4, c2 int4);
    INSERT INTO t1 (c1, c2) VALUES (0, 1);
    -- probe
    SELECT CASE WHEN r1.c2 = 2 THEN r2.c1 END AS c3 FROM t1 r1 JOIN t1 r2 ON r1.c1 |=| r2.c2;

- fingerprint: "909a09532b"
  title: "AntDB: wrong rows with a left join, an aggregate and GROUP BY ()"
  status: "open"
  link: "examples/bugs/antdb/remote-join-keeps-varnosyn.sql"
  engine: "antdb"
  kind: "rows"
  trigger:
    - "aggregate"
    - "empty-grouping"
    - "left-join"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4) DISTRIBUTE BY HASH (c1);
    INSERT INTO t1 (c1) VALUES (2);
    -- probe
    SELECT count(r1.c1) AS c2 FROM t1 r1 RIGHT JOIN t1 r2 ON (r1.c1 = r2.c1) AND (r2.c1 = 0) GROUP BY ();
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4);
    INSERT INTO t1 (c1) VALUES (2);
    -- probe
    SELECT count(r1.c1) AS c2 FROM t1 r1 RIGHT JOIN t1 r2 ON (r1.c1 = r2.c1) AND (r2.c1 = 0) GROUP BY ();

# A whole-row reference in a shipped join cannot be cast to its table's type
- fingerprint: "38459454d0"
  title: "AntDB: error \"cannot cast type ?\" with a whole-row reference and an aggregate"
  status: "open"
  link: "examples/bugs/antdb/remote-join-whole-row.sql"
  engine: "antdb"
  kind: "error"
  trigger:
    - "aggregate"
    - "whole-row"
  error: "42846 cannot"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4) DISTRIBUTE BY HASH (c1);
    SET enable_seqscan = off;
    -- probe
    SELECT count(r2) AS c2 FROM t1 r1 JOIN t1 r2 ON r1.c1 = r2.c1;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4);
    -- probe
    SELECT count(r2) AS c2 FROM t1 r1 JOIN t1 r2 ON r1.c1 = r2.c1;

# ORDER BY ... USING on a constant is shipped with another column of the select list
- fingerprint: "ebf82d765b"
  title: "AntDB: error \"operator does not exist: ?\" with ORDER BY USING and an operator without a commutator"
  status: "open"
  link: "examples/bugs/antdb/remote-sort-on-wrong-column.sql"
  engine: "antdb"
  kind: "error"
  trigger:
    - "no-commutator"
    - "order-by-using"
  error: "42883 operator"
  target: |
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
  reference: |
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
    CREATE TABLE t1 (c2 int4);
    -- probe
    SELECT '1'::int8 AS c1 FROM (SELECT 1 AS c1 FROM t1 r2) r1 ORDER BY r1.c1 USING #<#;

- fingerprint: "95a5b498dc"
  title: "AntDB: error \"operator does not exist: ?\" with ORDER BY USING and a replicated table"
  status: "open"
  link: "examples/bugs/antdb/remote-sort-on-wrong-column.sql"
  engine: "antdb"
  kind: "error"
  trigger:
    - "order-by-using"
    - "replicated"
  error: "42883 operator"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE FUNCTION shardfuzz.family1_eq(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN (abs($1::int8)) OPERATOR(pg_catalog.=) (abs($2::int8)); END';
    CREATE FUNCTION shardfuzz.family1_lt(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN (abs($1::int8)) OPERATOR(pg_catalog.>) (abs($2::int8)); END';
    CREATE FUNCTION shardfuzz.family1_le(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN (abs($1::int8)) OPERATOR(pg_catalog.>=) (abs($2::int8)); END';
    CREATE FUNCTION shardfuzz.family1_ge(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN (abs($1::int8)) OPERATOR(pg_catalog.<=) (abs($2::int8)); END';
    CREATE FUNCTION shardfuzz.family1_gt(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN (abs($1::int8)) OPERATOR(pg_catalog.<) (abs($2::int8)); END';
    CREATE FUNCTION shardfuzz.family1_ne(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN (abs($1::int8)) OPERATOR(pg_catalog.<>) (abs($2::int8)); END';
    CREATE OPERATOR shardfuzz.= (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_eq, COMMUTATOR = OPERATOR(shardfuzz.=), MERGES, HASHES, NEGATOR = OPERATOR(shardfuzz.<>), RESTRICT = eqsel, JOIN = eqjoinsel);
    CREATE OPERATOR shardfuzz.< (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_lt, COMMUTATOR = OPERATOR(shardfuzz.>), NEGATOR = OPERATOR(shardfuzz.>=), RESTRICT = scalarltsel, JOIN = scalarltjoinsel);
    CREATE OPERATOR shardfuzz.<= (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_le, COMMUTATOR = OPERATOR(shardfuzz.>=), NEGATOR = OPERATOR(shardfuzz.>), RESTRICT = scalarltsel, JOIN = scalarltjoinsel);
    CREATE OPERATOR shardfuzz.>= (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_ge, COMMUTATOR = OPERATOR(shardfuzz.<=), NEGATOR = OPERATOR(shardfuzz.<), RESTRICT = scalargtsel, JOIN = scalargtjoinsel);
    CREATE OPERATOR shardfuzz.> (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_gt, COMMUTATOR = OPERATOR(shardfuzz.<), NEGATOR = OPERATOR(shardfuzz.<=), RESTRICT = scalargtsel, JOIN = scalargtjoinsel);
    CREATE OPERATOR shardfuzz.<> (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_ne, COMMUTATOR = OPERATOR(shardfuzz.<>), NEGATOR = OPERATOR(shardfuzz.=), RESTRICT = neqsel, JOIN = neqjoinsel);
    CREATE FUNCTION shardfuzz.family1_cmp(int4, int4) RETURNS int4 LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN btint8cmp(abs($2::int8), abs($1::int8)); END';
    CREATE FUNCTION shardfuzz.family1_hash(int4) RETURNS int4 LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN hashint8(abs($1::int8)); END';
    CREATE FUNCTION shardfuzz.family1_seeded_hash(int4, int8) RETURNS int8 LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN hashint8extended(abs($1::int8), $2); END';
    CREATE OPERATOR CLASS shardfuzz.family1_ops FOR TYPE int4 USING btree AS OPERATOR 1 shardfuzz.<, OPERATOR 2 shardfuzz.<=, OPERATOR 3 shardfuzz.=, OPERATOR 4 shardfuzz.>=, OPERATOR 5 shardfuzz.>, FUNCTION 1 shardfuzz.family1_cmp(int4, int4);
    CREATE OPERATOR CLASS shardfuzz.family1_ops FOR TYPE int4 USING hash AS OPERATOR 1 shardfuzz.=, FUNCTION 1 shardfuzz.family1_hash(int4), FUNCTION 2 shardfuzz.family1_seeded_hash(int4, int8);
    CREATE TABLE t1 (c2 int4) DISTRIBUTE BY REPLICATION;
    -- probe
    SELECT '1'::int8 AS c1 FROM (SELECT 1 AS c1 FROM t1 r2) r1 ORDER BY r1.c1 USING OPERATOR(shardfuzz.<);
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE FUNCTION shardfuzz.family1_eq(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN (abs($1::int8)) OPERATOR(pg_catalog.=) (abs($2::int8)); END';
    CREATE FUNCTION shardfuzz.family1_lt(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN (abs($1::int8)) OPERATOR(pg_catalog.>) (abs($2::int8)); END';
    CREATE FUNCTION shardfuzz.family1_le(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN (abs($1::int8)) OPERATOR(pg_catalog.>=) (abs($2::int8)); END';
    CREATE FUNCTION shardfuzz.family1_ge(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN (abs($1::int8)) OPERATOR(pg_catalog.<=) (abs($2::int8)); END';
    CREATE FUNCTION shardfuzz.family1_gt(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN (abs($1::int8)) OPERATOR(pg_catalog.<) (abs($2::int8)); END';
    CREATE FUNCTION shardfuzz.family1_ne(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN (abs($1::int8)) OPERATOR(pg_catalog.<>) (abs($2::int8)); END';
    CREATE OPERATOR shardfuzz.= (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_eq, COMMUTATOR = OPERATOR(shardfuzz.=), MERGES, HASHES, NEGATOR = OPERATOR(shardfuzz.<>), RESTRICT = eqsel, JOIN = eqjoinsel);
    CREATE OPERATOR shardfuzz.< (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_lt, COMMUTATOR = OPERATOR(shardfuzz.>), NEGATOR = OPERATOR(shardfuzz.>=), RESTRICT = scalarltsel, JOIN = scalarltjoinsel);
    CREATE OPERATOR shardfuzz.<= (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_le, COMMUTATOR = OPERATOR(shardfuzz.>=), NEGATOR = OPERATOR(shardfuzz.>), RESTRICT = scalarltsel, JOIN = scalarltjoinsel);
    CREATE OPERATOR shardfuzz.>= (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_ge, COMMUTATOR = OPERATOR(shardfuzz.<=), NEGATOR = OPERATOR(shardfuzz.<), RESTRICT = scalargtsel, JOIN = scalargtjoinsel);
    CREATE OPERATOR shardfuzz.> (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_gt, COMMUTATOR = OPERATOR(shardfuzz.<), NEGATOR = OPERATOR(shardfuzz.<=), RESTRICT = scalargtsel, JOIN = scalargtjoinsel);
    CREATE OPERATOR shardfuzz.<> (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_ne, COMMUTATOR = OPERATOR(shardfuzz.<>), NEGATOR = OPERATOR(shardfuzz.=), RESTRICT = neqsel, JOIN = neqjoinsel);
    CREATE FUNCTION shardfuzz.family1_cmp(int4, int4) RETURNS int4 LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN btint8cmp(abs($2::int8), abs($1::int8)); END';
    CREATE FUNCTION shardfuzz.family1_hash(int4) RETURNS int4 LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN hashint8(abs($1::int8)); END';
    CREATE FUNCTION shardfuzz.family1_seeded_hash(int4, int8) RETURNS int8 LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN hashint8extended(abs($1::int8), $2); END';
    CREATE OPERATOR CLASS shardfuzz.family1_ops FOR TYPE int4 USING btree AS OPERATOR 1 shardfuzz.<, OPERATOR 2 shardfuzz.<=, OPERATOR 3 shardfuzz.=, OPERATOR 4 shardfuzz.>=, OPERATOR 5 shardfuzz.>, FUNCTION 1 shardfuzz.family1_cmp(int4, int4);
    CREATE OPERATOR CLASS shardfuzz.family1_ops FOR TYPE int4 USING hash AS OPERATOR 1 shardfuzz.=, FUNCTION 1 shardfuzz.family1_hash(int4), FUNCTION 2 shardfuzz.family1_seeded_hash(int4, int8);
    CREATE TABLE t1 (c2 int4);
    -- probe
    SELECT '1'::int8 AS c1 FROM (SELECT 1 AS c1 FROM t1 r2) r1 ORDER BY r1.c1 USING OPERATOR(shardfuzz.<);

# A multi-row INSERT into a replicated table counts each row once per node
- fingerprint: "518325f2be"
  title: "AntDB: wrong row count with INSERT and a replicated table"
  status: "open"
  link: "examples/bugs/antdb/replicated-insert-row-count.sql"
  engine: "antdb"
  kind: "state"
  trigger:
    - "insert"
    - "replicated"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4) DISTRIBUTE BY REPLICATION;
    -- probe
    INSERT INTO t1 (c1) VALUES (2), (5);
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4);
    -- probe
    INSERT INTO t1 (c1) VALUES (2), (5);

# ROLLUP on the distribution key is finished on each node, so each gives a total row
- fingerprint: "71eceb0ad8"
  title: "AntDB: extra rows with grouping sets"
  status: "open"
  link: "examples/bugs/antdb/rollup-shipped-to-nodes.sql"
  engine: "antdb"
  kind: "rows"
  trigger:
    - "group-by"
    - "grouping-sets"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4) DISTRIBUTE BY HASH (c1);
    -- probe
    SELECT 1 AS c2 FROM t1 r1 GROUP BY ROLLUP (r1.c1);
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4);
    -- probe
    SELECT 1 AS c2 FROM t1 r1 GROUP BY ROLLUP (r1.c1);

# A row comparison is shipped with the first column's operator for every column
- fingerprint: "f93c276731"
  title: "AntDB: error \"operator does not exist: ?\" with a row comparison and a base type with its own default classes"
  status: "open"
  link: "examples/bugs/antdb/row-compare-first-operator.sql"
  engine: "antdb"
  kind: "error"
  trigger:
    - "base-type"
    - "row-comparison"
  error: "42883 operator"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TYPE shardfuzz.base1;
    CREATE FUNCTION shardfuzz.base1_in(cstring) RETURNS shardfuzz.base1 LANGUAGE internal IMMUTABLE STRICT AS 'textin';
    CREATE FUNCTION shardfuzz.base1_out(shardfuzz.base1) RETURNS cstring LANGUAGE internal IMMUTABLE STRICT AS 'textout';
    CREATE TYPE shardfuzz.base1 (INPUT = shardfuzz.base1_in, OUTPUT = shardfuzz.base1_out, LIKE = text);
    CREATE CAST (shardfuzz.base1 AS text) WITHOUT FUNCTION;
    CREATE CAST (text AS shardfuzz.base1) WITHOUT FUNCTION;
    CREATE FUNCTION shardfuzz.base1_eq(shardfuzz.base1, shardfuzz.base1) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::text) OPERATOR(pg_catalog.=) ($2::text); END';
    CREATE FUNCTION shardfuzz.base1_lt(shardfuzz.base1, shardfuzz.base1) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::text) OPERATOR(pg_catalog.<) ($2::text); END';
    CREATE FUNCTION shardfuzz.base1_le(shardfuzz.base1, shardfuzz.base1) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::text) OPERATOR(pg_catalog.<=) ($2::text); END';
    CREATE FUNCTION shardfuzz.base1_ge(shardfuzz.base1, shardfuzz.base1) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::text) OPERATOR(pg_catalog.>=) ($2::text); END';
    CREATE FUNCTION shardfuzz.base1_gt(shardfuzz.base1, shardfuzz.base1) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::text) OPERATOR(pg_catalog.>) ($2::text); END';
    CREATE FUNCTION shardfuzz.base1_ne(shardfuzz.base1, shardfuzz.base1) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::text) OPERATOR(pg_catalog.<>) ($2::text); END';
    CREATE OPERATOR shardfuzz.= (LEFTARG = shardfuzz.base1, RIGHTARG = shardfuzz.base1, PROCEDURE = shardfuzz.base1_eq, COMMUTATOR = OPERATOR(shardfuzz.=), MERGES, HASHES, NEGATOR = OPERATOR(shardfuzz.<>), RESTRICT = eqsel, JOIN = eqjoinsel);
    CREATE OPERATOR shardfuzz.< (LEFTARG = shardfuzz.base1, RIGHTARG = shardfuzz.base1, PROCEDURE = shardfuzz.base1_lt, COMMUTATOR = OPERATOR(shardfuzz.>), NEGATOR = OPERATOR(shardfuzz.>=), RESTRICT = scalarltsel, JOIN = scalarltjoinsel);
    CREATE OPERATOR shardfuzz.<= (LEFTARG = shardfuzz.base1, RIGHTARG = shardfuzz.base1, PROCEDURE = shardfuzz.base1_le, COMMUTATOR = OPERATOR(shardfuzz.>=), NEGATOR = OPERATOR(shardfuzz.>), RESTRICT = scalarltsel, JOIN = scalarltjoinsel);
    CREATE OPERATOR shardfuzz.>= (LEFTARG = shardfuzz.base1, RIGHTARG = shardfuzz.base1, PROCEDURE = shardfuzz.base1_ge, COMMUTATOR = OPERATOR(shardfuzz.<=), NEGATOR = OPERATOR(shardfuzz.<), RESTRICT = scalargtsel, JOIN = scalargtjoinsel);
    CREATE OPERATOR shardfuzz.> (LEFTARG = shardfuzz.base1, RIGHTARG = shardfuzz.base1, PROCEDURE = shardfuzz.base1_gt, COMMUTATOR = OPERATOR(shardfuzz.<), NEGATOR = OPERATOR(shardfuzz.<=), RESTRICT = scalargtsel, JOIN = scalargtjoinsel);
    CREATE OPERATOR shardfuzz.<> (LEFTARG = shardfuzz.base1, RIGHTARG = shardfuzz.base1, PROCEDURE = shardfuzz.base1_ne, COMMUTATOR = OPERATOR(shardfuzz.<>), NEGATOR = OPERATOR(shardfuzz.=), RESTRICT = neqsel, JOIN = neqjoinsel);
    CREATE FUNCTION shardfuzz.base1_cmp(shardfuzz.base1, shardfuzz.base1) RETURNS int4 LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN bttextcmp($1::text, $2::text); END';
    CREATE FUNCTION shardfuzz.base1_hash(shardfuzz.base1) RETURNS int4 LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN hashtext($1::text); END';
    CREATE FUNCTION shardfuzz.base1_seeded_hash(shardfuzz.base1, int8) RETURNS int8 LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN hashtextextended($1::text, $2); END';
    CREATE OPERATOR CLASS shardfuzz.base1_ops DEFAULT FOR TYPE shardfuzz.base1 USING btree AS OPERATOR 1 shardfuzz.<, OPERATOR 2 shardfuzz.<=, OPERATOR 3 shardfuzz.=, OPERATOR 4 shardfuzz.>=, OPERATOR 5 shardfuzz.>, FUNCTION 1 shardfuzz.base1_cmp(shardfuzz.base1, shardfuzz.base1);
    CREATE OPERATOR CLASS shardfuzz.base1_ops DEFAULT FOR TYPE shardfuzz.base1 USING hash AS OPERATOR 1 shardfuzz.=, FUNCTION 1 shardfuzz.base1_hash(shardfuzz.base1), FUNCTION 2 shardfuzz.base1_seeded_hash(shardfuzz.base1, int8);
    CREATE TABLE t1 (c1 base1) DISTRIBUTE BY HASH (c1);
    -- probe
    SELECT 1 AS c2 FROM t1 r1 WHERE (r1.c1, 1) < ('B'::base1, 2);
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TYPE shardfuzz.base1;
    CREATE FUNCTION shardfuzz.base1_in(cstring) RETURNS shardfuzz.base1 LANGUAGE internal IMMUTABLE STRICT AS 'textin';
    CREATE FUNCTION shardfuzz.base1_out(shardfuzz.base1) RETURNS cstring LANGUAGE internal IMMUTABLE STRICT AS 'textout';
    CREATE TYPE shardfuzz.base1 (INPUT = shardfuzz.base1_in, OUTPUT = shardfuzz.base1_out, LIKE = text);
    CREATE CAST (shardfuzz.base1 AS text) WITHOUT FUNCTION;
    CREATE CAST (text AS shardfuzz.base1) WITHOUT FUNCTION;
    CREATE FUNCTION shardfuzz.base1_eq(shardfuzz.base1, shardfuzz.base1) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::text) OPERATOR(pg_catalog.=) ($2::text); END';
    CREATE FUNCTION shardfuzz.base1_lt(shardfuzz.base1, shardfuzz.base1) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::text) OPERATOR(pg_catalog.<) ($2::text); END';
    CREATE FUNCTION shardfuzz.base1_le(shardfuzz.base1, shardfuzz.base1) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::text) OPERATOR(pg_catalog.<=) ($2::text); END';
    CREATE FUNCTION shardfuzz.base1_ge(shardfuzz.base1, shardfuzz.base1) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::text) OPERATOR(pg_catalog.>=) ($2::text); END';
    CREATE FUNCTION shardfuzz.base1_gt(shardfuzz.base1, shardfuzz.base1) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::text) OPERATOR(pg_catalog.>) ($2::text); END';
    CREATE FUNCTION shardfuzz.base1_ne(shardfuzz.base1, shardfuzz.base1) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::text) OPERATOR(pg_catalog.<>) ($2::text); END';
    CREATE OPERATOR shardfuzz.= (LEFTARG = shardfuzz.base1, RIGHTARG = shardfuzz.base1, PROCEDURE = shardfuzz.base1_eq, COMMUTATOR = OPERATOR(shardfuzz.=), MERGES, HASHES, NEGATOR = OPERATOR(shardfuzz.<>), RESTRICT = eqsel, JOIN = eqjoinsel);
    CREATE OPERATOR shardfuzz.< (LEFTARG = shardfuzz.base1, RIGHTARG = shardfuzz.base1, PROCEDURE = shardfuzz.base1_lt, COMMUTATOR = OPERATOR(shardfuzz.>), NEGATOR = OPERATOR(shardfuzz.>=), RESTRICT = scalarltsel, JOIN = scalarltjoinsel);
    CREATE OPERATOR shardfuzz.<= (LEFTARG = shardfuzz.base1, RIGHTARG = shardfuzz.base1, PROCEDURE = shardfuzz.base1_le, COMMUTATOR = OPERATOR(shardfuzz.>=), NEGATOR = OPERATOR(shardfuzz.>), RESTRICT = scalarltsel, JOIN = scalarltjoinsel);
    CREATE OPERATOR shardfuzz.>= (LEFTARG = shardfuzz.base1, RIGHTARG = shardfuzz.base1, PROCEDURE = shardfuzz.base1_ge, COMMUTATOR = OPERATOR(shardfuzz.<=), NEGATOR = OPERATOR(shardfuzz.<), RESTRICT = scalargtsel, JOIN = scalargtjoinsel);
    CREATE OPERATOR shardfuzz.> (LEFTARG = shardfuzz.base1, RIGHTARG = shardfuzz.base1, PROCEDURE = shardfuzz.base1_gt, COMMUTATOR = OPERATOR(shardfuzz.<), NEGATOR = OPERATOR(shardfuzz.<=), RESTRICT = scalargtsel, JOIN = scalargtjoinsel);
    CREATE OPERATOR shardfuzz.<> (LEFTARG = shardfuzz.base1, RIGHTARG = shardfuzz.base1, PROCEDURE = shardfuzz.base1_ne, COMMUTATOR = OPERATOR(shardfuzz.<>), NEGATOR = OPERATOR(shardfuzz.=), RESTRICT = neqsel, JOIN = neqjoinsel);
    CREATE FUNCTION shardfuzz.base1_cmp(shardfuzz.base1, shardfuzz.base1) RETURNS int4 LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN bttextcmp($1::text, $2::text); END';
    CREATE FUNCTION shardfuzz.base1_hash(shardfuzz.base1) RETURNS int4 LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN hashtext($1::text); END';
    CREATE FUNCTION shardfuzz.base1_seeded_hash(shardfuzz.base1, int8) RETURNS int8 LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN hashtextextended($1::text, $2); END';
    CREATE OPERATOR CLASS shardfuzz.base1_ops DEFAULT FOR TYPE shardfuzz.base1 USING btree AS OPERATOR 1 shardfuzz.<, OPERATOR 2 shardfuzz.<=, OPERATOR 3 shardfuzz.=, OPERATOR 4 shardfuzz.>=, OPERATOR 5 shardfuzz.>, FUNCTION 1 shardfuzz.base1_cmp(shardfuzz.base1, shardfuzz.base1);
    CREATE OPERATOR CLASS shardfuzz.base1_ops DEFAULT FOR TYPE shardfuzz.base1 USING hash AS OPERATOR 1 shardfuzz.=, FUNCTION 1 shardfuzz.base1_hash(shardfuzz.base1), FUNCTION 2 shardfuzz.base1_seeded_hash(shardfuzz.base1, int8);
    CREATE TABLE t1 (c1 base1);
    -- probe
    SELECT 1 AS c2 FROM t1 r1 WHERE (r1.c1, 1) < ('B'::base1, 2);

# A remote query with parameters that returns rows breaks the link to its datanode; psql then hangs
- fingerprint: "d73b49fdaf"
  title: "AntDB: session lost (message contents do not agree with length in message type \"T\") with bound parameters"
  status: "open"
  link: "examples/bugs/antdb/row-description-consumed-twice.sql"
  engine: "antdb"
  kind: "crash"
  trigger:
    - "parameters"
  error: "message contents do not agree with length in message type \"T\""
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4) DISTRIBUTE BY HASH (c1);
    -- probe
    PREPARE probe (int4) AS SELECT $1 AS c2 FROM t1 r1;
    EXECUTE probe (1);
    DEALLOCATE ALL;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4);
    -- probe
    PREPARE probe (int4) AS SELECT $1 AS c2 FROM t1 r1;
    EXECUTE probe (1);
    DEALLOCATE ALL;
