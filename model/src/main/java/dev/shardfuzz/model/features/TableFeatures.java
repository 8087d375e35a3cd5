package dev.shardfuzz.model.features;

import dev.shardfuzz.model.Nodes;
import dev.shardfuzz.model.expressions.Expr;
import dev.shardfuzz.model.families.AccessMethod;
import dev.shardfuzz.model.tables.Column;
import dev.shardfuzz.model.tables.Distribution;
import dev.shardfuzz.model.tables.Index;
import dev.shardfuzz.model.tables.KeyPart;
import dev.shardfuzz.model.tables.Layout;
import dev.shardfuzz.model.tables.Partitioning;
import dev.shardfuzz.model.tables.Table;
import dev.shardfuzz.model.types.CollatedText;
import java.util.Optional;
import java.util.Set;

/** The features of a table: its types, constraints, layout and size. */
public final class TableFeatures {
  private TableFeatures() {}

  public static Set<Feature> of(Table table) {
    Uses uses = new Uses();
    add(table, uses);
    return uses.features();
  }

  static void add(Table table, Uses uses) {
    Layout layout = table.layout();
    for (Column column : table.columns()) {
      Nodes.walk(column, node -> TypeFeatures.add(node, uses));
      uses.addIf(column.notNull(), Feature.NOT_NULL, table);
      uses.addIf(column.defaultValue().isPresent(), Feature.COLUMN_DEFAULT, table);
    }
    Nodes.walk(layout, node -> TypeFeatures.add(node, uses));
    uses.addIf(!table.primaryKey().isEmpty(), Feature.PRIMARY_KEY, table);
    uses.addIf(!table.checks().isEmpty(), Feature.CHECK_CONSTRAINT, table);
    uses.addIf(table.foreignKey().isPresent(), Feature.FOREIGN_KEY, table);
    uses.addIf(table.rowCount() == 0, Feature.EMPTY_TABLE, table);
    uses.addIf(table.bulk().isPresent(), Feature.LARGE_TABLE, table);
    uses.addIf(layout.analyzed(), Feature.STATISTICS, table);
    layout.past().ifPresent(past -> uses.add(Feature.valueOf(past.name()), table));
    addDistribution(layout.distribution(), uses);
    uses.addIf(!layout.nodes().isEmpty(), Feature.NODE_SUBSET, table);
    layout.partitioning().ifPresent(top -> top.levels().forEach(level -> addLevel(level, uses)));
    of(layout.storage()).ifPresent(feature -> uses.add(feature, table));
    for (Index index : layout.indexes()) {
      uses.add(Feature.INDEX, index);
      add(index, uses);
    }
  }

  static void add(Index index, Uses uses) {
    uses.addIf(index.method() == AccessMethod.HASH, Feature.HASH_INDEX, index);
    uses.addIf(index.method() == AccessMethod.BITMAP, Feature.BITMAP_INDEX, index);
    uses.addIf(index.predicate().isPresent(), Feature.PARTIAL_INDEX, index);
    for (KeyPart part : index.key()) {
      boolean collated =
          part.expression() instanceof Expr.Cast cast && cast.type() instanceof CollatedText;
      uses.addIf(collated, Feature.INDEX_COLLATION, index);
      uses.addIf(!collated && part.column().isEmpty(), Feature.EXPRESSION_INDEX, index);
      uses.addIf(part.operatorClass().isPresent(), Feature.INDEX_CLASS, index);
    }
  }

  public static Optional<Feature> of(Layout.Storage storage) {
    return switch (storage) {
      case HEAP -> Optional.empty();
      case INHERITED -> Optional.of(Feature.INHERITANCE);
      case APPEND_ROW -> Optional.of(Feature.APPEND_OPTIMIZED);
      case APPEND_COLUMN, COLUMNAR -> Optional.of(Feature.COLUMNAR);
      case CONNECTOR -> Optional.of(Feature.POSTGRESQL_CONNECTOR);
      case FOREIGN -> Optional.of(Feature.FOREIGN_PARTITIONS);
    };
  }

  public static Feature of(Distribution.Whole distribution) {
    return switch (distribution) {
      case LOCAL -> Feature.LOCAL_TABLE;
      case REPLICATED -> Feature.REPLICATED;
      case RANDOM -> Feature.RANDOMLY_DISTRIBUTED;
      case MANAGED_LOCAL -> Feature.MANAGED_LOCAL_TABLE;
      case SINGLE_SHARD -> Feature.SINGLE_SHARD;
    };
  }

  private static void addDistribution(Distribution distribution, Uses uses) {
    if (distribution instanceof Distribution.Hashed hashed) {
      uses.add(Feature.HASH_DISTRIBUTED, hashed);
      uses.addIf(hashed.modulo(), Feature.MODULO_DISTRIBUTED, hashed);
      uses.addIf(hashed.apart(), Feature.NOT_COLOCATED, hashed);
      uses.addIf(hashed.key().size() > 1, Feature.MULTI_COLUMN_DISTRIBUTION, hashed);
      uses.addIf(
          hashed.key().stream().anyMatch(part -> !part.isPlain()),
          Feature.DISTRIBUTION_CLASS,
          hashed);
    } else {
      uses.add(of((Distribution.Whole) distribution), distribution);
    }
  }

  private static void addLevel(Partitioning level, Uses uses) {
    uses.add(Feature.PARTITIONED, level);
    uses.addIf(level.bounds() instanceof Partitioning.ByRange, Feature.RANGE_PARTITIONS, level);
    uses.addIf(level.bounds() instanceof Partitioning.ByList, Feature.LIST_PARTITIONS, level);
    uses.addIf(level.bounds() instanceof Partitioning.ByHash, Feature.HASH_PARTITIONS, level);
    uses.addIf(level.isStepped(), Feature.PARTITION_EVERY, level);
    uses.addIf(level.withDefault(), Feature.DEFAULT_PARTITION, level);
    uses.addIf(level.below().isPresent(), Feature.SUBPARTITIONS, level);
    uses.addIf(level.key().size() > 1, Feature.MULTI_COLUMN_PARTITION_KEY, level);
    for (KeyPart part : level.key()) {
      uses.addIf(part.column().isEmpty(), Feature.PARTITION_EXPRESSION, level);
      uses.addIf(part.operatorClass().isPresent(), Feature.PARTITION_CLASS, level);
    }
  }
}
