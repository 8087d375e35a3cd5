# Known issues of Citus 13.2.2, for shardfuzz fuzz --known. A status is open, by-design or fixed.
# The entries of one cause share a link. That grouping is model-labelled.

# A user's aggregate named sum is combined across shards as if it were the built-in one
- fingerprint: "e760151948"
  title: "Citus: wrong rows with a user aggregate and a user aggregate named sum"
  status: "open"
  link: "examples/bugs/citus/aggregate-matched-by-name.sql"
  engine: "citus"
  kind: "rows"
  trigger:
    - "aggregate-named-sum"
    - "user-aggregate"
  target: |
    DROP TABLE IF EXISTS shardfuzz.t1, shardfuzz.t2, shardfuzz.t3, shardfuzz.t4 CASCADE;
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET citus.shard_count = 4;
    SET search_path = shardfuzz;
    CREATE AGGREGATE shardfuzz.sum(int4) (SFUNC = int4larger, STYPE = int4);
    CREATE TABLE t1 (c1 int4);
    SELECT create_distributed_table('t1', 'c1');
    INSERT INTO t1 (c1) VALUES (0), (1);
    -- probe
    SELECT shardfuzz.sum(2) AS c2 FROM t1 r1;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE AGGREGATE shardfuzz.sum(int4) (SFUNC = int4larger, STYPE = int4);
    CREATE TABLE t1 (c1 int4);
    INSERT INTO t1 (c1) VALUES (1), (0);
    -- probe
    SELECT shardfuzz.sum(2) AS c2 FROM t1 r1;

# A column read through the alias of a join of distributed tables fails with "Unrecognized range table id"
- fingerprint: "adf51ff5fd"
  title: "Citus: error \"Unrecognized range table id ?\" with a join and an aliased join"
  status: "open"
  link: "examples/bugs/citus/aliased-join-varnosyn.sql"
  engine: "citus"
  kind: "error"
  trigger:
    - "aliased-join"
    - "inner-join"
  error: "XX000 NewTableId: Unrecognized range table id ?"
  target: |
    DROP TABLE IF EXISTS shardfuzz.t1, shardfuzz.t2, shardfuzz.t3, shardfuzz.t4 CASCADE;
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET citus.shard_count = 4;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c2 int4);
    SELECT create_distributed_table('t1', 'c2');
    CREATE TABLE t2 (c1 int4);
    SELECT create_distributed_table('t2', 'c1');
    -- probe
    SELECT r3.c2 FROM (t1 r1 CROSS JOIN t2 r2) r3;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c2 int4);
    CREATE TABLE t2 (c1 int4);
    -- probe
    SELECT r3.c2 FROM (t1 r1 CROSS JOIN t2 r2) r3;

# ANALYZE of a distributed partitioned table crashes when its partition key compares through a SQL function
- fingerprint: "7058fc23fd"
  title: "Citus: crash with a base type with its own default classes and a partitioned table"
  status: "open"
  link: "examples/bugs/citus/analyze-without-snapshot.sql"
  engine: "citus"
  kind: "crash"
  trigger:
    - "base-type"
    - "partitioned"
  target: |
    DROP TABLE IF EXISTS shardfuzz.t1, shardfuzz.t2, shardfuzz.t3, shardfuzz.t4 CASCADE;
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET citus.shard_count = 4;
    SET search_path = shardfuzz;
    SELECT 1 / bool_and(success)::int4 AS all_succeeded FROM run_command_on_all_nodes($ddl$DO $do$BEGIN
    SET LOCAL citus.enable_ddl_propagation = off;
    SET LOCAL search_path = shardfuzz;
    CREATE TYPE shardfuzz.base1;
    CREATE FUNCTION shardfuzz.base1_in(cstring) RETURNS shardfuzz.base1 LANGUAGE internal IMMUTABLE STRICT AS 'textin';
    CREATE FUNCTION shardfuzz.base1_out(shardfuzz.base1) RETURNS cstring LANGUAGE internal IMMUTABLE STRICT AS 'textout';
    CREATE TYPE shardfuzz.base1 (INPUT = shardfuzz.base1_in, OUTPUT = shardfuzz.base1_out, LIKE = text);
    CREATE CAST (shardfuzz.base1 AS text) WITHOUT FUNCTION;
    CREATE CAST (text AS shardfuzz.base1) WITHOUT FUNCTION;
    CREATE FUNCTION shardfuzz.base1_eq(shardfuzz.base1, shardfuzz.base1) RETURNS bool LANGUAGE internal IMMUTABLE STRICT AS 'byteaeq';
    CREATE FUNCTION shardfuzz.base1_lt(shardfuzz.base1, shardfuzz.base1) RETURNS bool LANGUAGE internal IMMUTABLE STRICT AS 'byteagt';
    CREATE FUNCTION shardfuzz.base1_le(shardfuzz.base1, shardfuzz.base1) RETURNS bool LANGUAGE internal IMMUTABLE STRICT AS 'byteage';
    CREATE FUNCTION shardfuzz.base1_ge(shardfuzz.base1, shardfuzz.base1) RETURNS bool LANGUAGE internal IMMUTABLE STRICT AS 'byteale';
    CREATE FUNCTION shardfuzz.base1_gt(shardfuzz.base1, shardfuzz.base1) RETURNS bool LANGUAGE internal IMMUTABLE STRICT AS 'bytealt';
    CREATE FUNCTION shardfuzz.base1_ne(shardfuzz.base1, shardfuzz.base1) RETURNS bool LANGUAGE internal IMMUTABLE STRICT AS 'byteane';
    CREATE OPERATOR shardfuzz.= (LEFTARG = shardfuzz.base1, RIGHTARG = shardfuzz.base1, PROCEDURE = shardfuzz.base1_eq, COMMUTATOR = OPERATOR(shardfuzz.=), MERGES, HASHES, NEGATOR = OPERATOR(shardfuzz.<>), RESTRICT = eqsel, JOIN = eqjoinsel);
    CREATE OPERATOR shardfuzz.< (LEFTARG = shardfuzz.base1, RIGHTARG = shardfuzz.base1, PROCEDURE = shardfuzz.base1_lt, COMMUTATOR = OPERATOR(shardfuzz.>), NEGATOR = OPERATOR(shardfuzz.>=), RESTRICT = scalarltsel, JOIN = scalarltjoinsel);
    CREATE OPERATOR shardfuzz.<= (LEFTARG = shardfuzz.base1, RIGHTARG = shardfuzz.base1, PROCEDURE = shardfuzz.base1_le, COMMUTATOR = OPERATOR(shardfuzz.>=), NEGATOR = OPERATOR(shardfuzz.>), RESTRICT = scalarltsel, JOIN = scalarltjoinsel);
    CREATE OPERATOR shardfuzz.>= (LEFTARG = shardfuzz.base1, RIGHTARG = shardfuzz.base1, PROCEDURE = shardfuzz.base1_ge, COMMUTATOR = OPERATOR(shardfuzz.<=), NEGATOR = OPERATOR(shardfuzz.<), RESTRICT = scalargtsel, JOIN = scalargtjoinsel);
    CREATE OPERATOR shardfuzz.> (LEFTARG = shardfuzz.base1, RIGHTARG = shardfuzz.base1, PROCEDURE = shardfuzz.base1_gt, COMMUTATOR = OPERATOR(shardfuzz.<), NEGATOR = OPERATOR(shardfuzz.<=), RESTRICT = scalargtsel, JOIN = scalargtjoinsel);
    CREATE OPERATOR shardfuzz.<> (LEFTARG = shardfuzz.base1, RIGHTARG = shardfuzz.base1, PROCEDURE = shardfuzz.base1_ne, COMMUTATOR = OPERATOR(shardfuzz.<>), NEGATOR = OPERATOR(shardfuzz.=), RESTRICT = neqsel, JOIN = neqjoinsel);
    CREATE FUNCTION shardfuzz.base1_cmp(shardfuzz.base1, shardfuzz.base1) RETURNS int4 LANGUAGE sql IMMUTABLE STRICT AS 'SELECT bttextcmp($2::text, $1::text)';
    CREATE FUNCTION shardfuzz.base1_hash(shardfuzz.base1) RETURNS int4 LANGUAGE internal IMMUTABLE STRICT AS 'hashvarlena';
    CREATE FUNCTION shardfuzz.base1_seeded_hash(shardfuzz.base1, int8) RETURNS int8 LANGUAGE internal IMMUTABLE STRICT AS 'hashvarlenaextended';
    CREATE OPERATOR CLASS shardfuzz.base1_ops DEFAULT FOR TYPE shardfuzz.base1 USING btree AS OPERATOR 1 shardfuzz.<, OPERATOR 2 shardfuzz.<=, OPERATOR 3 shardfuzz.=, OPERATOR 4 shardfuzz.>=, OPERATOR 5 shardfuzz.>, FUNCTION 1 shardfuzz.base1_cmp(shardfuzz.base1, shardfuzz.base1);
    CREATE OPERATOR CLASS shardfuzz.base1_ops DEFAULT FOR TYPE shardfuzz.base1 USING hash AS OPERATOR 1 shardfuzz.=, FUNCTION 1 shardfuzz.base1_hash(shardfuzz.base1), FUNCTION 2 shardfuzz.base1_seeded_hash(shardfuzz.base1, int8);
    END$do$ $ddl$);
    INSERT INTO pg_dist_object (classid, objid, objsubid) SELECT classid, objid, 0 FROM pg_depend WHERE refclassid = 'pg_namespace'::regclass AND refobjid IN ('shardfuzz'::regnamespace) ON CONFLICT DO NOTHING;
    CREATE TABLE t1 (c1 base1) PARTITION BY RANGE (c1);
    CREATE TABLE t1_p0 PARTITION OF t1 FOR VALUES FROM (MINVALUE) TO ('B');
    CREATE TABLE t1_p1 PARTITION OF t1 FOR VALUES FROM ('B') TO (MAXVALUE);
    SELECT create_distributed_table('t1', 'c1');
    -- probe
    ANALYZE t1;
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
    CREATE FUNCTION shardfuzz.base1_eq(shardfuzz.base1, shardfuzz.base1) RETURNS bool LANGUAGE internal IMMUTABLE STRICT AS 'byteaeq';
    CREATE FUNCTION shardfuzz.base1_lt(shardfuzz.base1, shardfuzz.base1) RETURNS bool LANGUAGE internal IMMUTABLE STRICT AS 'byteagt';
    CREATE FUNCTION shardfuzz.base1_le(shardfuzz.base1, shardfuzz.base1) RETURNS bool LANGUAGE internal IMMUTABLE STRICT AS 'byteage';
    CREATE FUNCTION shardfuzz.base1_ge(shardfuzz.base1, shardfuzz.base1) RETURNS bool LANGUAGE internal IMMUTABLE STRICT AS 'byteale';
    CREATE FUNCTION shardfuzz.base1_gt(shardfuzz.base1, shardfuzz.base1) RETURNS bool LANGUAGE internal IMMUTABLE STRICT AS 'bytealt';
    CREATE FUNCTION shardfuzz.base1_ne(shardfuzz.base1, shardfuzz.base1) RETURNS bool LANGUAGE internal IMMUTABLE STRICT AS 'byteane';
    CREATE OPERATOR shardfuzz.= (LEFTARG = shardfuzz.base1, RIGHTARG = shardfuzz.base1, PROCEDURE = shardfuzz.base1_eq, COMMUTATOR = OPERATOR(shardfuzz.=), MERGES, HASHES, NEGATOR = OPERATOR(shardfuzz.<>), RESTRICT = eqsel, JOIN = eqjoinsel);
    CREATE OPERATOR shardfuzz.< (LEFTARG = shardfuzz.base1, RIGHTARG = shardfuzz.base1, PROCEDURE = shardfuzz.base1_lt, COMMUTATOR = OPERATOR(shardfuzz.>), NEGATOR = OPERATOR(shardfuzz.>=), RESTRICT = scalarltsel, JOIN = scalarltjoinsel);
    CREATE OPERATOR shardfuzz.<= (LEFTARG = shardfuzz.base1, RIGHTARG = shardfuzz.base1, PROCEDURE = shardfuzz.base1_le, COMMUTATOR = OPERATOR(shardfuzz.>=), NEGATOR = OPERATOR(shardfuzz.>), RESTRICT = scalarltsel, JOIN = scalarltjoinsel);
    CREATE OPERATOR shardfuzz.>= (LEFTARG = shardfuzz.base1, RIGHTARG = shardfuzz.base1, PROCEDURE = shardfuzz.base1_ge, COMMUTATOR = OPERATOR(shardfuzz.<=), NEGATOR = OPERATOR(shardfuzz.<), RESTRICT = scalargtsel, JOIN = scalargtjoinsel);
    CREATE OPERATOR shardfuzz.> (LEFTARG = shardfuzz.base1, RIGHTARG = shardfuzz.base1, PROCEDURE = shardfuzz.base1_gt, COMMUTATOR = OPERATOR(shardfuzz.<), NEGATOR = OPERATOR(shardfuzz.<=), RESTRICT = scalargtsel, JOIN = scalargtjoinsel);
    CREATE OPERATOR shardfuzz.<> (LEFTARG = shardfuzz.base1, RIGHTARG = shardfuzz.base1, PROCEDURE = shardfuzz.base1_ne, COMMUTATOR = OPERATOR(shardfuzz.<>), NEGATOR = OPERATOR(shardfuzz.=), RESTRICT = neqsel, JOIN = neqjoinsel);
    CREATE FUNCTION shardfuzz.base1_cmp(shardfuzz.base1, shardfuzz.base1) RETURNS int4 LANGUAGE sql IMMUTABLE STRICT AS 'SELECT bttextcmp($2::text, $1::text)';
    CREATE FUNCTION shardfuzz.base1_hash(shardfuzz.base1) RETURNS int4 LANGUAGE internal IMMUTABLE STRICT AS 'hashvarlena';
    CREATE FUNCTION shardfuzz.base1_seeded_hash(shardfuzz.base1, int8) RETURNS int8 LANGUAGE internal IMMUTABLE STRICT AS 'hashvarlenaextended';
    CREATE OPERATOR CLASS shardfuzz.base1_ops DEFAULT FOR TYPE shardfuzz.base1 USING btree AS OPERATOR 1 shardfuzz.<, OPERATOR 2 shardfuzz.<=, OPERATOR 3 shardfuzz.=, OPERATOR 4 shardfuzz.>=, OPERATOR 5 shardfuzz.>, FUNCTION 1 shardfuzz.base1_cmp(shardfuzz.base1, shardfuzz.base1);
    CREATE OPERATOR CLASS shardfuzz.base1_ops DEFAULT FOR TYPE shardfuzz.base1 USING hash AS OPERATOR 1 shardfuzz.=, FUNCTION 1 shardfuzz.base1_hash(shardfuzz.base1), FUNCTION 2 shardfuzz.base1_seeded_hash(shardfuzz.base1, int8);
    CREATE TABLE t1 (c1 base1);
    -- probe
    ANALYZE t1;

- fingerprint: "fc163b065b"
  title: "Citus: crash with a partitioned table and a partition key with its own class"
  status: "open"
  link: "examples/bugs/citus/analyze-without-snapshot.sql"
  engine: "citus"
  kind: "crash"
  trigger:
    - "partition-class"
    - "partitioned"
  target: |
    DROP TABLE IF EXISTS shardfuzz.t1, shardfuzz.t2, shardfuzz.t3, shardfuzz.t4 CASCADE;
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET citus.shard_count = 4;
    SET search_path = shardfuzz;
    SELECT 1 / bool_and(success)::int4 AS all_succeeded FROM run_command_on_all_nodes($ddl$DO $do$BEGIN
    SET LOCAL citus.enable_ddl_propagation = off;
    SET LOCAL search_path = shardfuzz;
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
    END$do$ $ddl$);
    INSERT INTO pg_dist_object (classid, objid, objsubid) SELECT classid, objid, 0 FROM pg_depend WHERE refclassid = 'pg_namespace'::regclass AND refobjid IN ('shardfuzz'::regnamespace) ON CONFLICT DO NOTHING;
    CREATE TABLE t1 (c1 int4) PARTITION BY RANGE (c1 family1_ops);
    CREATE TABLE t1_p0 PARTITION OF t1 FOR VALUES FROM (MINVALUE) TO (0);
    CREATE TABLE t1_p1 PARTITION OF t1 FOR VALUES FROM (0) TO (MAXVALUE);
    SELECT create_distributed_table('t1', 'c1');
    -- probe
    ANALYZE t1;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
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
    CREATE TABLE t1 (c1 int4);
    -- probe
    ANALYZE t1;

# CASE x WHEN true in a multi-shard query reaches workers as a column named CASE_TEST_EXPR
- fingerprint: "5020babeca"
  title: "Citus: error \"column ? does not exist\" with a filter on the distribution key and CASE"
  status: "open"
  link: "examples/bugs/citus/case-test-expr-deparsed.sql"
  engine: "citus"
  kind: "error"
  trigger:
    - "case"
    - "distribution-key-filter"
  error: "42703 column"
  target: |
    DROP TABLE IF EXISTS shardfuzz.t1, shardfuzz.t2, shardfuzz.t3, shardfuzz.t4 CASCADE;
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET citus.shard_count = 4;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4);
    SELECT create_distributed_table('t1', 'c1');
    -- probe
    SELECT CASE (r1.c1 = 0) WHEN true THEN 1 END AS c2 FROM t1 r1;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4);
    -- probe
    SELECT CASE (r1.c1 = 0) WHEN true THEN 1 END AS c2 FROM t1 r1;

- fingerprint: "93f3b30a1b"
  title: "Citus: error \"column ? does not exist\" with GROUP BY an expression"
  status: "open"
  link: "examples/bugs/citus/case-test-expr-deparsed.sql"
  engine: "citus"
  kind: "error"
  trigger:
    - "group-by"
    - "group-by-expression"
  error: "42703 column"
  target: |
    DROP TABLE IF EXISTS shardfuzz.t1, shardfuzz.t2, shardfuzz.t3, shardfuzz.t4 CASCADE;
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET citus.shard_count = 4;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c2 bool);
    SELECT create_distributed_table('t1', 'c2');
    -- probe
    SELECT 2 AS c1 FROM t1 r1 GROUP BY CASE r1.c2 WHEN true THEN 1 END;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c2 bool);
    -- probe
    SELECT 2 AS c1 FROM t1 r1 GROUP BY CASE r1.c2 WHEN true THEN 1 END;

- fingerprint: "bcec792df0"
  title: "Citus: error \"column ? does not exist\" with CASE"
  status: "open"
  link: "examples/bugs/citus/case-test-expr-deparsed.sql"
  engine: "citus"
  kind: "error"
  trigger:
    - "case"
  error: "42703 column"
  target: |
    DROP TABLE IF EXISTS shardfuzz.t1, shardfuzz.t2, shardfuzz.t3, shardfuzz.t4 CASCADE;
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET citus.shard_count = 4;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 bool);
    SELECT create_distributed_table('t1', 'c1');
    -- probe
    SELECT CASE r1.c1 WHEN true THEN 1 END AS c2 FROM t1 r1;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 bool);
    -- probe
    SELECT CASE r1.c1 WHEN true THEN 1 END AS c2 FROM t1 r1;

- fingerprint: "884a123b8a"
  title: "Citus: error \"column ? does not exist\" with CASE and a built-in function"
  status: "open"
  link: "examples/bugs/citus/case-test-expr-deparsed.sql"
  engine: "citus"
  kind: "error"
  trigger:
    - "case"
    - "function"
  error: "42703 column"
  target: |
    DROP TABLE IF EXISTS shardfuzz.t1, shardfuzz.t2, shardfuzz.t3, shardfuzz.t4 CASCADE;
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET citus.shard_count = 4;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 text);
    SELECT create_distributed_table('t1', 'c1');
    -- probe
    SELECT CASE (r1.c1 LIKE ('B'::text || '%')) WHEN true THEN 1 END AS c2 FROM t1 r1;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 text);
    -- probe
    SELECT CASE (r1.c1 LIKE ('B'::text || '%')) WHEN true THEN 1 END AS c2 FROM t1 r1;

# In a multi-row INSERT or a write with a stable function, each WHEN of a simple CASE is folded to a boolean
- fingerprint: "0d0edc4368"
  title: "Citus: error \"operator does not exist: ?\" with CASE, a user function and a stable or volatile function"
  status: "open"
  link: "examples/bugs/citus/case-when-evaluated-on-coordinator.sql"
  engine: "citus"
  kind: "error"
  trigger:
    - "case"
    - "mutable-function"
    - "user-function"
  error: "42883 operator"
  target: |
    DROP TABLE IF EXISTS shardfuzz.t1, shardfuzz.t2, shardfuzz.t3, shardfuzz.t4 CASCADE;
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET citus.shard_count = 4;
    SET search_path = shardfuzz;
    CREATE FUNCTION shardfuzz.function1(int4) RETURNS int8 LANGUAGE plpgsql STABLE STRICT AS 'BEGIN RETURN $1::int8; END';
    CREATE TABLE t1 (c1 int4, PRIMARY KEY (c1));
    SELECT create_distributed_table('t1', 'c1');
    -- probe
    INSERT INTO t1 (c1) SELECT r3.c1 FROM (SELECT r2.c1, function1(1) AS c2, CASE 1 WHEN 0 THEN 1 END AS c3 FROM t1 r2) r3;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE FUNCTION shardfuzz.function1(int4) RETURNS int8 LANGUAGE plpgsql STABLE STRICT AS 'BEGIN RETURN $1::int8; END';
    CREATE TABLE t1 (c1 int4, PRIMARY KEY (c1));
    -- probe
    INSERT INTO t1 (c1) SELECT r3.c1 FROM (SELECT r2.c1, function1(1) AS c2, CASE 1 WHEN 0 THEN 1 END AS c3 FROM t1 r2) r3;

- fingerprint: "19e601dbd9"
  title: "Citus: error \"operator does not exist: ?\" with CASE and INSERT"
  status: "open"
  link: "examples/bugs/citus/case-when-evaluated-on-coordinator.sql"
  engine: "citus"
  kind: "error"
  trigger:
    - "case"
    - "insert"
  error: "42883 operator"
  target: |
    DROP TABLE IF EXISTS shardfuzz.t1, shardfuzz.t2, shardfuzz.t3, shardfuzz.t4 CASCADE;
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET citus.shard_count = 4;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4);
    SELECT create_distributed_table('t1', 'c1');
    -- probe
    INSERT INTO t1 (c1) VALUES (0), (2) RETURNING CASE 1 WHEN 2 THEN 1 END AS c1;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4);
    -- probe
    INSERT INTO t1 (c1) VALUES (0), (2) RETURNING CASE 1 WHEN 2 THEN 1 END AS c1;

# A join of distribution columns under a nondeterministic collation runs shard by shard and loses matches
- fingerprint: "68fbb5915a"
  title: "Citus: rows lost with a cross-type comparison, a match on the distribution key and a collation"
  status: "open"
  link: "examples/bugs/citus/collation-colocated-join.sql"
  engine: "citus"
  kind: "rows"
  trigger:
    - "collation"
    - "cross-type-comparison"
    - "distribution-key-join"
  target: |
    DROP TABLE IF EXISTS shardfuzz.t1, shardfuzz.t2, shardfuzz.t3, shardfuzz.t4 CASCADE;
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET citus.shard_count = 4;
    SET search_path = shardfuzz;
    CREATE COLLATION shardfuzz.nocase (provider = icu, locale = '@colStrength=secondary', deterministic = false);
    CREATE TABLE t1 (c1 text);
    SELECT create_distributed_table('t1', 'c1');
    INSERT INTO t1 (c1) VALUES ('ab'), ('Ab');
    -- probe
    SELECT 1 AS c1 FROM t1 r1 JOIN t1 r2 ON r1.c1 = (r2.c1::text COLLATE nocase);
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE COLLATION shardfuzz.nocase (provider = icu, locale = '@colStrength=secondary', deterministic = false);
    CREATE TABLE t1 (c1 text);
    INSERT INTO t1 (c1) VALUES ('Ab'), ('ab');
    -- probe
    SELECT 1 AS c1 FROM t1 r1 JOIN t1 r2 ON r1.c1 = (r2.c1::text COLLATE nocase);

- fingerprint: "fbacb05604"
  title: "Citus: rows lost with a match on the distribution key and a collation"
  status: "open"
  link: "examples/bugs/citus/collation-colocated-join.sql"
  engine: "citus"
  kind: "rows"
  trigger:
    - "collation"
    - "distribution-key-join"
  target: |
    DROP TABLE IF EXISTS shardfuzz.t1, shardfuzz.t2, shardfuzz.t3, shardfuzz.t4 CASCADE;
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET citus.shard_count = 4;
    SET search_path = shardfuzz;
    CREATE COLLATION shardfuzz.nocase (provider = icu, locale = '@colStrength=secondary', deterministic = false);
    CREATE TABLE t1 (c1 text);
    SELECT create_distributed_table('t1', 'c1');
    INSERT INTO t1 (c1) VALUES ('ab'), ('Ab');
    -- probe
    SELECT 1 AS c1 FROM t1 r1 JOIN t1 r2 ON r1.c1 = (r2.c1::text COLLATE nocase);
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE COLLATION shardfuzz.nocase (provider = icu, locale = '@colStrength=secondary', deterministic = false);
    CREATE TABLE t1 (c1 text);
    INSERT INTO t1 (c1) VALUES ('Ab'), ('ab');
    -- probe
    SELECT 1 AS c1 FROM t1 r1 JOIN t1 r2 ON r1.c1 = (r2.c1::text COLLATE nocase);

# A filter on the distribution column under a nondeterministic collation prunes shards that hold matching rows
- fingerprint: "c75e7cdb44"
  title: "Citus: rows lost with a filter on the distribution key and a collation"
  status: "open"
  link: "examples/bugs/citus/collation-shard-pruning.sql"
  engine: "citus"
  kind: "rows"
  trigger:
    - "collation"
    - "distribution-key-filter"
  target: |
    DROP TABLE IF EXISTS shardfuzz.t1, shardfuzz.t2, shardfuzz.t3, shardfuzz.t4 CASCADE;
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET citus.shard_count = 4;
    SET search_path = shardfuzz;
    CREATE COLLATION shardfuzz.nocase (provider = icu, locale = '@colStrength=secondary', deterministic = false);
    CREATE TABLE t1 (c1 text);
    SELECT create_distributed_table('t1', 'c1');
    INSERT INTO t1 (c1) VALUES ('ab');
    -- probe
    SELECT 1 AS c2 FROM t1 r1 WHERE r1.c1 = ('Ab'::text COLLATE nocase);
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE COLLATION shardfuzz.nocase (provider = icu, locale = '@colStrength=secondary', deterministic = false);
    CREATE TABLE t1 (c1 text);
    INSERT INTO t1 (c1) VALUES ('ab');
    -- probe
    SELECT 1 AS c2 FROM t1 r1 WHERE r1.c1 = ('Ab'::text COLLATE nocase);

# INSERT ... SELECT from a table with columnar partitions reads the rows that it has just inserted
- fingerprint: "70ac4ff0f1"
  title: "Citus: wrong row count with INSERT SELECT, a local table, hash partitions and columnar storage"
  status: "open"
  link: "examples/bugs/citus/columnar-insert-reads-own-rows.sql"
  engine: "citus"
  kind: "state"
  trigger:
    - "columnar"
    - "hash-partitions"
    - "insert"
    - "insert-select"
    - "local-table"
    - "partitioned"
  target: |
    DROP TABLE IF EXISTS shardfuzz.t1, shardfuzz.t2, shardfuzz.t3, shardfuzz.t4 CASCADE;
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    CREATE EXTENSION IF NOT EXISTS citus_columnar;
    SET citus.shard_count = 4;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 jsonb, c2 jsonb) PARTITION BY HASH (c1);
    CREATE TABLE t1_p0 PARTITION OF t1 FOR VALUES WITH (MODULUS 2, REMAINDER 0) USING columnar;
    CREATE TABLE t1_p1 PARTITION OF t1 FOR VALUES WITH (MODULUS 2, REMAINDER 1) USING columnar;
    INSERT INTO t1 (c1, c2) VALUES ('"a"', '1');
    -- probe
    INSERT INTO t1 (c1, c2) SELECT r2.c2, r2.c2 AS c3 FROM t1 r2;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 jsonb, c2 jsonb);
    INSERT INTO t1 (c1, c2) VALUES ('"a"', '1');
    -- probe
    INSERT INTO t1 (c1, c2) SELECT r2.c2, r2.c2 AS c3 FROM t1 r2;

# Columnar rows older than ADD COLUMN show the column's current default, not the one it was added with
- fingerprint: "04eeac093c"
  title: "Citus: wrong rows with a local table, columnar storage and a column added with a default"
  status: "open"
  link: "examples/bugs/citus/columnar-missing-value.sql"
  engine: "citus"
  kind: "rows"
  trigger:
    - "added-column"
    - "columnar"
    - "local-table"
  target: |
    DROP TABLE IF EXISTS shardfuzz.t1, shardfuzz.t2, shardfuzz.t3, shardfuzz.t4 CASCADE;
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    CREATE EXTENSION IF NOT EXISTS citus_columnar;
    SET citus.shard_count = 4;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4) USING columnar;
    INSERT INTO t1 (c1) VALUES (0);
    ALTER TABLE t1 ADD COLUMN c2 int4 DEFAULT 4;
    ALTER TABLE t1 ALTER COLUMN c2 DROP DEFAULT;
    -- probe
    SELECT r1.c2 FROM t1 r1;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4, c2 int4);
    INSERT INTO t1 (c1, c2) VALUES (0, 4);
    -- probe
    SELECT r1.c2 FROM t1 r1;

- fingerprint: "6526314229"
  title: "Citus: wrong rows with a whole-row reference, a local table, columnar storage and a column added with a default"
  status: "open"
  link: "examples/bugs/citus/columnar-missing-value.sql"
  engine: "citus"
  kind: "rows"
  trigger:
    - "added-column"
    - "columnar"
    - "local-table"
    - "whole-row"
  target: |
    DROP TABLE IF EXISTS shardfuzz.t1, shardfuzz.t2, shardfuzz.t3, shardfuzz.t4 CASCADE;
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    CREATE EXTENSION IF NOT EXISTS citus_columnar;
    SET citus.shard_count = 4;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c2 int4) USING columnar;
    INSERT INTO t1 (c2) VALUES (8);
    ALTER TABLE t1 ADD COLUMN c3 int4 DEFAULT 0;
    ALTER TABLE t1 ALTER COLUMN c3 DROP DEFAULT;
    -- probe
    SELECT r1 AS c1 FROM t1 r1;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c2 int4, c3 int4);
    INSERT INTO t1 (c2, c3) VALUES (8, 0);
    -- probe
    SELECT r1 AS c1 FROM t1 r1;

# A columnar table in a UNION ALL branch proven empty is scanned anyway, giving an internal error
- fingerprint: "8bdb5ef43d"
  title: "Citus: error \"attribute number ? exceeds number of columns ?\" with UNION ALL, GROUP BY and columnar storage"
  status: "open"
  link: "examples/bugs/citus/columnar-scan-of-dummy-relation.sql"
  engine: "citus"
  kind: "error"
  trigger:
    - "columnar"
    - "group-by"
    - "union-all"
  error: "XX000 ReportResultError: attribute number ? exceeds number of columns ?"
  target: |
    DROP TABLE IF EXISTS shardfuzz.t1, shardfuzz.t2, shardfuzz.t3, shardfuzz.t4 CASCADE;
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    CREATE EXTENSION IF NOT EXISTS citus_columnar;
    SET citus.shard_count = 4;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4) USING columnar;
    SELECT create_distributed_table('t1', 'c1');
    INSERT INTO t1 (c1) VALUES (0);
    -- probe
    SELECT r1.c2::int4 AS c3 FROM (SELECT r2.c1, '1'::int8 AS c2 FROM t1 r2 GROUP BY r2.c1 UNION ALL SELECT r3.c1, '0'::int8 AS c2 FROM t1 r3) r1 WHERE r1.c2 IS NULL;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4);
    INSERT INTO t1 (c1) VALUES (0);
    -- probe
    SELECT r1.c2::int4 AS c3 FROM (SELECT r2.c1, '1'::int8 AS c2 FROM t1 r2 GROUP BY r2.c1 UNION ALL SELECT r3.c1, '0'::int8 AS c2 FROM t1 r3) r1 WHERE r1.c2 IS NULL;

# min of citext across shards fails because the coordinator's combining aggregate has no collation
- fingerprint: "b5f2f56348"
  title: "Citus: error \"could not determine which collation to use for string comparison\" with citext"
  status: "open"
  link: "examples/bugs/citus/combine-aggregate-no-collation.sql"
  engine: "citus"
  kind: "error"
  trigger:
    - "citext"
  error: "42P22 could"
  target: |
    DROP TABLE IF EXISTS shardfuzz.t1, shardfuzz.t2, shardfuzz.t3, shardfuzz.t4 CASCADE;
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    CREATE SCHEMA IF NOT EXISTS shardfuzz_ext;
    CREATE EXTENSION IF NOT EXISTS citext SCHEMA shardfuzz_ext;
    SET citus.shard_count = 4;
    SET search_path = shardfuzz, shardfuzz_ext, public;
    CREATE TABLE t1 (c1 citext);
    SELECT create_distributed_table('t1', 'c1');
    INSERT INTO t1 (c1) VALUES ('a'), ('');
    -- probe
    SELECT lower(min(r1.c1)::text) AS c2 FROM t1 r1;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    CREATE SCHEMA IF NOT EXISTS shardfuzz_ext;
    CREATE EXTENSION IF NOT EXISTS citext SCHEMA shardfuzz_ext;
    SET search_path = shardfuzz, shardfuzz_ext, public;
    CREATE TABLE t1 (c1 citext);
    INSERT INTO t1 (c1) VALUES (''), ('a');
    -- probe
    SELECT lower(min(r1.c1)::text) AS c2 FROM t1 r1;

# HAVING true without GROUP BY or aggregates is dropped, so a multi-shard query does not return its one row
- fingerprint: "6fcd3a0a2a"
  title: "Citus: rows lost with HAVING"
  status: "open"
  link: "examples/bugs/citus/constant-having-loses-grouping.sql"
  engine: "citus"
  kind: "rows"
  trigger:
    - "having"
  target: |
    DROP TABLE IF EXISTS shardfuzz.t1, shardfuzz.t2, shardfuzz.t3, shardfuzz.t4 CASCADE;
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET citus.shard_count = 4;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4);
    SELECT create_distributed_table('t1', 'c1');
    -- probe
    SELECT 1 AS c2 FROM t1 r1 HAVING true;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4);
    -- probe
    SELECT 1 AS c2 FROM t1 r1 HAVING true;

# Rows copied to the coordinator's own placement over a connection are missed by a later local read in the transaction
- fingerprint: "9be39974b5"
  title: "Citus: wrong rows written or returned with a SELECT without FROM, INSERT SELECT and a replicated table"
  status: "open"
  link: "examples/bugs/citus/copy-leaves-local-execution-on.sql"
  engine: "citus"
  kind: "state"
  trigger:
    - "insert"
    - "insert-select"
    - "no-from"
    - "replicated"
  target: |
    DROP TABLE IF EXISTS shardfuzz.t1, shardfuzz.t2, shardfuzz.t3, shardfuzz.t4 CASCADE;
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET citus.shard_count = 4;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c2 int4);
    SELECT create_reference_table('t1');
    BEGIN;
    SET citus.enable_local_execution = off;
    -- probe
    INSERT INTO t1 (c2) SELECT 1 AS c1;
    RESET citus.enable_local_execution;
    SELECT * FROM t1;
    ROLLBACK;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c2 int4);
    BEGIN;
    -- probe
    INSERT INTO t1 (c2) SELECT 1 AS c1;
    RESET application_name;
    SELECT * FROM t1;
    ROLLBACK;

# count(DISTINCT) of another column regroups the workers' rows, so a DISTINCT aggregate beside it counts values twice
- fingerprint: "b5f1c0bf7b"
  title: "Citus: wrong rows with an aggregate and a DISTINCT aggregate"
  status: "open"
  link: "examples/bugs/citus/count-distinct-groups-by-column.sql"
  engine: "citus"
  kind: "rows"
  trigger:
    - "aggregate"
    - "distinct-aggregate"
  target: |
    DROP TABLE IF EXISTS shardfuzz.t1, shardfuzz.t2, shardfuzz.t3, shardfuzz.t4 CASCADE;
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET citus.shard_count = 4;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4, c2 int4);
    SELECT create_distributed_table('t1', 'c1');
    INSERT INTO t1 (c1, c2) VALUES (3, 0), (3, 1);
    -- probe
    SELECT count(DISTINCT r1.c2) AS c3, sum(DISTINCT r1.c1) AS c4 FROM t1 r1;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4, c2 int4);
    INSERT INTO t1 (c1, c2) VALUES (3, 1), (3, 0);
    -- probe
    SELECT count(DISTINCT r1.c2) AS c3, sum(DISTINCT r1.c1) AS c4 FROM t1 r1;

# Comparing a varchar distribution column with a char(n) constant prunes away rows with trailing blanks
- fingerprint: "40a912bfb1"
  title: "Citus: rows lost with a comparison of char(n) with other text and a filter on the distribution key"
  status: "open"
  link: "examples/bugs/citus/crosstype-bpchar-pruning.sql"
  engine: "citus"
  kind: "rows"
  trigger:
    - "distribution-key-filter"
    - "padded-comparison"
  target: |
    DROP TABLE IF EXISTS shardfuzz.t1, shardfuzz.t2, shardfuzz.t3, shardfuzz.t4 CASCADE;
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET citus.shard_count = 4;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 varchar(6));
    SELECT create_distributed_table('t1', 'c1');
    INSERT INTO t1 (c1) VALUES ('a ');
    -- probe
    SELECT 1 AS c1 FROM t1 r1 WHERE r1.c1 = 'a'::char(6);
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 varchar(6));
    INSERT INTO t1 (c1) VALUES ('a ');
    -- probe
    SELECT 1 AS c1 FROM t1 r1 WHERE r1.c1 = 'a'::char(6);

