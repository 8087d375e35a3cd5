package dev.shardfuzz.findings.identity;

import dev.shardfuzz.model.features.Feature;
import java.util.Collections;
import java.util.EnumSet;
import java.util.Set;
import java.util.function.BinaryOperator;
import java.util.stream.Collectors;

/** Picks, from the roles that a minimal case still has, those that say which bug it is. */
final class Trigger {
  /** What a query needs to have two relations or any condition at all. */
  static final Set<Feature> SCAFFOLDING =
      EnumSet.of(
          Feature.INNER_JOIN,
          Feature.DERIVED_TABLE,
          Feature.CONSTANT_PREDICATE,
          Feature.FUNCTION,
          Feature.RETURNING,
          Feature.TRANSACTION);

  private static final Set<Feature> KINDS_OF_WRITE =
      EnumSet.of(
          Feature.INSERT,
          Feature.INSERT_SELECT,
          Feature.UPDATE,
          Feature.UPDATE_FROM,
          Feature.DELETE,
          Feature.DELETE_USING);

  /** Some column has to be the distribution key, so a minimal table's only column always is. */
  private static final Set<Feature> DISTRIBUTION_KEY =
      EnumSet.of(
          Feature.DISTRIBUTION_KEY_FILTER,
          Feature.DISTRIBUTION_KEY_JOIN,
          Feature.DISTRIBUTION_KEY_GROUPING);

  /** With these, an equality may not be the one that the key is hashed by. */
  private static final Set<Feature> OTHER_EQUALITY =
      EnumSet.of(
          Feature.FOREIGN_EQUALITY,
          Feature.CROSS_TYPE_COMPARISON,
          Feature.PADDED_COMPARISON,
          Feature.COLLATION,
          Feature.GROUP_BY_USING);

  private static final Set<Feature> OTHER_KEYS =
      EnumSet.of(
          Feature.PARTITION_KEY_FILTER,
          Feature.PARTITION_KEY_JOIN,
          Feature.INDEX_KEY_FILTER,
          Feature.INDEX_KEY_JOIN);

  /**
   * What only leads the way to faulty code. A wrong result depends on more of its case than a
   * failure does.
   */
  private static final Set<Feature> PATH_TO_A_FAILURE =
      EnumSet.of(
          Feature.REPLICATED,
          Feature.RANDOMLY_DISTRIBUTED,
          Feature.LOCAL_TABLE,
          Feature.MODULO_DISTRIBUTED,
          Feature.NODE_SUBSET,
          Feature.NOT_NULL,
          Feature.CHECK_CONSTRAINT,
          Feature.PRIMARY_KEY,
          Feature.IN_LIST,
          Feature.NULL_TEST,
          Feature.OR,
          Feature.NOT,
          Feature.CAST,
          Feature.CROSS_TYPE_COMPARISON,
          Feature.PADDED_COMPARISON);

  /** What a rarer construct comes with, and is left out next if the rest still tells. */
  private static final Set<Feature> COMPANIONS =
      EnumSet.of(
          Feature.CTE,
          Feature.INSERT,
          Feature.INSERT_SELECT,
          Feature.DELETE,
          Feature.UPDATE,
          Feature.AGGREGATE,
          Feature.CORRELATION,
          Feature.LIMIT);

  private Trigger() {}

  /**
   * @param features those of the minimal case
   */
  static Set<Feature> of(Set<Feature> features, boolean failure) {
    Set<Feature> roles = Roles.of(features);
    if (comparesOnlyACount(features)) {
      roles.remove(Feature.CROSS_TYPE_COMPARISON);
    }
    BinaryOperator<Set<Feature>> drop = failure ? Trigger::coarser : Trigger::without;
    Set<Feature> trigger = drop.apply(roles, SCAFFOLDING);
    if (!roles.contains(Feature.REPLICATED)) {
      trigger = drop.apply(trigger, Set.of(Feature.NO_FROM));
    }
    if (roles.contains(Feature.MODIFYING_CTE)) {
      trigger = without(trigger, KINDS_OF_WRITE);
    }
    if (Collections.disjoint(roles, OTHER_EQUALITY) || !Collections.disjoint(roles, OTHER_KEYS)) {
      trigger = drop.apply(trigger, DISTRIBUTION_KEY);
    }
    return failure ? coarser(coarser(trigger, PATH_TO_A_FAILURE), COMPANIONS) : trigger;
  }

  /** A count is an int8, and a reduced case compares it with an int4. */
  private static boolean comparesOnlyACount(Set<Feature> features) {
    return features.contains(Feature.AGGREGATE)
        && features.stream()
            .filter(feature -> feature.group() == Feature.Group.TYPE)
            .allMatch(Set.of(Feature.BOOL, Feature.INT4, Feature.INT8)::contains);
  }

  /** A run steers around whatever contains a crash's trigger, so that must stay telling. */
  private static Set<Feature> coarser(Set<Feature> trigger, Set<Feature> dropped) {
    Set<Feature> core = without(trigger, dropped);
    return core.size() > 1
            || core.stream()
                .anyMatch(role ->
                    role.group() == Feature.Group.TYPE || role.group() == Feature.Group.FAMILY)
        ? core
        : trigger;
  }

  /** Never leaves nothing. */
  private static Set<Feature> without(Set<Feature> roles, Set<Feature> dropped) {
    Set<Feature> rest =
        roles.stream()
            .filter(role -> !dropped.contains(role))
            .collect(Collectors.toCollection(() -> EnumSet.noneOf(Feature.class)));
    return rest.isEmpty() ? roles : rest;
  }
}
