package dev.shardfuzz.model.dialects;

import static dev.shardfuzz.model.Invalid.require;

import dev.shardfuzz.model.Case;
import dev.shardfuzz.model.Nodes;
import dev.shardfuzz.model.features.Feature;
import dev.shardfuzz.model.print.Foundation;
import dev.shardfuzz.model.statements.From;
import dev.shardfuzz.model.statements.Step;
import dev.shardfuzz.model.statements.Variant;
import dev.shardfuzz.model.statements.Write;
import dev.shardfuzz.model.tables.Layout;
import dev.shardfuzz.model.tables.Table;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Single-node PostgreSQL, whose partitions and {@code postgres_fdw} tables stand in for shards. */
final class PostgresDialect extends VersionedDialect {
  private static final List<Refusal> REFUSALS =
      List.of(
          Refusal.UNSUPPORTED,
          Refusal.of(
              "08001",
              "could not connect to server \"" + DeclarativePartitions.SERVER,
              "postgres_fdw cannot reach this server through its socket without a password"));

  PostgresDialect(int version) {
    super(
        Engine.POSTGRES,
        version,
        new Capabilities(version)
            .plus(
                version >= Feature.FOREIGN_PARTITIONS.since()
                    ? List.of(Feature.FOREIGN_PARTITIONS)
                    : List.of())
            .minus(version < 906 ? List.of(Feature.COMBINE_FUNCTION) : List.of()));
  }

  /** The switches of PostgreSQL's planner, which the engines built on it keep. */
  static List<Switch> plannerSwitches(int version, double chance) {
    List<Switch> switches = new ArrayList<>();
    Stream.of("hashjoin", "mergejoin", "nestloop", "seqscan", "hashagg", "sort")
        .forEach(method -> switches.add(Switch.off("enable_" + method, chance)));
    switches.add(Switch.of("constraint_exclusion", "on", chance));
    if (version >= 1100) {
      switches.add(Switch.of("enable_partitionwise_join", "on", 3 * chance));
      switches.add(Switch.of("enable_partitionwise_aggregate", "on", 3 * chance));
      switches.add(Switch.off("enable_partition_pruning", chance / 3));
    }
    return switches;
  }

  @Override
  public void admit(Table table, Case schema) {
    table
        .foreignKey()
        .ifPresent(key ->
            require(
                schema.table(key.table()).layout().partitioning().isEmpty(),
                "a foreign key refers to a plain table"));
  }

  /** A row whose key is updated stays in its foreign partition, by design. */
  @Override
  public void admit(Write write, Table table) {
    if (table.layout().storage() == Layout.Storage.FOREIGN) {
      require(
          !(write instanceof Write.Merge)
              && !Nodes.contains(write, Write.OnConflict.class)
              && Collections.disjoint(write.updatedColumns(), table.layout().placingColumns()),
          "postgres_fdw can run the write");
      // Its scans start one after the other, and each sees what the statement has written so far.
      require(
          Nodes.find(write, From.TableRef.class).stream()
                  .filter(ref -> ref.table() == table.id())
                  .count()
              == 1,
          "a write through postgres_fdw does not read its own table");
    }
  }

  @Override
  public List<Refusal> refusals() {
    return REFUSALS;
  }

  @Override
  public List<Switch> switches() {
    return plannerSwitches(version(), 0.15);
  }

  @Override
  public Optional<Variant.Setting> genericPlan() {
    return version() >= 1200
        ? Optional.of(new Variant.Setting("plan_cache_mode", "force_generic_plan"))
        : Optional.empty();
  }

  @Override
  public List<String> audit(Table table, Step.Audit.Subject subject) {
    return subject == Step.Audit.Subject.PARTITIONS
        ? DeclarativePartitions.audit(table)
        : List.of();
  }

  @Override
  public PartitionSyntax partitions() {
    return new DeclarativePartitions(this);
  }

  @Override
  public List<String> prepare(Foundation foundation) {
    if (!foundation.needs().contains(Foundation.Need.FOREIGN_SERVER)) {
      return List.of();
    }
    String server = DeclarativePartitions.SERVER;
    return List.of(
        "CREATE EXTENSION IF NOT EXISTS postgres_fdw SCHEMA public",
        "DO $$BEGIN EXECUTE format('CREATE SERVER IF NOT EXISTS "
            + server
            + " FOREIGN DATA WRAPPER postgres_fdw OPTIONS (host %L, port %L, dbname %L)',"
            + " split_part(current_setting('unix_socket_directories'), ',', 1), current_setting('port'), current_database());"
            + " EXECUTE format('CREATE USER MAPPING IF NOT EXISTS FOR CURRENT_USER SERVER "
            + server
            + " OPTIONS (user %L)', current_user); END$$");
  }
}