# create_distributed_table fails to colocate by default after a table whose key has another collation
- fingerprint: "c56650df9c"
  title: "Citus: error \"cannot colocate tables ? and ?\" with a collation"
  status: "open"
  link: "examples/bugs/citus/default-colocation-uses-type-collation.sql"
  engine: "citus"
  kind: "error"
  trigger:
    - "collation"
  error: "XX000 ReportResultError: cannot colocate tables ? and ?"
  target: |
    DROP TABLE IF EXISTS shardfuzz.t1, shardfuzz.t2, shardfuzz.t3, shardfuzz.t4 CASCADE;
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET citus.shard_count = 4;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c2 text COLLATE "C");
    SELECT create_distributed_table('t1', 'c2');
    CREATE TABLE t2 (c1 text);
    -- probe
    DO $probe$BEGIN EXECUTE $sql$SELECT create_distributed_table('t2', 'c1')$sql$; END$probe$;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c2 text COLLATE "C");
    CREATE TABLE t2 (c1 text);
    -- probe
    DO $probe$BEGIN END$probe$;

# A fast-path UPDATE or DELETE that is pruned to no shard crashes the coordinator
- fingerprint: "03f5fea39b"
  title: "Citus: crash with a filter on the distribution key and a domain"
  status: "open"
  link: "examples/bugs/citus/delayed-fast-path-no-task.sql"
  engine: "citus"
  kind: "crash"
  trigger:
    - "distribution-key-filter"
    - "domain"
  target: |
    DROP TABLE IF EXISTS shardfuzz.t1, shardfuzz.t2, shardfuzz.t3, shardfuzz.t4 CASCADE;
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET citus.shard_count = 4;
    SET search_path = shardfuzz;
    CREATE DOMAIN shardfuzz.domain1 AS int4 CHECK (VALUE <> 0);
    CREATE TABLE t1 (c1 domain1);
    SELECT create_distributed_table('t1', 'c1');
    -- probe
    DELETE FROM t1 r1 WHERE 1 = r1.c1;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE DOMAIN shardfuzz.domain1 AS int4 CHECK (VALUE <> 0);
    CREATE TABLE t1 (c1 domain1);
    -- probe
    DELETE FROM t1 r1 WHERE 1 = r1.c1;

- fingerprint: "143624741a"
  title: "Citus: crash with a filter on the distribution key and a base type with its own default classes"
  status: "open"
  link: "examples/bugs/citus/delayed-fast-path-no-task.sql"
  engine: "citus"
  kind: "crash"
  trigger:
    - "base-type"
    - "distribution-key-filter"
  target: |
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
    END$do$ $ddl$);
    INSERT INTO pg_dist_object (classid, objid, objsubid) SELECT classid, objid, 0 FROM pg_depend WHERE refclassid = 'pg_namespace'::regclass AND refobjid IN ('shardfuzz'::regnamespace) ON CONFLICT DO NOTHING;
    CREATE TABLE t1 (c1 base1);
    SELECT create_distributed_table('t1', 'c1');
    -- probe
    DELETE FROM t1 r1 WHERE r1.c1 = 0;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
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
    CREATE TABLE t1 (c1 base1);
    -- probe
    DELETE FROM t1 r1 WHERE r1.c1 = 0;

- fingerprint: "2631ef5bf5"
  title: "Citus: crash with a filter on the distribution key and DELETE"
  status: "open"
  link: "examples/bugs/citus/delayed-fast-path-no-task.sql"
  engine: "citus"
  kind: "crash"
  trigger:
    - "delete"
    - "distribution-key-filter"
  target: |
    DROP TABLE IF EXISTS shardfuzz.t1, shardfuzz.t2, shardfuzz.t3, shardfuzz.t4 CASCADE;
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET citus.shard_count = 4;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int2);
    SELECT create_distributed_table('t1', 'c1');
    -- probe
    DELETE FROM t1 r1 WHERE r1.c1 = '0'::oid;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int2);
    -- probe
    DELETE FROM t1 r1 WHERE r1.c1 = '0'::oid;

# With citus.enable_router_execution off, a fast-path query on a single-shard table can crash the coordinator
- fingerprint: "2e7197cdc6"
  title: "Citus: crash with a constant condition and a single-shard table, under citus.enable_router_execution=off"
  status: "open"
  link: "examples/bugs/citus/delayed-fast-path-without-router.sql"
  engine: "citus"
  kind: "crash"
  trigger:
    - "constant-predicate"
    - "single-shard"
  switches:
    - "citus.enable_router_execution=off"
  target: |
    DROP TABLE IF EXISTS shardfuzz.t1, shardfuzz.t2, shardfuzz.t3, shardfuzz.t4 CASCADE;
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET citus.shard_count = 4;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 bool);
    SELECT create_distributed_table('t1', NULL);
    SET citus.enable_router_execution = off;
    -- probe
    SELECT 1 AS c2 FROM t1 r1 WHERE false;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 bool);
    -- probe
    SELECT 1 AS c2 FROM t1 r1 WHERE false;

- fingerprint: "dcc5dbeaf7"
  title: "Citus: crash with a constant condition and a single-shard table, under citus.enable_router_execution=off"
  status: "open"
  link: "examples/bugs/citus/delayed-fast-path-without-router.sql"
  engine: "citus"
  kind: "crash"
  trigger:
    - "constant-predicate"
    - "single-shard"
  switches:
    - "citus.enable_router_execution=off"
  target: |
    DROP TABLE IF EXISTS shardfuzz.t1, shardfuzz.t2, shardfuzz.t3, shardfuzz.t4 CASCADE;
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET citus.shard_count = 4;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c2 int4);
    SELECT create_distributed_table('t1', NULL);
    SET citus.enable_router_execution = off;
    -- probe
    SELECT 1 AS c1 FROM t1 r1 WHERE false;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c2 int4);
    -- probe
    SELECT 1 AS c1 FROM t1 r1 WHERE false;

- fingerprint: "e5a67d479e"
  title: "Citus: crash with a generic plan and a single-shard table, under citus.enable_router_execution=off"
  status: "open"
  link: "examples/bugs/citus/delayed-fast-path-without-router.sql"
  engine: "citus"
  kind: "crash"
  trigger:
    - "generic-plan"
    - "single-shard"
  switches:
    - "citus.enable_router_execution=off"
  target: |
    DROP TABLE IF EXISTS shardfuzz.t1, shardfuzz.t2, shardfuzz.t3, shardfuzz.t4 CASCADE;
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET citus.shard_count = 4;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c2 int4);
    SELECT create_distributed_table('t1', NULL);
    SET citus.enable_router_execution = off;
    -- probe
    PREPARE probe (int4) AS SELECT $1 AS c1 FROM t1 r1;
    EXECUTE probe (1);
    EXECUTE probe (1);
    EXECUTE probe (1);
    EXECUTE probe (1);
    EXECUTE probe (1);
    EXECUTE probe (1);
    DEALLOCATE ALL;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c2 int4);
    -- probe
    PREPARE probe (int4) AS SELECT $1 AS c1 FROM t1 r1;
    EXECUTE probe (1);
    EXECUTE probe (1);
    EXECUTE probe (1);
    EXECUTE probe (1);
    EXECUTE probe (1);
    EXECUTE probe (1);
    DEALLOCATE ALL;

# Workers reject DISTINCT ON when a flattened subquery makes ORDER BY repeat its column with another operator
- fingerprint: "c4c3e0f4c6"
  title: "Citus: error \"SELECT DISTINCT ON expressions must match initial ORDER BY expressions\" with DISTINCT ON and ORDER BY USING"
  status: "open"
  link: "examples/bugs/citus/distinct-on-repeated-sort-column.sql"
  engine: "citus"
  kind: "error"
  trigger:
    - "distinct-on"
    - "order-by-using"
  error: "42P10 SELECT"
  target: |
    DROP TABLE IF EXISTS shardfuzz.t1, shardfuzz.t2, shardfuzz.t3, shardfuzz.t4 CASCADE;
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET citus.shard_count = 4;
    SET search_path = shardfuzz;
    SELECT 1 / bool_and(success)::int4 AS all_succeeded FROM run_command_on_all_nodes($ddl$DO $do$BEGIN
    SET LOCAL citus.enable_ddl_propagation = off;
    SET LOCAL search_path = shardfuzz;
    CREATE FUNCTION shardfuzz.family1_eq(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::int8) = ($2::int8); END';
    CREATE FUNCTION shardfuzz.family1_lt(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::int8) < ($2::int8); END';
    CREATE FUNCTION shardfuzz.family1_le(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::int8) <= ($2::int8); END';
    CREATE FUNCTION shardfuzz.family1_ge(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::int8) >= ($2::int8); END';
    CREATE FUNCTION shardfuzz.family1_gt(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::int8) > ($2::int8); END';
    CREATE FUNCTION shardfuzz.family1_ne(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::int8) <> ($2::int8); END';
    CREATE OPERATOR shardfuzz.|=| (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_eq, COMMUTATOR = OPERATOR(shardfuzz.|=|), MERGES, NEGATOR = OPERATOR(shardfuzz.|<>|), RESTRICT = eqsel, JOIN = eqjoinsel);
    CREATE OPERATOR shardfuzz.|<| (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_lt, COMMUTATOR = OPERATOR(shardfuzz.|>|), NEGATOR = OPERATOR(shardfuzz.|>=|), RESTRICT = scalarltsel, JOIN = scalarltjoinsel);
    CREATE OPERATOR shardfuzz.|<=| (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_le, COMMUTATOR = OPERATOR(shardfuzz.|>=|), NEGATOR = OPERATOR(shardfuzz.|>|), RESTRICT = scalarltsel, JOIN = scalarltjoinsel);
    CREATE OPERATOR shardfuzz.|>=| (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_ge, COMMUTATOR = OPERATOR(shardfuzz.|<=|), NEGATOR = OPERATOR(shardfuzz.|<|), RESTRICT = scalargtsel, JOIN = scalargtjoinsel);
    CREATE OPERATOR shardfuzz.|>| (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_gt, COMMUTATOR = OPERATOR(shardfuzz.|<|), NEGATOR = OPERATOR(shardfuzz.|<=|), RESTRICT = scalargtsel, JOIN = scalargtjoinsel);
    CREATE OPERATOR shardfuzz.|<>| (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_ne, COMMUTATOR = OPERATOR(shardfuzz.|<>|), NEGATOR = OPERATOR(shardfuzz.|=|), RESTRICT = neqsel, JOIN = neqjoinsel);
    CREATE FUNCTION shardfuzz.family1_cmp(int4, int4) RETURNS int4 LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN btint8cmp($1::int8, $2::int8); END';
    CREATE OPERATOR CLASS shardfuzz.family1_ops FOR TYPE int4 USING btree AS OPERATOR 1 shardfuzz.|<|, OPERATOR 2 shardfuzz.|<=|, OPERATOR 3 shardfuzz.|=|, OPERATOR 4 shardfuzz.|>=|, OPERATOR 5 shardfuzz.|>|, FUNCTION 1 shardfuzz.family1_cmp(int4, int4);
    END$do$ $ddl$);
    INSERT INTO pg_dist_object (classid, objid, objsubid) SELECT classid, objid, 0 FROM pg_depend WHERE refclassid = 'pg_namespace'::regclass AND refobjid IN ('shardfuzz'::regnamespace) ON CONFLICT DO NOTHING;
    CREATE TABLE t1 (c1 int4);
    SELECT create_distributed_table('t1', 'c1');
    -- probe
    SELECT DISTINCT ON (r2.c2) 1 AS c2, r2.c1 FROM (SELECT r1.c1, r1.c1 AS c2 FROM t1 r1) r2 ORDER BY r2.c2 USING |<|, c2, c1;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE FUNCTION shardfuzz.family1_eq(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::int8) = ($2::int8); END';
    CREATE FUNCTION shardfuzz.family1_lt(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::int8) < ($2::int8); END';
    CREATE FUNCTION shardfuzz.family1_le(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::int8) <= ($2::int8); END';
    CREATE FUNCTION shardfuzz.family1_ge(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::int8) >= ($2::int8); END';
    CREATE FUNCTION shardfuzz.family1_gt(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::int8) > ($2::int8); END';
    CREATE FUNCTION shardfuzz.family1_ne(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::int8) <> ($2::int8); END';
    CREATE OPERATOR shardfuzz.|=| (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_eq, COMMUTATOR = OPERATOR(shardfuzz.|=|), MERGES, NEGATOR = OPERATOR(shardfuzz.|<>|), RESTRICT = eqsel, JOIN = eqjoinsel);
    CREATE OPERATOR shardfuzz.|<| (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_lt, COMMUTATOR = OPERATOR(shardfuzz.|>|), NEGATOR = OPERATOR(shardfuzz.|>=|), RESTRICT = scalarltsel, JOIN = scalarltjoinsel);
    CREATE OPERATOR shardfuzz.|<=| (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_le, COMMUTATOR = OPERATOR(shardfuzz.|>=|), NEGATOR = OPERATOR(shardfuzz.|>|), RESTRICT = scalarltsel, JOIN = scalarltjoinsel);
    CREATE OPERATOR shardfuzz.|>=| (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_ge, COMMUTATOR = OPERATOR(shardfuzz.|<=|), NEGATOR = OPERATOR(shardfuzz.|<|), RESTRICT = scalargtsel, JOIN = scalargtjoinsel);
    CREATE OPERATOR shardfuzz.|>| (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_gt, COMMUTATOR = OPERATOR(shardfuzz.|<|), NEGATOR = OPERATOR(shardfuzz.|<=|), RESTRICT = scalargtsel, JOIN = scalargtjoinsel);
    CREATE OPERATOR shardfuzz.|<>| (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_ne, COMMUTATOR = OPERATOR(shardfuzz.|<>|), NEGATOR = OPERATOR(shardfuzz.|=|), RESTRICT = neqsel, JOIN = neqjoinsel);
    CREATE FUNCTION shardfuzz.family1_cmp(int4, int4) RETURNS int4 LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN btint8cmp($1::int8, $2::int8); END';
    CREATE OPERATOR CLASS shardfuzz.family1_ops FOR TYPE int4 USING btree AS OPERATOR 1 shardfuzz.|<|, OPERATOR 2 shardfuzz.|<=|, OPERATOR 3 shardfuzz.|=|, OPERATOR 4 shardfuzz.|>=|, OPERATOR 5 shardfuzz.|>|, FUNCTION 1 shardfuzz.family1_cmp(int4, int4);
    CREATE TABLE t1 (c1 int4);
    -- probe
    SELECT DISTINCT ON (r2.c2) 1 AS c2, r2.c1 FROM (SELECT r1.c1, r1.c1 AS c2 FROM t1 r1) r2 ORDER BY r2.c2 USING |<|, c2, c1;

# A single-row INSERT fails with "Cannot coerce" when the distribution column is a domain with a CHECK
- fingerprint: "d49d717eb0"
  title: "Citus: error \"Cannot coerce ? to ?\" with a domain"
  status: "open"
  link: "examples/bugs/citus/domain-key-coercion.sql"
  engine: "citus"
  kind: "error"
  trigger:
    - "domain"
  error: "XX000 ErrorTypesDontMatch: Cannot coerce ? to ?"
  target: |
    DROP TABLE IF EXISTS shardfuzz.t1, shardfuzz.t2, shardfuzz.t3, shardfuzz.t4 CASCADE;
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET citus.shard_count = 4;
    SET search_path = shardfuzz;
    CREATE DOMAIN shardfuzz.domain1 AS int4 CHECK (VALUE <> 12);
    CREATE TABLE t1 (c1 domain1);
    SELECT create_distributed_table('t1', 'c1');
    -- probe
    INSERT INTO t1 (c1) VALUES ('1');
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE DOMAIN shardfuzz.domain1 AS int4 CHECK (VALUE <> 12);
    CREATE TABLE t1 (c1 domain1);
    -- probe
    INSERT INTO t1 (c1) VALUES ('1');

# Repartitioning hashes an enum by each worker's own OIDs, so rows land in shards where lookups miss them
- fingerprint: "1cb0ecc733"
  title: "Citus: stored rows misplaced with rows on the wrong shard, an enum and a changed distribution key"
  status: "open"
  link: "examples/bugs/citus/enum-hashed-by-worker-oid.sql"
  engine: "citus"
  kind: "placement"
  trigger:
    - "changed-key"
    - "enum"
    - "shard-audit"
  target: |
    DROP TABLE IF EXISTS shardfuzz.t1, shardfuzz.t2, shardfuzz.t3, shardfuzz.t4 CASCADE;
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET citus.shard_count = 4;
    SET search_path = shardfuzz;
    CREATE TYPE shardfuzz.enum1 AS ENUM ('red', 'green', 'blue', 'cyan', 'pink');
    CREATE TABLE t1 (c1 enum1, old_key int4 DEFAULT 0);
    SELECT create_distributed_table('t1', 'old_key');
    INSERT INTO t1 (c1) VALUES ('red');
    SELECT alter_distributed_table('t1', distribution_column => 'c1');
    ALTER TABLE t1 DROP COLUMN old_key;
    -- probe
    SELECT count(*) AS misplaced FROM run_command_on_shards('t1', $$SELECT coalesce(json_agg(format('%%s', c1)), '[]') FROM %s$$) shard, json_array_elements_text(shard.result::json) k WHERE get_shard_id_for_distribution_column('t1', k::enum1) <> shard.shardid;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TYPE shardfuzz.enum1 AS ENUM ('red', 'green', 'blue', 'cyan', 'pink');
    CREATE TABLE t1 (c1 enum1);
    INSERT INTO t1 (c1) VALUES ('red');
    -- probe
    SELECT 0 AS misplaced;

- fingerprint: "3f57e34ef8"
  title: "Citus: extra rows with GROUP BY, COPY, an enum and a changed distribution key"
  status: "open"
  link: "examples/bugs/citus/enum-hashed-by-worker-oid.sql"
  engine: "citus"
  kind: "rows"
  trigger:
    - "changed-key"
    - "copy"
    - "enum"
    - "group-by"
  target: |
    DROP TABLE IF EXISTS shardfuzz.t1, shardfuzz.t2, shardfuzz.t3, shardfuzz.t4 CASCADE;
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET citus.shard_count = 4;
    SET search_path = shardfuzz;
    CREATE TYPE shardfuzz.enum1 AS ENUM ('red', 'green', 'blue', 'cyan', 'pink');
    CREATE TABLE t2 (c22 enum1, old_key int4 DEFAULT 0);
    SELECT create_distributed_table('t2', 'old_key');
    INSERT INTO t2 (c22) VALUES ('cyan'), ('cyan'), ('blue'), ('red'), ('green'), ('blue'), ('cyan');
    SELECT alter_distributed_table('t2', distribution_column => 'c22');
    ALTER TABLE t2 DROP COLUMN old_key;
    COPY t2 FROM stdin;
    blue
    \.
    -- probe
    SELECT '1'::int8 AS c5 FROM t2 r1 GROUP BY r1.c22;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TYPE shardfuzz.enum1 AS ENUM ('red', 'green', 'blue', 'cyan', 'pink');
    CREATE TABLE t2 (c22 enum1);
    INSERT INTO t2 (c22) VALUES ('cyan'), ('blue'), ('green'), ('red'), ('blue'), ('cyan'), ('cyan');
    COPY t2 FROM stdin;
    blue
    \.
    -- probe
    SELECT '1'::int8 AS c5 FROM t2 r1 GROUP BY r1.c22;

- fingerprint: "45a7df3c29"
  title: "Citus: stored rows misplaced with INSERT SELECT, rows on the wrong shard and an enum"
  status: "open"
  link: "examples/bugs/citus/enum-hashed-by-worker-oid.sql"
  engine: "citus"
  kind: "placement"
  trigger:
    - "enum"
    - "insert"
    - "insert-select"
    - "shard-audit"
  target: |
    DROP TABLE IF EXISTS shardfuzz.t1, shardfuzz.t2, shardfuzz.t3, shardfuzz.t4 CASCADE;
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    CREATE SCHEMA shardfuzz_far;
    SET citus.shard_count = 4;
    SET search_path = shardfuzz;
    CREATE TYPE shardfuzz.enum2 AS ENUM ('red', 'green', 'blue', 'cyan', 'pink');
    CREATE DOMAIN shardfuzz_far.domain1 AS numeric CHECK (VALUE <> 'NaN'::numeric);
    CREATE TABLE t3 (c1 enum2, c32 shardfuzz_far.domain1);
    SELECT create_distributed_table('t3', 'c1');
    INSERT INTO t3 (c1, c32) VALUES ('blue', '1'), ('blue', '1'), ('pink', '1.00'), ('cyan', '1.0'), ('pink', '1.00');
    INSERT INTO t3 (c1, c32) SELECT 'green'::enum2 AS c1, r2.c32 FROM t3 r2;
    -- probe
    SELECT count(*) AS misplaced FROM run_command_on_shards('t3', $$SELECT coalesce(json_agg(format('%%s', c1)), '[]') FROM %s$$) shard, json_array_elements_text(shard.result::json) k WHERE get_shard_id_for_distribution_column('t3', k::enum2) <> shard.shardid;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    CREATE SCHEMA shardfuzz_far;
    SET search_path = shardfuzz;
    CREATE TYPE shardfuzz.enum2 AS ENUM ('red', 'green', 'blue', 'cyan', 'pink');
    CREATE DOMAIN shardfuzz_far.domain1 AS numeric CHECK (VALUE <> 'NaN'::numeric);
    CREATE TABLE t3 (c1 enum2, c32 shardfuzz_far.domain1);
    INSERT INTO t3 (c1, c32) VALUES ('pink', '1.00'), ('cyan', '1.0'), ('pink', '1.00'), ('blue', '1'), ('blue', '1');
    INSERT INTO t3 (c1, c32) SELECT 'green'::enum2 AS c1, r2.c32 FROM t3 r2;
    -- probe
    SELECT 0 AS misplaced;

- fingerprint: "4fcb9f5810"
  title: "Citus: rows lost with INSERT SELECT and an enum"
  status: "open"
  link: "examples/bugs/citus/enum-hashed-by-worker-oid.sql"
  engine: "citus"
  kind: "rows"
  trigger:
    - "enum"
    - "insert"
    - "insert-select"
  target: |
    DROP TABLE IF EXISTS shardfuzz.t1, shardfuzz.t2, shardfuzz.t3, shardfuzz.t4 CASCADE;
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET citus.shard_count = 4;
    SET search_path = shardfuzz;
    CREATE TYPE shardfuzz.enum1 AS ENUM ('red', 'green', 'blue', 'cyan', 'pink');
    CREATE TABLE t1 (c1 enum1 DEFAULT 'blue', c12 int4, c13 int4, c14 int4);
    SELECT create_distributed_table('t1', 'c1');
    INSERT INTO t1 (c1, c12, c13, c14) VALUES ('pink', -2, -1, 2), ('green', 1, 65537, 65537), ('pink', 5, 2, 65537), ('cyan', 1, 65537, 65537), ('red', 2, 2, 65537), ('cyan', 2, NULL, 5), ('pink', 1, NULL, 1), ('pink', 1, 1, -2);
    CREATE TABLE t2 (c1 enum1 DEFAULT 'cyan', c2 enum1 DEFAULT 'pink', CONSTRAINT check1 CHECK (c1 <= 'blue'::enum1));
    CREATE TABLE t2_child (extra int4) INHERITS (t2);
    ANALYZE t2;
    CREATE TABLE t3 (dropped int4, c1 enum1, c32 enum1, CONSTRAINT check1 CHECK (c1 >= 'red'::enum1));
    SELECT create_distributed_table('t3', 'c1');
    ALTER TABLE t3 DROP COLUMN dropped;
    INSERT INTO t3 (c1, c32) VALUES ('green', 'blue'), ('pink', 'pink');
    CREATE INDEX t3_i1 ON t3 (c1);
    ANALYZE t3;
    BEGIN;
    SET citus.local_table_join_policy = 'prefer-distributed';
    INSERT INTO t3 (c1, c32) SELECT COALESCE(r2.c1, 'blue'::enum1) AS c1, LEAST(r2.c1, 'pink'::enum1) AS c5 FROM (SELECT r3.c12, r3.c1 FROM t1 r3) r2;
    RESET citus.local_table_join_policy;
    -- probe
    SELECT count(*) AS c1 FROM t3 r1 WHERE r1.c1 = 'cyan'::enum1;
    ROLLBACK;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TYPE shardfuzz.enum1 AS ENUM ('red', 'green', 'blue', 'cyan', 'pink');
    CREATE TABLE t1 (c1 enum1 DEFAULT 'blue', c12 int4, c13 int4, c14 int4);
    INSERT INTO t1 (c1, c12, c13, c14) VALUES ('pink', 1, 1, -2), ('pink', 1, NULL, 1), ('cyan', 2, NULL, 5), ('red', 2, 2, 65537), ('cyan', 1, 65537, 65537), ('pink', 5, 2, 65537), ('green', 1, 65537, 65537), ('pink', -2, -1, 2);
    CREATE TABLE t2 (c1 enum1 DEFAULT 'cyan', c2 enum1 DEFAULT 'pink', CONSTRAINT check1 CHECK (c1 <= 'blue'::enum1));
    CREATE TABLE t3 (c1 enum1, c32 enum1, CONSTRAINT check1 CHECK (c1 >= 'red'::enum1));
    INSERT INTO t3 (c1, c32) VALUES ('pink', 'pink'), ('green', 'blue');
    BEGIN;
    INSERT INTO t3 (c1, c32) SELECT COALESCE(r2.c1, 'blue'::enum1) AS c1, LEAST(r2.c1, 'pink'::enum1) AS c5 FROM (SELECT r3.c12, r3.c1 FROM t1 r3) r2;
    -- probe
    SELECT count(*) AS c1 FROM t3 r1 WHERE r1.c1 = 'cyan'::enum1;
    ROLLBACK;

- fingerprint: "664dce3e06"
  title: "Citus: rows lost with an enum, a NOT NULL column, a CHECK constraint and a changed distribution key"
  status: "open"
  link: "examples/bugs/citus/enum-hashed-by-worker-oid.sql"
  engine: "citus"
  kind: "rows"
  trigger:
    - "changed-key"
    - "check-constraint"
    - "enum"
    - "not-null"
  target: |
    DROP TABLE IF EXISTS shardfuzz.t1, shardfuzz.t2, shardfuzz.t3, shardfuzz.t4 CASCADE;
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET citus.shard_count = 4;
    SET search_path = shardfuzz;
    CREATE TYPE shardfuzz.enum1 AS ENUM ('red', 'green', 'blue', 'cyan', 'pink');
    CREATE TABLE t1 (c1 enum1 NOT NULL DEFAULT 'blue', c12 enum1, c13 int4, CONSTRAINT check1 CHECK (c13 = 11), old_key int4 DEFAULT 0);
    SELECT create_distributed_table('t1', 'old_key', shard_count => 3);
    INSERT INTO t1 (c1, c12, c13) VALUES ('cyan', NULL, 11), ('red', 'green', NULL), ('cyan', 'cyan', 11), ('cyan', 'pink', NULL), ('green', 'cyan', NULL);
    SELECT alter_distributed_table('t1', distribution_column => 'c1');
    ALTER TABLE t1 DROP COLUMN old_key;
    CREATE TABLE t2 (dropped int4, c1 numeric DEFAULT 'NaN', c2 enum1 NOT NULL, c23 int4, c24 enum1 DEFAULT 'pink') PARTITION BY LIST (c24);
    CREATE TABLE t2_p0 PARTITION OF t2 FOR VALUES IN ('green', 'cyan');
    CREATE TABLE t2_p1 PARTITION OF t2 FOR VALUES IN ('red');
    SELECT create_distributed_table('t2', 'c1');
    ALTER TABLE t2 DROP COLUMN dropped;
    CREATE TABLE t2_p2 PARTITION OF t2 DEFAULT;
    INSERT INTO t2 (c1, c2, c23, c24) VALUES ('1.00', 'green', -11, 'green');
    ANALYZE t2;
    CREATE TABLE t3 (c1 enum1, c32 numeric, c3 numeric NOT NULL DEFAULT 'NaN', c34 int4, PRIMARY KEY (c34, c1)) PARTITION BY RANGE (c1);
    CREATE TABLE t3_p0 PARTITION OF t3 FOR VALUES FROM (MINVALUE) TO ('red');
    CREATE TABLE t3_p1 PARTITION OF t3 FOR VALUES FROM ('red') TO ('green');
    CREATE TABLE t3_p2 PARTITION OF t3 FOR VALUES FROM ('green') TO ('pink');
    CREATE TABLE t3_p3 PARTITION OF t3 FOR VALUES FROM ('pink') TO (MAXVALUE);
    CREATE TABLE t3_p4 PARTITION OF t3 DEFAULT;
    SELECT create_distributed_table('t3', 'c34');
    ANALYZE t3;
    CREATE TABLE t4 (dropped int4, c1 enum1, c42 int4 DEFAULT -11) PARTITION BY RANGE (c1);
    CREATE TABLE t4_p0 PARTITION OF t4 FOR VALUES FROM (MINVALUE) TO ('red');
    CREATE TABLE t4_p1 PARTITION OF t4 FOR VALUES FROM ('red') TO ('blue');
    SELECT create_distributed_table('t4', 'c1');
    ALTER TABLE t4 DROP COLUMN dropped;
    CREATE TABLE t4_p2 PARTITION OF t4 FOR VALUES FROM ('blue') TO (MAXVALUE);
    ANALYZE t4;
    -- probe
    SELECT r1.c1 FROM t1 r1 WHERE r1.c1 = 'cyan'::enum1;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TYPE shardfuzz.enum1 AS ENUM ('red', 'green', 'blue', 'cyan', 'pink');
    CREATE TABLE t1 (c1 enum1 NOT NULL DEFAULT 'blue', c12 enum1, c13 int4, CONSTRAINT check1 CHECK (c13 = 11));
    INSERT INTO t1 (c1, c12, c13) VALUES ('green', 'cyan', NULL), ('cyan', 'pink', NULL), ('cyan', 'cyan', 11), ('red', 'green', NULL), ('cyan', NULL, 11);
    CREATE TABLE t2 (c1 numeric DEFAULT 'NaN', c2 enum1 NOT NULL, c23 int4, c24 enum1 DEFAULT 'pink');
    INSERT INTO t2 (c1, c2, c23, c24) VALUES ('1.00', 'green', -11, 'green');
    CREATE TABLE t3 (c1 enum1, c32 numeric, c3 numeric NOT NULL DEFAULT 'NaN', c34 int4, PRIMARY KEY (c34, c1));
    CREATE TABLE t4 (c1 enum1, c42 int4 DEFAULT -11);
    -- probe
    SELECT r1.c1 FROM t1 r1 WHERE r1.c1 = 'cyan'::enum1;

- fingerprint: "d2f2feddb7"
  title: "Citus: rows lost with INSERT SELECT and an enum"
  status: "open"
  link: "examples/bugs/citus/enum-hashed-by-worker-oid.sql"
  engine: "citus"
  kind: "rows"
  trigger:
    - "enum"
    - "insert"
    - "insert-select"
  target: |
    DROP TABLE IF EXISTS shardfuzz.t1, shardfuzz.t2, shardfuzz.t3, shardfuzz.t4 CASCADE;
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET citus.shard_count = 4;
    SET search_path = shardfuzz;
    CREATE TYPE shardfuzz.enum2 AS ENUM ('red', 'green', 'blue', 'cyan', 'pink');
    CREATE TABLE t1 (c1 enum2);
    SELECT create_distributed_table('t1', 'c1');
    INSERT INTO t1 (c1) VALUES ('red');
    INSERT INTO t1 (c1) SELECT 'green'::enum2 AS c1 FROM t1 r2;
    -- probe
    SELECT 1 AS c1 FROM t1 r1 WHERE r1.c1 = 'green'::enum2;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TYPE shardfuzz.enum2 AS ENUM ('red', 'green', 'blue', 'cyan', 'pink');
    CREATE TABLE t1 (c1 enum2);
    INSERT INTO t1 (c1) VALUES ('red');
    INSERT INTO t1 (c1) SELECT 'green'::enum2 AS c1 FROM t1 r2;
    -- probe
    SELECT 1 AS c1 FROM t1 r1 WHERE r1.c1 = 'green'::enum2;

# EXPLAIN of a query with IN (subquery) in HAVING crashes the coordinator
- fingerprint: "18005f4123"
  title: "Citus: crash with a scalar subquery, IN (subquery) and HAVING"
  status: "open"
  link: "examples/bugs/citus/explain-having-subplan.sql"
  engine: "citus"
  kind: "crash"
  trigger:
    - "having"
    - "in-subquery"
    - "scalar-subquery"
  target: |
    DROP TABLE IF EXISTS shardfuzz.t1, shardfuzz.t2, shardfuzz.t3, shardfuzz.t4 CASCADE;
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET citus.shard_count = 4;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 date);
    SELECT create_distributed_table('t1', 'c1');
    -- probe
    DO $probe$BEGIN EXECUTE $sql$EXPLAIN (COSTS OFF) SELECT count(*) AS c2 FROM t1 r1 HAVING (SELECT 'infinity'::date AS c2) IN (SELECT r2.c1 FROM t1 r2)$sql$; END$probe$;
    SELECT count(*) AS c2 FROM t1 r1 HAVING (SELECT 'infinity'::date AS c2) IN (SELECT r2.c1 FROM t1 r2);
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 date);
    -- probe
    DO $probe$BEGIN EXECUTE $sql$EXPLAIN (COSTS OFF) SELECT count(*) AS c2 FROM t1 r1 HAVING (SELECT 'infinity'::date AS c2) IN (SELECT r2.c1 FROM t1 r2)$sql$; END$probe$;
    SELECT count(*) AS c2 FROM t1 r1 HAVING (SELECT 'infinity'::date AS c2) IN (SELECT r2.c1 FROM t1 r2);

# A joined local table's columns read as NULL when planning is retried without inlining a CTE
- fingerprint: "23612e59f1"
  title: "Citus: rows lost with EXISTS, a CTE and a local table"
  status: "open"
  link: "examples/bugs/citus/failed-cte-inlining-resets-restrictions.sql"
  engine: "citus"
  kind: "rows"
  trigger:
    - "cte"
    - "exists"
    - "local-table"
  target: |
    DROP TABLE IF EXISTS shardfuzz.t1, shardfuzz.t2, shardfuzz.t3, shardfuzz.t4 CASCADE;
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET citus.shard_count = 4;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4);
    INSERT INTO t1 SELECT c1 FROM generate_series(1, 1) c1;
    CREATE TABLE t2 (c1 int4);
    SELECT create_distributed_table('t2', 'c1');
    INSERT INTO t2 (c1) VALUES (0);
    -- probe
    SELECT 1 AS c1 FROM t2 r2 JOIN t1 r1 ON (r1.c1 = 1) AND (EXISTS (WITH w1 AS (SELECT 1 AS c1 FROM t2 r3) SELECT 1 AS c1 FROM w1 r4));
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4);
    INSERT INTO t1 SELECT c1 FROM generate_series(1, 1) c1;
    CREATE TABLE t2 (c1 int4);
    INSERT INTO t2 (c1) VALUES (0);
    -- probe
    SELECT 1 AS c1 FROM t2 r2 JOIN t1 r1 ON (r1.c1 = 1) AND (EXISTS (WITH w1 AS (SELECT 1 AS c1 FROM t2 r3) SELECT 1 AS c1 FROM w1 r4));

- fingerprint: "f0b98f2b82"
  title: "Citus: rows lost with a CTE and a local table"
  status: "open"
  link: "examples/bugs/citus/failed-cte-inlining-resets-restrictions.sql"
  engine: "citus"
  kind: "rows"
  trigger:
    - "cte"
    - "local-table"
  target: |
    DROP TABLE IF EXISTS shardfuzz.t1, shardfuzz.t2, shardfuzz.t3, shardfuzz.t4 CASCADE;
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET citus.shard_count = 4;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4);
    SELECT create_distributed_table('t1', 'c1');
    INSERT INTO t1 (c1) VALUES (3);
    CREATE TABLE t2 (c2 int4);
    INSERT INTO t2 (c2) VALUES (3);
    -- probe
    SELECT 1 AS c1 FROM t1 r1 CROSS JOIN t2 r2 JOIN (WITH w1 AS (SELECT r4.c1 FROM t1 r4) SELECT r5.c1 FROM w1 r5) r3 ON r2.c2 = r3.c1;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4);
    INSERT INTO t1 (c1) VALUES (3);
    CREATE TABLE t2 (c2 int4);
    INSERT INTO t2 (c2) VALUES (3);
    -- probe
    SELECT 1 AS c1 FROM t1 r1 CROSS JOIN t2 r2 JOIN (WITH w1 AS (SELECT r4.c1 FROM t1 r4) SELECT r5.c1 FROM w1 r5) r3 ON r2.c2 = r3.c1;

# A fast-path filter whose constant cannot be cast to the key's type is pruned to no shard and finds no rows
- fingerprint: "43a11ca8d7"
  title: "Citus: rows lost with a cross-type comparison and a filter on the distribution key"
  status: "open"
  link: "examples/bugs/citus/fast-path-uncoercible-key-no-shards.sql"
  engine: "citus"
  kind: "rows"
  trigger:
    - "cross-type-comparison"
    - "distribution-key-filter"
  target: |
    DROP TABLE IF EXISTS shardfuzz.t1, shardfuzz.t2, shardfuzz.t3, shardfuzz.t4 CASCADE;
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET citus.shard_count = 4;
    SET search_path = shardfuzz;
    SET timezone = 'UTC';
    CREATE TABLE t1 (c1 date);
    SELECT create_distributed_table('t1', 'c1');
    INSERT INTO t1 (c1) VALUES ('-infinity');
    -- probe
    SELECT 1 AS c2 FROM t1 r1 WHERE r1.c1 = '-infinity'::timestamptz;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    SET timezone = 'UTC';
    CREATE TABLE t1 (c1 date);
    INSERT INTO t1 (c1) VALUES ('-infinity');
    -- probe
    SELECT 1 AS c2 FROM t1 r1 WHERE r1.c1 = '-infinity'::timestamptz;

# When constant folding removes a query's only aggregate, it returns a row per input row instead of one
- fingerprint: "0c7cdf3a69"
  title: "Citus: rows lost with an aggregate"
  status: "open"
  link: "examples/bugs/citus/folded-aggregate-loses-hasaggs.sql"
  engine: "citus"
  kind: "rows"
  trigger:
    - "aggregate"
  target: |
    DROP TABLE IF EXISTS shardfuzz.t1, shardfuzz.t2, shardfuzz.t3, shardfuzz.t4 CASCADE;
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET citus.shard_count = 4;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4);
    SELECT create_distributed_table('t1', 'c1');
    -- probe
    SELECT count(*) = NULL::int4 AS c2 FROM t1 r1;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4);
    -- probe
    SELECT count(*) = NULL::int4 AS c2 FROM t1 r1;

