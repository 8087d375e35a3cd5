-- shardfuzz 52caeb7443: AntDB: stored rows misplaced with rows on the wrong shard and a table distributed by modulo
-- Seen on PostgreSQL 13.3 ADB 6.2devel, 3 datanodes
-- For a scratch database with locale C, and time zone UTC on every node.
SET timezone TO 'UTC';
SET datestyle TO 'ISO, MDY';
SET intervalstyle TO postgres;
DROP SCHEMA IF EXISTS shardfuzz, shardfuzz_near, shardfuzz_far CASCADE;
CREATE SCHEMA shardfuzz;
SET search_path = shardfuzz;
CREATE TABLE t1 (c1 int4) DISTRIBUTE BY MODULO (c1);
INSERT INTO t1 (c1) VALUES (-1), (5);
DROP TABLE IF EXISTS placed;
CREATE TABLE placed (found_on text, c1 int4) DISTRIBUTE BY MODULO (c1);
DO $$DECLARE node text; keys text[]; BEGIN FOR node IN SELECT node_name FROM pgxc_node WHERE node_type = 'D' LOOP EXECUTE format('EXECUTE DIRECT ON (%I) %L', node, 'SELECT array_agg(CASE WHEN num_nulls(c1) = 0 THEN concat(c1) END) FROM t1') INTO keys; INSERT INTO placed SELECT node, k::int4 FROM unnest(keys) k; END LOOP; END$$;
CREATE OR REPLACE FUNCTION pg_temp.misplaced() RETURNS int8 LANGUAGE plpgsql AS $f$DECLARE node text; n int8; total int8 := 0; BEGIN FOR node IN SELECT node_name FROM pgxc_node WHERE node_type = 'D' LOOP EXECUTE format('EXECUTE DIRECT ON (%I) %L', node, 'SELECT count(*) FROM placed WHERE found_on <> current_setting(''pgxc_node_name'')') INTO n; total := total + n; END LOOP; RETURN total; END$f$;
-- probe
SELECT pg_temp.misplaced() AS misplaced;
-- > SELECT pg_temp.misplaced() AS misplaced
-- > reference: 1 row
-- > target:    1 row
-- > missing:   (0)
-- > extra:     (1)
