package dev.shardfuzz.findings.identity;

import dev.shardfuzz.model.features.Feature;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The part of a trigger that a fingerprint holds. One bug has many minimal cases: each needs the
 * construct that the engine gets wrong, and one of many ways to lead it to the faulty plan. The
 * rarer a role, the likelier it is that construct, so commoner ones count only until enough is
 * said.
 */
final class Essence {
  /** Engines have little code for these, so one of them nearly names a bug. */
  private static final Set<Feature> TELLING =
      EnumSet.of(
          Feature.NO_COMMUTATOR,
          Feature.NO_NEGATOR,
          Feature.MUTABLE_FUNCTION,
          Feature.AGGREGATE_NAMED_SUM,
          Feature.COMBINE_FUNCTION,
          Feature.OFF_PATH_SCHEMA,
          Feature.DISTRIBUTION_CLASS,
          Feature.PARTITION_EXPRESSION,
          Feature.PARTITION_CLASS,
          Feature.MULTI_COLUMN_PARTITION_KEY,
          Feature.INHERITANCE,
          Feature.FOREIGN_PARTITIONS,
          Feature.PARTIAL_INDEX,
          Feature.EXPRESSION_INDEX,
          Feature.INDEX_CLASS,
          Feature.INDEX_COLLATION,
          Feature.UNIQUE_INDEX,
          Feature.FOREIGN_KEY,
          Feature.DROPPED_COLUMN,
          Feature.ADDED_COLUMN,
          Feature.ALL_ARRAY,
          Feature.DISTINCT_FROM,
          Feature.ROW_COMPARISON,
          Feature.FLOAT_ARITHMETIC,
          Feature.WHOLE_ROW,
          Feature.ALIASED_JOIN,
          Feature.JOIN_USING,
          Feature.LATERAL,
          Feature.RECURSIVE_CTE,
          Feature.AGGREGATE_FILTER,
          Feature.DISTINCT_AGGREGATE,
          Feature.ORDERED_SET_AGGREGATE,
          Feature.GROUPING_SETS,
          Feature.EMPTY_GROUPING,
          Feature.DISTINCT_ON,
          Feature.ORDER_BY_USING,
          Feature.GROUP_BY_USING,
          Feature.SET_RETURNING_FUNCTION,
          Feature.ON_CONFLICT,
          Feature.MERGE,
          Feature.MODIFYING_CTE,
          Feature.INSERT_INTO_PARTITION,
          Feature.KEY_UPDATE,
          Feature.CREATE_TABLE_AS,
          Feature.SAVEPOINT,
          Feature.FOREIGN_EQUALITY,
          Feature.FOREIGN_ORDER,
          Feature.SHADOWED_OPERATORS);

  /** Rare enough to tell two bugs of one telling construct apart. */
  private static final Set<Feature> UNCOMMON =
      EnumSet.of(
          Feature.WINDOW,
          Feature.LIMIT,
          Feature.INTERSECT,
          Feature.UNION,
          Feature.GROUP_BY_EXPRESSION,
          Feature.ORDERED_AGGREGATE,
          Feature.SKIP_LEVEL_CORRELATION,
          Feature.PARAMETERS,
          Feature.COPY);

  /** What mostly chooses a plan, or brings a wrong value into view. Any other role is common. */
  private static final Set<Feature> PATHS =
      EnumSet.of(
          Feature.REPLICATED,
          Feature.RANDOMLY_DISTRIBUTED,
          Feature.LOCAL_TABLE,
          Feature.SINGLE_SHARD,
          Feature.NOT_NULL,
          Feature.CHECK_CONSTRAINT,
          Feature.UNION_ALL,
          Feature.NO_FROM,
          Feature.CTE,
          Feature.INSERT,
          Feature.UPDATE,
          Feature.DELETE,
          Feature.IN_LIST,
          Feature.BETWEEN,
          Feature.OR,
          Feature.NOT,
          Feature.CAST,
          Feature.DISTRIBUTION_KEY_FILTER,
          Feature.DISTRIBUTION_KEY_JOIN,
          Feature.DISTRIBUTION_KEY_GROUPING,
          Feature.PARTITION_KEY_FILTER,
          Feature.PARTITION_KEY_JOIN,
          Feature.INDEX_KEY_FILTER,
          Feature.INDEX_KEY_JOIN,
          Feature.CROSS_TYPE_COMPARISON,
          Feature.SHARD_AUDIT,
          Feature.PARTITION_AUDIT,
          Feature.REPLICA_AUDIT);