- fingerprint: "717d69a433"
  title: "Citus: error \"more than one row returned by a subquery used as an expression\" with CASE and a scalar subquery"
  status: "open"
  link: "examples/bugs/citus/folded-aggregate-loses-hasaggs.sql"
  engine: "citus"
  kind: "error"
  trigger:
    - "case"
    - "scalar-subquery"
  error: "21000 more"
  target: |
    DROP TABLE IF EXISTS shardfuzz.t1, shardfuzz.t2, shardfuzz.t3, shardfuzz.t4 CASCADE;
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET citus.shard_count = 4;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4);
    SELECT create_distributed_table('t1', 'c1');
    INSERT INTO t1 (c1) VALUES (0), (0);
    SET citus.enable_local_execution = off;
    -- probe
    SELECT (SELECT CASE WHEN false THEN count(*) END AS c2 FROM t1 r1) AS c2;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4);
    INSERT INTO t1 (c1) VALUES (0), (0);
    -- probe
    SELECT (SELECT CASE WHEN false THEN count(*) END AS c2 FROM t1 r1) AS c2;

- fingerprint: "71fea86cf3"
  title: "Citus: error \"more than one row returned by a subquery used as an expression\" with a scalar subquery and an aggregate"
  status: "open"
  link: "examples/bugs/citus/folded-aggregate-loses-hasaggs.sql"
  engine: "citus"
  kind: "error"
  trigger:
    - "aggregate"
    - "scalar-subquery"
  error: "21000 more"
  target: |
    DROP TABLE IF EXISTS shardfuzz.t1, shardfuzz.t2, shardfuzz.t3, shardfuzz.t4 CASCADE;
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET citus.shard_count = 4;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4);
    SELECT create_distributed_table('t1', 'c1');
    INSERT INTO t1 (c1) VALUES (0), (1);
    -- probe
    SELECT (SELECT count(*) = NULL::int4 AS c2 FROM t1 r1) AS c2;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4);
    INSERT INTO t1 (c1) VALUES (1), (0);
    -- probe
    SELECT (SELECT count(*) = NULL::int4 AS c2 FROM t1 r1) AS c2;

# A GROUP BY expression used beside an aggregate or in a window function reaches workers as ungrouped columns
- fingerprint: "61c861d0de"
  title: "Citus: error \"column ? must appear in the GROUP BY clause or be used in an aggregate function\" with NULLIF and GROUP BY an expression"
  status: "open"
  link: "examples/bugs/citus/group-expression-split-into-vars.sql"
  engine: "citus"
  kind: "error"
  trigger:
    - "group-by"
    - "group-by-expression"
    - "nullif"
  error: "42803 column"
  target: |
    DROP TABLE IF EXISTS shardfuzz.t1, shardfuzz.t2, shardfuzz.t3, shardfuzz.t4 CASCADE;
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET citus.shard_count = 4;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c2 bool);
    SELECT create_distributed_table('t1', 'c2');
    -- probe
    SELECT NULLIF(r1.c2::int4, count(*)::int4) AS c1 FROM t1 r1 GROUP BY r1.c2::int4;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c2 bool);
    -- probe
    SELECT NULLIF(r1.c2::int4, count(*)::int4) AS c1 FROM t1 r1 GROUP BY r1.c2::int4;

- fingerprint: "8e90323769"
  title: "Citus: error \"column ? must appear in the GROUP BY clause or be used in an aggregate function\" with GROUP BY an expression and a window function"
  status: "open"
  link: "examples/bugs/citus/group-expression-split-into-vars.sql"
  engine: "citus"
  kind: "error"
  trigger:
    - "group-by"
    - "group-by-expression"
    - "window"
  error: "42803 column"
  target: |
    DROP TABLE IF EXISTS shardfuzz.t1, shardfuzz.t2, shardfuzz.t3, shardfuzz.t4 CASCADE;
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET citus.shard_count = 4;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4);
    SELECT create_distributed_table('t1', 'c1');
    -- probe
    SELECT count(r1.c1 IS NULL) OVER () AS c2 FROM t1 r1 GROUP BY r1.c1 IS NULL;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4);
    -- probe
    SELECT count(r1.c1 IS NULL) OVER () AS c2 FROM t1 r1 GROUP BY r1.c1 IS NULL;

- fingerprint: "c5b17771db"
  title: "Citus: error \"column ? must appear in the GROUP BY clause or be used in an aggregate function\" with a row comparison and GROUP BY an expression"
  status: "open"
  link: "examples/bugs/citus/group-expression-split-into-vars.sql"
  engine: "citus"
  kind: "error"
  trigger:
    - "group-by"
    - "group-by-expression"
    - "row-comparison"
  error: "42803 column"
  target: |
    DROP TABLE IF EXISTS shardfuzz.t1, shardfuzz.t2, shardfuzz.t3, shardfuzz.t4 CASCADE;
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET citus.shard_count = 4;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4);
    SELECT create_distributed_table('t1', 'c1');
    -- probe
    SELECT (count(*), (r1.c1 * 3)) = (3, 0) AS c2 FROM t1 r1 GROUP BY (r1.c1 * 3);
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4);
    -- probe
    SELECT (count(*), (r1.c1 * 3)) = (3, 0) AS c2 FROM t1 r1 GROUP BY (r1.c1 * 3);

- fingerprint: "e7dfe28b88"
  title: "Citus: error \"column ? must appear in the GROUP BY clause or be used in an aggregate function\" with NULLIF, GROUP BY an expression and a window function"
  status: "open"
  link: "examples/bugs/citus/group-expression-split-into-vars.sql"
  engine: "citus"
  kind: "error"
  trigger:
    - "group-by"
    - "group-by-expression"
    - "nullif"
    - "window"
  error: "42803 column"
  target: |
    DROP TABLE IF EXISTS shardfuzz.t1, shardfuzz.t2, shardfuzz.t3, shardfuzz.t4 CASCADE;
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET citus.shard_count = 4;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c2 int4);
    SELECT create_distributed_table('t1', 'c2');
    -- probe
    SELECT count(NULLIF(r1.c2, 0)) OVER () AS c1 FROM t1 r1 GROUP BY NULLIF(r1.c2, 0);
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c2 int4);
    -- probe
    SELECT count(NULLIF(r1.c2, 0)) OVER () AS c1 FROM t1 r1 GROUP BY NULLIF(r1.c2, 0);

- fingerprint: "c66c951436"
  title: "Citus: error \"subquery uses ungrouped column ? from outer query\" with a scalar subquery, an outer reference across two levels and GROUP BY an expression"
  status: "open"
  link: "examples/bugs/citus/group-expression-split-into-vars.sql"
  engine: "citus"
  kind: "error"
  trigger:
    - "group-by"
    - "group-by-expression"
    - "scalar-subquery"
    - "skip-level-correlation"
  error: "42803 subquery"
  target: |
    DROP TABLE IF EXISTS shardfuzz.t1, shardfuzz.t2, shardfuzz.t3, shardfuzz.t4 CASCADE;
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET citus.shard_count = 4;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4);
    SELECT create_distributed_table('t1', 'c1');
    CREATE TABLE t2 (c4 int4);
    -- probe
    SELECT (SELECT max(1) AS c2 FROM (WITH w1 AS (SELECT r3.c4 AS c2 FROM t2 r3 WHERE true GROUP BY r3.c4) SELECT 1 AS c2, r1.c1, 1 AS c3 FROM w1 r4) r2 WHERE true)::numeric(8,2) AS c3 FROM t1 r1 GROUP BY (SELECT max(1) AS c2 FROM (WITH w1 AS (SELECT r3.c4 AS c2 FROM t2 r3 WHERE true GROUP BY r3.c4) SELECT 1 AS c2, r1.c1, 1 AS c3 FROM w1 r4) r2 WHERE true);
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4);
    CREATE TABLE t2 (c4 int4);
    -- probe
    SELECT (SELECT max(1) AS c2 FROM (WITH w1 AS (SELECT r3.c4 AS c2 FROM t2 r3 WHERE true GROUP BY r3.c4) SELECT 1 AS c2, r1.c1, 1 AS c3 FROM w1 r4) r2 WHERE true)::numeric(8,2) AS c3 FROM t1 r1 GROUP BY (SELECT max(1) AS c2 FROM (WITH w1 AS (SELECT r3.c4 AS c2 FROM t2 r3 WHERE true GROUP BY r3.c4) SELECT 1 AS c2, r1.c1, 1 AS c3 FROM w1 r4) r2 WHERE true);

# HAVING on a grouping column of a flattened join is sent to workers with another table's column
- fingerprint: "bc42f58c9a"
  title: "Citus: error \"column ? must appear in the GROUP BY clause or be used in an aggregate function\" with GROUP BY and HAVING"
  status: "open"
  link: "examples/bugs/citus/having-column-of-wrong-table.sql"
  engine: "citus"
  kind: "error"
  trigger:
    - "group-by"
    - "having"
  error: "42803 column"
  target: |
    DROP TABLE IF EXISTS shardfuzz.t1, shardfuzz.t2, shardfuzz.t3, shardfuzz.t4 CASCADE;
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET citus.shard_count = 4;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4);
    SELECT create_distributed_table('t1', 'c1');
    -- probe
    SELECT 1 AS c3 FROM (SELECT r3.c1 AS c2 FROM t1 r2 JOIN t1 r3 ON r2.c1 = r3.c1) r1 GROUP BY r1.c2 HAVING count(*) = r1.c2;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4);
    -- probe
    SELECT 1 AS c3 FROM (SELECT r3.c1 AS c2 FROM t1 r2 JOIN t1 r3 ON r2.c1 = r3.c1) r1 GROUP BY r1.c2 HAVING count(*) = r1.c2;

# Selecting only a constant with HAVING and no GROUP BY can crash the coordinator
- fingerprint: "4229a0853d"
  title: "Citus: crash with a DISTINCT aggregate and HAVING"
  status: "open"
  link: "examples/bugs/citus/having-only-grouping-pushes-constant.sql"
  engine: "citus"
  kind: "crash"
  trigger:
    - "distinct-aggregate"
    - "having"
  target: |
    DROP TABLE IF EXISTS shardfuzz.t1, shardfuzz.t2, shardfuzz.t3, shardfuzz.t4 CASCADE;
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET citus.shard_count = 4;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4);
    SELECT create_distributed_table('t1', 'c1');
    -- probe
    SELECT 1 AS c2 FROM t1 r1 HAVING count(DISTINCT 6) < 1;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4);
    -- probe
    SELECT 1 AS c2 FROM t1 r1 HAVING count(DISTINCT 6) < 1;

- fingerprint: "c5764e106f"
  title: "Citus: crash with a left join and HAVING"
  status: "open"
  link: "examples/bugs/citus/having-only-grouping-pushes-constant.sql"
  engine: "citus"
  kind: "crash"
  trigger:
    - "having"
    - "left-join"
  target: |
    DROP TABLE IF EXISTS shardfuzz.t1, shardfuzz.t2, shardfuzz.t3, shardfuzz.t4 CASCADE;
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET citus.shard_count = 4;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4);
    SELECT create_distributed_table('t1', 'c1');
    -- probe
    SELECT 6 AS c2 FROM t1 r2 LEFT JOIN t1 r1 ON r1.c1 = r2.c1 HAVING 0 = 0;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4);
    -- probe
    SELECT 6 AS c2 FROM t1 r2 LEFT JOIN t1 r1 ON r1.c1 = r2.c1 HAVING 0 = 0;

- fingerprint: "c626adecc8"
  title: "Citus: crash with EXISTS and HAVING"
  status: "open"
  link: "examples/bugs/citus/having-only-grouping-pushes-constant.sql"
  engine: "citus"
  kind: "crash"
  trigger:
    - "exists"
    - "having"
  target: |
    DROP TABLE IF EXISTS shardfuzz.t1, shardfuzz.t2, shardfuzz.t3, shardfuzz.t4 CASCADE;
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET citus.shard_count = 4;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4);
    SELECT create_distributed_table('t1', 'c1');
    -- probe
    SELECT 2 AS c2 FROM t1 r1 HAVING NOT (EXISTS (SELECT 1 AS c2 FROM t1 r2));
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4);
    -- probe
    SELECT 2 AS c2 FROM t1 r1 HAVING NOT (EXISTS (SELECT 1 AS c2 FROM t1 r2));

- fingerprint: "0fc84e2f73"
  title: "Citus: crash with IS DISTINCT FROM, an ordered-set aggregate and HAVING"
  status: "open"
  link: "examples/bugs/citus/having-only-grouping-pushes-constant.sql"
  engine: "citus"
  kind: "crash"
  trigger:
    - "distinct-from"
    - "having"
    - "ordered-set-aggregate"
  target: |
    DROP TABLE IF EXISTS shardfuzz.t1, shardfuzz.t2, shardfuzz.t3, shardfuzz.t4 CASCADE;
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET citus.shard_count = 4;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 text);
    SELECT create_distributed_table('t1', 'c1');
    -- probe
    SELECT 11 AS c2 FROM t1 r1 HAVING mode() WITHIN GROUP (ORDER BY r1.c1) IS DISTINCT FROM 'A'::text;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 text);
    -- probe
    SELECT 11 AS c2 FROM t1 r1 HAVING mode() WITHIN GROUP (ORDER BY r1.c1) IS DISTINCT FROM 'A'::text;

# An implicit cast under an explicit one is left out of the worker query, which then asks for a cast that does not exist
- fingerprint: "cab07966b1"
  title: "Citus: error \"cannot cast type ?\" with a filter on the distribution key, a base type with its own default classes and a custom = ahead of pg_catalog on search_path"
  status: "open"
  link: "examples/bugs/citus/implicit-cast-dropped-under-cast.sql"
  engine: "citus"
  kind: "error"
  trigger:
    - "base-type"
    - "distribution-key-filter"
    - "shadowed-operators"
  error: "42846 cannot"
  target: |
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
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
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
    CREATE TABLE t1 (c1 base1);
    SET search_path = shardfuzz, pg_catalog, shardfuzz, shardfuzz_near, shardfuzz_ext, public;
    -- probe
    SELECT r1.c1 = 1 AS c2 FROM t1 r1;

# A pushed-down INSERT ... SELECT loses a UNION ALL branch without FROM when the other branch is pruned away
- fingerprint: "54726c6428"
  title: "Citus: wrong row count with UNION ALL, INSERT SELECT and a NOT NULL column"
  status: "open"
  link: "examples/bugs/citus/insert-select-pruned-union-loses-constant-branch.sql"
  engine: "citus"
  kind: "state"
  trigger:
    - "insert"
    - "insert-select"
    - "not-null"
    - "union-all"
  target: |
    DROP TABLE IF EXISTS shardfuzz.t1, shardfuzz.t2, shardfuzz.t3, shardfuzz.t4 CASCADE;
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET citus.shard_count = 4;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4 NOT NULL, c3 int4);
    SELECT create_distributed_table('t1', 'c1');
    -- probe
    INSERT INTO t1 (c1, c3) SELECT r2.c1, 0 AS c2 FROM t1 r2 WHERE false UNION ALL SELECT 4 AS c2, 1 AS c4;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4 NOT NULL, c3 int4);
    -- probe
    INSERT INTO t1 (c1, c3) SELECT r2.c1, 0 AS c2 FROM t1 r2 WHERE false UNION ALL SELECT 4 AS c2, 1 AS c4;

# A pushed-down INSERT ... SELECT with UNION ALL fills the wrong columns if they are listed out of order
- fingerprint: "2e400d1d23"
  title: "Citus: error \"column ? is of type ?\" with UNION ALL and INSERT SELECT"
  status: "open"
  link: "examples/bugs/citus/insert-select-reorders-set-operation.sql"
  engine: "citus"
  kind: "error"
  trigger:
    - "insert"
    - "insert-select"
    - "union-all"
  error: "42804 column"
  target: |
    DROP TABLE IF EXISTS shardfuzz.t1, shardfuzz.t2, shardfuzz.t3, shardfuzz.t4 CASCADE;
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET citus.shard_count = 4;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 text, c2 int4, c3 int4);
    SELECT create_reference_table('t1');
    -- probe
    INSERT INTO t1 (c3, c1, c2) SELECT 1 AS c3, r2.c1, 1 AS c4 FROM t1 r2 UNION ALL SELECT 1 AS c3, r3.c1, 1 AS c4 FROM t1 r3;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 text, c2 int4, c3 int4);
    -- probe
    INSERT INTO t1 (c3, c1, c2) SELECT 1 AS c3, r2.c1, 1 AS c4 FROM t1 r2 UNION ALL SELECT 1 AS c3, r3.c1, 1 AS c4 FROM t1 r3;

# A pushed-down INSERT ... SELECT fails on workers when RETURNING applies a stable function to a column
- fingerprint: "4479eca89d"
  title: "Citus: error \"missing FROM-clause entry for table ?\" with INSERT SELECT"
  status: "open"
  link: "examples/bugs/citus/insert-select-returning-no-alias.sql"
  engine: "citus"
  kind: "error"
  trigger:
    - "insert"
    - "insert-select"
  error: "42P01 missing"
  target: |
    DROP TABLE IF EXISTS shardfuzz.t1, shardfuzz.t2, shardfuzz.t3, shardfuzz.t4 CASCADE;
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET citus.shard_count = 4;
    SET search_path = shardfuzz;
    SET timezone = 'UTC';
    CREATE TABLE t1 (c1 timestamptz NOT NULL);
    SELECT create_distributed_table('t1', 'c1');
    -- probe
    INSERT INTO t1 (c1) SELECT r2.c1 AS c2 FROM t1 r2 RETURNING (c1 + '1 day'::interval) AS c1;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    SET timezone = 'UTC';
    CREATE TABLE t1 (c1 timestamptz NOT NULL);
    -- probe
    INSERT INTO t1 (c1) SELECT r2.c1 AS c2 FROM t1 r2 RETURNING (c1 + '1 day'::interval) AS c1;

# A parameter in RETURNING reaches workers unbound when INSERT ... SELECT is not pushed down
- fingerprint: "2fd209be2e"
  title: "Citus: error \"bind message supplies ? parameters, but prepared statement ? requires ?\" with INSERT SELECT and bound parameters"
  status: "open"
  link: "examples/bugs/citus/insert-select-returning-parameter.sql"
  engine: "citus"
  kind: "error"
  trigger:
    - "insert"
    - "insert-select"
    - "parameters"
  error: "08P01 bind"
  target: |
    DROP TABLE IF EXISTS shardfuzz.t1, shardfuzz.t2, shardfuzz.t3, shardfuzz.t4 CASCADE;
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET citus.shard_count = 4;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4);
    SELECT create_distributed_table('t1', 'c1');
    -- probe
    PREPARE probe (int4) AS INSERT INTO t1 (c1) SELECT $1 AS c1 RETURNING $1 AS c1;
    EXECUTE probe (0);
    DEALLOCATE ALL;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4);
    -- probe
    PREPARE probe (int4) AS INSERT INTO t1 (c1) SELECT $1 AS c1 RETURNING $1 AS c1;
    EXECUTE probe (0);
    DEALLOCATE ALL;

- fingerprint: "33983c6509"
  title: "Citus: error \"could not determine data type of parameter $?\" with INSERT SELECT and bound parameters"
  status: "open"
  link: "examples/bugs/citus/insert-select-returning-parameter.sql"
  engine: "citus"
  kind: "error"
  trigger:
    - "insert"
    - "insert-select"
    - "parameters"
  error: "42P18 could"
  target: |
    DROP TABLE IF EXISTS shardfuzz.t1, shardfuzz.t2, shardfuzz.t3, shardfuzz.t4 CASCADE;
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET citus.shard_count = 4;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4);
    SELECT create_distributed_table('t1', 'c1');
    -- probe
    PREPARE probe (int4, int4) AS INSERT INTO t1 (c1) SELECT $1 AS c2 RETURNING $2 AS c1;
    EXECUTE probe (0, 1);
    DEALLOCATE ALL;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4);
    -- probe
    PREPARE probe (int4, int4) AS INSERT INTO t1 (c1) SELECT $1 AS c2 RETURNING $2 AS c1;
    EXECUTE probe (0, 1);
    DEALLOCATE ALL;

- fingerprint: "a178b95dda"
  title: "Citus: error \"there is no parameter $?\" with bound parameters and a local table in the cluster's metadata"
  status: "open"
  link: "examples/bugs/citus/insert-select-returning-parameter.sql"
  engine: "citus"
  kind: "error"
  trigger:
    - "managed-local-table"
    - "parameters"
  error: "42P02 there"
  target: |
    DROP TABLE IF EXISTS shardfuzz.t1, shardfuzz.t2, shardfuzz.t3, shardfuzz.t4 CASCADE;
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET citus.shard_count = 4;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c2 int4);
    SELECT citus_add_local_table_to_metadata('t1');
    -- probe
    PREPARE probe (int4) AS INSERT INTO t1 (c2) SELECT $1 AS c2 RETURNING $1 AS c1;
    EXECUTE probe (1);
    DEALLOCATE ALL;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c2 int4);
    -- probe
    PREPARE probe (int4) AS INSERT INTO t1 (c2) SELECT $1 AS c2 RETURNING $1 AS c1;
    EXECUTE probe (1);
    DEALLOCATE ALL;

# An intermediate result is written as binary but read as text when a hidden sort or group column needs text
- fingerprint: "2516cabc19"
  title: "Citus: error \"invalid input syntax for type ?\" with a window function and a base type with its own default classes"
  status: "open"
  link: "examples/bugs/citus/intermediate-format-counts-resjunk.sql"
  engine: "citus"
  kind: "error"
  trigger:
    - "base-type"
    - "window"
  error: "22P02"
  target: |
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
    CREATE CAST (shardfuzz.base1 AS int4) WITHOUT FUNCTION;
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
    END$do$ $ddl$);
    INSERT INTO pg_dist_object (classid, objid, objsubid) SELECT classid, objid, 0 FROM pg_depend WHERE refclassid = 'pg_namespace'::regclass AND refobjid IN ('shardfuzz'::regnamespace) ON CONFLICT DO NOTHING;
    CREATE TABLE t1 (c1 base1);
    SELECT create_distributed_table('t1', 'c1');
    -- probe
    SELECT 1 AS c2 FROM (SELECT 0 AS c2, count(*) OVER (ORDER BY r2.c1) AS c3 FROM t1 r2) r1;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TYPE shardfuzz.base1;
    CREATE FUNCTION shardfuzz.base1_in(cstring) RETURNS shardfuzz.base1 LANGUAGE internal IMMUTABLE STRICT AS 'int4in';
    CREATE FUNCTION shardfuzz.base1_out(shardfuzz.base1) RETURNS cstring LANGUAGE internal IMMUTABLE STRICT AS 'int4out';
    CREATE TYPE shardfuzz.base1 (INPUT = shardfuzz.base1_in, OUTPUT = shardfuzz.base1_out, LIKE = int4);
    CREATE CAST (shardfuzz.base1 AS int4) WITHOUT FUNCTION;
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
    CREATE TABLE t1 (c1 base1);
    -- probe
    SELECT 1 AS c2 FROM (SELECT 0 AS c2, count(*) OVER (ORDER BY r2.c1) AS c3 FROM t1 r2) r1;

- fingerprint: "643b2414f3"
  title: "Citus: error \"invalid input syntax for type ?\" with UNION ALL, GROUP BY and a composite type"
  status: "open"
  link: "examples/bugs/citus/intermediate-format-counts-resjunk.sql"
  engine: "citus"
  kind: "error"
  trigger:
    - "composite"
    - "group-by"
    - "union-all"
  error: "22P02"
  target: |
    DROP TABLE IF EXISTS shardfuzz.t1, shardfuzz.t2, shardfuzz.t3, shardfuzz.t4 CASCADE;
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET citus.shard_count = 4;
    SET search_path = shardfuzz;
    CREATE TYPE shardfuzz.composite1 AS (a int8, b int4);
    CREATE TABLE t1 (c1 composite1);
    SELECT create_distributed_table('t1', 'c1');
    -- probe
    SELECT 1 AS c1 UNION ALL SELECT 1 AS c2 FROM t1 r1 GROUP BY r1.c1;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TYPE shardfuzz.composite1 AS (a int8, b int4);
    CREATE TABLE t1 (c1 composite1);
    -- probe
    SELECT 1 AS c1 UNION ALL SELECT 1 AS c2 FROM t1 r1 GROUP BY r1.c1;

- fingerprint: "bddbaa740c"
  title: "Citus: error \"invalid input syntax for type ?\" with a window function and a composite type"
  status: "open"
  link: "examples/bugs/citus/intermediate-format-counts-resjunk.sql"
  engine: "citus"
  kind: "error"
  trigger:
    - "composite"
    - "window"
  error: "22007 invalid"
  target: |
    DROP TABLE IF EXISTS shardfuzz.t1, shardfuzz.t2, shardfuzz.t3, shardfuzz.t4 CASCADE;
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET citus.shard_count = 4;
    SET search_path = shardfuzz;
    CREATE TYPE shardfuzz.composite1 AS (a int4, b int4);
    CREATE TABLE t1 (c1 composite1, c3 interval);
    SELECT create_distributed_table('t1', 'c1');
    -- probe
    SELECT 1 AS c4 FROM (SELECT r2.c3, count(*) OVER (ORDER BY r2.c1) AS c2 FROM t1 r2) r1;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TYPE shardfuzz.composite1 AS (a int4, b int4);
    CREATE TABLE t1 (c1 composite1, c3 interval);
    -- probe
    SELECT 1 AS c4 FROM (SELECT r2.c3, count(*) OVER (ORDER BY r2.c1) AS c2 FROM t1 r2) r1;

# JOIN USING on a type whose = is outside pg_catalog fails or uses another = on the workers
- fingerprint: "43041f4a36"
  title: "Citus: error \"operator does not exist: ?\" with JOIN USING and a base type with its own default classes"
  status: "open"
  link: "examples/bugs/citus/join-using-operator-lost.sql"
  engine: "citus"
  kind: "error"
  trigger:
    - "base-type"
    - "join-using"
  error: "42883 operator"
  target: |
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
    CREATE CAST (shardfuzz.base1 AS int4) WITHOUT FUNCTION;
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
    END$do$ $ddl$);
    INSERT INTO pg_dist_object (classid, objid, objsubid) SELECT classid, objid, 0 FROM pg_depend WHERE refclassid = 'pg_namespace'::regclass AND refobjid IN ('shardfuzz'::regnamespace) ON CONFLICT DO NOTHING;
    CREATE TABLE t1 (c1 base1);
    SELECT create_distributed_table('t1', 'c1');
    -- probe
    SELECT 1 AS c1 FROM t1 r1 JOIN t1 r2 USING (c1) WHERE r2.c1 = '0'::base1;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TYPE shardfuzz.base1;
    CREATE FUNCTION shardfuzz.base1_in(cstring) RETURNS shardfuzz.base1 LANGUAGE internal IMMUTABLE STRICT AS 'int4in';
    CREATE FUNCTION shardfuzz.base1_out(shardfuzz.base1) RETURNS cstring LANGUAGE internal IMMUTABLE STRICT AS 'int4out';
    CREATE TYPE shardfuzz.base1 (INPUT = shardfuzz.base1_in, OUTPUT = shardfuzz.base1_out, LIKE = int4);
    CREATE CAST (shardfuzz.base1 AS int4) WITHOUT FUNCTION;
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
    CREATE TABLE t1 (c1 base1);
    -- probe
    SELECT 1 AS c1 FROM t1 r1 JOIN t1 r2 USING (c1) WHERE r2.c1 = '0'::base1;

- fingerprint: "5a9f76a4b3"
  title: "Citus: rows lost with a left join, JOIN USING and citext"
  status: "open"
  link: "examples/bugs/citus/join-using-operator-lost.sql"
  engine: "citus"
  kind: "rows"
  trigger:
    - "citext"
    - "join-using"
    - "left-join"
  target: |
    DROP TABLE IF EXISTS shardfuzz.t1, shardfuzz.t2, shardfuzz.t3, shardfuzz.t4 CASCADE;
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    CREATE SCHEMA IF NOT EXISTS shardfuzz_ext;
    CREATE EXTENSION IF NOT EXISTS citext SCHEMA shardfuzz_ext;
    SET citus.shard_count = 4;
    SET search_path = shardfuzz, shardfuzz_ext, public;
    CREATE TABLE t1 (c1 citext);
    SELECT create_distributed_table('t1', 'c1');
    INSERT INTO t1 (c1) VALUES ('b'), ('B');
    -- probe
    SELECT 1 AS c1 FROM t1 r1 LEFT JOIN t1 r2 USING (c1);
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    CREATE SCHEMA IF NOT EXISTS shardfuzz_ext;
    CREATE EXTENSION IF NOT EXISTS citext SCHEMA shardfuzz_ext;
    SET search_path = shardfuzz, shardfuzz_ext, public;
    CREATE TABLE t1 (c1 citext);
    INSERT INTO t1 (c1) VALUES ('B'), ('b');
    -- probe
    SELECT 1 AS c1 FROM t1 r1 LEFT JOIN t1 r2 USING (c1);

- fingerprint: "f30f8b9f8c"
  title: "Citus: rows lost with a left join, JOIN USING and citext"
  status: "open"
  link: "examples/bugs/citus/join-using-operator-lost.sql"
  engine: "citus"
  kind: "rows"
  trigger:
    - "citext"
    - "join-using"
    - "left-join"
  target: |
    DROP TABLE IF EXISTS shardfuzz.t1, shardfuzz.t2, shardfuzz.t3, shardfuzz.t4 CASCADE;
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    CREATE SCHEMA IF NOT EXISTS shardfuzz_ext;
    CREATE EXTENSION IF NOT EXISTS citext SCHEMA shardfuzz_ext;
    SET citus.shard_count = 4;
    SET search_path = shardfuzz, shardfuzz_ext, public;
    CREATE TABLE t1 (c1 citext);
    SELECT create_distributed_table('t1', 'c1');
    INSERT INTO t1 (c1) VALUES ('ab'), ('Ab');
    -- probe
    SELECT 1 AS c2 FROM t1 r1 LEFT JOIN t1 r2 USING (c1);
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    CREATE SCHEMA IF NOT EXISTS shardfuzz_ext;
    CREATE EXTENSION IF NOT EXISTS citext SCHEMA shardfuzz_ext;
    SET search_path = shardfuzz, shardfuzz_ext, public;
    CREATE TABLE t1 (c1 citext);
    INSERT INTO t1 (c1) VALUES ('Ab'), ('ab');
    -- probe
    SELECT 1 AS c2 FROM t1 r1 LEFT JOIN t1 r2 USING (c1);

- fingerprint: "fcd0ad5f4b"
  title: "Citus: rows lost with JOIN USING, a custom = ahead of pg_catalog on search_path and a local table"
  status: "open"
  link: "examples/bugs/citus/join-using-operator-lost.sql"
  engine: "citus"
  kind: "rows"
  trigger:
    - "join-using"
    - "local-table"
    - "shadowed-operators"
  target: |
    DROP TABLE IF EXISTS shardfuzz.t1, shardfuzz.t2, shardfuzz.t3, shardfuzz.t4 CASCADE;
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET citus.shard_count = 4;
    SET search_path = shardfuzz;
    SELECT 1 / bool_and(success)::int4 AS all_succeeded FROM run_command_on_all_nodes($ddl$DO $do$BEGIN
    SET LOCAL citus.enable_ddl_propagation = off;
    SET LOCAL search_path = shardfuzz;
    CREATE FUNCTION shardfuzz.family1_eq(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN (abs($1::int8)) OPERATOR(pg_catalog.=) (abs($2::int8)); END';
    CREATE FUNCTION shardfuzz.family1_lt(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN (abs($1::int8)) OPERATOR(pg_catalog.<) (abs($2::int8)); END';
    CREATE FUNCTION shardfuzz.family1_le(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN (abs($1::int8)) OPERATOR(pg_catalog.<=) (abs($2::int8)); END';
    CREATE FUNCTION shardfuzz.family1_ge(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN (abs($1::int8)) OPERATOR(pg_catalog.>=) (abs($2::int8)); END';
    CREATE FUNCTION shardfuzz.family1_gt(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN (abs($1::int8)) OPERATOR(pg_catalog.>) (abs($2::int8)); END';
    CREATE FUNCTION shardfuzz.family1_ne(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN (abs($1::int8)) OPERATOR(pg_catalog.<>) (abs($2::int8)); END';
    CREATE OPERATOR shardfuzz.= (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_eq, COMMUTATOR = OPERATOR(shardfuzz.=), MERGES, NEGATOR = OPERATOR(shardfuzz.<>), RESTRICT = eqsel, JOIN = eqjoinsel);
    CREATE OPERATOR shardfuzz.< (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_lt, COMMUTATOR = OPERATOR(shardfuzz.>), NEGATOR = OPERATOR(shardfuzz.>=), RESTRICT = scalarltsel, JOIN = scalarltjoinsel);
    CREATE OPERATOR shardfuzz.<= (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_le, COMMUTATOR = OPERATOR(shardfuzz.>=), NEGATOR = OPERATOR(shardfuzz.>), RESTRICT = scalarltsel, JOIN = scalarltjoinsel);
    CREATE OPERATOR shardfuzz.>= (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_ge, COMMUTATOR = OPERATOR(shardfuzz.<=), NEGATOR = OPERATOR(shardfuzz.<), RESTRICT = scalargtsel, JOIN = scalargtjoinsel);
    CREATE OPERATOR shardfuzz.> (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_gt, COMMUTATOR = OPERATOR(shardfuzz.<), NEGATOR = OPERATOR(shardfuzz.<=), RESTRICT = scalargtsel, JOIN = scalargtjoinsel);
    CREATE OPERATOR shardfuzz.<> (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_ne, COMMUTATOR = OPERATOR(shardfuzz.<>), NEGATOR = OPERATOR(shardfuzz.=), RESTRICT = neqsel, JOIN = neqjoinsel);
    CREATE FUNCTION shardfuzz.family1_cmp(int4, int4) RETURNS int4 LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN btint8cmp(abs($1::int8), abs($2::int8)); END';
    CREATE OPERATOR CLASS shardfuzz.family1_ops FOR TYPE int4 USING btree AS OPERATOR 1 shardfuzz.<, OPERATOR 2 shardfuzz.<=, OPERATOR 3 shardfuzz.=, OPERATOR 4 shardfuzz.>=, OPERATOR 5 shardfuzz.>, FUNCTION 1 shardfuzz.family1_cmp(int4, int4);
    END$do$ $ddl$);
    INSERT INTO pg_dist_object (classid, objid, objsubid) SELECT classid, objid, 0 FROM pg_depend WHERE refclassid = 'pg_namespace'::regclass AND refobjid IN ('shardfuzz'::regnamespace) ON CONFLICT DO NOTHING;
    CREATE TABLE t1 (c1 int4);
    INSERT INTO t1 (c1) VALUES (-11);
    CREATE TABLE t2 (c1 int4);
    SELECT create_distributed_table('t2', 'c1');
    INSERT INTO t2 (c1) VALUES (11);
    SET search_path = shardfuzz, pg_catalog, shardfuzz, shardfuzz_near, shardfuzz_ext, public;
    -- probe
    SELECT 1 AS c2 FROM t2 r1 JOIN t1 r2 USING (c1);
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
    CREATE OPERATOR shardfuzz.= (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_eq, COMMUTATOR = OPERATOR(shardfuzz.=), MERGES, NEGATOR = OPERATOR(shardfuzz.<>), RESTRICT = eqsel, JOIN = eqjoinsel);
    CREATE OPERATOR shardfuzz.< (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_lt, COMMUTATOR = OPERATOR(shardfuzz.>), NEGATOR = OPERATOR(shardfuzz.>=), RESTRICT = scalarltsel, JOIN = scalarltjoinsel);
    CREATE OPERATOR shardfuzz.<= (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_le, COMMUTATOR = OPERATOR(shardfuzz.>=), NEGATOR = OPERATOR(shardfuzz.>), RESTRICT = scalarltsel, JOIN = scalarltjoinsel);
    CREATE OPERATOR shardfuzz.>= (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_ge, COMMUTATOR = OPERATOR(shardfuzz.<=), NEGATOR = OPERATOR(shardfuzz.<), RESTRICT = scalargtsel, JOIN = scalargtjoinsel);
    CREATE OPERATOR shardfuzz.> (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_gt, COMMUTATOR = OPERATOR(shardfuzz.<), NEGATOR = OPERATOR(shardfuzz.<=), RESTRICT = scalargtsel, JOIN = scalargtjoinsel);
    CREATE OPERATOR shardfuzz.<> (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_ne, COMMUTATOR = OPERATOR(shardfuzz.<>), NEGATOR = OPERATOR(shardfuzz.=), RESTRICT = neqsel, JOIN = neqjoinsel);
    CREATE FUNCTION shardfuzz.family1_cmp(int4, int4) RETURNS int4 LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN btint8cmp(abs($1::int8), abs($2::int8)); END';
    CREATE OPERATOR CLASS shardfuzz.family1_ops FOR TYPE int4 USING btree AS OPERATOR 1 shardfuzz.<, OPERATOR 2 shardfuzz.<=, OPERATOR 3 shardfuzz.=, OPERATOR 4 shardfuzz.>=, OPERATOR 5 shardfuzz.>, FUNCTION 1 shardfuzz.family1_cmp(int4, int4);
    CREATE TABLE t1 (c1 int4);
    INSERT INTO t1 (c1) VALUES (-11);
    CREATE TABLE t2 (c1 int4);
    INSERT INTO t2 (c1) VALUES (11);
    SET search_path = shardfuzz, pg_catalog, shardfuzz, shardfuzz_near, shardfuzz_ext, public;
    -- probe
    SELECT 1 AS c2 FROM t2 r1 JOIN t1 r2 USING (c1);

- fingerprint: "a7e3ba98c4"
  title: "Citus: error \"operator does not exist: ?\" with JOIN USING and a base type with its own default classes"
  status: "open"
  link: "examples/bugs/citus/join-using-operator-lost.sql"
  engine: "citus"
  kind: "error"
  trigger:
    - "base-type"
    - "join-using"
  error: "42883 operator"
  target: |
    DROP TABLE IF EXISTS shardfuzz.t1, shardfuzz.t2, shardfuzz.t3, shardfuzz.t4 CASCADE;
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET citus.shard_count = 4;
    SET search_path = shardfuzz;
    SELECT 1 / bool_and(success)::int4 AS all_succeeded FROM run_command_on_all_nodes($ddl$DO $do$BEGIN
    SET LOCAL citus.enable_ddl_propagation = off;
    SET LOCAL search_path = shardfuzz;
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
    END$do$ $ddl$);
    INSERT INTO pg_dist_object (classid, objid, objsubid) SELECT classid, objid, 0 FROM pg_depend WHERE refclassid = 'pg_namespace'::regclass AND refobjid IN ('shardfuzz'::regnamespace) ON CONFLICT DO NOTHING;
    CREATE TABLE t1 (c1 base1);
    SELECT create_distributed_table('t1', 'c1');
    CREATE TABLE t2 (c1 base1);
    -- probe
    SELECT 1 AS c2 FROM t1 r1 JOIN t2 r2 USING (c1);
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
    CREATE TABLE t2 (c1 base1);
    -- probe
    SELECT 1 AS c2 FROM t1 r1 JOIN t2 r2 USING (c1);

# A LATERAL aggregate subquery that refers to a one-row VALUES list returns a row for each shard
- fingerprint: "dd64bf1b3f"
  title: "Citus: extra rows with LATERAL, VALUES, an outer reference, an aggregate and a window function"
  status: "open"
  link: "examples/bugs/citus/lateral-on-flattened-values.sql"
  engine: "citus"
  kind: "rows"
  trigger:
    - "aggregate"
    - "correlation"
    - "lateral"
    - "values"
    - "window"
  target: |
    DROP TABLE IF EXISTS shardfuzz.t1, shardfuzz.t2, shardfuzz.t3, shardfuzz.t4 CASCADE;
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET citus.shard_count = 4;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4, c4 int4);
    SELECT create_distributed_table('t1', 'c1');
    -- probe
    SELECT 1 AS c2 FROM (VALUES (0)) r1 (c1) CROSS JOIN LATERAL (SELECT count(*) OVER (ORDER BY count(*)) AS c3 FROM t1 r3 WHERE r3.c4 = r1.c1) r2;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4, c4 int4);
    -- probe
    SELECT 1 AS c2 FROM (VALUES (0)) r1 (c1) CROSS JOIN LATERAL (SELECT count(*) OVER (ORDER BY count(*)) AS c3 FROM t1 r3 WHERE r3.c4 = r1.c1) r2;

# A whole-row reference to a partitioned Citus local table has the wrong row type in a local fast-path plan
- fingerprint: "2909a21b8b"
  title: "Citus: error \"attribute ? of type ?\" with a whole-row reference, GROUP BY, a local table in the cluster's metadata and hash partitions"
  status: "open"
  link: "examples/bugs/citus/local-fast-path-whole-row-type.sql"
  engine: "citus"
  kind: "error"
  trigger:
    - "group-by"
    - "hash-partitions"
    - "managed-local-table"
    - "partitioned"
    - "whole-row"
  error: "42804 attribute"
  target: |
    DROP TABLE IF EXISTS shardfuzz.t1, shardfuzz.t2, shardfuzz.t3, shardfuzz.t4 CASCADE;
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET citus.shard_count = 4;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4) PARTITION BY HASH (c1);
    CREATE TABLE t1_p0 PARTITION OF t1 FOR VALUES WITH (MODULUS 2, REMAINDER 0);
    CREATE TABLE t1_p1 PARTITION OF t1 FOR VALUES WITH (MODULUS 2, REMAINDER 1);
    SELECT citus_add_local_table_to_metadata('t1');
    INSERT INTO t1 (c1) VALUES (2);
    -- probe
    SELECT count(r1) AS c2 FROM t1 r1 GROUP BY r1.c1;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4);
    INSERT INTO t1 (c1) VALUES (2);
    -- probe
    SELECT count(r1) AS c2 FROM t1 r1 GROUP BY r1.c1;

# A local inheritance parent's columns read as NULL when it is joined to a distributed table
- fingerprint: "45d52e6825"
  title: "Citus: rows lost with a local table and an inheritance parent"
  status: "open"
  link: "examples/bugs/citus/local-inheritance-columns-nulled.sql"
  engine: "citus"
  kind: "rows"
  trigger:
    - "inheritance"
    - "local-table"
  target: |
    DROP TABLE IF EXISTS shardfuzz.t1, shardfuzz.t2, shardfuzz.t3, shardfuzz.t4 CASCADE;
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET citus.shard_count = 4;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4);
    SELECT create_distributed_table('t1', 'c1');
    INSERT INTO t1 (c1) VALUES (2);
    CREATE TABLE t2 (c1 int4);
    CREATE TABLE t2_child (extra int4) INHERITS (t2);
    INSERT INTO t2_child (c1) VALUES (2);
    -- probe
    SELECT 1 AS c1 FROM t2 r2 JOIN t1 r1 ON r2.c1 = r1.c1;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4);
    INSERT INTO t1 (c1) VALUES (2);
    CREATE TABLE t2 (c1 int4);
    INSERT INTO t2 (c1) VALUES (2);
    -- probe
    SELECT 1 AS c1 FROM t2 r2 JOIN t1 r1 ON r2.c1 = r1.c1;

