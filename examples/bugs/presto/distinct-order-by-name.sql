-- shardfuzz c54ca8f0f4: Presto: error "For SELECT DISTINCT, ORDER BY expressions must appear in select list" with DISTINCT
-- Seen on Presto 0.284-7d16178, 2 nodes
-- For Presto's command line client, on a scratch cluster with the catalogs that it names.
CREATE SCHEMA IF NOT EXISTS memory.shardfuzz;
USE memory.shardfuzz;
DROP TABLE IF EXISTS t1;
CREATE TABLE t1 (c1 integer);
-- probe
SELECT DISTINCT r1.c1 FROM t1 r1 ORDER BY c1;
-- > SELECT DISTINCT r1.c1 FROM t1 r1 ORDER BY c1
-- > reference: no rows
-- > target:    ERROR 42601: For SELECT DISTINCT, ORDER BY expressions must appear in select list