  /** Roles that reach the same code, by the one that stands for them. */
  private static final Map<Feature, List<Feature>> ALIKE =
      Map.ofEntries(
          Map.entry(Feature.BASE_TYPE, List.of(Feature.CITEXT)),
          Map.entry(Feature.COMPOSITE, List.of(Feature.ARRAY, Feature.ENUM, Feature.RANGE_TYPE)),
          Map.entry(Feature.LOCAL_TABLE, List.of(Feature.MANAGED_LOCAL_TABLE)),
          Map.entry(
              Feature.PARTITIONED,
              List.of(Feature.HASH_PARTITIONS, Feature.PARTITION_EVERY, Feature.SUBPARTITIONS)),
          Map.entry(
              Feature.INDEX,
              List.of(Feature.PRIMARY_KEY, Feature.BITMAP_INDEX, Feature.HASH_INDEX)),
          Map.entry(
              Feature.DROPPED_COLUMN, List.of(Feature.CHANGED_KEY, Feature.ATTACHED_PARTITION)),
          Map.entry(Feature.NO_FROM, List.of(Feature.VALUES, Feature.FUNCTION_SCAN)),
          Map.entry(Feature.LEFT_JOIN, List.of(Feature.FULL_JOIN)),
          Map.entry(Feature.IN_SUBQUERY, List.of(Feature.EXISTS)),
          Map.entry(Feature.ALL_SUBQUERY, List.of(Feature.NOT_IN_SUBQUERY)),
          Map.entry(Feature.INTERSECT, List.of(Feature.EXCEPT)),
          Map.entry(Feature.GROUP_BY, List.of(Feature.DISTINCT)),
          Map.entry(Feature.WINDOW, List.of(Feature.WINDOW_FRAME)),
          Map.entry(Feature.NULL_TEST, List.of(Feature.TRUTH_TEST)),
          Map.entry(Feature.PARAMETERS, List.of(Feature.GENERIC_PLAN)),
          Map.entry(Feature.INSERT, List.of(Feature.INSERT_SELECT)),
          Map.entry(Feature.UPDATE, List.of(Feature.UPDATE_FROM)),
          Map.entry(Feature.DELETE, List.of(Feature.DELETE_USING)),
          Map.entry(Feature.ON_CONFLICT, List.of(Feature.ON_CONFLICT_UPDATE)));

  /** A role, and those that say it already. */
  private static final Map<Feature, Set<Feature>> IMPLIED_BY =
      Map.of(
          Feature.FOREIGN_EQUALITY, Set.of(Feature.NO_NEGATOR, Feature.NO_COMMUTATOR),
          Feature.FOREIGN_ORDER, Set.of(Feature.NO_NEGATOR, Feature.NO_COMMUTATOR),
          Feature.SHADOWED_OPERATORS, Set.of(Feature.NO_NEGATOR, Feature.NO_COMMUTATOR),
          Feature.GROUP_BY_EXPRESSION,
              Set.of(Feature.GROUPING_SETS, Feature.SET_RETURNING_FUNCTION),
          Feature.CORRELATION, Set.of(Feature.SKIP_LEVEL_CORRELATION));