# A write to a local table fails if it reads a reference table, and is skipped if it reads a fully pruned one
- fingerprint: "1e25d6dc56"
  title: "Citus: wrong row count with EXISTS, an aggregate, DELETE and a local table"
  status: "open"
  link: "examples/bugs/citus/local-modify-with-reference-table.sql"
  engine: "citus"
  kind: "state"
  trigger:
    - "aggregate"
    - "delete"
    - "exists"
    - "local-table"
  target: |
    DROP TABLE IF EXISTS shardfuzz.t1, shardfuzz.t2, shardfuzz.t3, shardfuzz.t4 CASCADE;
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET citus.shard_count = 4;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4);
    SELECT create_distributed_table('t1', 'c1');
    CREATE TABLE t2 (c3 int4);
    INSERT INTO t2 (c3) VALUES (2);
    -- probe
    DELETE FROM t2 r1 WHERE EXISTS (SELECT count(*) AS c2 FROM t1 r2 WHERE false);
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4);
    CREATE TABLE t2 (c3 int4);
    INSERT INTO t2 (c3) VALUES (2);
    -- probe
    DELETE FROM t2 r1 WHERE EXISTS (SELECT count(*) AS c2 FROM t1 r2 WHERE false);

- fingerprint: "34f2524a6c"
  title: "Citus: wrong row count with CASE, a scalar subquery, LIMIT, UPDATE and a local table"
  status: "open"
  link: "examples/bugs/citus/local-modify-with-reference-table.sql"
  engine: "citus"
  kind: "state"
  trigger:
    - "case"
    - "limit"
    - "local-table"
    - "scalar-subquery"
    - "update"
  target: |
    DROP TABLE IF EXISTS shardfuzz.t1, shardfuzz.t2, shardfuzz.t3, shardfuzz.t4 CASCADE;
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET citus.shard_count = 4;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4);
    SELECT create_distributed_table('t1', 'c1');
    CREATE TABLE t2 (c1 int4);
    INSERT INTO t2 (c1) VALUES (2);
    -- probe
    UPDATE t2 r1 SET c1 = CASE WHEN (SELECT 1 AS c1 FROM t1 r2 ORDER BY c1 LIMIT 1) = NULL::int4 THEN 1 END;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4);
    CREATE TABLE t2 (c1 int4);
    INSERT INTO t2 (c1) VALUES (2);
    -- probe
    UPDATE t2 r1 SET c1 = CASE WHEN (SELECT 1 AS c1 FROM t1 r2 ORDER BY c1 LIMIT 1) = NULL::int4 THEN 1 END;

- fingerprint: "384f1b4b27"
  title: "Citus: error \"relation ? does not exist\" with a scalar subquery, an aggregate and DELETE"
  status: "open"
  link: "examples/bugs/citus/local-modify-with-reference-table.sql"
  engine: "citus"
  kind: "error"
  trigger:
    - "aggregate"
    - "delete"
    - "scalar-subquery"
  error: "42P01 relation"
  target: |
    DROP TABLE IF EXISTS shardfuzz.t1, shardfuzz.t2, shardfuzz.t3, shardfuzz.t4 CASCADE;
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET citus.shard_count = 4;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c2 int4);
    CREATE TABLE t2 (c3 int4);
    SELECT create_reference_table('t2');
    -- probe
    DELETE FROM t1 r1 WHERE (SELECT count(*) AS c1 FROM t2 r2) = 0;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c2 int4);
    CREATE TABLE t2 (c3 int4);
    -- probe
    DELETE FROM t1 r1 WHERE (SELECT count(*) AS c1 FROM t2 r2) = 0;

- fingerprint: "c6d52dac0f"
  title: "Citus: error \"relation ? does not exist\" with a scalar subquery, LIMIT and DELETE"
  status: "open"
  link: "examples/bugs/citus/local-modify-with-reference-table.sql"
  engine: "citus"
  kind: "error"
  trigger:
    - "delete"
    - "limit"
    - "scalar-subquery"
  error: "42P01 relation"
  target: |
    DROP TABLE IF EXISTS shardfuzz.t1, shardfuzz.t2, shardfuzz.t3, shardfuzz.t4 CASCADE;
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET citus.shard_count = 4;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4);
    CREATE TABLE t2 (c1 int4);
    SELECT create_reference_table('t2');
    -- probe
    DELETE FROM t1 r1 WHERE 1 = (SELECT 0 AS c2 FROM t2 r2 ORDER BY c2 LIMIT 1);
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4);
    CREATE TABLE t2 (c1 int4);
    -- probe
    DELETE FROM t1 r1 WHERE 1 = (SELECT 0 AS c2 FROM t2 r2 ORDER BY c2 LIMIT 1);

- fingerprint: "e3b4bea00f"
  title: "Citus: error \"relation ? does not exist\" with a SELECT without FROM, a scalar subquery and IN (subquery)"
  status: "open"
  link: "examples/bugs/citus/local-modify-with-reference-table.sql"
  engine: "citus"
  kind: "error"
  trigger:
    - "in-subquery"
    - "no-from"
    - "scalar-subquery"
  error: "42P01 relation"
  target: |
    DROP TABLE IF EXISTS shardfuzz.t1, shardfuzz.t2, shardfuzz.t3, shardfuzz.t4 CASCADE;
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET citus.shard_count = 4;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c2 int4);
    CREATE TABLE t2 (c3 int4);
    SELECT create_reference_table('t2');
    -- probe
    DELETE FROM t1 r1 WHERE 0 IN (SELECT (SELECT count(*) AS c1 FROM t2 r2) AS c1);
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c2 int4);
    CREATE TABLE t2 (c3 int4);
    -- probe
    DELETE FROM t1 r1 WHERE 0 IN (SELECT (SELECT count(*) AS c1 FROM t2 r2) AS c1);

- fingerprint: "54d47bba95"
  title: "Citus: error \"relation ? does not exist\" with a scalar subquery and HAVING"
  status: "open"
  link: "examples/bugs/citus/local-modify-with-reference-table.sql"
  engine: "citus"
  kind: "error"
  trigger:
    - "having"
    - "scalar-subquery"
  error: "42P01 relation"
  target: |
    DROP TABLE IF EXISTS shardfuzz.t1, shardfuzz.t2, shardfuzz.t3, shardfuzz.t4 CASCADE;
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET citus.shard_count = 4;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4);
    CREATE TABLE t2 (c2 int4);
    SELECT create_reference_table('t2');
    -- probe
    UPDATE t1 r1 SET c1 = (SELECT 6 AS c3 FROM t2 r2 HAVING true);
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4);
    CREATE TABLE t2 (c2 int4);
    -- probe
    UPDATE t1 r1 SET c1 = (SELECT 6 AS c3 FROM t2 r2 HAVING true);

# citus_add_local_table_to_metadata fails on a partitioned table with a CHECK constraint
- fingerprint: "f0f12f87fe"
  title: "Citus: error \"child table is missing constraint ?\" with a local table in the cluster's metadata and a partitioned table"
  status: "open"
  link: "examples/bugs/citus/local-partition-check-renamed.sql"
  engine: "citus"
  kind: "error"
  trigger:
    - "managed-local-table"
    - "partitioned"
  error: "42804 child"
  target: |
    DROP TABLE IF EXISTS shardfuzz.t1, shardfuzz.t2, shardfuzz.t3, shardfuzz.t4 CASCADE;
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET citus.shard_count = 4;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4, CONSTRAINT check1 CHECK (c1 = 1)) PARTITION BY RANGE (c1);
    CREATE TABLE t1_p0 PARTITION OF t1 FOR VALUES FROM (0) TO (1);
    -- probe
    DO $probe$BEGIN EXECUTE $sql$SELECT citus_add_local_table_to_metadata('t1')$sql$; END$probe$;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4, CONSTRAINT check1 CHECK (c1 = 1));
    -- probe
    DO $probe$BEGIN END$probe$;

# Selecting a local table's whole row in a join with a distributed table fails, as workers lack its row type
- fingerprint: "024150c457"
  title: "Citus: error \"type ? does not exist\" with a whole-row reference and a local table"
  status: "open"
  link: "examples/bugs/citus/local-whole-row-type.sql"
  engine: "citus"
  kind: "error"
  trigger:
    - "local-table"
    - "whole-row"
  error: "42704 type"
  target: |
    DROP TABLE IF EXISTS shardfuzz.t1, shardfuzz.t2, shardfuzz.t3, shardfuzz.t4 CASCADE;
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET citus.shard_count = 4;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c3 int4);
    CREATE TABLE t2 (c1 int4);
    SELECT create_distributed_table('t2', 'c1');
    -- probe
    SELECT r1 AS c2 FROM t1 r1 CROSS JOIN t2 r2;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c3 int4);
    CREATE TABLE t2 (c1 int4);
    -- probe
    SELECT r1 AS c2 FROM t1 r1 CROSS JOIN t2 r2;

# A repartitioned MERGE that inserts nothing fails when a source row's join column is NULL
- fingerprint: "d7a010c554"
  title: "Citus: error \"the partition column of table ? cannot be NULL\" with GROUP BY and MERGE"
  status: "open"
  link: "examples/bugs/citus/merge-repartition-null-source-key.sql"
  engine: "citus"
  kind: "error"
  trigger:
    - "group-by"
    - "merge"
  error: "22004 the"
  target: |
    DROP TABLE IF EXISTS shardfuzz.t1, shardfuzz.t2, shardfuzz.t3, shardfuzz.t4 CASCADE;
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET citus.shard_count = 4;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4, c2 int4);
    SELECT create_distributed_table('t1', 'c1');
    INSERT INTO t1 (c1, c2) VALUES (0, NULL);
    CREATE TABLE t2 (c1 int4, c3 int4);
    SELECT create_distributed_table('t2', 'c1');
    -- probe
    MERGE INTO t2 r1 USING (SELECT r3.c2 FROM t1 r3 GROUP BY r3.c2) r2 ON r1.c1 = r2.c2 WHEN MATCHED THEN UPDATE SET c3 = 1;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4, c2 int4);
    INSERT INTO t1 (c1, c2) VALUES (0, NULL);
    CREATE TABLE t2 (c1 int4, c3 int4);
    -- probe
    MERGE INTO t2 r1 USING (SELECT r3.c2 FROM t1 r3 GROUP BY r3.c2) r2 ON r1.c1 = r2.c2 WHEN MATCHED THEN UPDATE SET c3 = 1;

# min or max of an enum or array across shards fails with "no matching oid for function"
- fingerprint: "2d0c6cad89"
  title: "Citus: error \"no matching oid for function: ?\" with an enum"
  status: "open"
  link: "examples/bugs/citus/minmax-polymorphic-lookup.sql"
  engine: "citus"
  kind: "error"
  trigger:
    - "enum"
  error: "XX000 AggregateFunctionOid: no matching oid for function: ?"
  target: |
    DROP TABLE IF EXISTS shardfuzz.t1, shardfuzz.t2, shardfuzz.t3, shardfuzz.t4 CASCADE;
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET citus.shard_count = 4;
    SET search_path = shardfuzz;
    CREATE TYPE shardfuzz.enum2 AS ENUM ('red', 'green', 'blue', 'cyan', 'pink');
    CREATE TABLE t1 (c2 enum2);
    SELECT create_distributed_table('t1', 'c2');
    -- probe
    SELECT min(r1.c2) AS c1 FROM t1 r1;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TYPE shardfuzz.enum2 AS ENUM ('red', 'green', 'blue', 'cyan', 'pink');
    CREATE TABLE t1 (c2 enum2);
    -- probe
    SELECT min(r1.c2) AS c1 FROM t1 r1;

# A modifying CTE that is pruned to no shard fails with "could not find valid entry for shard 0"
- fingerprint: "34c658a19e"
  title: "Citus: error \"could not find valid entry for shard ?\" with a data-modifying CTE"
  status: "open"
  link: "examples/bugs/citus/modifying-cte-pruned-to-no-shard.sql"
  engine: "citus"
  kind: "error"
  trigger:
    - "cte"
    - "modifying-cte"
  error: "XX000 LookupShardRelationFromCatalog: could not find valid entry for shard ?"
  target: |
    DROP TABLE IF EXISTS shardfuzz.t1, shardfuzz.t2, shardfuzz.t3, shardfuzz.t4 CASCADE;
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET citus.shard_count = 4;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4, c4 int4);
    SELECT create_distributed_table('t1', 'c1');
    -- probe
    WITH w1 AS (UPDATE t1 r1 SET c4 = 1 WHERE false RETURNING 1 AS c2) SELECT 1 AS c3;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4, c4 int4);
    -- probe
    WITH w1 AS (UPDATE t1 r1 SET c4 = 1 WHERE false RETURNING 1 AS c2) SELECT 1 AS c3;

# The distribution column of an outer join's nullable side is trusted, so its NULLs are grouped per shard
- fingerprint: "484173ddf5"
  title: "Citus: extra rows with a left join and GROUP BY"
  status: "open"
  link: "examples/bugs/citus/nullable-side-key-as-partition-column.sql"
  engine: "citus"
  kind: "rows"
  trigger:
    - "group-by"
    - "left-join"
  target: |
    DROP TABLE IF EXISTS shardfuzz.t1, shardfuzz.t2, shardfuzz.t3, shardfuzz.t4 CASCADE;
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET citus.shard_count = 4;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4);
    SELECT create_distributed_table('t1', 'c1');
    INSERT INTO t1 (c1) VALUES (2), (0);
    CREATE TABLE t2 (c1 int4);
    SELECT create_distributed_table('t2', 'c1');
    -- probe
    SELECT 1 AS c2 FROM t1 r1 LEFT JOIN t2 r2 ON r1.c1 = r2.c1 GROUP BY r2.c1;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4);
    INSERT INTO t1 (c1) VALUES (0), (2);
    CREATE TABLE t2 (c1 int4);
    -- probe
    SELECT 1 AS c2 FROM t1 r1 LEFT JOIN t2 r2 ON r1.c1 = r2.c1 GROUP BY r2.c1;

- fingerprint: "6c2640bd08"
  title: "Citus: constraint not enforced with a left join, INSERT SELECT and a NOT NULL column"
  status: "open"
  link: "examples/bugs/citus/nullable-side-key-as-partition-column.sql"
  engine: "citus"
  kind: "constraint"
  trigger:
    - "insert"
    - "insert-select"
    - "left-join"
    - "not-null"
  target: |
    DROP TABLE IF EXISTS shardfuzz.t1, shardfuzz.t2, shardfuzz.t3, shardfuzz.t4 CASCADE;
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET citus.shard_count = 4;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c2 int4 NOT NULL);
    SELECT create_distributed_table('t1', 'c2');
    INSERT INTO t1 (c2) VALUES (0);
    CREATE TABLE t2 (c1 int4);
    SELECT create_distributed_table('t2', 'c1');
    -- probe
    INSERT INTO t1 (c2) SELECT r2.c1 FROM t1 r3 LEFT JOIN t2 r2 ON r2.c1 = r3.c2;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c2 int4 NOT NULL);
    INSERT INTO t1 (c2) VALUES (0);
    CREATE TABLE t2 (c1 int4);
    -- probe
    INSERT INTO t1 (c2) SELECT r2.c1 FROM t1 r3 LEFT JOIN t2 r2 ON r2.c1 = r3.c2;

- fingerprint: "c3bfae5277"
  title: "Citus: wrong rows with a left join and a window function"
  status: "open"
  link: "examples/bugs/citus/nullable-side-key-as-partition-column.sql"
  engine: "citus"
  kind: "rows"
  trigger:
    - "left-join"
    - "window"
  target: |
    DROP TABLE IF EXISTS shardfuzz.t1, shardfuzz.t2, shardfuzz.t3, shardfuzz.t4 CASCADE;
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET citus.shard_count = 4;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4);
    SELECT create_distributed_table('t1', 'c1');
    CREATE TABLE t2 (c3 int4);
    SELECT create_distributed_table('t2', 'c3');
    INSERT INTO t2 (c3) VALUES (0), (1);
    -- probe
    SELECT count(*) OVER (PARTITION BY r2.c1) AS c2 FROM t2 r1 LEFT JOIN t1 r2 ON r1.c3 = r2.c1;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4);
    CREATE TABLE t2 (c3 int4);
    INSERT INTO t2 (c3) VALUES (1), (0);
    -- probe
    SELECT count(*) OVER (PARTITION BY r2.c1) AS c2 FROM t2 r1 LEFT JOIN t1 r2 ON r1.c3 = r2.c1;

- fingerprint: "f478e6b831"
  title: "Citus: extra rows with a left join, LATERAL, an outer reference and GROUP BY"
  status: "open"
  link: "examples/bugs/citus/nullable-side-key-as-partition-column.sql"
  engine: "citus"
  kind: "rows"
  trigger:
    - "correlation"
    - "group-by"
    - "lateral"
    - "left-join"
  target: |
    DROP TABLE IF EXISTS shardfuzz.t1, shardfuzz.t2, shardfuzz.t3, shardfuzz.t4 CASCADE;
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET citus.shard_count = 4;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4, c3 int4);
    SELECT create_distributed_table('t1', 'c1');
    INSERT INTO t1 (c1, c3) VALUES (2, 0), (1, 3);
    -- probe
    SELECT 1 AS c4 FROM t1 r1 LEFT JOIN LATERAL (SELECT r4.c1 AS c2, r3.c1 FROM t1 r3 CROSS JOIN t1 r4 WHERE (1 = r1.c3) AND (r4.c1 = r3.c1)) r2 ON r1.c1 = r2.c1 GROUP BY r2.c2;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4, c3 int4);
    INSERT INTO t1 (c1, c3) VALUES (1, 3), (2, 0);
    -- probe
    SELECT 1 AS c4 FROM t1 r1 LEFT JOIN LATERAL (SELECT r4.c1 AS c2, r3.c1 FROM t1 r3 CROSS JOIN t1 r4 WHERE (1 = r1.c3) AND (r4.c1 = r3.c1)) r2 ON r1.c1 = r2.c1 GROUP BY r2.c2;

# INSERT ... SELECT through the coordinator counts rows that ON CONFLICT DO NOTHING skipped
- fingerprint: "3335444eaa"
  title: "Citus: wrong row count with GROUP BY, INSERT SELECT, ON CONFLICT and a primary key"
  status: "open"
  link: "examples/bugs/citus/on-conflict-row-count.sql"
  engine: "citus"
  kind: "state"
  trigger:
    - "group-by"
    - "insert"
    - "insert-select"
    - "on-conflict"
    - "primary-key"
  target: |
    DROP TABLE IF EXISTS shardfuzz.t1, shardfuzz.t2, shardfuzz.t3, shardfuzz.t4 CASCADE;
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET citus.shard_count = 4;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 numeric, PRIMARY KEY (c1));
    SELECT create_distributed_table('t1', 'c1');
    INSERT INTO t1 (c1) VALUES ('0');
    SET citus.enable_repartitioned_insert_select = off;
    -- probe
    INSERT INTO t1 (c1) SELECT r2.c1::numeric(30,6) AS c1 FROM t1 r2 GROUP BY r2.c1 ON CONFLICT DO NOTHING;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 numeric, PRIMARY KEY (c1));
    INSERT INTO t1 (c1) VALUES ('0');
    -- probe
    INSERT INTO t1 (c1) SELECT r2.c1::numeric(30,6) AS c1 FROM t1 r2 GROUP BY r2.c1 ON CONFLICT DO NOTHING;

# NULLIF, IS DISTINCT FROM and simple CASE reach workers with no operator schema, so another = or none is found
- fingerprint: "0acf0ade1d"
  title: "Citus: error \"operator does not exist: ?\" with IS DISTINCT FROM and a base type with its own default classes"
  status: "open"
  link: "examples/bugs/citus/operator-lost-in-deparse.sql"
  engine: "citus"
  kind: "error"
  trigger:
    - "base-type"
    - "distinct-from"
  error: "42883 operator"
  target: |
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
    CREATE CAST (shardfuzz.base1 AS int4) WITHOUT FUNCTION;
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
    END$do$ $ddl$);
    INSERT INTO pg_dist_object (classid, objid, objsubid) SELECT classid, objid, 0 FROM pg_depend WHERE refclassid = 'pg_namespace'::regclass AND refobjid IN ('shardfuzz'::regnamespace) ON CONFLICT DO NOTHING;
    CREATE TABLE t1 (c1 base1);
    SELECT create_distributed_table('t1', 'c1');
    -- probe
    SELECT 1 AS c2 FROM t1 r1 WHERE r1.c1 IS DISTINCT FROM '0'::base1;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TYPE shardfuzz.base1;
    CREATE FUNCTION shardfuzz.base1_in(cstring) RETURNS shardfuzz.base1 LANGUAGE internal IMMUTABLE STRICT AS 'int4in';
    CREATE FUNCTION shardfuzz.base1_out(shardfuzz.base1) RETURNS cstring LANGUAGE internal IMMUTABLE STRICT AS 'int4out';
    CREATE TYPE shardfuzz.base1 (INPUT = shardfuzz.base1_in, OUTPUT = shardfuzz.base1_out, LIKE = int4);
    CREATE CAST (shardfuzz.base1 AS int4) WITHOUT FUNCTION;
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
    CREATE TABLE t1 (c1 base1);
    -- probe
    SELECT 1 AS c2 FROM t1 r1 WHERE r1.c1 IS DISTINCT FROM '0'::base1;

- fingerprint: "1935007233"
  title: "Citus: error \"LEAST types ? and ? cannot be matched\" with NULLIF and a base type with its own default classes"
  status: "open"
  link: "examples/bugs/citus/operator-lost-in-deparse.sql"
  engine: "citus"
  kind: "error"
  trigger:
    - "base-type"
    - "nullif"
  error: "42804 LEAST"
  target: |
    DROP TABLE IF EXISTS shardfuzz.t1, shardfuzz.t2, shardfuzz.t3, shardfuzz.t4 CASCADE;
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET citus.shard_count = 4;
    SET search_path = shardfuzz;
    SELECT 1 / bool_and(success)::int4 AS all_succeeded FROM run_command_on_all_nodes($ddl$DO $do$BEGIN
    SET LOCAL citus.enable_ddl_propagation = off;
    SET LOCAL search_path = shardfuzz;
    CREATE TYPE shardfuzz.base1;
    CREATE FUNCTION shardfuzz.base1_in(cstring) RETURNS shardfuzz.base1 LANGUAGE internal IMMUTABLE STRICT AS 'textin';
    CREATE FUNCTION shardfuzz.base1_out(shardfuzz.base1) RETURNS cstring LANGUAGE internal IMMUTABLE STRICT AS 'textout';
    CREATE TYPE shardfuzz.base1 (INPUT = shardfuzz.base1_in, OUTPUT = shardfuzz.base1_out, LIKE = text);
    CREATE CAST (shardfuzz.base1 AS text) WITHOUT FUNCTION AS IMPLICIT;
    CREATE CAST (text AS shardfuzz.base1) WITHOUT FUNCTION;
    CREATE FUNCTION shardfuzz.base1_eq(shardfuzz.base1, shardfuzz.base1) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::text) = ($2::text); END';
    CREATE FUNCTION shardfuzz.base1_lt(shardfuzz.base1, shardfuzz.base1) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::text) < ($2::text); END';
    CREATE FUNCTION shardfuzz.base1_le(shardfuzz.base1, shardfuzz.base1) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::text) <= ($2::text); END';
    CREATE FUNCTION shardfuzz.base1_ge(shardfuzz.base1, shardfuzz.base1) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::text) >= ($2::text); END';
    CREATE FUNCTION shardfuzz.base1_gt(shardfuzz.base1, shardfuzz.base1) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::text) > ($2::text); END';
    CREATE FUNCTION shardfuzz.base1_ne(shardfuzz.base1, shardfuzz.base1) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::text) <> ($2::text); END';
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
    END$do$ $ddl$);
    INSERT INTO pg_dist_object (classid, objid, objsubid) SELECT classid, objid, 0 FROM pg_depend WHERE refclassid = 'pg_namespace'::regclass AND refobjid IN ('shardfuzz'::regnamespace) ON CONFLICT DO NOTHING;
    CREATE TABLE t1 (c1 base1);
    SELECT create_distributed_table('t1', 'c1');
    -- probe
    SELECT LEAST(r1.c1, NULLIF(r1.c1, ''::base1)) AS c2 FROM t1 r1;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TYPE shardfuzz.base1;
    CREATE FUNCTION shardfuzz.base1_in(cstring) RETURNS shardfuzz.base1 LANGUAGE internal IMMUTABLE STRICT AS 'textin';
    CREATE FUNCTION shardfuzz.base1_out(shardfuzz.base1) RETURNS cstring LANGUAGE internal IMMUTABLE STRICT AS 'textout';
    CREATE TYPE shardfuzz.base1 (INPUT = shardfuzz.base1_in, OUTPUT = shardfuzz.base1_out, LIKE = text);
    CREATE CAST (shardfuzz.base1 AS text) WITHOUT FUNCTION AS IMPLICIT;
    CREATE CAST (text AS shardfuzz.base1) WITHOUT FUNCTION;
    CREATE FUNCTION shardfuzz.base1_eq(shardfuzz.base1, shardfuzz.base1) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::text) = ($2::text); END';
    CREATE FUNCTION shardfuzz.base1_lt(shardfuzz.base1, shardfuzz.base1) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::text) < ($2::text); END';
    CREATE FUNCTION shardfuzz.base1_le(shardfuzz.base1, shardfuzz.base1) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::text) <= ($2::text); END';
    CREATE FUNCTION shardfuzz.base1_ge(shardfuzz.base1, shardfuzz.base1) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::text) >= ($2::text); END';
    CREATE FUNCTION shardfuzz.base1_gt(shardfuzz.base1, shardfuzz.base1) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::text) > ($2::text); END';
    CREATE FUNCTION shardfuzz.base1_ne(shardfuzz.base1, shardfuzz.base1) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::text) <> ($2::text); END';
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
    SELECT LEAST(r1.c1, NULLIF(r1.c1, ''::base1)) AS c2 FROM t1 r1;

- fingerprint: "32382d3728"
  title: "Citus: extra rows with IS DISTINCT FROM and a custom = ahead of pg_catalog on search_path"
  status: "open"
  link: "examples/bugs/citus/operator-lost-in-deparse.sql"
  engine: "citus"
  kind: "rows"
  trigger:
    - "distinct-from"
    - "shadowed-operators"
  target: |
    DROP TABLE IF EXISTS shardfuzz.t1, shardfuzz.t2, shardfuzz.t3, shardfuzz.t4 CASCADE;
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET citus.shard_count = 4;
    SET search_path = shardfuzz;
    SELECT 1 / bool_and(success)::int4 AS all_succeeded FROM run_command_on_all_nodes($ddl$DO $do$BEGIN
    SET LOCAL citus.enable_ddl_propagation = off;
    SET LOCAL search_path = shardfuzz;
    CREATE FUNCTION shardfuzz.family1_eq(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::int8 % 10) OPERATOR(pg_catalog.=) ($2::int8 % 10); END';
    CREATE FUNCTION shardfuzz.family1_ne(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::int8 % 10) OPERATOR(pg_catalog.<>) ($2::int8 % 10); END';
    CREATE OPERATOR shardfuzz.= (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_eq, COMMUTATOR = OPERATOR(shardfuzz.=), HASHES, NEGATOR = OPERATOR(shardfuzz.<>), RESTRICT = eqsel, JOIN = eqjoinsel);
    CREATE OPERATOR shardfuzz.<> (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_ne, COMMUTATOR = OPERATOR(shardfuzz.<>), NEGATOR = OPERATOR(shardfuzz.=), RESTRICT = neqsel, JOIN = neqjoinsel);
    CREATE FUNCTION shardfuzz.family1_hash(int4) RETURNS int4 LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN hashint8($1::int8 % 10); END';
    CREATE FUNCTION shardfuzz.family1_seeded_hash(int4, int8) RETURNS int8 LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN hashint8extended($1::int8 % 10, $2); END';
    CREATE OPERATOR CLASS shardfuzz.family1_ops FOR TYPE int4 USING hash AS OPERATOR 1 shardfuzz.=, FUNCTION 1 shardfuzz.family1_hash(int4), FUNCTION 2 shardfuzz.family1_seeded_hash(int4, int8);
    END$do$ $ddl$);
    INSERT INTO pg_dist_object (classid, objid, objsubid) SELECT classid, objid, 0 FROM pg_depend WHERE refclassid = 'pg_namespace'::regclass AND refobjid IN ('shardfuzz'::regnamespace) ON CONFLICT DO NOTHING;
    CREATE TABLE t1 (c1 int4);
    SELECT create_distributed_table('t1', 'c1');
    INSERT INTO t1 (c1) VALUES (21);
    SET search_path = shardfuzz, pg_catalog, shardfuzz, shardfuzz_near, shardfuzz_ext, public;
    -- probe
    SELECT 1 AS c2 FROM t1 r1 WHERE r1.c1 IS DISTINCT FROM 11;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE FUNCTION shardfuzz.family1_eq(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::int8 % 10) OPERATOR(pg_catalog.=) ($2::int8 % 10); END';
    CREATE FUNCTION shardfuzz.family1_ne(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::int8 % 10) OPERATOR(pg_catalog.<>) ($2::int8 % 10); END';
    CREATE OPERATOR shardfuzz.= (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_eq, COMMUTATOR = OPERATOR(shardfuzz.=), HASHES, NEGATOR = OPERATOR(shardfuzz.<>), RESTRICT = eqsel, JOIN = eqjoinsel);
    CREATE OPERATOR shardfuzz.<> (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_ne, COMMUTATOR = OPERATOR(shardfuzz.<>), NEGATOR = OPERATOR(shardfuzz.=), RESTRICT = neqsel, JOIN = neqjoinsel);
    CREATE FUNCTION shardfuzz.family1_hash(int4) RETURNS int4 LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN hashint8($1::int8 % 10); END';
    CREATE FUNCTION shardfuzz.family1_seeded_hash(int4, int8) RETURNS int8 LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN hashint8extended($1::int8 % 10, $2); END';
    CREATE OPERATOR CLASS shardfuzz.family1_ops FOR TYPE int4 USING hash AS OPERATOR 1 shardfuzz.=, FUNCTION 1 shardfuzz.family1_hash(int4), FUNCTION 2 shardfuzz.family1_seeded_hash(int4, int8);
    CREATE TABLE t1 (c1 int4);
    INSERT INTO t1 (c1) VALUES (21);
    SET search_path = shardfuzz, pg_catalog, shardfuzz, shardfuzz_near, shardfuzz_ext, public;
    -- probe
    SELECT 1 AS c2 FROM t1 r1 WHERE r1.c1 IS DISTINCT FROM 11;

- fingerprint: "35f21d57ab"
  title: "Citus: wrong rows with NULLIF and citext"
  status: "open"
  link: "examples/bugs/citus/operator-lost-in-deparse.sql"
  engine: "citus"
  kind: "rows"
  trigger:
    - "citext"
    - "nullif"
  target: |
    DROP TABLE IF EXISTS shardfuzz.t1, shardfuzz.t2, shardfuzz.t3, shardfuzz.t4 CASCADE;
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    CREATE SCHEMA IF NOT EXISTS shardfuzz_ext;
    CREATE EXTENSION IF NOT EXISTS citext SCHEMA shardfuzz_ext;
    SET citus.shard_count = 4;
    SET search_path = shardfuzz, shardfuzz_ext, public;
    CREATE TABLE t1 (c1 citext);
    SELECT create_distributed_table('t1', 'c1');
    INSERT INTO t1 (c1) VALUES ('b');
    -- probe
    SELECT NULLIF(r1.c1, 'B'::citext) AS c2 FROM t1 r1;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    CREATE SCHEMA IF NOT EXISTS shardfuzz_ext;
    CREATE EXTENSION IF NOT EXISTS citext SCHEMA shardfuzz_ext;
    SET search_path = shardfuzz, shardfuzz_ext, public;
    CREATE TABLE t1 (c1 citext);
    INSERT INTO t1 (c1) VALUES ('b');
    -- probe
    SELECT NULLIF(r1.c1, 'B'::citext) AS c2 FROM t1 r1;

- fingerprint: "70e7dd4ce0"
  title: "Citus: error \"worker_partial_agg_sfunc could not confirm type correctness\" with NULLIF and citext"
  status: "open"
  link: "examples/bugs/citus/operator-lost-in-deparse.sql"
  engine: "citus"
  kind: "error"
  trigger:
    - "citext"
    - "nullif"
  error: "XX000 ReportResultError: worker_partial_agg_sfunc could not confirm type correctness"
  target: |
    DROP TABLE IF EXISTS shardfuzz.t1, shardfuzz.t2, shardfuzz.t3, shardfuzz.t4 CASCADE;
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    CREATE SCHEMA IF NOT EXISTS shardfuzz_ext;
    CREATE EXTENSION IF NOT EXISTS citext SCHEMA shardfuzz_ext;
    SET citus.shard_count = 4;
    SET search_path = shardfuzz, shardfuzz_ext, public;
    CREATE TABLE t1 (c1 citext);
    SELECT create_distributed_table('t1', 'c1');
    INSERT INTO t1 (c1) VALUES ('a');
    -- probe
    SELECT 1 AS c1 FROM (SELECT min(NULLIF(r2.c1, 'A'::citext)) AS c2 FROM t1 r2) r1;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    CREATE SCHEMA IF NOT EXISTS shardfuzz_ext;
    CREATE EXTENSION IF NOT EXISTS citext SCHEMA shardfuzz_ext;
    SET search_path = shardfuzz, shardfuzz_ext, public;
    CREATE TABLE t1 (c1 citext);
    INSERT INTO t1 (c1) VALUES ('a');
    -- probe
    SELECT 1 AS c1 FROM (SELECT min(NULLIF(r2.c1, 'A'::citext)) AS c2 FROM t1 r2) r1;

