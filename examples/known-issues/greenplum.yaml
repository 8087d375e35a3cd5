# Known issues of Greenplum 6.24.3, for shardfuzz fuzz --known. A status is open, by-design or fixed.
# The entries of one cause share a link. That grouping is model-labelled.

# An ordered aggregate loses duplicate inputs when another aggregate of the query has DISTINCT
- fingerprint: "576299990c"
  title: "Greenplum (planner): wrong rows with an aggregate, a DISTINCT aggregate, an aggregate with ORDER BY, a window function and an array"
  status: "open"
  link: "examples/bugs/greenplum/agg-sort-unique-from-first-agg.sql"
  engine: "greenplum"
  kind: "rows"
  optimizer: "planner"
  trigger:
    - "aggregate"
    - "array"
    - "distinct-aggregate"
    - "ordered-aggregate"
    - "window"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET optimizer = off;
    SET gp_autostats_mode = none;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4) DISTRIBUTED BY (c1);
    INSERT INTO t1 (c1) VALUES (5), (0);
    -- probe
    SELECT array_agg(1 ORDER BY 1) AS c2, count(*) OVER (ORDER BY count(DISTINCT 6)) AS c3 FROM t1 r1;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4);
    INSERT INTO t1 (c1) VALUES (0), (5);
    -- probe
    SELECT array_agg(1 ORDER BY 1) AS c2, count(*) OVER (ORDER BY count(DISTINCT 6)) AS c3 FROM t1 r1;

- fingerprint: "577cd65f4c"
  title: "Greenplum (planner): wrong rows with an aggregate, a DISTINCT aggregate, an aggregate with ORDER BY, an array and a user aggregate"
  status: "open"
  link: "examples/bugs/greenplum/agg-sort-unique-from-first-agg.sql"
  engine: "greenplum"
  kind: "rows"
  optimizer: "planner"
  trigger:
    - "aggregate"
    - "array"
    - "distinct-aggregate"
    - "ordered-aggregate"
    - "user-aggregate"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET optimizer = off;
    SET gp_autostats_mode = none;
    SET search_path = shardfuzz;
    CREATE AGGREGATE shardfuzz.aggregate1(int4) (SFUNC = int4larger, STYPE = int4);
    CREATE TABLE t1 (c3 int4) DISTRIBUTED BY (c3);
    INSERT INTO t1 (c3) VALUES (0), (2);
    -- probe
    SELECT array_agg(1 ORDER BY 1) AS c1, shardfuzz.aggregate1(DISTINCT 0) AS c2 FROM t1 r1;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE AGGREGATE shardfuzz.aggregate1(int4) (SFUNC = int4larger, STYPE = int4);
    CREATE TABLE t1 (c3 int4);
    INSERT INTO t1 (c3) VALUES (2), (0);
    -- probe
    SELECT array_agg(1 ORDER BY 1) AS c1, shardfuzz.aggregate1(DISTINCT 0) AS c2 FROM t1 r1;

# A correlated IN with the outer reference in a left join's ON is pulled up into a plan that cannot run
- fingerprint: "39c355480b"
  title: "Greenplum (planner): error \"non-LATERAL parameter required by subquery (createplan.c)\" with a left join and IN (subquery)"
  status: "open"
  link: "examples/bugs/greenplum/any-pullup-lateral-refs-lost.sql"
  engine: "greenplum"
  kind: "error"
  optimizer: "planner"
  trigger:
    - "in-subquery"
    - "left-join"
  error: "XX000 process_subquery_nestloop_params: non-LATERAL parameter required by subquery (createplan.c)"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET optimizer = off;
    SET gp_autostats_mode = none;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4, c3 int4) DISTRIBUTED BY (c1);
    -- probe
    SELECT 3 AS c1 FROM t1 r1 JOIN t1 r2 ON r1.c3 IN (SELECT 1 AS c2 FROM t1 r3 LEFT JOIN t1 r4 ON r2.c1 = 3);
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4, c3 int4);
    -- probe
    SELECT 3 AS c1 FROM t1 r1 JOIN t1 r2 ON r1.c3 IN (SELECT 1 AS c2 FROM t1 r3 LEFT JOIN t1 r4 ON r2.c1 = 3);

# An IN in a left join's ON is pulled into the nullable side though it refers to the other, and loses rows
- fingerprint: "7fe9817205"
  title: "Greenplum (planner): rows lost with a left join, IN (subquery) and an outer reference"
  status: "open"
  link: "examples/bugs/greenplum/any-pullup-outside-available-rels.sql"
  engine: "greenplum"
  kind: "rows"
  optimizer: "planner"
  trigger:
    - "correlation"
    - "in-subquery"
    - "left-join"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET optimizer = off;
    SET gp_autostats_mode = none;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4, c3 int4) DISTRIBUTED BY (c1);
    INSERT INTO t1 (c1, c3) VALUES (2, 1), (3, 2), (1, 0), (5, 1);
    -- probe
    SELECT 1 AS c1 FROM t1 r1 LEFT JOIN t1 r2 ON r2.c3 IN (SELECT 1 AS c2 FROM t1 r3 WHERE r3.c1 = r1.c3);
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4, c3 int4);
    INSERT INTO t1 (c1, c3) VALUES (5, 1), (1, 0), (3, 2), (2, 1);
    -- probe
    SELECT 1 AS c1 FROM t1 r1 LEFT JOIN t1 r2 ON r2.c3 IN (SELECT 1 AS c2 FROM t1 r3 WHERE r3.c1 = r1.c3);

# DELETE on an append-optimized table loses the row's id and fails when WHERE uses the whole row
- fingerprint: "0b7df869a3"
  title: "Greenplum (planner): error \"negative bitmapset member not allowed (bitmapset.c)\" with a whole-row reference and append-optimized storage"
  status: "open"
  link: "examples/bugs/greenplum/ao-dml-whole-row-var.sql"
  engine: "greenplum"
  kind: "error"
  optimizer: "planner"
  trigger:
    - "append-optimized"
    - "whole-row"
  error: "XX000 bms_covers_member: negative bitmapset member not allowed (bitmapset.c)"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET optimizer = off;
    SET gp_autostats_mode = none;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4) WITH (appendonly = true) DISTRIBUTED BY (c1);
    INSERT INTO t1 (c1) VALUES (0);
    -- probe
    DELETE FROM t1 r1 WHERE r1 IS NOT NULL;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4);
    INSERT INTO t1 (c1) VALUES (0);
    -- probe
    DELETE FROM t1 r1 WHERE r1 IS NOT NULL;

# ORCA reads an unset coercion path for a binary cast, so a filter on an enum or array partition key fails
- fingerprint: "97be8dcd4a"
  title: "Greenplum (ORCA): error \"target type is not an array\" with a filter on the partition key and an enum"
  status: "open"
  link: "examples/bugs/greenplum/cast-pathtype-uninitialized.sql"
  engine: "greenplum"
  kind: "error"
  optimizer: "ORCA"
  trigger:
    - "enum"
    - "partition-key-filter"
    - "partitioned"
  error: "22023 target"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET optimizer = off;
    SET gp_autostats_mode = none;
    SET search_path = shardfuzz;
    CREATE TYPE shardfuzz.enum1 AS ENUM ('red', 'green', 'blue', 'cyan', 'pink');
    CREATE TABLE t1 (c1 enum1) DISTRIBUTED BY (c1) PARTITION BY LIST (c1) (PARTITION p0 VALUES ('red'::enum1));
    SET optimizer = on;
    -- probe
    SELECT 1 AS c2 FROM t1 r1 WHERE 'red'::enum1 = r1.c1;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TYPE shardfuzz.enum1 AS ENUM ('red', 'green', 'blue', 'cyan', 'pink');
    CREATE TABLE t1 (c1 enum1);
    -- probe
    SELECT 1 AS c2 FROM t1 r1 WHERE 'red'::enum1 = r1.c1;

# The planner takes CHECK (c = constant) to rule out NULL, and skips a table whose NULL rows match
- fingerprint: "9b7c80ca6e"
  title: "Greenplum (planner): rows lost with IS NULL and a CHECK constraint"
  status: "open"
  link: "examples/bugs/greenplum/check-equality-refutes-null.sql"
  engine: "greenplum"
  kind: "rows"
  optimizer: "planner"
  trigger:
    - "check-constraint"
    - "null-test"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET optimizer = off;
    SET gp_autostats_mode = none;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c2 int4, CONSTRAINT check1 CHECK (c2 = 2)) DISTRIBUTED BY (c2);
    INSERT INTO t1 (c2) VALUES (NULL);
    -- probe
    SELECT 1 AS c1 FROM t1 r1 WHERE r1.c2 IS NULL;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c2 int4, CONSTRAINT check1 CHECK (c2 = 2));
    INSERT INTO t1 (c2) VALUES (NULL);
    -- probe
    SELECT 1 AS c1 FROM t1 r1 WHERE r1.c2 IS NULL;

- fingerprint: "d1d0a2c142"
  title: "Greenplum (planner): rows lost with a CHECK constraint"
  status: "open"
  link: "examples/bugs/greenplum/check-equality-refutes-null.sql"
  engine: "greenplum"
  kind: "rows"
  optimizer: "planner"
  trigger:
    - "check-constraint"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET optimizer = off;
    SET gp_autostats_mode = none;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4, CONSTRAINT check1 CHECK (c1 = 2)) DISTRIBUTED BY (c1);
    INSERT INTO t1 (c1) VALUES (NULL);
    -- probe
    SELECT 1 AS c1 FROM t1 r1 WHERE COALESCE(r1.c1, 1) < 2;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4, CONSTRAINT check1 CHECK (c1 = 2));
    INSERT INTO t1 (c1) VALUES (NULL);
    -- probe
    SELECT 1 AS c1 FROM t1 r1 WHERE COALESCE(r1.c1, 1) < 2;

- fingerprint: "d75b1f7258"
  title: "Greenplum (planner): rows lost with IS DISTINCT FROM and a CHECK constraint"
  status: "open"
  link: "examples/bugs/greenplum/check-equality-refutes-null.sql"
  engine: "greenplum"
  kind: "rows"
  optimizer: "planner"
  trigger:
    - "check-constraint"
    - "distinct-from"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET optimizer = off;
    SET gp_autostats_mode = none;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4, CONSTRAINT check1 CHECK (c1 = 2)) DISTRIBUTED BY (c1);
    INSERT INTO t1 (c1) VALUES (NULL);
    -- probe
    SELECT 1 AS c2 FROM t1 r1 WHERE r1.c1 IS DISTINCT FROM 2;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4, CONSTRAINT check1 CHECK (c1 = 2));
    INSERT INTO t1 (c1) VALUES (NULL);
    -- probe
    SELECT 1 AS c2 FROM t1 r1 WHERE r1.c1 IS DISTINCT FROM 2;

# A join of date and timestamptz distribution keys fails to plan a Motion across their hash families
- fingerprint: "6772bcb75d"
  title: "Greenplum (planner): error \"could not find hash distribution key expressions in target list (createplan.c)\" with a cross-type comparison and a match on the distribution key"
  status: "open"
  link: "examples/bugs/greenplum/colocus-on-unhashable-cross-type.sql"
  engine: "greenplum"
  kind: "error"
  optimizer: "planner"
  trigger:
    - "cross-type-comparison"
    - "distribution-key-join"
  error: "XX000 cdbpathtoplan_create_motion_plan: could not find hash distribution key expressions in target list (createplan.c)"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET optimizer = off;
    SET gp_autostats_mode = none;
    SET search_path = shardfuzz;
    SET timezone = 'UTC';
    CREATE TABLE t1 (c1 date) DISTRIBUTED BY (c1);
    ANALYZE t1;
    CREATE TABLE t2 (c1 timestamptz) DISTRIBUTED BY (c1);
    -- probe
    SELECT 1 AS c2 FROM t2 r1 JOIN t1 r2 ON r1.c1 = r2.c1 JOIN t1 r3 ON r1.c1 = r3.c1;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    SET timezone = 'UTC';
    CREATE TABLE t1 (c1 date);
    CREATE TABLE t2 (c1 timestamptz);
    -- probe
    SELECT 1 AS c2 FROM t2 r1 JOIN t1 r2 ON r1.c1 = r2.c1 JOIN t1 r3 ON r1.c1 = r3.c1;

# A correlated subquery with ROLLUP or grouping sets crashes the segments
- fingerprint: "63606c96f4"
  title: "Greenplum (planner): crash with IN (subquery) and grouping sets"
  status: "open"
  link: "examples/bugs/greenplum/correlated-rollup-in-subplan.sql"
  engine: "greenplum"
  kind: "crash"
  optimizer: "planner"
  trigger:
    - "group-by"
    - "grouping-sets"
    - "in-subquery"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET optimizer = off;
    SET gp_autostats_mode = none;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 interval DEFAULT '1 mon', c12 int4) DISTRIBUTED BY (c1);
    INSERT INTO t1 (c1, c12) VALUES ('720:00:00', 12);
    INSERT INTO t1 SELECT '1 mon'::interval, -2 FROM generate_series(1, 1000) c1;
    ANALYZE t1;
    CREATE TABLE t2 (c1 int4, c2 int4, c23 int4) DISTRIBUTED BY (c1) PARTITION BY RANGE (c1) SUBPARTITION BY RANGE (c23) SUBPARTITION TEMPLATE (SUBPARTITION p0 START (2) END (5), DEFAULT SUBPARTITION p1) (PARTITION p0 END (1), PARTITION p1 START (1) END (2), PARTITION p2 START (2), DEFAULT PARTITION p3);
    INSERT INTO t2 (c1, c2, c23) VALUES (5, NULL, NULL), (5, 0, 12), (5, 5, 5), (-2, NULL, 2), (2, 2, 1), (1, -2, 2);
    ANALYZE t2;
    CREATE TABLE t3 (c1 interval, c32 interval) DISTRIBUTED BY (c1);
    INSERT INTO t3 (c1, c32) VALUES ('1 mon', '720:00:00'), ('31 days', '1 mon'), ('24:00:00', '31 days'), ('1 mon', '1 mon'), ('30 days', '24:00:00');
    ANALYZE t3;
    CREATE TABLE t4 (dropped int4, c1 interval, c2 interval, c43 interval DEFAULT '24:00:00') DISTRIBUTED BY (c2);
    ALTER TABLE t4 DROP COLUMN dropped;
    INSERT INTO t4 (c1, c2, c43) VALUES ('31 days', '30 days', '1 day');
    ANALYZE t4;
    SET optimizer = on;
    -- probe
    SELECT r1.c1 FROM t3 r1 WHERE ((r1.c1 NOT IN (SELECT NULLIF(r2.c1, '30 days'::interval) AS c5 FROM t3 r2 WHERE r2.c1 = r1.c32)) IS UNKNOWN) AND ('1'::int8 = ANY (SELECT count(*) AS c5 FROM t1 r3 WHERE r3.c1 = r1.c32 GROUP BY GROUPING SETS ((r3.c1), (r3.c12), ()) UNION SELECT '2'::int8 AS c5 FROM t3 r4 GROUP BY ()));
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 interval DEFAULT '1 mon', c12 int4);
    INSERT INTO t1 (c1, c12) VALUES ('720:00:00', 12);
    INSERT INTO t1 SELECT '1 mon'::interval, -2 FROM generate_series(1, 1000) c1;
    CREATE TABLE t2 (c1 int4, c2 int4, c23 int4);
    INSERT INTO t2 (c1, c2, c23) VALUES (1, -2, 2), (2, 2, 1), (-2, NULL, 2), (5, 5, 5), (5, 0, 12), (5, NULL, NULL);
    CREATE TABLE t3 (c1 interval, c32 interval);
    INSERT INTO t3 (c1, c32) VALUES ('30 days', '24:00:00'), ('1 mon', '1 mon'), ('24:00:00', '31 days'), ('31 days', '1 mon'), ('1 mon', '720:00:00');
    CREATE TABLE t4 (c1 interval, c2 interval, c43 interval DEFAULT '24:00:00');
    INSERT INTO t4 (c1, c2, c43) VALUES ('31 days', '30 days', '1 day');
    -- probe
    SELECT r1.c1 FROM t3 r1 WHERE ((r1.c1 NOT IN (SELECT NULLIF(r2.c1, '30 days'::interval) AS c5 FROM t3 r2 WHERE r2.c1 = r1.c32)) IS UNKNOWN) AND ('1'::int8 = ANY (SELECT count(*) AS c5 FROM t1 r3 WHERE r3.c1 = r1.c32 GROUP BY GROUPING SETS ((r3.c1), (r3.c12), ()) UNION SELECT '2'::int8 AS c5 FROM t3 r4 GROUP BY ()));

- fingerprint: "d1e7048873"
  title: "Greenplum (planner): crash with EXISTS, an ordered-set aggregate, grouping sets and HAVING"
  status: "open"
  link: "examples/bugs/greenplum/correlated-rollup-in-subplan.sql"
  engine: "greenplum"
  kind: "crash"
  optimizer: "planner"
  trigger:
    - "exists"
    - "group-by"
    - "grouping-sets"
    - "having"
    - "ordered-set-aggregate"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET optimizer = off;
    SET gp_autostats_mode = none;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 jsonb, c3 jsonb) DISTRIBUTED BY (c1);
    -- probe
    SELECT 1 AS c1 FROM t1 r1 WHERE EXISTS (SELECT 1 AS c2 FROM t1 r2 WHERE '1'::jsonb = r1.c3 GROUP BY ROLLUP (r2.c1) HAVING mode() WITHIN GROUP (ORDER BY r2.c1) = '1'::jsonb);
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 jsonb, c3 jsonb);
    -- probe
    SELECT 1 AS c1 FROM t1 r1 WHERE EXISTS (SELECT 1 AS c2 FROM t1 r2 WHERE '1'::jsonb = r1.c3 GROUP BY ROLLUP (r2.c1) HAVING mode() WITHIN GROUP (ORDER BY r2.c1) = '1'::jsonb);

# An IN subquery whose only outer reference is in an aggregate's FILTER is pulled up as if uncorrelated
- fingerprint: "9b8c743a7a"
  title: "Greenplum (planner): error \"plan should not reference subplan's variable (subselect.c)\" with IN (subquery) and an aggregate with FILTER"
  status: "open"
  link: "examples/bugs/greenplum/correlation-in-agg-filter-unseen.sql"
  engine: "greenplum"
  kind: "error"
  optimizer: "planner"
  trigger:
    - "aggregate-filter"
    - "in-subquery"
  error: "XX000 finalize_plan: plan should not reference subplan's variable (subselect.c)"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET optimizer = off;
    SET gp_autostats_mode = none;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4, c2 int4) DISTRIBUTED BY (c1);
    -- probe
    SELECT 1 AS c1 FROM t1 r1 WHERE r1.c2 IN (SELECT count(r2.c1) FILTER (WHERE 0 = r1.c2) AS c3 FROM t1 r2);
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4, c2 int4);
    -- probe
    SELECT 1 AS c1 FROM t1 r1 WHERE r1.c2 IN (SELECT count(r2.c1) FILTER (WHERE 0 = r1.c2) AS c3 FROM t1 r2);

# CREATE TABLE AS with DISTINCT on a repeated column derives a distribution key that it then rejects
- fingerprint: "99228f487c"
  title: "Greenplum (planner): error \"duplicate DISTRIBUTED BY column '?'\" with DISTINCT and CREATE TABLE AS"
  status: "open"
  link: "examples/bugs/greenplum/ctas-duplicate-derived-key.sql"
  engine: "greenplum"
  kind: "error"
  optimizer: "planner"
  trigger:
    - "create-table-as"
    - "distinct"
  error: "42701 duplicate"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET optimizer = off;
    SET gp_autostats_mode = none;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4, c2 int4) DISTRIBUTED BY (c1);
    -- probe
    CREATE TABLE shardfuzz.stored AS SELECT DISTINCT r1.c2, r1.c2 AS c3 FROM t1 r1;
    SELECT * FROM stored;
    DROP TABLE IF EXISTS stored;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4, c2 int4);
    -- probe
    CREATE TABLE shardfuzz.stored AS SELECT DISTINCT r1.c2, r1.c2 AS c3 FROM t1 r1;
    SELECT * FROM stored;
    DROP TABLE IF EXISTS stored;

# Direct dispatch takes two equal constants of another type or spelling for a contradiction, and asks any one segment
- fingerprint: "615d9e3b0d"
  title: "Greenplum (planner): rows lost with a filter on the distribution key and a collation"
  status: "open"
  link: "examples/bugs/greenplum/direct-dispatch-two-constants.sql"
  engine: "greenplum"
  kind: "rows"
  optimizer: "planner"
  trigger:
    - "collation"
    - "distribution-key-filter"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET optimizer = off;
    SET gp_autostats_mode = none;
    SET search_path = shardfuzz;
    CREATE TABLE t3 (c1 text, c2 int4) DISTRIBUTED BY (c1);
    INSERT INTO t3 (c1, c2) VALUES ('b ', -11), ('b ', 3), ('B', 12), ('c', 5), ('c', 21), ('b', 11);
    -- probe
    SELECT 1 AS c1 FROM t3 r1 WHERE (r1.c1 = ('b '::text COLLATE "C")) AND (r1.c1 = 'b '::varchar);
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t3 (c1 text, c2 int4);
    INSERT INTO t3 (c1, c2) VALUES ('b', 11), ('c', 21), ('c', 5), ('B', 12), ('b ', 3), ('b ', -11);
    -- probe
    SELECT 1 AS c1 FROM t3 r1 WHERE (r1.c1 = ('b '::text COLLATE "C")) AND (r1.c1 = 'b '::varchar);

- fingerprint: "74727afba2"
  title: "Greenplum (planner): wrong rows with ALL (array), a scalar subquery and LIMIT"
  status: "open"
  link: "examples/bugs/greenplum/direct-dispatch-two-constants.sql"
  engine: "greenplum"
  kind: "rows"
  optimizer: "planner"
  trigger:
    - "all-array"
    - "limit"
    - "scalar-subquery"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET optimizer = off;
    SET gp_autostats_mode = none;
    SET search_path = shardfuzz;
    CREATE TABLE t2 (c1 numeric) DISTRIBUTED BY (c1);
    INSERT INTO t2 (c1) VALUES ('-1.0');
    -- probe
    SELECT (SELECT r3.c1 FROM t2 r3 WHERE r3.c1 = ALL (ARRAY['-1'::numeric, '-1.0'::numeric]) ORDER BY c1 LIMIT 1)::numeric(30,6) AS c5;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t2 (c1 numeric);
    INSERT INTO t2 (c1) VALUES ('-1.0');
    -- probe
    SELECT (SELECT r3.c1 FROM t2 r3 WHERE r3.c1 = ALL (ARRAY['-1'::numeric, '-1.0'::numeric]) ORDER BY c1 LIMIT 1)::numeric(30,6) AS c5;

# DISTINCT over a CTE that writes a replicated table fails on a locus that the planner does not expect
- fingerprint: "cdaeb8466d"
  title: "Greenplum (planner): error \"unexpected input locus to distinct (planner.c)\" with a SELECT without FROM, DISTINCT and a data-modifying CTE"
  status: "open"
  link: "examples/bugs/greenplum/distinct-replicated-locus.sql"
  engine: "greenplum"
  kind: "error"
  optimizer: "planner"
  trigger:
    - "distinct"
    - "modifying-cte"
    - "no-from"
  error: "XX000 grouping_planner: unexpected input locus to distinct (planner.c)"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET optimizer = off;
    SET gp_autostats_mode = none;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c3 int4) DISTRIBUTED REPLICATED;
    -- probe
    WITH w1 AS (INSERT INTO t1 (c3) SELECT 1 AS c2 RETURNING 1 AS c1) SELECT DISTINCT count(*) AS c2 FROM w1 r2;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c3 int4);
    -- probe
    WITH w1 AS (INSERT INTO t1 (c3) SELECT 1 AS c2 RETURNING 1 AS c1) SELECT DISTINCT count(*) AS c2 FROM w1 r2;

# A DISTINCT aggregate with FILTER in HAVING is split into stages that drop the filter's column
- fingerprint: "06667e2afe"
  title: "Greenplum (planner): error \"variable not found in subplan target list (setrefs.c)\" with a DISTINCT aggregate, an aggregate with FILTER and HAVING"
  status: "open"
  link: "examples/bugs/greenplum/dqa-filter-in-having-unseen.sql"
  engine: "greenplum"
  kind: "error"
  optimizer: "planner"
  trigger:
    - "aggregate-filter"
    - "distinct-aggregate"
    - "having"
  error: "XX000 fix_upper_expr_mutator: variable not found in subplan target list (setrefs.c)"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET optimizer = off;
    SET gp_autostats_mode = none;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4, c3 int4) DISTRIBUTED BY (c1);
    -- probe
    SELECT 1 AS c2 FROM t1 r1 HAVING count(DISTINCT 1) FILTER (WHERE r1.c3 = 1) = 0;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4, c3 int4);
    -- probe
    SELECT 1 AS c2 FROM t1 r1 HAVING count(DISTINCT 1) FILTER (WHERE r1.c3 = 1) = 0;

- fingerprint: "12fb1fb1e1"
  title: "Greenplum (planner): error \"attribute ? has wrong type\" with a DISTINCT aggregate, an aggregate with FILTER and HAVING"
  status: "open"
  link: "examples/bugs/greenplum/dqa-filter-in-having-unseen.sql"
  engine: "greenplum"
  kind: "error"
  optimizer: "planner"
  trigger:
    - "aggregate-filter"
    - "distinct-aggregate"
    - "having"
  error: "42804 attribute"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET optimizer = off;
    SET gp_autostats_mode = none;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c2 varchar(6)) DISTRIBUTED BY (c2);
    INSERT INTO t1 (c2) VALUES ('');
    -- probe
    SELECT 1 AS c1 FROM t1 r1 HAVING min(DISTINCT r1.c2) FILTER (WHERE r1.c2 = 'A'::varchar(6)) = 'c'::text;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c2 varchar(6));
    INSERT INTO t1 (c2) VALUES ('');
    -- probe
    SELECT 1 AS c1 FROM t1 r1 HAVING min(DISTINCT r1.c2) FILTER (WHERE r1.c2 = 'A'::varchar(6)) = 'c'::text;

# A DISTINCT aggregate over a volatile function fails to plan for lack of a sort reference
- fingerprint: "63c4ddfad0"
  title: "Greenplum (planner): error \"volatile EquivalenceClass has no sortref (equivclass.c)\" with a DISTINCT aggregate, a window function, a user function and a stable or volatile function"
  status: "open"
  link: "examples/bugs/greenplum/dqa-volatile-eclass-no-sortref.sql"
  engine: "greenplum"
  kind: "error"
  optimizer: "planner"
  trigger:
    - "distinct-aggregate"
    - "mutable-function"
    - "user-function"
    - "window"
  error: "XX000 get_eclass_for_sort_expr: volatile EquivalenceClass has no sortref (equivclass.c)"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET optimizer = off;
    SET gp_autostats_mode = none;
    SET search_path = shardfuzz;
    CREATE FUNCTION shardfuzz.function1(int4) RETURNS int8 LANGUAGE plpgsql VOLATILE STRICT AS 'BEGIN RETURN $1::int8; END';
    CREATE TABLE t1 (c1 int4) DISTRIBUTED BY (c1);
    -- probe
    SELECT count(*) OVER (ORDER BY count(DISTINCT function1(1))) AS c2 FROM t1 r1;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE FUNCTION shardfuzz.function1(int4) RETURNS int8 LANGUAGE plpgsql VOLATILE STRICT AS 'BEGIN RETURN $1::int8; END';
    CREATE TABLE t1 (c1 int4);
    -- probe
    SELECT count(*) OVER (ORDER BY count(DISTINCT function1(1))) AS c2 FROM t1 r1;

# UNION ALL fails to plan when a branch puts a binary cast on its distribution key
- fingerprint: "19b40d8c9f"
  title: "Greenplum (planner): error \"could not pull up equivalence class using projected target list (pathkeys.c)\" with UNION ALL and a domain"
  status: "open"
  link: "examples/bugs/greenplum/eclass-pullup-relabel-mismatch.sql"
  engine: "greenplum"
  kind: "error"
  optimizer: "planner"
  trigger:
    - "domain"
    - "union-all"
  error: "XX000 cdb_pull_up_eclass: could not pull up equivalence class using projected target list (pathkeys.c)"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET optimizer = off;
    SET gp_autostats_mode = none;
    SET search_path = shardfuzz;
    CREATE DOMAIN shardfuzz.domain1 AS date;
    CREATE TABLE t1 (c1 domain1) DISTRIBUTED BY (c1);
    -- probe
    SELECT r1.c1::date AS c2 FROM t1 r1 UNION ALL SELECT 'infinity'::date AS c3 FROM t1 r2;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE DOMAIN shardfuzz.domain1 AS date;
    CREATE TABLE t1 (c1 domain1);
    -- probe
    SELECT r1.c1::date AS c2 FROM t1 r1 UNION ALL SELECT 'infinity'::date AS c3 FROM t1 r2;

# The planner moves HAVING into WHERE under GROUP BY (), so a false HAVING still returns a row
- fingerprint: "300c631084"
  title: "Greenplum (planner): extra rows with GROUP BY () and HAVING"
  status: "open"
  link: "examples/bugs/greenplum/empty-group-by-having-moved-to-where.sql"
  engine: "greenplum"
  kind: "rows"
  optimizer: "planner"
  trigger:
    - "empty-grouping"
    - "having"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET optimizer = off;
    SET gp_autostats_mode = none;
    SET search_path = shardfuzz;
    -- probe
    SELECT 1 AS c1 GROUP BY () HAVING false;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    -- probe
    SELECT 1 AS c1 GROUP BY () HAVING false;

# GROUP BY () without an aggregate gets no Agg node, so it returns every input row or loses its columns
- fingerprint: "40c2d7b5b6"
  title: "Greenplum (planner): error \"ORDER/GROUP BY expression not found in targetlist\" with EXISTS, GROUP BY () and DISTINCT ON"
  status: "open"
  link: "examples/bugs/greenplum/empty-group-by-no-agg-node.sql"
  engine: "greenplum"
  kind: "error"
  optimizer: "planner"
  trigger:
    - "distinct-on"
    - "empty-grouping"
    - "exists"
  error: "42601 ORDER/GROUP"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET optimizer = off;
    SET gp_autostats_mode = none;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4) DISTRIBUTED BY (c1);
    -- probe
    SELECT 1 AS c1 FROM t1 r1 WHERE EXISTS (SELECT DISTINCT ON (c1) r1.c1 FROM t1 r2 GROUP BY () ORDER BY c1);
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4);
    -- probe
    SELECT 1 AS c1 FROM t1 r1 WHERE EXISTS (SELECT DISTINCT ON (c1) r1.c1 FROM t1 r2 GROUP BY () ORDER BY c1);

- fingerprint: "8e3766076f"
  title: "Greenplum (planner): error \"invalid attribute number ? (heaptuple.c)\" with EXISTS, an outer reference across two levels, UNION and GROUP BY ()"
  status: "open"
  link: "examples/bugs/greenplum/empty-group-by-no-agg-node.sql"
  engine: "greenplum"
  kind: "error"
  optimizer: "planner"
  trigger:
    - "empty-grouping"
    - "exists"
    - "skip-level-correlation"
    - "union"
  error: "XX000 _slot_getsomeattrs: invalid attribute number ? (heaptuple.c)"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET optimizer = off;
    SET gp_autostats_mode = none;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c2 int4) DISTRIBUTED BY (c2);
    INSERT INTO t1 (c2) VALUES (5);
    -- probe
    SELECT 1 AS c1 FROM t1 r1 WHERE EXISTS (SELECT 1 AS c2 UNION SELECT r1.c2 AS c1 FROM t1 r2 GROUP BY ());
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c2 int4);
    INSERT INTO t1 (c2) VALUES (5);
    -- probe
    SELECT 1 AS c1 FROM t1 r1 WHERE EXISTS (SELECT 1 AS c2 UNION SELECT r1.c2 AS c1 FROM t1 r2 GROUP BY ());

- fingerprint: "b6b145329d"
  title: "Greenplum (planner): error \"unexpected PARAM_SUBLINK ID: ? (subselect.c)\" with NOT IN (subquery) and GROUP BY ()"
  status: "open"
  link: "examples/bugs/greenplum/empty-group-by-no-agg-node.sql"
  engine: "greenplum"
  kind: "error"
  optimizer: "planner"
  trigger:
    - "empty-grouping"
    - "not-in-subquery"
  error: "XX000 convert_testexpr_mutator: unexpected PARAM_SUBLINK ID: ? (subselect.c)"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET optimizer = off;
    SET gp_autostats_mode = none;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4) DISTRIBUTED BY (c1);
    -- probe
    SELECT 1 AS c2 FROM t1 r1 WHERE 1 NOT IN (SELECT r1.c1 FROM t1 r2 GROUP BY ());
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4);
    -- probe
    SELECT 1 AS c2 FROM t1 r1 WHERE 1 NOT IN (SELECT r1.c1 FROM t1 r2 GROUP BY ());

