-- shardfuzz dd5e35184d: Greenplum (planner): stored rows misplaced with COPY, rows on the wrong shard, a partitioned table and a dropped column
-- Seen on PostgreSQL 9.4.26 (Greenplum Database 6.24.3), 3 segments
-- For a scratch database with locale C, and time zone UTC on every node.
SET timezone TO 'UTC';
SET datestyle TO 'ISO, MDY';
SET intervalstyle TO postgres;
DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
CREATE SCHEMA shardfuzz;
SET optimizer = off;
SET gp_autostats_mode = none;
SET search_path = shardfuzz;
CREATE TABLE t1 (dropped int4, c1 int4, c12 int4) DISTRIBUTED BY (c1) PARTITION BY LIST (c1) (PARTITION p0 VALUES (65537));
ALTER TABLE t1 DROP COLUMN dropped;
ALTER TABLE t1 ADD DEFAULT PARTITION p1;
INSERT INTO t1 (c1, c12) VALUES (5, -2), (-2, NULL), (1, 2), (1, -2), (-1, 65537), (0, 2), (5, -1);
COPY t1 FROM stdin;
-2	5
\.
DROP TABLE IF EXISTS placed;
CREATE TABLE placed AS SELECT gp_segment_id AS found_on, c1 FROM t1 LIMIT 1000000 DISTRIBUTED BY (c1);
-- probe
SELECT count(*) AS misplaced FROM placed WHERE found_on <> gp_segment_id;
-- > SELECT count(*) AS misplaced FROM placed WHERE found_on <> gp_segment_id
-- > reference: 1 row
-- > target:    1 row
-- > missing:   (0)
-- > extra:     (1)
