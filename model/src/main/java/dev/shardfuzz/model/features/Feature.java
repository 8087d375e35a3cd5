package dev.shardfuzz.model.features;

import static dev.shardfuzz.model.features.Feature.Group.FAMILY;
import static dev.shardfuzz.model.features.Feature.Group.QUERY;
import static dev.shardfuzz.model.features.Feature.Group.ROLE;
import static dev.shardfuzz.model.features.Feature.Group.RUN;
import static dev.shardfuzz.model.features.Feature.Group.TABLE;
import static dev.shardfuzz.model.features.Feature.Group.TYPE;
import static dev.shardfuzz.model.features.Feature.Group.WRITE;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Everything that a case can contain, each with the phrase that titles use for it. */
public enum Feature {
  BOOL(TYPE, "bool"),
  INT2(TYPE, "int2"),
  INT4(TYPE, "int4"),
  INT8(TYPE, "int8"),
  OID(TYPE, "oid"),
  NUMERIC(TYPE, "numeric"),
  SCALED_NUMERIC(TYPE, "numeric(p,s)"),
  FLOAT4(TYPE, "float4"),
  FLOAT8(TYPE, "float8"),
  TEXT(TYPE, "text"),
  VARCHAR(TYPE, "varchar"),
  SHORT_VARCHAR(TYPE, "varchar(n)"),
  CHAR(TYPE, "char(n)"),
  CITEXT(TYPE, "citext"),
  BYTEA(TYPE, "bytea"),
  UUID(TYPE, "uuid"),
  DATE(TYPE, "date"),
  TIMESTAMP(TYPE, "timestamp"),
  TIMESTAMPTZ(TYPE, "timestamptz"),
  INTERVAL(TYPE, "interval"),
  JSONB(TYPE, "jsonb"),
  ARRAY(TYPE, "an array"),
  ENUM(TYPE, "an enum"),
  DOMAIN(TYPE, "a domain"),
  DOMAIN_CHECK(TYPE, "a domain with a check"),
  COMPOSITE(TYPE, "a composite type"),
  RANGE_TYPE(TYPE, "a range type"),
  BASE_TYPE(TYPE, "a base type with its own default classes"),
  IMPLICIT_CAST(TYPE, "an implicit binary-coercible cast"),
  COLLATION(TYPE, "a collation"),
  ICU_COLLATION(TYPE, "an ICU collation", 1200),
  NONDETERMINISTIC_COLLATION(TYPE, "a nondeterministic collation", 1200),
  OTHER_SCHEMA(TYPE, "an object in another schema"),
  OFF_PATH_SCHEMA(TYPE, "an object off search_path"),

  OPERATOR_FAMILY(FAMILY, "a custom operator family"),
  COARSER_ORDER(FAMILY, "an equality coarser than the built-in one"),
  FINER_ORDER(FAMILY, "an equality finer than the built-in one"),
  REVERSE_ORDER(FAMILY, "a descending order"),
  BTREE_ONLY_FAMILY(FAMILY, "a family without a hash class"),
  HASH_ONLY_FAMILY(FAMILY, "a family without a btree class"),
  CROSS_TYPE_FAMILY(FAMILY, "a cross-type family"),
  PLPGSQL_OPERATORS(FAMILY, "operators in plpgsql"),
  SQL_OPERATORS(FAMILY, "operators in SQL"),
  INTERNAL_OPERATORS(FAMILY, "operators on internal functions"),
  NO_COMMUTATOR(FAMILY, "an operator without a commutator"),
  NO_NEGATOR(FAMILY, "an operator without a negator"),
  NO_ESTIMATORS(FAMILY, "an operator without estimators"),
  PLAIN_OPERATOR_NAMES(FAMILY, "a custom operator named like a built-in one"),
  SHADOWED_OPERATORS(FAMILY, "a custom = ahead of pg_catalog on search_path"),
  BUILTIN_CLASS(FAMILY, "a built-in non-default class"),
  USER_FUNCTION(FAMILY, "a user function"),
  MUTABLE_FUNCTION(FAMILY, "a stable or volatile function"),
  USER_AGGREGATE(FAMILY, "a user aggregate"),
  COMBINE_FUNCTION(FAMILY, "a combine function"),
  AGGREGATE_NAMED_SUM(FAMILY, "a user aggregate named sum"),

