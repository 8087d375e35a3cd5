package dev.shardfuzz.model.dialects;

import static dev.shardfuzz.model.Invalid.require;

import dev.shardfuzz.model.Case;
import dev.shardfuzz.model.Lists;
import dev.shardfuzz.model.Nodes;
import dev.shardfuzz.model.check.Checker;
import dev.shardfuzz.model.features.Feature;
import dev.shardfuzz.model.print.Foundation;
import dev.shardfuzz.model.print.Names;
import dev.shardfuzz.model.print.TablePrinter;
import dev.shardfuzz.model.statements.From;
import dev.shardfuzz.model.statements.Step;
import dev.shardfuzz.model.statements.Variant;
import dev.shardfuzz.model.statements.Write;
import dev.shardfuzz.model.tables.Distribution;
import dev.shardfuzz.model.tables.Index;
import dev.shardfuzz.model.tables.KeyPart;
import dev.shardfuzz.model.tables.Layout;
import dev.shardfuzz.model.tables.Partitioning;
import dev.shardfuzz.model.tables.Table;
import dev.shardfuzz.model.types.Builtin;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** AntDB, a descendant of Postgres-XC, entered through a coordinator. */
final class AntdbDialect extends VersionedDialect {
  private static final List<Refusal> REFUSALS =
      List.of(
          Refusal.UNSUPPORTED,
          Refusal.ofAFullNode("XX000"),
          Refusal.of(
              "53000",
              "^could not register background process",
              "each session that moves rows takes a background worker on every node"),
          Refusal.of("54001", "^SAVEPOINT is not yet supported", "there are no savepoints"),
          Refusal.of(
              "54001",
              "^WHERE CURRENT OF clause not yet",
              "a cursor's position is not known to datanodes"),
          Refusal.of(
              "42601",
              "^lateral \\(select\\.\\.\\.\\) no support",
              "its grammar leaves out LATERAL subqueries"),
          Refusal.of(
              "XX000",
              "^cluster table not support TABLESAMPLE",
              "a distributed table is not sampled"),
          Refusal.of(
              "42P10", "^Distribute column can't be updated", "a row never moves to another node"),
          Refusal.of(
              "XX000",
              "^Either primary key/unique index is required for a non-FQS DML",
              "only a key finds one row on all replicas"),
          Refusal.of(
              "42830",
              "^Cannot create foreign key",
              "a foreign key is checked within each datanode"),
          Refusal.of("42704", "can not using by modulo$", "a modulo key must fit an int4"));

  private static final Switch NO_SHIPPING = Switch.off("enable_fast_query_shipping", 0.25);

  private static final List<Switch> SWITCHES =
      List.of(
          NO_SHIPPING,
          Switch.off("enable_cluster_plan", 0.15),
          Switch.off("pgxc_enable_remote_query", 0.1),
          Switch.of("enable_pushdown_art", "on", 0.05),
          Switch.off("enable_coordinator_calculate", 0.05),
          Switch.off("enable_hashscan", 0.03),
          Switch.off("enable_remotejoin", 0.03),
          Switch.off("enable_remotegroup", 0.03),
          Switch.off("enable_remotesort", 0.03),
          Switch.off("enable_remotelimit", 0.03));

  AntdbDialect(int version) {
    super(
        Engine.ANTDB,
        version,
        new Capabilities(version)
            .plus(Capabilities.DISTRIBUTED)
            .plus(
                List.of(
                    Feature.DISTRIBUTION_CLASS,
                    Feature.MODULO_DISTRIBUTED,
                    Feature.NODE_SUBSET,
                    Feature.RANDOMLY_DISTRIBUTED))
            .minus(
                List.of(
                    Feature.LOCAL_TABLE, Feature.COLUMNAR, Feature.LATERAL, Feature.SAVEPOINT)));
  }

  @Override
  public Distribution plainDistribution(Table table) {
    return Distribution.Hashed.on(table.columns().getFirst().id());
  }

  @Override
  public void admit(Table table, Case schema) {
    Layout layout = table.layout();
    require(
        layout.distribution() != Distribution.Whole.RANDOM || table.primaryKey().isEmpty(),
        "a random table has no primary key");
    require(
        !isModulo(layout) || table.column(keyOf(layout)).type().base() != Builtin.INT8,
        "a modulo key fits an int4");
    require(
        layout.nodes().isEmpty() || !layout.has(Layout.Past.ATTACHED_PARTITION),
        "an attached partition is on its parent's nodes");
    table
        .foreignKey()
        .ifPresent(key ->
            require(
                canRefer(table, key, schema.table(key.table())), "AntDB takes the foreign key"));
  }

  /** The parent is whole on each of the child's nodes, or both are spread alike by the key. */
  private static boolean canRefer(Table child, Table.ForeignKey key, Table parent) {
    Layout own = child.layout();
    Layout other = parent.layout();
    boolean sameNodes = Set.copyOf(own.nodes()).equals(Set.copyOf(other.nodes()));
    return other.partitioning().isEmpty()
        && (other.distribution() == Distribution.Whole.REPLICATED
            ? sameNodes || other.nodes().isEmpty()
            : sameNodes
                && isModulo(own) == isModulo(other)
                && KeyPart.columns(own.distributionKey()).contains(key.column()));
  }

