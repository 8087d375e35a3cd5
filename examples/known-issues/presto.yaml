# Known issues of Presto 0.284, for shardfuzz fuzz --known. A status is open, by-design or fixed.
# The entries of one cause share a link. That grouping is model-labelled.

# An aggregate compared with ANY (subquery) is an internal error
- fingerprint: "74e385ea11"
  title: "Presto: error \"aggregation analysis not yet implemented for: com.facebook.presto.sql.tree.QuantifiedComparisonExpression\" with IN (subquery) and an aggregate"
  status: "open"
  link: "examples/bugs/presto/aggregate-under-any.sql"
  engine: "presto"
  kind: "error"
  trigger:
    - "aggregate"
    - "in-subquery"
  error: "XX000 AggregationAnalyzer$Visitor.visitExpression: aggregation analysis not yet implemented for: com.facebook.presto.sql.tree.QuantifiedComparisonExpression"
  target: |
    CREATE SCHEMA IF NOT EXISTS memory.shardfuzz;
    USE memory.shardfuzz;
    -- probe
    SELECT count(*) = ANY (SELECT 1 AS c1) AS c2;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    -- probe
    SELECT count(*) = ANY (SELECT 1 AS c1) AS c2;

# IS DISTINCT FROM between a varchar(n) column and a varchar constant fails with "Mismatched types"
- fingerprint: "b415b3ed60"
  title: "Presto: error \"Mismatched types: varchar vs varchar(?)\" with a cross-type comparison and IS DISTINCT FROM"
  status: "open"
  link: "examples/bugs/presto/distinct-from-varchar-lengths.sql"
  engine: "presto"
  kind: "error"
  trigger:
    - "cross-type-comparison"
    - "distinct-from"
  error: "XX000 SortedRangeSet.checkCompatibility: Mismatched types: varchar vs varchar(?)"
  target: |
    CREATE SCHEMA IF NOT EXISTS memory.shardfuzz;
    USE memory.shardfuzz;
    DROP TABLE IF EXISTS t1;
    CREATE TABLE t1 (c1 varchar(6));
    -- probe
    SELECT 1 AS c2 FROM t1 r1 WHERE r1.c1 IS DISTINCT FROM VARCHAR 'A';
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 varchar(6));
    -- probe
    SELECT 1 AS c2 FROM t1 r1 WHERE r1.c1 IS DISTINCT FROM 'A'::text;

# SELECT DISTINCT t.c ORDER BY c is rejected as not in the select list
- fingerprint: "c54ca8f0f4"
  title: "Presto: error \"For SELECT DISTINCT, ORDER BY expressions must appear in select list\" with DISTINCT"
  status: "open"
  link: "examples/bugs/presto/distinct-order-by-name.sql"
  engine: "presto"
  kind: "error"
  trigger:
    - "distinct"
  error: "42601 For"
  target: |
    CREATE SCHEMA IF NOT EXISTS memory.shardfuzz;
    USE memory.shardfuzz;
    DROP TABLE IF EXISTS t1;
    CREATE TABLE t1 (c1 integer);
    -- probe
    SELECT DISTINCT r1.c1 FROM t1 r1 ORDER BY c1;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4);
    -- probe
    SELECT DISTINCT r1.c1 FROM t1 r1 ORDER BY c1;

# A dynamic filter for an inequality of booleans fails with "No value to get"
- fingerprint: "9c04a37560"
  title: "Presto: error \"No value to get\" with a join"
  status: "open"
  link: "examples/bugs/presto/dynamic-filter-on-booleans.sql"
  engine: "presto"
  kind: "error"
  trigger:
    - "inner-join"
  error: "XX000 Marker.getValue: No value to get"
  target: |
    CREATE SCHEMA IF NOT EXISTS memory.shardfuzz;
    USE memory.shardfuzz;
    DROP TABLE IF EXISTS t1;
    CREATE TABLE t1 (c1 boolean);
    DROP TABLE IF EXISTS t2;
    CREATE TABLE t2 (c2 boolean);
    INSERT INTO t2 VALUES (false), (true);
    SET SESSION enable_dynamic_filtering = true;
    -- probe
    SELECT 1 AS c3 FROM t1 r1 JOIN t2 r2 ON r2.c2 < r1.c1;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 bool);
    CREATE TABLE t2 (c2 bool);
    INSERT INTO t2 (c2) VALUES ('true'), ('false');
    -- probe
    SELECT 1 AS c3 FROM t1 r1 JOIN t2 r2 ON r2.c2 < r1.c1;

# A dynamic filter on a join key that is cast and equated to a constant is an internal error
- fingerprint: "da48d7ffa6"
  title: "Presto: error \"Right join input doesn't contain symbol for dynamic filter: ?, rightVariables: [?], dynamicFilters.values(): [?]\" with a cross-type comparison and VALUES"
  status: "open"
  link: "examples/bugs/presto/dynamic-filter-on-constant-key.sql"
  engine: "presto"
  kind: "error"
  trigger:
    - "cross-type-comparison"
    - "values"
  error: "XX000 JoinNode.<init>: Right join input doesn't contain symbol for dynamic filter: ?, rightVariables: [?], dynamicFilters.values(): [?]"
  target: |
    CREATE SCHEMA IF NOT EXISTS memory.shardfuzz;
    USE memory.shardfuzz;
    DROP TABLE IF EXISTS t1;
    CREATE TABLE t1 (c1 integer, c4 bigint);
    SET SESSION enable_dynamic_filtering = true;
    -- probe
    SELECT r2.c1 AS c3 FROM (VALUES (9, 1)) r1 (c1, c2) JOIN t1 r2 ON r1.c2 = r2.c4 WHERE r1.c2 = 0;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 int4, c4 int8);
    -- probe
    SELECT r2.c1 AS c3 FROM (VALUES (9, 1)) r1 (c1, c2) JOIN t1 r2 ON r1.c2 = r2.c4 WHERE r1.c2 = 0;

