DROP SCHEMA IF EXISTS shardfuzz CASCADE;
CREATE SCHEMA shardfuzz;
SET search_path = shardfuzz;
CREATE TABLE t (k int4 CHECK (k > 0), v text);
INSERT INTO t VALUES (1, 'a '), (2, ''), (3, NULL) RETURNING random();
CREATE TABLE copied (k int4);
COPY copied FROM stdin;
1
\.
-- probe
SELECT 10 AS a_long_name, 'left' AS b, 0.1::float4 AS f, 1.50 AS n, NULL::int4 AS i, 'x' AS last;
SELECT '2000-01-02 03:04+05'::timestamptz AS z, '1 mon 2 days'::interval AS i, '\x00'::bytea AS b;
SELECT k FROM t WHERE false;
SELECT FROM t;
SELECT k FROM t;
SELECT k, v FROM t;
SELECT 'é字' AS wide,

  'two

lines' AS tall;
UPDATE t SET v = v WHERE k > 1;
DELETE FROM copied RETURNING k;
COPY copied FROM stdin;
1
2
\.
BEGIN;
INSERT INTO t VALUES (0, 'rejected');
ROLLBACK;