- fingerprint: "9f9444c8be"
  title: "Citus: wrong rows with NULLIF and citext"
  status: "open"
  link: "examples/bugs/citus/operator-lost-in-deparse.sql"
  engine: "citus"
  kind: "rows"
  trigger:
    - "citext"
    - "nullif"
  target: |
    DROP TABLE IF EXISTS shardfuzz.t1, shardfuzz.t2, shardfuzz.t3, shardfuzz.t4 CASCADE;
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    CREATE SCHEMA IF NOT EXISTS shardfuzz_ext;
    CREATE EXTENSION IF NOT EXISTS citext SCHEMA shardfuzz_ext;
    SET citus.shard_count = 4;
    SET search_path = shardfuzz, shardfuzz_ext, public;
    CREATE TABLE t1 (c1 citext);
    SELECT create_distributed_table('t1', 'c1');
    INSERT INTO t1 (c1) VALUES ('Ab');
    -- probe
    SELECT NULLIF(r1.c1, 'AB'::citext) AS c2 FROM t1 r1;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    CREATE SCHEMA IF NOT EXISTS shardfuzz_ext;
    CREATE EXTENSION IF NOT EXISTS citext SCHEMA shardfuzz_ext;
    SET search_path = shardfuzz, shardfuzz_ext, public;
    CREATE TABLE t1 (c1 citext);
    INSERT INTO t1 (c1) VALUES ('Ab');
    -- probe
    SELECT NULLIF(r1.c1, 'AB'::citext) AS c2 FROM t1 r1;

- fingerprint: "b2bd573314"
  title: "Citus: error \"operator does not exist: ?\" with NULLIF and citext"
  status: "open"
  link: "examples/bugs/citus/operator-lost-in-deparse.sql"
  engine: "citus"
  kind: "error"
  trigger:
    - "citext"
    - "nullif"
  error: "42883 operator"
  target: |
    DROP TABLE IF EXISTS shardfuzz.t1, shardfuzz.t2, shardfuzz.t3, shardfuzz.t4 CASCADE;
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    CREATE SCHEMA IF NOT EXISTS shardfuzz_ext;
    CREATE EXTENSION IF NOT EXISTS citext SCHEMA shardfuzz_ext;
    SET citus.shard_count = 4;
    SET search_path = shardfuzz, shardfuzz_ext, public;
    CREATE TABLE t1 (c1 citext);
    SELECT create_distributed_table('t1', 'c1');
    -- probe
    SELECT 1 AS c2 FROM t1 r1 WHERE NULLIF(r1.c1, r1.c1) = 'a'::citext;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    CREATE SCHEMA IF NOT EXISTS shardfuzz_ext;
    CREATE EXTENSION IF NOT EXISTS citext SCHEMA shardfuzz_ext;
    SET search_path = shardfuzz, shardfuzz_ext, public;
    CREATE TABLE t1 (c1 citext);
    -- probe
    SELECT 1 AS c2 FROM t1 r1 WHERE NULLIF(r1.c1, r1.c1) = 'a'::citext;

- fingerprint: "ba84b32151"
  title: "Citus: extra rows with IS DISTINCT FROM and a base type with its own default classes"
  status: "open"
  link: "examples/bugs/citus/operator-lost-in-deparse.sql"
  engine: "citus"
  kind: "rows"
  trigger:
    - "base-type"
    - "distinct-from"
  target: |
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
    CREATE FUNCTION shardfuzz.base1_eq(shardfuzz.base1, shardfuzz.base1) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN (abs($1::int4::int8)) = (abs($2::int4::int8)); END';
    CREATE FUNCTION shardfuzz.base1_lt(shardfuzz.base1, shardfuzz.base1) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN (abs($1::int4::int8)) < (abs($2::int4::int8)); END';
    CREATE FUNCTION shardfuzz.base1_le(shardfuzz.base1, shardfuzz.base1) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN (abs($1::int4::int8)) <= (abs($2::int4::int8)); END';
    CREATE FUNCTION shardfuzz.base1_ge(shardfuzz.base1, shardfuzz.base1) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN (abs($1::int4::int8)) >= (abs($2::int4::int8)); END';
    CREATE FUNCTION shardfuzz.base1_gt(shardfuzz.base1, shardfuzz.base1) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN (abs($1::int4::int8)) > (abs($2::int4::int8)); END';
    CREATE FUNCTION shardfuzz.base1_ne(shardfuzz.base1, shardfuzz.base1) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN (abs($1::int4::int8)) <> (abs($2::int4::int8)); END';
    CREATE OPERATOR shardfuzz.= (LEFTARG = shardfuzz.base1, RIGHTARG = shardfuzz.base1, PROCEDURE = shardfuzz.base1_eq, COMMUTATOR = OPERATOR(shardfuzz.=), MERGES, HASHES, NEGATOR = OPERATOR(shardfuzz.<>), RESTRICT = eqsel, JOIN = eqjoinsel);
    CREATE OPERATOR shardfuzz.< (LEFTARG = shardfuzz.base1, RIGHTARG = shardfuzz.base1, PROCEDURE = shardfuzz.base1_lt, COMMUTATOR = OPERATOR(shardfuzz.>), NEGATOR = OPERATOR(shardfuzz.>=), RESTRICT = scalarltsel, JOIN = scalarltjoinsel);
    CREATE OPERATOR shardfuzz.<= (LEFTARG = shardfuzz.base1, RIGHTARG = shardfuzz.base1, PROCEDURE = shardfuzz.base1_le, COMMUTATOR = OPERATOR(shardfuzz.>=), NEGATOR = OPERATOR(shardfuzz.>), RESTRICT = scalarltsel, JOIN = scalarltjoinsel);
    CREATE OPERATOR shardfuzz.>= (LEFTARG = shardfuzz.base1, RIGHTARG = shardfuzz.base1, PROCEDURE = shardfuzz.base1_ge, COMMUTATOR = OPERATOR(shardfuzz.<=), NEGATOR = OPERATOR(shardfuzz.<), RESTRICT = scalargtsel, JOIN = scalargtjoinsel);
    CREATE OPERATOR shardfuzz.> (LEFTARG = shardfuzz.base1, RIGHTARG = shardfuzz.base1, PROCEDURE = shardfuzz.base1_gt, COMMUTATOR = OPERATOR(shardfuzz.<), NEGATOR = OPERATOR(shardfuzz.<=), RESTRICT = scalargtsel, JOIN = scalargtjoinsel);
    CREATE OPERATOR shardfuzz.<> (LEFTARG = shardfuzz.base1, RIGHTARG = shardfuzz.base1, PROCEDURE = shardfuzz.base1_ne, COMMUTATOR = OPERATOR(shardfuzz.<>), NEGATOR = OPERATOR(shardfuzz.=), RESTRICT = neqsel, JOIN = neqjoinsel);
    CREATE FUNCTION shardfuzz.base1_cmp(shardfuzz.base1, shardfuzz.base1) RETURNS int4 LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN btint8cmp(abs($1::int4::int8), abs($2::int4::int8)); END';
    CREATE FUNCTION shardfuzz.base1_hash(shardfuzz.base1) RETURNS int4 LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN hashint8(abs($1::int4::int8)); END';
    CREATE FUNCTION shardfuzz.base1_seeded_hash(shardfuzz.base1, int8) RETURNS int8 LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN hashint8extended(abs($1::int4::int8), $2); END';
    CREATE OPERATOR CLASS shardfuzz.base1_ops DEFAULT FOR TYPE shardfuzz.base1 USING btree AS OPERATOR 1 shardfuzz.<, OPERATOR 2 shardfuzz.<=, OPERATOR 3 shardfuzz.=, OPERATOR 4 shardfuzz.>=, OPERATOR 5 shardfuzz.>, FUNCTION 1 shardfuzz.base1_cmp(shardfuzz.base1, shardfuzz.base1);
    CREATE OPERATOR CLASS shardfuzz.base1_ops DEFAULT FOR TYPE shardfuzz.base1 USING hash AS OPERATOR 1 shardfuzz.=, FUNCTION 1 shardfuzz.base1_hash(shardfuzz.base1), FUNCTION 2 shardfuzz.base1_seeded_hash(shardfuzz.base1, int8);
    END$do$ $ddl$);
    INSERT INTO pg_dist_object (classid, objid, objsubid) SELECT classid, objid, 0 FROM pg_depend WHERE refclassid = 'pg_namespace'::regclass AND refobjid IN ('shardfuzz'::regnamespace) ON CONFLICT DO NOTHING;
    CREATE TABLE t1 (c1 base1);
    SELECT create_distributed_table('t1', 'c1');
    INSERT INTO t1 (c1) VALUES ('-2');
    -- probe
    SELECT 1 AS c2 FROM t1 r1 WHERE r1.c1 IS DISTINCT FROM '2'::base1;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TYPE shardfuzz.base1;
    CREATE FUNCTION shardfuzz.base1_in(cstring) RETURNS shardfuzz.base1 LANGUAGE internal IMMUTABLE STRICT AS 'int4in';
    CREATE FUNCTION shardfuzz.base1_out(shardfuzz.base1) RETURNS cstring LANGUAGE internal IMMUTABLE STRICT AS 'int4out';
    CREATE TYPE shardfuzz.base1 (INPUT = shardfuzz.base1_in, OUTPUT = shardfuzz.base1_out, LIKE = int4);
    CREATE CAST (shardfuzz.base1 AS int4) WITHOUT FUNCTION AS IMPLICIT;
    CREATE CAST (int4 AS shardfuzz.base1) WITHOUT FUNCTION;
    CREATE FUNCTION shardfuzz.base1_eq(shardfuzz.base1, shardfuzz.base1) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN (abs($1::int4::int8)) = (abs($2::int4::int8)); END';
    CREATE FUNCTION shardfuzz.base1_lt(shardfuzz.base1, shardfuzz.base1) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN (abs($1::int4::int8)) < (abs($2::int4::int8)); END';
    CREATE FUNCTION shardfuzz.base1_le(shardfuzz.base1, shardfuzz.base1) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN (abs($1::int4::int8)) <= (abs($2::int4::int8)); END';
    CREATE FUNCTION shardfuzz.base1_ge(shardfuzz.base1, shardfuzz.base1) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN (abs($1::int4::int8)) >= (abs($2::int4::int8)); END';
    CREATE FUNCTION shardfuzz.base1_gt(shardfuzz.base1, shardfuzz.base1) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN (abs($1::int4::int8)) > (abs($2::int4::int8)); END';
    CREATE FUNCTION shardfuzz.base1_ne(shardfuzz.base1, shardfuzz.base1) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN (abs($1::int4::int8)) <> (abs($2::int4::int8)); END';
    CREATE OPERATOR shardfuzz.= (LEFTARG = shardfuzz.base1, RIGHTARG = shardfuzz.base1, PROCEDURE = shardfuzz.base1_eq, COMMUTATOR = OPERATOR(shardfuzz.=), MERGES, HASHES, NEGATOR = OPERATOR(shardfuzz.<>), RESTRICT = eqsel, JOIN = eqjoinsel);
    CREATE OPERATOR shardfuzz.< (LEFTARG = shardfuzz.base1, RIGHTARG = shardfuzz.base1, PROCEDURE = shardfuzz.base1_lt, COMMUTATOR = OPERATOR(shardfuzz.>), NEGATOR = OPERATOR(shardfuzz.>=), RESTRICT = scalarltsel, JOIN = scalarltjoinsel);
    CREATE OPERATOR shardfuzz.<= (LEFTARG = shardfuzz.base1, RIGHTARG = shardfuzz.base1, PROCEDURE = shardfuzz.base1_le, COMMUTATOR = OPERATOR(shardfuzz.>=), NEGATOR = OPERATOR(shardfuzz.>), RESTRICT = scalarltsel, JOIN = scalarltjoinsel);
    CREATE OPERATOR shardfuzz.>= (LEFTARG = shardfuzz.base1, RIGHTARG = shardfuzz.base1, PROCEDURE = shardfuzz.base1_ge, COMMUTATOR = OPERATOR(shardfuzz.<=), NEGATOR = OPERATOR(shardfuzz.<), RESTRICT = scalargtsel, JOIN = scalargtjoinsel);
    CREATE OPERATOR shardfuzz.> (LEFTARG = shardfuzz.base1, RIGHTARG = shardfuzz.base1, PROCEDURE = shardfuzz.base1_gt, COMMUTATOR = OPERATOR(shardfuzz.<), NEGATOR = OPERATOR(shardfuzz.<=), RESTRICT = scalargtsel, JOIN = scalargtjoinsel);
    CREATE OPERATOR shardfuzz.<> (LEFTARG = shardfuzz.base1, RIGHTARG = shardfuzz.base1, PROCEDURE = shardfuzz.base1_ne, COMMUTATOR = OPERATOR(shardfuzz.<>), NEGATOR = OPERATOR(shardfuzz.=), RESTRICT = neqsel, JOIN = neqjoinsel);
    CREATE FUNCTION shardfuzz.base1_cmp(shardfuzz.base1, shardfuzz.base1) RETURNS int4 LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN btint8cmp(abs($1::int4::int8), abs($2::int4::int8)); END';
    CREATE FUNCTION shardfuzz.base1_hash(shardfuzz.base1) RETURNS int4 LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN hashint8(abs($1::int4::int8)); END';
    CREATE FUNCTION shardfuzz.base1_seeded_hash(shardfuzz.base1, int8) RETURNS int8 LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN hashint8extended(abs($1::int4::int8), $2); END';
    CREATE OPERATOR CLASS shardfuzz.base1_ops DEFAULT FOR TYPE shardfuzz.base1 USING btree AS OPERATOR 1 shardfuzz.<, OPERATOR 2 shardfuzz.<=, OPERATOR 3 shardfuzz.=, OPERATOR 4 shardfuzz.>=, OPERATOR 5 shardfuzz.>, FUNCTION 1 shardfuzz.base1_cmp(shardfuzz.base1, shardfuzz.base1);
    CREATE OPERATOR CLASS shardfuzz.base1_ops DEFAULT FOR TYPE shardfuzz.base1 USING hash AS OPERATOR 1 shardfuzz.=, FUNCTION 1 shardfuzz.base1_hash(shardfuzz.base1), FUNCTION 2 shardfuzz.base1_seeded_hash(shardfuzz.base1, int8);
    CREATE TABLE t1 (c1 base1);
    INSERT INTO t1 (c1) VALUES ('-2');
    -- probe
    SELECT 1 AS c2 FROM t1 r1 WHERE r1.c1 IS DISTINCT FROM '2'::base1;

- fingerprint: "d3d65c0f2d"
  title: "Citus: wrong rows with CASE and a base type with its own default classes"
  status: "open"
  link: "examples/bugs/citus/operator-lost-in-deparse.sql"
  engine: "citus"
  kind: "rows"
  trigger:
    - "base-type"
    - "case"
  target: |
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
    CREATE FUNCTION shardfuzz.base1_eq(shardfuzz.base1, shardfuzz.base1) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN (abs($1::int4::int8)) = (abs($2::int4::int8)); END';
    CREATE FUNCTION shardfuzz.base1_lt(shardfuzz.base1, shardfuzz.base1) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN (abs($1::int4::int8)) < (abs($2::int4::int8)); END';
    CREATE FUNCTION shardfuzz.base1_le(shardfuzz.base1, shardfuzz.base1) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN (abs($1::int4::int8)) <= (abs($2::int4::int8)); END';
    CREATE FUNCTION shardfuzz.base1_ge(shardfuzz.base1, shardfuzz.base1) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN (abs($1::int4::int8)) >= (abs($2::int4::int8)); END';
    CREATE FUNCTION shardfuzz.base1_gt(shardfuzz.base1, shardfuzz.base1) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN (abs($1::int4::int8)) > (abs($2::int4::int8)); END';
    CREATE FUNCTION shardfuzz.base1_ne(shardfuzz.base1, shardfuzz.base1) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN (abs($1::int4::int8)) <> (abs($2::int4::int8)); END';
    CREATE OPERATOR shardfuzz.= (LEFTARG = shardfuzz.base1, RIGHTARG = shardfuzz.base1, PROCEDURE = shardfuzz.base1_eq, COMMUTATOR = OPERATOR(shardfuzz.=), MERGES, HASHES, NEGATOR = OPERATOR(shardfuzz.<>), RESTRICT = eqsel, JOIN = eqjoinsel);
    CREATE OPERATOR shardfuzz.< (LEFTARG = shardfuzz.base1, RIGHTARG = shardfuzz.base1, PROCEDURE = shardfuzz.base1_lt, COMMUTATOR = OPERATOR(shardfuzz.>), NEGATOR = OPERATOR(shardfuzz.>=), RESTRICT = scalarltsel, JOIN = scalarltjoinsel);
    CREATE OPERATOR shardfuzz.<= (LEFTARG = shardfuzz.base1, RIGHTARG = shardfuzz.base1, PROCEDURE = shardfuzz.base1_le, COMMUTATOR = OPERATOR(shardfuzz.>=), NEGATOR = OPERATOR(shardfuzz.>), RESTRICT = scalarltsel, JOIN = scalarltjoinsel);
    CREATE OPERATOR shardfuzz.>= (LEFTARG = shardfuzz.base1, RIGHTARG = shardfuzz.base1, PROCEDURE = shardfuzz.base1_ge, COMMUTATOR = OPERATOR(shardfuzz.<=), NEGATOR = OPERATOR(shardfuzz.<), RESTRICT = scalargtsel, JOIN = scalargtjoinsel);
    CREATE OPERATOR shardfuzz.> (LEFTARG = shardfuzz.base1, RIGHTARG = shardfuzz.base1, PROCEDURE = shardfuzz.base1_gt, COMMUTATOR = OPERATOR(shardfuzz.<), NEGATOR = OPERATOR(shardfuzz.<=), RESTRICT = scalargtsel, JOIN = scalargtjoinsel);
    CREATE OPERATOR shardfuzz.<> (LEFTARG = shardfuzz.base1, RIGHTARG = shardfuzz.base1, PROCEDURE = shardfuzz.base1_ne, COMMUTATOR = OPERATOR(shardfuzz.<>), NEGATOR = OPERATOR(shardfuzz.=), RESTRICT = neqsel, JOIN = neqjoinsel);
    CREATE FUNCTION shardfuzz.base1_cmp(shardfuzz.base1, shardfuzz.base1) RETURNS int4 LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN btint8cmp(abs($1::int4::int8), abs($2::int4::int8)); END';
    CREATE FUNCTION shardfuzz.base1_hash(shardfuzz.base1) RETURNS int4 LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN hashint8(abs($1::int4::int8)); END';
    CREATE FUNCTION shardfuzz.base1_seeded_hash(shardfuzz.base1, int8) RETURNS int8 LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN hashint8extended(abs($1::int4::int8), $2); END';
    CREATE OPERATOR CLASS shardfuzz.base1_ops DEFAULT FOR TYPE shardfuzz.base1 USING btree AS OPERATOR 1 shardfuzz.<, OPERATOR 2 shardfuzz.<=, OPERATOR 3 shardfuzz.=, OPERATOR 4 shardfuzz.>=, OPERATOR 5 shardfuzz.>, FUNCTION 1 shardfuzz.base1_cmp(shardfuzz.base1, shardfuzz.base1);
    CREATE OPERATOR CLASS shardfuzz.base1_ops DEFAULT FOR TYPE shardfuzz.base1 USING hash AS OPERATOR 1 shardfuzz.=, FUNCTION 1 shardfuzz.base1_hash(shardfuzz.base1), FUNCTION 2 shardfuzz.base1_seeded_hash(shardfuzz.base1, int8);
    END$do$ $ddl$);
    INSERT INTO pg_dist_object (classid, objid, objsubid) SELECT classid, objid, 0 FROM pg_depend WHERE refclassid = 'pg_namespace'::regclass AND refobjid IN ('shardfuzz'::regnamespace) ON CONFLICT DO NOTHING;
    CREATE TABLE t1 (c1 base1);
    SELECT create_distributed_table('t1', 'c1');
    INSERT INTO t1 (c1) VALUES ('-2');
    -- probe
    SELECT CASE r1.c1 WHEN '2'::base1 THEN 1 END AS c2 FROM t1 r1;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TYPE shardfuzz.base1;
    CREATE FUNCTION shardfuzz.base1_in(cstring) RETURNS shardfuzz.base1 LANGUAGE internal IMMUTABLE STRICT AS 'int4in';
    CREATE FUNCTION shardfuzz.base1_out(shardfuzz.base1) RETURNS cstring LANGUAGE internal IMMUTABLE STRICT AS 'int4out';
    CREATE TYPE shardfuzz.base1 (INPUT = shardfuzz.base1_in, OUTPUT = shardfuzz.base1_out, LIKE = int4);
    CREATE CAST (shardfuzz.base1 AS int4) WITHOUT FUNCTION AS IMPLICIT;
    CREATE CAST (int4 AS shardfuzz.base1) WITHOUT FUNCTION;
    CREATE FUNCTION shardfuzz.base1_eq(shardfuzz.base1, shardfuzz.base1) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN (abs($1::int4::int8)) = (abs($2::int4::int8)); END';
    CREATE FUNCTION shardfuzz.base1_lt(shardfuzz.base1, shardfuzz.base1) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN (abs($1::int4::int8)) < (abs($2::int4::int8)); END';
    CREATE FUNCTION shardfuzz.base1_le(shardfuzz.base1, shardfuzz.base1) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN (abs($1::int4::int8)) <= (abs($2::int4::int8)); END';
    CREATE FUNCTION shardfuzz.base1_ge(shardfuzz.base1, shardfuzz.base1) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN (abs($1::int4::int8)) >= (abs($2::int4::int8)); END';
    CREATE FUNCTION shardfuzz.base1_gt(shardfuzz.base1, shardfuzz.base1) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN (abs($1::int4::int8)) > (abs($2::int4::int8)); END';
    CREATE FUNCTION shardfuzz.base1_ne(shardfuzz.base1, shardfuzz.base1) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN (abs($1::int4::int8)) <> (abs($2::int4::int8)); END';
    CREATE OPERATOR shardfuzz.= (LEFTARG = shardfuzz.base1, RIGHTARG = shardfuzz.base1, PROCEDURE = shardfuzz.base1_eq, COMMUTATOR = OPERATOR(shardfuzz.=), MERGES, HASHES, NEGATOR = OPERATOR(shardfuzz.<>), RESTRICT = eqsel, JOIN = eqjoinsel);
    CREATE OPERATOR shardfuzz.< (LEFTARG = shardfuzz.base1, RIGHTARG = shardfuzz.base1, PROCEDURE = shardfuzz.base1_lt, COMMUTATOR = OPERATOR(shardfuzz.>), NEGATOR = OPERATOR(shardfuzz.>=), RESTRICT = scalarltsel, JOIN = scalarltjoinsel);
    CREATE OPERATOR shardfuzz.<= (LEFTARG = shardfuzz.base1, RIGHTARG = shardfuzz.base1, PROCEDURE = shardfuzz.base1_le, COMMUTATOR = OPERATOR(shardfuzz.>=), NEGATOR = OPERATOR(shardfuzz.>), RESTRICT = scalarltsel, JOIN = scalarltjoinsel);
    CREATE OPERATOR shardfuzz.>= (LEFTARG = shardfuzz.base1, RIGHTARG = shardfuzz.base1, PROCEDURE = shardfuzz.base1_ge, COMMUTATOR = OPERATOR(shardfuzz.<=), NEGATOR = OPERATOR(shardfuzz.<), RESTRICT = scalargtsel, JOIN = scalargtjoinsel);
    CREATE OPERATOR shardfuzz.> (LEFTARG = shardfuzz.base1, RIGHTARG = shardfuzz.base1, PROCEDURE = shardfuzz.base1_gt, COMMUTATOR = OPERATOR(shardfuzz.<), NEGATOR = OPERATOR(shardfuzz.<=), RESTRICT = scalargtsel, JOIN = scalargtjoinsel);
    CREATE OPERATOR shardfuzz.<> (LEFTARG = shardfuzz.base1, RIGHTARG = shardfuzz.base1, PROCEDURE = shardfuzz.base1_ne, COMMUTATOR = OPERATOR(shardfuzz.<>), NEGATOR = OPERATOR(shardfuzz.=), RESTRICT = neqsel, JOIN = neqjoinsel);
    CREATE FUNCTION shardfuzz.base1_cmp(shardfuzz.base1, shardfuzz.base1) RETURNS int4 LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN btint8cmp(abs($1::int4::int8), abs($2::int4::int8)); END';
    CREATE FUNCTION shardfuzz.base1_hash(shardfuzz.base1) RETURNS int4 LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN hashint8(abs($1::int4::int8)); END';
    CREATE FUNCTION shardfuzz.base1_seeded_hash(shardfuzz.base1, int8) RETURNS int8 LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN hashint8extended(abs($1::int4::int8), $2); END';
    CREATE OPERATOR CLASS shardfuzz.base1_ops DEFAULT FOR TYPE shardfuzz.base1 USING btree AS OPERATOR 1 shardfuzz.<, OPERATOR 2 shardfuzz.<=, OPERATOR 3 shardfuzz.=, OPERATOR 4 shardfuzz.>=, OPERATOR 5 shardfuzz.>, FUNCTION 1 shardfuzz.base1_cmp(shardfuzz.base1, shardfuzz.base1);
    CREATE OPERATOR CLASS shardfuzz.base1_ops DEFAULT FOR TYPE shardfuzz.base1 USING hash AS OPERATOR 1 shardfuzz.=, FUNCTION 1 shardfuzz.base1_hash(shardfuzz.base1), FUNCTION 2 shardfuzz.base1_seeded_hash(shardfuzz.base1, int8);
    CREATE TABLE t1 (c1 base1);
    INSERT INTO t1 (c1) VALUES ('-2');
    -- probe
    SELECT CASE r1.c1 WHEN '2'::base1 THEN 1 END AS c2 FROM t1 r1;

- fingerprint: "d4be54124b"
  title: "Citus: error \"function ? does not exist\" with NULLIF, GROUP BY and citext"
  status: "open"
  link: "examples/bugs/citus/operator-lost-in-deparse.sql"
  engine: "citus"
  kind: "error"
  trigger:
    - "citext"
    - "group-by"
    - "nullif"
  error: "42883 function"
  target: |
    DROP TABLE IF EXISTS shardfuzz.t1, shardfuzz.t2, shardfuzz.t3, shardfuzz.t4 CASCADE;
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    CREATE SCHEMA IF NOT EXISTS shardfuzz_ext;
    CREATE EXTENSION IF NOT EXISTS citext SCHEMA shardfuzz_ext;
    SET citus.shard_count = 4;
    SET search_path = shardfuzz, shardfuzz_ext, public;
    CREATE TABLE t1 (c1 citext);
    SELECT create_distributed_table('t1', 'c1');
    -- probe
    SELECT lower(min(NULLIF(r1.c1, r1.c1))::text) AS c2 FROM t1 r1 GROUP BY r1.c1;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    CREATE SCHEMA IF NOT EXISTS shardfuzz_ext;
    CREATE EXTENSION IF NOT EXISTS citext SCHEMA shardfuzz_ext;
    SET search_path = shardfuzz, shardfuzz_ext, public;
    CREATE TABLE t1 (c1 citext);
    -- probe
    SELECT lower(min(NULLIF(r1.c1, r1.c1))::text) AS c2 FROM t1 r1 GROUP BY r1.c1;

- fingerprint: "e07defa22e"
  title: "Citus: wrong rows with NULLIF and a custom = ahead of pg_catalog on search_path"
  status: "open"
  link: "examples/bugs/citus/operator-lost-in-deparse.sql"
  engine: "citus"
  kind: "rows"
  trigger:
    - "nullif"
    - "shadowed-operators"
  target: |
    DROP TABLE IF EXISTS shardfuzz.t1, shardfuzz.t2, shardfuzz.t3, shardfuzz.t4 CASCADE;
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET citus.shard_count = 4;
    SET search_path = shardfuzz;
    SELECT 1 / bool_and(success)::int4 AS all_succeeded FROM run_command_on_all_nodes($ddl$DO $do$BEGIN
    SET LOCAL citus.enable_ddl_propagation = off;
    SET LOCAL search_path = shardfuzz;
    CREATE FUNCTION shardfuzz.family1_eq(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN (abs($1::int8)) OPERATOR(pg_catalog.=) (abs($2::int8)); END';
    CREATE FUNCTION shardfuzz.family1_ne(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN (abs($1::int8)) OPERATOR(pg_catalog.<>) (abs($2::int8)); END';
    CREATE OPERATOR shardfuzz.= (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_eq, COMMUTATOR = OPERATOR(shardfuzz.=), HASHES, NEGATOR = OPERATOR(shardfuzz.<>), RESTRICT = eqsel, JOIN = eqjoinsel);
    CREATE OPERATOR shardfuzz.<> (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_ne, COMMUTATOR = OPERATOR(shardfuzz.<>), NEGATOR = OPERATOR(shardfuzz.=), RESTRICT = neqsel, JOIN = neqjoinsel);
    CREATE FUNCTION shardfuzz.family1_hash(int4) RETURNS int4 LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN hashint8(abs($1::int8)); END';
    CREATE FUNCTION shardfuzz.family1_seeded_hash(int4, int8) RETURNS int8 LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN hashint8extended(abs($1::int8), $2); END';
    CREATE OPERATOR CLASS shardfuzz.family1_ops FOR TYPE int4 USING hash AS OPERATOR 1 shardfuzz.=, FUNCTION 1 shardfuzz.family1_hash(int4), FUNCTION 2 shardfuzz.family1_seeded_hash(int4, int8);
    END$do$ $ddl$);
    INSERT INTO pg_dist_object (classid, objid, objsubid) SELECT classid, objid, 0 FROM pg_depend WHERE refclassid = 'pg_namespace'::regclass AND refobjid IN ('shardfuzz'::regnamespace) ON CONFLICT DO NOTHING;
    CREATE TABLE t1 (c1 int4);
    SELECT create_distributed_table('t1', 'c1');
    INSERT INTO t1 (c1) VALUES (11);
    SET search_path = shardfuzz, pg_catalog, shardfuzz, shardfuzz_near, shardfuzz_ext, public;
    -- probe
    SELECT NULLIF(r1.c1, (-11)) AS c2 FROM t1 r1;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE FUNCTION shardfuzz.family1_eq(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN (abs($1::int8)) OPERATOR(pg_catalog.=) (abs($2::int8)); END';
    CREATE FUNCTION shardfuzz.family1_ne(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN (abs($1::int8)) OPERATOR(pg_catalog.<>) (abs($2::int8)); END';
    CREATE OPERATOR shardfuzz.= (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_eq, COMMUTATOR = OPERATOR(shardfuzz.=), HASHES, NEGATOR = OPERATOR(shardfuzz.<>), RESTRICT = eqsel, JOIN = eqjoinsel);
    CREATE OPERATOR shardfuzz.<> (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_ne, COMMUTATOR = OPERATOR(shardfuzz.<>), NEGATOR = OPERATOR(shardfuzz.=), RESTRICT = neqsel, JOIN = neqjoinsel);
    CREATE FUNCTION shardfuzz.family1_hash(int4) RETURNS int4 LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN hashint8(abs($1::int8)); END';
    CREATE FUNCTION shardfuzz.family1_seeded_hash(int4, int8) RETURNS int8 LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN hashint8extended(abs($1::int8), $2); END';
    CREATE OPERATOR CLASS shardfuzz.family1_ops FOR TYPE int4 USING hash AS OPERATOR 1 shardfuzz.=, FUNCTION 1 shardfuzz.family1_hash(int4), FUNCTION 2 shardfuzz.family1_seeded_hash(int4, int8);
    CREATE TABLE t1 (c1 int4);
    INSERT INTO t1 (c1) VALUES (11);
    SET search_path = shardfuzz, pg_catalog, shardfuzz, shardfuzz_near, shardfuzz_ext, public;
    -- probe
    SELECT NULLIF(r1.c1, (-11)) AS c2 FROM t1 r1;

- fingerprint: "cc1df3d401"
  title: "Citus: error \"operator does not exist: ?\" with NULLIF and a base type with its own default classes"
  status: "open"
  link: "examples/bugs/citus/operator-lost-in-deparse.sql"
  engine: "citus"
  kind: "error"
  trigger:
    - "base-type"
    - "nullif"
  error: "42883 operator"
  target: |
    DROP TABLE IF EXISTS shardfuzz.t1, shardfuzz.t2, shardfuzz.t3, shardfuzz.t4 CASCADE;
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET citus.shard_count = 4;
    SET search_path = shardfuzz;
    SELECT 1 / bool_and(success)::int4 AS all_succeeded FROM run_command_on_all_nodes($ddl$DO $do$BEGIN
    SET LOCAL citus.enable_ddl_propagation = off;
    SET LOCAL search_path = shardfuzz;
    CREATE TYPE shardfuzz.base1;
    CREATE FUNCTION shardfuzz.base1_in(cstring) RETURNS shardfuzz.base1 LANGUAGE internal IMMUTABLE STRICT AS 'textin';
    CREATE FUNCTION shardfuzz.base1_out(shardfuzz.base1) RETURNS cstring LANGUAGE internal IMMUTABLE STRICT AS 'textout';
    CREATE TYPE shardfuzz.base1 (INPUT = shardfuzz.base1_in, OUTPUT = shardfuzz.base1_out, LIKE = text);
    CREATE CAST (shardfuzz.base1 AS text) WITHOUT FUNCTION;
    CREATE CAST (text AS shardfuzz.base1) WITHOUT FUNCTION;
    CREATE FUNCTION shardfuzz.base1_eq(shardfuzz.base1, shardfuzz.base1) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::text) = ($2::text); END';
    CREATE FUNCTION shardfuzz.base1_lt(shardfuzz.base1, shardfuzz.base1) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::text) < ($2::text); END';
    CREATE FUNCTION shardfuzz.base1_le(shardfuzz.base1, shardfuzz.base1) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::text) <= ($2::text); END';
    CREATE FUNCTION shardfuzz.base1_ge(shardfuzz.base1, shardfuzz.base1) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::text) >= ($2::text); END';
    CREATE FUNCTION shardfuzz.base1_gt(shardfuzz.base1, shardfuzz.base1) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::text) > ($2::text); END';
    CREATE FUNCTION shardfuzz.base1_ne(shardfuzz.base1, shardfuzz.base1) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::text) <> ($2::text); END';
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
    END$do$ $ddl$);
    INSERT INTO pg_dist_object (classid, objid, objsubid) SELECT classid, objid, 0 FROM pg_depend WHERE refclassid = 'pg_namespace'::regclass AND refobjid IN ('shardfuzz'::regnamespace) ON CONFLICT DO NOTHING;
    CREATE TABLE t1 (c1 int4);
    SELECT create_distributed_table('t1', 'c1');
    CREATE TABLE t2 (c1 base1);
    -- probe
    SELECT 1 AS c1 FROM t2 r1 CROSS JOIN t1 r2 WHERE NULLIF(r1.c1, 'B'::base1) = 'A'::base1;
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
    CREATE FUNCTION shardfuzz.base1_eq(shardfuzz.base1, shardfuzz.base1) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::text) = ($2::text); END';
    CREATE FUNCTION shardfuzz.base1_lt(shardfuzz.base1, shardfuzz.base1) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::text) < ($2::text); END';
    CREATE FUNCTION shardfuzz.base1_le(shardfuzz.base1, shardfuzz.base1) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::text) <= ($2::text); END';
    CREATE FUNCTION shardfuzz.base1_ge(shardfuzz.base1, shardfuzz.base1) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::text) >= ($2::text); END';
    CREATE FUNCTION shardfuzz.base1_gt(shardfuzz.base1, shardfuzz.base1) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::text) > ($2::text); END';
    CREATE FUNCTION shardfuzz.base1_ne(shardfuzz.base1, shardfuzz.base1) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::text) <> ($2::text); END';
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
    CREATE TABLE t1 (c1 int4);
    CREATE TABLE t2 (c1 base1);
    -- probe
    SELECT 1 AS c1 FROM t2 r1 CROSS JOIN t1 r2 WHERE NULLIF(r1.c1, 'B'::base1) = 'A'::base1;

