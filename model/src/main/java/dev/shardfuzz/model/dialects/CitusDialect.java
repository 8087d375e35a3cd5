package dev.shardfuzz.model.dialects;

import static dev.shardfuzz.model.Invalid.require;
import static java.util.stream.Collectors.joining;

import dev.shardfuzz.model.Case;
import dev.shardfuzz.model.Declaration;
import dev.shardfuzz.model.Lists;
import dev.shardfuzz.model.Nodes;
import dev.shardfuzz.model.check.Checker;
import dev.shardfuzz.model.families.OperatorFamily;
import dev.shardfuzz.model.features.Feature;
import dev.shardfuzz.model.print.DeclarationPrinter;
import dev.shardfuzz.model.print.Foundation;
import dev.shardfuzz.model.print.Names;
import dev.shardfuzz.model.print.Script;
import dev.shardfuzz.model.print.TablePrinter;
import dev.shardfuzz.model.statements.Step;
import dev.shardfuzz.model.statements.Variant;
import dev.shardfuzz.model.statements.Write;
import dev.shardfuzz.model.tables.Distribution;
import dev.shardfuzz.model.tables.KeyPart;
import dev.shardfuzz.model.tables.Layout;
import dev.shardfuzz.model.tables.Partitioning;
import dev.shardfuzz.model.tables.Table;
import dev.shardfuzz.model.types.CollatedText;
import dev.shardfuzz.model.types.Collation;
import dev.shardfuzz.model.types.CustomType;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Citus, entered through its coordinator. */
final class CitusDialect extends VersionedDialect {
  private static final List<Refusal> REFUSALS =
      List.of(
          Refusal.UNSUPPORTED,
          Refusal.ofAFullNode("08006"),
          Refusal.of(
              "XX000", "join that requires repartitioning", "repartition joins are off by default"),
          Refusal.of(
              "XX000",
              "pseudoconstant quals are not supported",
              "PostgreSQL 15 and 16 hide such joins from extensions"),
          Refusal.of(
              "XX000",
              "The required join operation is missing|MERGE (INSERT|INTO|ON clause|involving)|To MERGE into|(not yet supported|not allowed|only supports).* MERGE",
              "the limits of MERGE on Citus tables"),
          Refusal.of(
              "XX000",
              "^relation \\S+ is not distributed",
              "a write to a Citus table cannot read a local one everywhere"),
          Refusal.of(
              "22004",
              "partition column of table .* should have a value",
              "an INSERT must name the distribution key, even for no rows"),
          Refusal.of("XX000", "^unsupported aggregate function", "the aggregate cannot be split"),
          Refusal.of(
              "XX000",
              "cannot switch local execution status|because a local execution has accessed|because there was a parallel",
              "a transaction keeps its first way of reaching a shard"),
          Refusal.of(
              "25001",
              "modified over multiple connections",
              "a transaction keeps its first way of reaching a shard"));

  private static final Switch REPARTITION =
      Switch.of("citus.enable_repartition_joins", "on", 0.012);

  private static final List<Switch> SWITCHES =
      List.of(
          REPARTITION,
          Switch.off("citus.enable_fast_path_router_planner", 0.1),
          Switch.off("citus.enable_router_execution", 0.03),
          Switch.off("citus.enable_local_execution", 0.05),
          Switch.off("citus.enable_binary_protocol", 0.1),
          Switch.off("citus.enable_repartitioned_insert_select", 0.2),
          Switch.of("citus.local_table_join_policy", "prefer-local", 0.1),
          Switch.of("citus.local_table_join_policy", "prefer-distributed", 0.05),
          Switch.of("citus.local_table_join_policy", "never", 0.005),
          Switch.off("citus.enable_recurring_outer_join_pushdown", 0.1));

  CitusDialect(int version) {
    super(
        Engine.CITUS,
        version,
        new Capabilities(version)
            .plus(Capabilities.DISTRIBUTED)
            .plus(
                List.of(Feature.NOT_COLOCATED, Feature.MANAGED_LOCAL_TABLE, Feature.SINGLE_SHARD)));
  }