  private static final Set<Feature> KEYS =
      EnumSet.of(
          Feature.DISTRIBUTION_KEY_FILTER,
          Feature.DISTRIBUTION_KEY_JOIN,
          Feature.PARTITION_KEY_FILTER,
          Feature.PARTITION_KEY_JOIN,
          Feature.INDEX_KEY_FILTER,
          Feature.INDEX_KEY_JOIN);

  /**
   * Roles that tell only together: a key under another meaning of equal or less; the unwritten
   * operator of NULLIF on a type with its own; and two relations that every node has whole.
   */
  private static final List<Pairing> PAIRINGS =
      List.of(
          new Pairing(
              Set.of(
                  Feature.FOREIGN_EQUALITY,
                  Feature.FOREIGN_ORDER,
                  Feature.CROSS_TYPE_COMPARISON,
                  Feature.COLLATION),
              KEYS),
          new Pairing(Set.of(Feature.NULLIF), Set.of(Feature.BASE_TYPE)),
          new Pairing(Set.of(Feature.REPLICATED), Set.of(Feature.NO_FROM)));

  private record Pairing(Set<Feature> one, Set<Feature> other) {
    boolean tells(Feature role, Set<Feature> roles) {
      return (one.contains(role) && !Collections.disjoint(other, roles))
          || (other.contains(role) && !Collections.disjoint(one, roles));
    }
  }

  private Essence() {}

  /**
   * Two telling roles say all. One is enough with the uncommon ones; or else two of any kind but
   * paths.
   */
  static Set<Feature> of(Set<Feature> trigger) {
    Set<Feature> roles = representatives(trigger);
    Set<Feature> telling = those(roles, role -> tells(role, roles));
    if (telling.size() > 1) {
      return telling;
    }
    Set<Feature> rare = those(roles, role -> telling.contains(role) || UNCOMMON.contains(role));
    if (rare.size() > 1 || !telling.isEmpty()) {
      return rare;
    }
    Set<Feature> common = those(roles, Essence::isMoreThanAPath);
    return common.size() > 1 ? common : roles;
  }

  /** An error says much itself, so only the rarest of its roles count. */
  static Set<Feature> ofError(Set<Feature> trigger) {
    Set<Feature> roles = representatives(trigger);
    return Stream.<Predicate<Feature>>of(
            role -> tells(role, roles),
            role -> role.group() == Feature.Group.TYPE,
            UNCOMMON::contains,
            Essence::isMoreThanAPath)
        .map(rank -> those(roles, rank))
        .filter(ranked -> !ranked.isEmpty())
        .findFirst()
        .orElse(roles);
  }

  /** A switch that a crash needs is a telling role itself. */
  static Set<Feature> besideASwitch(Set<Feature> trigger) {
    return those(representatives(trigger), TELLING::contains);
  }

  static boolean isRare(Set<Feature> essence) {
    return essence.stream()
        .allMatch(role -> tells(role, essence) || role.group() == Feature.Group.TYPE);
  }

  static Set<Feature> representatives(Set<Feature> trigger) {
    return trigger.stream()
        .filter(role -> Collections.disjoint(IMPLIED_BY.getOrDefault(role, Set.of()), trigger))
        .map(Essence::representative)
        .collect(Collectors.toSet());
  }

  private static boolean tells(Feature role, Set<Feature> roles) {
    return TELLING.contains(role)
        || PAIRINGS.stream().anyMatch(pairing -> pairing.tells(role, roles));
  }

  private static boolean isMoreThanAPath(Feature role) {
    return !PATHS.contains(role) && !Trigger.SCAFFOLDING.contains(role);
  }

  private static Feature representative(Feature role) {
    return ALIKE.entrySet().stream()
        .filter(entry -> entry.getValue().contains(role))
        .map(Map.Entry::getKey)
        .findFirst()
        .orElse(role);
  }

  private static Set<Feature> those(Set<Feature> roles, Predicate<Feature> kept) {
    return roles.stream().filter(kept).collect(Collectors.toSet());
  }
}