# A join of distribution columns under a non-default equality runs shard by shard and loses matches
- fingerprint: "1fa840dcff"
  title: "Citus: rows lost with a non-default equality and a match on the distribution key"
  status: "open"
  link: "examples/bugs/citus/opfamily-colocated-join.sql"
  engine: "citus"
  kind: "rows"
  trigger:
    - "distribution-key-join"
    - "foreign-equality"
  target: |
    DROP TABLE IF EXISTS shardfuzz.t1, shardfuzz.t2, shardfuzz.t3, shardfuzz.t4 CASCADE;
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET citus.shard_count = 4;
    SET search_path = shardfuzz;
    SELECT 1 / bool_and(success)::int4 AS all_succeeded FROM run_command_on_all_nodes($ddl$DO $do$BEGIN
    SET LOCAL citus.enable_ddl_propagation = off;
    SET LOCAL search_path = shardfuzz;
    CREATE FUNCTION shardfuzz.family1_eq(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::int8 % 10) = ($2::int8 % 10); END';
    CREATE FUNCTION shardfuzz.family1_lt(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::int8 % 10) < ($2::int8 % 10); END';
    CREATE FUNCTION shardfuzz.family1_le(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::int8 % 10) <= ($2::int8 % 10); END';
    CREATE FUNCTION shardfuzz.family1_ge(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::int8 % 10) >= ($2::int8 % 10); END';
    CREATE FUNCTION shardfuzz.family1_gt(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::int8 % 10) > ($2::int8 % 10); END';
    CREATE FUNCTION shardfuzz.family1_ne(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::int8 % 10) <> ($2::int8 % 10); END';
    CREATE OPERATOR shardfuzz.|=| (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_eq, COMMUTATOR = OPERATOR(shardfuzz.|=|), MERGES, NEGATOR = OPERATOR(shardfuzz.|<>|), RESTRICT = eqsel, JOIN = eqjoinsel);
    CREATE OPERATOR shardfuzz.|<| (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_lt, COMMUTATOR = OPERATOR(shardfuzz.|>|), NEGATOR = OPERATOR(shardfuzz.|>=|), RESTRICT = scalarltsel, JOIN = scalarltjoinsel);
    CREATE OPERATOR shardfuzz.|<=| (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_le, COMMUTATOR = OPERATOR(shardfuzz.|>=|), NEGATOR = OPERATOR(shardfuzz.|>|), RESTRICT = scalarltsel, JOIN = scalarltjoinsel);
    CREATE OPERATOR shardfuzz.|>=| (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_ge, COMMUTATOR = OPERATOR(shardfuzz.|<=|), NEGATOR = OPERATOR(shardfuzz.|<|), RESTRICT = scalargtsel, JOIN = scalargtjoinsel);
    CREATE OPERATOR shardfuzz.|>| (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_gt, COMMUTATOR = OPERATOR(shardfuzz.|<|), NEGATOR = OPERATOR(shardfuzz.|<=|), RESTRICT = scalargtsel, JOIN = scalargtjoinsel);
    CREATE OPERATOR shardfuzz.|<>| (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_ne, COMMUTATOR = OPERATOR(shardfuzz.|<>|), NEGATOR = OPERATOR(shardfuzz.|=|), RESTRICT = neqsel, JOIN = neqjoinsel);
    CREATE FUNCTION shardfuzz.family1_cmp(int4, int4) RETURNS int4 LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN btint8cmp($1::int8 % 10, $2::int8 % 10); END';
    CREATE OPERATOR CLASS shardfuzz.family1_ops FOR TYPE int4 USING btree AS OPERATOR 1 shardfuzz.|<|, OPERATOR 2 shardfuzz.|<=|, OPERATOR 3 shardfuzz.|=|, OPERATOR 4 shardfuzz.|>=|, OPERATOR 5 shardfuzz.|>|, FUNCTION 1 shardfuzz.family1_cmp(int4, int4);
    END$do$ $ddl$);
    INSERT INTO pg_dist_object (classid, objid, objsubid) SELECT classid, objid, 0 FROM pg_depend WHERE refclassid = 'pg_namespace'::regclass AND refobjid IN ('shardfuzz'::regnamespace) ON CONFLICT DO NOTHING;
    CREATE TABLE t1 (c1 int4);
    SELECT create_distributed_table('t1', 'c1');
    INSERT INTO t1 (c1) VALUES (21);
    CREATE TABLE t2 (c2 int4);
    SELECT create_distributed_table('t2', 'c2');
    INSERT INTO t2 (c2) VALUES (1);
    -- probe
    SELECT 1 AS c2 FROM t2 r1 JOIN t1 r2 ON r1.c2 |=| r2.c1;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE FUNCTION shardfuzz.family1_eq(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::int8 % 10) = ($2::int8 % 10); END';
    CREATE FUNCTION shardfuzz.family1_lt(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::int8 % 10) < ($2::int8 % 10); END';
    CREATE FUNCTION shardfuzz.family1_le(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::int8 % 10) <= ($2::int8 % 10); END';
    CREATE FUNCTION shardfuzz.family1_ge(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::int8 % 10) >= ($2::int8 % 10); END';
    CREATE FUNCTION shardfuzz.family1_gt(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::int8 % 10) > ($2::int8 % 10); END';
    CREATE FUNCTION shardfuzz.family1_ne(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::int8 % 10) <> ($2::int8 % 10); END';
    CREATE OPERATOR shardfuzz.|=| (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_eq, COMMUTATOR = OPERATOR(shardfuzz.|=|), MERGES, NEGATOR = OPERATOR(shardfuzz.|<>|), RESTRICT = eqsel, JOIN = eqjoinsel);
    CREATE OPERATOR shardfuzz.|<| (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_lt, COMMUTATOR = OPERATOR(shardfuzz.|>|), NEGATOR = OPERATOR(shardfuzz.|>=|), RESTRICT = scalarltsel, JOIN = scalarltjoinsel);
    CREATE OPERATOR shardfuzz.|<=| (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_le, COMMUTATOR = OPERATOR(shardfuzz.|>=|), NEGATOR = OPERATOR(shardfuzz.|>|), RESTRICT = scalarltsel, JOIN = scalarltjoinsel);
    CREATE OPERATOR shardfuzz.|>=| (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_ge, COMMUTATOR = OPERATOR(shardfuzz.|<=|), NEGATOR = OPERATOR(shardfuzz.|<|), RESTRICT = scalargtsel, JOIN = scalargtjoinsel);
    CREATE OPERATOR shardfuzz.|>| (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_gt, COMMUTATOR = OPERATOR(shardfuzz.|<|), NEGATOR = OPERATOR(shardfuzz.|<=|), RESTRICT = scalargtsel, JOIN = scalargtjoinsel);
    CREATE OPERATOR shardfuzz.|<>| (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_ne, COMMUTATOR = OPERATOR(shardfuzz.|<>|), NEGATOR = OPERATOR(shardfuzz.|=|), RESTRICT = neqsel, JOIN = neqjoinsel);
    CREATE FUNCTION shardfuzz.family1_cmp(int4, int4) RETURNS int4 LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN btint8cmp($1::int8 % 10, $2::int8 % 10); END';
    CREATE OPERATOR CLASS shardfuzz.family1_ops FOR TYPE int4 USING btree AS OPERATOR 1 shardfuzz.|<|, OPERATOR 2 shardfuzz.|<=|, OPERATOR 3 shardfuzz.|=|, OPERATOR 4 shardfuzz.|>=|, OPERATOR 5 shardfuzz.|>|, FUNCTION 1 shardfuzz.family1_cmp(int4, int4);
    CREATE TABLE t1 (c1 int4);
    INSERT INTO t1 (c1) VALUES (21);
    CREATE TABLE t2 (c2 int4);
    INSERT INTO t2 (c2) VALUES (1);
    -- probe
    SELECT 1 AS c2 FROM t2 r1 JOIN t1 r2 ON r1.c2 |=| r2.c1;

# A subquery tied to the outer distribution column by a non-default equality is pushed down and loses matches
- fingerprint: "4092e4767c"
  title: "Citus: rows lost with a non-default equality, a match on the distribution key, a scalar subquery, an outer reference and LIMIT"
  status: "open"
  link: "examples/bugs/citus/opfamily-equivalence-class.sql"
  engine: "citus"
  kind: "rows"
  trigger:
    - "correlation"
    - "distribution-key-join"
    - "foreign-equality"
    - "limit"
    - "scalar-subquery"
  target: |
    DROP TABLE IF EXISTS shardfuzz.t1, shardfuzz.t2, shardfuzz.t3, shardfuzz.t4 CASCADE;
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET citus.shard_count = 4;
    SET search_path = shardfuzz;
    SELECT 1 / bool_and(success)::int4 AS all_succeeded FROM run_command_on_all_nodes($ddl$DO $do$BEGIN
    SET LOCAL citus.enable_ddl_propagation = off;
    SET LOCAL search_path = shardfuzz;
    CREATE FUNCTION shardfuzz.family1_eq(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::int8 % 10) = ($2::int8 % 10); END';
    CREATE FUNCTION shardfuzz.family1_lt(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::int8 % 10) < ($2::int8 % 10); END';
    CREATE FUNCTION shardfuzz.family1_le(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::int8 % 10) <= ($2::int8 % 10); END';
    CREATE FUNCTION shardfuzz.family1_ge(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::int8 % 10) >= ($2::int8 % 10); END';
    CREATE FUNCTION shardfuzz.family1_gt(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::int8 % 10) > ($2::int8 % 10); END';
    CREATE FUNCTION shardfuzz.family1_ne(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::int8 % 10) <> ($2::int8 % 10); END';
    CREATE OPERATOR shardfuzz.|=| (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_eq, COMMUTATOR = OPERATOR(shardfuzz.|=|), MERGES, NEGATOR = OPERATOR(shardfuzz.|<>|), RESTRICT = eqsel, JOIN = eqjoinsel);
    CREATE OPERATOR shardfuzz.|<| (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_lt, COMMUTATOR = OPERATOR(shardfuzz.|>|), NEGATOR = OPERATOR(shardfuzz.|>=|), RESTRICT = scalarltsel, JOIN = scalarltjoinsel);
    CREATE OPERATOR shardfuzz.|<=| (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_le, COMMUTATOR = OPERATOR(shardfuzz.|>=|), NEGATOR = OPERATOR(shardfuzz.|>|), RESTRICT = scalarltsel, JOIN = scalarltjoinsel);
    CREATE OPERATOR shardfuzz.|>=| (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_ge, COMMUTATOR = OPERATOR(shardfuzz.|<=|), NEGATOR = OPERATOR(shardfuzz.|<|), RESTRICT = scalargtsel, JOIN = scalargtjoinsel);
    CREATE OPERATOR shardfuzz.|>| (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_gt, COMMUTATOR = OPERATOR(shardfuzz.|<|), NEGATOR = OPERATOR(shardfuzz.|<=|), RESTRICT = scalargtsel, JOIN = scalargtjoinsel);
    CREATE OPERATOR shardfuzz.|<>| (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_ne, COMMUTATOR = OPERATOR(shardfuzz.|<>|), NEGATOR = OPERATOR(shardfuzz.|=|), RESTRICT = neqsel, JOIN = neqjoinsel);
    CREATE FUNCTION shardfuzz.family1_cmp(int4, int4) RETURNS int4 LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN btint8cmp($1::int8 % 10, $2::int8 % 10); END';
    CREATE OPERATOR CLASS shardfuzz.family1_ops FOR TYPE int4 USING btree AS OPERATOR 1 shardfuzz.|<|, OPERATOR 2 shardfuzz.|<=|, OPERATOR 3 shardfuzz.|=|, OPERATOR 4 shardfuzz.|>=|, OPERATOR 5 shardfuzz.|>|, FUNCTION 1 shardfuzz.family1_cmp(int4, int4);
    END$do$ $ddl$);
    INSERT INTO pg_dist_object (classid, objid, objsubid) SELECT classid, objid, 0 FROM pg_depend WHERE refclassid = 'pg_namespace'::regclass AND refobjid IN ('shardfuzz'::regnamespace) ON CONFLICT DO NOTHING;
    CREATE TABLE t1 (c1 int4);
    SELECT create_distributed_table('t1', 'c1');
    INSERT INTO t1 (c1) VALUES (1);
    CREATE TABLE t2 (c1 int4);
    SELECT create_distributed_table('t2', 'c1');
    INSERT INTO t2 (c1) VALUES (11);
    -- probe
    SELECT 1 AS c1 FROM t1 r1 WHERE 1 = (SELECT 1 AS c1 FROM t2 r2 WHERE r2.c1 |=| r1.c1 ORDER BY c1 LIMIT 1);
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE FUNCTION shardfuzz.family1_eq(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::int8 % 10) = ($2::int8 % 10); END';
    CREATE FUNCTION shardfuzz.family1_lt(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::int8 % 10) < ($2::int8 % 10); END';
    CREATE FUNCTION shardfuzz.family1_le(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::int8 % 10) <= ($2::int8 % 10); END';
    CREATE FUNCTION shardfuzz.family1_ge(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::int8 % 10) >= ($2::int8 % 10); END';
    CREATE FUNCTION shardfuzz.family1_gt(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::int8 % 10) > ($2::int8 % 10); END';
    CREATE FUNCTION shardfuzz.family1_ne(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::int8 % 10) <> ($2::int8 % 10); END';
    CREATE OPERATOR shardfuzz.|=| (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_eq, COMMUTATOR = OPERATOR(shardfuzz.|=|), MERGES, NEGATOR = OPERATOR(shardfuzz.|<>|), RESTRICT = eqsel, JOIN = eqjoinsel);
    CREATE OPERATOR shardfuzz.|<| (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_lt, COMMUTATOR = OPERATOR(shardfuzz.|>|), NEGATOR = OPERATOR(shardfuzz.|>=|), RESTRICT = scalarltsel, JOIN = scalarltjoinsel);
    CREATE OPERATOR shardfuzz.|<=| (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_le, COMMUTATOR = OPERATOR(shardfuzz.|>=|), NEGATOR = OPERATOR(shardfuzz.|>|), RESTRICT = scalarltsel, JOIN = scalarltjoinsel);
    CREATE OPERATOR shardfuzz.|>=| (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_ge, COMMUTATOR = OPERATOR(shardfuzz.|<=|), NEGATOR = OPERATOR(shardfuzz.|<|), RESTRICT = scalargtsel, JOIN = scalargtjoinsel);
    CREATE OPERATOR shardfuzz.|>| (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_gt, COMMUTATOR = OPERATOR(shardfuzz.|<|), NEGATOR = OPERATOR(shardfuzz.|<=|), RESTRICT = scalargtsel, JOIN = scalargtjoinsel);
    CREATE OPERATOR shardfuzz.|<>| (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_ne, COMMUTATOR = OPERATOR(shardfuzz.|<>|), NEGATOR = OPERATOR(shardfuzz.|=|), RESTRICT = neqsel, JOIN = neqjoinsel);
    CREATE FUNCTION shardfuzz.family1_cmp(int4, int4) RETURNS int4 LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN btint8cmp($1::int8 % 10, $2::int8 % 10); END';
    CREATE OPERATOR CLASS shardfuzz.family1_ops FOR TYPE int4 USING btree AS OPERATOR 1 shardfuzz.|<|, OPERATOR 2 shardfuzz.|<=|, OPERATOR 3 shardfuzz.|=|, OPERATOR 4 shardfuzz.|>=|, OPERATOR 5 shardfuzz.|>|, FUNCTION 1 shardfuzz.family1_cmp(int4, int4);
    CREATE TABLE t1 (c1 int4);
    INSERT INTO t1 (c1) VALUES (1);
    CREATE TABLE t2 (c1 int4);
    INSERT INTO t2 (c1) VALUES (11);
    -- probe
    SELECT 1 AS c1 FROM t1 r1 WHERE 1 = (SELECT 1 AS c1 FROM t2 r2 WHERE r2.c1 |=| r1.c1 ORDER BY c1 LIMIT 1);

# GROUP BY the distribution column is finished per shard though ORDER BY ... USING gives it a coarser equality
- fingerprint: "ed3366ae8c"
  title: "Citus: extra rows with grouping by the distribution key and GROUP BY under the equality of ORDER BY USING"
  status: "open"
  link: "examples/bugs/citus/opfamily-group-by-pushed-down.sql"
  engine: "citus"
  kind: "rows"
  trigger:
    - "distribution-key-grouping"
    - "group-by"
    - "group-by-using"
    - "order-by-using"
  target: |
    DROP TABLE IF EXISTS shardfuzz.t1, shardfuzz.t2, shardfuzz.t3, shardfuzz.t4 CASCADE;
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET citus.shard_count = 4;
    SET search_path = shardfuzz;
    SELECT 1 / bool_and(success)::int4 AS all_succeeded FROM run_command_on_all_nodes($ddl$DO $do$BEGIN
    SET LOCAL citus.enable_ddl_propagation = off;
    SET LOCAL search_path = shardfuzz;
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
    END$do$ $ddl$);
    INSERT INTO pg_dist_object (classid, objid, objsubid) SELECT classid, objid, 0 FROM pg_depend WHERE refclassid = 'pg_namespace'::regclass AND refobjid IN ('shardfuzz'::regnamespace) ON CONFLICT DO NOTHING;
    CREATE TABLE t1 (c1 int4);
    SELECT create_distributed_table('t1', 'c1');
    INSERT INTO t1 (c1) VALUES (1), (-1);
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
    INSERT INTO t1 (c1) VALUES (-1), (1);
    -- probe
    SELECT 1 AS c2 FROM t1 r1 GROUP BY r1.c1 ORDER BY r1.c1 USING |<|;

# A repartition join under a non-default equality hashes by the default one, and loses matches
- fingerprint: "43b63f333b"
  title: "Citus: rows lost with a non-default equality"
  status: "open"
  link: "examples/bugs/citus/opfamily-repartition-join.sql"
  engine: "citus"
  kind: "rows"
  trigger:
    - "foreign-equality"
  target: |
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
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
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
    CREATE TABLE t1 (c1 text, c3 int4);
    INSERT INTO t1 (c1, c3) VALUES ('ba', 0), ('Ab', 0);
    -- probe
    SELECT 1 AS c2 FROM t1 r1 JOIN t1 r2 ON r1.c1 |=| r2.c1;

# A filter on the distribution column with a non-default equality prunes shards that hold matching rows
- fingerprint: "3193f1cd5f"
  title: "Citus: rows lost with a non-default equality and a filter on the distribution key"
  status: "open"
  link: "examples/bugs/citus/opfamily-shard-pruning.sql"
  engine: "citus"
  kind: "rows"
  trigger:
    - "distribution-key-filter"
    - "foreign-equality"
  target: |
    DROP TABLE IF EXISTS shardfuzz.t1, shardfuzz.t2, shardfuzz.t3, shardfuzz.t4 CASCADE;
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET citus.shard_count = 4;
    SET search_path = shardfuzz;
    SELECT 1 / bool_and(success)::int4 AS all_succeeded FROM run_command_on_all_nodes($ddl$DO $do$BEGIN
    SET LOCAL citus.enable_ddl_propagation = off;
    SET LOCAL search_path = shardfuzz;
    CREATE FUNCTION shardfuzz.family1_eq(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::int8 % 10) = ($2::int8 % 10); END';
    CREATE FUNCTION shardfuzz.family1_lt(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::int8 % 10) < ($2::int8 % 10); END';
    CREATE FUNCTION shardfuzz.family1_le(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::int8 % 10) <= ($2::int8 % 10); END';
    CREATE FUNCTION shardfuzz.family1_ge(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::int8 % 10) >= ($2::int8 % 10); END';
    CREATE FUNCTION shardfuzz.family1_gt(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::int8 % 10) > ($2::int8 % 10); END';
    CREATE FUNCTION shardfuzz.family1_ne(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::int8 % 10) <> ($2::int8 % 10); END';
    CREATE OPERATOR shardfuzz.|=| (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_eq, COMMUTATOR = OPERATOR(shardfuzz.|=|), MERGES, NEGATOR = OPERATOR(shardfuzz.|<>|), RESTRICT = eqsel, JOIN = eqjoinsel);
    CREATE OPERATOR shardfuzz.|<| (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_lt, COMMUTATOR = OPERATOR(shardfuzz.|>|), NEGATOR = OPERATOR(shardfuzz.|>=|), RESTRICT = scalarltsel, JOIN = scalarltjoinsel);
    CREATE OPERATOR shardfuzz.|<=| (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_le, COMMUTATOR = OPERATOR(shardfuzz.|>=|), NEGATOR = OPERATOR(shardfuzz.|>|), RESTRICT = scalarltsel, JOIN = scalarltjoinsel);
    CREATE OPERATOR shardfuzz.|>=| (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_ge, COMMUTATOR = OPERATOR(shardfuzz.|<=|), NEGATOR = OPERATOR(shardfuzz.|<|), RESTRICT = scalargtsel, JOIN = scalargtjoinsel);
    CREATE OPERATOR shardfuzz.|>| (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_gt, COMMUTATOR = OPERATOR(shardfuzz.|<|), NEGATOR = OPERATOR(shardfuzz.|<=|), RESTRICT = scalargtsel, JOIN = scalargtjoinsel);
    CREATE OPERATOR shardfuzz.|<>| (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_ne, COMMUTATOR = OPERATOR(shardfuzz.|<>|), NEGATOR = OPERATOR(shardfuzz.|=|), RESTRICT = neqsel, JOIN = neqjoinsel);
    CREATE FUNCTION shardfuzz.family1_cmp(int4, int4) RETURNS int4 LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN btint8cmp($1::int8 % 10, $2::int8 % 10); END';
    CREATE OPERATOR CLASS shardfuzz.family1_ops FOR TYPE int4 USING btree AS OPERATOR 1 shardfuzz.|<|, OPERATOR 2 shardfuzz.|<=|, OPERATOR 3 shardfuzz.|=|, OPERATOR 4 shardfuzz.|>=|, OPERATOR 5 shardfuzz.|>|, FUNCTION 1 shardfuzz.family1_cmp(int4, int4);
    END$do$ $ddl$);
    INSERT INTO pg_dist_object (classid, objid, objsubid) SELECT classid, objid, 0 FROM pg_depend WHERE refclassid = 'pg_namespace'::regclass AND refobjid IN ('shardfuzz'::regnamespace) ON CONFLICT DO NOTHING;
    CREATE TABLE t1 (c1 int4);
    SELECT create_distributed_table('t1', 'c1');
    INSERT INTO t1 (c1) VALUES (1);
    -- probe
    SELECT 1 AS c2 FROM t1 r1 WHERE r1.c1 |=| 11;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE FUNCTION shardfuzz.family1_eq(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::int8 % 10) = ($2::int8 % 10); END';
    CREATE FUNCTION shardfuzz.family1_lt(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::int8 % 10) < ($2::int8 % 10); END';
    CREATE FUNCTION shardfuzz.family1_le(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::int8 % 10) <= ($2::int8 % 10); END';
    CREATE FUNCTION shardfuzz.family1_ge(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::int8 % 10) >= ($2::int8 % 10); END';
    CREATE FUNCTION shardfuzz.family1_gt(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::int8 % 10) > ($2::int8 % 10); END';
    CREATE FUNCTION shardfuzz.family1_ne(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::int8 % 10) <> ($2::int8 % 10); END';
    CREATE OPERATOR shardfuzz.|=| (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_eq, COMMUTATOR = OPERATOR(shardfuzz.|=|), MERGES, NEGATOR = OPERATOR(shardfuzz.|<>|), RESTRICT = eqsel, JOIN = eqjoinsel);
    CREATE OPERATOR shardfuzz.|<| (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_lt, COMMUTATOR = OPERATOR(shardfuzz.|>|), NEGATOR = OPERATOR(shardfuzz.|>=|), RESTRICT = scalarltsel, JOIN = scalarltjoinsel);
    CREATE OPERATOR shardfuzz.|<=| (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_le, COMMUTATOR = OPERATOR(shardfuzz.|>=|), NEGATOR = OPERATOR(shardfuzz.|>|), RESTRICT = scalarltsel, JOIN = scalarltjoinsel);
    CREATE OPERATOR shardfuzz.|>=| (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_ge, COMMUTATOR = OPERATOR(shardfuzz.|<=|), NEGATOR = OPERATOR(shardfuzz.|<|), RESTRICT = scalargtsel, JOIN = scalargtjoinsel);
    CREATE OPERATOR shardfuzz.|>| (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_gt, COMMUTATOR = OPERATOR(shardfuzz.|<|), NEGATOR = OPERATOR(shardfuzz.|<=|), RESTRICT = scalargtsel, JOIN = scalargtjoinsel);
    CREATE OPERATOR shardfuzz.|<>| (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_ne, COMMUTATOR = OPERATOR(shardfuzz.|<>|), NEGATOR = OPERATOR(shardfuzz.|=|), RESTRICT = neqsel, JOIN = neqjoinsel);
    CREATE FUNCTION shardfuzz.family1_cmp(int4, int4) RETURNS int4 LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN btint8cmp($1::int8 % 10, $2::int8 % 10); END';
    CREATE OPERATOR CLASS shardfuzz.family1_ops FOR TYPE int4 USING btree AS OPERATOR 1 shardfuzz.|<|, OPERATOR 2 shardfuzz.|<=|, OPERATOR 3 shardfuzz.|=|, OPERATOR 4 shardfuzz.|>=|, OPERATOR 5 shardfuzz.|>|, FUNCTION 1 shardfuzz.family1_cmp(int4, int4);
    CREATE TABLE t1 (c1 int4);
    INSERT INTO t1 (c1) VALUES (1);
    -- probe
    SELECT 1 AS c2 FROM t1 r1 WHERE r1.c1 |=| 11;

- fingerprint: "eeb706ce2d"
  title: "Citus: wrong rows with a non-default equality, a filter on the distribution key, an aggregate and GROUP BY ()"
  status: "open"
  link: "examples/bugs/citus/opfamily-shard-pruning.sql"
  engine: "citus"
  kind: "rows"
  trigger:
    - "aggregate"
    - "distribution-key-filter"
    - "empty-grouping"
    - "foreign-equality"
  target: |
    DROP TABLE IF EXISTS shardfuzz.t1, shardfuzz.t2, shardfuzz.t3, shardfuzz.t4 CASCADE;
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET citus.shard_count = 4;
    SET search_path = shardfuzz;
    SELECT 1 / bool_and(success)::int4 AS all_succeeded FROM run_command_on_all_nodes($ddl$DO $do$BEGIN
    SET LOCAL citus.enable_ddl_propagation = off;
    SET LOCAL search_path = shardfuzz;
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
    END$do$ $ddl$);
    INSERT INTO pg_dist_object (classid, objid, objsubid) SELECT classid, objid, 0 FROM pg_depend WHERE refclassid = 'pg_namespace'::regclass AND refobjid IN ('shardfuzz'::regnamespace) ON CONFLICT DO NOTHING;
    CREATE TABLE t1 (c1 int4);
    SELECT create_distributed_table('t1', 'c1');
    INSERT INTO t1 (c1) VALUES (-1);
    -- probe
    SELECT count(*) AS c2 FROM t1 r1 WHERE 1 |=| r1.c1 GROUP BY ();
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
    INSERT INTO t1 (c1) VALUES (-1);
    -- probe
    SELECT count(*) AS c2 FROM t1 r1 WHERE 1 |=| r1.c1 GROUP BY ();

# Two tables equated only through a LEFT JOIN's ON clause are cross joined shard by shard, losing rows
- fingerprint: "8fc73c4315"
  title: "Citus: rows lost with a left join"
  status: "open"
  link: "examples/bugs/citus/outer-join-clause-as-equivalence.sql"
  engine: "citus"
  kind: "rows"
  trigger:
    - "left-join"
  target: |
    DROP TABLE IF EXISTS shardfuzz.t1, shardfuzz.t2, shardfuzz.t3, shardfuzz.t4 CASCADE;
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET citus.shard_count = 4;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4);
    SELECT create_distributed_table('t1', 'c1');
    INSERT INTO t1 (c1) VALUES (0), (2);
    -- probe
    SELECT 1 AS c2 FROM t1 r1 CROSS JOIN t1 r2 LEFT JOIN t1 r3 ON (r1.c1 = r3.c1) AND (r2.c1 = r3.c1);
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4);
    INSERT INTO t1 (c1) VALUES (2), (0);
    -- probe
    SELECT 1 AS c2 FROM t1 r1 CROSS JOIN t1 r2 LEFT JOIN t1 r3 ON (r1.c1 = r3.c1) AND (r2.c1 = r3.c1);

- fingerprint: "482c7f7c70"
  title: "Citus: wrong rows with a left join, a scalar subquery, an outer reference, an outer reference across two levels and an aggregate"
  status: "open"
  link: "examples/bugs/citus/outer-join-clause-as-equivalence.sql"
  engine: "citus"
  kind: "rows"
  trigger:
    - "aggregate"
    - "correlation"
    - "left-join"
    - "scalar-subquery"
    - "skip-level-correlation"
  target: |
    DROP TABLE IF EXISTS shardfuzz.t1, shardfuzz.t2, shardfuzz.t3, shardfuzz.t4 CASCADE;
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET citus.shard_count = 4;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4);
    SELECT create_distributed_table('t1', 'c1');
    INSERT INTO t1 (c1) VALUES (1), (2);
    -- probe
    SELECT (SELECT count(*) AS c2 FROM t1 r2 LEFT JOIN (SELECT r4.c1 FROM t1 r4 WHERE r4.c1 = r1.c1) r3 ON r2.c1 = r3.c1) AS c2 FROM t1 r1;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4);
    INSERT INTO t1 (c1) VALUES (2), (1);
    -- probe
    SELECT (SELECT count(*) AS c2 FROM t1 r2 LEFT JOIN (SELECT r4.c1 FROM t1 r4 WHERE r4.c1 = r1.c1) r3 ON r2.c1 = r3.c1) AS c2 FROM t1 r1;

# ROLLUP with a filter on a subquery's constant column raises an internal PlaceHolderVar error, not a refusal
- fingerprint: "44436fe241"
  title: "Citus: error \"PlaceHolderVar found where not expected\" with grouping sets"
  status: "open"
  link: "examples/bugs/citus/placeholder-in-where-clause.sql"
  engine: "citus"
  kind: "error"
  trigger:
    - "group-by"
    - "grouping-sets"
  error: "XX000 pull_var_clause_walker: PlaceHolderVar found where not expected"
  target: |
    DROP TABLE IF EXISTS shardfuzz.t1, shardfuzz.t2, shardfuzz.t3, shardfuzz.t4 CASCADE;
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET citus.shard_count = 4;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4);
    SELECT create_distributed_table('t1', 'c1');
    -- probe
    SELECT 1 AS c3 FROM (SELECT 1 AS c2 FROM t1 r2) r1 WHERE r1.c2 = 0 GROUP BY ROLLUP (r1.c2);
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4);
    -- probe
    SELECT 1 AS c3 FROM (SELECT 1 AS c2 FROM t1 r2) r1 WHERE r1.c2 = 0 GROUP BY ROLLUP (r1.c2);

# A query on a local partitioned table crashes when its only distributed table is optimized away
- fingerprint: "3736f1cd60"
  title: "Citus: crash with a scalar subquery and a partitioned table"
  status: "open"
  link: "examples/bugs/citus/post-plan-local-partitioned-scan.sql"
  engine: "citus"
  kind: "crash"
  trigger:
    - "partitioned"
    - "scalar-subquery"
  target: |
    DROP TABLE IF EXISTS shardfuzz.t1, shardfuzz.t2, shardfuzz.t3, shardfuzz.t4 CASCADE;
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET citus.shard_count = 4;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4);
    SELECT create_distributed_table('t1', 'c1');
    CREATE TABLE t2 (c2 int4) PARTITION BY RANGE (c2);
    CREATE TABLE t2_p0 PARTITION OF t2 FOR VALUES FROM (0) TO (2);
    -- probe
    SELECT (SELECT 1 AS c1 FROM t1 r2 ORDER BY c1 LIMIT 1) = NULL::int4 AS c1 FROM t2 r1 WHERE true;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4);
    CREATE TABLE t2 (c2 int4);
    -- probe
    SELECT (SELECT 1 AS c1 FROM t1 r2 ORDER BY c1 LIMIT 1) = NULL::int4 AS c1 FROM t2 r1 WHERE true;

- fingerprint: "6c651ab5b7"
  title: "Citus: crash with EXISTS and a partitioned table"
  status: "open"
  link: "examples/bugs/citus/post-plan-local-partitioned-scan.sql"
  engine: "citus"
  kind: "crash"
  trigger:
    - "exists"
    - "partitioned"
  target: |
    DROP TABLE IF EXISTS shardfuzz.t1, shardfuzz.t2, shardfuzz.t3, shardfuzz.t4 CASCADE;
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET citus.shard_count = 4;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4);
    SELECT create_distributed_table('t1', 'c1');
    CREATE TABLE t2 (c1 int4) PARTITION BY RANGE (c1);
    CREATE TABLE t2_p0 PARTITION OF t2 FOR VALUES FROM (MINVALUE) TO (2);
    CREATE TABLE t2_p1 PARTITION OF t2 FOR VALUES FROM (2) TO (MAXVALUE);
    -- probe
    SELECT 1 AS c2 FROM (SELECT EXISTS (SELECT 1 AS c3 FROM t1 r3) AS c3 FROM t2 r2) r1 WHERE true;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4);
    CREATE TABLE t2 (c1 int4);
    -- probe
    SELECT 1 AS c2 FROM (SELECT EXISTS (SELECT 1 AS c3 FROM t1 r3) AS c3 FROM t2 r2) r1 WHERE true;

- fingerprint: "9e4b97e55a"
  title: "Citus: crash with a left join, EXISTS and UNION ALL"
  status: "open"
  link: "examples/bugs/citus/post-plan-local-partitioned-scan.sql"
  engine: "citus"
  kind: "crash"
  trigger:
    - "exists"
    - "left-join"
    - "union-all"
  target: |
    DROP TABLE IF EXISTS shardfuzz.t1, shardfuzz.t2, shardfuzz.t3, shardfuzz.t4 CASCADE;
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET citus.shard_count = 4;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c5 int4);
    CREATE TABLE t2 (c1 int4);
    SELECT create_distributed_table('t2', 'c1');
    -- probe
    SELECT 1 AS c2 FROM t1 r1 LEFT JOIN t2 r2 ON EXISTS (SELECT 1 AS c4 WHERE 1 = r1.c5) WHERE true UNION ALL SELECT 4 AS c3;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c5 int4);
    CREATE TABLE t2 (c1 int4);
    -- probe
    SELECT 1 AS c2 FROM t1 r1 LEFT JOIN t2 r2 ON EXISTS (SELECT 1 AS c4 WHERE 1 = r1.c5) WHERE true UNION ALL SELECT 4 AS c3;

# From PostgreSQL 15: ORDER BY on a ROLLUP column is skipped when WHERE equates it to a constant
- fingerprint: "b9c25ffa41"
  title: "Citus: rows out of order with grouping sets and a local table"
  status: "open"
  link: "examples/bugs/citus/postgres-rollup-order-dropped.sql"
  engine: "citus"
  kind: "rows"
  trigger:
    - "group-by"
    - "grouping-sets"
    - "local-table"
  target: |
    DROP TABLE IF EXISTS shardfuzz.t1, shardfuzz.t2, shardfuzz.t3, shardfuzz.t4 CASCADE;
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET citus.shard_count = 4;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4);
    INSERT INTO t1 (c1) VALUES (1);
    -- probe ordered
    SELECT r1.c1 FROM t1 r1 WHERE r1.c1 = 1 GROUP BY ROLLUP (r1.c1) ORDER BY c1 DESC;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4);
    INSERT INTO t1 (c1) VALUES (1);
    -- probe ordered
    SELECT r1.c1 FROM t1 r1 WHERE r1.c1 = 1 GROUP BY ROLLUP (r1.c1) ORDER BY c1 DESC;

# From PostgreSQL 15: IS NULL on a composite partition key prunes the partition that holds a row of NULL fields
- fingerprint: "c3478c40ff"
  title: "Citus: rows lost with a filter on the partition key, IS NULL, a composite type and a local table"
  status: "open"
  link: "examples/bugs/citus/postgres-row-is-null-pruning.sql"
  engine: "citus"
  kind: "rows"
  trigger:
    - "composite"
    - "local-table"
    - "null-test"
    - "partition-key-filter"
    - "partitioned"
  target: |
    DROP TABLE IF EXISTS shardfuzz.t1, shardfuzz.t2, shardfuzz.t3, shardfuzz.t4 CASCADE;
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET citus.shard_count = 4;
    SET search_path = shardfuzz;
    CREATE TYPE shardfuzz.composite1 AS (a numeric, b int4);
    CREATE TABLE t1 (c2 composite1) PARTITION BY RANGE (c2);
    CREATE TABLE t1_p0 PARTITION OF t1 FOR VALUES FROM (MINVALUE) TO ('(1,)');
    CREATE TABLE t1_p1 PARTITION OF t1 FOR VALUES FROM ('(1,)') TO (MAXVALUE);
    INSERT INTO t1 (c2) VALUES ('(,)');
    -- probe
    SELECT 1 AS c1 FROM t1 r1 WHERE r1.c2 IS NULL;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TYPE shardfuzz.composite1 AS (a numeric, b int4);
    CREATE TABLE t1 (c2 composite1);
    INSERT INTO t1 (c2) VALUES ('(,)');
    -- probe
    SELECT 1 AS c1 FROM t1 r1 WHERE r1.c2 IS NULL;

# Shard pruning raises an overflow error when a constant does not fit the distribution column's type
- fingerprint: "39e65070b6"
  title: "Citus: error \"? out of range\" with a cross-type comparison and a match on the distribution key"
  status: "open"
  link: "examples/bugs/citus/pruning-constant-overflow.sql"
  engine: "citus"
  kind: "error"
  trigger:
    - "cross-type-comparison"
    - "distribution-key-join"
  error: "22003 ?"
  target: |
    DROP TABLE IF EXISTS shardfuzz.t1, shardfuzz.t2, shardfuzz.t3, shardfuzz.t4 CASCADE;
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET citus.shard_count = 4;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4, c2 float8);
    SELECT create_distributed_table('t1', 'c1');
    -- probe
    SELECT 1 AS c2 FROM t1 r1 WHERE (r1.c2 = 'NaN'::float8) AND (r1.c1 = r1.c2);
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4, c2 float8);
    -- probe
    SELECT 1 AS c2 FROM t1 r1 WHERE (r1.c2 = 'NaN'::float8) AND (r1.c1 = r1.c2);

- fingerprint: "f0a99e440b"
  title: "Citus: error \"? out of range\" with a cross-type comparison and a filter on the distribution key"
  status: "open"
  link: "examples/bugs/citus/pruning-constant-overflow.sql"
  engine: "citus"
  kind: "error"
  trigger:
    - "cross-type-comparison"
    - "distribution-key-filter"
  error: "22003 ?"
  target: |
    DROP TABLE IF EXISTS shardfuzz.t1, shardfuzz.t2, shardfuzz.t3, shardfuzz.t4 CASCADE;
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET citus.shard_count = 4;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int2);
    SELECT create_distributed_table('t1', 'c1');
    -- probe
    SELECT 1 AS c2 FROM t1 r1 WHERE r1.c1 = '-4294967295'::int8;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int2);
    -- probe
    SELECT 1 AS c2 FROM t1 r1 WHERE r1.c1 = '-4294967295'::int8;

- fingerprint: "f941eab39c"
  title: "Citus: error \"? out of range\" with a match on the distribution key and VALUES"
  status: "open"
  link: "examples/bugs/citus/pruning-constant-overflow.sql"
  engine: "citus"
  kind: "error"
  trigger:
    - "distribution-key-join"
    - "values"
  error: "22003 ?"
  target: |
    DROP TABLE IF EXISTS shardfuzz.t1, shardfuzz.t2, shardfuzz.t3, shardfuzz.t4 CASCADE;
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET citus.shard_count = 4;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4);
    SELECT create_distributed_table('t1', 'c1');
    -- probe
    SELECT 1 AS c1 FROM t1 r2 JOIN (VALUES (1), (2)) r1 (c1) ON r1.c1 = r2.c1 WHERE r1.c1 = '4294967297'::int8;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4);
    -- probe
    SELECT 1 AS c1 FROM t1 r2 JOIN (VALUES (1), (2)) r1 (c1) ON r1.c1 = r2.c1 WHERE r1.c1 = '4294967297'::int8;

