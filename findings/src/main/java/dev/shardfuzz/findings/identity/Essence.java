package dev.shardfuzz.findings.identity;

import dev.shardfuzz.model.features.Feature;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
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
          Feature.FINER_ORDER,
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
          Feature.MODULO_DISTRIBUTED,
          Feature.NODE_SUBSET,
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
          Feature.NULLIF,
          Feature.CASE,
          Feature.DISTRIBUTION_KEY_FILTER,
          Feature.DISTRIBUTION_KEY_JOIN,
          Feature.DISTRIBUTION_KEY_GROUPING,
          Feature.PARTITION_KEY_FILTER,
          Feature.PARTITION_KEY_JOIN,
          Feature.INDEX_KEY_FILTER,
          Feature.INDEX_KEY_JOIN,
          Feature.CROSS_TYPE_COMPARISON,
          Feature.PADDED_COMPARISON,
          Feature.SHARD_AUDIT,
          Feature.PARTITION_AUDIT,
          Feature.REPLICA_AUDIT);

  /** Every part of an engine has to mind these, and each can forget to. */
  private static final Set<Feature> WIDESPREAD =
      Set.of(
          Feature.FOREIGN_EQUALITY,
          Feature.FOREIGN_ORDER,
          Feature.SHADOWED_OPERATORS,
          Feature.DROPPED_COLUMN);

  static final Set<Feature> KEYS =
      EnumSet.of(
          Feature.DISTRIBUTION_KEY_FILTER,
          Feature.DISTRIBUTION_KEY_JOIN,
          Feature.PARTITION_KEY_FILTER,
          Feature.PARTITION_KEY_JOIN,
          Feature.INDEX_KEY_FILTER,
          Feature.INDEX_KEY_JOIN);

  /**
   * Roles that tell only together: a key under another meaning of equal or less; an unwritten
   * operator on a type with its own; and two relations that every node has whole.
   */
  private static final List<Pairing> PAIRINGS =
      List.of(
          new Pairing(
              Set.of(
                  Feature.FOREIGN_EQUALITY,
                  Feature.FOREIGN_ORDER,
                  Feature.CROSS_TYPE_COMPARISON,
                  Feature.PADDED_COMPARISON,
                  Feature.COLLATION),
              KEYS),
          new Pairing(Set.of(Feature.NULLIF, Feature.JOIN_USING), Set.of(Feature.BASE_TYPE)),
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
    if (trigger.contains(Feature.ENUM)) {
      // Its values are OIDs, which differ with each node and try. The rest may be needed only by
      // luck.
      return Set.of(Feature.ENUM);
    }
    Set<Feature> roles = Synonyms.resolve(trigger);
    Set<Feature> telling = those(roles, role -> tells(role, roles));
    if (telling.size() > 1) {
      return telling;
    }
    Set<Feature> rare = those(roles, role -> telling.contains(role) || UNCOMMON.contains(role));
    if (!telling.isEmpty()) {
      // A limit mostly keeps a subquery from being pulled up.
      return those(rare, role -> role != Feature.LIMIT);
    }
    if (rare.size() > 1) {
      return rare;
    }
    Set<Feature> common = those(roles, Essence::isMoreThanAPath);
    return common.size() > 1 ? common : roles;
  }

  /** An error says much itself, so only the rarest of its roles count. */
  static Set<Feature> ofError(Set<Feature> trigger) {
    Set<Feature> roles = Synonyms.resolve(trigger);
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
    return those(Synonyms.resolve(trigger), TELLING::contains);
  }

  static boolean isRare(Set<Feature> essence) {
    return essence.stream()
        .allMatch(role -> tells(role, essence) || role.group() == Feature.Group.TYPE);
  }

  /** Whether a wrong result that has all of this essence is hardly another bug. */
  static boolean isSpecific(Set<Feature> essence) {
    return essence.stream().anyMatch(role -> tells(role, essence) && !WIDESPREAD.contains(role));
  }

  /** The roles that name a bug whatever its symptom: two telling constructs, or else none. */
  static Set<Feature> name(Set<Feature> trigger) {
    Set<Feature> roles = Synonyms.resolve(trigger);
    Set<Feature> telling = those(roles, role -> tells(role, roles));
    return telling.size() > 1 && Collections.disjoint(telling, KEYS) ? telling : Set.of();
  }

  /** Whether a trigger has all of another, which is more than one role, and nothing rare beside. */
  static boolean addsNothingRare(Set<Feature> longer, Set<Feature> shorter) {
    Set<Feature> all = Synonyms.resolve(longer);
    Set<Feature> part = Synonyms.resolve(shorter);
    return part.size() > 1
        && all.containsAll(part)
        && all.stream()
            .noneMatch(
                role -> !part.contains(role) && (tells(role, all) || UNCOMMON.contains(role)));
  }

  static boolean differOnlyInType(Set<Feature> one, Set<Feature> other) {
    Predicate<Feature> untyped = role -> role.group() != Feature.Group.TYPE;
    Set<Feature> rest = those(Synonyms.resolve(one), untyped);
    return !rest.isEmpty() && rest.equals(those(Synonyms.resolve(other), untyped));
  }

  static boolean shareARareRole(Set<Feature> one, Set<Feature> other) {
    return Synonyms.resolve(one).stream()
        .filter(Synonyms.resolve(other)::contains)
        .anyMatch(role -> TELLING.contains(role) || UNCOMMON.contains(role));
  }

  private static boolean tells(Feature role, Set<Feature> roles) {
    return TELLING.contains(role)
        || PAIRINGS.stream().anyMatch(pairing -> pairing.tells(role, roles));
  }

  private static boolean isMoreThanAPath(Feature role) {
    return !PATHS.contains(role) && !Trigger.SCAFFOLDING.contains(role);
  }

  private static Set<Feature> those(Set<Feature> roles, Predicate<Feature> kept) {
    return roles.stream().filter(kept).collect(Collectors.toSet());
  }
}
