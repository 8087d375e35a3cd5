-- shardfuzz f557150f9f: PostgreSQL: error "GroupingFunc found in non-Agg plan node" with grouping sets, HAVING, a partitioned table and postgres_fdw partitions
-- Seen on PostgreSQL 12.2, one node
-- For a scratch database with locale C, and time zone UTC on every node.
SET timezone TO 'UTC';
SET datestyle TO 'ISO, MDY';
SET intervalstyle TO postgres;
DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
CREATE SCHEMA shardfuzz;
CREATE EXTENSION IF NOT EXISTS postgres_fdw SCHEMA public;
DO $$BEGIN EXECUTE format('CREATE SERVER IF NOT EXISTS shardfuzz_loopback FOREIGN DATA WRAPPER postgres_fdw OPTIONS (host %L, port %L, dbname %L)', split_part(current_setting('unix_socket_directories'), ',', 1), current_setting('port'), current_database()); EXECUTE format('CREATE USER MAPPING IF NOT EXISTS FOR CURRENT_USER SERVER shardfuzz_loopback OPTIONS (user %L)', current_user); END$$;
SET search_path = shardfuzz;
CREATE TABLE t1 (c1 int4) PARTITION BY LIST (c1);
CREATE TABLE t1_p0_remote (LIKE t1);
CREATE FOREIGN TABLE t1_p0 PARTITION OF t1 FOR VALUES IN (9) SERVER shardfuzz_loopback OPTIONS (table_name 't1_p0_remote');
SET enable_partitionwise_aggregate = on;
-- probe
SELECT 1 AS c1 FROM t1 r1 GROUP BY GROUPING SETS ((r1.c1)) HAVING (GROUPING(r1.c1)::int4) = 0;
-- > SELECT 1 AS c1 FROM t1 r1 GROUP BY GROUPING SETS ((r1.c1)) HAVING (GROUPING(r1.c1)::int4) = 0
-- > reference: no rows
-- > target:    ERROR XX000: GroupingFunc found in non-Agg plan node