# EXISTS over a grouped aggregate fails because its target list is dropped while GROUP BY still refers to it
- fingerprint: "a074e7167e"
  title: "Greenplum (planner): error \"ORDER/GROUP BY expression not found in targetlist\" with EXISTS and GROUP BY"
  status: "open"
  link: "examples/bugs/greenplum/exists-drops-tlist-keeps-groupby.sql"
  engine: "greenplum"
  kind: "error"
  optimizer: "planner"
  trigger:
    - "exists"
    - "group-by"
  error: "42601 ORDER/GROUP"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET optimizer = off;
    SET gp_autostats_mode = none;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4) DISTRIBUTED BY (c1);
    -- probe
    SELECT 1 AS c1 WHERE (EXISTS (SELECT count(*) AS c2 FROM t1 r1 GROUP BY r1.c1)) OR false;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4);
    -- probe
    SELECT 1 AS c1 WHERE (EXISTS (SELECT count(*) AS c2 FROM t1 r1 GROUP BY r1.c1)) OR false;

- fingerprint: "f0b5203d5a"
  title: "Greenplum (planner): error \"ORDER/GROUP BY expression not found in targetlist\" with a full join, EXISTS and GROUP BY"
  status: "open"
  link: "examples/bugs/greenplum/exists-drops-tlist-keeps-groupby.sql"
  engine: "greenplum"
  kind: "error"
  optimizer: "planner"
  trigger:
    - "exists"
    - "full-join"
    - "group-by"
  error: "42601 ORDER/GROUP"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET optimizer = off;
    SET gp_autostats_mode = none;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4) DISTRIBUTED BY (c1);
    -- probe
    SELECT 1 AS c1 FROM t1 r1 FULL JOIN t1 r2 ON (r1.c1 = r2.c1) AND (EXISTS (SELECT count(*) AS c2 FROM t1 r3 GROUP BY r3.c1));
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4);
    -- probe
    SELECT 1 AS c1 FROM t1 r1 FULL JOIN t1 r2 ON (r1.c1 = r2.c1) AND (EXISTS (SELECT count(*) AS c2 FROM t1 r3 GROUP BY r3.c1));

- fingerprint: "b037ba1d5e"
  title: "Greenplum (planner): error \"ORDER/GROUP BY expression not found in targetlist\" with EXISTS, an outer reference across two levels and GROUP BY"
  status: "open"
  link: "examples/bugs/greenplum/exists-drops-tlist-keeps-groupby.sql"
  engine: "greenplum"
  kind: "error"
  optimizer: "planner"
  trigger:
    - "exists"
    - "group-by"
    - "skip-level-correlation"
  error: "42601 ORDER/GROUP"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET optimizer = off;
    SET gp_autostats_mode = none;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4) DISTRIBUTED BY (c1);
    -- probe
    SELECT 1 AS c4 FROM t1 r1 WHERE EXISTS (SELECT count(*) AS c2 FROM (SELECT r1.c1 AS c3) r2 GROUP BY r2.c3);
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4);
    -- probe
    SELECT 1 AS c4 FROM t1 r1 WHERE EXISTS (SELECT count(*) AS c2 FROM (SELECT r1.c1 AS c3) r2 GROUP BY r2.c3);

# EXISTS turns a HAVING without GROUP BY into WHERE, and loses the row that empty input gives
- fingerprint: "68b2dd49e9"
  title: "Greenplum (planner): rows lost with EXISTS and HAVING"
  status: "open"
  link: "examples/bugs/greenplum/exists-having-demoted-to-where.sql"
  engine: "greenplum"
  kind: "rows"
  optimizer: "planner"
  trigger:
    - "exists"
    - "having"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET optimizer = off;
    SET gp_autostats_mode = none;
    SET search_path = shardfuzz;
    -- probe
    SELECT 1 AS c1 WHERE EXISTS (SELECT 1 AS c2 WHERE false HAVING true);
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    -- probe
    SELECT 1 AS c1 WHERE EXISTS (SELECT 1 AS c2 WHERE false HAVING true);

# A correlated EXISTS over an aggregate is turned into a hashed subplan, which fails or loses rows
- fingerprint: "9205473629"
  title: "Greenplum (planner): rows lost with OR, EXISTS, an outer reference and an aggregate"
  status: "open"
  link: "examples/bugs/greenplum/exists-with-agg-converted-to-any.sql"
  engine: "greenplum"
  kind: "rows"
  optimizer: "planner"
  trigger:
    - "aggregate"
    - "correlation"
    - "exists"
    - "or"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET optimizer = off;
    SET gp_autostats_mode = none;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4) DISTRIBUTED BY (c1);
    INSERT INTO t1 (c1) VALUES (2);
    -- probe
    SELECT 1 AS c2 FROM t1 r1 WHERE (EXISTS (SELECT count(*) AS c2 WHERE 1 = r1.c1)) OR false;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4);
    INSERT INTO t1 (c1) VALUES (2);
    -- probe
    SELECT 1 AS c2 FROM t1 r1 WHERE (EXISTS (SELECT count(*) AS c2 WHERE 1 = r1.c1)) OR false;

- fingerprint: "a9fb17722f"
  title: "Greenplum (planner): error \"cannot extract attribute from empty tuple slot (heaptuple.c)\" with EXISTS, GROUP BY and HAVING"
  status: "open"
  link: "examples/bugs/greenplum/exists-with-agg-converted-to-any.sql"
  engine: "greenplum"
  kind: "error"
  optimizer: "planner"
  trigger:
    - "exists"
    - "group-by"
    - "having"
  error: "XX000 _slot_getsomeattrs: cannot extract attribute from empty tuple slot (heaptuple.c)"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET optimizer = off;
    SET gp_autostats_mode = none;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c2 int4) DISTRIBUTED BY (c2);
    CREATE TABLE t2 (c3 int4) DISTRIBUTED BY (c3);
    -- probe
    SELECT 1 AS c1 FROM t1 r1 GROUP BY r1.c2 HAVING EXISTS (SELECT count(*) AS c1 FROM t2 r2 WHERE r2.c3 = r1.c2);
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c2 int4);
    CREATE TABLE t2 (c3 int4);
    -- probe
    SELECT 1 AS c1 FROM t1 r1 GROUP BY r1.c2 HAVING EXISTS (SELECT count(*) AS c1 FROM t2 r2 WHERE r2.c3 = r1.c2);

# The planner turns a correlated count(*) into an inner join and loses the rows whose count is zero
- fingerprint: "c86bf8096d"
  title: "Greenplum (planner): rows lost with a scalar subquery, an outer reference and an aggregate"
  status: "open"
  link: "examples/bugs/greenplum/expr-sublink-pullup-count-bug.sql"
  engine: "greenplum"
  kind: "rows"
  optimizer: "planner"
  trigger:
    - "aggregate"
    - "correlation"
    - "scalar-subquery"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET optimizer = off;
    SET gp_autostats_mode = none;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4, c2 int4) DISTRIBUTED BY (c1);
    INSERT INTO t1 (c1, c2) VALUES (2, 7);
    -- probe
    SELECT 1 AS c4 FROM t1 r1 WHERE 0 = (SELECT count(*) AS c3 FROM t1 r2 WHERE r2.c2 = r1.c1);
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4, c2 int4);
    INSERT INTO t1 (c1, c2) VALUES (2, 7);
    -- probe
    SELECT 1 AS c4 FROM t1 r1 WHERE 0 = (SELECT count(*) AS c3 FROM t1 r2 WHERE r2.c2 = r1.c1);

# Pulling up an aggregate subquery correlated on an enum fails to find the equality in its operator family
- fingerprint: "974c287310"
  title: "Greenplum (planner): error \"could not find member ?(?,?) of opfamily ? (cdbsubselect.c)\" with a match on the distribution key, a scalar subquery and an enum"
  status: "open"
  link: "examples/bugs/greenplum/expr-sublink-pullup-polymorphic-member.sql"
  engine: "greenplum"
  kind: "error"
  optimizer: "planner"
  trigger:
    - "distribution-key-join"
    - "enum"
    - "scalar-subquery"
  error: "XX000 IsCorrelatedEqualityOpExpr: could not find member ?(?,?) of opfamily ? (cdbsubselect.c)"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET optimizer = off;
    SET gp_autostats_mode = none;
    SET search_path = shardfuzz;
    CREATE TYPE shardfuzz.enum1 AS ENUM ('red', 'green', 'blue', 'cyan', 'pink');
    CREATE TABLE t1 (c1 enum1, c3 enum1) DISTRIBUTED BY (c1);
    -- probe
    SELECT 1 AS c2 FROM t1 r1 WHERE 1 = (SELECT count(*) AS c2 FROM t1 r2 WHERE r2.c1 = r1.c3);
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TYPE shardfuzz.enum1 AS ENUM ('red', 'green', 'blue', 'cyan', 'pink');
    CREATE TABLE t1 (c1 enum1, c3 enum1);
    -- probe
    SELECT 1 AS c2 FROM t1 r1 WHERE 1 = (SELECT count(*) AS c2 FROM t1 r2 WHERE r2.c1 = r1.c3);

# UPDATE FROM in a CTE read by a subquery loses the segment id column of its Motion and fails
- fingerprint: "4f27366c39"
  title: "Greenplum (planner): error \"Invalid attnum: ? (execTuples.c)\" with a match on an indexed column, a scalar subquery and a data-modifying CTE"
  status: "open"
  link: "examples/bugs/greenplum/flow-copy-drops-segid-column.sql"
  engine: "greenplum"
  kind: "error"
  optimizer: "planner"
  trigger:
    - "index-key-join"
    - "modifying-cte"
    - "scalar-subquery"
  error: "XX000 slot_getsysattr: Invalid attnum: ? (execTuples.c)"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET optimizer = off;
    SET gp_autostats_mode = none;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4, c4 int4, c5 int4, PRIMARY KEY (c1)) DISTRIBUTED BY (c1);
    INSERT INTO t1 (c1, c4, c5) VALUES (1, 0, 0), (2, 1, 3);
    -- probe
    WITH w1 AS (UPDATE t1 r1 SET c5 = 1 FROM t1 r2 WHERE r1.c4 = r2.c1 RETURNING 1 AS c1) SELECT (SELECT count(*) AS c2 FROM w1 r3) AS c3;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4, c4 int4, c5 int4, PRIMARY KEY (c1));
    INSERT INTO t1 (c1, c4, c5) VALUES (2, 1, 3), (1, 0, 0);
    -- probe
    WITH w1 AS (UPDATE t1 r1 SET c5 = 1 FROM t1 r2 WHERE r1.c4 = r2.c1 RETURNING 1 AS c1) SELECT (SELECT count(*) AS c2 FROM w1 r3) AS c3;

# When constant folding removes a query's only aggregate, each segment returns its own row
- fingerprint: "d85dc2cd87"
  title: "Greenplum (planner): error \"more than one row returned by a subquery used as an expression\" with CASE and a scalar subquery"
  status: "open"
  link: "examples/bugs/greenplum/folded-aggregate-not-gathered.sql"
  engine: "greenplum"
  kind: "error"
  optimizer: "planner"
  trigger:
    - "case"
    - "scalar-subquery"
  error: "21000 more"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET optimizer = off;
    SET gp_autostats_mode = none;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 bool) DISTRIBUTED BY (c1);
    -- probe
    SELECT 1 AS c3 WHERE (SELECT CASE WHEN false THEN count(*) END AS c2 FROM t1 r1) = 0;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 bool);
    -- probe
    SELECT 1 AS c3 WHERE (SELECT CASE WHEN false THEN count(*) END AS c2 FROM t1 r1) = 0;

- fingerprint: "dbc713e1ff"
  title: "Greenplum (planner): extra rows with an aggregate"
  status: "open"
  link: "examples/bugs/greenplum/folded-aggregate-not-gathered.sql"
  engine: "greenplum"
  kind: "rows"
  optimizer: "planner"
  trigger:
    - "aggregate"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET optimizer = off;
    SET gp_autostats_mode = none;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4) DISTRIBUTED BY (c1);
    -- probe
    SELECT (count(*) = 0) AND false AS c2 FROM t1 r1;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4);
    -- probe
    SELECT (count(*) = 0) AND false AS c2 FROM t1 r1;

- fingerprint: "cfb04268c8"
  title: "Greenplum (planner): error \"more than one row returned by a subquery used as an expression\" with a scalar subquery and an aggregate"
  status: "open"
  link: "examples/bugs/greenplum/folded-aggregate-not-gathered.sql"
  engine: "greenplum"
  kind: "error"
  optimizer: "planner"
  trigger:
    - "aggregate"
    - "scalar-subquery"
  error: "21000 more"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET optimizer = off;
    SET gp_autostats_mode = none;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4) DISTRIBUTED BY (c1);
    -- probe
    SELECT (SELECT COALESCE(2, count(*)::int4) AS c2 FROM t1 r1) AS c2;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4);
    -- probe
    SELECT (SELECT COALESCE(2, count(*)::int4) AS c2 FROM t1 r1) AS c2;

# DISTINCT on a constant of a composite type is redistributed by hash although the type has no hash function
- fingerprint: "8aed9ed541"
  title: "Greenplum (planner): error \"could not find hash function for type ? in operator family ? (cdbhash.c)\" with DISTINCT and a composite type"
  status: "open"
  link: "examples/bugs/greenplum/group-by-constant-unhashable.sql"
  engine: "greenplum"
  kind: "error"
  optimizer: "planner"
  trigger:
    - "composite"
    - "distinct"
  error: "XX000 cdb_hashproc_in_opfamily: could not find hash function for type ? in operator family ? (cdbhash.c)"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET optimizer = off;
    SET gp_autostats_mode = none;
    SET search_path = shardfuzz;
    CREATE TYPE shardfuzz.composite2 AS (a int4, b int4);
    CREATE TABLE t1 (c1 int4) DISTRIBUTED BY (c1);
    -- probe
    SELECT DISTINCT '(,)'::composite2 AS c2 FROM t1 r1;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TYPE shardfuzz.composite2 AS (a int4, b int4);
    CREATE TABLE t1 (c1 int4);
    -- probe
    SELECT DISTINCT '(,)'::composite2 AS c2 FROM t1 r1;

# A subquery with a window over an aggregate takes an outer column for its own, and fails or crashes
- fingerprint: "4ab3a49e38"
  title: "Greenplum (planner): crash with EXISTS, an outer reference across two levels and a window function"
  status: "open"
  link: "examples/bugs/greenplum/grouped-window-outer-var.sql"
  engine: "greenplum"
  kind: "crash"
  optimizer: "planner"
  trigger:
    - "exists"
    - "skip-level-correlation"
    - "window"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET optimizer = off;
    SET gp_autostats_mode = none;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c4 int4) DISTRIBUTED BY (c4);
    -- probe
    SELECT 1 AS c1 FROM t1 r1 WHERE EXISTS (SELECT 1 AS c2 FROM (SELECT count(*) OVER (ORDER BY count(*), r1.c4) AS c3) r2);
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c4 int4);
    -- probe
    SELECT 1 AS c1 FROM t1 r1 WHERE EXISTS (SELECT 1 AS c2 FROM (SELECT count(*) OVER (ORDER BY count(*), r1.c4) AS c3) r2);

- fingerprint: "c04310c33f"
  title: "Greenplum (planner): error \"unresolved grouping key in window query\" with EXISTS, an outer reference across two levels and a window function"
  status: "open"
  link: "examples/bugs/greenplum/grouped-window-outer-var.sql"
  engine: "greenplum"
  kind: "error"
  optimizer: "planner"
  trigger:
    - "exists"
    - "skip-level-correlation"
    - "window"
  error: "42P20 unresolved"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET optimizer = off;
    SET gp_autostats_mode = none;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c4 int4) DISTRIBUTED BY (c4);
    -- probe
    SELECT 1 AS c1 FROM t1 r1 WHERE EXISTS (SELECT 1 AS c2 FROM (SELECT count(*) OVER (ORDER BY count(*), r1.c4) AS c3 FROM t1 r3) r2);
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c4 int4);
    -- probe
    SELECT 1 AS c1 FROM t1 r1 WHERE EXISTS (SELECT 1 AS c2 FROM (SELECT count(*) OVER (ORDER BY count(*), r1.c4) AS c3 FROM t1 r3) r2);

# A filter on an aggregate of a constant from a left join's nullable side fails on a PlaceHolderVar
- fingerprint: "48fae77105"
  title: "Greenplum (planner): error \"PlaceHolderVar found where not expected (var.c)\" with a left join and an aggregate"
  status: "open"
  link: "examples/bugs/greenplum/having-placeholder-rejected.sql"
  engine: "greenplum"
  kind: "error"
  optimizer: "planner"
  trigger:
    - "aggregate"
    - "left-join"
  error: "XX000 pull_var_clause_walker: PlaceHolderVar found where not expected (var.c)"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET optimizer = off;
    SET gp_autostats_mode = none;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4) DISTRIBUTED BY (c1);
    -- probe
    SELECT 1 AS c2 FROM (SELECT bool_and(r3.c2) AS c2 FROM t1 r2 LEFT JOIN (SELECT true AS c2 FROM t1 r4) r3 ON true) r1 WHERE r1.c2;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4);
    -- probe
    SELECT 1 AS c2 FROM (SELECT bool_and(r3.c2) AS c2 FROM t1 r2 LEFT JOIN (SELECT true AS c2 FROM t1 r4) r3 ON true) r1 WHERE r1.c2;

# The planner looks up table statistics for a UNION ALL subquery under INTERSECT and fails on relation 0
- fingerprint: "5db48735c0"
  title: "Greenplum (planner): error \"cache lookup failed for attribute ? of relation ? (lsyscache.c)\" with UNION ALL and INTERSECT"
  status: "open"
  link: "examples/bugs/greenplum/inh-stats-on-union-all-subquery.sql"
  engine: "greenplum"
  kind: "error"
  optimizer: "planner"
  trigger:
    - "intersect"
    - "union-all"
  error: "XX000 get_relid_attribute_name: cache lookup failed for attribute ? of relation ? (lsyscache.c)"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET optimizer = off;
    SET gp_autostats_mode = none;
    SET search_path = shardfuzz;
    -- probe
    (SELECT 1 AS c1, 1 AS c3 UNION ALL SELECT 1 AS c1, 1 AS c2 ORDER BY c3) INTERSECT ALL SELECT 1 AS c1, 1 AS c3;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    -- probe
    (SELECT 1 AS c1, 1 AS c3 UNION ALL SELECT 1 AS c1, 1 AS c2 ORDER BY c3) INTERSECT ALL SELECT 1 AS c1, 1 AS c3;

# DELETE on a partitioned table fails when NOT IN over a LIMIT or aggregate gives its partitions different loci
- fingerprint: "74b82bf0a4"
  title: "Greenplum (planner): error \"incompatible loci in target inheritance set (planner.c)\" with a match on the partition key and NOT IN (subquery)"
  status: "open"
  link: "examples/bugs/greenplum/inherited-dml-singleqe-child.sql"
  engine: "greenplum"
  kind: "error"
  optimizer: "planner"
  trigger:
    - "not-in-subquery"
    - "partition-key-join"
    - "partitioned"
  error: "XX000 inheritance_planner: incompatible loci in target inheritance set (planner.c)"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET optimizer = off;
    SET gp_autostats_mode = none;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c2 int4) DISTRIBUTED BY (c2) PARTITION BY RANGE (c2) (PARTITION p0 START (5) END (11), DEFAULT PARTITION p1);
    ANALYZE t1;
    -- probe
    DELETE FROM t1 r1 WHERE r1.c2 NOT IN (SELECT 1 AS c1 ORDER BY c1 LIMIT 5);
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c2 int4);
    -- probe
    DELETE FROM t1 r1 WHERE r1.c2 NOT IN (SELECT 1 AS c1 ORDER BY c1 LIMIT 5);

# A LATERAL subquery on the distribution key with a correlated EXISTS loses its rows
- fingerprint: "88986aaf16"
  title: "Greenplum (planner): rows lost with LATERAL, EXISTS and an outer reference"
  status: "open"
  link: "examples/bugs/greenplum/lateral-exists-loses-row.sql"
  engine: "greenplum"
  kind: "rows"
  optimizer: "planner"
  trigger:
    - "correlation"
    - "exists"
    - "lateral"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET optimizer = off;
    SET gp_autostats_mode = none;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4, c3 int4) DISTRIBUTED BY (c1);
    INSERT INTO t1 (c1, c3) VALUES (-1, 1);
    -- probe
    SELECT 1 AS c1 FROM t1 r1 CROSS JOIN LATERAL (SELECT 1 AS c1 FROM t1 r3 WHERE (r3.c1 = r1.c1) AND (EXISTS (SELECT 1 AS c2 FROM t1 r4 WHERE 1 = r3.c3))) r2;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4, c3 int4);
    INSERT INTO t1 (c1, c3) VALUES (-1, 1);
    -- probe
    SELECT 1 AS c1 FROM t1 r1 CROSS JOIN LATERAL (SELECT 1 AS c1 FROM t1 r3 WHERE (r3.c1 = r1.c1) AND (EXISTS (SELECT 1 AS c2 FROM t1 r4 WHERE 1 = r3.c3))) r2;

# The planner finds no plan for some LATERAL joins because the parameterized side would need a Motion
- fingerprint: "2bf072ab96"
  title: "Greenplum (planner): error \"could not devise a query plan for the given query (pathnode.c)\" with a left join and LATERAL"
  status: "open"
  link: "examples/bugs/greenplum/lateral-join-no-path.sql"
  engine: "greenplum"
  kind: "error"
  optimizer: "planner"
  trigger:
    - "lateral"
    - "left-join"
  error: "XX000 set_cheapest: could not devise a query plan for the given query (pathnode.c)"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET optimizer = off;
    SET gp_autostats_mode = none;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c2 int4) DISTRIBUTED BY (c2);
    -- probe
    SELECT 1 AS c1 FROM t1 r1 LEFT JOIN LATERAL (SELECT r1.c2 FROM t1 r3) r2 ON true WHERE 0 = r2.c2;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c2 int4);
    -- probe
    SELECT 1 AS c1 FROM t1 r1 LEFT JOIN LATERAL (SELECT r1.c2 FROM t1 r3) r2 ON true WHERE 0 = r2.c2;

# A LATERAL subquery with an aggregate, window or UNION takes its parameter across a Motion and crashes
- fingerprint: "011f08aba9"
  title: "Greenplum (planner): error \"illegal rescan of motion node: invalid plan (nodeMotion.c)\" with LATERAL and a window function"
  status: "open"
  link: "examples/bugs/greenplum/lateral-param-across-motion.sql"
  engine: "greenplum"
  kind: "error"
  optimizer: "planner"
  trigger:
    - "lateral"
    - "window"
  error: "XX000 ExecReScanMotion: illegal rescan of motion node: invalid plan (nodeMotion.c)"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET optimizer = off;
    SET gp_autostats_mode = none;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4) DISTRIBUTED BY (c1);
    INSERT INTO t1 (c1) VALUES (0);
    CREATE TABLE t2 (c3 int4) DISTRIBUTED BY (c3);
    INSERT INTO t2 (c3) VALUES (2), (3);
    -- probe
    SELECT 1 AS c2 FROM t2 r1 CROSS JOIN LATERAL (SELECT count(*) OVER () AS c2 FROM t1 r3 WHERE r3.c1 = r1.c3) r2;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4);
    INSERT INTO t1 (c1) VALUES (0);
    CREATE TABLE t2 (c3 int4);
    INSERT INTO t2 (c3) VALUES (3), (2);
    -- probe
    SELECT 1 AS c2 FROM t2 r1 CROSS JOIN LATERAL (SELECT count(*) OVER () AS c2 FROM t1 r3 WHERE r3.c1 = r1.c3) r2;

- fingerprint: "5c63bf3571"
  title: "Greenplum (planner): crash with LATERAL and a window function"
  status: "open"
  link: "examples/bugs/greenplum/lateral-param-across-motion.sql"
  engine: "greenplum"
  kind: "crash"
  optimizer: "planner"
  trigger:
    - "lateral"
    - "window"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET optimizer = off;
    SET gp_autostats_mode = none;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c3 text) DISTRIBUTED BY (c3);
    -- probe
    SELECT 1 AS c1 FROM t1 r1 CROSS JOIN LATERAL (SELECT count(*) OVER () AS c2 FROM t1 r3 WHERE 'A'::text = r1.c3) r2;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c3 text);
    -- probe
    SELECT 1 AS c1 FROM t1 r1 CROSS JOIN LATERAL (SELECT count(*) OVER () AS c2 FROM t1 r3 WHERE 'A'::text = r1.c3) r2;

- fingerprint: "853ee7c288"
  title: "Greenplum (planner): crash with LATERAL, an outer reference across two levels and UNION"
  status: "open"
  link: "examples/bugs/greenplum/lateral-param-across-motion.sql"
  engine: "greenplum"
  kind: "crash"
  optimizer: "planner"
  trigger:
    - "lateral"
    - "skip-level-correlation"
    - "union"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET optimizer = off;
    SET gp_autostats_mode = none;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 text) DISTRIBUTED BY (c1);
    -- probe
    SELECT 1 AS c2 FROM t1 r1 CROSS JOIN LATERAL (SELECT r1.c1 AS c2 UNION SELECT r3.c1 FROM t1 r3) r2;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 text);
    -- probe
    SELECT 1 AS c2 FROM t1 r1 CROSS JOIN LATERAL (SELECT r1.c1 AS c2 UNION SELECT r3.c1 FROM t1 r3) r2;

- fingerprint: "9ec08480ce"
  title: "Greenplum (planner): crash with LATERAL, an outer reference and an aggregate"
  status: "open"
  link: "examples/bugs/greenplum/lateral-param-across-motion.sql"
  engine: "greenplum"
  kind: "crash"
  optimizer: "planner"
  trigger:
    - "aggregate"
    - "correlation"
    - "lateral"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET optimizer = off;
    SET gp_autostats_mode = none;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 text) DISTRIBUTED BY (c1);
    -- probe
    SELECT 1 AS c1 FROM t1 r1 CROSS JOIN LATERAL (SELECT count(*) AS c2 FROM t1 r3 WHERE 'c'::text = r1.c1) r2;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 text);
    -- probe
    SELECT 1 AS c1 FROM t1 r1 CROSS JOIN LATERAL (SELECT count(*) AS c2 FROM t1 r3 WHERE 'c'::text = r1.c1) r2;

- fingerprint: "546a73e839"
  title: "Greenplum (planner): rows lost with LATERAL, an outer reference and a window function"
  status: "open"
  link: "examples/bugs/greenplum/lateral-param-across-motion.sql"
  engine: "greenplum"
  kind: "rows"
  optimizer: "planner"
  trigger:
    - "correlation"
    - "lateral"
    - "window"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET optimizer = off;
    SET gp_autostats_mode = none;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 bool) DISTRIBUTED BY (c1);
    INSERT INTO t1 (c1) VALUES ('true');
    -- probe
    SELECT 1 AS c2 FROM t1 r1 CROSS JOIN LATERAL (SELECT count(*) OVER () AS c3 FROM t1 r3 WHERE r1.c1) r2;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 bool);
    INSERT INTO t1 (c1) VALUES ('true');
    -- probe
    SELECT 1 AS c2 FROM t1 r1 CROSS JOIN LATERAL (SELECT count(*) OVER () AS c3 FROM t1 r3 WHERE r1.c1) r2;

- fingerprint: "e54f0ea67d"
  title: "Greenplum (planner): error \"invalid internal value for enum: ?\" with LATERAL, a window function and an enum"
  status: "open"
  link: "examples/bugs/greenplum/lateral-param-across-motion.sql"
  engine: "greenplum"
  kind: "error"
  optimizer: "planner"
  trigger:
    - "enum"
    - "lateral"
    - "window"
  error: "22P02"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET optimizer = off;
    SET gp_autostats_mode = none;
    SET search_path = shardfuzz;
    CREATE TYPE shardfuzz.enum1 AS ENUM ('red', 'green', 'blue', 'cyan', 'pink');
    CREATE TABLE t1 (c3 enum1) DISTRIBUTED BY (c3);
    -- probe
    SELECT 1 AS c1 FROM t1 r1 CROSS JOIN LATERAL (SELECT count(*) OVER () AS c2 FROM t1 r3 JOIN t1 r4 ON r1.c3::text = 'c'::text) r2;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TYPE shardfuzz.enum1 AS ENUM ('red', 'green', 'blue', 'cyan', 'pink');
    CREATE TABLE t1 (c3 enum1);
    -- probe
    SELECT 1 AS c1 FROM t1 r1 CROSS JOIN LATERAL (SELECT count(*) OVER () AS c2 FROM t1 r3 JOIN t1 r4 ON r1.c3::text = 'c'::text) r2;

# A row in a leaf partition's layout is routed by the root's column numbers, which differ after DROP COLUMN
- fingerprint: "342344ee15"
  title: "Greenplum (planner): valid write rejected with UPDATE, an UPDATE of a distribution or partition key, a partitioned table and an attached partition"
  status: "open"
  link: "examples/bugs/greenplum/leaf-insert-routed-with-root-attnums.sql"
  engine: "greenplum"
  kind: "constraint"
  optimizer: "planner"
  trigger:
    - "attached-partition"
    - "key-update"
    - "partitioned"
    - "update"
  error: "22M01 no"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET optimizer = off;
    SET gp_autostats_mode = none;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4, c2 int4) DISTRIBUTED BY (c2) PARTITION BY RANGE (c1) (PARTITION p0 END (6), PARTITION p1 START (6));
    CREATE TABLE t1_exchanged (dropped int4, c1 int4, c2 int4) DISTRIBUTED BY (c2);
    ALTER TABLE t1_exchanged DROP COLUMN dropped;
    ALTER TABLE t1 EXCHANGE PARTITION p0 WITH TABLE t1_exchanged;
    INSERT INTO t1 (c1, c2) VALUES (3, 0), (1, 0);
    -- probe
    UPDATE t1 r1 SET c2 = 0;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4, c2 int4);
    INSERT INTO t1 (c1, c2) VALUES (1, 0), (3, 0);
    -- probe
    UPDATE t1 r1 SET c2 = 0;

- fingerprint: "cc1f867614"
  title: "Greenplum (planner): valid write rejected with an INSERT into a partition and an attached partition"
  status: "open"
  link: "examples/bugs/greenplum/leaf-insert-routed-with-root-attnums.sql"
  engine: "greenplum"
  kind: "constraint"
  optimizer: "planner"
  trigger:
    - "attached-partition"
    - "insert"
    - "insert-into-partition"
    - "partitioned"
  error: "22M01 no"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET optimizer = off;
    SET gp_autostats_mode = none;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4) DISTRIBUTED BY (c1) PARTITION BY RANGE (c1) (PARTITION p0 START (0) END (1));
    CREATE TABLE t1_exchanged (dropped int4, c1 int4) DISTRIBUTED BY (c1);
    ALTER TABLE t1_exchanged DROP COLUMN dropped;
    ALTER TABLE t1 EXCHANGE PARTITION p0 WITH TABLE t1_exchanged;
    -- probe
    INSERT INTO t1_1_prt_p0 (c1) VALUES (0);
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4);
    -- probe
    INSERT INTO t1 (c1) VALUES (0);

# LIMIT bounds a Sort below a Result node that filters, so ORCA's plan returns too few rows
- fingerprint: "88cff3b988"
  title: "Greenplum (ORCA): rows lost with a scalar subquery and LIMIT"
  status: "open"
  link: "examples/bugs/greenplum/limit-bound-through-filtering-result.sql"
  engine: "greenplum"
  kind: "rows"
  optimizer: "ORCA"
  trigger:
    - "limit"
    - "scalar-subquery"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET optimizer = off;
    SET gp_autostats_mode = none;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4) DISTRIBUTED BY (c1);
    INSERT INTO t1 (c1) VALUES (1), (0), (5), (2), (3);
    SET optimizer = on;
    -- probe
    SELECT r1.c1 FROM t1 r1 WHERE r1.c1 <> (SELECT r2.c1 FROM t1 r2 ORDER BY c1 LIMIT 1) ORDER BY c1 LIMIT 4;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4);
    INSERT INTO t1 (c1) VALUES (3), (2), (5), (0), (1);
    -- probe
    SELECT r1.c1 FROM t1 r1 WHERE r1.c1 <> (SELECT r2.c1 FROM t1 r2 ORDER BY c1 LIMIT 1) ORDER BY c1 LIMIT 4;