# With citus.enable_router_execution off, a query on a single-shard and a reference table goes to a node that lacks the shard
- fingerprint: "878a6c6e0e"
  title: "Citus: error \"relation ? does not exist\" with EXISTS and a single-shard table"
  status: "open"
  link: "examples/bugs/citus/pushdown-anchored-on-reference-table.sql"
  engine: "citus"
  kind: "error"
  trigger:
    - "exists"
    - "single-shard"
  error: "42P01 relation"
  target: |
    DROP TABLE IF EXISTS shardfuzz.t1, shardfuzz.t2, shardfuzz.t3, shardfuzz.t4 CASCADE;
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET citus.shard_count = 4;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c3 int4);
    SELECT create_distributed_table('t1', NULL);
    CREATE TABLE t2 (c1 int4);
    SELECT create_reference_table('t2');
    SET citus.enable_router_execution = off;
    -- probe
    SELECT 1 AS c2 FROM t1 r1 WHERE EXISTS (SELECT 1 AS c1 FROM t2 r2);
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c3 int4);
    CREATE TABLE t2 (c1 int4);
    -- probe
    SELECT 1 AS c2 FROM t1 r1 WHERE EXISTS (SELECT 1 AS c1 FROM t2 r2);

# A filter written through a join's alias tests the wrong column once pushed into a recursively planned table
- fingerprint: "18bd850870"
  title: "Citus: error \"invalid attnum ? for relation ?\" with a full join and an aliased join"
  status: "open"
  link: "examples/bugs/citus/pushed-restriction-stale-varattnosyn.sql"
  engine: "citus"
  kind: "error"
  trigger:
    - "aliased-join"
    - "full-join"
  error: "XX000 get_variable: invalid attnum ? for relation ?"
  target: |
    DROP TABLE IF EXISTS shardfuzz.t1, shardfuzz.t2, shardfuzz.t3, shardfuzz.t4 CASCADE;
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET citus.shard_count = 4;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4, c2 int4);
    SELECT create_distributed_table('t1', 'c1');
    CREATE TABLE t2 (c3 int4);
    -- probe
    SELECT 1 AS c2 FROM (t2 r1 FULL JOIN t1 r2 ON r1.c3 = r2.c1) r3 WHERE r3.c2 = 0;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4, c2 int4);
    CREATE TABLE t2 (c3 int4);
    -- probe
    SELECT 1 AS c2 FROM (t2 r1 FULL JOIN t1 r2 ON r1.c3 = r2.c1) r3 WHERE r3.c2 = 0;

- fingerprint: "cb7fee070c"
  title: "Citus: rows lost with a full join, an aliased join and a local table"
  status: "open"
  link: "examples/bugs/citus/pushed-restriction-stale-varattnosyn.sql"
  engine: "citus"
  kind: "rows"
  trigger:
    - "aliased-join"
    - "full-join"
    - "local-table"
  target: |
    DROP TABLE IF EXISTS shardfuzz.t1, shardfuzz.t2, shardfuzz.t3, shardfuzz.t4 CASCADE;
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET citus.shard_count = 4;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4, c3 int4, c4 int4);
    SELECT create_distributed_table('t1', 'c1');
    INSERT INTO t1 (c1, c3, c4) VALUES (4, 3, 4);
    CREATE TABLE t2 (c1 int4);
    -- probe
    SELECT 1 AS c2 FROM (t2 r1 FULL JOIN t1 r2 ON r1.c1 = r2.c1) r3 WHERE r3.c3 = 3;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4, c3 int4, c4 int4);
    INSERT INTO t1 (c1, c3, c4) VALUES (4, 3, 4);
    CREATE TABLE t2 (c1 int4);
    -- probe
    SELECT 1 AS c2 FROM (t2 r1 FULL JOIN t1 r2 ON r1.c1 = r2.c1) r3 WHERE r3.c3 = 3;

# A reference table's LEFT JOIN to a distributed table fails on bool, bytea or mixed-type keys in a hash call
- fingerprint: "1a12411702"
  title: "Citus: error \"function ? does not exist\" with a left join and a replicated table"
  status: "open"
  link: "examples/bugs/citus/recurring-join-hash-function-call.sql"
  engine: "citus"
  kind: "error"
  trigger:
    - "left-join"
    - "replicated"
  error: "42883 function"
  target: |
    DROP TABLE IF EXISTS shardfuzz.t1, shardfuzz.t2, shardfuzz.t3, shardfuzz.t4 CASCADE;
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET citus.shard_count = 4;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 bool);
    SELECT create_reference_table('t1');
    CREATE TABLE t2 (c1 bool);
    SELECT create_distributed_table('t2', 'c1');
    -- probe
    SELECT 1 AS c1 FROM t1 r1 LEFT JOIN t2 r2 ON r1.c1 = r2.c1;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 bool);
    CREATE TABLE t2 (c1 bool);
    -- probe
    SELECT 1 AS c1 FROM t1 r1 LEFT JOIN t2 r2 ON r1.c1 = r2.c1;

# A reference table's LEFT JOIN to a distributed table loses rows that hash to a shard's lower bound
- fingerprint: "44f5cefc75"
  title: "Citus: rows lost with a left join and a replicated table"
  status: "open"
  link: "examples/bugs/citus/recurring-join-lower-bound-exclusive.sql"
  engine: "citus"
  kind: "rows"
  trigger:
    - "left-join"
    - "replicated"
  target: |
    DROP TABLE IF EXISTS shardfuzz.t1, shardfuzz.t2, shardfuzz.t3, shardfuzz.t4 CASCADE;
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET citus.shard_count = 4;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c2 float8);
    SELECT create_reference_table('t1');
    INSERT INTO t1 (c2) VALUES ('0');
    CREATE TABLE t2 (c1 float8);
    SELECT create_distributed_table('t2', 'c1');
    -- probe
    SELECT 1 AS c1 FROM t1 r1 LEFT JOIN t2 r2 ON r1.c2 = r2.c1;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c2 float8);
    INSERT INTO t1 (c2) VALUES ('0');
    CREATE TABLE t2 (c1 float8);
    -- probe
    SELECT 1 AS c1 FROM t1 r1 LEFT JOIN t2 r2 ON r1.c2 = r2.c1;

- fingerprint: "da8359a243"
  title: "Citus: rows lost with a left join, a composite type and a replicated table"
  status: "open"
  link: "examples/bugs/citus/recurring-join-lower-bound-exclusive.sql"
  engine: "citus"
  kind: "rows"
  trigger:
    - "composite"
    - "left-join"
    - "replicated"
  target: |
    DROP TABLE IF EXISTS shardfuzz.t1, shardfuzz.t2, shardfuzz.t3, shardfuzz.t4 CASCADE;
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET citus.shard_count = 4;
    SET search_path = shardfuzz;
    CREATE TYPE shardfuzz.composite1 AS (a int4, b int4);
    CREATE TABLE t1 (c1 composite1);
    SELECT create_reference_table('t1');
    INSERT INTO t1 (c1) VALUES ('(,)');
    CREATE TABLE t2 (c2 composite1);
    SELECT create_distributed_table('t2', 'c2');
    -- probe
    SELECT 1 AS c2 FROM t1 r1 LEFT JOIN t2 r2 ON r1.c1 = r2.c2;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TYPE shardfuzz.composite1 AS (a int4, b int4);
    CREATE TABLE t1 (c1 composite1);
    INSERT INTO t1 (c1) VALUES ('(,)');
    CREATE TABLE t2 (c2 composite1);
    -- probe
    SELECT 1 AS c2 FROM t1 r1 LEFT JOIN t2 r2 ON r1.c1 = r2.c2;

- fingerprint: "dd201a62fa"
  title: "Citus: rows lost with a cross-type comparison, a match on the distribution key, a left join and a replicated table"
  status: "open"
  link: "examples/bugs/citus/recurring-join-lower-bound-exclusive.sql"
  engine: "citus"
  kind: "rows"
  trigger:
    - "cross-type-comparison"
    - "distribution-key-join"
    - "left-join"
    - "replicated"
  target: |
    DROP TABLE IF EXISTS shardfuzz.t1, shardfuzz.t2, shardfuzz.t3, shardfuzz.t4 CASCADE;
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET citus.shard_count = 4;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 float8);
    SELECT create_distributed_table('t1', 'c1');
    CREATE TABLE t2 (c1 int4);
    SELECT create_reference_table('t2');
    INSERT INTO t2 (c1) VALUES (0);
    -- probe
    SELECT 1 AS c1 FROM t2 r2 LEFT JOIN t1 r1 ON r1.c1 = r2.c1;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 float8);
    CREATE TABLE t2 (c1 int4);
    INSERT INTO t2 (c1) VALUES (0);
    -- probe
    SELECT 1 AS c1 FROM t2 r2 LEFT JOIN t1 r1 ON r1.c1 = r2.c1;

# A reference table's LEFT JOIN to a distributed table returns nothing when the inner side is pruned to no shard
- fingerprint: "95833e135f"
  title: "Citus: rows lost with a left join, EXISTS, an outer reference and a replicated table"
  status: "open"
  link: "examples/bugs/citus/recurring-join-pruned-inner.sql"
  engine: "citus"
  kind: "rows"
  trigger:
    - "correlation"
    - "exists"
    - "left-join"
    - "replicated"
  target: |
    DROP TABLE IF EXISTS shardfuzz.t1, shardfuzz.t2, shardfuzz.t3, shardfuzz.t4 CASCADE;
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET citus.shard_count = 4;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4);
    SELECT create_distributed_table('t1', 'c1');
    CREATE TABLE t2 (c2 int4);
    SELECT create_reference_table('t2');
    INSERT INTO t2 (c2) VALUES (0);
    -- probe
    SELECT 1 AS c3 FROM t2 r1 LEFT JOIN t1 r2 ON (r1.c2 = r2.c1) AND (EXISTS (SELECT 1 AS c3 FROM t1 r3 JOIN t2 r4 ON r3.c1 = r2.c1 WHERE false));
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4);
    CREATE TABLE t2 (c2 int4);
    INSERT INTO t2 (c2) VALUES (0);
    -- probe
    SELECT 1 AS c3 FROM t2 r1 LEFT JOIN t1 r2 ON (r1.c2 = r2.c1) AND (EXISTS (SELECT 1 AS c3 FROM t1 r3 JOIN t2 r4 ON r3.c1 = r2.c1 WHERE false));

# A reference table's LEFT JOIN to a distributed table fails if the join has an alias, which hides the table
- fingerprint: "92291d0576"
  title: "Citus: error \"invalid reference to FROM-clause entry for table ?\" with a left join and an aliased join"
  status: "open"
  link: "examples/bugs/citus/recurring-join-qual-hidden-by-alias.sql"
  engine: "citus"
  kind: "error"
  trigger:
    - "aliased-join"
    - "left-join"
  error: "42P01 invalid"
  target: |
    DROP TABLE IF EXISTS shardfuzz.t1, shardfuzz.t2, shardfuzz.t3, shardfuzz.t4 CASCADE;
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET citus.shard_count = 4;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4);
    SELECT create_reference_table('t1');
    CREATE TABLE t2 (c1 int4);
    SELECT create_distributed_table('t2', 'c1');
    -- probe
    SELECT 1 AS c2 FROM (t1 r1 LEFT JOIN t2 r2 ON r1.c1 = r2.c1) r3;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4);
    CREATE TABLE t2 (c1 int4);
    -- probe
    SELECT 1 AS c2 FROM (t1 r1 LEFT JOIN t2 r2 ON r1.c1 = r2.c1) r3;

# A DELETE on a reference table that reads a Citus local table changes only the coordinator's replica
- fingerprint: "2bd3da566d"
  title: "Citus: stored rows misplaced with EXISTS, GROUP BY, DELETE, DELETE USING, unequal replicas, a replicated table and a local table in the cluster's metadata"
  status: "open"
  link: "examples/bugs/citus/reference-modify-anchored-on-local-table.sql"
  engine: "citus"
  kind: "placement"
  trigger:
    - "delete"
    - "delete-using"
    - "exists"
    - "group-by"
    - "managed-local-table"
    - "replica-audit"
    - "replicated"
  target: |
    DROP TABLE IF EXISTS shardfuzz.t1, shardfuzz.t2, shardfuzz.t3, shardfuzz.t4 CASCADE;
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET citus.shard_count = 4;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c3 int4);
    SELECT citus_add_local_table_to_metadata('t1');
    INSERT INTO t1 (c3) VALUES (0);
    CREATE TABLE t2 (c1 int4);
    SELECT create_reference_table('t2');
    INSERT INTO t2 (c1) VALUES (3);
    DELETE FROM t2 r1 USING (SELECT r3.c1 FROM t2 r3 GROUP BY r3.c1) r2 WHERE (r1.c1 = r2.c1) AND (EXISTS (SELECT 1 AS c2 FROM t1 r4));
    -- probe
    SELECT count(DISTINCT result) - 1 AS misplaced FROM run_command_on_placements('t2', $$SELECT md5(coalesce(string_agg(t::text, ',' ORDER BY t::text), '')) FROM %s t$$);
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c3 int4);
    INSERT INTO t1 (c3) VALUES (0);
    CREATE TABLE t2 (c1 int4);
    INSERT INTO t2 (c1) VALUES (3);
    DELETE FROM t2 r1 USING (SELECT r3.c1 FROM t2 r3 GROUP BY r3.c1) r2 WHERE (r1.c1 = r2.c1) AND (EXISTS (SELECT 1 AS c2 FROM t1 r4));
    -- probe
    SELECT 0 AS misplaced;

- fingerprint: "f019962416"
  title: "Citus: stored rows misplaced with GROUP BY, DELETE, DELETE USING, unequal replicas, a replicated table and a local table in the cluster's metadata"
  status: "open"
  link: "examples/bugs/citus/reference-modify-anchored-on-local-table.sql"
  engine: "citus"
  kind: "placement"
  trigger:
    - "delete"
    - "delete-using"
    - "group-by"
    - "managed-local-table"
    - "replica-audit"
    - "replicated"
  target: |
    DROP TABLE IF EXISTS shardfuzz.t1, shardfuzz.t2, shardfuzz.t3, shardfuzz.t4 CASCADE;
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET citus.shard_count = 4;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c2 int4);
    SELECT create_reference_table('t1');
    INSERT INTO t1 (c2) VALUES (0);
    CREATE TABLE t2 (c1 int4);
    SELECT citus_add_local_table_to_metadata('t2');
    INSERT INTO t2 (c1) VALUES (0);
    DELETE FROM t1 r1 USING (SELECT r3.c1 FROM t2 r3 GROUP BY r3.c1) r2 WHERE r1.c2 = r2.c1;
    -- probe
    SELECT count(DISTINCT result) - 1 AS misplaced FROM run_command_on_placements('t1', $$SELECT md5(coalesce(string_agg(t::text, ',' ORDER BY t::text), '')) FROM %s t$$);
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c2 int4);
    INSERT INTO t1 (c2) VALUES (0);
    CREATE TABLE t2 (c1 int4);
    INSERT INTO t2 (c1) VALUES (0);
    DELETE FROM t1 r1 USING (SELECT r3.c1 FROM t2 r3 GROUP BY r3.c1) r2 WHERE r1.c2 = r2.c1;
    -- probe
    SELECT 0 AS misplaced;

# A binary-compatible cast under COLLATE is left out of the worker query, which then has the wrong type
- fingerprint: "7579fbad9f"
  title: "Citus: error \"column ? must appear in the GROUP BY clause or be used in an aggregate function\" with GROUP BY an expression and a collation"
  status: "open"
  link: "examples/bugs/citus/relabel-to-collate-drops-cast.sql"
  engine: "citus"
  kind: "error"
  trigger:
    - "collation"
    - "group-by"
    - "group-by-expression"
  error: "42803 column"
  target: |
    DROP TABLE IF EXISTS shardfuzz.t1, shardfuzz.t2, shardfuzz.t3, shardfuzz.t4 CASCADE;
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET citus.shard_count = 4;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 varchar);
    SELECT create_distributed_table('t1', 'c1');
    -- probe
    SELECT ((r1.c1::text COLLATE "C") || ('A'::text COLLATE "C")) AS c2 FROM t1 r1 GROUP BY r1.c1::text COLLATE "C";
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 varchar);
    -- probe
    SELECT ((r1.c1::text COLLATE "C") || ('A'::text COLLATE "C")) AS c2 FROM t1 r1 GROUP BY r1.c1::text COLLATE "C";

- fingerprint: "b5667adc69"
  title: "Citus: error \"collations are not supported by type ?\" with a match on the distribution key, GROUP BY an expression, a base type with its own default classes and a collation"
  status: "open"
  link: "examples/bugs/citus/relabel-to-collate-drops-cast.sql"
  engine: "citus"
  kind: "error"
  trigger:
    - "base-type"
    - "collation"
    - "distribution-key-join"
    - "group-by"
    - "group-by-expression"
  error: "42804 collations"
  target: |
    DROP TABLE IF EXISTS shardfuzz.t1, shardfuzz.t2, shardfuzz.t3, shardfuzz.t4 CASCADE;
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET citus.shard_count = 4;
    SET search_path = shardfuzz;
    SELECT 1 / bool_and(success)::int4 AS all_succeeded FROM run_command_on_all_nodes($ddl$DO $do$BEGIN
    SET LOCAL citus.enable_ddl_propagation = off;
    SET LOCAL search_path = shardfuzz;
    CREATE TYPE shardfuzz.base1;
    CREATE FUNCTION shardfuzz.base1_in(cstring) RETURNS shardfuzz.base1 LANGUAGE internal IMMUTABLE STRICT AS 'textin';
    CREATE FUNCTION shardfuzz.base1_out(shardfuzz.base1) RETURNS cstring LANGUAGE internal IMMUTABLE STRICT AS 'textout';
    CREATE TYPE shardfuzz.base1 (INPUT = shardfuzz.base1_in, OUTPUT = shardfuzz.base1_out, LIKE = text);
    CREATE CAST (shardfuzz.base1 AS text) WITHOUT FUNCTION;
    CREATE CAST (text AS shardfuzz.base1) WITHOUT FUNCTION;
    CREATE FUNCTION shardfuzz.base1_eq(shardfuzz.base1, shardfuzz.base1) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::text) = ($2::text); END';
    CREATE FUNCTION shardfuzz.base1_lt(shardfuzz.base1, shardfuzz.base1) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::text) < ($2::text); END';
    CREATE FUNCTION shardfuzz.base1_le(shardfuzz.base1, shardfuzz.base1) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::text) <= ($2::text); END';
    CREATE FUNCTION shardfuzz.base1_ge(shardfuzz.base1, shardfuzz.base1) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::text) >= ($2::text); END';
    CREATE FUNCTION shardfuzz.base1_gt(shardfuzz.base1, shardfuzz.base1) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::text) > ($2::text); END';
    CREATE FUNCTION shardfuzz.base1_ne(shardfuzz.base1, shardfuzz.base1) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::text) <> ($2::text); END';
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
    END$do$ $ddl$);
    INSERT INTO pg_dist_object (classid, objid, objsubid) SELECT classid, objid, 0 FROM pg_depend WHERE refclassid = 'pg_namespace'::regclass AND refobjid IN ('shardfuzz'::regnamespace) ON CONFLICT DO NOTHING;
    CREATE TABLE t1 (c1 base1);
    SELECT create_distributed_table('t1', 'c1');
    -- probe
    SELECT 1 AS c2 FROM t1 r1 CROSS JOIN t1 r2 WHERE r2.c1 = r1.c1 GROUP BY r2.c1::text::text COLLATE "C";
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
    CREATE FUNCTION shardfuzz.base1_eq(shardfuzz.base1, shardfuzz.base1) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::text) = ($2::text); END';
    CREATE FUNCTION shardfuzz.base1_lt(shardfuzz.base1, shardfuzz.base1) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::text) < ($2::text); END';
    CREATE FUNCTION shardfuzz.base1_le(shardfuzz.base1, shardfuzz.base1) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::text) <= ($2::text); END';
    CREATE FUNCTION shardfuzz.base1_ge(shardfuzz.base1, shardfuzz.base1) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::text) >= ($2::text); END';
    CREATE FUNCTION shardfuzz.base1_gt(shardfuzz.base1, shardfuzz.base1) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::text) > ($2::text); END';
    CREATE FUNCTION shardfuzz.base1_ne(shardfuzz.base1, shardfuzz.base1) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::text) <> ($2::text); END';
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
    SELECT 1 AS c2 FROM t1 r1 CROSS JOIN t1 r2 WHERE r2.c1 = r1.c1 GROUP BY r2.c1::text::text COLLATE "C";

- fingerprint: "e41066abac"
  title: "Citus: error \"attribute ? of type ?\" with a collation"
  status: "open"
  link: "examples/bugs/citus/relabel-to-collate-drops-cast.sql"
  engine: "citus"
  kind: "error"
  trigger:
    - "collation"
  error: "42804 attribute"
  target: |
    DROP TABLE IF EXISTS shardfuzz.t1, shardfuzz.t2, shardfuzz.t3, shardfuzz.t4 CASCADE;
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET citus.shard_count = 4;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c2 varchar);
    SELECT create_distributed_table('t1', 'c2');
    INSERT INTO t1 (c2) VALUES ('');
    -- probe
    SELECT r1.c2::text COLLATE "C" AS c1 FROM t1 r1;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c2 varchar);
    INSERT INTO t1 (c2) VALUES ('');
    -- probe
    SELECT r1.c2::text COLLATE "C" AS c1 FROM t1 r1;

# A column of a recursively planned table reads as NULL when only a subquery in the select list uses it
- fingerprint: "d316d4a899"
  title: "Citus: wrong rows with a left join, VALUES, EXISTS, an outer reference, an outer reference across two levels and a CTE"
  status: "open"
  link: "examples/bugs/citus/required-columns-miss-subquery-output.sql"
  engine: "citus"
  kind: "rows"
  trigger:
    - "correlation"
    - "cte"
    - "exists"
    - "left-join"
    - "skip-level-correlation"
    - "values"
  target: |
    DROP TABLE IF EXISTS shardfuzz.t1, shardfuzz.t2, shardfuzz.t3, shardfuzz.t4 CASCADE;
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET citus.shard_count = 4;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4);
    SELECT create_distributed_table('t1', 'c1');
    INSERT INTO t1 (c1) VALUES (1);
    -- probe
    SELECT EXISTS (WITH w1 AS (SELECT 1 AS c2 FROM t1 r3) SELECT 1 AS c3 FROM w1 r4 WHERE 1 = r2.c1) AS c3 FROM (VALUES (5)) r1 (c1) LEFT JOIN t1 r2 ON true;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4);
    INSERT INTO t1 (c1) VALUES (1);
    -- probe
    SELECT EXISTS (WITH w1 AS (SELECT 1 AS c2 FROM t1 r3) SELECT 1 AS c3 FROM w1 r4 WHERE 1 = r2.c1) AS c3 FROM (VALUES (5)) r1 (c1) LEFT JOIN t1 r2 ON true;

# A row comparison such as (a, b) < (c, d) is sent with the first column's operator schema for every column
- fingerprint: "122e295f9e"
  title: "Citus: error \"operator does not exist: ?\" with a row comparison and a base type with its own default classes"
  status: "open"
  link: "examples/bugs/citus/row-compare-first-operator.sql"
  engine: "citus"
  kind: "error"
  trigger:
    - "base-type"
    - "row-comparison"
  error: "42883 operator"
  target: |
    DROP TABLE IF EXISTS shardfuzz.t1, shardfuzz.t2, shardfuzz.t3, shardfuzz.t4 CASCADE;
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET citus.shard_count = 4;
    SET search_path = shardfuzz;
    SELECT 1 / bool_and(success)::int4 AS all_succeeded FROM run_command_on_all_nodes($ddl$DO $do$BEGIN
    SET LOCAL citus.enable_ddl_propagation = off;
    SET LOCAL search_path = shardfuzz;
    CREATE TYPE shardfuzz.base1;
    CREATE FUNCTION shardfuzz.base1_in(cstring) RETURNS shardfuzz.base1 LANGUAGE internal IMMUTABLE STRICT AS 'textin';
    CREATE FUNCTION shardfuzz.base1_out(shardfuzz.base1) RETURNS cstring LANGUAGE internal IMMUTABLE STRICT AS 'textout';
    CREATE TYPE shardfuzz.base1 (INPUT = shardfuzz.base1_in, OUTPUT = shardfuzz.base1_out, LIKE = text);
    CREATE CAST (shardfuzz.base1 AS text) WITHOUT FUNCTION;
    CREATE CAST (text AS shardfuzz.base1) WITHOUT FUNCTION;
    CREATE FUNCTION shardfuzz.base1_eq(shardfuzz.base1, shardfuzz.base1) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::text) = ($2::text); END';
    CREATE FUNCTION shardfuzz.base1_lt(shardfuzz.base1, shardfuzz.base1) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::text) < ($2::text); END';
    CREATE FUNCTION shardfuzz.base1_le(shardfuzz.base1, shardfuzz.base1) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::text) <= ($2::text); END';
    CREATE FUNCTION shardfuzz.base1_ge(shardfuzz.base1, shardfuzz.base1) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::text) >= ($2::text); END';
    CREATE FUNCTION shardfuzz.base1_gt(shardfuzz.base1, shardfuzz.base1) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::text) > ($2::text); END';
    CREATE FUNCTION shardfuzz.base1_ne(shardfuzz.base1, shardfuzz.base1) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::text) <> ($2::text); END';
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
    END$do$ $ddl$);
    INSERT INTO pg_dist_object (classid, objid, objsubid) SELECT classid, objid, 0 FROM pg_depend WHERE refclassid = 'pg_namespace'::regclass AND refobjid IN ('shardfuzz'::regnamespace) ON CONFLICT DO NOTHING;
    CREATE TABLE t1 (c2 base1);
    SELECT create_distributed_table('t1', 'c2');
    -- probe
    SELECT 1 AS c1 FROM t1 r1 WHERE (r1.c2, 1) < ('b'::base1, 8);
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
    CREATE FUNCTION shardfuzz.base1_eq(shardfuzz.base1, shardfuzz.base1) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::text) = ($2::text); END';
    CREATE FUNCTION shardfuzz.base1_lt(shardfuzz.base1, shardfuzz.base1) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::text) < ($2::text); END';
    CREATE FUNCTION shardfuzz.base1_le(shardfuzz.base1, shardfuzz.base1) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::text) <= ($2::text); END';
    CREATE FUNCTION shardfuzz.base1_ge(shardfuzz.base1, shardfuzz.base1) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::text) >= ($2::text); END';
    CREATE FUNCTION shardfuzz.base1_gt(shardfuzz.base1, shardfuzz.base1) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::text) > ($2::text); END';
    CREATE FUNCTION shardfuzz.base1_ne(shardfuzz.base1, shardfuzz.base1) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::text) <> ($2::text); END';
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
    CREATE TABLE t1 (c2 base1);
    -- probe
    SELECT 1 AS c1 FROM t1 r1 WHERE (r1.c2, 1) < ('b'::base1, 8);

- fingerprint: "1c461562ed"
  title: "Citus: rows lost with a row comparison and citext"
  status: "open"
  link: "examples/bugs/citus/row-compare-first-operator.sql"
  engine: "citus"
  kind: "rows"
  trigger:
    - "citext"
    - "row-comparison"
  target: |
    DROP TABLE IF EXISTS shardfuzz.t1, shardfuzz.t2, shardfuzz.t3, shardfuzz.t4 CASCADE;
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    CREATE SCHEMA IF NOT EXISTS shardfuzz_ext;
    CREATE EXTENSION IF NOT EXISTS citext SCHEMA shardfuzz_ext;
    SET citus.shard_count = 4;
    SET search_path = shardfuzz, shardfuzz_ext, public;
    CREATE TABLE t1 (c1 citext, c2 int4);
    SELECT create_distributed_table('t1', 'c1');
    INSERT INTO t1 (c1, c2) VALUES ('a', 5);
    -- probe
    SELECT 1 AS c3 FROM t1 r1 WHERE (r1.c2, r1.c1) <= (5, 'A'::citext);
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    CREATE SCHEMA IF NOT EXISTS shardfuzz_ext;
    CREATE EXTENSION IF NOT EXISTS citext SCHEMA shardfuzz_ext;
    SET search_path = shardfuzz, shardfuzz_ext, public;
    CREATE TABLE t1 (c1 citext, c2 int4);
    INSERT INTO t1 (c1, c2) VALUES ('a', 5);
    -- probe
    SELECT 1 AS c3 FROM t1 r1 WHERE (r1.c2, r1.c1) <= (5, 'A'::citext);

- fingerprint: "45b3dbada7"
  title: "Citus: rows lost with a cross-type comparison, a match on the distribution key, a row comparison, citext and a user function"
  status: "open"
  link: "examples/bugs/citus/row-compare-first-operator.sql"
  engine: "citus"
  kind: "rows"
  trigger:
    - "citext"
    - "cross-type-comparison"
    - "distribution-key-join"
    - "row-comparison"
    - "user-function"
  target: |
    DROP TABLE IF EXISTS shardfuzz.t1, shardfuzz.t2, shardfuzz.t3, shardfuzz.t4 CASCADE;
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    CREATE SCHEMA IF NOT EXISTS shardfuzz_ext;
    CREATE EXTENSION IF NOT EXISTS citext SCHEMA shardfuzz_ext;
    SET citus.shard_count = 4;
    SET search_path = shardfuzz, shardfuzz_ext, public;
    CREATE FUNCTION shardfuzz.function1(citext) RETURNS text LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN $1::text; END';
    CREATE TABLE t1 (c1 citext, c2 citext);
    SELECT create_distributed_table('t1', 'c1');
    INSERT INTO t1 (c1, c2) VALUES ('B', 'a');
    -- probe
    SELECT 1 AS c1 FROM t1 r1 WHERE (function1(r1.c1), r1.c2) < (r1.c1, 'B'::citext);
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    CREATE SCHEMA IF NOT EXISTS shardfuzz_ext;
    CREATE EXTENSION IF NOT EXISTS citext SCHEMA shardfuzz_ext;
    SET search_path = shardfuzz, shardfuzz_ext, public;
    CREATE FUNCTION shardfuzz.function1(citext) RETURNS text LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN $1::text; END';
    CREATE TABLE t1 (c1 citext, c2 citext);
    INSERT INTO t1 (c1, c2) VALUES ('B', 'a');
    -- probe
    SELECT 1 AS c1 FROM t1 r1 WHERE (function1(r1.c1), r1.c2) < (r1.c1, 'B'::citext);

- fingerprint: "615be43a35"
  title: "Citus: error \"operator does not exist: ?\" with a row comparison and a custom = ahead of pg_catalog on search_path"
  status: "open"
  link: "examples/bugs/citus/row-compare-first-operator.sql"
  engine: "citus"
  kind: "error"
  trigger:
    - "row-comparison"
    - "shadowed-operators"
  error: "42883 operator"
  target: |
    DROP TABLE IF EXISTS shardfuzz.t1, shardfuzz.t2, shardfuzz.t3, shardfuzz.t4 CASCADE;
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET citus.shard_count = 4;
    SET search_path = shardfuzz;
    SELECT 1 / bool_and(success)::int4 AS all_succeeded FROM run_command_on_all_nodes($ddl$DO $do$BEGIN
    SET LOCAL citus.enable_ddl_propagation = off;
    SET LOCAL search_path = shardfuzz;
    CREATE FUNCTION shardfuzz.family1_eq(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::int8) OPERATOR(pg_catalog.=) ($2::int8); END';
    CREATE FUNCTION shardfuzz.family1_lt(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::int8) OPERATOR(pg_catalog.<) ($2::int8); END';
    CREATE FUNCTION shardfuzz.family1_le(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::int8) OPERATOR(pg_catalog.<=) ($2::int8); END';
    CREATE FUNCTION shardfuzz.family1_ge(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::int8) OPERATOR(pg_catalog.>=) ($2::int8); END';
    CREATE FUNCTION shardfuzz.family1_gt(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::int8) OPERATOR(pg_catalog.>) ($2::int8); END';
    CREATE FUNCTION shardfuzz.family1_ne(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::int8) OPERATOR(pg_catalog.<>) ($2::int8); END';
    CREATE OPERATOR shardfuzz.= (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_eq, COMMUTATOR = OPERATOR(shardfuzz.=), MERGES, NEGATOR = OPERATOR(shardfuzz.<>), RESTRICT = eqsel, JOIN = eqjoinsel);
    CREATE OPERATOR shardfuzz.< (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_lt, COMMUTATOR = OPERATOR(shardfuzz.>), NEGATOR = OPERATOR(shardfuzz.>=), RESTRICT = scalarltsel, JOIN = scalarltjoinsel);
    CREATE OPERATOR shardfuzz.<= (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_le, COMMUTATOR = OPERATOR(shardfuzz.>=), NEGATOR = OPERATOR(shardfuzz.>), RESTRICT = scalarltsel, JOIN = scalarltjoinsel);
    CREATE OPERATOR shardfuzz.>= (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_ge, COMMUTATOR = OPERATOR(shardfuzz.<=), NEGATOR = OPERATOR(shardfuzz.<), RESTRICT = scalargtsel, JOIN = scalargtjoinsel);
    CREATE OPERATOR shardfuzz.> (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_gt, COMMUTATOR = OPERATOR(shardfuzz.<), NEGATOR = OPERATOR(shardfuzz.<=), RESTRICT = scalargtsel, JOIN = scalargtjoinsel);
    CREATE OPERATOR shardfuzz.<> (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_ne, COMMUTATOR = OPERATOR(shardfuzz.<>), NEGATOR = OPERATOR(shardfuzz.=), RESTRICT = neqsel, JOIN = neqjoinsel);
    CREATE FUNCTION shardfuzz.family1_cmp(int4, int4) RETURNS int4 LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN btint8cmp($1::int8, $2::int8); END';
    CREATE OPERATOR CLASS shardfuzz.family1_ops FOR TYPE int4 USING btree AS OPERATOR 1 shardfuzz.<, OPERATOR 2 shardfuzz.<=, OPERATOR 3 shardfuzz.=, OPERATOR 4 shardfuzz.>=, OPERATOR 5 shardfuzz.>, FUNCTION 1 shardfuzz.family1_cmp(int4, int4);
    END$do$ $ddl$);
    INSERT INTO pg_dist_object (classid, objid, objsubid) SELECT classid, objid, 0 FROM pg_depend WHERE refclassid = 'pg_namespace'::regclass AND refobjid IN ('shardfuzz'::regnamespace) ON CONFLICT DO NOTHING;
    CREATE TABLE t1 (c2 int4);
    SELECT create_reference_table('t1');
    SET search_path = shardfuzz, pg_catalog, shardfuzz, shardfuzz_near, shardfuzz_ext, public;
    -- probe
    SELECT 1 AS c1 FROM t1 r1 WHERE (1, '0'::float8) < (2, 0);
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE FUNCTION shardfuzz.family1_eq(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::int8) OPERATOR(pg_catalog.=) ($2::int8); END';
    CREATE FUNCTION shardfuzz.family1_lt(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::int8) OPERATOR(pg_catalog.<) ($2::int8); END';
    CREATE FUNCTION shardfuzz.family1_le(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::int8) OPERATOR(pg_catalog.<=) ($2::int8); END';
    CREATE FUNCTION shardfuzz.family1_ge(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::int8) OPERATOR(pg_catalog.>=) ($2::int8); END';
    CREATE FUNCTION shardfuzz.family1_gt(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::int8) OPERATOR(pg_catalog.>) ($2::int8); END';
    CREATE FUNCTION shardfuzz.family1_ne(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::int8) OPERATOR(pg_catalog.<>) ($2::int8); END';
    CREATE OPERATOR shardfuzz.= (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_eq, COMMUTATOR = OPERATOR(shardfuzz.=), MERGES, NEGATOR = OPERATOR(shardfuzz.<>), RESTRICT = eqsel, JOIN = eqjoinsel);
    CREATE OPERATOR shardfuzz.< (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_lt, COMMUTATOR = OPERATOR(shardfuzz.>), NEGATOR = OPERATOR(shardfuzz.>=), RESTRICT = scalarltsel, JOIN = scalarltjoinsel);
    CREATE OPERATOR shardfuzz.<= (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_le, COMMUTATOR = OPERATOR(shardfuzz.>=), NEGATOR = OPERATOR(shardfuzz.>), RESTRICT = scalarltsel, JOIN = scalarltjoinsel);
    CREATE OPERATOR shardfuzz.>= (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_ge, COMMUTATOR = OPERATOR(shardfuzz.<=), NEGATOR = OPERATOR(shardfuzz.<), RESTRICT = scalargtsel, JOIN = scalargtjoinsel);
    CREATE OPERATOR shardfuzz.> (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_gt, COMMUTATOR = OPERATOR(shardfuzz.<), NEGATOR = OPERATOR(shardfuzz.<=), RESTRICT = scalargtsel, JOIN = scalargtjoinsel);
    CREATE OPERATOR shardfuzz.<> (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_ne, COMMUTATOR = OPERATOR(shardfuzz.<>), NEGATOR = OPERATOR(shardfuzz.=), RESTRICT = neqsel, JOIN = neqjoinsel);
    CREATE FUNCTION shardfuzz.family1_cmp(int4, int4) RETURNS int4 LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN btint8cmp($1::int8, $2::int8); END';
    CREATE OPERATOR CLASS shardfuzz.family1_ops FOR TYPE int4 USING btree AS OPERATOR 1 shardfuzz.<, OPERATOR 2 shardfuzz.<=, OPERATOR 3 shardfuzz.=, OPERATOR 4 shardfuzz.>=, OPERATOR 5 shardfuzz.>, FUNCTION 1 shardfuzz.family1_cmp(int4, int4);
    CREATE TABLE t1 (c2 int4);
    SET search_path = shardfuzz, pg_catalog, shardfuzz, shardfuzz_near, shardfuzz_ext, public;
    -- probe
    SELECT 1 AS c1 FROM t1 r1 WHERE (1, '0'::float8) < (2, 0);

# An aggregate that cannot be split across shards crashes the coordinator as a window function's argument
- fingerprint: "895e59ef9c"
  title: "Citus: crash with an ordered-set aggregate and a window function"
  status: "open"
  link: "examples/bugs/citus/row-gather-aggregate-inside-window.sql"
  engine: "citus"
  kind: "crash"
  trigger:
    - "ordered-set-aggregate"
    - "window"
  target: |
    DROP TABLE IF EXISTS shardfuzz.t1, shardfuzz.t2, shardfuzz.t3, shardfuzz.t4 CASCADE;
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET citus.shard_count = 4;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4);
    SELECT create_distributed_table('t1', 'c1');
    -- probe
    SELECT count(mode() WITHIN GROUP (ORDER BY 1)) OVER () AS c2 FROM t1 r1;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4);
    -- probe
    SELECT count(mode() WITHIN GROUP (ORDER BY 1)) OVER () AS c2 FROM t1 r1;

