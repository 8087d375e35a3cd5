-- shardfuzz da48d7ffa6: Presto: error "Right join input doesn't contain symbol for dynamic filter: ?, rightVariables: [?], dynamicFilters.values(): [?]" with a cross-type comparison and VALUES
-- Seen on Presto 0.284-7d16178, 2 nodes
-- For Presto's command line client, on a scratch cluster with the catalogs that it names.
CREATE SCHEMA IF NOT EXISTS memory.shardfuzz;
USE memory.shardfuzz;
DROP TABLE IF EXISTS t1;
CREATE TABLE t1 (c1 integer, c4 bigint);
SET SESSION enable_dynamic_filtering = true;
-- probe
SELECT r2.c1 AS c3 FROM (VALUES (9, 1)) r1 (c1, c2) JOIN t1 r2 ON r1.c2 = r2.c4 WHERE r1.c2 = 0;
-- > SELECT r2.c1 AS c3 FROM (VALUES (9, 1)) r1 (c1, c2) JOIN t1 r2 ON r1.c2 = r2.c4 WHERE r1.c2 = 0
-- > reference: no rows
-- > target:    ERROR XX000: Right join input doesn't contain symbol for dynamic filter: c4, rightVariables: [c1], dynamicFilters.values(): [c4]
