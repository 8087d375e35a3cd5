-- shardfuzz 413d60ae91: Presto: extra rows with IN (subquery)
-- Seen on Presto 0.284-7d16178, 2 nodes
-- For Presto's command line client, on a scratch cluster with the catalogs that it names.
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
-- > SELECT 1 AS c2 FROM t1 r1 WHERE r1.c3 <> ANY (SELECT r2.c1 FROM t2 r2)
-- > reference: no rows
-- > target:    1 row
-- > extra:     (1)
