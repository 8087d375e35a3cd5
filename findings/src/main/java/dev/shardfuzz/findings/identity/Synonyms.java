package dev.shardfuzz.findings.identity;

import dev.shardfuzz.model.features.Feature;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Says each thing in a trigger once, and by one name. */
final class Synonyms {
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

  /** Like NULLIF, these use an equality that the statement does not name. */
  private static final Set<Feature> UNWRITTEN_EQUALITY =
      Set.of(Feature.DISTINCT_FROM, Feature.CASE);

  private static final Set<Feature> NEGATED_IN = Set.of(Feature.NOT, Feature.IN_SUBQUERY);

  private Synonyms() {}

  static Set<Feature> resolve(Set<Feature> trigger) {
    Set<Feature> roles =
        trigger.stream()
            .filter(role -> Collections.disjoint(IMPLIED_BY.getOrDefault(role, Set.of()), trigger))
            .map(Synonyms::representative)
            .collect(Collectors.toCollection(HashSet::new));
    if (roles.contains(Feature.BASE_TYPE) && roles.removeAll(UNWRITTEN_EQUALITY)) {
      roles.add(Feature.NULLIF);
    }
    if (trigger.containsAll(NEGATED_IN)) {
      roles.removeAll(NEGATED_IN);
      roles.add(Feature.ALL_SUBQUERY);
    }
    return roles;
  }

  private static Feature representative(Feature role) {
    return ALIKE.entrySet().stream()
        .filter(entry -> entry.getValue().contains(role))
        .map(Map.Entry::getKey)
        .findFirst()
        .orElse(role);
  }
}
