package dev.shardfuzz.model.dialects;

import static dev.shardfuzz.model.Invalid.require;

import dev.shardfuzz.model.Case;
import dev.shardfuzz.model.Lists;
import dev.shardfuzz.model.Nodes;
import dev.shardfuzz.model.expressions.Expr;
import dev.shardfuzz.model.families.AccessMethod;
import dev.shardfuzz.model.features.Feature;
import dev.shardfuzz.model.print.Foundation;
import dev.shardfuzz.model.print.Names;
import dev.shardfuzz.model.print.TablePrinter;
import dev.shardfuzz.model.statements.Select;
import dev.shardfuzz.model.statements.Step;
import dev.shardfuzz.model.statements.Variant;
import dev.shardfuzz.model.statements.Write;
import dev.shardfuzz.model.tables.Distribution;
import dev.shardfuzz.model.tables.KeyPart;
import dev.shardfuzz.model.tables.Layout;
import dev.shardfuzz.model.tables.Table;
import dev.shardfuzz.model.types.Builtin;
import dev.shardfuzz.model.types.CustomType;
import dev.shardfuzz.model.types.SqlType;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Greenplum 6, on PostgreSQL 9.4; or Greenplum 7 and its heirs, on PostgreSQL 12 or later. */
final class GreenplumDialect extends VersionedDialect {
  /** A case starts under the planner, so a finding names ORCA only if it needs ORCA. */
  private static final Switch ORCA = Switch.of("optimizer", "on", 0.6);

  /** The PostgreSQL of Greenplum 7, the first with declarative partitions. */
  private static final int DECLARATIVE = 1200;

  private static final String PLANNER = "SET optimizer = off";

  private static final List<Refusal> REFUSALS =
      List.of(
          Refusal.UNSUPPORTED,
          Refusal.of("0AM01", "", "Greenplum's own code for what it does not support yet"),
          Refusal.ofAFullNode("58M01"),
          Refusal.of(
              "54000", "slices are allowed in a query", "the plan would start too many processes"),
          Refusal.of(
              "53000",
              "^insufficient memory reserved for statement",
              "each node of a plan is charged to statement_mem"),
          Refusal.of("42P16", "UNIQUE|unique", "a randomly distributed table has no unique index"),
          Refusal.of(
              "23505",
              "^UNIQUE index must contain all columns",
              "a unique index must cover the distribution key"));

  private static final List<Feature> CLASSIC_PARTITIONS =
      List.of(
          Feature.PARTITIONED,
          Feature.RANGE_PARTITIONS,
          Feature.LIST_PARTITIONS,
          Feature.DEFAULT_PARTITION,
          Feature.SUBPARTITIONS,
          Feature.ATTACHED_PARTITION,
          Feature.INSERT_INTO_PARTITION,
          Feature.PARTITION_AUDIT,
          Feature.PARTITION_KEY_FILTER,
          Feature.PARTITION_KEY_JOIN);

  private static final List<SqlType> WITHOUT_BITMAP_CLASS =
      List.of(Builtin.UUID, Builtin.JSONB, Builtin.CITEXT);

  GreenplumDialect(int version) {
    super(
        Engine.GREENPLUM,
        version,
        new Capabilities(version)
            .plus(Capabilities.DISTRIBUTED)
            .plus(CLASSIC_PARTITIONS)
            .plus(version < DECLARATIVE ? List.of(Feature.PARTITION_EVERY) : List.of())
            .plus(
                List.of(
                    Feature.MULTI_COLUMN_DISTRIBUTION,
                    Feature.DISTRIBUTION_CLASS,
                    Feature.RANDOMLY_DISTRIBUTED,
                    Feature.APPEND_OPTIMIZED,
                    Feature.BITMAP_INDEX,
                    Feature.GROUPING_SETS,
                    Feature.EMPTY_GROUPING))
            // Foreign keys are not enforced, builds lack ICU, and its reading of GROUP BY under
            // USING is arguable.
            .minus(
                List.of(
                    Feature.LOCAL_TABLE,
                    Feature.FOREIGN_KEY,
                    Feature.ICU_COLLATION,
                    Feature.NONDETERMINISTIC_COLLATION,
                    Feature.GROUP_BY_USING,
                    Feature.MERGE)));
  }