# A correlated EXISTS that compares a decimal with constants of two types fails with "Mismatched Domain types"
- fingerprint: "58e1d1b49a"
  title: "Presto: error \"Mismatched Domain types: decimal(?,?) vs decimal(?,?)\" with EXISTS and an outer reference"
  status: "open"
  link: "examples/bugs/presto/mismatched-decimal-domains.sql"
  engine: "presto"
  kind: "error"
  trigger:
    - "correlation"
    - "exists"
  error: "XX000 Domain.checkCompatibility: Mismatched Domain types: decimal(?,?) vs decimal(?,?)"
  target: |
    CREATE SCHEMA IF NOT EXISTS memory.shardfuzz;
    USE memory.shardfuzz;
    DROP TABLE IF EXISTS t1;
    CREATE TABLE t1 (c1 decimal(8,2));
    -- probe
    SELECT 1 AS c2 FROM t1 r1 WHERE EXISTS (SELECT 1 AS c3 FROM t1 r2 WHERE (r2.c1 = r1.c1) AND (NOT ((r1.c1 = CAST('0.00' AS decimal(8,2))) OR (r1.c1 = 0))));
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c1 numeric(8,2));
    -- probe
    SELECT 1 AS c2 FROM t1 r1 WHERE EXISTS (SELECT 1 AS c3 FROM t1 r2 WHERE (r2.c1 = r1.c1) AND (NOT ((r1.c1 = '0.00'::numeric(8,2)) OR (r1.c1 = 0))));

# NOT BETWEEN with one NULL bound loses a row that the other bound decides
- fingerprint: "c98a3b187d"
  title: "Presto: rows lost with BETWEEN"
  status: "open"
  link: "examples/bugs/presto/not-between-null-bound.sql"
  engine: "presto"
  kind: "rows"
  trigger:
    - "between"
  target: |
    CREATE SCHEMA IF NOT EXISTS memory.shardfuzz;
    USE memory.shardfuzz;
    -- probe
    SELECT 1 AS c1 WHERE 1 NOT BETWEEN CAST(NULL AS integer) AND 0;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    -- probe
    SELECT 1 AS c1 WHERE 1 NOT BETWEEN NULL::int4 AND 0;

# NULL <> ANY (subquery) is taken for true when the subquery has two values
- fingerprint: "413d60ae91"
  title: "Presto: extra rows with IN (subquery)"
  status: "open"
  link: "examples/bugs/presto/not-equal-any-null.sql"
  engine: "presto"
  kind: "rows"
  trigger:
    - "in-subquery"
  target: |
    CREATE SCHEMA IF NOT EXISTS memory.shardfuzz;
    USE memory.shardfuzz;
    DROP TABLE IF EXISTS t1;
    CREATE TABLE t1 (c3 integer);
    INSERT INTO t1 VALUES (NULL);
    DROP TABLE IF EXISTS t2;
    CREATE TABLE t2 (c1 integer);
    INSERT INTO t2 VALUES (1), (7);
    -- probe
    SELECT 1 AS c2 FROM t1 r1 WHERE r1.c3 <> ANY (SELECT r2.c1 FROM t2 r2);
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    CREATE TABLE t1 (c3 int4);
    INSERT INTO t1 (c3) VALUES (NULL);
    CREATE TABLE t2 (c1 int4);
    INSERT INTO t2 (c1) VALUES (7), (1);
    -- probe
    SELECT 1 AS c2 FROM t1 r1 WHERE r1.c3 <> ANY (SELECT r2.c1 FROM t2 r2);

# A scalar subquery in a window's ORDER BY is an internal error
- fingerprint: "6299560ecb"
  title: "Presto: error \"not yet implemented: expression translator for com.facebook.presto.sql.tree.SubqueryExpression\" with a scalar subquery and a window function"
  status: "open"
  link: "examples/bugs/presto/subquery-in-window-order.sql"
  engine: "presto"
  kind: "error"
  trigger:
    - "scalar-subquery"
    - "window"
  error: "XX000 SqlToRowExpressionTranslator$Visitor.visitExpression: not yet implemented: expression translator for com.facebook.presto.sql.tree.SubqueryExpression"
  target: |
    CREATE SCHEMA IF NOT EXISTS memory.shardfuzz;
    USE memory.shardfuzz;
    -- probe
    SELECT count(*) OVER (ORDER BY (SELECT 1 AS c1)) AS c2;
  reference: |
    DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
    CREATE SCHEMA shardfuzz;
    SET search_path = shardfuzz;
    -- probe
    SELECT count(*) OVER (ORDER BY (SELECT 1 AS c1)) AS c2;