# min or max of a constant under a false WHERE fails on a flow type that its subplan does not expect
- fingerprint: "1e15683a54"
  title: "Greenplum (planner): error \"MIN/MAX subplan has unexpected flowtype: ? (planagg.c)\" with a constant condition and an aggregate"
  status: "open"
  link: "examples/bugs/greenplum/minmax-subplan-flow-unhandled.sql"
  engine: "greenplum"
  kind: "error"
  optimizer: "planner"
  trigger:
    - "aggregate"
    - "constant-predicate"
  error: "XX000 make_agg_subplan: MIN/MAX subplan has unexpected flowtype: ? (planagg.c)"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET optimizer = off;
    SET gp_autostats_mode = none;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4) DISTRIBUTED BY (c1);
    -- probe
    SELECT min(5) AS c2 FROM t1 r1 WHERE false;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4);
    -- probe
    SELECT min(5) AS c2 FROM t1 r1 WHERE false;

# A data-modifying CTE is planned once for each reference, so it writes twice or fails in a reader gang
- fingerprint: "632dbba431"
  title: "Greenplum (planner): wrong rows written or returned with UNION ALL, an UPDATE of a distribution or partition key and a data-modifying CTE"
  status: "open"
  link: "examples/bugs/greenplum/modifying-cte-planned-per-reference.sql"
  engine: "greenplum"
  kind: "state"
  optimizer: "planner"
  trigger:
    - "cte"
    - "key-update"
    - "modifying-cte"
    - "union-all"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET optimizer = off;
    SET gp_autostats_mode = none;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4) DISTRIBUTED BY (c1);
    INSERT INTO t1 (c1) VALUES (3);
    -- probe
    WITH w1 AS (UPDATE t1 r1 SET c1 = r1.c1 RETURNING 1 AS c1) SELECT 1 AS c1 FROM w1 r2 UNION ALL SELECT 1 AS c1 FROM w1 r3;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4);
    INSERT INTO t1 (c1) VALUES (3);
    -- probe
    WITH w1 AS (UPDATE t1 r1 SET c1 = r1.c1 RETURNING 1 AS c1) SELECT 1 AS c1 FROM w1 r2 UNION ALL SELECT 1 AS c1 FROM w1 r3;

- fingerprint: "88ae606399"
  title: "Greenplum (planner): error \"INSERT/UPDATE/DELETE must be executed by a writer segworker group (nodeModifyTable.c)\" with a data-modifying CTE"
  status: "open"
  link: "examples/bugs/greenplum/modifying-cte-planned-per-reference.sql"
  engine: "greenplum"
  kind: "error"
  optimizer: "planner"
  trigger:
    - "cte"
    - "modifying-cte"
  error: "XX000 ExecModifyTable: INSERT/UPDATE/DELETE must be executed by a writer segworker group (nodeModifyTable.c)"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET optimizer = off;
    SET gp_autostats_mode = none;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4) DISTRIBUTED BY (c1);
    -- probe
    WITH w1 AS (INSERT INTO t1 (c1) VALUES (0) RETURNING 1 AS c1) SELECT 1 AS c1 FROM w1 r2 CROSS JOIN w1 r3;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4);
    -- probe
    WITH w1 AS (INSERT INTO t1 (c1) VALUES (0) RETURNING 1 AS c1) SELECT 1 AS c1 FROM w1 r2 CROSS JOIN w1 r3;

# A data-modifying CTE read by a correlated subquery is not materialized, and its rescan fails
- fingerprint: "f60140f2a1"
  title: "Greenplum (planner): error \"ExecReScanModifyTable is not implemented (nodeModifyTable.c)\" with a scalar subquery and a data-modifying CTE"
  status: "open"
  link: "examples/bugs/greenplum/modifying-cte-rescanned-in-subplan.sql"
  engine: "greenplum"
  kind: "error"
  optimizer: "planner"
  trigger:
    - "modifying-cte"
    - "scalar-subquery"
  error: "XX000 ExecReScanModifyTable: ExecReScanModifyTable is not implemented (nodeModifyTable.c)"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET optimizer = off;
    SET gp_autostats_mode = none;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4) DISTRIBUTED BY (c1);
    INSERT INTO t1 (c1) VALUES (1);
    CREATE TABLE t2 (c1 int4) DISTRIBUTED BY (c1);
    -- probe
    WITH w1 AS (INSERT INTO t2 (c1) VALUES (0) RETURNING 1 AS c2) SELECT (SELECT 2 AS c3 FROM w1 r3 WHERE 3 = r2.c1 ORDER BY c3 LIMIT 1) AS c3 FROM t1 r2;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4);
    INSERT INTO t1 (c1) VALUES (1);
    CREATE TABLE t2 (c1 int4);
    -- probe
    WITH w1 AS (INSERT INTO t2 (c1) VALUES (0) RETURNING 1 AS c2) SELECT (SELECT 2 AS c3 FROM w1 r3 WHERE 3 = r2.c1 ORDER BY c3 LIMIT 1) AS c3 FROM t1 r2;

# An IN subquery nested in another is shared between copies of the plan, so its Motion is set up twice
- fingerprint: "2c10384168"
  title: "Greenplum (planner): error \"interconnect error: A HTAB entry for motion node ? already exists\" with a SELECT without FROM and IN (subquery)"
  status: "open"
  link: "examples/bugs/greenplum/nested-subplan-shared-between-copies.sql"
  engine: "greenplum"
  kind: "error"
  optimizer: "planner"
  trigger:
    - "in-subquery"
    - "no-from"
  error: "58M01 interconnect"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET optimizer = off;
    SET gp_autostats_mode = none;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4) DISTRIBUTED BY (c1);
    -- probe
    SELECT 1 AS c2 WHERE true IN (SELECT 1 IN (SELECT 1 AS c1 FROM t1 r1) AS c2);
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4);
    -- probe
    SELECT 1 AS c2 WHERE true IN (SELECT 1 IN (SELECT 1 AS c1 FROM t1 r1) AS c2);

# A numeric sum or avg ignores a segment whose values are all NaN, depending on which answers first
- fingerprint: "fbc4039c43"
  title: "Greenplum (planner): extra rows with an aggregate and HAVING"
  status: "open"
  link: "examples/bugs/greenplum/numeric-combine-drops-nan.sql"
  engine: "greenplum"
  kind: "rows"
  optimizer: "planner"
  trigger:
    - "aggregate"
    - "having"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET optimizer = off;
    SET gp_autostats_mode = none;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c2 numeric, c3 numeric) DISTRIBUTED BY (c2);
    INSERT INTO t1 (c2, c3) VALUES ('NaN', '-1'), ('1', '-1'), ('-1', '0'), ('1', '2');
    -- probe
    SELECT 1 AS c1 FROM t1 r1 HAVING sum(r1.c2) = '1'::numeric;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c2 numeric, c3 numeric);
    INSERT INTO t1 (c2, c3) VALUES ('1', '2'), ('-1', '0'), ('1', '-1'), ('NaN', '-1');
    -- probe
    SELECT 1 AS c1 FROM t1 r1 HAVING sum(r1.c2) = '1'::numeric;

# ORCA compares NOT IN with the wrong column when its correlated subquery groups by an expression
- fingerprint: "f08da745ac"
  title: "Greenplum (ORCA): extra rows with NOT IN (subquery), an outer reference and GROUP BY an expression"
  status: "open"
  link: "examples/bugs/greenplum/orca-all-subquery-column-replaced.sql"
  engine: "greenplum"
  kind: "rows"
  optimizer: "ORCA"
  trigger:
    - "correlation"
    - "group-by"
    - "group-by-expression"
    - "not-in-subquery"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET optimizer = off;
    SET gp_autostats_mode = none;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4, c2 int4) DISTRIBUTED BY (c1);
    INSERT INTO t1 (c1, c2) VALUES (8, 1), (NULL, NULL);
    SET optimizer = on;
    -- probe
    SELECT 1 AS c1 FROM t1 r1 WHERE r1.c1 NOT IN (SELECT r3.c2 FROM t1 r3 CROSS JOIN t1 r2 WHERE r2.c1 = r1.c1 GROUP BY r3.c2, LEAST(r2.c1, 4));
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4, c2 int4);
    INSERT INTO t1 (c1, c2) VALUES (NULL, NULL), (8, 1);
    -- probe
    SELECT 1 AS c1 FROM t1 r1 WHERE r1.c1 NOT IN (SELECT r3.c2 FROM t1 r3 CROSS JOIN t1 r2 WHERE r2.c1 = r1.c1 GROUP BY r3.c2, LEAST(r2.c1, 4));

# ORCA crashes the coordinator on ALL (subquery) when the operator has no negator
- fingerprint: "efce75acc5"
  title: "Greenplum (ORCA): crash with a non-default equality, ALL (subquery) and an operator without a negator"
  status: "open"
  link: "examples/bugs/greenplum/orca-all-subquery-no-negator.sql"
  engine: "greenplum"
  kind: "crash"
  optimizer: "ORCA"
  trigger:
    - "all-subquery"
    - "foreign-equality"
    - "no-negator"
  target: |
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
    CREATE OPERATOR shardfuzz.|=| (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_eq, COMMUTATOR = OPERATOR(shardfuzz.|=|), MERGES, RESTRICT = eqsel, JOIN = eqjoinsel);
    CREATE OPERATOR shardfuzz.|<| (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_lt, COMMUTATOR = OPERATOR(shardfuzz.|>|), RESTRICT = scalarltsel, JOIN = scalarltjoinsel);
    CREATE OPERATOR shardfuzz.|<=| (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_le, COMMUTATOR = OPERATOR(shardfuzz.|>=|), RESTRICT = scalarltsel, JOIN = scalarltjoinsel);
    CREATE OPERATOR shardfuzz.|>=| (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_ge, COMMUTATOR = OPERATOR(shardfuzz.|<=|), RESTRICT = scalargtsel, JOIN = scalargtjoinsel);
    CREATE OPERATOR shardfuzz.|>| (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_gt, COMMUTATOR = OPERATOR(shardfuzz.|<|), RESTRICT = scalargtsel, JOIN = scalargtjoinsel);
    CREATE OPERATOR shardfuzz.|<>| (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_ne, COMMUTATOR = OPERATOR(shardfuzz.|<>|), RESTRICT = neqsel, JOIN = neqjoinsel);
    CREATE FUNCTION shardfuzz.family1_cmp(int4, int4) RETURNS int4 LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN btint8cmp($1::int8, $2::int8); END';
    CREATE OPERATOR CLASS shardfuzz.family1_ops FOR TYPE int4 USING btree AS OPERATOR 1 shardfuzz.|<|, OPERATOR 2 shardfuzz.|<=|, OPERATOR 3 shardfuzz.|=|, OPERATOR 4 shardfuzz.|>=|, OPERATOR 5 shardfuzz.|>|, FUNCTION 1 shardfuzz.family1_cmp(int4, int4);
    CREATE TABLE t1 (c2 int4);
    -- probe
    SELECT 1 AS c1 WHERE 1 |=| ALL (SELECT 1 AS c2 FROM t1 r1);

# Under ORCA, NOT IN over a subquery that returns only an outer column crashes a segment
- fingerprint: "906f8e6986"
  title: "Greenplum (ORCA): crash with NOT IN (subquery) and an outer reference"
  status: "open"
  link: "examples/bugs/greenplum/orca-all-subquery-outer-ref-output.sql"
  engine: "greenplum"
  kind: "crash"
  optimizer: "ORCA"
  trigger:
    - "correlation"
    - "not-in-subquery"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET optimizer = off;
    SET gp_autostats_mode = none;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c2 int4) DISTRIBUTED BY (c2);
    INSERT INTO t1 (c2) VALUES (0);
    SET optimizer = on;
    -- probe
    SELECT 1 AS c1 FROM t1 r1 CROSS JOIN t1 r2 WHERE 1 NOT IN (SELECT r1.c2 FROM t1 r3 ORDER BY c2);
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c2 int4);
    INSERT INTO t1 (c2) VALUES (0);
    -- probe
    SELECT 1 AS c1 FROM t1 r1 CROSS JOIN t1 r2 WHERE 1 NOT IN (SELECT r1.c2 FROM t1 r3 ORDER BY c2);

# Under ORCA, NOT IN returns NULL instead of false when the subquery has both a match and a NULL
- fingerprint: "3ad2e78fb6"
  title: "Greenplum (ORCA): extra rows with IS NULL and NOT IN (subquery)"
  status: "open"
  link: "examples/bugs/greenplum/orca-all-to-agg-null-before-match.sql"
  engine: "greenplum"
  kind: "rows"
  optimizer: "ORCA"
  trigger:
    - "not-in-subquery"
    - "null-test"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET optimizer = off;
    SET gp_autostats_mode = none;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c3 int4) DISTRIBUTED BY (c3);
    INSERT INTO t1 (c3) VALUES (NULL), (7);
    CREATE TABLE t2 (c2 int4) DISTRIBUTED BY (c2);
    INSERT INTO t2 (c2) VALUES (7);
    SET optimizer = on;
    -- probe
    SELECT 1 AS c1 FROM t2 r1 JOIN t2 r2 ON (r2.c2 NOT IN (SELECT r3.c3 FROM t1 r3)) IS NULL;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c3 int4);
    INSERT INTO t1 (c3) VALUES (7), (NULL);
    CREATE TABLE t2 (c2 int4);
    INSERT INTO t2 (c2) VALUES (7);
    -- probe
    SELECT 1 AS c1 FROM t2 r1 JOIN t2 r2 ON (r2.c2 NOT IN (SELECT r3.c3 FROM t1 r3)) IS NULL;

- fingerprint: "85dcd1d630"
  title: "Greenplum (ORCA): wrong rows with NOT IN (subquery)"
  status: "open"
  link: "examples/bugs/greenplum/orca-all-to-agg-null-before-match.sql"
  engine: "greenplum"
  kind: "rows"
  optimizer: "ORCA"
  trigger:
    - "not-in-subquery"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET optimizer = off;
    SET gp_autostats_mode = none;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4) DISTRIBUTED BY (c1);
    INSERT INTO t1 (c1) VALUES (1), (NULL);
    SET optimizer = on;
    -- probe
    SELECT 1 NOT IN (SELECT r1.c1 FROM t1 r1) AS c2;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4);
    INSERT INTO t1 (c1) VALUES (NULL), (1);
    -- probe
    SELECT 1 NOT IN (SELECT r1.c1 FROM t1 r1) AS c2;

- fingerprint: "9d3f4a1697"
  title: "Greenplum (ORCA): wrong rows with NULLIF and NOT IN (subquery)"
  status: "open"
  link: "examples/bugs/greenplum/orca-all-to-agg-null-before-match.sql"
  engine: "greenplum"
  kind: "rows"
  optimizer: "ORCA"
  trigger:
    - "not-in-subquery"
    - "nullif"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET optimizer = off;
    SET gp_autostats_mode = none;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4) DISTRIBUTED BY (c1);
    INSERT INTO t1 (c1) VALUES (0), (1);
    SET optimizer = on;
    -- probe
    SELECT 0 NOT IN (SELECT NULLIF(r1.c1, 1) AS c2 FROM t1 r1) AS c2;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4);
    INSERT INTO t1 (c1) VALUES (1), (0);
    -- probe
    SELECT 0 NOT IN (SELECT NULLIF(r1.c1, 1) AS c2 FROM t1 r1) AS c2;

# ORCA rewrites IN (subquery) as a count, and returns false where the answer is NULL
- fingerprint: "77122d78d9"
  title: "Greenplum (ORCA): wrong rows with IN (subquery)"
  status: "open"
  link: "examples/bugs/greenplum/orca-any-to-agg-null-as-false.sql"
  engine: "greenplum"
  kind: "rows"
  optimizer: "ORCA"
  trigger:
    - "in-subquery"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET optimizer = off;
    SET gp_autostats_mode = none;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 text) DISTRIBUTED BY (c1);
    INSERT INTO t1 (c1) VALUES (NULL);
    SET optimizer = on;
    -- probe
    SELECT 'a'::text IN (SELECT r1.c1 FROM t1 r1) AS c2;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 text);
    INSERT INTO t1 (c1) VALUES (NULL);
    -- probe
    SELECT 'a'::text IN (SELECT r1.c1 FROM t1 r1) AS c2;

- fingerprint: "c7567fd342"
  title: "Greenplum (ORCA): rows lost with IS NULL, a left join and IN (subquery)"
  status: "open"
  link: "examples/bugs/greenplum/orca-any-to-agg-null-as-false.sql"
  engine: "greenplum"
  kind: "rows"
  optimizer: "ORCA"
  trigger:
    - "in-subquery"
    - "left-join"
    - "null-test"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET optimizer = off;
    SET gp_autostats_mode = none;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c2 int4) DISTRIBUTED BY (c2);
    INSERT INTO t1 (c2) VALUES (3);
    SET optimizer = on;
    -- probe
    SELECT 1 AS c1 WHERE (2 IN (SELECT r1.c2 FROM t1 r2 LEFT JOIN t1 r1 ON false)) IS NULL;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c2 int4);
    INSERT INTO t1 (c2) VALUES (3);
    -- probe
    SELECT 1 AS c1 WHERE (2 IN (SELECT r1.c2 FROM t1 r2 LEFT JOIN t1 r1 ON false)) IS NULL;

- fingerprint: "ec8848e1bb"
  title: "Greenplum (ORCA): wrong rows with IN (subquery) and an aggregate"
  status: "open"
  link: "examples/bugs/greenplum/orca-any-to-agg-null-as-false.sql"
  engine: "greenplum"
  kind: "rows"
  optimizer: "ORCA"
  trigger:
    - "aggregate"
    - "in-subquery"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET optimizer = off;
    SET gp_autostats_mode = none;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c2 int4) DISTRIBUTED BY (c2);
    INSERT INTO t1 (c2) VALUES (2);
    SET optimizer = on;
    -- probe
    SELECT 3 IN (SELECT min(1) AS c1 FROM t1 r2 WHERE false) AS c1 FROM t1 r1;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c2 int4);
    INSERT INTO t1 (c2) VALUES (2);
    -- probe
    SELECT 3 IN (SELECT min(1) AS c1 FROM t1 r2 WHERE false) AS c1 FROM t1 r1;

# ORCA treats an operator of any btree family as the type's default one when it prunes, joins or rewrites
- fingerprint: "272273bc35"
  title: "Greenplum (ORCA): rows lost with a non-default equality and a filter on the partition key"
  status: "open"
  link: "examples/bugs/greenplum/orca-comparison-type-ignores-opfamily.sql"
  engine: "greenplum"
  kind: "rows"
  optimizer: "ORCA"
  trigger:
    - "foreign-equality"
    - "partition-key-filter"
    - "partitioned"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET optimizer = off;
    SET gp_autostats_mode = none;
    SET search_path = shardfuzz;
    CREATE FUNCTION shardfuzz.family2_eq(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::int8 % 10) = ($2::int8 % 10); END';
    CREATE FUNCTION shardfuzz.family2_lt(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::int8 % 10) < ($2::int8 % 10); END';
    CREATE FUNCTION shardfuzz.family2_le(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::int8 % 10) <= ($2::int8 % 10); END';
    CREATE FUNCTION shardfuzz.family2_ge(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::int8 % 10) >= ($2::int8 % 10); END';
    CREATE FUNCTION shardfuzz.family2_gt(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::int8 % 10) > ($2::int8 % 10); END';
    CREATE FUNCTION shardfuzz.family2_ne(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::int8 % 10) <> ($2::int8 % 10); END';
    CREATE OPERATOR shardfuzz.#=# (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family2_eq, COMMUTATOR = OPERATOR(shardfuzz.#=#), MERGES, NEGATOR = OPERATOR(shardfuzz.#<>#), RESTRICT = eqsel, JOIN = eqjoinsel);
    CREATE OPERATOR shardfuzz.#<# (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family2_lt, COMMUTATOR = OPERATOR(shardfuzz.#>#), NEGATOR = OPERATOR(shardfuzz.#>=#), RESTRICT = scalarltsel, JOIN = scalarltjoinsel);
    CREATE OPERATOR shardfuzz.#<=# (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family2_le, COMMUTATOR = OPERATOR(shardfuzz.#>=#), NEGATOR = OPERATOR(shardfuzz.#>#), RESTRICT = scalarltsel, JOIN = scalarltjoinsel);
    CREATE OPERATOR shardfuzz.#>=# (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family2_ge, COMMUTATOR = OPERATOR(shardfuzz.#<=#), NEGATOR = OPERATOR(shardfuzz.#<#), RESTRICT = scalargtsel, JOIN = scalargtjoinsel);
    CREATE OPERATOR shardfuzz.#># (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family2_gt, COMMUTATOR = OPERATOR(shardfuzz.#<#), NEGATOR = OPERATOR(shardfuzz.#<=#), RESTRICT = scalargtsel, JOIN = scalargtjoinsel);
    CREATE OPERATOR shardfuzz.#<># (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family2_ne, COMMUTATOR = OPERATOR(shardfuzz.#<>#), NEGATOR = OPERATOR(shardfuzz.#=#), RESTRICT = neqsel, JOIN = neqjoinsel);
    CREATE FUNCTION shardfuzz.family2_cmp(int4, int4) RETURNS int4 LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN btint8cmp($1::int8 % 10, $2::int8 % 10); END';
    CREATE OPERATOR CLASS shardfuzz.family2_ops FOR TYPE int4 USING btree AS OPERATOR 1 shardfuzz.#<#, OPERATOR 2 shardfuzz.#<=#, OPERATOR 3 shardfuzz.#=#, OPERATOR 4 shardfuzz.#>=#, OPERATOR 5 shardfuzz.#>#, FUNCTION 1 shardfuzz.family2_cmp(int4, int4);
    CREATE TABLE t1 (c1 int4, c3 int4) DISTRIBUTED BY (c1) PARTITION BY RANGE (c3) (PARTITION p0 START (1) END (11));
    INSERT INTO t1 (c1, c3) VALUES (11, 2);
    SET optimizer = on;
    -- probe
    SELECT 1 AS c2 FROM t1 r1 WHERE 12 #=# r1.c3;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE FUNCTION shardfuzz.family2_eq(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::int8 % 10) = ($2::int8 % 10); END';
    CREATE FUNCTION shardfuzz.family2_lt(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::int8 % 10) < ($2::int8 % 10); END';
    CREATE FUNCTION shardfuzz.family2_le(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::int8 % 10) <= ($2::int8 % 10); END';
    CREATE FUNCTION shardfuzz.family2_ge(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::int8 % 10) >= ($2::int8 % 10); END';
    CREATE FUNCTION shardfuzz.family2_gt(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::int8 % 10) > ($2::int8 % 10); END';
    CREATE FUNCTION shardfuzz.family2_ne(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::int8 % 10) <> ($2::int8 % 10); END';
    CREATE OPERATOR shardfuzz.#=# (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family2_eq, COMMUTATOR = OPERATOR(shardfuzz.#=#), MERGES, NEGATOR = OPERATOR(shardfuzz.#<>#), RESTRICT = eqsel, JOIN = eqjoinsel);
    CREATE OPERATOR shardfuzz.#<# (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family2_lt, COMMUTATOR = OPERATOR(shardfuzz.#>#), NEGATOR = OPERATOR(shardfuzz.#>=#), RESTRICT = scalarltsel, JOIN = scalarltjoinsel);
    CREATE OPERATOR shardfuzz.#<=# (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family2_le, COMMUTATOR = OPERATOR(shardfuzz.#>=#), NEGATOR = OPERATOR(shardfuzz.#>#), RESTRICT = scalarltsel, JOIN = scalarltjoinsel);
    CREATE OPERATOR shardfuzz.#>=# (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family2_ge, COMMUTATOR = OPERATOR(shardfuzz.#<=#), NEGATOR = OPERATOR(shardfuzz.#<#), RESTRICT = scalargtsel, JOIN = scalargtjoinsel);
    CREATE OPERATOR shardfuzz.#># (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family2_gt, COMMUTATOR = OPERATOR(shardfuzz.#<#), NEGATOR = OPERATOR(shardfuzz.#<=#), RESTRICT = scalargtsel, JOIN = scalargtjoinsel);
    CREATE OPERATOR shardfuzz.#<># (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family2_ne, COMMUTATOR = OPERATOR(shardfuzz.#<>#), NEGATOR = OPERATOR(shardfuzz.#=#), RESTRICT = neqsel, JOIN = neqjoinsel);
    CREATE FUNCTION shardfuzz.family2_cmp(int4, int4) RETURNS int4 LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN btint8cmp($1::int8 % 10, $2::int8 % 10); END';
    CREATE OPERATOR CLASS shardfuzz.family2_ops FOR TYPE int4 USING btree AS OPERATOR 1 shardfuzz.#<#, OPERATOR 2 shardfuzz.#<=#, OPERATOR 3 shardfuzz.#=#, OPERATOR 4 shardfuzz.#>=#, OPERATOR 5 shardfuzz.#>#, FUNCTION 1 shardfuzz.family2_cmp(int4, int4);
    CREATE TABLE t1 (c1 int4, c3 int4);
    INSERT INTO t1 (c1, c3) VALUES (11, 2);
    -- probe
    SELECT 1 AS c2 FROM t1 r1 WHERE 12 #=# r1.c3;

- fingerprint: "3e304ac7e1"
  title: "Greenplum (ORCA): rows lost with a non-default equality, IS TRUE or its kin, EXISTS and an outer reference"
  status: "open"
  link: "examples/bugs/greenplum/orca-comparison-type-ignores-opfamily.sql"
  engine: "greenplum"
  kind: "rows"
  optimizer: "ORCA"
  trigger:
    - "correlation"
    - "exists"
    - "foreign-equality"
    - "truth-test"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET optimizer = off;
    SET gp_autostats_mode = none;
    SET search_path = shardfuzz;
    CREATE FUNCTION shardfuzz.family1_eq(numeric, numeric) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::text) = ($2::text); END';
    CREATE FUNCTION shardfuzz.family1_lt(numeric, numeric) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::text) < ($2::text); END';
    CREATE FUNCTION shardfuzz.family1_le(numeric, numeric) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::text) <= ($2::text); END';
    CREATE FUNCTION shardfuzz.family1_ge(numeric, numeric) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::text) >= ($2::text); END';
    CREATE FUNCTION shardfuzz.family1_gt(numeric, numeric) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::text) > ($2::text); END';
    CREATE FUNCTION shardfuzz.family1_ne(numeric, numeric) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::text) <> ($2::text); END';
    CREATE OPERATOR shardfuzz.|=| (LEFTARG = numeric, RIGHTARG = numeric, PROCEDURE = shardfuzz.family1_eq, COMMUTATOR = OPERATOR(shardfuzz.|=|), MERGES, HASHES, NEGATOR = OPERATOR(shardfuzz.|<>|), RESTRICT = eqsel, JOIN = eqjoinsel);
    CREATE OPERATOR shardfuzz.|<| (LEFTARG = numeric, RIGHTARG = numeric, PROCEDURE = shardfuzz.family1_lt, COMMUTATOR = OPERATOR(shardfuzz.|>|), NEGATOR = OPERATOR(shardfuzz.|>=|), RESTRICT = scalarltsel, JOIN = scalarltjoinsel);
    CREATE OPERATOR shardfuzz.|<=| (LEFTARG = numeric, RIGHTARG = numeric, PROCEDURE = shardfuzz.family1_le, COMMUTATOR = OPERATOR(shardfuzz.|>=|), NEGATOR = OPERATOR(shardfuzz.|>|), RESTRICT = scalarltsel, JOIN = scalarltjoinsel);
    CREATE OPERATOR shardfuzz.|>=| (LEFTARG = numeric, RIGHTARG = numeric, PROCEDURE = shardfuzz.family1_ge, COMMUTATOR = OPERATOR(shardfuzz.|<=|), NEGATOR = OPERATOR(shardfuzz.|<|), RESTRICT = scalargtsel, JOIN = scalargtjoinsel);
    CREATE OPERATOR shardfuzz.|>| (LEFTARG = numeric, RIGHTARG = numeric, PROCEDURE = shardfuzz.family1_gt, COMMUTATOR = OPERATOR(shardfuzz.|<|), NEGATOR = OPERATOR(shardfuzz.|<=|), RESTRICT = scalargtsel, JOIN = scalargtjoinsel);
    CREATE OPERATOR shardfuzz.|<>| (LEFTARG = numeric, RIGHTARG = numeric, PROCEDURE = shardfuzz.family1_ne, COMMUTATOR = OPERATOR(shardfuzz.|<>|), NEGATOR = OPERATOR(shardfuzz.|=|), RESTRICT = neqsel, JOIN = neqjoinsel);
    CREATE FUNCTION shardfuzz.family1_cmp(numeric, numeric) RETURNS int4 LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN bttextcmp($1::text, $2::text); END';
    CREATE FUNCTION shardfuzz.family1_hash(numeric) RETURNS int4 LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN hashtext($1::text); END';
    CREATE OPERATOR CLASS shardfuzz.family1_ops FOR TYPE numeric USING btree AS OPERATOR 1 shardfuzz.|<|, OPERATOR 2 shardfuzz.|<=|, OPERATOR 3 shardfuzz.|=|, OPERATOR 4 shardfuzz.|>=|, OPERATOR 5 shardfuzz.|>|, FUNCTION 1 shardfuzz.family1_cmp(numeric, numeric);
    CREATE OPERATOR CLASS shardfuzz.family1_ops FOR TYPE numeric USING hash AS OPERATOR 1 shardfuzz.|=|, FUNCTION 1 shardfuzz.family1_hash(numeric);
    CREATE TABLE t1 (c2 interval, c3 numeric, c4 numeric) DISTRIBUTED BY (c2);
    INSERT INTO t1 (c2, c3, c4) VALUES ('1 day', '0.0', '0'), ('1 mon', '1', '0.0');
    SET optimizer = on;
    -- probe
    SELECT 1 AS c3 FROM t1 r1 WHERE (EXISTS (SELECT 1 AS c1 FROM t1 r2 WHERE r2.c4 |=| r1.c3)) IS TRUE;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE FUNCTION shardfuzz.family1_eq(numeric, numeric) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::text) = ($2::text); END';
    CREATE FUNCTION shardfuzz.family1_lt(numeric, numeric) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::text) < ($2::text); END';
    CREATE FUNCTION shardfuzz.family1_le(numeric, numeric) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::text) <= ($2::text); END';
    CREATE FUNCTION shardfuzz.family1_ge(numeric, numeric) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::text) >= ($2::text); END';
    CREATE FUNCTION shardfuzz.family1_gt(numeric, numeric) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::text) > ($2::text); END';
    CREATE FUNCTION shardfuzz.family1_ne(numeric, numeric) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::text) <> ($2::text); END';
    CREATE OPERATOR shardfuzz.|=| (LEFTARG = numeric, RIGHTARG = numeric, PROCEDURE = shardfuzz.family1_eq, COMMUTATOR = OPERATOR(shardfuzz.|=|), MERGES, HASHES, NEGATOR = OPERATOR(shardfuzz.|<>|), RESTRICT = eqsel, JOIN = eqjoinsel);
    CREATE OPERATOR shardfuzz.|<| (LEFTARG = numeric, RIGHTARG = numeric, PROCEDURE = shardfuzz.family1_lt, COMMUTATOR = OPERATOR(shardfuzz.|>|), NEGATOR = OPERATOR(shardfuzz.|>=|), RESTRICT = scalarltsel, JOIN = scalarltjoinsel);
    CREATE OPERATOR shardfuzz.|<=| (LEFTARG = numeric, RIGHTARG = numeric, PROCEDURE = shardfuzz.family1_le, COMMUTATOR = OPERATOR(shardfuzz.|>=|), NEGATOR = OPERATOR(shardfuzz.|>|), RESTRICT = scalarltsel, JOIN = scalarltjoinsel);
    CREATE OPERATOR shardfuzz.|>=| (LEFTARG = numeric, RIGHTARG = numeric, PROCEDURE = shardfuzz.family1_ge, COMMUTATOR = OPERATOR(shardfuzz.|<=|), NEGATOR = OPERATOR(shardfuzz.|<|), RESTRICT = scalargtsel, JOIN = scalargtjoinsel);
    CREATE OPERATOR shardfuzz.|>| (LEFTARG = numeric, RIGHTARG = numeric, PROCEDURE = shardfuzz.family1_gt, COMMUTATOR = OPERATOR(shardfuzz.|<|), NEGATOR = OPERATOR(shardfuzz.|<=|), RESTRICT = scalargtsel, JOIN = scalargtjoinsel);
    CREATE OPERATOR shardfuzz.|<>| (LEFTARG = numeric, RIGHTARG = numeric, PROCEDURE = shardfuzz.family1_ne, COMMUTATOR = OPERATOR(shardfuzz.|<>|), NEGATOR = OPERATOR(shardfuzz.|=|), RESTRICT = neqsel, JOIN = neqjoinsel);
    CREATE FUNCTION shardfuzz.family1_cmp(numeric, numeric) RETURNS int4 LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN bttextcmp($1::text, $2::text); END';
    CREATE FUNCTION shardfuzz.family1_hash(numeric) RETURNS int4 LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN hashtext($1::text); END';
    CREATE OPERATOR CLASS shardfuzz.family1_ops FOR TYPE numeric USING btree AS OPERATOR 1 shardfuzz.|<|, OPERATOR 2 shardfuzz.|<=|, OPERATOR 3 shardfuzz.|=|, OPERATOR 4 shardfuzz.|>=|, OPERATOR 5 shardfuzz.|>|, FUNCTION 1 shardfuzz.family1_cmp(numeric, numeric);
    CREATE OPERATOR CLASS shardfuzz.family1_ops FOR TYPE numeric USING hash AS OPERATOR 1 shardfuzz.|=|, FUNCTION 1 shardfuzz.family1_hash(numeric);
    CREATE TABLE t1 (c2 interval, c3 numeric, c4 numeric);
    INSERT INTO t1 (c2, c3, c4) VALUES ('1 mon', '1', '0.0'), ('1 day', '0.0', '0');
    -- probe
    SELECT 1 AS c3 FROM t1 r1 WHERE (EXISTS (SELECT 1 AS c1 FROM t1 r2 WHERE r2.c4 |=| r1.c3)) IS TRUE;

