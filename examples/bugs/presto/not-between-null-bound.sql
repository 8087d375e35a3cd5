-- shardfuzz c98a3b187d: Presto: rows lost with BETWEEN
-- Seen on Presto 0.284-7d16178, 2 nodes
-- For Presto's command line client, on a scratch cluster with the catalogs that it names.
CREATE SCHEMA IF NOT EXISTS memory.shardfuzz;
USE memory.shardfuzz;
-- probe
SELECT 1 AS c1 WHERE 1 NOT BETWEEN CAST(NULL AS integer) AND 0;
-- > SELECT 1 AS c1 WHERE 1 NOT BETWEEN CAST(NULL AS integer) AND 0
-- > reference: 1 row
-- > target:    no rows
-- > missing:   (1)