- fingerprint: "c47d2fb185"
  title: "Citus: crash with a window function and a user aggregate"
  status: "open"
  link: "examples/bugs/citus/row-gather-aggregate-inside-window.sql"
  engine: "citus"
  kind: "crash"
  trigger:
    - "user-aggregate"
    - "window"
  target: |
    DROP TABLE IF EXISTS shardfuzz.t1, shardfuzz.t2, shardfuzz.t3, shardfuzz.t4 CASCADE;
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET citus.shard_count = 4;
    SET search_path = shardfuzz;
    CREATE AGGREGATE shardfuzz.aggregate1(int4) (SFUNC = int4larger, STYPE = int4);
    CREATE TABLE t1 (c1 int4);
    SELECT create_distributed_table('t1', 'c1');
    -- probe
    SELECT count(shardfuzz.aggregate1(1)) OVER () AS c2 FROM t1 r1;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE AGGREGATE shardfuzz.aggregate1(int4) (SFUNC = int4larger, STYPE = int4);
    CREATE TABLE t1 (c1 int4);
    -- probe
    SELECT count(shardfuzz.aggregate1(1)) OVER () AS c2 FROM t1 r1;

- fingerprint: "43394d53bb"
  title: "Citus: crash with an aggregate with ORDER BY and a window function"
  status: "open"
  link: "examples/bugs/citus/row-gather-aggregate-inside-window.sql"
  engine: "citus"
  kind: "crash"
  trigger:
    - "ordered-aggregate"
    - "window"
  target: |
    DROP TABLE IF EXISTS shardfuzz.t1, shardfuzz.t2, shardfuzz.t3, shardfuzz.t4 CASCADE;
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET citus.shard_count = 4;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c2 text);
    SELECT create_distributed_table('t1', 'c2');
    -- probe
    SELECT count(string_agg(r1.c2, ',' ORDER BY r1.c2)) OVER () AS c1 FROM t1 r1;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c2 text);
    -- probe
    SELECT count(string_agg(r1.c2, ',' ORDER BY r1.c2)) OVER () AS c1 FROM t1 r1;

# (a, b) IN (subquery) is sent with the first column's operator schema, so other columns get a wrong = or none
- fingerprint: "6160781157"
  title: "Citus: error \"operator does not exist: ?\" with IN (subquery) and a custom = ahead of pg_catalog on search_path"
  status: "open"
  link: "examples/bugs/citus/row-sublink-first-operator.sql"
  engine: "citus"
  kind: "error"
  trigger:
    - "in-subquery"
    - "shadowed-operators"
  error: "42883 operator"
  target: |
    DROP TABLE IF EXISTS shardfuzz.t1, shardfuzz.t2, shardfuzz.t3, shardfuzz.t4 CASCADE;
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET citus.shard_count = 4;
    SET search_path = shardfuzz;
    SELECT 1 / bool_and(success)::int4 AS all_succeeded FROM run_command_on_all_nodes($ddl$DO $do$BEGIN
    SET LOCAL citus.enable_ddl_propagation = off;
    SET LOCAL search_path = shardfuzz;
    CREATE FUNCTION shardfuzz.family1_eq(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::int8) OPERATOR(pg_catalog.=) ($2::int8); END';
    CREATE FUNCTION shardfuzz.family1_lt(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::int8) OPERATOR(pg_catalog.<) ($2::int8); END';
    CREATE FUNCTION shardfuzz.family1_le(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::int8) OPERATOR(pg_catalog.<=) ($2::int8); END';
    CREATE FUNCTION shardfuzz.family1_ge(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::int8) OPERATOR(pg_catalog.>=) ($2::int8); END';
    CREATE FUNCTION shardfuzz.family1_gt(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::int8) OPERATOR(pg_catalog.>) ($2::int8); END';
    CREATE FUNCTION shardfuzz.family1_ne(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::int8) OPERATOR(pg_catalog.<>) ($2::int8); END';
    CREATE OPERATOR shardfuzz.= (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_eq, COMMUTATOR = OPERATOR(shardfuzz.=), MERGES, NEGATOR = OPERATOR(shardfuzz.<>), RESTRICT = eqsel, JOIN = eqjoinsel);
    CREATE OPERATOR shardfuzz.< (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_lt, COMMUTATOR = OPERATOR(shardfuzz.>), NEGATOR = OPERATOR(shardfuzz.>=), RESTRICT = scalarltsel, JOIN = scalarltjoinsel);
    CREATE OPERATOR shardfuzz.<= (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_le, COMMUTATOR = OPERATOR(shardfuzz.>=), NEGATOR = OPERATOR(shardfuzz.>), RESTRICT = scalarltsel, JOIN = scalarltjoinsel);
    CREATE OPERATOR shardfuzz.>= (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_ge, COMMUTATOR = OPERATOR(shardfuzz.<=), NEGATOR = OPERATOR(shardfuzz.<), RESTRICT = scalargtsel, JOIN = scalargtjoinsel);
    CREATE OPERATOR shardfuzz.> (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_gt, COMMUTATOR = OPERATOR(shardfuzz.<), NEGATOR = OPERATOR(shardfuzz.<=), RESTRICT = scalargtsel, JOIN = scalargtjoinsel);
    CREATE OPERATOR shardfuzz.<> (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_ne, COMMUTATOR = OPERATOR(shardfuzz.<>), NEGATOR = OPERATOR(shardfuzz.=), RESTRICT = neqsel, JOIN = neqjoinsel);
    CREATE FUNCTION shardfuzz.family1_cmp(int4, int4) RETURNS int4 LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN btint8cmp($1::int8, $2::int8); END';
    CREATE OPERATOR CLASS shardfuzz.family1_ops FOR TYPE int4 USING btree AS OPERATOR 1 shardfuzz.<, OPERATOR 2 shardfuzz.<=, OPERATOR 3 shardfuzz.=, OPERATOR 4 shardfuzz.>=, OPERATOR 5 shardfuzz.>, FUNCTION 1 shardfuzz.family1_cmp(int4, int4);
    END$do$ $ddl$);
    INSERT INTO pg_dist_object (classid, objid, objsubid) SELECT classid, objid, 0 FROM pg_depend WHERE refclassid = 'pg_namespace'::regclass AND refobjid IN ('shardfuzz'::regnamespace) ON CONFLICT DO NOTHING;
    CREATE TABLE t1 (c1 text);
    SELECT create_reference_table('t1');
    SET search_path = shardfuzz, pg_catalog, shardfuzz, shardfuzz_near, shardfuzz_ext, public;
    -- probe
    SELECT 1 AS c1 FROM t1 r1 WHERE (1, r1.c1) IN (SELECT 1 AS c2, r2.c1 FROM t1 r2);
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE FUNCTION shardfuzz.family1_eq(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::int8) OPERATOR(pg_catalog.=) ($2::int8); END';
    CREATE FUNCTION shardfuzz.family1_lt(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::int8) OPERATOR(pg_catalog.<) ($2::int8); END';
    CREATE FUNCTION shardfuzz.family1_le(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::int8) OPERATOR(pg_catalog.<=) ($2::int8); END';
    CREATE FUNCTION shardfuzz.family1_ge(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::int8) OPERATOR(pg_catalog.>=) ($2::int8); END';
    CREATE FUNCTION shardfuzz.family1_gt(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::int8) OPERATOR(pg_catalog.>) ($2::int8); END';
    CREATE FUNCTION shardfuzz.family1_ne(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::int8) OPERATOR(pg_catalog.<>) ($2::int8); END';
    CREATE OPERATOR shardfuzz.= (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_eq, COMMUTATOR = OPERATOR(shardfuzz.=), MERGES, NEGATOR = OPERATOR(shardfuzz.<>), RESTRICT = eqsel, JOIN = eqjoinsel);
    CREATE OPERATOR shardfuzz.< (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_lt, COMMUTATOR = OPERATOR(shardfuzz.>), NEGATOR = OPERATOR(shardfuzz.>=), RESTRICT = scalarltsel, JOIN = scalarltjoinsel);
    CREATE OPERATOR shardfuzz.<= (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_le, COMMUTATOR = OPERATOR(shardfuzz.>=), NEGATOR = OPERATOR(shardfuzz.>), RESTRICT = scalarltsel, JOIN = scalarltjoinsel);
    CREATE OPERATOR shardfuzz.>= (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_ge, COMMUTATOR = OPERATOR(shardfuzz.<=), NEGATOR = OPERATOR(shardfuzz.<), RESTRICT = scalargtsel, JOIN = scalargtjoinsel);
    CREATE OPERATOR shardfuzz.> (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_gt, COMMUTATOR = OPERATOR(shardfuzz.<), NEGATOR = OPERATOR(shardfuzz.<=), RESTRICT = scalargtsel, JOIN = scalargtjoinsel);
    CREATE OPERATOR shardfuzz.<> (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_ne, COMMUTATOR = OPERATOR(shardfuzz.<>), NEGATOR = OPERATOR(shardfuzz.=), RESTRICT = neqsel, JOIN = neqjoinsel);
    CREATE FUNCTION shardfuzz.family1_cmp(int4, int4) RETURNS int4 LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN btint8cmp($1::int8, $2::int8); END';
    CREATE OPERATOR CLASS shardfuzz.family1_ops FOR TYPE int4 USING btree AS OPERATOR 1 shardfuzz.<, OPERATOR 2 shardfuzz.<=, OPERATOR 3 shardfuzz.=, OPERATOR 4 shardfuzz.>=, OPERATOR 5 shardfuzz.>, FUNCTION 1 shardfuzz.family1_cmp(int4, int4);
    CREATE TABLE t1 (c1 text);
    SET search_path = shardfuzz, pg_catalog, shardfuzz, shardfuzz_near, shardfuzz_ext, public;
    -- probe
    SELECT 1 AS c1 FROM t1 r1 WHERE (1, r1.c1) IN (SELECT 1 AS c2, r2.c1 FROM t1 r2);

- fingerprint: "8e1a1c6e2a"
  title: "Citus: rows lost with IN (subquery) and citext"
  status: "open"
  link: "examples/bugs/citus/row-sublink-first-operator.sql"
  engine: "citus"
  kind: "rows"
  trigger:
    - "citext"
    - "in-subquery"
  target: |
    DROP TABLE IF EXISTS shardfuzz.t1, shardfuzz.t2, shardfuzz.t3, shardfuzz.t4 CASCADE;
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    CREATE SCHEMA IF NOT EXISTS shardfuzz_ext;
    CREATE EXTENSION IF NOT EXISTS citext SCHEMA shardfuzz_ext;
    SET citus.shard_count = 4;
    SET search_path = shardfuzz, shardfuzz_ext, public;
    CREATE TABLE t1 (c1 citext, c2 int4, c3 citext);
    SELECT create_distributed_table('t1', 'c1');
    INSERT INTO t1 (c1, c2, c3) VALUES ('AB', 3, 'ab');
    -- probe
    SELECT 1 AS c1 FROM t1 r1 WHERE (r1.c2, r1.c3) IN (SELECT r2.c2, r2.c1 FROM t1 r2);
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    CREATE SCHEMA IF NOT EXISTS shardfuzz_ext;
    CREATE EXTENSION IF NOT EXISTS citext SCHEMA shardfuzz_ext;
    SET search_path = shardfuzz, shardfuzz_ext, public;
    CREATE TABLE t1 (c1 citext, c2 int4, c3 citext);
    INSERT INTO t1 (c1, c2, c3) VALUES ('AB', 3, 'ab');
    -- probe
    SELECT 1 AS c1 FROM t1 r1 WHERE (r1.c2, r1.c3) IN (SELECT r2.c2, r2.c1 FROM t1 r2);

# After FULL JOIN USING, a same-named column of another table is sent under an alias that the shard lacks
- fingerprint: "019b962716"
  title: "Citus: error \"column ? does not exist\" with a full join and JOIN USING"
  status: "open"
  link: "examples/bugs/citus/shard-column-aliases-omitted.sql"
  engine: "citus"
  kind: "error"
  trigger:
    - "full-join"
    - "join-using"
  error: "42703 column"
  target: |
    DROP TABLE IF EXISTS shardfuzz.t1, shardfuzz.t2, shardfuzz.t3, shardfuzz.t4 CASCADE;
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET citus.shard_count = 4;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4);
    SELECT create_reference_table('t1');
    -- probe
    SELECT 1 AS c2 FROM t1 r1 FULL JOIN t1 r2 USING (c1) JOIN t1 r3 ON 1 = r3.c1;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4);
    -- probe
    SELECT 1 AS c2 FROM t1 r1 FULL JOIN t1 r2 USING (c1) JOIN t1 r3 ON 1 = r3.c1;

# INSERT ... SELECT on a single-shard table with a stable function is sent with IS NOT NULL on no column
- fingerprint: "a16b10fb4b"
  title: "Citus: error \"syntax error at or near ?\" with an enum and a single-shard table"
  status: "open"
  link: "examples/bugs/citus/single-shard-not-null-filter.sql"
  engine: "citus"
  kind: "error"
  trigger:
    - "enum"
    - "single-shard"
  error: "42601 syntax"
  target: |
    DROP TABLE IF EXISTS shardfuzz.t1, shardfuzz.t2, shardfuzz.t3, shardfuzz.t4 CASCADE;
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET citus.shard_count = 4;
    SET search_path = shardfuzz;
    CREATE TYPE shardfuzz.enum1 AS ENUM ('red', 'green', 'blue', 'cyan', 'pink');
    CREATE TABLE t1 (c1 enum1);
    SELECT create_distributed_table('t1', NULL);
    -- probe
    INSERT INTO t1 (c1) SELECT r2.c1 FROM t1 r2 RETURNING c1::text AS c2;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TYPE shardfuzz.enum1 AS ENUM ('red', 'green', 'blue', 'cyan', 'pink');
    CREATE TABLE t1 (c1 enum1);
    -- probe
    INSERT INTO t1 (c1) SELECT r2.c1 FROM t1 r2 RETURNING c1::text AS c2;

# A set-returning function yields one row per group when GROUP BY is finished on the coordinator
- fingerprint: "e891c81cc1"
  title: "Citus: rows lost with GROUP BY and a set-returning function"
  status: "open"
  link: "examples/bugs/citus/srf-before-regroup.sql"
  engine: "citus"
  kind: "rows"
  trigger:
    - "group-by"
    - "set-returning-function"
  target: |
    DROP TABLE IF EXISTS shardfuzz.t1, shardfuzz.t2, shardfuzz.t3, shardfuzz.t4 CASCADE;
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET citus.shard_count = 4;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4, c3 int4);
    SELECT create_distributed_table('t1', 'c1');
    INSERT INTO t1 (c1, c3) VALUES (0, 1);
    -- probe
    SELECT generate_series(1, 2) AS c2 FROM t1 r1 GROUP BY r1.c3;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4, c3 int4);
    INSERT INTO t1 (c1, c3) VALUES (0, 1);
    -- probe
    SELECT generate_series(1, 2) AS c2 FROM t1 r1 GROUP BY r1.c3;

# UNION is pushed down though a branch over a subquery does not give the distribution column, and leaves duplicates
- fingerprint: "224dbcd39c"
  title: "Citus: extra rows with UNION"
  status: "open"
  link: "examples/bugs/citus/union-branch-without-key-pushed-down.sql"
  engine: "citus"
  kind: "rows"
  trigger:
    - "union"
  target: |
    DROP TABLE IF EXISTS shardfuzz.t1, shardfuzz.t2, shardfuzz.t3, shardfuzz.t4 CASCADE;
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET citus.shard_count = 4;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4);
    SELECT create_distributed_table('t1', 'c1');
    INSERT INTO t1 (c1) VALUES (0), (2);
    -- probe
    SELECT 1 AS c2 FROM (SELECT r1.c1 FROM t1 r1 UNION SELECT 1 AS c3 FROM (SELECT r3.c1 FROM t1 r3) r2) r4;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4);
    INSERT INTO t1 (c1) VALUES (2), (0);
    -- probe
    SELECT 1 AS c2 FROM (SELECT r1.c1 FROM t1 r1 UNION SELECT 1 AS c3 FROM (SELECT r3.c1 FROM t1 r3) r2) r4;

- fingerprint: "f535fd861e"
  title: "Citus: extra rows with UNION and citext"
  status: "open"
  link: "examples/bugs/citus/union-branch-without-key-pushed-down.sql"
  engine: "citus"
  kind: "rows"
  trigger:
    - "citext"
    - "union"
  target: |
    DROP TABLE IF EXISTS shardfuzz.t1, shardfuzz.t2, shardfuzz.t3, shardfuzz.t4 CASCADE;
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    CREATE SCHEMA IF NOT EXISTS shardfuzz_ext;
    CREATE EXTENSION IF NOT EXISTS citext SCHEMA shardfuzz_ext;
    SET citus.shard_count = 4;
    SET search_path = shardfuzz, shardfuzz_ext, public;
    CREATE TABLE t1 (c1 citext, c2 citext);
    SELECT create_distributed_table('t1', 'c1');
    INSERT INTO t1 (c1, c2) VALUES ('b', 'a'), ('A', 'B');
    -- probe
    SELECT 1 AS c2 FROM (SELECT r1.c1 FROM t1 r1 UNION SELECT r3.c3 AS c1 FROM (SELECT r2.c1, r2.c2 AS c3 FROM t1 r2) r3) r4;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    CREATE SCHEMA IF NOT EXISTS shardfuzz_ext;
    CREATE EXTENSION IF NOT EXISTS citext SCHEMA shardfuzz_ext;
    SET search_path = shardfuzz, shardfuzz_ext, public;
    CREATE TABLE t1 (c1 citext, c2 citext);
    INSERT INTO t1 (c1, c2) VALUES ('A', 'B'), ('b', 'a');
    -- probe
    SELECT 1 AS c2 FROM (SELECT r1.c1 FROM t1 r1 UNION SELECT r3.c3 AS c1 FROM (SELECT r2.c1, r2.c2 AS c3 FROM t1 r2) r3) r4;

# A select-list subquery beside a UNION ALL in FROM is pushed down unjoined and sees only one shard
- fingerprint: "8c141f06ed"
  title: "Citus: wrong rows with IN (subquery) and UNION ALL"
  status: "open"
  link: "examples/bugs/citus/union-equivalence-takes-in-sublink.sql"
  engine: "citus"
  kind: "rows"
  trigger:
    - "in-subquery"
    - "union-all"
  target: |
    DROP TABLE IF EXISTS shardfuzz.t1, shardfuzz.t2, shardfuzz.t3, shardfuzz.t4 CASCADE;
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET citus.shard_count = 4;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4);
    SELECT create_distributed_table('t1', 'c1');
    INSERT INTO t1 (c1) VALUES (7), (2);
    -- probe
    SELECT 2 IN (SELECT r4.c1 FROM t1 r4) AS c2 FROM (SELECT r2.c1 FROM t1 r2 UNION ALL SELECT r3.c1 FROM t1 r3) r1;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4);
    INSERT INTO t1 (c1) VALUES (2), (7);
    -- probe
    SELECT 2 IN (SELECT r4.c1 FROM t1 r4) AS c2 FROM (SELECT r2.c1 FROM t1 r2 UNION ALL SELECT r3.c1 FROM t1 r3) r1;

# GROUP BY over UNION ALL is finished per shard when only the first branch gives the distribution column
- fingerprint: "1bd242afaf"
  title: "Citus: extra rows with UNION ALL and GROUP BY"
  status: "open"
  link: "examples/bugs/citus/union-first-branch-as-partition-column.sql"
  engine: "citus"
  kind: "rows"
  trigger:
    - "group-by"
    - "union-all"
  target: |
    DROP TABLE IF EXISTS shardfuzz.t1, shardfuzz.t2, shardfuzz.t3, shardfuzz.t4 CASCADE;
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET citus.shard_count = 4;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4);
    SELECT create_distributed_table('t1', 'c1');
    INSERT INTO t1 (c1) VALUES (2), (0);
    -- probe
    SELECT 1 AS c3 FROM (SELECT r2.c1, r2.c1 AS c2 FROM t1 r2 UNION ALL SELECT r3.c1, 1 AS c4 FROM t1 r3) r1 GROUP BY r1.c2;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4);
    INSERT INTO t1 (c1) VALUES (0), (2);
    -- probe
    SELECT 1 AS c3 FROM (SELECT r2.c1, r2.c1 AS c2 FROM t1 r2 UNION ALL SELECT r3.c1, 1 AS c4 FROM t1 r3) r1 GROUP BY r1.c2;

# A unique index with a coarser operator class on the distribution column admits duplicates across shards
- fingerprint: "2196049224"
  title: "Citus: constraint not enforced with an index with its own class and a unique index"
  status: "open"
  link: "examples/bugs/citus/unique-index-opclass.sql"
  engine: "citus"
  kind: "constraint"
  trigger:
    - "index-class"
    - "unique-index"
  target: |
    DROP TABLE IF EXISTS shardfuzz.t1, shardfuzz.t2, shardfuzz.t3, shardfuzz.t4 CASCADE;
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET citus.shard_count = 4;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 text);
    SELECT create_distributed_table('t1', 'c1');
    INSERT INTO t1 (c1) VALUES ('a'), ('a  ');
    -- probe
    CREATE UNIQUE INDEX t1_i5 ON t1 (c1 bpchar_ops);
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 text);
    INSERT INTO t1 (c1) VALUES ('a  '), ('a');
    -- probe
    CREATE UNIQUE INDEX t1_i5 ON t1 (c1 bpchar_ops);

# An unnamed foreign key is sent to shards as NOT VALID, so adding one to a partitioned table fails
- fingerprint: "9b36103f9a"
  title: "Citus: error \"cannot add NOT VALID foreign key on partitioned table ? referencing relation ?\" with a partitioned table and a foreign key"
  status: "open"
  link: "examples/bugs/citus/unnamed-fk-deparsed-not-valid.sql"
  engine: "citus"
  kind: "error"
  trigger:
    - "foreign-key"
    - "partitioned"
  error: "42809 cannot"
  target: |
    DROP TABLE IF EXISTS shardfuzz.t1, shardfuzz.t2, shardfuzz.t3, shardfuzz.t4 CASCADE;
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET citus.shard_count = 4;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4, PRIMARY KEY (c1));
    SELECT create_distributed_table('t1', 'c1');
    CREATE TABLE t2 (c1 int4, c2 int4) PARTITION BY RANGE (c2);
    CREATE TABLE t2_p0 PARTITION OF t2 FOR VALUES FROM (1) TO (12);
    SELECT create_distributed_table('t2', 'c1');
    -- probe
    DO $probe$BEGIN EXECUTE $sql$ALTER TABLE t2 ADD FOREIGN KEY (c1) REFERENCES t1$sql$; END$probe$;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4, PRIMARY KEY (c1));
    CREATE TABLE t2 (c1 int4, c2 int4);
    ALTER TABLE t2 ADD FOREIGN KEY (c1) REFERENCES t1;
    -- probe
    DO $probe$BEGIN END$probe$;

# A whole-row reference to a recursively planned table has NULL in each column not named elsewhere
- fingerprint: "85a72baeb0"
  title: "Citus: wrong rows with a whole-row reference and a local table"
  status: "open"
  link: "examples/bugs/citus/whole-row-columns-not-required.sql"
  engine: "citus"
  kind: "rows"
  trigger:
    - "local-table"
    - "whole-row"
  target: |
    DROP TABLE IF EXISTS shardfuzz.t1, shardfuzz.t2, shardfuzz.t3, shardfuzz.t4 CASCADE;
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET citus.shard_count = 4;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4);
    SELECT create_distributed_table('t1', 'c1');
    INSERT INTO t1 (c1) VALUES (0);
    CREATE TABLE t2 (c3 int4);
    INSERT INTO t2 (c3) VALUES (0);
    SET citus.local_table_join_policy = 'prefer-distributed';
    -- probe
    SELECT r1 AS c2 FROM t1 r1 CROSS JOIN t2 r2;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4);
    INSERT INTO t1 (c1) VALUES (0);
    CREATE TABLE t2 (c3 int4);
    INSERT INTO t2 (c3) VALUES (0);
    -- probe
    SELECT r1 AS c2 FROM t1 r1 CROSS JOIN t2 r2;

# ORDER BY with LIMIT on an aggregate query without GROUP BY is pushed to workers, where the sort is invalid
- fingerprint: "92eb34c387"
  title: "Citus: error \"operator does not exist: ?\" with a user aggregate and a combine function"
  status: "open"
  link: "examples/bugs/citus/worker-sort-on-ungrouped-aggregate.sql"
  engine: "citus"
  kind: "error"
  trigger:
    - "combine-function"
    - "user-aggregate"
  error: "42883 operator"
  target: |
    DROP TABLE IF EXISTS shardfuzz.t1, shardfuzz.t2, shardfuzz.t3, shardfuzz.t4 CASCADE;
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET citus.shard_count = 4;
    SET search_path = shardfuzz;
    CREATE AGGREGATE shardfuzz.aggregate1(int4) (SFUNC = int4larger, STYPE = int4, COMBINEFUNC = int4larger);
    CREATE TABLE t1 (c1 int4);
    SELECT create_distributed_table('t1', 'c1');
    -- probe
    SELECT shardfuzz.aggregate1(0) AS c2 FROM t1 r1 ORDER BY c2 LIMIT 1;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE AGGREGATE shardfuzz.aggregate1(int4) (SFUNC = int4larger, STYPE = int4, COMBINEFUNC = int4larger);
    CREATE TABLE t1 (c1 int4);
    -- probe
    SELECT shardfuzz.aggregate1(0) AS c2 FROM t1 r1 ORDER BY c2 LIMIT 1;

- fingerprint: "f40a6e61fc"
  title: "Citus: error \"ORDER/GROUP BY expression not found in targetlist\" with an aggregate and LIMIT"
  status: "open"
  link: "examples/bugs/citus/worker-sort-on-ungrouped-aggregate.sql"
  engine: "citus"
  kind: "error"
  trigger:
    - "aggregate"
    - "limit"
  error: "XX000 get_sortgroupref_tle: ORDER/GROUP BY expression not found in targetlist"
  target: |
    DROP TABLE IF EXISTS shardfuzz.t1, shardfuzz.t2, shardfuzz.t3, shardfuzz.t4 CASCADE;
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET citus.shard_count = 4;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4);
    SELECT create_distributed_table('t1', 'c1');
    -- probe
    SELECT count(*) AS c2, 0 AS c3 FROM t1 r1 ORDER BY c2, c3 LIMIT 2;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4);
    -- probe
    SELECT count(*) AS c2, 0 AS c3 FROM t1 r1 ORDER BY c2, c3 LIMIT 2;

# In an aliased join, a recursively planned table's dropped column shifts the names, giving errors or a crash
- fingerprint: "4556515bea"
  title: "Citus: extra rows with a full join, JOIN USING, a local table and a dropped column"
  status: "open"
  link: "examples/bugs/citus/wrapped-relation-dropped-column-aliases.sql"
  engine: "citus"
  kind: "rows"
  trigger:
    - "dropped-column"
    - "full-join"
    - "join-using"
    - "local-table"
  target: |
    DROP TABLE IF EXISTS shardfuzz.t1, shardfuzz.t2, shardfuzz.t3, shardfuzz.t4 CASCADE;
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET citus.shard_count = 4;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (dropped int4, c1 int4);
    SELECT create_distributed_table('t1', 'c1');
    ALTER TABLE t1 DROP COLUMN dropped;
    INSERT INTO t1 (c1) VALUES (2);
    CREATE TABLE t2 (c1 int4);
    -- probe
    SELECT 1 AS c2 FROM t2 r1 FULL JOIN t1 r2 USING (c1) FULL JOIN t1 r3 ON r2.c1 = r3.c1;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4);
    INSERT INTO t1 (c1) VALUES (2);
    CREATE TABLE t2 (c1 int4);
    -- probe
    SELECT 1 AS c2 FROM t2 r1 FULL JOIN t1 r2 USING (c1) FULL JOIN t1 r3 ON r2.c1 = r3.c1;

- fingerprint: "6f7b27ab49"
  title: "Citus: crash with a left join, an aliased join, a function in FROM and a dropped column"
  status: "open"
  link: "examples/bugs/citus/wrapped-relation-dropped-column-aliases.sql"
  engine: "citus"
  kind: "crash"
  trigger:
    - "aliased-join"
    - "dropped-column"
    - "function-scan"
    - "left-join"
  target: |
    DROP TABLE IF EXISTS shardfuzz.t1, shardfuzz.t2, shardfuzz.t3, shardfuzz.t4 CASCADE;
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET citus.shard_count = 4;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (dropped int4, c1 int4, c2 numeric);
    SELECT create_distributed_table('t1', 'c1');
    ALTER TABLE t1 DROP COLUMN dropped;
    INSERT INTO t1 (c1, c2) VALUES (1, '0');
    -- probe
    SELECT r3.c2 FROM (t1 r1 RIGHT JOIN generate_series(1, 4) r2 (c1) ON r1.c1 = r2.c1) r3;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4, c2 numeric);
    INSERT INTO t1 (c1, c2) VALUES (1, '0');
    -- probe
    SELECT r3.c2 FROM (t1 r1 RIGHT JOIN generate_series(1, 4) r2 (c1) ON r1.c1 = r2.c1) r3;

- fingerprint: "7a692214f6"
  title: "Citus: error \"operator does not exist: ?\" with a left join, an aliased join, a base type with its own default classes and a dropped column"
  status: "open"
  link: "examples/bugs/citus/wrapped-relation-dropped-column-aliases.sql"
  engine: "citus"
  kind: "error"
  trigger:
    - "aliased-join"
    - "base-type"
    - "dropped-column"
    - "left-join"
  error: "42883 operator"
  target: |
    DROP TABLE IF EXISTS shardfuzz.t1, shardfuzz.t2, shardfuzz.t3, shardfuzz.t4 CASCADE;
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET citus.shard_count = 4;
    SET search_path = shardfuzz;
    SELECT 1 / bool_and(success)::int4 AS all_succeeded FROM run_command_on_all_nodes($ddl$DO $do$BEGIN
    SET LOCAL citus.enable_ddl_propagation = off;
    SET LOCAL search_path = shardfuzz;
    CREATE TYPE shardfuzz.base1;
    CREATE FUNCTION shardfuzz.base1_in(cstring) RETURNS shardfuzz.base1 LANGUAGE internal IMMUTABLE STRICT AS 'textin';
    CREATE FUNCTION shardfuzz.base1_out(shardfuzz.base1) RETURNS cstring LANGUAGE internal IMMUTABLE STRICT AS 'textout';
    CREATE TYPE shardfuzz.base1 (INPUT = shardfuzz.base1_in, OUTPUT = shardfuzz.base1_out, LIKE = text);
    CREATE CAST (shardfuzz.base1 AS text) WITHOUT FUNCTION;
    CREATE CAST (text AS shardfuzz.base1) WITHOUT FUNCTION;
    CREATE FUNCTION shardfuzz.base1_eq(shardfuzz.base1, shardfuzz.base1) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::text) = ($2::text); END';
    CREATE FUNCTION shardfuzz.base1_lt(shardfuzz.base1, shardfuzz.base1) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::text) < ($2::text); END';
    CREATE FUNCTION shardfuzz.base1_le(shardfuzz.base1, shardfuzz.base1) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::text) <= ($2::text); END';
    CREATE FUNCTION shardfuzz.base1_ge(shardfuzz.base1, shardfuzz.base1) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::text) >= ($2::text); END';
    CREATE FUNCTION shardfuzz.base1_gt(shardfuzz.base1, shardfuzz.base1) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::text) > ($2::text); END';
    CREATE FUNCTION shardfuzz.base1_ne(shardfuzz.base1, shardfuzz.base1) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::text) <> ($2::text); END';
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
    END$do$ $ddl$);
    INSERT INTO pg_dist_object (classid, objid, objsubid) SELECT classid, objid, 0 FROM pg_depend WHERE refclassid = 'pg_namespace'::regclass AND refobjid IN ('shardfuzz'::regnamespace) ON CONFLICT DO NOTHING;
    CREATE TABLE t1 (dropped int4, c1 int4);
    SELECT create_distributed_table('t1', 'c1');
    ALTER TABLE t1 DROP COLUMN dropped;
    CREATE TABLE t2 (c2 base1);
    -- probe
    SELECT 1 AS c2 FROM (t1 r1 RIGHT JOIN t2 r2 ON true LEFT JOIN t1 r3 ON true) r4 WHERE r4.c2 = r4.c2;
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
    CREATE FUNCTION shardfuzz.base1_eq(shardfuzz.base1, shardfuzz.base1) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::text) = ($2::text); END';
    CREATE FUNCTION shardfuzz.base1_lt(shardfuzz.base1, shardfuzz.base1) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::text) < ($2::text); END';
    CREATE FUNCTION shardfuzz.base1_le(shardfuzz.base1, shardfuzz.base1) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::text) <= ($2::text); END';
    CREATE FUNCTION shardfuzz.base1_ge(shardfuzz.base1, shardfuzz.base1) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::text) >= ($2::text); END';
    CREATE FUNCTION shardfuzz.base1_gt(shardfuzz.base1, shardfuzz.base1) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::text) > ($2::text); END';
    CREATE FUNCTION shardfuzz.base1_ne(shardfuzz.base1, shardfuzz.base1) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::text) <> ($2::text); END';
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
    CREATE TABLE t1 (c1 int4);
    CREATE TABLE t2 (c2 base1);
    -- probe
    SELECT 1 AS c2 FROM (t1 r1 RIGHT JOIN t2 r2 ON true LEFT JOIN t1 r3 ON true) r4 WHERE r4.c2 = r4.c2;

- fingerprint: "ff4f6c73c3"
  title: "Citus: error \"column reference ? is ambiguous\" with an aliased join and a dropped column"
  status: "open"
  link: "examples/bugs/citus/wrapped-relation-dropped-column-aliases.sql"
  engine: "citus"
  kind: "error"
  trigger:
    - "aliased-join"
    - "dropped-column"
  error: "42702 column"
  target: |
    DROP TABLE IF EXISTS shardfuzz.t1, shardfuzz.t2, shardfuzz.t3, shardfuzz.t4 CASCADE;
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET citus.shard_count = 4;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (dropped int4, c1 int4, c2 int4);
    ALTER TABLE t1 DROP COLUMN dropped;
    CREATE TABLE t2 (c1 int4);
    SELECT create_distributed_table('t2', 'c1');
    -- probe
    SELECT r3.c2 FROM (t2 r1 CROSS JOIN t1 r2) r3;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4, c2 int4);
    CREATE TABLE t2 (c1 int4);
    -- probe
    SELECT r3.c2 FROM (t2 r1 CROSS JOIN t1 r2) r3;

- fingerprint: "5fd9a8a509"
  title: "Citus: error \"operator does not exist: ?\" with a full join, JOIN USING, an array and a dropped column"
  status: "open"
  link: "examples/bugs/citus/wrapped-relation-dropped-column-aliases.sql"
  engine: "citus"
  kind: "error"
  trigger:
    - "array"
    - "dropped-column"
    - "full-join"
    - "join-using"
  error: "42883 operator"
  target: |
    DROP TABLE IF EXISTS shardfuzz.t1, shardfuzz.t2, shardfuzz.t3, shardfuzz.t4 CASCADE;
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET citus.shard_count = 4;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (dropped int4, c1 text[], c2 int4, c3 int4);
    ALTER TABLE t1 DROP COLUMN dropped;
    CREATE TABLE t2 (c1 text[], c4 int4);
    SELECT create_distributed_table('t2', 'c1');
    -- probe
    SELECT 1 AS c1 FROM t1 r1 FULL JOIN t2 r2 USING (c1) JOIN t1 r3 ON r1.c1 = '{}'::text[] WHERE r2.c4 = r3.c2;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 text[], c2 int4, c3 int4);
    CREATE TABLE t2 (c1 text[], c4 int4);
    -- probe
    SELECT 1 AS c1 FROM t1 r1 FULL JOIN t2 r2 USING (c1) JOIN t1 r3 ON r1.c1 = '{}'::text[] WHERE r2.c4 = r3.c2;

- fingerprint: "4cb62f74cb"
  title: "Citus: rows lost with IS NULL, an aliased join, a local table and a dropped column"
  status: "open"
  link: "examples/bugs/citus/wrapped-relation-dropped-column-aliases.sql"
  engine: "citus"
  kind: "rows"
  trigger:
    - "aliased-join"
    - "dropped-column"
    - "local-table"
    - "null-test"
  target: |
    DROP TABLE IF EXISTS shardfuzz.t1, shardfuzz.t2, shardfuzz.t3, shardfuzz.t4 CASCADE;
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET citus.shard_count = 4;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (dropped int4, c1 bool, c3 int4, c4 bool);
    ALTER TABLE t1 DROP COLUMN dropped;
    INSERT INTO t1 (c1, c3, c4) VALUES ('true', NULL, 'true');
    CREATE TABLE t2 (c1 bool);
    SELECT create_distributed_table('t2', 'c1');
    INSERT INTO t2 (c1) VALUES ('false');
    -- probe
    SELECT 1 AS c2 FROM (t2 r1 JOIN t1 r2 ON r2.c1) r3 WHERE r3.c3 IS NULL;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 bool, c3 int4, c4 bool);
    INSERT INTO t1 (c1, c3, c4) VALUES ('true', NULL, 'true');
    CREATE TABLE t2 (c1 bool);
    INSERT INTO t2 (c1) VALUES ('false');
    -- probe
    SELECT 1 AS c2 FROM (t2 r1 JOIN t1 r2 ON r2.c1) r3 WHERE r3.c3 IS NULL;

# The whole row of a recursively planned table is a row of NULLs if unmatched, and fails after DROP COLUMN
- fingerprint: "9eb4dd0f34"
  title: "Citus: error \"cannot cast type ?\" with a whole-row reference, a left join and a dropped column"
  status: "open"
  link: "examples/bugs/citus/wrapped-relation-whole-row.sql"
  engine: "citus"
  kind: "error"
  trigger:
    - "dropped-column"
    - "left-join"
    - "whole-row"
  error: "42846 cannot"
  target: |
    DROP TABLE IF EXISTS shardfuzz.t1, shardfuzz.t2, shardfuzz.t3, shardfuzz.t4 CASCADE;
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET citus.shard_count = 4;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (dropped int4, c1 int4);
    SELECT create_distributed_table('t1', 'c1');
    ALTER TABLE t1 DROP COLUMN dropped;
    -- probe
    SELECT r1 AS c2 FROM (SELECT 1 AS c3) r2 LEFT JOIN t1 r1 ON true;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4);
    -- probe
    SELECT r1 AS c2 FROM (SELECT 1 AS c3) r2 LEFT JOIN t1 r1 ON true;