- fingerprint: "6119f19da8"
  title: "Greenplum (ORCA): rows lost with a filter on the partition key and a custom = ahead of pg_catalog on search_path"
  status: "open"
  link: "examples/bugs/greenplum/orca-comparison-type-ignores-opfamily.sql"
  engine: "greenplum"
  kind: "rows"
  optimizer: "ORCA"
  trigger:
    - "partition-key-filter"
    - "partitioned"
    - "shadowed-operators"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET optimizer = off;
    SET gp_autostats_mode = none;
    SET search_path = shardfuzz;
    CREATE FUNCTION shardfuzz.family1_eq(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::int8) OPERATOR(pg_catalog.=) ($2::int8); END';
    CREATE FUNCTION shardfuzz.family1_lt(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::int8) OPERATOR(pg_catalog.>) ($2::int8); END';
    CREATE FUNCTION shardfuzz.family1_le(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::int8) OPERATOR(pg_catalog.>=) ($2::int8); END';
    CREATE FUNCTION shardfuzz.family1_ge(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::int8) OPERATOR(pg_catalog.<=) ($2::int8); END';
    CREATE FUNCTION shardfuzz.family1_gt(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::int8) OPERATOR(pg_catalog.<) ($2::int8); END';
    CREATE FUNCTION shardfuzz.family1_ne(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::int8) OPERATOR(pg_catalog.<>) ($2::int8); END';
    CREATE OPERATOR shardfuzz.= (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_eq, COMMUTATOR = OPERATOR(shardfuzz.=), MERGES, NEGATOR = OPERATOR(shardfuzz.<>), RESTRICT = eqsel, JOIN = eqjoinsel);
    CREATE OPERATOR shardfuzz.< (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_lt, COMMUTATOR = OPERATOR(shardfuzz.>), NEGATOR = OPERATOR(shardfuzz.>=), RESTRICT = scalarltsel, JOIN = scalarltjoinsel);
    CREATE OPERATOR shardfuzz.<= (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_le, COMMUTATOR = OPERATOR(shardfuzz.>=), NEGATOR = OPERATOR(shardfuzz.>), RESTRICT = scalarltsel, JOIN = scalarltjoinsel);
    CREATE OPERATOR shardfuzz.>= (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_ge, COMMUTATOR = OPERATOR(shardfuzz.<=), NEGATOR = OPERATOR(shardfuzz.<), RESTRICT = scalargtsel, JOIN = scalargtjoinsel);
    CREATE OPERATOR shardfuzz.> (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_gt, COMMUTATOR = OPERATOR(shardfuzz.<), NEGATOR = OPERATOR(shardfuzz.<=), RESTRICT = scalargtsel, JOIN = scalargtjoinsel);
    CREATE OPERATOR shardfuzz.<> (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_ne, COMMUTATOR = OPERATOR(shardfuzz.<>), NEGATOR = OPERATOR(shardfuzz.=), RESTRICT = neqsel, JOIN = neqjoinsel);
    CREATE FUNCTION shardfuzz.family1_cmp(int4, int4) RETURNS int4 LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN btint8cmp($2::int8, $1::int8); END';
    CREATE OPERATOR CLASS shardfuzz.family1_ops FOR TYPE int4 USING btree AS OPERATOR 1 shardfuzz.<, OPERATOR 2 shardfuzz.<=, OPERATOR 3 shardfuzz.=, OPERATOR 4 shardfuzz.>=, OPERATOR 5 shardfuzz.>, FUNCTION 1 shardfuzz.family1_cmp(int4, int4);
    CREATE TABLE t1 (c2 int4) DISTRIBUTED BY (c2) PARTITION BY LIST (c2) (PARTITION p0 VALUES (1));
    INSERT INTO t1 (c2) VALUES (1);
    SET optimizer = on;
    SET search_path = shardfuzz, pg_catalog, shardfuzz, shardfuzz_near, shardfuzz_ext, public;
    -- probe
    SELECT 1 AS c1 FROM t1 r1 WHERE r1.c2 < 0;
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
    CREATE OPERATOR shardfuzz.= (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_eq, COMMUTATOR = OPERATOR(shardfuzz.=), MERGES, NEGATOR = OPERATOR(shardfuzz.<>), RESTRICT = eqsel, JOIN = eqjoinsel);
    CREATE OPERATOR shardfuzz.< (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_lt, COMMUTATOR = OPERATOR(shardfuzz.>), NEGATOR = OPERATOR(shardfuzz.>=), RESTRICT = scalarltsel, JOIN = scalarltjoinsel);
    CREATE OPERATOR shardfuzz.<= (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_le, COMMUTATOR = OPERATOR(shardfuzz.>=), NEGATOR = OPERATOR(shardfuzz.>), RESTRICT = scalarltsel, JOIN = scalarltjoinsel);
    CREATE OPERATOR shardfuzz.>= (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_ge, COMMUTATOR = OPERATOR(shardfuzz.<=), NEGATOR = OPERATOR(shardfuzz.<), RESTRICT = scalargtsel, JOIN = scalargtjoinsel);
    CREATE OPERATOR shardfuzz.> (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_gt, COMMUTATOR = OPERATOR(shardfuzz.<), NEGATOR = OPERATOR(shardfuzz.<=), RESTRICT = scalargtsel, JOIN = scalargtjoinsel);
    CREATE OPERATOR shardfuzz.<> (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_ne, COMMUTATOR = OPERATOR(shardfuzz.<>), NEGATOR = OPERATOR(shardfuzz.=), RESTRICT = neqsel, JOIN = neqjoinsel);
    CREATE FUNCTION shardfuzz.family1_cmp(int4, int4) RETURNS int4 LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN btint8cmp($2::int8, $1::int8); END';
    CREATE OPERATOR CLASS shardfuzz.family1_ops FOR TYPE int4 USING btree AS OPERATOR 1 shardfuzz.<, OPERATOR 2 shardfuzz.<=, OPERATOR 3 shardfuzz.=, OPERATOR 4 shardfuzz.>=, OPERATOR 5 shardfuzz.>, FUNCTION 1 shardfuzz.family1_cmp(int4, int4);
    CREATE TABLE t1 (c2 int4);
    INSERT INTO t1 (c2) VALUES (1);
    SET search_path = shardfuzz, pg_catalog, shardfuzz, shardfuzz_near, shardfuzz_ext, public;
    -- probe
    SELECT 1 AS c1 FROM t1 r1 WHERE r1.c2 < 0;

- fingerprint: "6a8f6c94b8"
  title: "Greenplum (ORCA): rows lost with a non-default inequality and a filter on the partition key"
  status: "open"
  link: "examples/bugs/greenplum/orca-comparison-type-ignores-opfamily.sql"
  engine: "greenplum"
  kind: "rows"
  optimizer: "ORCA"
  trigger:
    - "foreign-order"
    - "partition-key-filter"
    - "partitioned"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET optimizer = off;
    SET gp_autostats_mode = none;
    SET search_path = shardfuzz;
    CREATE FUNCTION shardfuzz.family2_eq(text, text) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN (reverse($1)) = (reverse($2)); END';
    CREATE FUNCTION shardfuzz.family2_lt(text, text) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN (reverse($1)) < (reverse($2)); END';
    CREATE FUNCTION shardfuzz.family2_le(text, text) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN (reverse($1)) <= (reverse($2)); END';
    CREATE FUNCTION shardfuzz.family2_ge(text, text) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN (reverse($1)) >= (reverse($2)); END';
    CREATE FUNCTION shardfuzz.family2_gt(text, text) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN (reverse($1)) > (reverse($2)); END';
    CREATE FUNCTION shardfuzz.family2_ne(text, text) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN (reverse($1)) <> (reverse($2)); END';
    CREATE OPERATOR shardfuzz.#=# (LEFTARG = text, RIGHTARG = text, PROCEDURE = shardfuzz.family2_eq, COMMUTATOR = OPERATOR(shardfuzz.#=#), MERGES, NEGATOR = OPERATOR(shardfuzz.#<>#), RESTRICT = eqsel, JOIN = eqjoinsel);
    CREATE OPERATOR shardfuzz.#<# (LEFTARG = text, RIGHTARG = text, PROCEDURE = shardfuzz.family2_lt, COMMUTATOR = OPERATOR(shardfuzz.#>#), NEGATOR = OPERATOR(shardfuzz.#>=#), RESTRICT = scalarltsel, JOIN = scalarltjoinsel);
    CREATE OPERATOR shardfuzz.#<=# (LEFTARG = text, RIGHTARG = text, PROCEDURE = shardfuzz.family2_le, COMMUTATOR = OPERATOR(shardfuzz.#>=#), NEGATOR = OPERATOR(shardfuzz.#>#), RESTRICT = scalarltsel, JOIN = scalarltjoinsel);
    CREATE OPERATOR shardfuzz.#>=# (LEFTARG = text, RIGHTARG = text, PROCEDURE = shardfuzz.family2_ge, COMMUTATOR = OPERATOR(shardfuzz.#<=#), NEGATOR = OPERATOR(shardfuzz.#<#), RESTRICT = scalargtsel, JOIN = scalargtjoinsel);
    CREATE OPERATOR shardfuzz.#># (LEFTARG = text, RIGHTARG = text, PROCEDURE = shardfuzz.family2_gt, COMMUTATOR = OPERATOR(shardfuzz.#<#), NEGATOR = OPERATOR(shardfuzz.#<=#), RESTRICT = scalargtsel, JOIN = scalargtjoinsel);
    CREATE OPERATOR shardfuzz.#<># (LEFTARG = text, RIGHTARG = text, PROCEDURE = shardfuzz.family2_ne, COMMUTATOR = OPERATOR(shardfuzz.#<>#), NEGATOR = OPERATOR(shardfuzz.#=#), RESTRICT = neqsel, JOIN = neqjoinsel);
    CREATE FUNCTION shardfuzz.family2_cmp(text, text) RETURNS int4 LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN bttextcmp(reverse($1), reverse($2)); END';
    CREATE OPERATOR CLASS shardfuzz.family2_ops FOR TYPE text USING btree AS OPERATOR 1 shardfuzz.#<#, OPERATOR 2 shardfuzz.#<=#, OPERATOR 3 shardfuzz.#=#, OPERATOR 4 shardfuzz.#>=#, OPERATOR 5 shardfuzz.#>#, FUNCTION 1 shardfuzz.family2_cmp(text, text);
    CREATE TABLE t1 (c1 text) DISTRIBUTED BY (c1) PARTITION BY RANGE (c1) (PARTITION p0 END ('a'::text), PARTITION p1 START ('a'::text));
    INSERT INTO t1 (c1) VALUES ('b ');
    SET optimizer = on;
    -- probe
    SELECT 1 AS c1 FROM t1 r1 WHERE r1.c1 #<# 'A'::text;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE FUNCTION shardfuzz.family2_eq(text, text) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN (reverse($1)) = (reverse($2)); END';
    CREATE FUNCTION shardfuzz.family2_lt(text, text) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN (reverse($1)) < (reverse($2)); END';
    CREATE FUNCTION shardfuzz.family2_le(text, text) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN (reverse($1)) <= (reverse($2)); END';
    CREATE FUNCTION shardfuzz.family2_ge(text, text) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN (reverse($1)) >= (reverse($2)); END';
    CREATE FUNCTION shardfuzz.family2_gt(text, text) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN (reverse($1)) > (reverse($2)); END';
    CREATE FUNCTION shardfuzz.family2_ne(text, text) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN (reverse($1)) <> (reverse($2)); END';
    CREATE OPERATOR shardfuzz.#=# (LEFTARG = text, RIGHTARG = text, PROCEDURE = shardfuzz.family2_eq, COMMUTATOR = OPERATOR(shardfuzz.#=#), MERGES, NEGATOR = OPERATOR(shardfuzz.#<>#), RESTRICT = eqsel, JOIN = eqjoinsel);
    CREATE OPERATOR shardfuzz.#<# (LEFTARG = text, RIGHTARG = text, PROCEDURE = shardfuzz.family2_lt, COMMUTATOR = OPERATOR(shardfuzz.#>#), NEGATOR = OPERATOR(shardfuzz.#>=#), RESTRICT = scalarltsel, JOIN = scalarltjoinsel);
    CREATE OPERATOR shardfuzz.#<=# (LEFTARG = text, RIGHTARG = text, PROCEDURE = shardfuzz.family2_le, COMMUTATOR = OPERATOR(shardfuzz.#>=#), NEGATOR = OPERATOR(shardfuzz.#>#), RESTRICT = scalarltsel, JOIN = scalarltjoinsel);
    CREATE OPERATOR shardfuzz.#>=# (LEFTARG = text, RIGHTARG = text, PROCEDURE = shardfuzz.family2_ge, COMMUTATOR = OPERATOR(shardfuzz.#<=#), NEGATOR = OPERATOR(shardfuzz.#<#), RESTRICT = scalargtsel, JOIN = scalargtjoinsel);
    CREATE OPERATOR shardfuzz.#># (LEFTARG = text, RIGHTARG = text, PROCEDURE = shardfuzz.family2_gt, COMMUTATOR = OPERATOR(shardfuzz.#<#), NEGATOR = OPERATOR(shardfuzz.#<=#), RESTRICT = scalargtsel, JOIN = scalargtjoinsel);
    CREATE OPERATOR shardfuzz.#<># (LEFTARG = text, RIGHTARG = text, PROCEDURE = shardfuzz.family2_ne, COMMUTATOR = OPERATOR(shardfuzz.#<>#), NEGATOR = OPERATOR(shardfuzz.#=#), RESTRICT = neqsel, JOIN = neqjoinsel);
    CREATE FUNCTION shardfuzz.family2_cmp(text, text) RETURNS int4 LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN bttextcmp(reverse($1), reverse($2)); END';
    CREATE OPERATOR CLASS shardfuzz.family2_ops FOR TYPE text USING btree AS OPERATOR 1 shardfuzz.#<#, OPERATOR 2 shardfuzz.#<=#, OPERATOR 3 shardfuzz.#=#, OPERATOR 4 shardfuzz.#>=#, OPERATOR 5 shardfuzz.#>#, FUNCTION 1 shardfuzz.family2_cmp(text, text);
    CREATE TABLE t1 (c1 text);
    INSERT INTO t1 (c1) VALUES ('b ');
    -- probe
    SELECT 1 AS c1 FROM t1 r1 WHERE r1.c1 #<# 'A'::text;

- fingerprint: "7738133b4e"
  title: "Greenplum (ORCA): rows lost with a non-default equality and a match on the distribution key"
  status: "open"
  link: "examples/bugs/greenplum/orca-comparison-type-ignores-opfamily.sql"
  engine: "greenplum"
  kind: "rows"
  optimizer: "ORCA"
  trigger:
    - "distribution-key-join"
    - "foreign-equality"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET optimizer = off;
    SET gp_autostats_mode = none;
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
    CREATE TABLE t1 (c1 int4) DISTRIBUTED BY (c1);
    INSERT INTO t1 (c1) VALUES (-1), (-11);
    SET optimizer = on;
    -- probe
    SELECT 1 AS c1 FROM t1 r1 JOIN t1 r2 ON r1.c1 |=| r2.c1;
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
    INSERT INTO t1 (c1) VALUES (-11), (-1);
    -- probe
    SELECT 1 AS c1 FROM t1 r1 JOIN t1 r2 ON r1.c1 |=| r2.c1;

- fingerprint: "7ce5e76be8"
  title: "Greenplum (ORCA): rows lost with a non-default inequality"
  status: "open"
  link: "examples/bugs/greenplum/orca-comparison-type-ignores-opfamily.sql"
  engine: "greenplum"
  kind: "rows"
  optimizer: "ORCA"
  trigger:
    - "foreign-order"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET optimizer = off;
    SET gp_autostats_mode = none;
    SET search_path = shardfuzz;
    CREATE FUNCTION shardfuzz.family1_eq(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::int8) = ($2::int8); END';
    CREATE FUNCTION shardfuzz.family1_lt(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::int8) > ($2::int8); END';
    CREATE FUNCTION shardfuzz.family1_le(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::int8) >= ($2::int8); END';
    CREATE FUNCTION shardfuzz.family1_ge(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::int8) <= ($2::int8); END';
    CREATE FUNCTION shardfuzz.family1_gt(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::int8) < ($2::int8); END';
    CREATE FUNCTION shardfuzz.family1_ne(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::int8) <> ($2::int8); END';
    CREATE OPERATOR shardfuzz.|=| (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_eq, COMMUTATOR = OPERATOR(shardfuzz.|=|), MERGES, NEGATOR = OPERATOR(shardfuzz.|<>|), RESTRICT = eqsel, JOIN = eqjoinsel);
    CREATE OPERATOR shardfuzz.|<| (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_lt, COMMUTATOR = OPERATOR(shardfuzz.|>|), NEGATOR = OPERATOR(shardfuzz.|>=|), RESTRICT = scalarltsel, JOIN = scalarltjoinsel);
    CREATE OPERATOR shardfuzz.|<=| (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_le, COMMUTATOR = OPERATOR(shardfuzz.|>=|), NEGATOR = OPERATOR(shardfuzz.|>|), RESTRICT = scalarltsel, JOIN = scalarltjoinsel);
    CREATE OPERATOR shardfuzz.|>=| (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_ge, COMMUTATOR = OPERATOR(shardfuzz.|<=|), NEGATOR = OPERATOR(shardfuzz.|<|), RESTRICT = scalargtsel, JOIN = scalargtjoinsel);
    CREATE OPERATOR shardfuzz.|>| (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_gt, COMMUTATOR = OPERATOR(shardfuzz.|<|), NEGATOR = OPERATOR(shardfuzz.|<=|), RESTRICT = scalargtsel, JOIN = scalargtjoinsel);
    CREATE OPERATOR shardfuzz.|<>| (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_ne, COMMUTATOR = OPERATOR(shardfuzz.|<>|), NEGATOR = OPERATOR(shardfuzz.|=|), RESTRICT = neqsel, JOIN = neqjoinsel);
    CREATE FUNCTION shardfuzz.family1_cmp(int4, int4) RETURNS int4 LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN btint8cmp($2::int8, $1::int8); END';
    CREATE OPERATOR CLASS shardfuzz.family1_ops FOR TYPE int4 USING btree AS OPERATOR 1 shardfuzz.|<|, OPERATOR 2 shardfuzz.|<=|, OPERATOR 3 shardfuzz.|=|, OPERATOR 4 shardfuzz.|>=|, OPERATOR 5 shardfuzz.|>|, FUNCTION 1 shardfuzz.family1_cmp(int4, int4);
    CREATE TABLE t1 (c1 int4) DISTRIBUTED BY (c1);
    INSERT INTO t1 (c1) VALUES (1);
    SET optimizer = on;
    -- probe
    SELECT 1 AS c1 FROM t1 r1 WHERE (r1.c1 |>| 5) AND (r1.c1 = 1);
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE FUNCTION shardfuzz.family1_eq(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::int8) = ($2::int8); END';
    CREATE FUNCTION shardfuzz.family1_lt(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::int8) > ($2::int8); END';
    CREATE FUNCTION shardfuzz.family1_le(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::int8) >= ($2::int8); END';
    CREATE FUNCTION shardfuzz.family1_ge(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::int8) <= ($2::int8); END';
    CREATE FUNCTION shardfuzz.family1_gt(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::int8) < ($2::int8); END';
    CREATE FUNCTION shardfuzz.family1_ne(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::int8) <> ($2::int8); END';
    CREATE OPERATOR shardfuzz.|=| (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_eq, COMMUTATOR = OPERATOR(shardfuzz.|=|), MERGES, NEGATOR = OPERATOR(shardfuzz.|<>|), RESTRICT = eqsel, JOIN = eqjoinsel);
    CREATE OPERATOR shardfuzz.|<| (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_lt, COMMUTATOR = OPERATOR(shardfuzz.|>|), NEGATOR = OPERATOR(shardfuzz.|>=|), RESTRICT = scalarltsel, JOIN = scalarltjoinsel);
    CREATE OPERATOR shardfuzz.|<=| (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_le, COMMUTATOR = OPERATOR(shardfuzz.|>=|), NEGATOR = OPERATOR(shardfuzz.|>|), RESTRICT = scalarltsel, JOIN = scalarltjoinsel);
    CREATE OPERATOR shardfuzz.|>=| (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_ge, COMMUTATOR = OPERATOR(shardfuzz.|<=|), NEGATOR = OPERATOR(shardfuzz.|<|), RESTRICT = scalargtsel, JOIN = scalargtjoinsel);
    CREATE OPERATOR shardfuzz.|>| (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_gt, COMMUTATOR = OPERATOR(shardfuzz.|<|), NEGATOR = OPERATOR(shardfuzz.|<=|), RESTRICT = scalargtsel, JOIN = scalargtjoinsel);
    CREATE OPERATOR shardfuzz.|<>| (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_ne, COMMUTATOR = OPERATOR(shardfuzz.|<>|), NEGATOR = OPERATOR(shardfuzz.|=|), RESTRICT = neqsel, JOIN = neqjoinsel);
    CREATE FUNCTION shardfuzz.family1_cmp(int4, int4) RETURNS int4 LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN btint8cmp($2::int8, $1::int8); END';
    CREATE OPERATOR CLASS shardfuzz.family1_ops FOR TYPE int4 USING btree AS OPERATOR 1 shardfuzz.|<|, OPERATOR 2 shardfuzz.|<=|, OPERATOR 3 shardfuzz.|=|, OPERATOR 4 shardfuzz.|>=|, OPERATOR 5 shardfuzz.|>|, FUNCTION 1 shardfuzz.family1_cmp(int4, int4);
    CREATE TABLE t1 (c1 int4);
    INSERT INTO t1 (c1) VALUES (1);
    -- probe
    SELECT 1 AS c1 FROM t1 r1 WHERE (r1.c1 |>| 5) AND (r1.c1 = 1);

- fingerprint: "b14c1babd8"
  title: "Greenplum (ORCA): extra rows with a cross-type comparison, a match on the distribution key, IN (subquery) and a custom = ahead of pg_catalog on search_path"
  status: "open"
  link: "examples/bugs/greenplum/orca-comparison-type-ignores-opfamily.sql"
  engine: "greenplum"
  kind: "rows"
  optimizer: "ORCA"
  trigger:
    - "cross-type-comparison"
    - "distribution-key-join"
    - "in-subquery"
    - "shadowed-operators"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET optimizer = off;
    SET gp_autostats_mode = none;
    SET search_path = shardfuzz;
    CREATE FUNCTION shardfuzz.family1_eq(numeric, numeric) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::text) OPERATOR(pg_catalog.=) ($2::text); END';
    CREATE FUNCTION shardfuzz.family1_lt(numeric, numeric) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::text) OPERATOR(pg_catalog.<) ($2::text); END';
    CREATE FUNCTION shardfuzz.family1_le(numeric, numeric) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::text) OPERATOR(pg_catalog.<=) ($2::text); END';
    CREATE FUNCTION shardfuzz.family1_ge(numeric, numeric) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::text) OPERATOR(pg_catalog.>=) ($2::text); END';
    CREATE FUNCTION shardfuzz.family1_gt(numeric, numeric) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::text) OPERATOR(pg_catalog.>) ($2::text); END';
    CREATE FUNCTION shardfuzz.family1_ne(numeric, numeric) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN ($1::text) OPERATOR(pg_catalog.<>) ($2::text); END';
    CREATE OPERATOR shardfuzz.= (LEFTARG = numeric, RIGHTARG = numeric, PROCEDURE = shardfuzz.family1_eq, COMMUTATOR = OPERATOR(shardfuzz.=), MERGES, NEGATOR = OPERATOR(shardfuzz.<>), RESTRICT = eqsel, JOIN = eqjoinsel);
    CREATE OPERATOR shardfuzz.< (LEFTARG = numeric, RIGHTARG = numeric, PROCEDURE = shardfuzz.family1_lt, COMMUTATOR = OPERATOR(shardfuzz.>), NEGATOR = OPERATOR(shardfuzz.>=), RESTRICT = scalarltsel, JOIN = scalarltjoinsel);
    CREATE OPERATOR shardfuzz.<= (LEFTARG = numeric, RIGHTARG = numeric, PROCEDURE = shardfuzz.family1_le, COMMUTATOR = OPERATOR(shardfuzz.>=), NEGATOR = OPERATOR(shardfuzz.>), RESTRICT = scalarltsel, JOIN = scalarltjoinsel);
    CREATE OPERATOR shardfuzz.>= (LEFTARG = numeric, RIGHTARG = numeric, PROCEDURE = shardfuzz.family1_ge, COMMUTATOR = OPERATOR(shardfuzz.<=), NEGATOR = OPERATOR(shardfuzz.<), RESTRICT = scalargtsel, JOIN = scalargtjoinsel);
    CREATE OPERATOR shardfuzz.> (LEFTARG = numeric, RIGHTARG = numeric, PROCEDURE = shardfuzz.family1_gt, COMMUTATOR = OPERATOR(shardfuzz.<), NEGATOR = OPERATOR(shardfuzz.<=), RESTRICT = scalargtsel, JOIN = scalargtjoinsel);
    CREATE OPERATOR shardfuzz.<> (LEFTARG = numeric, RIGHTARG = numeric, PROCEDURE = shardfuzz.family1_ne, COMMUTATOR = OPERATOR(shardfuzz.<>), NEGATOR = OPERATOR(shardfuzz.=), RESTRICT = neqsel, JOIN = neqjoinsel);
    CREATE FUNCTION shardfuzz.family1_cmp(numeric, numeric) RETURNS int4 LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN bttextcmp($1::text, $2::text); END';
    CREATE OPERATOR CLASS shardfuzz.family1_ops FOR TYPE numeric USING btree AS OPERATOR 1 shardfuzz.<, OPERATOR 2 shardfuzz.<=, OPERATOR 3 shardfuzz.=, OPERATOR 4 shardfuzz.>=, OPERATOR 5 shardfuzz.>, FUNCTION 1 shardfuzz.family1_cmp(numeric, numeric);
    CREATE TABLE t1 (c1 numeric) DISTRIBUTED BY (c1);
    INSERT INTO t1 (c1) VALUES ('1.0');
    SET optimizer = on;
    SET search_path = shardfuzz, pg_catalog, shardfuzz, shardfuzz_near, shardfuzz_ext, public;
    -- probe
    SELECT 1 AS c2 FROM t1 r1 JOIN t1 r2 ON r2.c1 IN (SELECT 1 AS c3);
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
    CREATE OPERATOR shardfuzz.= (LEFTARG = numeric, RIGHTARG = numeric, PROCEDURE = shardfuzz.family1_eq, COMMUTATOR = OPERATOR(shardfuzz.=), MERGES, NEGATOR = OPERATOR(shardfuzz.<>), RESTRICT = eqsel, JOIN = eqjoinsel);
    CREATE OPERATOR shardfuzz.< (LEFTARG = numeric, RIGHTARG = numeric, PROCEDURE = shardfuzz.family1_lt, COMMUTATOR = OPERATOR(shardfuzz.>), NEGATOR = OPERATOR(shardfuzz.>=), RESTRICT = scalarltsel, JOIN = scalarltjoinsel);
    CREATE OPERATOR shardfuzz.<= (LEFTARG = numeric, RIGHTARG = numeric, PROCEDURE = shardfuzz.family1_le, COMMUTATOR = OPERATOR(shardfuzz.>=), NEGATOR = OPERATOR(shardfuzz.>), RESTRICT = scalarltsel, JOIN = scalarltjoinsel);
    CREATE OPERATOR shardfuzz.>= (LEFTARG = numeric, RIGHTARG = numeric, PROCEDURE = shardfuzz.family1_ge, COMMUTATOR = OPERATOR(shardfuzz.<=), NEGATOR = OPERATOR(shardfuzz.<), RESTRICT = scalargtsel, JOIN = scalargtjoinsel);
    CREATE OPERATOR shardfuzz.> (LEFTARG = numeric, RIGHTARG = numeric, PROCEDURE = shardfuzz.family1_gt, COMMUTATOR = OPERATOR(shardfuzz.<), NEGATOR = OPERATOR(shardfuzz.<=), RESTRICT = scalargtsel, JOIN = scalargtjoinsel);
    CREATE OPERATOR shardfuzz.<> (LEFTARG = numeric, RIGHTARG = numeric, PROCEDURE = shardfuzz.family1_ne, COMMUTATOR = OPERATOR(shardfuzz.<>), NEGATOR = OPERATOR(shardfuzz.=), RESTRICT = neqsel, JOIN = neqjoinsel);
    CREATE FUNCTION shardfuzz.family1_cmp(numeric, numeric) RETURNS int4 LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN bttextcmp($1::text, $2::text); END';
    CREATE OPERATOR CLASS shardfuzz.family1_ops FOR TYPE numeric USING btree AS OPERATOR 1 shardfuzz.<, OPERATOR 2 shardfuzz.<=, OPERATOR 3 shardfuzz.=, OPERATOR 4 shardfuzz.>=, OPERATOR 5 shardfuzz.>, FUNCTION 1 shardfuzz.family1_cmp(numeric, numeric);
    CREATE TABLE t1 (c1 numeric);
    INSERT INTO t1 (c1) VALUES ('1.0');
    SET search_path = shardfuzz, pg_catalog, shardfuzz, shardfuzz_near, shardfuzz_ext, public;
    -- probe
    SELECT 1 AS c2 FROM t1 r1 JOIN t1 r2 ON r2.c1 IN (SELECT 1 AS c3);

- fingerprint: "d1fc1e05b4"
  title: "Greenplum (ORCA): rows lost with a non-default equality and a filter on the distribution key"
  status: "open"
  link: "examples/bugs/greenplum/orca-comparison-type-ignores-opfamily.sql"
  engine: "greenplum"
  kind: "rows"
  optimizer: "ORCA"
  trigger:
    - "distribution-key-filter"
    - "foreign-equality"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET optimizer = off;
    SET gp_autostats_mode = none;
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
    CREATE TABLE t1 (c2 int4) DISTRIBUTED BY (c2);
    INSERT INTO t1 (c2) VALUES (-1);
    SET optimizer = on;
    -- probe
    SELECT 1 AS c1 FROM t1 r1 WHERE r1.c2 |=| 1;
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
    CREATE TABLE t1 (c2 int4);
    INSERT INTO t1 (c2) VALUES (-1);
    -- probe
    SELECT 1 AS c1 FROM t1 r1 WHERE r1.c2 |=| 1;

- fingerprint: "60dc131ccb"
  title: "Greenplum (ORCA): wrong rows with a non-default inequality, IN (subquery), UPDATE and an UPDATE of a distribution or partition key"
  status: "open"
  link: "examples/bugs/greenplum/orca-comparison-type-ignores-opfamily.sql"
  engine: "greenplum"
  kind: "rows"
  optimizer: "ORCA"
  trigger:
    - "foreign-order"
    - "in-subquery"
    - "key-update"
    - "update"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET optimizer = off;
    SET gp_autostats_mode = none;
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
    CREATE TABLE t1 (c3 int4) DISTRIBUTED BY (c3);
    INSERT INTO t1 (c3) VALUES (3);
    CREATE TABLE t2 (c1 int4, c4 int4) DISTRIBUTED BY (c1);
    INSERT INTO t2 (c1, c4) VALUES (3, 11);
    UPDATE t2 r1 SET c1 = r1.c4;
    SET optimizer = on;
    -- probe
    SELECT r2.c1 |<| ANY (SELECT r3.c3 AS c2 FROM t1 r3) AS c2 FROM t2 r2;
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
    CREATE TABLE t1 (c3 int4);
    INSERT INTO t1 (c3) VALUES (3);
    CREATE TABLE t2 (c1 int4, c4 int4);
    INSERT INTO t2 (c1, c4) VALUES (3, 11);
    UPDATE t2 r1 SET c1 = r1.c4;
    -- probe
    SELECT r2.c1 |<| ANY (SELECT r3.c3 AS c2 FROM t1 r3) AS c2 FROM t2 r2;

