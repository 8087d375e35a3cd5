-- shardfuzz 2bd3da566d: Citus: stored rows misplaced with EXISTS, GROUP BY, DELETE, DELETE USING, unequal replicas, a replicated table and a local table in the cluster's metadata
-- Seen on Citus 13.2.2 on PostgreSQL 15.20 (Debian 15.20-0+deb12u1), 2 workers
-- For a scratch database with locale C, and time zone UTC on every node.
SET timezone TO 'UTC';
SET datestyle TO 'ISO, MDY';
SET intervalstyle TO postgres;
DROP TABLE IF EXISTS shardfuzz.t1, shardfuzz.t2, shardfuzz.t3, shardfuzz.t4 CASCADE;
DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
CREATE SCHEMA shardfuzz;
SET citus.shard_count = 4;
SET search_path = shardfuzz;
CREATE TABLE t1 (c3 int4);
SELECT citus_add_local_table_to_metadata('t1');
INSERT INTO t1 (c3) VALUES (0);
CREATE TABLE t2 (c1 int4);
SELECT create_reference_table('t2');
INSERT INTO t2 (c1) VALUES (3);
DELETE FROM t2 r1 USING (SELECT r3.c1 FROM t2 r3 GROUP BY r3.c1) r2 WHERE (r1.c1 = r2.c1) AND (EXISTS (SELECT 1 AS c2 FROM t1 r4));
-- probe
SELECT count(DISTINCT result) - 1 AS misplaced FROM run_command_on_placements('t2', $$SELECT md5(coalesce(string_agg(t::text, ',' ORDER BY t::text), '')) FROM %s t$$);
-- > SELECT count(DISTINCT result) - 1 AS misplaced FROM run_command_on_placements('t2', $$SELECT md5(coalesce(string_agg(t::text, ',' ORDER BY t::text), '')) FROM %s t$$)
-- > reference: 1 row
-- > target:    1 row
-- > missing:   (0)
-- > extra:     (1)
