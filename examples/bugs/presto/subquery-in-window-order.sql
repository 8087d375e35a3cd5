-- shardfuzz 6299560ecb: Presto: error "not yet implemented: expression translator for com.facebook.presto.sql.tree.SubqueryExpression" with a scalar subquery and a window function
-- Seen on Presto 0.284-7d16178, 2 nodes
-- For Presto's command line client, on a scratch cluster with the catalogs that it names.
CREATE SCHEMA IF NOT EXISTS memory.shardfuzz;
USE memory.shardfuzz;
-- probe
SELECT count(*) OVER (ORDER BY (SELECT 1 AS c1)) AS c2;
-- > SELECT count(*) OVER (ORDER BY (SELECT 1 AS c1)) AS c2
-- > reference: 1 row: (1)
-- > target:    ERROR XX000: not yet implemented: expression translator for com.facebook.presto.sql.tree.SubqueryExpression