  HASH_DISTRIBUTED(TABLE, "a hash-distributed table"),
  MULTI_COLUMN_DISTRIBUTION(TABLE, "a distribution key of several columns"),
  DISTRIBUTION_CLASS(TABLE, "a distribution key with its own class"),
  MODULO_DISTRIBUTED(TABLE, "a table distributed by modulo"),
  NODE_SUBSET(TABLE, "a table on chosen nodes"),
  NOT_COLOCATED(TABLE, "a table that is not co-located"),
  REPLICATED(TABLE, "a replicated table"),
  RANDOMLY_DISTRIBUTED(TABLE, "a randomly distributed table"),
  LOCAL_TABLE(TABLE, "a local table"),
  MANAGED_LOCAL_TABLE(TABLE, "a local table in the cluster's metadata"),
  SINGLE_SHARD(TABLE, "a single-shard table"),
  PARTITIONED(TABLE, "a partitioned table", 1100),
  RANGE_PARTITIONS(TABLE, "range partitions", 1100),
  LIST_PARTITIONS(TABLE, "list partitions", 1100),
  HASH_PARTITIONS(TABLE, "hash partitions", 1100),
  DEFAULT_PARTITION(TABLE, "a default partition", 1100),
  PARTITION_EVERY(TABLE, "partitions made by EVERY"),
  SUBPARTITIONS(TABLE, "subpartitions", 1100),
  MULTI_COLUMN_PARTITION_KEY(TABLE, "a partition key of several columns", 1100),
  PARTITION_EXPRESSION(TABLE, "an expression as partition key", 1100),
  PARTITION_CLASS(TABLE, "a partition key with its own class", 1100),
  INHERITANCE(TABLE, "an inheritance parent"),
  APPEND_OPTIMIZED(TABLE, "append-optimized storage"),
  COLUMNAR(TABLE, "columnar storage"),
  FOREIGN_PARTITIONS(TABLE, "postgres_fdw partitions", 1100),
  POSTGRESQL_CONNECTOR(TABLE, "a table of the PostgreSQL connector"),
  INDEX(TABLE, "an index"),
  HASH_INDEX(TABLE, "a hash index", 1000),
  BITMAP_INDEX(TABLE, "a bitmap index"),
  PARTIAL_INDEX(TABLE, "a partial index"),
  EXPRESSION_INDEX(TABLE, "an index on an expression"),
  INDEX_CLASS(TABLE, "an index with its own class"),
  INDEX_COLLATION(TABLE, "an index with its own collation"),
  UNIQUE_INDEX(TABLE, "a unique index"),
  NOT_NULL(TABLE, "a NOT NULL column"),
  CHECK_CONSTRAINT(TABLE, "a CHECK constraint"),
  PRIMARY_KEY(TABLE, "a primary key"),
  FOREIGN_KEY(TABLE, "a foreign key"),
  COLUMN_DEFAULT(TABLE, "a column default"),
  DROPPED_COLUMN(TABLE, "a dropped column"),
  ADDED_COLUMN(TABLE, "a column added with a default"),
  CHANGED_KEY(TABLE, "a changed distribution key"),
  ATTACHED_PARTITION(TABLE, "an attached partition", 1100),
  STATISTICS(TABLE, "statistics"),
  EMPTY_TABLE(TABLE, "an empty table"),
  LARGE_TABLE(TABLE, "a large table"),