  @Override
  public void admit(Table table, Case schema) {
    Layout layout = table.layout();
    boolean local = layout.distribution() == Distribution.Whole.LOCAL;
    require(
        layout.storage() != Layout.Storage.APPEND_COLUMN
            && (local || layout.storage() != Layout.Storage.INHERITED),
        "Citus has the storage");
    require(
        layout.partitioning().isEmpty()
            || local
            || (layout.distribution() != Distribution.Whole.REPLICATED
                && layout.partitioning().get().below().isEmpty()),
        "Citus partitions a distributed table on one level");
    for (int column : KeyPart.columns(layout.distributionKey())) {
      require(
          table.rows().stream().noneMatch(row -> table.valueOf(row, column).isNull()),
          "a distribution key is not NULL");
      require(
          !table.column(column).type().equals(new CollatedText(Collation.CASE_INSENSITIVE)),
          "a distribution key has a deterministic collation");
    }
    table
        .foreignKey()
        .ifPresent(key ->
            require(
                canRefer(table, key, schema.table(key.table())), "Citus enforces the foreign key"));
  }

  /** A table may refer to a reference table, or by its distribution key to a co-located one. */
  private static boolean canRefer(Table child, Table.ForeignKey key, Table parent) {
    Distribution own = child.layout().distribution();
    Distribution other = parent.layout().distribution();
    return parent.layout().partitioning().isEmpty()
        && (other == Distribution.Whole.REPLICATED
            ? own != Distribution.Whole.LOCAL
            : own.equals(Distribution.Hashed.on(key.column()))
                && other.equals(Distribution.Hashed.on(parent.primaryKey().getFirst())));
  }

  @Override
  public void admit(Write write, Table table) {
    List<Integer> key = KeyPart.columns(table.layout().distributionKey());
    require(Collections.disjoint(write.updatedColumns(), key), "a distribution key is not updated");
    require(
        key.stream()
            .allMatch(column -> table.rejectsNull(column) || !write.mayInsertNull(table, column)),
        "a distribution key is not NULL");
    require(
        table.layout().storage() != Layout.Storage.COLUMNAR
            || ((write instanceof Write.Insert || write instanceof Write.Copy)
                && !Nodes.contains(write, Write.OnConflict.class)),
        "a columnar table is only appended to");
  }

  @Override
  public boolean tendsToRefuse(Step step, Case schema, Checker.Checked checked) {
    return CitusLimits.exceeded(
        step,
        schema,
        checked,
        Nodes.find(step, Variant.Setting.class).contains(REPARTITION.setting()));
  }

  /** Distributing and dropping a table take as long as thirty reads. */
  @Override
  public int readsPerCase() {
    return 200;
  }

  @Override
  public List<Refusal> refusals() {
    return Lists.concat(REFUSALS, Refusal.UNKNOWN_SWITCH);
  }

  @Override
  public List<Switch> switches() {
    return Lists.concat(SWITCHES, PostgresDialect.plannerSwitches(version(), 0.015));
  }

  /** {@code force_generic_plan} is refused for statements on several shards. */
  @Override
  public Optional<Variant.Setting> genericPlan() {
    return Optional.empty();
  }

  @Override
  public List<String> audit(Table table, Step.Audit.Subject subject) {
    String name = Names.quote(Names.table(table.id()));
    List<Integer> key = KeyPart.columns(table.layout().distributionKey());
    return switch (subject) {
      // A hash partition's constraint names its parent by the coordinator's OID, which no worker
      // knows.
      case PARTITIONS ->
          Nodes.contains(table.layout(), Partitioning.ByHash.class)
                  && table.layout().distribution() != Distribution.Whole.LOCAL
              ? List.of()
              : DeclarativePartitions.audit(table);
      case SHARDS ->
          key.isEmpty()
              ? List.of()
              : List.of(
                  "SELECT count(*) AS misplaced FROM run_command_on_shards("
                      + name
                      + ", $$SELECT coalesce(json_agg(format('%%s', "
                      + Names.column(key.getFirst())
                      + ")), '[]') FROM %s$$) shard,"
                      + " json_array_elements_text(shard.result::json) k WHERE get_shard_id_for_distribution_column("
                      + name
                      + ", k::"
                      + Names.type(table.column(key.getFirst()).type())
                      + ") <> shard.shardid");
      case REPLICAS ->
          table.layout().distribution() != Distribution.Whole.REPLICATED
              ? List.of()
              : List.of(
                  "SELECT count(DISTINCT result) - 1 AS misplaced FROM run_command_on_placements("
                      + name
                      + ", $$SELECT md5(coalesce(string_agg(t::text, ',' ORDER BY t::text), '')) FROM %s t$$)");
    };
  }