# ORCA decorrelates an aggregate without GROUP BY and loses the row that it returns for empty input
- fingerprint: "4806a7d1db"
  title: "Greenplum (ORCA): rows lost with EXISTS, an outer reference and an aggregate"
  status: "open"
  link: "examples/bugs/greenplum/orca-decorrelate-scalar-agg-semijoin.sql"
  engine: "greenplum"
  kind: "rows"
  optimizer: "ORCA"
  trigger:
    - "aggregate"
    - "correlation"
    - "exists"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET optimizer = off;
    SET gp_autostats_mode = none;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4) DISTRIBUTED BY (c1);
    INSERT INTO t1 (c1) VALUES (NULL);
    SET optimizer = on;
    -- probe
    SELECT 1 AS c1 FROM t1 r1 WHERE EXISTS (SELECT count(*) = 0 AS c2 FROM t1 r2 WHERE r2.c1 = r1.c1);
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4);
    INSERT INTO t1 (c1) VALUES (NULL);
    -- probe
    SELECT 1 AS c1 FROM t1 r1 WHERE EXISTS (SELECT count(*) = 0 AS c2 FROM t1 r2 WHERE r2.c1 = r1.c1);

- fingerprint: "92dc578bcc"
  title: "Greenplum (ORCA): rows lost with NOT IN (subquery) and an outer reference"
  status: "open"
  link: "examples/bugs/greenplum/orca-decorrelate-scalar-agg-semijoin.sql"
  engine: "greenplum"
  kind: "rows"
  optimizer: "ORCA"
  trigger:
    - "correlation"
    - "not-in-subquery"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET optimizer = off;
    SET gp_autostats_mode = none;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4, c2 int4) DISTRIBUTED BY (c1);
    INSERT INTO t1 (c1, c2) VALUES (1, 2);
    SET optimizer = on;
    -- probe
    SELECT 1 AS c1 FROM t1 r1 WHERE 0 NOT IN (SELECT 1 AS c3 FROM t1 r2 WHERE r2.c2 = r1.c1);
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4, c2 int4);
    INSERT INTO t1 (c1, c2) VALUES (1, 2);
    -- probe
    SELECT 1 AS c1 FROM t1 r1 WHERE 0 NOT IN (SELECT 1 AS c3 FROM t1 r2 WHERE r2.c2 = r1.c1);

- fingerprint: "c527e6118a"
  title: "Greenplum (ORCA): rows lost with a left join, a scalar subquery, an outer reference, an aggregate and HAVING"
  status: "open"
  link: "examples/bugs/greenplum/orca-decorrelate-scalar-agg-semijoin.sql"
  engine: "greenplum"
  kind: "rows"
  optimizer: "ORCA"
  trigger:
    - "aggregate"
    - "correlation"
    - "having"
    - "left-join"
    - "scalar-subquery"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET optimizer = off;
    SET gp_autostats_mode = none;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4) DISTRIBUTED BY (c1);
    INSERT INTO t1 (c1) VALUES (0);
    SET optimizer = on;
    -- probe
    SELECT 1 AS c2 FROM t1 r1 LEFT JOIN t1 r2 ON false WHERE (SELECT 2 AS c2 FROM t1 r3 WHERE r3.c1 = r2.c1 HAVING count(*) >= (-98)) = 2;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4);
    INSERT INTO t1 (c1) VALUES (0);
    -- probe
    SELECT 1 AS c2 FROM t1 r1 LEFT JOIN t1 r2 ON false WHERE (SELECT 2 AS c2 FROM t1 r3 WHERE r3.c1 = r2.c1 HAVING count(*) >= (-98)) = 2;

# ORCA selects partitions by a join under a non-default equality as if it were the key's own
- fingerprint: "c9d9585c13"
  title: "Greenplum (ORCA): rows lost with a non-default equality and a match on the partition key"
  status: "open"
  link: "examples/bugs/greenplum/orca-dynamic-pruning-ignores-opfamily.sql"
  engine: "greenplum"
  kind: "rows"
  optimizer: "ORCA"
  trigger:
    - "foreign-equality"
    - "partition-key-join"
    - "partitioned"
  target: |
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
    CREATE OPERATOR shardfuzz.|=| (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_eq, COMMUTATOR = OPERATOR(shardfuzz.|=|), MERGES, NEGATOR = OPERATOR(shardfuzz.|<>|), RESTRICT = eqsel, JOIN = eqjoinsel);
    CREATE OPERATOR shardfuzz.|<| (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_lt, COMMUTATOR = OPERATOR(shardfuzz.|>|), NEGATOR = OPERATOR(shardfuzz.|>=|), RESTRICT = scalarltsel, JOIN = scalarltjoinsel);
    CREATE OPERATOR shardfuzz.|<=| (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_le, COMMUTATOR = OPERATOR(shardfuzz.|>=|), NEGATOR = OPERATOR(shardfuzz.|>|), RESTRICT = scalarltsel, JOIN = scalarltjoinsel);
    CREATE OPERATOR shardfuzz.|>=| (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_ge, COMMUTATOR = OPERATOR(shardfuzz.|<=|), NEGATOR = OPERATOR(shardfuzz.|<|), RESTRICT = scalargtsel, JOIN = scalargtjoinsel);
    CREATE OPERATOR shardfuzz.|>| (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_gt, COMMUTATOR = OPERATOR(shardfuzz.|<|), NEGATOR = OPERATOR(shardfuzz.|<=|), RESTRICT = scalargtsel, JOIN = scalargtjoinsel);
    CREATE OPERATOR shardfuzz.|<>| (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family1_ne, COMMUTATOR = OPERATOR(shardfuzz.|<>|), NEGATOR = OPERATOR(shardfuzz.|=|), RESTRICT = neqsel, JOIN = neqjoinsel);
    CREATE FUNCTION shardfuzz.family1_cmp(int4, int4) RETURNS int4 LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN btint8cmp(abs($1::int8), abs($2::int8)); END';
    CREATE OPERATOR CLASS shardfuzz.family1_ops FOR TYPE int4 USING btree AS OPERATOR 1 shardfuzz.|<|, OPERATOR 2 shardfuzz.|<=|, OPERATOR 3 shardfuzz.|=|, OPERATOR 4 shardfuzz.|>=|, OPERATOR 5 shardfuzz.|>|, FUNCTION 1 shardfuzz.family1_cmp(int4, int4);
    CREATE TABLE t1 (c1 int4, c2 int4);
    INSERT INTO t1 (c1, c2) VALUES (3, 0), (0, 2), (2, -2);
    -- probe
    SELECT 1 AS c2 FROM t1 r1 JOIN t1 r2 ON r1.c2 |=| r2.c2 WHERE r2.c1 |=| 0;

# ORCA crashes the coordinator on a correlated subquery that groups by nothing and has no aggregate left
- fingerprint: "8f5b327279"
  title: "Greenplum (ORCA): crash with a match on the distribution key, EXISTS and GROUP BY ()"
  status: "open"
  link: "examples/bugs/greenplum/orca-empty-group-by-outer-ref-crash.sql"
  engine: "greenplum"
  kind: "crash"
  optimizer: "ORCA"
  trigger:
    - "distribution-key-join"
    - "empty-grouping"
    - "exists"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET optimizer = off;
    SET gp_autostats_mode = none;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c4 text, c1 varchar) DISTRIBUTED BY (c4);
    SET optimizer = on;
    -- probe
    SELECT EXISTS (SELECT 'B'::varchar AS c2 FROM t1 r2 WHERE r2.c1 = r1.c4 GROUP BY ()) AS c3 FROM t1 r1;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c4 text, c1 varchar);
    -- probe
    SELECT EXISTS (SELECT 'B'::varchar AS c2 FROM t1 r2 WHERE r2.c1 = r1.c4 GROUP BY ()) AS c3 FROM t1 r1;

- fingerprint: "dce97ce17f"
  title: "Greenplum (ORCA): crash with a scalar subquery and HAVING"
  status: "open"
  link: "examples/bugs/greenplum/orca-empty-group-by-outer-ref-crash.sql"
  engine: "greenplum"
  kind: "crash"
  optimizer: "ORCA"
  trigger:
    - "having"
    - "scalar-subquery"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET optimizer = off;
    SET gp_autostats_mode = none;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4) DISTRIBUTED BY (c1);
    SET optimizer = on;
    -- probe
    SELECT 1 AS c1 FROM t1 r1 WHERE 1 = (SELECT 1 AS c1 WHERE 1 = r1.c1 HAVING count(*) = NULL::int4);
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4);
    -- probe
    SELECT 1 AS c1 FROM t1 r1 WHERE 1 = (SELECT 1 AS c1 WHERE 1 = r1.c1 HAVING count(*) = NULL::int4);

- fingerprint: "e3772b8041"
  title: "Greenplum (ORCA): crash with IN (subquery) and HAVING"
  status: "open"
  link: "examples/bugs/greenplum/orca-empty-group-by-outer-ref-crash.sql"
  engine: "greenplum"
  kind: "crash"
  optimizer: "ORCA"
  trigger:
    - "having"
    - "in-subquery"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET optimizer = off;
    SET gp_autostats_mode = none;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4) DISTRIBUTED BY (c1);
    SET optimizer = on;
    -- probe
    SELECT 1 AS c2 FROM t1 r1 WHERE 1 IN (SELECT r1.c1 AS c2 HAVING NULL::int4 = count(*));
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4);
    -- probe
    SELECT 1 AS c2 FROM t1 r1 WHERE 1 IN (SELECT r1.c1 AS c2 HAVING NULL::int4 = count(*));

# ORCA runs a correlated EXISTS under OR as a scalar subplan, which fails on its second row
- fingerprint: "1d7481e9c9"
  title: "Greenplum (ORCA): error \"more than one row returned by a subquery used as an expression\" with EXISTS and GROUP BY"
  status: "open"
  link: "examples/bugs/greenplum/orca-exists-as-scalar-subplan.sql"
  engine: "greenplum"
  kind: "error"
  optimizer: "ORCA"
  trigger:
    - "exists"
    - "group-by"
  error: "21000 more"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET optimizer = off;
    SET gp_autostats_mode = none;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4, c2 int4) DISTRIBUTED BY (c1);
    INSERT INTO t1 (c1, c2) VALUES (1, 1), (0, 2);
    SET optimizer = on;
    -- probe
    SELECT 1 AS c1 FROM t1 r1 JOIN t1 r2 ON (EXISTS (SELECT r1.c1 FROM t1 r3 WHERE 1 = r2.c2)) OR (r1.c1 = 1) GROUP BY r2.c1;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4, c2 int4);
    INSERT INTO t1 (c1, c2) VALUES (0, 2), (1, 1);
    -- probe
    SELECT 1 AS c1 FROM t1 r1 JOIN t1 r2 ON (EXISTS (SELECT r1.c1 FROM t1 r3 WHERE 1 = r2.c2)) OR (r1.c1 = 1) GROUP BY r2.c1;

- fingerprint: "d88281271b"
  title: "Greenplum (ORCA): error \"more than one row returned by a subquery used as an expression\" with EXISTS, an outer reference and DELETE"
  status: "open"
  link: "examples/bugs/greenplum/orca-exists-as-scalar-subplan.sql"
  engine: "greenplum"
  kind: "error"
  optimizer: "ORCA"
  trigger:
    - "correlation"
    - "delete"
    - "exists"
  error: "21000 more"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET optimizer = off;
    SET gp_autostats_mode = none;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4, c2 int4) DISTRIBUTED BY (c1);
    INSERT INTO t1 (c1, c2) VALUES (2, 0), (3, 5);
    SET optimizer = on;
    -- probe
    DELETE FROM t1 r1 WHERE (1 = r1.c2) OR (EXISTS (SELECT r1.c1 FROM t1 r2));
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4, c2 int4);
    INSERT INTO t1 (c1, c2) VALUES (3, 5), (2, 0);
    -- probe
    DELETE FROM t1 r1 WHERE (1 = r1.c2) OR (EXISTS (SELECT r1.c1 FROM t1 r2));

# For EXISTS on a partitioned table ORCA picks a column that the scan leaves out, and reads a whole row
- fingerprint: "4ee2be4a4d"
  title: "Greenplum (ORCA): error \"type ? is not composite\" with EXISTS and a partitioned table"
  status: "open"
  link: "examples/bugs/greenplum/orca-exists-picks-unused-column.sql"
  engine: "greenplum"
  kind: "error"
  optimizer: "ORCA"
  trigger:
    - "exists"
    - "partitioned"
  error: "42809 type"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET optimizer = off;
    SET gp_autostats_mode = none;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4, c3 int4) DISTRIBUTED BY (c3) PARTITION BY LIST (c3) (PARTITION p0 VALUES (1));
    INSERT INTO t1 (c1, c3) VALUES (0, 1);
    SET optimizer = on;
    -- probe
    SELECT 1 AS c3 FROM t1 r1 WHERE EXISTS (SELECT 1 AS c2 FROM t1 r2);
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4, c3 int4);
    INSERT INTO t1 (c1, c3) VALUES (0, 1);
    -- probe
    SELECT 1 AS c3 FROM t1 r1 WHERE EXISTS (SELECT 1 AS c2 FROM t1 r2);

# ORCA takes a full join with a constant side to be on every segment, and fails on the size of a gang
- fingerprint: "ebb0add4a3"
  title: "Greenplum (ORCA): error \"unexpected gang size: ? (nodeMotion.c)\" with a match on the distribution key and a full join"
  status: "open"
  link: "examples/bugs/greenplum/orca-full-merge-join-universal-outer.sql"
  engine: "greenplum"
  kind: "error"
  optimizer: "ORCA"
  trigger:
    - "distribution-key-join"
    - "full-join"
  error: "XX000 ExecInitMotion: unexpected gang size: ? (nodeMotion.c)"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET optimizer = off;
    SET gp_autostats_mode = none;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4) DISTRIBUTED BY (c1);
    SET optimizer = on;
    -- probe
    SELECT 1 AS c2 FROM (SELECT 1 AS c1 WHERE false) r1 FULL JOIN t1 r2 ON r1.c1 = r2.c1 CROSS JOIN t1 r3;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4);
    -- probe
    SELECT 1 AS c2 FROM (SELECT 1 AS c1 WHERE false) r1 FULL JOIN t1 r2 ON r1.c1 = r2.c1 CROSS JOIN t1 r3;

# Under ORCA, a segment crashes when a window in a nested subquery orders by a grouped outer column
- fingerprint: "7ac3058162"
  title: "Greenplum (ORCA): crash with a scalar subquery, an outer reference across two levels, GROUP BY, a window function and a dropped column"
  status: "open"
  link: "examples/bugs/greenplum/orca-grouped-outer-var-not-remapped.sql"
  engine: "greenplum"
  kind: "crash"
  optimizer: "ORCA"
  trigger:
    - "dropped-column"
    - "group-by"
    - "scalar-subquery"
    - "skip-level-correlation"
    - "window"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET optimizer = off;
    SET gp_autostats_mode = none;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (dropped int4, c1 numeric) DISTRIBUTED BY (c1);
    ALTER TABLE t1 DROP COLUMN dropped;
    INSERT INTO t1 (c1) VALUES ('0');
    SET optimizer = on;
    -- probe
    SELECT count(*) AS c2, (SELECT 1 AS c2 FROM (SELECT count(*) OVER (ORDER BY r1.c1::numeric(30,6)) AS c4) r2 ORDER BY c2 LIMIT 1) AS c3 FROM t1 r1 GROUP BY r1.c1;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 numeric);
    INSERT INTO t1 (c1) VALUES ('0');
    -- probe
    SELECT count(*) AS c2, (SELECT 1 AS c2 FROM (SELECT count(*) OVER (ORDER BY r1.c1::numeric(30,6)) AS c4) r2 ORDER BY c2 LIMIT 1) AS c3 FROM t1 r1 GROUP BY r1.c1;

# ORCA runs an IN subquery as a scalar subplan when the join filter is true, and fails on its second row
- fingerprint: "1b4c63d03f"
  title: "Greenplum (ORCA): error \"more than one row returned by a subquery used as an expression\" with IN (subquery)"
  status: "open"
  link: "examples/bugs/greenplum/orca-in-semijoin-as-scalar-subplan.sql"
  engine: "greenplum"
  kind: "error"
  optimizer: "ORCA"
  trigger:
    - "in-subquery"
  error: "21000 more"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET optimizer = off;
    SET gp_autostats_mode = none;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 bool) DISTRIBUTED BY (c1);
    INSERT INTO t1 (c1) VALUES ('false'), ('false');
    SET optimizer = on;
    -- probe
    SELECT 1 AS c2 FROM t1 r1 WHERE true IN (SELECT true AS c1 FROM t1 r2);
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 bool);
    INSERT INTO t1 (c1) VALUES ('false'), ('false');
    -- probe
    SELECT 1 AS c2 FROM t1 r1 WHERE true IN (SELECT true AS c1 FROM t1 r2);

- fingerprint: "7eded5e0a5"
  title: "Greenplum (ORCA): error \"more than one row returned by a subquery used as an expression\" with IN (subquery) and an outer reference across two levels"
  status: "open"
  link: "examples/bugs/greenplum/orca-in-semijoin-as-scalar-subplan.sql"
  engine: "greenplum"
  kind: "error"
  optimizer: "ORCA"
  trigger:
    - "in-subquery"
    - "skip-level-correlation"
  error: "21000 more"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET optimizer = off;
    SET gp_autostats_mode = none;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4, c2 int4) DISTRIBUTED BY (c1);
    INSERT INTO t1 (c1, c2) VALUES (3, 6), (3, 3);
    SET optimizer = on;
    -- probe
    SELECT 1 AS c1 FROM t1 r1 WHERE 3 IN (SELECT r2.c1 FROM (SELECT r3.c1, r1.c2 FROM t1 r3) r2 WHERE r2.c2 = r1.c2);
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4, c2 int4);
    INSERT INTO t1 (c1, c2) VALUES (3, 3), (3, 6);
    -- probe
    SELECT 1 AS c1 FROM t1 r1 WHERE 3 IN (SELECT r2.c1 FROM (SELECT r3.c1, r1.c2 FROM t1 r3) r2 WHERE r2.c2 = r1.c2);

# ORCA makes ALL (array) an index condition, which the scan evaluates as ANY
- fingerprint: "c08b15c9e5"
  title: "Greenplum (ORCA): extra rows with a filter on an indexed column, an IN list and NOT"
  status: "open"
  link: "examples/bugs/greenplum/orca-index-all-as-any.sql"
  engine: "greenplum"
  kind: "rows"
  optimizer: "ORCA"
  trigger:
    - "in-list"
    - "index"
    - "index-key-filter"
    - "not"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET optimizer = off;
    SET gp_autostats_mode = none;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4) DISTRIBUTED BY (c1);
    INSERT INTO t1 (c1) VALUES (6);
    CREATE INDEX t1_i1 ON t1 (c1);
    SET optimizer = on;
    -- probe
    SELECT 1 AS c1 FROM t1 r1 WHERE NOT (r1.c1 < ANY (ARRAY[5, 7]));
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4);
    INSERT INTO t1 (c1) VALUES (6);
    -- probe
    SELECT 1 AS c1 FROM t1 r1 WHERE NOT (r1.c1 < ANY (ARRAY[5, 7]));

- fingerprint: "c5124ebedb"
  title: "Greenplum (ORCA): extra rows with a filter on an indexed column, ALL (array) and a primary key"
  status: "open"
  link: "examples/bugs/greenplum/orca-index-all-as-any.sql"
  engine: "greenplum"
  kind: "rows"
  optimizer: "ORCA"
  trigger:
    - "all-array"
    - "index-key-filter"
    - "primary-key"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET optimizer = off;
    SET gp_autostats_mode = none;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4, PRIMARY KEY (c1)) DISTRIBUTED BY (c1);
    INSERT INTO t1 (c1) VALUES (0);
    SET optimizer = on;
    -- probe
    SELECT 1 AS c2 FROM t1 r1 WHERE r1.c1 < ALL (ARRAY[0, 1]);
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4, PRIMARY KEY (c1));
    INSERT INTO t1 (c1) VALUES (0);
    -- probe
    SELECT 1 AS c2 FROM t1 r1 WHERE r1.c1 < ALL (ARRAY[0, 1]);

- fingerprint: "fd581c2c0c"
  title: "Greenplum (ORCA): extra rows with ALL (array) and a unique index"
  status: "open"
  link: "examples/bugs/greenplum/orca-index-all-as-any.sql"
  engine: "greenplum"
  kind: "rows"
  optimizer: "ORCA"
  trigger:
    - "all-array"
    - "unique-index"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET optimizer = off;
    SET gp_autostats_mode = none;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4) DISTRIBUTED BY (c1);
    INSERT INTO t1 (c1) VALUES (3);
    CREATE UNIQUE INDEX t1_i5 ON t1 (c1);
    SET optimizer = on;
    -- probe
    SELECT 1 AS c1 FROM t1 r1 WHERE r1.c1 < ALL (ARRAY[3, 4]);
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4);
    INSERT INTO t1 (c1) VALUES (3);
    CREATE UNIQUE INDEX t1_i5 ON t1 (c1);
    -- probe
    SELECT 1 AS c1 FROM t1 r1 WHERE r1.c1 < ALL (ARRAY[3, 4]);

# IN over an indexed, randomly distributed table returns the outer row once for each segment with a match
- fingerprint: "de99281e4b"
  title: "Greenplum (ORCA): extra rows with a match on an indexed column, IN (subquery), an outer reference and a randomly distributed table"
  status: "open"
  link: "examples/bugs/greenplum/orca-index-semijoin-on-random-table.sql"
  engine: "greenplum"
  kind: "rows"
  optimizer: "ORCA"
  trigger:
    - "correlation"
    - "in-subquery"
    - "index"
    - "index-key-join"
    - "randomly-distributed"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET optimizer = off;
    SET gp_autostats_mode = none;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c14 int4) DISTRIBUTED RANDOMLY;
    INSERT INTO t1 (c14) VALUES (5), (5), (1), (2), (2);
    CREATE TABLE t2 (c1 int4) DISTRIBUTED BY (c1);
    INSERT INTO t2 (c1) VALUES (-1), (0), (5), (65537), (1), (2), (3);
    CREATE TABLE t3 (c1 int4) DISTRIBUTED RANDOMLY;
    INSERT INTO t3 (c1) VALUES (65537), (0), (5), (2), (65537), (-1);
    CREATE INDEX t3_i1 ON t3 (c1);
    SET optimizer = on;
    -- probe
    SELECT 1 AS c5 FROM t2 r1 WHERE r1.c1 IN (SELECT r1.c1 FROM t3 r2 WHERE r2.c1 = r1.c1);
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c14 int4);
    INSERT INTO t1 (c14) VALUES (2), (2), (1), (5), (5);
    CREATE TABLE t2 (c1 int4);
    INSERT INTO t2 (c1) VALUES (3), (2), (1), (65537), (5), (0), (-1);
    CREATE TABLE t3 (c1 int4);
    INSERT INTO t3 (c1) VALUES (-1), (65537), (2), (5), (0), (65537);
    -- probe
    SELECT 1 AS c5 FROM t2 r1 WHERE r1.c1 IN (SELECT r1.c1 FROM t3 r2 WHERE r2.c1 = r1.c1);

# ORCA derives ranges for an int4 column from comparisons of it as oid, and filters out matching rows
- fingerprint: "1e1ecedf3d"
  title: "Greenplum (ORCA): rows lost with a cross-type comparison, a filter on the distribution key and BETWEEN"
  status: "open"
  link: "examples/bugs/greenplum/orca-interval-through-binary-cast.sql"
  engine: "greenplum"
  kind: "rows"
  optimizer: "ORCA"
  trigger:
    - "between"
    - "cross-type-comparison"
    - "distribution-key-filter"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET optimizer = off;
    SET gp_autostats_mode = none;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4) DISTRIBUTED BY (c1);
    INSERT INTO t1 (c1) VALUES (-1);
    SET optimizer = on;
    -- probe
    SELECT 1 AS c2 FROM t1 r1 WHERE r1.c1 BETWEEN '12'::oid AND 0;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4);
    INSERT INTO t1 (c1) VALUES (-1);
    -- probe
    SELECT 1 AS c2 FROM t1 r1 WHERE r1.c1 BETWEEN '12'::oid AND 0;

- fingerprint: "259fdf8d73"
  title: "Greenplum (ORCA): error \"OID out of range\" with a filter on the distribution key and a match on the distribution key"
  status: "open"
  link: "examples/bugs/greenplum/orca-interval-through-binary-cast.sql"
  engine: "greenplum"
  kind: "error"
  optimizer: "ORCA"
  trigger:
    - "distribution-key-filter"
    - "distribution-key-join"
  error: "22003 OID"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET optimizer = off;
    SET gp_autostats_mode = none;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int8) DISTRIBUTED BY (c1);
    INSERT INTO t1 (c1) VALUES ('-1');
    CREATE TABLE t2 (c1 int4) DISTRIBUTED BY (c1);
    INSERT INTO t2 (c1) VALUES (11);
    SET optimizer = on;
    -- probe
    SELECT 1 AS c2 FROM t1 r1 JOIN t2 r2 ON r1.c1 = r2.c1 WHERE r2.c1 = '11'::oid;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int8);
    INSERT INTO t1 (c1) VALUES ('-1');
    CREATE TABLE t2 (c1 int4);
    INSERT INTO t2 (c1) VALUES (11);
    -- probe
    SELECT 1 AS c2 FROM t1 r1 JOIN t2 r2 ON r1.c1 = r2.c1 WHERE r2.c1 = '11'::oid;

- fingerprint: "a6c40180c9"
  title: "Greenplum (ORCA): rows lost with a cross-type comparison and a row comparison"
  status: "open"
  link: "examples/bugs/greenplum/orca-interval-through-binary-cast.sql"
  engine: "greenplum"
  kind: "rows"
  optimizer: "ORCA"
  trigger:
    - "cross-type-comparison"
    - "row-comparison"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET optimizer = off;
    SET gp_autostats_mode = none;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4, c2 int4) DISTRIBUTED BY (c1);
    INSERT INTO t1 (c1, c2) VALUES (1, -2);
    SET optimizer = on;
    -- probe
    SELECT 1 AS c3 FROM t1 r1 JOIN t1 r2 ON r1.c2 = r2.c2 WHERE (r1.c2, r1.c2) <> ('1'::oid, 1);
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4, c2 int4);
    INSERT INTO t1 (c1, c2) VALUES (1, -2);
    -- probe
    SELECT 1 AS c3 FROM t1 r1 JOIN t1 r2 ON r1.c2 = r2.c2 WHERE (r1.c2, r1.c2) <> ('1'::oid, 1);

# ORCA prunes partitions by an IS NULL filter above a full join, and returns matched rows as unmatched
- fingerprint: "3058b4d957"
  title: "Greenplum (ORCA): extra rows with a filter on the partition key, IS NULL and a full join"
  status: "open"
  link: "examples/bugs/greenplum/orca-isnull-pruning-below-full-join.sql"
  engine: "greenplum"
  kind: "rows"
  optimizer: "ORCA"
  trigger:
    - "full-join"
    - "null-test"
    - "partition-key-filter"
    - "partitioned"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET optimizer = off;
    SET gp_autostats_mode = none;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4, c2 int4) DISTRIBUTED BY (c1) PARTITION BY RANGE (c1) (PARTITION p0 START (2) END (3));
    INSERT INTO t1 (c1, c2) VALUES (2, 1);
    CREATE TABLE t2 (c3 int4) DISTRIBUTED BY (c3);
    INSERT INTO t2 (c3) VALUES (1);
    SET optimizer = on;
    -- probe
    SELECT 1 AS c1 FROM t2 r1 FULL JOIN t1 r2 ON r1.c3 = r2.c2 WHERE r2.c1 IS NULL;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4, c2 int4);
    INSERT INTO t1 (c1, c2) VALUES (2, 1);
    CREATE TABLE t2 (c3 int4);
    INSERT INTO t2 (c3) VALUES (1);
    -- probe
    SELECT 1 AS c1 FROM t2 r1 FULL JOIN t1 r2 ON r1.c3 = r2.c2 WHERE r2.c1 IS NULL;

# ORCA takes NULLIF to be NULL when its second argument is, and drops rows that pass the filter
- fingerprint: "2eed5e7381"
  title: "Greenplum (ORCA): rows lost with NULLIF and a left join"
  status: "open"
  link: "examples/bugs/greenplum/orca-nullif-treated-strict.sql"
  engine: "greenplum"
  kind: "rows"
  optimizer: "ORCA"
  trigger:
    - "left-join"
    - "nullif"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET optimizer = off;
    SET gp_autostats_mode = none;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4) DISTRIBUTED BY (c1);
    CREATE TABLE t2 (c1 int4) DISTRIBUTED BY (c1);
    INSERT INTO t2 (c1) VALUES (0);
    SET optimizer = on;
    -- probe
    SELECT 1 AS c1 FROM t2 r1 LEFT JOIN t1 r2 ON true WHERE NULLIF(1, r2.c1) <> 2;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4);
    CREATE TABLE t2 (c1 int4);
    INSERT INTO t2 (c1) VALUES (0);
    -- probe
    SELECT 1 AS c1 FROM t2 r1 LEFT JOIN t1 r2 ON true WHERE NULLIF(1, r2.c1) <> 2;

# Under ORCA, IS NULL is false for a composite value whose fields are all NULL
- fingerprint: "51c51d78b9"
  title: "Greenplum (ORCA): rows lost with IS NULL and a composite type"
  status: "open"
  link: "examples/bugs/greenplum/orca-nulltest-loses-argisrow.sql"
  engine: "greenplum"
  kind: "rows"
  optimizer: "ORCA"
  trigger:
    - "composite"
    - "null-test"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET optimizer = off;
    SET gp_autostats_mode = none;
    SET search_path = shardfuzz;
    CREATE TYPE shardfuzz.composite2 AS (a int4, b int4);
    CREATE TABLE t1 (c1 int4, c2 composite2) DISTRIBUTED BY (c1);
    INSERT INTO t1 (c1, c2) VALUES (5, '(,)');
    SET optimizer = on;
    -- probe
    SELECT 1 AS c1 FROM t1 r1 WHERE r1.c2 IS NULL;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TYPE shardfuzz.composite2 AS (a int4, b int4);
    CREATE TABLE t1 (c1 int4, c2 composite2);
    INSERT INTO t1 (c1, c2) VALUES (5, '(,)');
    -- probe
    SELECT 1 AS c1 FROM t1 r1 WHERE r1.c2 IS NULL;

# ORCA drops a GROUP BY of only outer columns, so the aggregate returns a row for empty input
- fingerprint: "e90d3b4f13"
  title: "Greenplum (ORCA): extra rows with EXISTS, an outer reference, an outer reference across two levels, an aggregate and GROUP BY"
  status: "open"
  link: "examples/bugs/greenplum/orca-outer-ref-group-by-becomes-scalar-agg.sql"
  engine: "greenplum"
  kind: "rows"
  optimizer: "ORCA"
  trigger:
    - "aggregate"
    - "correlation"
    - "exists"
    - "group-by"
    - "skip-level-correlation"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET optimizer = off;
    SET gp_autostats_mode = none;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c2 int4) DISTRIBUTED BY (c2);
    INSERT INTO t1 (c2) VALUES (0);
    SET optimizer = on;
    -- probe
    SELECT 1 AS c2 FROM t1 r1 WHERE EXISTS (SELECT count(*) AS c1 FROM (SELECT r1.c2 ORDER BY r1.c2) r2 WHERE false GROUP BY r2.c2);
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c2 int4);
    INSERT INTO t1 (c2) VALUES (0);
    -- probe
    SELECT 1 AS c2 FROM t1 r1 WHERE EXISTS (SELECT count(*) AS c1 FROM (SELECT r1.c2 ORDER BY r1.c2) r2 WHERE false GROUP BY r2.c2);

