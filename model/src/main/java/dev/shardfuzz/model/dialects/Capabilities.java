package dev.shardfuzz.model.dialects;

import static dev.shardfuzz.model.features.Feature.APPEND_OPTIMIZED;
import static dev.shardfuzz.model.features.Feature.BITMAP_INDEX;
import static dev.shardfuzz.model.features.Feature.CHANGED_KEY;
import static dev.shardfuzz.model.features.Feature.COLUMNAR;
import static dev.shardfuzz.model.features.Feature.DISTRIBUTION_CLASS;
import static dev.shardfuzz.model.features.Feature.DISTRIBUTION_KEY_FILTER;
import static dev.shardfuzz.model.features.Feature.DISTRIBUTION_KEY_GROUPING;
import static dev.shardfuzz.model.features.Feature.DISTRIBUTION_KEY_JOIN;
import static dev.shardfuzz.model.features.Feature.FOREIGN_PARTITIONS;
import static dev.shardfuzz.model.features.Feature.HASH_DISTRIBUTED;
import static dev.shardfuzz.model.features.Feature.MANAGED_LOCAL_TABLE;
import static dev.shardfuzz.model.features.Feature.MULTI_COLUMN_DISTRIBUTION;
import static dev.shardfuzz.model.features.Feature.NOT_COLOCATED;
import static dev.shardfuzz.model.features.Feature.RANDOMLY_DISTRIBUTED;
import static dev.shardfuzz.model.features.Feature.REPLICATED;
import static dev.shardfuzz.model.features.Feature.REPLICA_AUDIT;
import static dev.shardfuzz.model.features.Feature.SHARD_AUDIT;
import static dev.shardfuzz.model.features.Feature.SINGLE_SHARD;

import dev.shardfuzz.model.features.Feature;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Builds a dialect's set of features from what its PostgreSQL version has. */
final class Capabilities {
  /** What every distributed engine has. */
  static final List<Feature> DISTRIBUTED =
      List.of(
          HASH_DISTRIBUTED,
          REPLICATED,
          CHANGED_KEY,
          COLUMNAR,
          SHARD_AUDIT,
          REPLICA_AUDIT,
          DISTRIBUTION_KEY_FILTER,
          DISTRIBUTION_KEY_JOIN,
          DISTRIBUTION_KEY_GROUPING);

  private static final List<Feature> OF_ONE_ENGINE =
      List.of(
          Feature.PARTITION_EVERY,
          MULTI_COLUMN_DISTRIBUTION,
          DISTRIBUTION_CLASS,
          Feature.MODULO_DISTRIBUTED,
          Feature.NODE_SUBSET,
          NOT_COLOCATED,
          RANDOMLY_DISTRIBUTED,
          MANAGED_LOCAL_TABLE,
          SINGLE_SHARD,
          APPEND_OPTIMIZED,
          BITMAP_INDEX,
          FOREIGN_PARTITIONS,
          Feature.POSTGRESQL_CONNECTOR);

  private final Set<Feature> features = EnumSet.noneOf(Feature.class);

  Capabilities(int version) {
    Stream.of(Feature.values())
        .filter(feature -> feature.since() <= version)
        .forEach(features::add);
    DISTRIBUTED.forEach(features::remove);
    OF_ONE_ENGINE.forEach(features::remove);
  }

  Capabilities plus(List<Feature> more) {
    features.addAll(more);
    return this;
  }

  Capabilities minus(List<Feature> fewer) {
    fewer.forEach(features::remove);
    return this;
  }

  Set<Feature> features() {
    return Collections.unmodifiableSet(features);
  }
}