  @Override
  public void admit(Write write, Table table) {
    List<Integer> updated =
        Lists.concat(
            write.updatedColumns(),
            Nodes.find(write, Write.OnConflict.class).stream()
                .flatMap(conflict -> conflict.updated().stream())
                .toList());
    require(
        Collections.disjoint(updated, KeyPart.columns(table.layout().distributionKey())),
        "a distribution key is not updated");
  }

  @Override
  public boolean tendsToRefuse(Step step, Case schema, Checker.Checked checked) {
    if (step instanceof Step.UniqueIndex unique) {
      return !canBeUnique(unique.index(), schema.table(unique.table()).layout());
    }
    return step instanceof Step.Run run
        && run.statement()
            .write()
            .filter(write -> needsAKey(write, schema.table(write.target().table())))
            .isPresent()
        && !isShippedWhole(run, schema);
  }

  /** Unless its statement is shipped whole, the coordinator writes row by row, on each node. */
  private static boolean needsAKey(Write write, Table table) {
    return (write instanceof Write.Update || write instanceof Write.Delete)
        && table.layout().distribution() == Distribution.Whole.REPLICATED
        && table.primaryKey().isEmpty();
  }

  /** Roughly, for a write to a replicated table. */
  private static boolean isShippedWhole(Step.Run run, Case schema) {
    return run.statement() instanceof Write
        && !Nodes.find(run, Variant.Setting.class).contains(NO_SHIPPING.setting())
        && Nodes.find(run, From.TableRef.class).stream()
            .allMatch(ref ->
                schema.table(ref.table()).layout().distribution() == Distribution.Whole.REPLICATED);
  }

  /**
   * Each datanode checks its own rows, so an index that spans nodes needs their key as a column.
   */
  private static boolean canBeUnique(Index index, Layout layout) {
    return layout.nodes().size() == 1
        || layout.distribution() == Distribution.Whole.REPLICATED
        || (!layout.distributionKey().isEmpty()
            && index.key().stream().allMatch(part -> part.column().isPresent())
            && KeyPart.columns(index.key()).contains(keyOf(layout)));
  }

  @Override
  public List<Refusal> refusals() {
    return Lists.concat(REFUSALS, Refusal.UNKNOWN_SWITCH);
  }

  @Override
  public List<Switch> switches() {
    return Lists.concat(SWITCHES, PostgresDialect.plannerSwitches(version(), 0.04));
  }

  @Override
  public Optional<Variant.Setting> genericPlan() {
    return Engine.POSTGRES.dialect(version()).genericPlan();
  }

  @Override
  public List<String> audit(Table table, Step.Audit.Subject subject) {
    Layout layout = table.layout();
    return switch (subject) {
      // A hash partition's constraint names its parent by an OID that only the coordinator knows.
      case PARTITIONS ->
          Nodes.contains(layout, Partitioning.ByHash.class)
              ? List.of()
              : DeclarativePartitions.audit(table);
      case SHARDS ->
          layout.distributionKey().isEmpty()
              ? List.of()
              : Datanodes.auditShards(table, table.column(keyOf(layout)), byKey(table));
      case REPLICAS ->
          layout.distribution() == Distribution.Whole.REPLICATED
              ? Datanodes.auditReplicas(table)
              : List.of();
    };
  }

  @Override
  public PartitionSyntax partitions() {
    return new DeclarativePartitions(this);
  }

  @Override
  public List<String> prepare(Foundation foundation) {
    return List.of();
  }

  @Override
  public String distribution(Table table) {
    Layout layout = table.layout();
    if (layout.distribution() instanceof Distribution.Hashed) {
      return layout.has(Layout.Past.CHANGED_KEY)
          ? " DISTRIBUTE BY HASH (" + TablePrinter.OLD_KEY + ")"
          : byKey(table);
    }
    return layout.distribution() == Distribution.Whole.REPLICATED
        ? " DISTRIBUTE BY REPLICATION"
        : " DISTRIBUTE BY RANDOM";
  }

  @Override
  public List<String> distribute(Table table) {
    return Datanodes.move(Names.table(table.id()), table.layout().nodes());
  }

  @Override
  public String redistribute(Table table) {
    return "ALTER TABLE " + Names.table(table.id()) + byKey(table);
  }

  private static String byKey(Table table) {
    return " DISTRIBUTE BY %s (%s)"
        .formatted(
            isModulo(table.layout()) ? "MODULO" : "HASH",
            TablePrinter.key(table, table.layout().distributionKey()));
  }

  private static boolean isModulo(Layout layout) {
    return layout.distribution() instanceof Distribution.Hashed hashed && hashed.modulo();
  }

  /** A key has one column. */
  private static int keyOf(Layout layout) {
    return KeyPart.columns(layout.distributionKey()).getFirst();
  }
}
