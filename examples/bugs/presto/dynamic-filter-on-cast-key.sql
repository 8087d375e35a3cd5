-- shardfuzz d3c1ec6b65: Presto: error "Right join input doesn't contain symbol for dynamic filter: ?, rightVariables: [?, ?], dynamicFilters.values(): [?]" with a cross-type comparison and a join
-- Seen on Presto 0.284-7d16178, 2 nodes
-- For Presto's command line client, on a scratch cluster with the catalogs that it names.
CREATE SCHEMA IF NOT EXISTS memory.shardfuzz;
USE memory.shardfuzz;
DROP TABLE IF EXISTS t1;
CREATE TABLE t1 (c3 integer);
DROP TABLE IF EXISTS t2;
CREATE TABLE t2 (c1 smallint, c4 smallint, c5 integer);
SET SESSION enable_dynamic_filtering = true;
-- probe
SELECT r2.c1 AS c2, r2.c5 FROM t1 r1 JOIN t2 r2 ON r1.c3 = r2.c4 WHERE r2.c4 = SMALLINT '0';
-- > SELECT r2.c1 AS c2, r2.c5 FROM t1 r1 JOIN t2 r2 ON r1.c3 = r2.c4 WHERE r2.c4 = SMALLINT '0'
-- > reference: no rows
-- > target:    ERROR XX000: Right join input doesn't contain symbol for dynamic filter: expr_0, rightVariables: [c1, c5], dynamicFilters.values(): [expr_0]