# Partition selection fails when the key is compared with a type outside its operator family
- fingerprint: "f584b6cf22"
  title: "Greenplum (ORCA): error \"could not find valid operator, lhstype: ?, rhstype: ?, strategy number: ? (cdbpartition.c)\" with a filter on the partition key and citext"
  status: "open"
  link: "examples/bugs/greenplum/orca-partition-eq-cross-type.sql"
  engine: "greenplum"
  kind: "error"
  optimizer: "ORCA"
  trigger:
    - "citext"
    - "partition-key-filter"
    - "partitioned"
  error: "XX000 cdb_retrieve_btree_op: could not find valid operator, lhstype: ?, rhstype: ?, strategy number: ? (cdbpartition.c)"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    CREATE SCHEMA IF NOT EXISTS shardfuzz_ext;
    CREATE EXTENSION IF NOT EXISTS citext SCHEMA shardfuzz_ext;
    SET optimizer = off;
    SET gp_autostats_mode = none;
    SET search_path = shardfuzz, shardfuzz_ext, public;
    CREATE TABLE t1 (c1 citext) DISTRIBUTED BY (c1) PARTITION BY RANGE (c1) (PARTITION p0 END ('a'::citext), PARTITION p1 START ('a'::citext));
    SET optimizer = on;
    -- probe
    SELECT 1 AS c1 FROM t1 r1 WHERE r1.c1 = 'a'::text;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    CREATE SCHEMA IF NOT EXISTS shardfuzz_ext;
    CREATE EXTENSION IF NOT EXISTS citext SCHEMA shardfuzz_ext;
    SET search_path = shardfuzz, shardfuzz_ext, public;
    CREATE TABLE t1 (c1 citext);
    -- probe
    SELECT 1 AS c1 FROM t1 r1 WHERE r1.c1 = 'a'::text;

# ORCA prunes range partitions through a cast from int4 to oid, which does not keep their order
- fingerprint: "ea5af5d2db"
  title: "Greenplum (ORCA): rows lost with a cross-type comparison and a filter on the partition key"
  status: "open"
  link: "examples/bugs/greenplum/orca-partition-pruning-through-cast.sql"
  engine: "greenplum"
  kind: "rows"
  optimizer: "ORCA"
  trigger:
    - "cross-type-comparison"
    - "partition-key-filter"
    - "partitioned"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET optimizer = off;
    SET gp_autostats_mode = none;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c2 int4) DISTRIBUTED BY (c2) PARTITION BY RANGE (c2) (PARTITION p0 START (-11) END (5));
    INSERT INTO t1 (c2) VALUES (2);
    SET optimizer = on;
    -- probe
    SELECT 1 AS c1 FROM t1 r1 WHERE r1.c2 < '11'::oid;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c2 int4);
    INSERT INTO t1 (c2) VALUES (2);
    -- probe
    SELECT 1 AS c1 FROM t1 r1 WHERE r1.c2 < '11'::oid;

# ORCA selects partitions row by row on a nested loop's outer side while the inner is cached, and loses rows
- fingerprint: "15624e0f1e"
  title: "Greenplum (ORCA): rows lost with a match on the partition key, IS NULL and EXISTS"
  status: "open"
  link: "examples/bugs/greenplum/orca-partition-selector-streams-in-nestloop.sql"
  engine: "greenplum"
  kind: "rows"
  optimizer: "ORCA"
  trigger:
    - "exists"
    - "null-test"
    - "partition-key-join"
    - "partitioned"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET optimizer = off;
    SET gp_autostats_mode = none;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4, c3 int4) DISTRIBUTED BY (c1) PARTITION BY RANGE (c3) (PARTITION p0 START (-11) END (0));
    INSERT INTO t1 (c1, c3) VALUES (1, -11), (-11, -2);
    SET optimizer = on;
    SET optimizer_enable_hashjoin = off;
    -- probe
    SELECT 1 AS c1 FROM t1 r1 JOIN t1 r2 ON (r1.c3 = r2.c1) AND ((EXISTS (SELECT 1 AS c2 FROM t1 r3)) IS NOT NULL);
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4, c3 int4);
    INSERT INTO t1 (c1, c3) VALUES (-11, -2), (1, -11);
    -- probe
    SELECT 1 AS c1 FROM t1 r1 JOIN t1 r2 ON (r1.c3 = r2.c1) AND ((EXISTS (SELECT 1 AS c2 FROM t1 r3)) IS NOT NULL);

# ORCA pushes a false filter below an aggregate without GROUP BY, which then still returns its row
- fingerprint: "69fa2d66cb"
  title: "Greenplum (ORCA): extra rows with an aggregate"
  status: "open"
  link: "examples/bugs/greenplum/orca-predicate-pushed-below-scalar-agg.sql"
  engine: "greenplum"
  kind: "rows"
  optimizer: "ORCA"
  trigger:
    - "aggregate"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET optimizer = off;
    SET gp_autostats_mode = none;
    SET search_path = shardfuzz;
    SET optimizer = on;
    -- probe
    SELECT 1 AS c2 FROM (SELECT count(*) AS c1) r1 WHERE false;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    -- probe
    SELECT 1 AS c2 FROM (SELECT count(*) AS c1) r1 WHERE false;

- fingerprint: "c6073c0e69"
  title: "Greenplum (ORCA): extra rows with an aggregate and HAVING"
  status: "open"
  link: "examples/bugs/greenplum/orca-predicate-pushed-below-scalar-agg.sql"
  engine: "greenplum"
  kind: "rows"
  optimizer: "ORCA"
  trigger:
    - "aggregate"
    - "having"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET optimizer = off;
    SET gp_autostats_mode = none;
    SET search_path = shardfuzz;
    SET optimizer = on;
    -- probe
    SELECT count(*) AS c1 HAVING false;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    -- probe
    SELECT count(*) AS c1 HAVING false;

- fingerprint: "d199b5d570"
  title: "Greenplum (ORCA): extra rows with an aggregate, HAVING and a window function"
  status: "open"
  link: "examples/bugs/greenplum/orca-predicate-pushed-below-scalar-agg.sql"
  engine: "greenplum"
  kind: "rows"
  optimizer: "ORCA"
  trigger:
    - "aggregate"
    - "having"
    - "window"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET optimizer = off;
    SET gp_autostats_mode = none;
    SET search_path = shardfuzz;
    SET optimizer = on;
    -- probe
    SELECT count(*) OVER (ORDER BY count(*)) AS c1 HAVING false;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    -- probe
    SELECT count(*) OVER (ORDER BY count(*)) AS c1 HAVING false;

- fingerprint: "1b0328f334"
  title: "Greenplum (ORCA): extra rows with IS NULL, EXISTS, grouping sets and HAVING"
  status: "open"
  link: "examples/bugs/greenplum/orca-predicate-pushed-below-scalar-agg.sql"
  engine: "greenplum"
  kind: "rows"
  optimizer: "ORCA"
  trigger:
    - "exists"
    - "group-by"
    - "grouping-sets"
    - "having"
    - "null-test"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET optimizer = off;
    SET gp_autostats_mode = none;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4) DISTRIBUTED BY (c1);
    SET optimizer = on;
    -- probe
    SELECT 1 AS c2 FROM t1 r1 GROUP BY ROLLUP (r1.c1) HAVING (EXISTS (SELECT 1 AS c1)) IS NULL;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4);
    -- probe
    SELECT 1 AS c2 FROM t1 r1 GROUP BY ROLLUP (r1.c1) HAVING (EXISTS (SELECT 1 AS c1)) IS NULL;

# ORCA turns IN or ALL over at most one row into a scalar comparison, which is wrong when there is no row
- fingerprint: "8484166998"
  title: "Greenplum (ORCA): rows lost with IS NULL, NOT IN (subquery) and an outer reference"
  status: "open"
  link: "examples/bugs/greenplum/orca-quantified-to-scalar-maybe-empty.sql"
  engine: "greenplum"
  kind: "rows"
  optimizer: "ORCA"
  trigger:
    - "correlation"
    - "not-in-subquery"
    - "null-test"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET optimizer = off;
    SET gp_autostats_mode = none;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c2 int4) DISTRIBUTED BY (c2);
    INSERT INTO t1 (c2) VALUES (0);
    SET optimizer = on;
    -- probe
    SELECT 1 AS c1 FROM t1 r1 WHERE 1 NOT IN (SELECT 1 AS c1 WHERE r1.c2 IS NULL);
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c2 int4);
    INSERT INTO t1 (c2) VALUES (0);
    -- probe
    SELECT 1 AS c1 FROM t1 r1 WHERE 1 NOT IN (SELECT 1 AS c1 WHERE r1.c2 IS NULL);

- fingerprint: "c82d14070a"
  title: "Greenplum (ORCA): rows lost with NOT, IN (subquery) and an outer reference"
  status: "open"
  link: "examples/bugs/greenplum/orca-quantified-to-scalar-maybe-empty.sql"
  engine: "greenplum"
  kind: "rows"
  optimizer: "ORCA"
  trigger:
    - "correlation"
    - "in-subquery"
    - "not"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET optimizer = off;
    SET gp_autostats_mode = none;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4) DISTRIBUTED BY (c1);
    INSERT INTO t1 SELECT c1 FROM generate_series(1, 1) c1;
    SET optimizer = on;
    -- probe
    SELECT 1 AS c2 FROM t1 r1 WHERE NOT (1 IN (SELECT 1 AS c1 WHERE 0 = r1.c1));
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4);
    INSERT INTO t1 SELECT c1 FROM generate_series(1, 1) c1;
    -- probe
    SELECT 1 AS c2 FROM t1 r1 WHERE NOT (1 IN (SELECT 1 AS c1 WHERE 0 = r1.c1));

# ORCA crashes when it compares constants with a PL/pgSQL operator, which starts ORCA again
- fingerprint: "ec5d18dd3f"
  title: "Greenplum (ORCA): crash with a base type with its own default classes"
  status: "open"
  link: "examples/bugs/greenplum/orca-reentered-by-const-eval.sql"
  engine: "greenplum"
  kind: "crash"
  optimizer: "ORCA"
  trigger:
    - "base-type"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET optimizer = off;
    SET gp_autostats_mode = none;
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
    CREATE OPERATOR CLASS shardfuzz.base1_ops DEFAULT FOR TYPE shardfuzz.base1 USING btree AS OPERATOR 1 shardfuzz.<, OPERATOR 2 shardfuzz.<=, OPERATOR 3 shardfuzz.=, OPERATOR 4 shardfuzz.>=, OPERATOR 5 shardfuzz.>, FUNCTION 1 shardfuzz.base1_cmp(shardfuzz.base1, shardfuzz.base1);
    CREATE OPERATOR CLASS shardfuzz.base1_ops DEFAULT FOR TYPE shardfuzz.base1 USING hash AS OPERATOR 1 shardfuzz.=, FUNCTION 1 shardfuzz.base1_hash(shardfuzz.base1);
    CREATE TABLE t1 (c1 base1) DISTRIBUTED BY (c1);
    SET optimizer = on;
    -- probe
    SELECT 1 AS c2 FROM t1 r1 WHERE r1.c1 = 'A'::base1;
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
    CREATE OPERATOR CLASS shardfuzz.base1_ops DEFAULT FOR TYPE shardfuzz.base1 USING btree AS OPERATOR 1 shardfuzz.<, OPERATOR 2 shardfuzz.<=, OPERATOR 3 shardfuzz.=, OPERATOR 4 shardfuzz.>=, OPERATOR 5 shardfuzz.>, FUNCTION 1 shardfuzz.base1_cmp(shardfuzz.base1, shardfuzz.base1);
    CREATE OPERATOR CLASS shardfuzz.base1_ops DEFAULT FOR TYPE shardfuzz.base1 USING hash AS OPERATOR 1 shardfuzz.=, FUNCTION 1 shardfuzz.base1_hash(shardfuzz.base1);
    CREATE TABLE t1 (c1 base1);
    -- probe
    SELECT 1 AS c2 FROM t1 r1 WHERE r1.c1 = 'A'::base1;

# ORCA scans a replicated table on the coordinator when it is outer-joined to constants, and gets no rows
- fingerprint: "644489a25f"
  title: "Greenplum (ORCA): rows lost with a left join and a replicated table"
  status: "open"
  link: "examples/bugs/greenplum/orca-replicated-join-universal.sql"
  engine: "greenplum"
  kind: "rows"
  optimizer: "ORCA"
  trigger:
    - "left-join"
    - "replicated"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET optimizer = off;
    SET gp_autostats_mode = none;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c2 int4) DISTRIBUTED REPLICATED;
    INSERT INTO t1 (c2) VALUES (0);
    SET optimizer = on;
    -- probe
    SELECT 1 AS c1 FROM t1 r2 LEFT JOIN t1 r1 ON false;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c2 int4);
    INSERT INTO t1 (c2) VALUES (0);
    -- probe
    SELECT 1 AS c1 FROM t1 r2 LEFT JOIN t1 r1 ON false;

- fingerprint: "6979ac4e4a"
  title: "Greenplum (ORCA): error \"cannot execute inactive Motion (nodeMotion.c)\" with a match on an indexed column, a SELECT without FROM and EXISTS"
  status: "open"
  link: "examples/bugs/greenplum/orca-replicated-join-universal.sql"
  engine: "greenplum"
  kind: "error"
  optimizer: "ORCA"
  trigger:
    - "exists"
    - "index-key-join"
    - "no-from"
  error: "XX000 ExecMotion: cannot execute inactive Motion (nodeMotion.c)"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET optimizer = off;
    SET gp_autostats_mode = none;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4) DISTRIBUTED BY (c1);
    CREATE TABLE t2 (c1 int4, PRIMARY KEY (c1)) DISTRIBUTED REPLICATED;
    SET optimizer = on;
    -- probe
    SELECT (EXISTS (SELECT 1 AS c1 FROM t2 r2 WHERE r2.c1 = r1.c1)) AND (EXISTS (SELECT 1 AS c1)) AS c2 FROM t1 r1;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4);
    CREATE TABLE t2 (c1 int4, PRIMARY KEY (c1));
    -- probe
    SELECT (EXISTS (SELECT 1 AS c1 FROM t2 r2 WHERE r2.c1 = r1.c1)) AND (EXISTS (SELECT 1 AS c1)) AS c2 FROM t1 r1;

- fingerprint: "92bcdcd6e8"
  title: "Greenplum (ORCA): rows lost with a SELECT without FROM, a scalar subquery and a replicated table"
  status: "open"
  link: "examples/bugs/greenplum/orca-replicated-join-universal.sql"
  engine: "greenplum"
  kind: "rows"
  optimizer: "ORCA"
  trigger:
    - "no-from"
    - "replicated"
    - "scalar-subquery"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET optimizer = off;
    SET gp_autostats_mode = none;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c2 int4) DISTRIBUTED REPLICATED;
    INSERT INTO t1 (c2) VALUES (0);
    SET optimizer = on;
    -- probe
    SELECT (SELECT 1 AS c1) AS c3 FROM t1 r1;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c2 int4);
    INSERT INTO t1 (c2) VALUES (0);
    -- probe
    SELECT (SELECT 1 AS c1) AS c3 FROM t1 r1;

# ORCA inner-joins an empty scalar subquery under a test that accepts NULL, and loses the outer row
- fingerprint: "9537ca8315"
  title: "Greenplum (ORCA): rows lost with IS TRUE or its kin and a scalar subquery"
  status: "open"
  link: "examples/bugs/greenplum/orca-scalar-subquery-inner-apply-under-coalesce.sql"
  engine: "greenplum"
  kind: "rows"
  optimizer: "ORCA"
  trigger:
    - "scalar-subquery"
    - "truth-test"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET optimizer = off;
    SET gp_autostats_mode = none;
    SET search_path = shardfuzz;
    SET optimizer = on;
    -- probe
    SELECT 1 AS c1 WHERE ((SELECT 1 AS c2 WHERE false) = 3) IS NOT TRUE;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    -- probe
    SELECT 1 AS c1 WHERE ((SELECT 1 AS c2 WHERE false) = 3) IS NOT TRUE;

- fingerprint: "338a4d9aae"
  title: "Greenplum (ORCA): rows lost with a cross-type comparison, CASE, NULLIF, a scalar subquery and HAVING"
  status: "open"
  link: "examples/bugs/greenplum/orca-scalar-subquery-inner-apply-under-coalesce.sql"
  engine: "greenplum"
  kind: "rows"
  optimizer: "ORCA"
  trigger:
    - "case"
    - "cross-type-comparison"
    - "having"
    - "nullif"
    - "scalar-subquery"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET optimizer = off;
    SET gp_autostats_mode = none;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 timestamp, c3 timestamp) DISTRIBUTED BY (c1);
    INSERT INTO t1 (c1, c3) VALUES ('infinity', '-infinity');
    SET optimizer = on;
    -- probe
    SELECT 1 AS c3 FROM t1 r1 WHERE NULLIF(r1.c1, (CASE WHEN r1.c3 = (SELECT 'infinity'::timestamp AS c2 HAVING false) THEN r1.c1 END)) = 'infinity'::date;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 timestamp, c3 timestamp);
    INSERT INTO t1 (c1, c3) VALUES ('infinity', '-infinity');
    -- probe
    SELECT 1 AS c3 FROM t1 r1 WHERE NULLIF(r1.c1, (CASE WHEN r1.c3 = (SELECT 'infinity'::timestamp AS c2 HAVING false) THEN r1.c1 END)) = 'infinity'::date;

# ORCA folds x = x to true for a NOT NULL column that a left join has made nullable
- fingerprint: "4f64af1082"
  title: "Greenplum (ORCA): wrong rows with a left join and a NOT NULL column"
  status: "open"
  link: "examples/bugs/greenplum/orca-self-comparison-nullable-side.sql"
  engine: "greenplum"
  kind: "rows"
  optimizer: "ORCA"
  trigger:
    - "left-join"
    - "not-null"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET optimizer = off;
    SET gp_autostats_mode = none;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4 NOT NULL) DISTRIBUTED BY (c1);
    INSERT INTO t1 (c1) VALUES (6);
    SET optimizer = on;
    -- probe
    SELECT r2.c1 = r2.c1 AS c2 FROM t1 r1 LEFT JOIN t1 r2 ON false;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4 NOT NULL);
    INSERT INTO t1 (c1) VALUES (6);
    -- probe
    SELECT r2.c1 = r2.c1 AS c2 FROM t1 r1 LEFT JOIN t1 r2 ON false;

- fingerprint: "a8ba1f5f92"
  title: "Greenplum (ORCA): rows lost with a match on an indexed column, IS NULL, a left join and a primary key"
  status: "open"
  link: "examples/bugs/greenplum/orca-self-comparison-nullable-side.sql"
  engine: "greenplum"
  kind: "rows"
  optimizer: "ORCA"
  trigger:
    - "index-key-join"
    - "left-join"
    - "null-test"
    - "primary-key"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET optimizer = off;
    SET gp_autostats_mode = none;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4, PRIMARY KEY (c1)) DISTRIBUTED BY (c1);
    INSERT INTO t1 (c1) VALUES (2);
    SET optimizer = on;
    -- probe
    SELECT 1 AS c1 FROM t1 r2 LEFT JOIN t1 r1 ON false WHERE (r1.c1 = r1.c1) IS NULL;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4, PRIMARY KEY (c1));
    INSERT INTO t1 (c1) VALUES (2);
    -- probe
    SELECT 1 AS c1 FROM t1 r2 LEFT JOIN t1 r1 ON false WHERE (r1.c1 = r1.c1) IS NULL;

- fingerprint: "c8e39b142f"
  title: "Greenplum (ORCA): rows lost with IS NULL, a left join and a NOT NULL column"
  status: "open"
  link: "examples/bugs/greenplum/orca-self-comparison-nullable-side.sql"
  engine: "greenplum"
  kind: "rows"
  optimizer: "ORCA"
  trigger:
    - "left-join"
    - "not-null"
    - "null-test"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET optimizer = off;
    SET gp_autostats_mode = none;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4 NOT NULL) DISTRIBUTED BY (c1);
    INSERT INTO t1 (c1) VALUES (0);
    SET optimizer = on;
    -- probe
    SELECT 1 AS c2 FROM t1 r1 LEFT JOIN t1 r2 ON false WHERE (r2.c1 = r2.c1) IS NULL;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4 NOT NULL);
    INSERT INTO t1 (c1) VALUES (0);
    -- probe
    SELECT 1 AS c2 FROM t1 r1 LEFT JOIN t1 r2 ON false WHERE (r2.c1 = r2.c1) IS NULL;

# ORCA deduplicates a semijoin on a replicated table by segment id, so a row returns once per segment
- fingerprint: "52905bfe15"
  title: "Greenplum (ORCA): extra rows with IN (subquery), LIMIT and a replicated table"
  status: "open"
  link: "examples/bugs/greenplum/orca-semijoin-dedup-replicated-key.sql"
  engine: "greenplum"
  kind: "rows"
  optimizer: "ORCA"
  trigger:
    - "in-subquery"
    - "limit"
    - "replicated"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET optimizer = off;
    SET gp_autostats_mode = none;
    SET search_path = shardfuzz;
    CREATE TABLE t3 (c1 int4, c2 int4) DISTRIBUTED REPLICATED;
    INSERT INTO t3 (c1, c2) VALUES (21, -2), (3, 3), (-11, NULL), (3, 0), (0, 3), (3, 2), (1, NULL), (2, -11);
    SET optimizer = on;
    -- probe
    SELECT 1 AS c5 FROM t3 r1 WHERE r1.c2 < ANY (SELECT 1 AS c1 FROM t3 r2 ORDER BY c1 LIMIT 2);
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t3 (c1 int4, c2 int4);
    INSERT INTO t3 (c1, c2) VALUES (2, -11), (1, NULL), (3, 2), (0, 3), (3, 0), (-11, NULL), (3, 3), (21, -2);
    -- probe
    SELECT 1 AS c5 FROM t3 r1 WHERE r1.c2 < ANY (SELECT 1 AS c1 FROM t3 r2 ORDER BY c1 LIMIT 2);

- fingerprint: "efb5322aa6"
  title: "Greenplum (ORCA): extra rows with IN (subquery), a composite type and a replicated table"
  status: "open"
  link: "examples/bugs/greenplum/orca-semijoin-dedup-replicated-key.sql"
  engine: "greenplum"
  kind: "rows"
  optimizer: "ORCA"
  trigger:
    - "composite"
    - "in-subquery"
    - "replicated"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET optimizer = off;
    SET gp_autostats_mode = none;
    SET search_path = shardfuzz;
    CREATE TYPE shardfuzz.composite1 AS (a int8, b int4);
    CREATE TABLE t1 (c2 composite1) DISTRIBUTED REPLICATED;
    INSERT INTO t1 (c2) VALUES ('(,)');
    CREATE TABLE t2 (c1 int4) DISTRIBUTED BY (c1);
    INSERT INTO t2 (c1) VALUES (-1), (1);
    SET optimizer = on;
    -- probe
    SELECT r1.c2 FROM t1 r1 WHERE 12 > ANY (SELECT 1 AS c1 FROM t2 r2);
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TYPE shardfuzz.composite1 AS (a int8, b int4);
    CREATE TABLE t1 (c2 composite1);
    INSERT INTO t1 (c2) VALUES ('(,)');
    CREATE TABLE t2 (c1 int4);
    INSERT INTO t2 (c1) VALUES (1), (-1);
    -- probe
    SELECT r1.c2 FROM t1 r1 WHERE 12 > ANY (SELECT 1 AS c1 FROM t2 r2);

- fingerprint: "1e7d6429fc"
  title: "Greenplum (ORCA): extra rows with IN (subquery) and a replicated table"
  status: "open"
  link: "examples/bugs/greenplum/orca-semijoin-dedup-replicated-key.sql"
  engine: "greenplum"
  kind: "rows"
  optimizer: "ORCA"
  trigger:
    - "in-subquery"
    - "replicated"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET optimizer = off;
    SET gp_autostats_mode = none;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4) DISTRIBUTED BY (c1);
    INSERT INTO t1 (c1) VALUES (2), (0);
    CREATE TABLE t2 (c1 int4) DISTRIBUTED REPLICATED;
    INSERT INTO t2 (c1) VALUES (0);
    SET optimizer = on;
    -- probe
    SELECT 1 AS c3 FROM t2 r1 WHERE r1.c1 < ANY (SELECT 1 AS c2 FROM t1 r2);
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4);
    INSERT INTO t1 (c1) VALUES (0), (2);
    CREATE TABLE t2 (c1 int4);
    INSERT INTO t2 (c1) VALUES (0);
    -- probe
    SELECT 1 AS c3 FROM t2 r1 WHERE r1.c1 < ANY (SELECT 1 AS c2 FROM t1 r2);

# ORCA crashes the coordinator on INTERSECT ALL over a type with no hash operator class
- fingerprint: "b78e0aada1"
  title: "Greenplum (ORCA): crash with INTERSECT and a composite type"
  status: "open"
  link: "examples/bugs/greenplum/orca-setop-all-unhashable-type.sql"
  engine: "greenplum"
  kind: "crash"
  optimizer: "ORCA"
  trigger:
    - "composite"
    - "intersect"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET optimizer = off;
    SET gp_autostats_mode = none;
    SET search_path = shardfuzz;
    CREATE TYPE shardfuzz.composite1 AS (a date, b int4);
    CREATE TABLE t1 (c1 composite1, c2 composite1) DISTRIBUTED REPLICATED;
    SET optimizer = on;
    -- probe
    SELECT r1.c2 FROM t1 r1 INTERSECT ALL SELECT r2.c1 FROM t1 r2;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TYPE shardfuzz.composite1 AS (a date, b int4);
    CREATE TABLE t1 (c1 composite1, c2 composite1);
    -- probe
    SELECT r1.c2 FROM t1 r1 INTERSECT ALL SELECT r2.c1 FROM t1 r2;

# ORCA turns a column from two subquery levels up into a whole-row reference to a replicated table
- fingerprint: "ec80a589ea"
  title: "Greenplum (ORCA): error \"type ? is not composite\" with EXISTS, NOT IN (subquery) and an outer reference across two levels"
  status: "open"
  link: "examples/bugs/greenplum/orca-skip-level-ref-as-whole-row.sql"
  engine: "greenplum"
  kind: "error"
  optimizer: "ORCA"
  trigger:
    - "exists"
    - "not-in-subquery"
    - "skip-level-correlation"
  error: "42809 type"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET optimizer = off;
    SET gp_autostats_mode = none;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c2 int4) DISTRIBUTED BY (c2);
    INSERT INTO t1 (c2) VALUES (3);
    CREATE TABLE t2 (c3 int4) DISTRIBUTED REPLICATED;
    INSERT INTO t2 (c3) VALUES (4);
    SET optimizer = on;
    -- probe
    SELECT 1 AS c2 FROM t1 r1 WHERE EXISTS (SELECT 1 AS c1 FROM t2 r2 WHERE 1 NOT IN (SELECT 1 AS c3 FROM t2 r3 WHERE 1 = r1.c2));
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c2 int4);
    INSERT INTO t1 (c2) VALUES (3);
    CREATE TABLE t2 (c3 int4);
    INSERT INTO t2 (c3) VALUES (4);
    -- probe
    SELECT 1 AS c2 FROM t1 r1 WHERE EXISTS (SELECT 1 AS c1 FROM t2 r2 WHERE 1 NOT IN (SELECT 1 AS c3 FROM t2 r3 WHERE 1 = r1.c2));

- fingerprint: "94cafbf79b"
  title: "Greenplum (ORCA): crash with IN (subquery) and an outer reference across two levels"
  status: "open"
  link: "examples/bugs/greenplum/orca-skip-level-ref-as-whole-row.sql"
  engine: "greenplum"
  kind: "crash"
  optimizer: "ORCA"
  trigger:
    - "in-subquery"
    - "skip-level-correlation"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET optimizer = off;
    SET gp_autostats_mode = none;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 text, c2 int4) DISTRIBUTED BY (c1);
    INSERT INTO t1 (c1, c2) VALUES ('b', 4);
    SET optimizer = on;
    -- probe
    SELECT 1 AS c1 FROM t1 r1 WHERE 'A'::text IN (SELECT r2.c1 FROM (SELECT r3.c1, r1.c2 FROM t1 r3) r2);
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 text, c2 int4);
    INSERT INTO t1 (c1, c2) VALUES ('b', 4);
    -- probe
    SELECT 1 AS c1 FROM t1 r1 WHERE 'A'::text IN (SELECT r2.c1 FROM (SELECT r3.c1, r1.c2 FROM t1 r3) r2);

# ORCA takes a UNION branch that repeats its distribution key as hashed on both columns, and keeps duplicates
- fingerprint: "7bff6aaf26"
  title: "Greenplum (ORCA): extra rows with UNION ALL and UNION"
  status: "open"
  link: "examples/bugs/greenplum/orca-union-duplicate-column-distribution.sql"
  engine: "greenplum"
  kind: "rows"
  optimizer: "ORCA"
  trigger:
    - "union"
    - "union-all"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET optimizer = off;
    SET gp_autostats_mode = none;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4) DISTRIBUTED BY (c1);
    INSERT INTO t1 (c1) VALUES (2), (0), (NULL);
    ANALYZE t1;
    SET optimizer = on;
    -- probe
    (SELECT r1.c1, r1.c1 AS c2 FROM t1 r1 UNION ALL SELECT 1 AS c3, 1 AS c1) UNION SELECT r2.c1, r2.c1 AS c2 FROM t1 r2;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4);
    INSERT INTO t1 (c1) VALUES (NULL), (0), (2);
    -- probe
    (SELECT r1.c1, r1.c1 AS c2 FROM t1 r1 UNION ALL SELECT 1 AS c3, 1 AS c1) UNION SELECT r2.c1, r2.c1 AS c2 FROM t1 r2;

- fingerprint: "d81bb80bc2"
  title: "Greenplum (ORCA): extra rows with UNION"
  status: "open"
  link: "examples/bugs/greenplum/orca-union-duplicate-column-distribution.sql"
  engine: "greenplum"
  kind: "rows"
  optimizer: "ORCA"
  trigger:
    - "union"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET optimizer = off;
    SET gp_autostats_mode = none;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4) DISTRIBUTED BY (c1);
    INSERT INTO t1 (c1) VALUES (2), (3), (5);
    ANALYZE t1;
    SET optimizer = on;
    -- probe
    SELECT COALESCE(r1.c1, 0) AS c3, COALESCE(r1.c1, 1) AS c4 FROM t1 r1 UNION SELECT r2.c1, r2.c1 AS c2 FROM t1 r2;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4);
    INSERT INTO t1 (c1) VALUES (5), (3), (2);
    -- probe
    SELECT COALESCE(r1.c1, 0) AS c3, COALESCE(r1.c1, 1) AS c4 FROM t1 r1 UNION SELECT r2.c1, r2.c1 AS c2 FROM t1 r2;

- fingerprint: "0bcde7a39d"
  title: "Greenplum (ORCA): extra rows with UNION and LIMIT"
  status: "open"
  link: "examples/bugs/greenplum/orca-union-duplicate-column-distribution.sql"
  engine: "greenplum"
  kind: "rows"
  optimizer: "ORCA"
  trigger:
    - "limit"
    - "union"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET optimizer = off;
    SET gp_autostats_mode = none;
    SET search_path = shardfuzz;
    SET timezone = 'UTC';
    CREATE TABLE t1 (c1 timestamptz) DISTRIBUTED BY (c1);
    INSERT INTO t1 (c1) VALUES ('infinity'), ('-infinity');
    ANALYZE t1;
    SET optimizer = on;
    -- probe
    (SELECT r1.c1, r1.c1 AS c2 FROM t1 r1 ORDER BY c1 LIMIT 3) UNION SELECT r2.c1, r2.c1 AS c2 FROM t1 r2;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    SET timezone = 'UTC';
    CREATE TABLE t1 (c1 timestamptz);
    INSERT INTO t1 (c1) VALUES ('-infinity'), ('infinity');
    -- probe
    (SELECT r1.c1, r1.c1 AS c2 FROM t1 r1 ORDER BY c1 LIMIT 3) UNION SELECT r2.c1, r2.c1 AS c2 FROM t1 r2;

# ORCA applies the first branch's key to a whole UNION, sorts on too few columns and keeps duplicates
- fingerprint: "01410cdbcf"
  title: "Greenplum (ORCA): extra rows with UNION and a primary key"
  status: "open"
  link: "examples/bugs/greenplum/orca-union-inherits-functional-dependency.sql"
  engine: "greenplum"
  kind: "rows"
  optimizer: "ORCA"
  trigger:
    - "primary-key"
    - "union"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET optimizer = off;
    SET gp_autostats_mode = none;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 timestamp, c5 float4, PRIMARY KEY (c1)) DISTRIBUTED BY (c1);
    INSERT INTO t1 (c1, c5) VALUES ('-infinity', '0'), ('2000-01-01 12:00:00', '1'), ('infinity', '-2');
    ANALYZE t1;
    CREATE TABLE t2 (c6 float4) DISTRIBUTED BY (c6);
    INSERT INTO t2 (c6) VALUES ('-2'), ('1'), ('1');
    SET optimizer = on;
    -- probe
    SELECT 1 AS c3 FROM (SELECT r1.c5, r1.c1 AS c2 FROM t1 r1 UNION SELECT r2.c6, '2000-02-01 00:00:00'::timestamp AS c4 FROM t2 r2) r3;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 timestamp, c5 float4, PRIMARY KEY (c1));
    INSERT INTO t1 (c1, c5) VALUES ('infinity', '-2'), ('2000-01-01 12:00:00', '1'), ('-infinity', '0');
    CREATE TABLE t2 (c6 float4);
    INSERT INTO t2 (c6) VALUES ('1'), ('1'), ('-2');
    -- probe
    SELECT 1 AS c3 FROM (SELECT r1.c5, r1.c1 AS c2 FROM t1 r1 UNION SELECT r2.c6, '2000-02-01 00:00:00'::timestamp AS c4 FROM t2 r2) r3;

