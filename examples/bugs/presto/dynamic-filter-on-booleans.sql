-- shardfuzz 9c04a37560: Presto: error "No value to get" with a join
-- Seen on Presto 0.284-7d16178, 2 nodes
-- For Presto's command line client, on a scratch cluster with the catalogs that it names.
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
-- > SELECT 1 AS c3 FROM t1 r1 JOIN t2 r2 ON r2.c2 < r1.c1
-- > reference: no rows
-- > target:    ERROR XX000: No value to get
