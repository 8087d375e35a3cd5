-- shardfuzz 58e1d1b49a: Presto: error "Mismatched Domain types: decimal(?,?) vs decimal(?,?)" with EXISTS and an outer reference
-- Seen on Presto 0.284-7d16178, 2 nodes
-- For Presto's command line client, on a scratch cluster with the catalogs that it names.
CREATE SCHEMA IF NOT EXISTS memory.shardfuzz;
USE memory.shardfuzz;
DROP TABLE IF EXISTS t1;
CREATE TABLE t1 (c1 decimal(8,2));
-- probe
SELECT 1 AS c2 FROM t1 r1 WHERE EXISTS (SELECT 1 AS c3 FROM t1 r2 WHERE (r2.c1 = r1.c1) AND (NOT ((r1.c1 = CAST('0.00' AS decimal(8,2))) OR (r1.c1 = 0))));
-- > SELECT 1 AS c2 FROM t1 r1 WHERE EXISTS (SELECT 1 AS c3 FROM t1 r2 WHERE (r2.c1 = r1.c1) AND (NOT ((r1.c1 = CAST('0.00' AS decimal(8,2))) OR (r1.c1 = 0))))
-- > reference: no rows
-- > target:    ERROR XX000: Mismatched Domain types: decimal(8,2) vs decimal(12,2)
