package dev.shardfuzz.findings.identity;

import dev.shardfuzz.model.Case;
import dev.shardfuzz.model.check.Checker;
import dev.shardfuzz.model.dialects.Dialect;
import dev.shardfuzz.model.features.Feature;
import java.util.EnumSet;
import java.util.Map;
import java.util.Set;

/**
 * Describes a case by the roles of its parts, leaving out types and spellings that one bug takes
 * many of.
 */
public final class Roles {
  private static final Set<Feature> INCIDENTAL =
      EnumSet.of(
          Feature.BOOL,
          Feature.INT2,
          Feature.INT4,
          Feature.INT8,
          Feature.OID,
          Feature.NUMERIC,
          Feature.SCALED_NUMERIC,
          Feature.FLOAT4,
          Feature.FLOAT8,
          Feature.TEXT,
          Feature.VARCHAR,
          Feature.SHORT_VARCHAR,
          Feature.CHAR,
          Feature.BYTEA,
          Feature.UUID,
          Feature.DATE,
          Feature.TIMESTAMP,
          Feature.TIMESTAMPTZ,
          Feature.INTERVAL,
          Feature.JSONB,
          Feature.ICU_COLLATION,
          Feature.NONDETERMINISTIC_COLLATION,
          Feature.IMPLICIT_CAST,
          Feature.DOMAIN_CHECK,
          Feature.OTHER_SCHEMA,
          Feature.OPERATOR_FAMILY,
          Feature.COARSER_ORDER,
          Feature.FINER_ORDER,
          Feature.REVERSE_ORDER,
          Feature.BTREE_ONLY_FAMILY,
          Feature.HASH_ONLY_FAMILY,
          Feature.CROSS_TYPE_FAMILY,
          Feature.PLPGSQL_OPERATORS,
          Feature.SQL_OPERATORS,
          Feature.INTERNAL_OPERATORS,
          Feature.NO_ESTIMATORS,
          Feature.PLAIN_OPERATOR_NAMES,
          Feature.BUILTIN_CLASS,
          Feature.HASH_DISTRIBUTED,
          Feature.MULTI_COLUMN_DISTRIBUTION,
          Feature.NOT_COLOCATED,
          Feature.RANGE_PARTITIONS,
          Feature.LIST_PARTITIONS,
          Feature.DEFAULT_PARTITION,
          Feature.STATISTICS,
          Feature.EMPTY_TABLE,
          Feature.LARGE_TABLE,
          Feature.COLUMN_DEFAULT,
          Feature.OUT_OF_RANGE_CONSTANT,
          Feature.AND,
          Feature.INEQUALITY,
          Feature.NULL_CONSTANT,
          Feature.NESTED_JOIN,
          Feature.ORDER_BY,
          Feature.MULTI_ROW_INSERT,
          Feature.PLAN_SWITCHES);

  private static final Map<Feature, Feature> SPELLINGS =
      Map.of(
          Feature.CROSS_JOIN, Feature.INNER_JOIN,
          Feature.RIGHT_JOIN, Feature.LEFT_JOIN,
          Feature.VIEW, Feature.DERIVED_TABLE,
          Feature.OFFSET, Feature.LIMIT,
          Feature.COLLATE, Feature.COLLATION,
          Feature.ANY_SUBQUERY, Feature.IN_SUBQUERY,
          Feature.ANY_ARRAY, Feature.IN_LIST,
          Feature.COALESCE, Feature.FUNCTION);

  private Roles() {}

  public static Set<Feature> of(Set<Feature> features) {
    Set<Feature> roles = EnumSet.noneOf(Feature.class);
    features.stream()
        .filter(feature -> !INCIDENTAL.contains(feature))
        .forEach(feature -> roles.add(SPELLINGS.getOrDefault(feature, feature)));
    // It has an equality of its own, where other types only need a conversion.
    if (roles.contains(Feature.PADDED_COMPARISON)) {
      roles.remove(Feature.CROSS_TYPE_COMPARISON);
    }
    // Groups that are wrongly joined and groups that are wrongly split are two faults.
    if (roles.contains(Feature.GROUP_BY_USING) && features.contains(Feature.FINER_ORDER)) {
      roles.add(Feature.FINER_ORDER);
    }
    return roles;
  }

  /** The features of all of a reproducer's steps and tables. */
  public static Set<Feature> featuresOf(Case reproducer, Dialect dialect) {
    Set<Feature> features =
        reproducer.steps().isEmpty() ? reproducer.tableFeatures() : EnumSet.noneOf(Feature.class);
    reproducer
        .steps()
        .forEach(
            step -> features.addAll(Checker.check(step, reproducer, dialect).uses().features()));
    return features;
  }
}