  private boolean isClassic() {
    return version() < DECLARATIVE;
  }

  @Override
  public Distribution plainDistribution(Table table) {
    return Distribution.Hashed.on(table.columns().getFirst().id());
  }

  @Override
  public void admit(Table table, Case schema) {
    Layout layout = table.layout();
    require(layout.storage() != Layout.Storage.COLUMNAR, "Greenplum has the storage");
    require(
        layout.distribution() != Distribution.Whole.REPLICATED
            || (layout.partitioning().isEmpty() && layout.storage() != Layout.Storage.INHERITED),
        "a replicated table has no children");
    require(
        layout.distribution() != Distribution.Whole.RANDOM || table.primaryKey().isEmpty(),
        "a random table has no primary key");

    layout.indexes().stream()
        .filter(index -> index.method() == AccessMethod.BITMAP)
        .flatMap(index -> KeyPart.columns(index.key()).stream())
        .map(column -> table.column(column).type().base())
        .forEach(type ->
            require(
                !(type instanceof CustomType || WITHOUT_BITMAP_CLASS.contains(type)),
                "a bitmap index has a class for its key"));
    require(
        !layout.has(Layout.Past.ATTACHED_PARTITION) || table.primaryKey().isEmpty(),
        "an exchanged partition has no key");
  }

  @Override
  public void admit(Write write, Table table) {}

  @Override
  public void admit(Step step, Case schema) {
    if (version() >= DECLARATIVE) {
      return;
    }
    if (step instanceof Step.UniqueIndex unique) {
      require(
          KeyPart.columns(unique.index().key())
              .containsAll(KeyPart.columns(schema.table(unique.table()).layout().partitionKey())),
          "a unique index holds across classic partitions only if it has their key");
    }
    require(
        Nodes.find(step, Select.class).stream().noneMatch(GreenplumDialect::mayConfuseSortKeys),
        "a column that is sorted under another order is not also cast to its own type");
  }

  /** This parser drops a cast that only takes away a length, and then sees one sort key twice. */
  private static boolean mayConfuseSortKeys(Select select) {
    return select.sort().keys().stream().anyMatch(key -> key.using().isPresent())
        && Nodes.find(select, Expr.Cast.class).stream()
            .anyMatch(cast -> cast.type() == Builtin.VARCHAR || cast.type() == Builtin.NUMERIC);
  }

  @Override
  public List<Refusal> refusals() {
    return Lists.concat(REFUSALS, Refusal.UNKNOWN_SWITCH);
  }

  @Override
  public List<Switch> switches() {
    List<Switch> switches =
        new ArrayList<>(
            List.of(
                ORCA,
                Switch.off("gp_enable_direct_dispatch", 0.03),
                Switch.off("gp_enable_multiphase_agg", 0.03),
                Switch.of("enable_nestloop", "on", 0.1),
                Switch.of("enable_mergejoin", "on", 0.1)));
    Stream.of("hashjoin", "seqscan", "hashagg")
        .forEach(method -> switches.add(Switch.off("enable_" + method, 0.06)));
    Stream.of(
            "partition_selection",
            "bitmapscan",
            "indexjoin",
            "hashagg",
            "motion_redistribute",
            "motion_broadcast")
        .forEach(
            method -> switches.add(Switch.off("optimizer_enable_" + method, 0.04).under(ORCA)));
    // On small tables, ORCA takes a nested loop or an index only when it has to.
    Stream.of("hashjoin", "tablescan")
        .forEach(
            method -> switches.add(Switch.off("optimizer_enable_" + method, 0.12).under(ORCA)));
    switches.add(Switch.of("optimizer_force_multistage_agg", "on", 0.08).under(ORCA));
    return switches;
  }

