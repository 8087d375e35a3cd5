package dev.shardfuzz.model.dialects;

import dev.shardfuzz.model.print.Names;
import dev.shardfuzz.model.print.TablePrinter;
import dev.shardfuzz.model.tables.Column;
import dev.shardfuzz.model.tables.Layout;
import dev.shardfuzz.model.tables.Table;
import java.util.List;
import java.util.stream.Stream;

/**
 * AntDB's statements that name datanodes. Each looks the names up as it runs, so that a script from
 * one cluster runs on any other.
 */
final class Datanodes {
  private static final String ALL = "FROM pgxc_node WHERE node_type = 'D'";

  private Datanodes() {}

  /**
   * Puts a table on the datanodes at those places in the order of names. A place that the cluster
   * lacks is left out, and the first datanode stands in for none.
   */
  static List<String> move(String table, List<Integer> nodes) {
    if (nodes.isEmpty()) {
      return List.of();
    }
    return List.of(
        "DO $$DECLARE dn text[] := ARRAY(SELECT quote_ident(node_name) %s ORDER BY node_name); BEGIN EXECUTE 'ALTER TABLE %s TO NODE (' || coalesce(nullif(concat_ws(', ', %s), ''), dn[1]) || ')'; END$$"
            .formatted(ALL, table, Names.list(nodes, place -> "dn[" + place + "]")));
  }

  /**
   * Inserts each datanode's keys into a table of the same distribution, and counts those that go to
   * another node.
   */
  static List<String> auditShards(Table table, Column key, String distribution) {
    String column = Names.column(key.id());
    String type = Names.type(key.type());
    String keys =
        "SELECT array_agg(CASE WHEN num_nulls(%1$s) = 0 THEN concat(%1$s) END) FROM %2$s"
            .formatted(column, Names.table(table.id()));
    Table keyAlone =
        new Table(table.id(), List.of(new Column(key.id(), key.type())), Layout.FLAT, List.of());
    return Stream.of(
            List.of(
                "DROP TABLE IF EXISTS placed",
                "CREATE TABLE placed (found_on text, "
                    + TablePrinter.definitions(keyAlone)
                    + ")"
                    + distribution),
            move("placed", table.layout().nodes()),
            List.of(
                "DO $$DECLARE node text; keys text[]; BEGIN "
                    + onEach(
                        ALL,
                        keys,
                        "keys",
                        "INSERT INTO placed SELECT node, k::" + type + " FROM unnest(keys) k;")
                    + " END$$"),
            Audits.counting(
                "node text; n int8;",
                onEach(
                    ALL,
                    "SELECT count(*) FROM placed WHERE found_on <> current_setting('pgxc_node_name')",
                    "n",
                    "total := total + n;")))
        .flatMap(List::stream)
        .toList();
  }

  /** Counts the table's datanodes whose rows are not those of the first. */
  static List<String> auditReplicas(Table table) {
    String name = Names.table(table.id());
    return Audits.counting(
        "node text; held text; first text;",
        onEach(
            "FROM pgxc_node n JOIN pgxc_class ON n.oid = ANY (nodeoids) WHERE pcrelid = "
                + Names.quote(name)
                + "::regclass",
            "SELECT md5(coalesce(string_agg(t::text, ',' ORDER BY t::text), '')) FROM "
                + name
                + " t",
            "held",
            "first := coalesce(first, held); total := total + (held <> first)::int4;"));
  }

  /** A PL/pgSQL loop that puts each node's answer to a query in a variable, and then acts on it. */
  private static String onEach(String nodes, String query, String variable, String action) {
    return "FOR node IN SELECT node_name %s LOOP EXECUTE format('EXECUTE DIRECT ON (%%I) %%L', node, %s) INTO %s; %s END LOOP;"
        .formatted(nodes, Names.quote(query), variable, action);
  }
}