- fingerprint: "46d66afd29"
  title: "Greenplum (ORCA): extra rows with UNION and DISTINCT"
  status: "open"
  link: "examples/bugs/greenplum/orca-union-inherits-functional-dependency.sql"
  engine: "greenplum"
  kind: "rows"
  optimizer: "ORCA"
  trigger:
    - "distinct"
    - "union"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET optimizer = off;
    SET gp_autostats_mode = none;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4) DISTRIBUTED BY (c1);
    INSERT INTO t1 (c1) VALUES (0), (1), (0);
    ANALYZE t1;
    SET optimizer = on;
    -- probe
    SELECT DISTINCT r1.c1, r1.c1 AS c2 FROM t1 r1 UNION SELECT 2 AS c3, r2.c1 FROM t1 r2;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4);
    INSERT INTO t1 (c1) VALUES (0), (1), (0);
    -- probe
    SELECT DISTINCT r1.c1, r1.c1 AS c2 FROM t1 r1 UNION SELECT 2 AS c3, r2.c1 FROM t1 r2;

- fingerprint: "c3a8a248cd"
  title: "Greenplum (ORCA): extra rows with UNION, EXCEPT and GROUP BY"
  status: "open"
  link: "examples/bugs/greenplum/orca-union-inherits-functional-dependency.sql"
  engine: "greenplum"
  kind: "rows"
  optimizer: "ORCA"
  trigger:
    - "except"
    - "group-by"
    - "union"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET optimizer = off;
    SET gp_autostats_mode = none;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4) DISTRIBUTED BY (c1);
    INSERT INTO t1 (c1) VALUES (2), (-11), (2);
    CREATE TABLE t2 (c5 int4) DISTRIBUTED BY (c5);
    SET optimizer = on;
    -- probe
    (SELECT r1.c1, 1 AS c2 FROM t1 r1 GROUP BY r1.c1 UNION SELECT 1 AS c4, r2.c1 FROM t1 r2) EXCEPT SELECT r3.c5 AS c2, 1 AS c3 FROM t2 r3;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4);
    INSERT INTO t1 (c1) VALUES (2), (-11), (2);
    CREATE TABLE t2 (c5 int4);
    -- probe
    (SELECT r1.c1, 1 AS c2 FROM t1 r1 GROUP BY r1.c1 UNION SELECT 1 AS c4, r2.c1 FROM t1 r2) EXCEPT SELECT r3.c5 AS c2, 1 AS c3 FROM t2 r3;

# ORCA does not redistribute a UNION branch that is grouped by a column it does not return, and keeps duplicates
- fingerprint: "f685de00be"
  title: "Greenplum (ORCA): extra rows with UNION, an aggregate and GROUP BY"
  status: "open"
  link: "examples/bugs/greenplum/orca-union-keeps-duplicates-of-grouped-branch.sql"
  engine: "greenplum"
  kind: "rows"
  optimizer: "ORCA"
  trigger:
    - "aggregate"
    - "group-by"
    - "union"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET optimizer = off;
    SET gp_autostats_mode = none;
    SET search_path = shardfuzz;
    CREATE TABLE t2 (c1 int4, c2 int4) DISTRIBUTED BY (c1);
    INSERT INTO t2 (c1, c2) VALUES (3, 5), (2, -1), (1, 11), (3, 0);
    ANALYZE t2;
    SET optimizer = on;
    -- probe
    SELECT r7.c2, 1 AS c5 FROM t2 r7 GROUP BY r7.c2 UNION SELECT -1 AS c5, count(*) AS c6 FROM t2 r8 GROUP BY r8.c1;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t2 (c1 int4, c2 int4);
    INSERT INTO t2 (c1, c2) VALUES (3, 0), (1, 11), (2, -1), (3, 5);
    -- probe
    SELECT r7.c2, 1 AS c5 FROM t2 r7 GROUP BY r7.c2 UNION SELECT -1 AS c5, count(*) AS c6 FROM t2 r8 GROUP BY r8.c1;

# ORCA returns an extra column when a subquery's set-returning function is not selected
- fingerprint: "11b6cd7c0e"
  title: "Greenplum (ORCA): wrong rows with a set-returning function"
  status: "open"
  link: "examples/bugs/greenplum/orca-unused-srf-column-output.sql"
  engine: "greenplum"
  kind: "rows"
  optimizer: "ORCA"
  trigger:
    - "set-returning-function"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET optimizer = off;
    SET gp_autostats_mode = none;
    SET search_path = shardfuzz;
    SET optimizer = on;
    -- probe
    SELECT 1 AS c1 FROM (SELECT generate_series(1, 2) AS c2) r1;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    -- probe
    SELECT 1 AS c1 FROM (SELECT generate_series(1, 2) AS c2) r1;

# Partitions are selected by a nested loop's inner side that depends on the outer row, so rows are lost
- fingerprint: "71e422bda1"
  title: "Greenplum (planner): rows lost with a match on the partition key, a left join, IN (subquery) and an outer reference"
  status: "open"
  link: "examples/bugs/greenplum/partition-selector-on-parameterized-inner.sql"
  engine: "greenplum"
  kind: "rows"
  optimizer: "planner"
  trigger:
    - "correlation"
    - "in-subquery"
    - "left-join"
    - "partition-key-join"
    - "partitioned"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET optimizer = off;
    SET gp_autostats_mode = none;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4, c3 int4) DISTRIBUTED BY (c1) PARTITION BY RANGE (c1) (PARTITION p0 END (5), PARTITION p1 START (5));
    INSERT INTO t1 (c1, c3) VALUES (0, 0);
    -- probe
    SELECT 1 AS c2 FROM t1 r1 WHERE r1.c1 IN (SELECT r3.c1 FROM t1 r3 LEFT JOIN t1 r2 ON 6 = r1.c3);
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4, c3 int4);
    INSERT INTO t1 (c1, c3) VALUES (0, 0);
    -- probe
    SELECT 1 AS c2 FROM t1 r1 WHERE r1.c1 IN (SELECT r3.c1 FROM t1 r3 LEFT JOIN t1 r2 ON 6 = r1.c3);

- fingerprint: "86bfb4b7f0"
  title: "Greenplum (planner): rows lost with a match on the partition key, IN (subquery), an outer reference and an outer reference across two levels"
  status: "open"
  link: "examples/bugs/greenplum/partition-selector-on-parameterized-inner.sql"
  engine: "greenplum"
  kind: "rows"
  optimizer: "planner"
  trigger:
    - "correlation"
    - "in-subquery"
    - "partition-key-join"
    - "partitioned"
    - "skip-level-correlation"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET optimizer = off;
    SET gp_autostats_mode = none;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4) DISTRIBUTED BY (c1) PARTITION BY RANGE (c1) (PARTITION p0 START (0) END (2), DEFAULT PARTITION p1);
    INSERT INTO t1 (c1) VALUES (3);
    -- probe
    SELECT 1 AS c1 FROM t1 r1 WHERE r1.c1 IN (SELECT r2.c2 FROM (SELECT r1.c1 AS c2) r2);
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4);
    INSERT INTO t1 (c1) VALUES (3);
    -- probe
    SELECT 1 AS c1 FROM t1 r1 WHERE r1.c1 IN (SELECT r2.c2 FROM (SELECT r1.c1 AS c2) r2);

# COPY into a default partition added after DROP COLUMN hashes the wrong column and misplaces rows
- fingerprint: "dd5e35184d"
  title: "Greenplum (planner): stored rows misplaced with COPY, rows on the wrong shard, a partitioned table and a dropped column"
  status: "open"
  link: "examples/bugs/greenplum/policies-equal-skips-default-part.sql"
  engine: "greenplum"
  kind: "placement"
  optimizer: "planner"
  trigger:
    - "copy"
    - "dropped-column"
    - "partitioned"
    - "shard-audit"
  target: "DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;\nCREATE SCHEMA shardfuzz;\nSET optimizer = off;\nSET gp_autostats_mode = none;\nSET search_path = shardfuzz;\nCREATE TABLE t1 (dropped int4, c1 int4, c12 int4) DISTRIBUTED BY (c1) PARTITION BY LIST (c1) (PARTITION p0 VALUES (65537));\nALTER TABLE t1 DROP COLUMN dropped;\nALTER TABLE t1 ADD DEFAULT PARTITION p1;\nINSERT INTO t1 (c1, c12) VALUES (5, -2), (-2, NULL), (1, 2), (1, -2), (-1, 65537), (0, 2), (5, -1);\nCOPY t1 FROM stdin;\n-2\t5\n\\.\nDROP TABLE IF EXISTS placed;\nCREATE TABLE placed AS SELECT gp_segment_id AS found_on, c1 FROM t1 LIMIT 1000000 DISTRIBUTED BY (c1);\n-- probe\nSELECT count(*) AS misplaced FROM placed WHERE found_on <> gp_segment_id;\n"
  reference: "DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;\nCREATE SCHEMA shardfuzz;\nSET search_path = shardfuzz;\nCREATE TABLE t1 (c1 int4, c12 int4);\nINSERT INTO t1 (c1, c12) VALUES (5, -1), (0, 2), (-1, 65537), (1, -2), (1, 2), (-2, NULL), (5, -2);\nCOPY t1 FROM stdin;\n-2\t5\n\\.\n-- probe\nSELECT 0 AS misplaced;\n"

# DISTINCT removes duplicates on the ORDER BY columns alone before a Motion, and loses rows
- fingerprint: "e4518f6835"
  title: "Greenplum (planner): rows lost with an aggregate, GROUP BY and DISTINCT"
  status: "open"
  link: "examples/bugs/greenplum/preunique-sort-on-order-by-keys.sql"
  engine: "greenplum"
  kind: "rows"
  optimizer: "planner"
  trigger:
    - "aggregate"
    - "distinct"
    - "group-by"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET optimizer = off;
    SET gp_autostats_mode = none;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 text, c3 text) DISTRIBUTED BY (c1);
    INSERT INTO t1 (c1, c3) VALUES ('A', 'b '), ('B', 'B');
    -- probe
    SELECT DISTINCT r1.c3, count(*) AS c2 FROM t1 r1 GROUP BY r1.c3 ORDER BY c2;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 text, c3 text);
    INSERT INTO t1 (c1, c3) VALUES ('B', 'B'), ('A', 'b ');
    -- probe
    SELECT DISTINCT r1.c3, count(*) AS c2 FROM t1 r1 GROUP BY r1.c3 ORDER BY c2;

- fingerprint: "f76e362601"
  title: "Greenplum (planner): rows lost with GROUP BY, DISTINCT and a set-returning function"
  status: "open"
  link: "examples/bugs/greenplum/preunique-sort-on-order-by-keys.sql"
  engine: "greenplum"
  kind: "rows"
  optimizer: "planner"
  trigger:
    - "distinct"
    - "group-by"
    - "set-returning-function"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET optimizer = off;
    SET gp_autostats_mode = none;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c3 bool) DISTRIBUTED BY (c3);
    INSERT INTO t1 (c3) VALUES ('true');
    -- probe
    SELECT DISTINCT r1.c3 AS c1, generate_series(1, 2) AS c2 FROM t1 r1 GROUP BY r1.c3 ORDER BY c1;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c3 bool);
    INSERT INTO t1 (c3) VALUES ('true');
    -- probe
    SELECT DISTINCT r1.c3 AS c1, generate_series(1, 2) AS c2 FROM t1 r1 GROUP BY r1.c3 ORDER BY c1;

# A filter on a data-modifying CTE is pushed into the write, against the wrong columns, and fails or crashes
- fingerprint: "3ac12c8924"
  title: "Greenplum (planner): error \"could not find replacement targetlist entry for attno ? (rewriteManip.c)\" with a data-modifying CTE"
  status: "open"
  link: "examples/bugs/greenplum/qual-pushed-into-modifying-cte.sql"
  engine: "greenplum"
  kind: "error"
  optimizer: "planner"
  trigger:
    - "cte"
    - "modifying-cte"
  error: "XX000 ReplaceVarsFromTargetList_callback: could not find replacement targetlist entry for attno ? (rewriteManip.c)"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET optimizer = off;
    SET gp_autostats_mode = none;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4, c3 int4) DISTRIBUTED BY (c1);
    -- probe
    WITH w1 AS (UPDATE t1 r1 SET c3 = 1 RETURNING 1 AS c1) SELECT 1 AS c2 FROM w1 r2 WHERE 1 = r2.c1;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4, c3 int4);
    -- probe
    WITH w1 AS (UPDATE t1 r1 SET c3 = 1 RETURNING 1 AS c1) SELECT 1 AS c2 FROM w1 r2 WHERE 1 = r2.c1;

- fingerprint: "8bed353ca3"
  title: "Greenplum (planner): error \"? out of range for ?\" with a data-modifying CTE"
  status: "open"
  link: "examples/bugs/greenplum/qual-pushed-into-modifying-cte.sql"
  engine: "greenplum"
  kind: "error"
  optimizer: "planner"
  trigger:
    - "cte"
    - "modifying-cte"
  error: "22008 ?"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET optimizer = off;
    SET gp_autostats_mode = none;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 numeric, c4 numeric, c3 date) DISTRIBUTED BY (c1);
    -- probe
    WITH w1 AS (INSERT INTO t1 (c1, c4, c3) VALUES ('0', '1', 'infinity') RETURNING 1 AS c1, c3 AS c2) SELECT 1 AS c1 FROM w1 r2 JOIN w1 r3 ON r3.c2 = 'infinity'::timestamp;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 numeric, c4 numeric, c3 date);
    -- probe
    WITH w1 AS (INSERT INTO t1 (c1, c4, c3) VALUES ('0', '1', 'infinity') RETURNING 1 AS c1, c3 AS c2) SELECT 1 AS c1 FROM w1 r2 JOIN w1 r3 ON r3.c2 = 'infinity'::timestamp;

- fingerprint: "d2c30518d5"
  title: "Greenplum (planner): crash with a data-modifying CTE"
  status: "open"
  link: "examples/bugs/greenplum/qual-pushed-into-modifying-cte.sql"
  engine: "greenplum"
  kind: "crash"
  optimizer: "planner"
  trigger:
    - "cte"
    - "modifying-cte"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET optimizer = off;
    SET gp_autostats_mode = none;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 text, c4 int4) DISTRIBUTED BY (c1);
    -- probe
    WITH w1 AS (INSERT INTO t1 (c1, c4) VALUES ('c', 1) RETURNING 1 AS c1, c1 AS c2) SELECT 1 AS c3 FROM w1 r2 WHERE r2.c2 = r2.c2;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 text, c4 int4);
    -- probe
    WITH w1 AS (INSERT INTO t1 (c1, c4) VALUES ('c', 1) RETURNING 1 AS c1, c1 AS c2) SELECT 1 AS c3 FROM w1 r2 WHERE r2.c2 = r2.c2;

# A range partition's CHECK finds its operators by name on search_path, and can reject rows routed to it
- fingerprint: "12e8663e8b"
  title: "Greenplum (planner): valid write rejected with a base type with its own default classes, an object off search_path and a partitioned table"
  status: "open"
  link: "examples/bugs/greenplum/range-partition-operator-by-name.sql"
  engine: "greenplum"
  kind: "constraint"
  optimizer: "planner"
  trigger:
    - "base-type"
    - "off-path-schema"
    - "partitioned"
  error: "23514 new"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    CREATE SCHEMA shardfuzz_far;
    SET optimizer = off;
    SET gp_autostats_mode = none;
    SET search_path = shardfuzz;
    CREATE TYPE shardfuzz_far.base1;
    CREATE FUNCTION shardfuzz_far.base1_in(cstring) RETURNS shardfuzz_far.base1 LANGUAGE internal IMMUTABLE STRICT AS 'textin';
    CREATE FUNCTION shardfuzz_far.base1_out(shardfuzz_far.base1) RETURNS cstring LANGUAGE internal IMMUTABLE STRICT AS 'textout';
    CREATE TYPE shardfuzz_far.base1 (INPUT = shardfuzz_far.base1_in, OUTPUT = shardfuzz_far.base1_out, LIKE = text);
    CREATE CAST (shardfuzz_far.base1 AS text) WITHOUT FUNCTION AS IMPLICIT;
    CREATE CAST (text AS shardfuzz_far.base1) WITHOUT FUNCTION;
    CREATE FUNCTION shardfuzz_far.base1_eq(shardfuzz_far.base1, shardfuzz_far.base1) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN (length($1::text)::int8) = (length($2::text)::int8); END';
    CREATE FUNCTION shardfuzz_far.base1_lt(shardfuzz_far.base1, shardfuzz_far.base1) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN (length($1::text)::int8) < (length($2::text)::int8); END';
    CREATE FUNCTION shardfuzz_far.base1_le(shardfuzz_far.base1, shardfuzz_far.base1) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN (length($1::text)::int8) <= (length($2::text)::int8); END';
    CREATE FUNCTION shardfuzz_far.base1_ge(shardfuzz_far.base1, shardfuzz_far.base1) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN (length($1::text)::int8) >= (length($2::text)::int8); END';
    CREATE FUNCTION shardfuzz_far.base1_gt(shardfuzz_far.base1, shardfuzz_far.base1) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN (length($1::text)::int8) > (length($2::text)::int8); END';
    CREATE FUNCTION shardfuzz_far.base1_ne(shardfuzz_far.base1, shardfuzz_far.base1) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN (length($1::text)::int8) <> (length($2::text)::int8); END';
    CREATE OPERATOR shardfuzz_far.= (LEFTARG = shardfuzz_far.base1, RIGHTARG = shardfuzz_far.base1, PROCEDURE = shardfuzz_far.base1_eq, COMMUTATOR = OPERATOR(shardfuzz_far.=), MERGES, HASHES, NEGATOR = OPERATOR(shardfuzz_far.<>), RESTRICT = eqsel, JOIN = eqjoinsel);
    CREATE OPERATOR shardfuzz_far.< (LEFTARG = shardfuzz_far.base1, RIGHTARG = shardfuzz_far.base1, PROCEDURE = shardfuzz_far.base1_lt, COMMUTATOR = OPERATOR(shardfuzz_far.>), NEGATOR = OPERATOR(shardfuzz_far.>=), RESTRICT = scalarltsel, JOIN = scalarltjoinsel);
    CREATE OPERATOR shardfuzz_far.<= (LEFTARG = shardfuzz_far.base1, RIGHTARG = shardfuzz_far.base1, PROCEDURE = shardfuzz_far.base1_le, COMMUTATOR = OPERATOR(shardfuzz_far.>=), NEGATOR = OPERATOR(shardfuzz_far.>), RESTRICT = scalarltsel, JOIN = scalarltjoinsel);
    CREATE OPERATOR shardfuzz_far.>= (LEFTARG = shardfuzz_far.base1, RIGHTARG = shardfuzz_far.base1, PROCEDURE = shardfuzz_far.base1_ge, COMMUTATOR = OPERATOR(shardfuzz_far.<=), NEGATOR = OPERATOR(shardfuzz_far.<), RESTRICT = scalargtsel, JOIN = scalargtjoinsel);
    CREATE OPERATOR shardfuzz_far.> (LEFTARG = shardfuzz_far.base1, RIGHTARG = shardfuzz_far.base1, PROCEDURE = shardfuzz_far.base1_gt, COMMUTATOR = OPERATOR(shardfuzz_far.<), NEGATOR = OPERATOR(shardfuzz_far.<=), RESTRICT = scalargtsel, JOIN = scalargtjoinsel);
    CREATE OPERATOR shardfuzz_far.<> (LEFTARG = shardfuzz_far.base1, RIGHTARG = shardfuzz_far.base1, PROCEDURE = shardfuzz_far.base1_ne, COMMUTATOR = OPERATOR(shardfuzz_far.<>), NEGATOR = OPERATOR(shardfuzz_far.=), RESTRICT = neqsel, JOIN = neqjoinsel);
    CREATE FUNCTION shardfuzz_far.base1_cmp(shardfuzz_far.base1, shardfuzz_far.base1) RETURNS int4 LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN btint8cmp(length($1::text)::int8, length($2::text)::int8); END';
    CREATE FUNCTION shardfuzz_far.base1_hash(shardfuzz_far.base1) RETURNS int4 LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN hashint8(length($1::text)::int8); END';
    CREATE OPERATOR CLASS shardfuzz_far.base1_ops DEFAULT FOR TYPE shardfuzz_far.base1 USING btree AS OPERATOR 1 shardfuzz_far.<, OPERATOR 2 shardfuzz_far.<=, OPERATOR 3 shardfuzz_far.=, OPERATOR 4 shardfuzz_far.>=, OPERATOR 5 shardfuzz_far.>, FUNCTION 1 shardfuzz_far.base1_cmp(shardfuzz_far.base1, shardfuzz_far.base1);
    CREATE OPERATOR CLASS shardfuzz_far.base1_ops DEFAULT FOR TYPE shardfuzz_far.base1 USING hash AS OPERATOR 1 shardfuzz_far.=, FUNCTION 1 shardfuzz_far.base1_hash(shardfuzz_far.base1);
    CREATE TABLE t1 (c1 shardfuzz_far.base1) DISTRIBUTED BY (c1) PARTITION BY RANGE (c1) (PARTITION p0 END ('Ab'::shardfuzz_far.base1), PARTITION p1 START ('Ab'::shardfuzz_far.base1));
    -- probe
    DO $probe$BEGIN EXECUTE $sql$INSERT INTO t1 (c1) VALUES ('AB')$sql$; END$probe$;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    CREATE SCHEMA shardfuzz_far;
    SET search_path = shardfuzz;
    CREATE TYPE shardfuzz_far.base1;
    CREATE FUNCTION shardfuzz_far.base1_in(cstring) RETURNS shardfuzz_far.base1 LANGUAGE internal IMMUTABLE STRICT AS 'textin';
    CREATE FUNCTION shardfuzz_far.base1_out(shardfuzz_far.base1) RETURNS cstring LANGUAGE internal IMMUTABLE STRICT AS 'textout';
    CREATE TYPE shardfuzz_far.base1 (INPUT = shardfuzz_far.base1_in, OUTPUT = shardfuzz_far.base1_out, LIKE = text);
    CREATE CAST (shardfuzz_far.base1 AS text) WITHOUT FUNCTION AS IMPLICIT;
    CREATE CAST (text AS shardfuzz_far.base1) WITHOUT FUNCTION;
    CREATE FUNCTION shardfuzz_far.base1_eq(shardfuzz_far.base1, shardfuzz_far.base1) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN (length($1::text)::int8) = (length($2::text)::int8); END';
    CREATE FUNCTION shardfuzz_far.base1_lt(shardfuzz_far.base1, shardfuzz_far.base1) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN (length($1::text)::int8) < (length($2::text)::int8); END';
    CREATE FUNCTION shardfuzz_far.base1_le(shardfuzz_far.base1, shardfuzz_far.base1) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN (length($1::text)::int8) <= (length($2::text)::int8); END';
    CREATE FUNCTION shardfuzz_far.base1_ge(shardfuzz_far.base1, shardfuzz_far.base1) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN (length($1::text)::int8) >= (length($2::text)::int8); END';
    CREATE FUNCTION shardfuzz_far.base1_gt(shardfuzz_far.base1, shardfuzz_far.base1) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN (length($1::text)::int8) > (length($2::text)::int8); END';
    CREATE FUNCTION shardfuzz_far.base1_ne(shardfuzz_far.base1, shardfuzz_far.base1) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN (length($1::text)::int8) <> (length($2::text)::int8); END';
    CREATE OPERATOR shardfuzz_far.= (LEFTARG = shardfuzz_far.base1, RIGHTARG = shardfuzz_far.base1, PROCEDURE = shardfuzz_far.base1_eq, COMMUTATOR = OPERATOR(shardfuzz_far.=), MERGES, HASHES, NEGATOR = OPERATOR(shardfuzz_far.<>), RESTRICT = eqsel, JOIN = eqjoinsel);
    CREATE OPERATOR shardfuzz_far.< (LEFTARG = shardfuzz_far.base1, RIGHTARG = shardfuzz_far.base1, PROCEDURE = shardfuzz_far.base1_lt, COMMUTATOR = OPERATOR(shardfuzz_far.>), NEGATOR = OPERATOR(shardfuzz_far.>=), RESTRICT = scalarltsel, JOIN = scalarltjoinsel);
    CREATE OPERATOR shardfuzz_far.<= (LEFTARG = shardfuzz_far.base1, RIGHTARG = shardfuzz_far.base1, PROCEDURE = shardfuzz_far.base1_le, COMMUTATOR = OPERATOR(shardfuzz_far.>=), NEGATOR = OPERATOR(shardfuzz_far.>), RESTRICT = scalarltsel, JOIN = scalarltjoinsel);
    CREATE OPERATOR shardfuzz_far.>= (LEFTARG = shardfuzz_far.base1, RIGHTARG = shardfuzz_far.base1, PROCEDURE = shardfuzz_far.base1_ge, COMMUTATOR = OPERATOR(shardfuzz_far.<=), NEGATOR = OPERATOR(shardfuzz_far.<), RESTRICT = scalargtsel, JOIN = scalargtjoinsel);
    CREATE OPERATOR shardfuzz_far.> (LEFTARG = shardfuzz_far.base1, RIGHTARG = shardfuzz_far.base1, PROCEDURE = shardfuzz_far.base1_gt, COMMUTATOR = OPERATOR(shardfuzz_far.<), NEGATOR = OPERATOR(shardfuzz_far.<=), RESTRICT = scalargtsel, JOIN = scalargtjoinsel);
    CREATE OPERATOR shardfuzz_far.<> (LEFTARG = shardfuzz_far.base1, RIGHTARG = shardfuzz_far.base1, PROCEDURE = shardfuzz_far.base1_ne, COMMUTATOR = OPERATOR(shardfuzz_far.<>), NEGATOR = OPERATOR(shardfuzz_far.=), RESTRICT = neqsel, JOIN = neqjoinsel);
    CREATE FUNCTION shardfuzz_far.base1_cmp(shardfuzz_far.base1, shardfuzz_far.base1) RETURNS int4 LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN btint8cmp(length($1::text)::int8, length($2::text)::int8); END';
    CREATE FUNCTION shardfuzz_far.base1_hash(shardfuzz_far.base1) RETURNS int4 LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN hashint8(length($1::text)::int8); END';
    CREATE OPERATOR CLASS shardfuzz_far.base1_ops DEFAULT FOR TYPE shardfuzz_far.base1 USING btree AS OPERATOR 1 shardfuzz_far.<, OPERATOR 2 shardfuzz_far.<=, OPERATOR 3 shardfuzz_far.=, OPERATOR 4 shardfuzz_far.>=, OPERATOR 5 shardfuzz_far.>, FUNCTION 1 shardfuzz_far.base1_cmp(shardfuzz_far.base1, shardfuzz_far.base1);
    CREATE OPERATOR CLASS shardfuzz_far.base1_ops DEFAULT FOR TYPE shardfuzz_far.base1 USING hash AS OPERATOR 1 shardfuzz_far.=, FUNCTION 1 shardfuzz_far.base1_hash(shardfuzz_far.base1);
    CREATE TABLE t1 (c1 shardfuzz_far.base1);
    INSERT INTO t1 (c1) VALUES ('AB');
    -- probe
    DO $probe$BEGIN END$probe$;

# A recursive CTE inside a scalar subquery never ends when merge joins are enabled
- fingerprint: "8e357762d9"
  title: "Greenplum (planner): hang with a scalar subquery and a recursive CTE, under enable_mergejoin=on"
  status: "open"
  link: "examples/bugs/greenplum/recursive-cte-merge-join-hang.sql"
  engine: "greenplum"
  kind: "hang"
  optimizer: "planner"
  trigger:
    - "recursive-cte"
    - "scalar-subquery"
  switches:
    - "enable_mergejoin=on"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET optimizer = off;
    SET gp_autostats_mode = none;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4) DISTRIBUTED BY (c1);
    INSERT INTO t1 (c1) VALUES (1);
    SET enable_mergejoin = on;
    SET statement_timeout = 20000;
    -- probe
    WITH RECURSIVE w1 AS (SELECT r1.c1, 0 AS c0 FROM t1 r1 UNION ALL SELECT r2.c1, r2.c0 + 1 FROM w1 r2 JOIN t1 r3 ON r2.c1 = r3.c1 WHERE r2.c0 < 2) SELECT 1 AS c1 WHERE (SELECT count(*) AS c2 FROM w1 r4) = 0;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4);
    INSERT INTO t1 (c1) VALUES (1);
    -- probe
    WITH RECURSIVE w1 AS (SELECT r1.c1, 0 AS c0 FROM t1 r1 UNION ALL SELECT r2.c1, r2.c0 + 1 FROM w1 r2 JOIN t1 r3 ON r2.c1 = r3.c1 WHERE r2.c0 < 2) SELECT 1 AS c1 WHERE (SELECT count(*) AS c2 FROM w1 r4) = 0;

# A recursive CTE with UNION removes duplicates only within each segment
- fingerprint: "6a93b559fa"
  title: "Greenplum (planner): extra rows with a recursive CTE"
  status: "open"
  link: "examples/bugs/greenplum/recursive-union-dedup-per-segment.sql"
  engine: "greenplum"
  kind: "rows"
  optimizer: "planner"
  trigger:
    - "cte"
    - "recursive-cte"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET optimizer = off;
    SET gp_autostats_mode = none;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4, c3 int4) DISTRIBUTED BY (c1);
    INSERT INTO t1 (c1, c3) VALUES (2, 3), (0, 3);
    -- probe
    WITH RECURSIVE w1 AS (SELECT r1.c3 AS c1, 0 AS c0 FROM t1 r1 UNION SELECT r2.c1, r2.c0 + 1 FROM w1 r2 WHERE r2.c0 < 2) SELECT 1 AS c2 FROM w1 r3;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4, c3 int4);
    INSERT INTO t1 (c1, c3) VALUES (0, 3), (2, 3);
    -- probe
    WITH RECURSIVE w1 AS (SELECT r1.c3 AS c1, 0 AS c0 FROM t1 r1 UNION SELECT r2.c1, r2.c0 + 1 FROM w1 r2 WHERE r2.c0 < 2) SELECT 1 AS c2 FROM w1 r3;

# ROLLUP over no rows leaves out the grand total
- fingerprint: "88e7152ca2"
  title: "Greenplum (planner): rows lost with grouping sets"
  status: "open"
  link: "examples/bugs/greenplum/rollup-empty-input.sql"
  engine: "greenplum"
  kind: "rows"
  optimizer: "planner"
  trigger:
    - "group-by"
    - "grouping-sets"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET optimizer = off;
    SET gp_autostats_mode = none;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4) DISTRIBUTED BY (c1);
    -- probe
    SELECT 1 AS c2 FROM t1 r1 GROUP BY ROLLUP (r1.c1);
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4);
    -- probe
    SELECT 1 AS c2 FROM t1 r1 GROUP BY ROLLUP (r1.c1);

# ROLLUP with an aggregate that has no combine function fails on a missing relation entry
- fingerprint: "66a48fc59c"
  title: "Greenplum (planner): error \"no relation entry for relid ? (relnode.c)\" with grouping sets and a user aggregate"
  status: "open"
  link: "examples/bugs/greenplum/rollup-rewrite-stale-rel-array.sql"
  engine: "greenplum"
  kind: "error"
  optimizer: "planner"
  trigger:
    - "group-by"
    - "grouping-sets"
    - "user-aggregate"
  error: "XX000 find_base_rel: no relation entry for relid ? (relnode.c)"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET optimizer = off;
    SET gp_autostats_mode = none;
    SET search_path = shardfuzz;
    CREATE AGGREGATE shardfuzz.aggregate1(int4) (SFUNC = int4larger, STYPE = int4);
    CREATE TABLE t1 (c1 int4) DISTRIBUTED BY (c1);
    -- probe
    SELECT shardfuzz.aggregate1(1) AS c2 FROM t1 r1 GROUP BY ROLLUP (r1.c1);
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE AGGREGATE shardfuzz.aggregate1(int4) (SFUNC = int4larger, STYPE = int4);
    CREATE TABLE t1 (c1 int4);
    -- probe
    SELECT shardfuzz.aggregate1(1) AS c2 FROM t1 r1 GROUP BY ROLLUP (r1.c1);

