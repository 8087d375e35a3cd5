-- shardfuzz b415b3ed60: Presto: error "Mismatched types: varchar vs varchar(?)" with a cross-type comparison and IS DISTINCT FROM
-- Seen on Presto 0.284-7d16178, 2 nodes
-- For Presto's command line client, on a scratch cluster with the catalogs that it names.
CREATE SCHEMA IF NOT EXISTS memory.shardfuzz;
USE memory.shardfuzz;
DROP TABLE IF EXISTS t1;
CREATE TABLE t1 (c1 varchar(6));
-- probe
SELECT 1 AS c2 FROM t1 r1 WHERE r1.c1 IS DISTINCT FROM VARCHAR 'A';
-- > SELECT 1 AS c2 FROM t1 r1 WHERE r1.c1 IS DISTINCT FROM VARCHAR 'A'
-- > reference: no rows
-- > target:    ERROR XX000: Mismatched types: varchar vs varchar(6)