  INEQUALITY(QUERY, "an inequality"),
  IN_LIST(QUERY, "an IN list"),
  ANY_ARRAY(QUERY, "ANY (array)"),
  ALL_ARRAY(QUERY, "ALL (array)"),
  BETWEEN(QUERY, "BETWEEN"),
  DISTINCT_FROM(QUERY, "IS DISTINCT FROM"),
  ROW_COMPARISON(QUERY, "a row comparison"),
  NULL_TEST(QUERY, "IS NULL"),
  TRUTH_TEST(QUERY, "IS TRUE or its kin"),
  AND(QUERY, "AND"),
  OR(QUERY, "OR"),
  NOT(QUERY, "NOT"),
  CASE(QUERY, "CASE"),
  COALESCE(QUERY, "COALESCE"),
  NULLIF(QUERY, "NULLIF"),
  FUNCTION(QUERY, "a built-in function"),
  FLOAT_ARITHMETIC(QUERY, "arithmetic on NaN and infinity"),
  CAST(QUERY, "a cast"),
  COLLATE(QUERY, "COLLATE"),
  WHOLE_ROW(QUERY, "a whole-row reference"),
  CONSTANT_PREDICATE(QUERY, "a constant condition"),
  NULL_CONSTANT(QUERY, "a NULL constant"),
  INNER_JOIN(QUERY, "a join"),
  CROSS_JOIN(QUERY, "a cross join"),
  LEFT_JOIN(QUERY, "a left join"),
  RIGHT_JOIN(QUERY, "a right join"),
  FULL_JOIN(QUERY, "a full join"),
  NESTED_JOIN(QUERY, "a parenthesized join"),
  ALIASED_JOIN(QUERY, "an aliased join"),
  JOIN_USING(QUERY, "JOIN USING"),
  LATERAL(QUERY, "LATERAL"),
  DERIVED_TABLE(QUERY, "a subquery in FROM"),
  VIEW(QUERY, "a view"),
  VALUES(QUERY, "VALUES"),
  FUNCTION_SCAN(QUERY, "a function in FROM"),
  NO_FROM(QUERY, "a SELECT without FROM"),
  SCALAR_SUBQUERY(QUERY, "a scalar subquery"),
  EXISTS(QUERY, "EXISTS"),
  IN_SUBQUERY(QUERY, "IN (subquery)"),
  NOT_IN_SUBQUERY(QUERY, "NOT IN (subquery)"),
  ANY_SUBQUERY(QUERY, "ANY (subquery)"),
  ALL_SUBQUERY(QUERY, "ALL (subquery)"),
  CORRELATION(QUERY, "an outer reference"),
  SKIP_LEVEL_CORRELATION(QUERY, "an outer reference across two levels"),
  UNION_ALL(QUERY, "UNION ALL"),
  UNION(QUERY, "UNION"),
  INTERSECT(QUERY, "INTERSECT"),
  EXCEPT(QUERY, "EXCEPT"),
  CTE(QUERY, "a CTE"),
  CTE_MATERIALIZATION(QUERY, "a CTE marked MATERIALIZED or not", 1200),
  RECURSIVE_CTE(QUERY, "a recursive CTE"),
  AGGREGATE(QUERY, "an aggregate"),
  DISTINCT_AGGREGATE(QUERY, "a DISTINCT aggregate"),
  AGGREGATE_FILTER(QUERY, "an aggregate with FILTER"),
  ORDERED_AGGREGATE(QUERY, "an aggregate with ORDER BY"),
  ORDERED_SET_AGGREGATE(QUERY, "an ordered-set aggregate"),
  GROUP_BY(QUERY, "GROUP BY"),
  GROUP_BY_EXPRESSION(QUERY, "GROUP BY an expression"),
  GROUPING_SETS(QUERY, "grouping sets", 905),
  EMPTY_GROUPING(QUERY, "GROUP BY ()", 905),
  HAVING(QUERY, "HAVING"),
  WINDOW(QUERY, "a window function"),
  WINDOW_FRAME(QUERY, "a window frame"),
  DISTINCT(QUERY, "DISTINCT"),
  DISTINCT_ON(QUERY, "DISTINCT ON"),
  ORDER_BY(QUERY, "ORDER BY"),
  ORDER_BY_USING(QUERY, "ORDER BY USING"),
  GROUP_BY_USING(QUERY, "GROUP BY under the equality of ORDER BY USING"),
  LIMIT(QUERY, "LIMIT"),
  OFFSET(QUERY, "OFFSET"),
  SET_RETURNING_FUNCTION(QUERY, "a set-returning function"),