  @Override
  public Optional<Variant.Setting> settingFor(String optimizer) {
    return Optional.of(ORCA.setting()).filter(setting -> optimizer.equals("ORCA"));
  }

  @Override
  public Optional<String> optimizerAskedBy(List<Variant.Setting> settings) {
    return Optional.of(settings.contains(ORCA.setting()) ? "ORCA" : "planner");
  }

  @Override
  public Optional<Variant.Setting> genericPlan() {
    return Optional.empty();
  }

  @Override
  public List<String> audit(Table table, Step.Audit.Subject subject) {
    String name = Names.table(table.id());
    List<KeyPart> key = table.layout().distributionKey();
    return switch (subject) {
      case PARTITIONS ->
          isClassic() ? ClassicPartitions.audit(table) : DeclarativePartitions.audit(table);
      // LIMIT gathers the rows, so they are hashed anew on their way into the copy.
      case SHARDS ->
          key.isEmpty()
              ? List.of()
              : List.of(
                  "DROP TABLE IF EXISTS placed",
                  "CREATE TABLE placed AS SELECT gp_segment_id AS found_on, "
                      + Names.columns(KeyPart.columns(key))
                      + " FROM "
                      + name
                      + " LIMIT 1000000 DISTRIBUTED BY ("
                      + TablePrinter.key(table, key)
                      + ")",
                  "SELECT count(*) AS misplaced FROM placed WHERE found_on <> gp_segment_id");
      case REPLICAS ->
          table.layout().distribution() != Distribution.Whole.REPLICATED
              ? List.of()
              : List.of(
                  "SELECT count(*) AS misplaced FROM (SELECT content FROM (SELECT gp_execution_segment() AS segment, t::text AS content, count(*) AS copies FROM gp_dist_random("
                      + Names.quote(name)
                      + ") t GROUP BY 1, 2) held"
                      + " GROUP BY content HAVING min(copies) <> max(copies) OR count(*) <> (SELECT numsegments FROM gp_distribution_policy WHERE localoid = "
                      + Names.quote(name)
                      + "::regclass)) unequal");
    };
  }

  @Override
  public PartitionSyntax partitions() {
    return isClassic() ? new ClassicPartitions(this) : new DeclarativePartitions(this);
  }

  @Override
  public List<String> prepare(Foundation foundation) {
    return List.of(PLANNER, "SET gp_autostats_mode = none");
  }

  @Override
  public String reset(Variant.Setting setting) {
    return setting.equals(ORCA.setting()) ? PLANNER : super.reset(setting);
  }

  @Override
  public String storage(Table table) {
    return switch (table.layout().storage()) {
      case APPEND_ROW -> isClassic() ? " WITH (appendonly = true)" : " USING ao_row";
      case APPEND_COLUMN ->
          isClassic() ? " WITH (appendonly = true, orientation = column)" : " USING ao_column";
      default -> "";
    };
  }

  @Override
  public String distribution(Table table) {
    if (table.layout().distribution() instanceof Distribution.Hashed hashed) {
      return " DISTRIBUTED BY ("
          + (table.layout().has(Layout.Past.CHANGED_KEY)
              ? TablePrinter.OLD_KEY
              : TablePrinter.key(table, hashed.key()))
          + ")";
    }
    return table.layout().distribution() == Distribution.Whole.REPLICATED
        ? " DISTRIBUTED REPLICATED"
        : " DISTRIBUTED RANDOMLY";
  }

  @Override
  public String redistribute(Table table) {
    return "ALTER TABLE "
        + Names.table(table.id())
        + " SET DISTRIBUTED BY ("
        + TablePrinter.key(table, table.layout().distributionKey())
        + ")";
  }
}