# ROLLUP fails to plan when ORDER BY names an expression that is not grouped
- fingerprint: "6de80774b1"
  title: "Greenplum (planner): error \"ORDER/GROUP BY expression not found in targetlist\" with grouping sets"
  status: "open"
  link: "examples/bugs/greenplum/rollup-sortref-gap.sql"
  engine: "greenplum"
  kind: "error"
  optimizer: "planner"
  trigger:
    - "group-by"
    - "grouping-sets"
  error: "42601 ORDER/GROUP"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET optimizer = off;
    SET gp_autostats_mode = none;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4, c2 int4) DISTRIBUTED BY (c1);
    -- probe
    SELECT 5 AS c2 FROM t1 r1 GROUP BY ROLLUP (r1.c2) ORDER BY c2;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4, c2 int4);
    -- probe
    SELECT 5 AS c2 FROM t1 r1 GROUP BY ROLLUP (r1.c2) ORDER BY c2;

# DISTINCT over a two-stage aggregate looks for a column that the first stage does not have
- fingerprint: "6fc2411e98"
  title: "Greenplum (planner): error \"subquery partial_aggregation does not have attribute ? (selfuncs.c)\" with an aggregate and DISTINCT ON"
  status: "open"
  link: "examples/bugs/greenplum/second-stage-subroot-old-tlist.sql"
  engine: "greenplum"
  kind: "error"
  optimizer: "planner"
  trigger:
    - "aggregate"
    - "distinct-on"
  error: "XX000 examine_simple_variable: subquery partial_aggregation does not have attribute ? (selfuncs.c)"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET optimizer = off;
    SET gp_autostats_mode = none;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4) DISTRIBUTED BY (c1);
    -- probe
    SELECT DISTINCT ON (count(*)) count(1) AS c2 FROM t1 r1 ORDER BY count(*), c2;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4);
    -- probe
    SELECT DISTINCT ON (count(*)) count(1) AS c2 FROM t1 r1 ORDER BY count(*), c2;

# UNION with a CTE that writes a replicated table fails on a locus that set operations do not handle
- fingerprint: "1bd55795ea"
  title: "Greenplum (planner): error \"unexpected arguments to set operation (cdbsetop.c)\" with a SELECT without FROM, UNION and a data-modifying CTE"
  status: "open"
  link: "examples/bugs/greenplum/setop-replicated-locus.sql"
  engine: "greenplum"
  kind: "error"
  optimizer: "planner"
  trigger:
    - "modifying-cte"
    - "no-from"
    - "union"
  error: "XX000 adjust_setop_arguments: unexpected arguments to set operation (cdbsetop.c)"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET optimizer = off;
    SET gp_autostats_mode = none;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c3 int4) DISTRIBUTED REPLICATED;
    -- probe
    WITH w1 AS (INSERT INTO t1 (c3) VALUES (0) RETURNING 1 AS c1) SELECT 1 AS c2 FROM (SELECT 1 AS c1 UNION SELECT 1 AS c1 FROM w1 r3) r2;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c3 int4);
    -- probe
    WITH w1 AS (INSERT INTO t1 (c3) VALUES (0) RETURNING 1 AS c1) SELECT 1 AS c2 FROM (SELECT 1 AS c1 UNION SELECT 1 AS c1 FROM w1 r3) r2;

# A column selected both plain and under a binary cast is matched to the wrong copy and fails a type check
- fingerprint: "6672c48d63"
  title: "Greenplum (planner): error \"attribute ? has wrong type\" with GROUP BY and DISTINCT"
  status: "open"
  link: "examples/bugs/greenplum/setrefs-var-matches-relabelled-column.sql"
  engine: "greenplum"
  kind: "error"
  optimizer: "planner"
  trigger:
    - "distinct"
    - "group-by"
  error: "42804 attribute"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET optimizer = off;
    SET gp_autostats_mode = none;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 oid) DISTRIBUTED BY (c1);
    INSERT INTO t1 (c1) VALUES ('0');
    -- probe
    SELECT DISTINCT r1.c1::int4 AS c2, r1.c1 FROM t1 r1 GROUP BY r1.c1;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 oid);
    INSERT INTO t1 (c1) VALUES ('0');
    -- probe
    SELECT DISTINCT r1.c1::int4 AS c2, r1.c1 FROM t1 r1 GROUP BY r1.c1;

- fingerprint: "69a1a63e00"
  title: "Greenplum (planner): error \"attribute ? has wrong type\" with a cast, DISTINCT ON and a randomly distributed table"
  status: "open"
  link: "examples/bugs/greenplum/setrefs-var-matches-relabelled-column.sql"
  engine: "greenplum"
  kind: "error"
  optimizer: "planner"
  trigger:
    - "cast"
    - "distinct-on"
    - "randomly-distributed"
  error: "42804 attribute"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET optimizer = off;
    SET gp_autostats_mode = none;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4) DISTRIBUTED RANDOMLY;
    INSERT INTO t1 (c1) VALUES (0);
    -- probe
    SELECT DISTINCT ON (r1.c1) r1.c1::oid AS c2 FROM t1 r1 ORDER BY r1.c1, c2;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4);
    INSERT INTO t1 (c1) VALUES (0);
    -- probe
    SELECT DISTINCT ON (r1.c1) r1.c1::oid AS c2 FROM t1 r1 ORDER BY r1.c1, c2;

- fingerprint: "85b3d7fc52"
  title: "Greenplum (planner): error \"attribute ? has wrong type\" with a window function and a domain"
  status: "open"
  link: "examples/bugs/greenplum/setrefs-var-matches-relabelled-column.sql"
  engine: "greenplum"
  kind: "error"
  optimizer: "planner"
  trigger:
    - "domain"
    - "window"
  error: "42804 attribute"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET optimizer = off;
    SET gp_autostats_mode = none;
    SET search_path = shardfuzz;
    CREATE DOMAIN shardfuzz.domain1 AS int4;
    CREATE TABLE t1 (c2 domain1) DISTRIBUTED BY (c2);
    INSERT INTO t1 (c2) VALUES ('0');
    -- probe
    SELECT count(r1.c2) OVER (ORDER BY r1.c2::int4) AS c1 FROM t1 r1;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE DOMAIN shardfuzz.domain1 AS int4;
    CREATE TABLE t1 (c2 domain1);
    INSERT INTO t1 (c2) VALUES ('0');
    -- probe
    SELECT count(r1.c2) OVER (ORDER BY r1.c2::int4) AS c1 FROM t1 r1;

- fingerprint: "c878a7ba90"
  title: "Greenplum (planner): error \"attribute ? has wrong type\" with a cast and a window function"
  status: "open"
  link: "examples/bugs/greenplum/setrefs-var-matches-relabelled-column.sql"
  engine: "greenplum"
  kind: "error"
  optimizer: "planner"
  trigger:
    - "cast"
    - "window"
  error: "42804 attribute"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET optimizer = off;
    SET gp_autostats_mode = none;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 oid) DISTRIBUTED BY (c1);
    INSERT INTO t1 (c1) VALUES ('0');
    -- probe
    SELECT count(r1.c1) OVER (ORDER BY r1.c1::int4) AS c2 FROM t1 r1;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 oid);
    INSERT INTO t1 (c1) VALUES ('0');
    -- probe
    SELECT count(r1.c1) OVER (ORDER BY r1.c1::int4) AS c2 FROM t1 r1;

- fingerprint: "9bc444b171"
  title: "Greenplum (planner): error \"attribute ? has wrong type\" with DISTINCT and a base type with its own default classes"
  status: "open"
  link: "examples/bugs/greenplum/setrefs-var-matches-relabelled-column.sql"
  engine: "greenplum"
  kind: "error"
  optimizer: "planner"
  trigger:
    - "base-type"
    - "distinct"
  error: "42804 attribute"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET optimizer = off;
    SET gp_autostats_mode = none;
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
    CREATE OPERATOR CLASS shardfuzz.base1_ops DEFAULT FOR TYPE shardfuzz.base1 USING btree AS OPERATOR 1 shardfuzz.<, OPERATOR 2 shardfuzz.<=, OPERATOR 3 shardfuzz.=, OPERATOR 4 shardfuzz.>=, OPERATOR 5 shardfuzz.>, FUNCTION 1 shardfuzz.base1_cmp(shardfuzz.base1, shardfuzz.base1);
    CREATE OPERATOR CLASS shardfuzz.base1_ops DEFAULT FOR TYPE shardfuzz.base1 USING hash AS OPERATOR 1 shardfuzz.=, FUNCTION 1 shardfuzz.base1_hash(shardfuzz.base1);
    CREATE TABLE t1 (c1 int4, c3 base1) DISTRIBUTED BY (c1);
    INSERT INTO t1 (c1, c3) VALUES (1, 'A');
    -- probe
    SELECT DISTINCT r1.c3::text AS c2, r1.c3 FROM t1 r1;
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
    CREATE OPERATOR CLASS shardfuzz.base1_ops DEFAULT FOR TYPE shardfuzz.base1 USING btree AS OPERATOR 1 shardfuzz.<, OPERATOR 2 shardfuzz.<=, OPERATOR 3 shardfuzz.=, OPERATOR 4 shardfuzz.>=, OPERATOR 5 shardfuzz.>, FUNCTION 1 shardfuzz.base1_cmp(shardfuzz.base1, shardfuzz.base1);
    CREATE OPERATOR CLASS shardfuzz.base1_ops DEFAULT FOR TYPE shardfuzz.base1 USING hash AS OPERATOR 1 shardfuzz.=, FUNCTION 1 shardfuzz.base1_hash(shardfuzz.base1);
    CREATE TABLE t1 (c1 int4, c3 base1);
    INSERT INTO t1 (c1, c3) VALUES (1, 'A');
    -- probe
    SELECT DISTINCT r1.c3::text AS c2, r1.c3 FROM t1 r1;

# A merge join on a shared CTE scan fails on duplicate keys because the scan cannot restore its position
- fingerprint: "f66a6ea399"
  title: "Greenplum (ORCA): error \"unrecognized node type: ? (execAmi.c)\" with a full join and VALUES"
  status: "open"
  link: "examples/bugs/greenplum/shared-scan-no-restore-position.sql"
  engine: "greenplum"
  kind: "error"
  optimizer: "ORCA"
  trigger:
    - "full-join"
    - "values"
  error: "XX000 ExecRestrPos: unrecognized node type: ? (execAmi.c)"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET optimizer = off;
    SET gp_autostats_mode = none;
    SET search_path = shardfuzz;
    SET optimizer = on;
    -- probe
    WITH w1 AS (SELECT 1 AS c1, 1 AS c2 FROM (VALUES (1, 2), (1, 0)) r1 (c1, c2)) SELECT r2.c1 AS c2 FROM w1 r2 FULL JOIN w1 r3 ON r2.c2 = r3.c2;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    -- probe
    WITH w1 AS (SELECT 1 AS c1, 1 AS c2 FROM (VALUES (1, 2), (1, 0)) r1 (c1, c2)) SELECT r2.c1 AS c2 FROM w1 r2 FULL JOIN w1 r3 ON r2.c2 = r3.c2;

# A one-row INSERT hashes the root's row by the leaf's column numbers, and fails or picks the wrong segment
- fingerprint: "82fd528991"
  title: "Greenplum (planner): error \"no tlist entry for key ? (cdbmutate.c)\" with a partitioned table and an attached partition"
  status: "open"
  link: "examples/bugs/greenplum/single-row-insert-leaf-attnums.sql"
  engine: "greenplum"
  kind: "error"
  optimizer: "planner"
  trigger:
    - "attached-partition"
    - "partitioned"
  error: "XX000 getExprListFromTargetList: no tlist entry for key ? (cdbmutate.c)"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET optimizer = off;
    SET gp_autostats_mode = none;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4) DISTRIBUTED BY (c1) PARTITION BY RANGE (c1) (PARTITION p0 START (2) END (3));
    CREATE TABLE t1_exchanged (dropped int4, c1 int4) DISTRIBUTED BY (c1);
    ALTER TABLE t1_exchanged DROP COLUMN dropped;
    ALTER TABLE t1 EXCHANGE PARTITION p0 WITH TABLE t1_exchanged;
    -- probe
    INSERT INTO t1 (c1) VALUES (2);
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4);
    -- probe
    INSERT INTO t1 (c1) VALUES (2);

- fingerprint: "cb788bc262"
  title: "Greenplum (planner): stored rows misplaced with rows on the wrong shard, a partitioned table and a dropped column"
  status: "open"
  link: "examples/bugs/greenplum/single-row-insert-leaf-attnums.sql"
  engine: "greenplum"
  kind: "placement"
  optimizer: "planner"
  trigger:
    - "dropped-column"
    - "partitioned"
    - "shard-audit"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET optimizer = off;
    SET gp_autostats_mode = none;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (dropped int4, c1 int4) DISTRIBUTED BY (c1) PARTITION BY LIST (c1) (PARTITION p0 VALUES (0));
    ALTER TABLE t1 DROP COLUMN dropped;
    ALTER TABLE t1 ADD PARTITION p1 VALUES (5);
    INSERT INTO t1 (c1) VALUES (5);
    DROP TABLE IF EXISTS placed;
    CREATE TABLE placed AS SELECT gp_segment_id AS found_on, c1 FROM t1 LIMIT 1000000 DISTRIBUTED BY (c1);
    -- probe
    SELECT count(*) AS misplaced FROM placed WHERE found_on <> gp_segment_id;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4);
    INSERT INTO t1 (c1) VALUES (5);
    -- probe
    SELECT 0 AS misplaced;

# A LATERAL subquery with LIMIT or OFFSET on a partitioned or inherited table loses its correlated filter
- fingerprint: "91cac2737c"
  title: "Greenplum (planner): extra rows with a filter on the partition key, LATERAL, an outer reference and LIMIT"
  status: "open"
  link: "examples/bugs/greenplum/singleqe-drops-outer-quals.sql"
  engine: "greenplum"
  kind: "rows"
  optimizer: "planner"
  trigger:
    - "correlation"
    - "lateral"
    - "limit"
    - "partition-key-filter"
    - "partitioned"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET optimizer = off;
    SET gp_autostats_mode = none;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4) DISTRIBUTED BY (c1) PARTITION BY RANGE (c1) (PARTITION p0 START (-11) END (11));
    INSERT INTO t1 (c1) VALUES (1), (0);
    -- probe
    SELECT 1 AS c1 FROM t1 r1 CROSS JOIN LATERAL (SELECT 1 AS c1 FROM t1 r3 WHERE 1 = r1.c1 ORDER BY c1 OFFSET 1) r2;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4);
    INSERT INTO t1 (c1) VALUES (0), (1);
    -- probe
    SELECT 1 AS c1 FROM t1 r1 CROSS JOIN LATERAL (SELECT 1 AS c1 FROM t1 r3 WHERE 1 = r1.c1 ORDER BY c1 OFFSET 1) r2;

- fingerprint: "92c1f565b1"
  title: "Greenplum (planner): extra rows with LATERAL, an outer reference, LIMIT and an inheritance parent"
  status: "open"
  link: "examples/bugs/greenplum/singleqe-drops-outer-quals.sql"
  engine: "greenplum"
  kind: "rows"
  optimizer: "planner"
  trigger:
    - "correlation"
    - "inheritance"
    - "lateral"
    - "limit"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET optimizer = off;
    SET gp_autostats_mode = none;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4) DISTRIBUTED BY (c1);
    CREATE TABLE t1_child (extra int4) INHERITS (t1);
    INSERT INTO t1_child (c1) VALUES (0);
    INSERT INTO t1 (c1) VALUES (0);
    -- probe
    SELECT 1 AS c2 FROM t1 r1 CROSS JOIN LATERAL (SELECT 1 AS c1 FROM t1 r3 WHERE 1 = r1.c1 ORDER BY c1 OFFSET 1) r2;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4);
    INSERT INTO t1 (c1) VALUES (0), (0);
    -- probe
    SELECT 1 AS c2 FROM t1 r1 CROSS JOIN LATERAL (SELECT 1 AS c1 FROM t1 r3 WHERE 1 = r1.c1 ORDER BY c1 OFFSET 1) r2;

# An UPDATE of the distribution key fails when RETURNING names a column of the FROM list
- fingerprint: "e98f11dc51"
  title: "Greenplum (planner): error \"variable not found in subplan target lists (setrefs.c)\" with UPDATE FROM and an UPDATE of a distribution or partition key"
  status: "open"
  link: "examples/bugs/greenplum/split-update-returning-other-rel.sql"
  engine: "greenplum"
  kind: "error"
  optimizer: "planner"
  trigger:
    - "key-update"
    - "update-from"
  error: "XX000 fix_join_expr_mutator: variable not found in subplan target lists (setrefs.c)"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET optimizer = off;
    SET gp_autostats_mode = none;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4) DISTRIBUTED BY (c1);
    -- probe
    UPDATE t1 r1 SET c1 = 1 FROM (SELECT 1 AS c1) r2 RETURNING r2.c1;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4);
    -- probe
    UPDATE t1 r1 SET c1 = 1 FROM (SELECT 1 AS c1) r2 RETURNING r2.c1;

# A correlated subquery with LIMIT over a hash join runs a node again that was told to stop, and fails
- fingerprint: "bbad2b9b52"
  title: "Greenplum (planner): error \"cannot execute squelched plan node of type: ? (execProcnode.c)\" with a scalar subquery, an outer reference, LIMIT and INSERT SELECT"
  status: "open"
  link: "examples/bugs/greenplum/squelched-node-rescanned-in-subplan.sql"
  engine: "greenplum"
  kind: "error"
  optimizer: "planner"
  trigger:
    - "correlation"
    - "insert"
    - "insert-select"
    - "limit"
    - "scalar-subquery"
  error: "XX000 ExecProcNode: cannot execute squelched plan node of type: ? (execProcnode.c)"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET optimizer = off;
    SET gp_autostats_mode = none;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 text, c3 text) DISTRIBUTED BY (c1);
    INSERT INTO t1 (c1, c3) VALUES ('a', 'c');
    INSERT INTO t1 (c1, c3) SELECT 'c'::text AS c1, r2.c1 AS c2 FROM t1 r2;
    -- probe
    SELECT 1 AS c1 FROM t1 r1 WHERE (SELECT r4.c1 FROM t1 r3 JOIN t1 r4 ON r3.c1 = r4.c3 WHERE (r4.c1 = r1.c3) AND (r4.c1 = 'a'::text) ORDER BY c1 LIMIT 1) = 'c'::text;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 text, c3 text);
    INSERT INTO t1 (c1, c3) VALUES ('a', 'c');
    INSERT INTO t1 (c1, c3) SELECT 'c'::text AS c1, r2.c1 AS c2 FROM t1 r2;
    -- probe
    SELECT 1 AS c1 FROM t1 r1 WHERE (SELECT r4.c1 FROM t1 r3 JOIN t1 r4 ON r3.c1 = r4.c3 WHERE (r4.c1 = r1.c3) AND (r4.c1 = 'a'::text) ORDER BY c1 LIMIT 1) = 'c'::text;

# A subquery that casts its int4 distribution key to oid fails on a lookup in the integer hash family
- fingerprint: "484e2996eb"
  title: "Greenplum (planner): error \"could not find equality operator for type ? in operator family ? (cdbhash.c)\" with a cast and UNION ALL"
  status: "open"
  link: "examples/bugs/greenplum/subquery-locus-relabel-type.sql"
  engine: "greenplum"
  kind: "error"
  optimizer: "planner"
  trigger:
    - "cast"
    - "union-all"
  error: "XX000 cdb_eqop_in_hash_opfamily: could not find equality operator for type ? in operator family ? (cdbhash.c)"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET optimizer = off;
    SET gp_autostats_mode = none;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4) DISTRIBUTED BY (c1);
    -- probe
    SELECT '1'::oid AS c2 UNION ALL SELECT r1.c1::oid AS c2 FROM t1 r1 WHERE true;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4);
    -- probe
    SELECT '1'::oid AS c2 UNION ALL SELECT r1.c1::oid AS c2 FROM t1 r1 WHERE true;

# A multi-stage aggregate reads the wrong column when the output does not match its GROUP BY expression
- fingerprint: "4b8961863c"
  title: "Greenplum (planner): crash with CASE, a scalar subquery and GROUP BY an expression"
  status: "open"
  link: "examples/bugs/greenplum/twostage-agg-extra-group-var-offset.sql"
  engine: "greenplum"
  kind: "crash"
  optimizer: "planner"
  trigger:
    - "case"
    - "group-by"
    - "group-by-expression"
    - "scalar-subquery"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET optimizer = off;
    SET gp_autostats_mode = none;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4) DISTRIBUTED BY (c1);
    INSERT INTO t1 (c1) VALUES (2);
    -- probe
    SELECT avg(1)::numeric(30,6) AS c3 FROM t1 r1 GROUP BY (SELECT CASE WHEN r1.c1 = 0 THEN '0'::float4 ELSE '1'::float4 END AS c2 ORDER BY c2 DESC LIMIT 1) ORDER BY ((SELECT CASE WHEN r1.c1 = 0 THEN '0'::float4 ELSE '1'::float4 END AS c2 ORDER BY c2 DESC LIMIT 1) + 0::float4);
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4);
    INSERT INTO t1 (c1) VALUES (2);
    -- probe
    SELECT avg(1)::numeric(30,6) AS c3 FROM t1 r1 GROUP BY (SELECT CASE WHEN r1.c1 = 0 THEN '0'::float4 ELSE '1'::float4 END AS c2 ORDER BY c2 DESC LIMIT 1) ORDER BY ((SELECT CASE WHEN r1.c1 = 0 THEN '0'::float4 ELSE '1'::float4 END AS c2 ORDER BY c2 DESC LIMIT 1) + 0::float4);

- fingerprint: "50569a6ce5"
  title: "Greenplum (planner): wrong rows with a scalar subquery, an outer reference, an aggregate, GROUP BY an expression and LIMIT"
  status: "open"
  link: "examples/bugs/greenplum/twostage-agg-extra-group-var-offset.sql"
  engine: "greenplum"
  kind: "rows"
  optimizer: "planner"
  trigger:
    - "aggregate"
    - "correlation"
    - "group-by"
    - "group-by-expression"
    - "limit"
    - "scalar-subquery"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET optimizer = off;
    SET gp_autostats_mode = none;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 float8) DISTRIBUTED BY (c1);
    INSERT INTO t1 (c1) VALUES ('2');
    -- probe
    SELECT count(*) AS c2, ((SELECT r2.c1 FROM t1 r2 WHERE r2.c1 = r1.c1 ORDER BY c1 DESC LIMIT 1) + 0::float8) AS c3 FROM t1 r1 GROUP BY (SELECT r2.c1 FROM t1 r2 WHERE r2.c1 = r1.c1 ORDER BY c1 DESC LIMIT 1);
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 float8);
    INSERT INTO t1 (c1) VALUES ('2');
    -- probe
    SELECT count(*) AS c2, ((SELECT r2.c1 FROM t1 r2 WHERE r2.c1 = r1.c1 ORDER BY c1 DESC LIMIT 1) + 0::float8) AS c3 FROM t1 r1 GROUP BY (SELECT r2.c1 FROM t1 r2 WHERE r2.c1 = r1.c1 ORDER BY c1 DESC LIMIT 1);

- fingerprint: "d8f0523bd4"
  title: "Greenplum (planner): crash with a DISTINCT aggregate and GROUP BY an expression"
  status: "open"
  link: "examples/bugs/greenplum/twostage-agg-extra-group-var-offset.sql"
  engine: "greenplum"
  kind: "crash"
  optimizer: "planner"
  trigger:
    - "distinct-aggregate"
    - "group-by"
    - "group-by-expression"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET optimizer = off;
    SET gp_autostats_mode = none;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 uuid, c4 int4) DISTRIBUTED BY (c1);
    INSERT INTO t1 (c1, c4) VALUES ('80000000-0000-0000-0000-000000000000', 0);
    -- probe
    SELECT count(DISTINCT r1.c1) AS c2, NOT (r1.c4 <= 1) AS c3 FROM t1 r1 GROUP BY r1.c4 <= 1;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 uuid, c4 int4);
    INSERT INTO t1 (c1, c4) VALUES ('80000000-0000-0000-0000-000000000000', 0);
    -- probe
    SELECT count(DISTINCT r1.c1) AS c2, NOT (r1.c4 <= 1) AS c3 FROM t1 r1 GROUP BY r1.c4 <= 1;

- fingerprint: "685f4e60dc"
  title: "Greenplum (planner): crash with GROUP BY an expression"
  status: "open"
  link: "examples/bugs/greenplum/twostage-agg-extra-group-var-offset.sql"
  engine: "greenplum"
  kind: "crash"
  optimizer: "planner"
  trigger:
    - "group-by"
    - "group-by-expression"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET optimizer = off;
    SET gp_autostats_mode = none;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4, c4 int4, PRIMARY KEY (c1)) DISTRIBUTED BY (c1);
    ANALYZE t1;
    CREATE TABLE t2 (c2 int4) DISTRIBUTED BY (c2);
    -- probe
    SELECT count(r1.c2) AS c3 FROM t2 r1 CROSS JOIN t1 r2 GROUP BY r2.c1, LEAST(r2.c4, r2.c4);
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4, c4 int4, PRIMARY KEY (c1));
    CREATE TABLE t2 (c2 int4);
    -- probe
    SELECT count(r1.c2) AS c3 FROM t2 r1 CROSS JOIN t1 r2 GROUP BY r2.c1, LEAST(r2.c4, r2.c4);

# A two-stage aggregate grouped by a primary key uses mismatched arrays of group columns and fails
- fingerprint: "254c2d89b9"
  title: "Greenplum (planner): error \"could not retrieve tle for sort-from-groupcols (createplan.c)\" with a filter on an indexed column and GROUP BY"
  status: "open"
  link: "examples/bugs/greenplum/twostage-agg-stale-group-arrays.sql"
  engine: "greenplum"
  kind: "error"
  optimizer: "planner"
  trigger:
    - "group-by"
    - "index-key-filter"
  error: "XX000 make_sort_from_groupcols: could not retrieve tle for sort-from-groupcols (createplan.c)"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET optimizer = off;
    SET gp_autostats_mode = none;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4, c3 int4, PRIMARY KEY (c1)) DISTRIBUTED BY (c1);
    -- probe
    SELECT count(r1.c3) AS c2 FROM t1 r1 WHERE r1.c1 = 0 GROUP BY r1.c1;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4, c3 int4, PRIMARY KEY (c1));
    -- probe
    SELECT count(r1.c3) AS c2 FROM t1 r1 WHERE r1.c1 = 0 GROUP BY r1.c1;

- fingerprint: "94c0a89632"
  title: "Greenplum (planner): error \"could not find hash function for hash operator ? (execGrouping.c)\" with a left join and DISTINCT"
  status: "open"
  link: "examples/bugs/greenplum/twostage-agg-stale-group-arrays.sql"
  engine: "greenplum"
  kind: "error"
  optimizer: "planner"
  trigger:
    - "distinct"
    - "left-join"
  error: "XX000 execTuplesHashPrepare: could not find hash function for hash operator ? (execGrouping.c)"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET optimizer = off;
    SET gp_autostats_mode = none;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4, c4 int4, PRIMARY KEY (c1)) DISTRIBUTED BY (c1);
    -- probe
    SELECT DISTINCT (r2.c4 + 1) AS c2, r2.c1, 0 AS c3 FROM t1 r1 LEFT JOIN t1 r2 ON true;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4, c4 int4, PRIMARY KEY (c1));
    -- probe
    SELECT DISTINCT (r2.c4 + 1) AS c2, r2.c1, 0 AS c3 FROM t1 r1 LEFT JOIN t1 r2 ON true;

# A unique index with another equality than the distribution key's is accepted but holds only per segment
- fingerprint: "6822c24a3d"
  title: "Greenplum (planner): constraint not enforced with an index with its own class and a unique index"
  status: "open"
  link: "examples/bugs/greenplum/unique-index-opclass-vs-distribution.sql"
  engine: "greenplum"
  kind: "constraint"
  optimizer: "planner"
  trigger:
    - "index-class"
    - "unique-index"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET optimizer = off;
    SET gp_autostats_mode = none;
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
    CREATE TABLE t1 (c1 int4) DISTRIBUTED BY (c1);
    INSERT INTO t1 (c1) VALUES (-11), (11);
    -- probe
    CREATE UNIQUE INDEX t1_i5 ON t1 (c1 family1_ops);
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
    INSERT INTO t1 (c1) VALUES (11), (-11);
    -- probe
    CREATE UNIQUE INDEX t1_i5 ON t1 (c1 family1_ops);

# A semijoin on a non-default equality is deduplicated per segment by the default hash, and repeats rows
- fingerprint: "ae2951ebb3"
  title: "Greenplum (planner): extra rows with a non-default equality, a match on the distribution key, EXISTS and an outer reference"
  status: "open"
  link: "examples/bugs/greenplum/unique-path-ignores-opfamily.sql"
  engine: "greenplum"
  kind: "rows"
  optimizer: "planner"
  trigger:
    - "correlation"
    - "distribution-key-join"
    - "exists"
    - "foreign-equality"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET optimizer = off;
    SET gp_autostats_mode = none;
    SET search_path = shardfuzz;
    CREATE FUNCTION shardfuzz.family2_eq(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN (abs($1::int8)) = (abs($2::int8)); END';
    CREATE FUNCTION shardfuzz.family2_ne(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN (abs($1::int8)) <> (abs($2::int8)); END';
    CREATE OPERATOR shardfuzz.#=# (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family2_eq, COMMUTATOR = OPERATOR(shardfuzz.#=#), HASHES, NEGATOR = OPERATOR(shardfuzz.#<>#), RESTRICT = eqsel, JOIN = eqjoinsel);
    CREATE OPERATOR shardfuzz.#<># (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family2_ne, COMMUTATOR = OPERATOR(shardfuzz.#<>#), NEGATOR = OPERATOR(shardfuzz.#=#), RESTRICT = neqsel, JOIN = neqjoinsel);
    CREATE FUNCTION shardfuzz.family2_hash(int4) RETURNS int4 LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN hashint8(abs($1::int8)); END';
    CREATE OPERATOR CLASS shardfuzz.family2_ops FOR TYPE int4 USING hash AS OPERATOR 1 shardfuzz.#=#, FUNCTION 1 shardfuzz.family2_hash(int4);
    CREATE TABLE t1 (c1 int4) DISTRIBUTED BY (c1);
    INSERT INTO t1 (c1) VALUES (-1), (1), (2), (2);
    ANALYZE t1;
    -- probe
    SELECT 1 AS c1 FROM t1 r1 WHERE EXISTS (SELECT 1 AS c2 FROM t1 r2 WHERE r2.c1 #=# r1.c1);
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE FUNCTION shardfuzz.family2_eq(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN (abs($1::int8)) = (abs($2::int8)); END';
    CREATE FUNCTION shardfuzz.family2_ne(int4, int4) RETURNS bool LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN (abs($1::int8)) <> (abs($2::int8)); END';
    CREATE OPERATOR shardfuzz.#=# (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family2_eq, COMMUTATOR = OPERATOR(shardfuzz.#=#), HASHES, NEGATOR = OPERATOR(shardfuzz.#<>#), RESTRICT = eqsel, JOIN = eqjoinsel);
    CREATE OPERATOR shardfuzz.#<># (LEFTARG = int4, RIGHTARG = int4, PROCEDURE = shardfuzz.family2_ne, COMMUTATOR = OPERATOR(shardfuzz.#<>#), NEGATOR = OPERATOR(shardfuzz.#=#), RESTRICT = neqsel, JOIN = neqjoinsel);
    CREATE FUNCTION shardfuzz.family2_hash(int4) RETURNS int4 LANGUAGE plpgsql IMMUTABLE STRICT AS 'BEGIN RETURN hashint8(abs($1::int8)); END';
    CREATE OPERATOR CLASS shardfuzz.family2_ops FOR TYPE int4 USING hash AS OPERATOR 1 shardfuzz.#=#, FUNCTION 1 shardfuzz.family2_hash(int4);
    CREATE TABLE t1 (c1 int4);
    INSERT INTO t1 (c1) VALUES (2), (2), (1), (-1);
    -- probe
    SELECT 1 AS c1 FROM t1 r1 WHERE EXISTS (SELECT 1 AS c2 FROM t1 r2 WHERE r2.c1 #=# r1.c1);

# A data-modifying CTE that the query never reads is not run
- fingerprint: "153013c82f"
  title: "Greenplum (planner): wrong rows written or returned with a data-modifying CTE"
  status: "open"
  link: "examples/bugs/greenplum/unreferenced-modifying-cte-not-run.sql"
  engine: "greenplum"
  kind: "state"
  optimizer: "planner"
  trigger:
    - "cte"
    - "modifying-cte"
  target: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET optimizer = off;
    SET gp_autostats_mode = none;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4) DISTRIBUTED BY (c1);
    -- probe
    WITH w1 AS (INSERT INTO t1 (c1) VALUES (0) RETURNING 1 AS c1) SELECT 1 AS c2;
    SELECT * FROM t1;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4);
    -- probe
    WITH w1 AS (INSERT INTO t1 (c1) VALUES (0) RETURNING 1 AS c1) SELECT 1 AS c2;
    SELECT * FROM t1;