  @Override
  public PartitionSyntax partitions() {
    return new DeclarativePartitions(this);
  }

  /** Dropping a schema fails while it holds both a table and the type of its distribution key. */
  @Override
  public List<String> clear() {
    return List.of(
        IntStream.rangeClosed(1, Case.MAX_TABLES)
            .mapToObj(id -> Names.SCHEMA + "." + Names.table(id))
            .collect(joining(", ", "DROP TABLE IF EXISTS ", " CASCADE")));
  }

  @Override
  public List<String> prepare(Foundation foundation) {
    String shards = "SET citus.shard_count = 4";
    return foundation.needs().contains(Foundation.Need.COLUMNAR)
        ? List.of("CREATE EXTENSION IF NOT EXISTS citus_columnar", shards)
        : List.of(shards);
  }

  /**
   * Citus cannot send operators, classes, casts, base types or range types to its workers. They are
   * created on each node, then recorded as present there.
   */
  @Override
  public List<String> declare(Foundation foundation) {
    List<String> statements = new ArrayList<>();
    List<String> byHand = new ArrayList<>();
    for (Declaration declared : foundation.declarations()) {
      boolean propagates =
          !(declared instanceof OperatorFamily
              || declared instanceof CustomType.BaseType
              || declared instanceof CustomType.RangeType);
      (propagates ? statements : byHand).addAll(DeclarationPrinter.print(declared, this));
    }
    if (!byHand.isEmpty()) {
      String path = "SET LOCAL search_path = " + foundation.searchPath();
      statements.add(
          "SELECT 1 / bool_and(success)::int4 AS all_succeeded FROM run_command_on_all_nodes($ddl$DO $do$BEGIN\n"
              + Script.text(
                  Lists.concat(
                      List.of("SET LOCAL citus.enable_ddl_propagation = off", path), byHand))
              + "END$do$ $ddl$)");
      statements.add(
          "INSERT INTO pg_dist_object (classid, objid, objsubid) SELECT classid, objid, 0 FROM pg_depend WHERE refclassid = 'pg_namespace'::regclass AND refobjid IN ("
              + Names.list(foundation.schemas(), schema -> Names.quote(schema) + "::regnamespace")
              + ") ON CONFLICT DO NOTHING");
    }
    return statements;
  }

  @Override
  public String storage(Table table) {
    return table.layout().storage() == Layout.Storage.COLUMNAR ? " USING columnar" : "";
  }

  @Override
  public List<String> distribute(Table table) {
    String name = Names.quote(Names.table(table.id()));
    if (table.layout().distribution() instanceof Distribution.Hashed hashed) {
      String key =
          table.layout().has(Layout.Past.CHANGED_KEY)
              ? TablePrinter.OLD_KEY
              : TablePrinter.key(table, hashed.key());
      return List.of(
          "SELECT create_distributed_table("
              + name
              + ", "
              + Names.quote(key)
              + (hashed.apart() ? ", shard_count => 3)" : ")"));
    }
    return switch ((Distribution.Whole) table.layout().distribution()) {
      case REPLICATED -> List.of("SELECT create_reference_table(" + name + ")");
      case MANAGED_LOCAL -> List.of("SELECT citus_add_local_table_to_metadata(" + name + ")");
      case SINGLE_SHARD -> List.of("SELECT create_distributed_table(" + name + ", NULL)");
      case LOCAL, RANDOM -> List.of();
    };
  }

  @Override
  public String redistribute(Table table) {
    return "SELECT alter_distributed_table("
        + Names.quote(Names.table(table.id()))
        + ", distribution_column => "
        + Names.quote(TablePrinter.key(table, table.layout().distributionKey()))
        + ")";
  }
}
