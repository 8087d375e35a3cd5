-- shardfuzz ac9a57a773: AntDB: wrong rows with DISTINCT ON
-- Seen on PostgreSQL 13.3 ADB 6.2devel, 3 datanodes
-- For a scratch database with locale C, and time zone UTC on every node.
SET timezone TO 'UTC';
SET datestyle TO 'ISO, MDY';
SET intervalstyle TO postgres;
DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
CREATE SCHEMA shardfuzz;
SET search_path = shardfuzz;
CREATE TABLE t1 (c1 int4, c2 int4) DISTRIBUTE BY HASH (c1);
INSERT INTO t1 (c1, c2) VALUES (4, NULL), (4, 2);
-- probe
SELECT DISTINCT ON (r1.c1) r1.c2 AS c3 FROM t1 r1 ORDER BY r1.c1, c3;
-- > SELECT DISTINCT ON (r1.c1) r1.c2 AS c3 FROM t1 r1 ORDER BY r1.c1, c3
-- > reference: 1 row
-- > target:    1 row
-- > missing:   (2)
-- > extra:     (NULL)