  INSERT(WRITE, "INSERT"),
  MULTI_ROW_INSERT(WRITE, "an INSERT of several rows"),
  INSERT_SELECT(WRITE, "INSERT SELECT"),
  INSERT_INTO_PARTITION(WRITE, "an INSERT into a partition", 1100),
  ON_CONFLICT(WRITE, "ON CONFLICT", 905),
  ON_CONFLICT_UPDATE(WRITE, "ON CONFLICT DO UPDATE", 905),
  COPY(WRITE, "COPY"),
  UPDATE(WRITE, "UPDATE"),
  UPDATE_FROM(WRITE, "UPDATE FROM"),
  KEY_UPDATE(WRITE, "an UPDATE of a distribution or partition key"),
  DELETE(WRITE, "DELETE"),
  DELETE_USING(WRITE, "DELETE USING"),
  MERGE(WRITE, "MERGE", 1500),
  RETURNING(WRITE, "RETURNING"),
  MODIFYING_CTE(WRITE, "a data-modifying CTE"),
  CREATE_TABLE_AS(WRITE, "CREATE TABLE AS"),
  TRANSACTION(WRITE, "a transaction"),
  SAVEPOINT(WRITE, "a savepoint"),

  PARAMETERS(RUN, "bound parameters"),
  GENERIC_PLAN(RUN, "a generic plan"),
  PLAN_SWITCHES(RUN, "a planner switch"),
  TLP(RUN, "ternary logic partitioning"),
  NOREC(RUN, "a filter against its unoptimized form"),
  KEY_LOOKUP(RUN, "a lookup of a stored key"),
  SHARD_AUDIT(RUN, "rows on the wrong shard"),
  PARTITION_AUDIT(RUN, "rows in the wrong partition", 1200),
  REPLICA_AUDIT(RUN, "unequal replicas"),

  FOREIGN_EQUALITY(ROLE, "a non-default equality"),
  FOREIGN_ORDER(ROLE, "a non-default inequality"),
  CROSS_TYPE_COMPARISON(ROLE, "a cross-type comparison"),
  PADDED_COMPARISON(ROLE, "a comparison of char(n) with other text"),
  OUT_OF_RANGE_CONSTANT(ROLE, "a constant that the column cannot hold"),
  DISTRIBUTION_KEY_FILTER(ROLE, "a filter on the distribution key"),
  DISTRIBUTION_KEY_JOIN(ROLE, "a match on the distribution key"),
  DISTRIBUTION_KEY_GROUPING(ROLE, "grouping by the distribution key"),
  PARTITION_KEY_FILTER(ROLE, "a filter on the partition key", 1100),
  PARTITION_KEY_JOIN(ROLE, "a match on the partition key", 1100),
  INDEX_KEY_FILTER(ROLE, "a filter on an indexed column"),
  INDEX_KEY_JOIN(ROLE, "a match on an indexed column");

  /** The headings of the list of features. */
  public enum Group {
    TYPE,
    FAMILY,
    TABLE,
    QUERY,
    WRITE,
    /** How a statement is run and checked. */
    RUN,
    /** What a comparison is to the table's layout. */
    ROLE
  }

  private static final Map<String, Feature> BY_NAME =
      Stream.of(values()).collect(Collectors.toMap(Feature::toString, feature -> feature));

  private final Group group;
  private final String phrase;
  private final int since;

  Feature(Group group, String phrase) {
    this(group, phrase, 0);
  }

  Feature(Group group, String phrase, int since) {
    this.group = group;
    this.phrase = phrase;
    this.since = since;
  }

  public static Optional<Feature> named(String name) {
    return Optional.ofNullable(BY_NAME.get(name));
  }

  /** The names in alphabetical order, as files store them. */
  public static List<String> names(Set<Feature> features) {
    return features.stream().map(Feature::toString).sorted().toList();
  }

  public Group group() {
    return group;
  }

  public String phrase() {
    return phrase;
  }

  /** The first PostgreSQL that has it, as {@code server_version_num / 100}. */
  public int since() {
    return since;
  }

  /** The name that users write. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
