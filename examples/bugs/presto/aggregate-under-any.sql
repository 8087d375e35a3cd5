-- shardfuzz 74e385ea11: Presto: error "aggregation analysis not yet implemented for: com.facebook.presto.sql.tree.QuantifiedComparisonExpression" with IN (subquery) and an aggregate
-- Seen on Presto 0.284-7d16178, 2 nodes
-- For Presto's command line client, on a scratch cluster with the catalogs that it names.
CREATE SCHEMA IF NOT EXISTS memory.shardfuzz;
USE memory.shardfuzz;
-- probe
SELECT count(*) = ANY (SELECT 1 AS c1) AS c2;
-- > SELECT count(*) = ANY (SELECT 1 AS c1) AS c2
-- > reference: 1 row: (t)
-- > target:    ERROR XX000: aggregation analysis not yet implemented for: com.facebook.presto.sql.tree.QuantifiedComparisonExpression
