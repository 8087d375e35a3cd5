package dev.shardfuzz.model.dialects.presto;

import static dev.shardfuzz.model.Invalid.require;
import static dev.shardfuzz.model.features.Feature.AGGREGATE;
import static dev.shardfuzz.model.features.Feature.AGGREGATE_FILTER;
import static dev.shardfuzz.model.features.Feature.ALIASED_JOIN;
import static dev.shardfuzz.model.features.Feature.ALL_SUBQUERY;
import static dev.shardfuzz.model.features.Feature.AND;
import static dev.shardfuzz.model.features.Feature.ANY_SUBQUERY;
import static dev.shardfuzz.model.features.Feature.BETWEEN;
import static dev.shardfuzz.model.features.Feature.BOOL;
import static dev.shardfuzz.model.features.Feature.BYTEA;
import static dev.shardfuzz.model.features.Feature.CASE;
import static dev.shardfuzz.model.features.Feature.CAST;
import static dev.shardfuzz.model.features.Feature.CHAR;
import static dev.shardfuzz.model.features.Feature.COALESCE;
import static dev.shardfuzz.model.features.Feature.CONSTANT_PREDICATE;
import static dev.shardfuzz.model.features.Feature.CORRELATION;
import static dev.shardfuzz.model.features.Feature.CROSS_JOIN;
import static dev.shardfuzz.model.features.Feature.CROSS_TYPE_COMPARISON;
import static dev.shardfuzz.model.features.Feature.CTE;
import static dev.shardfuzz.model.features.Feature.DATE;
import static dev.shardfuzz.model.features.Feature.DERIVED_TABLE;
import static dev.shardfuzz.model.features.Feature.DISTINCT;
import static dev.shardfuzz.model.features.Feature.DISTINCT_AGGREGATE;
import static dev.shardfuzz.model.features.Feature.DISTINCT_FROM;
import static dev.shardfuzz.model.features.Feature.EMPTY_GROUPING;
import static dev.shardfuzz.model.features.Feature.EMPTY_TABLE;
import static dev.shardfuzz.model.features.Feature.EXCEPT;
import static dev.shardfuzz.model.features.Feature.EXISTS;
import static dev.shardfuzz.model.features.Feature.FLOAT4;
import static dev.shardfuzz.model.features.Feature.FLOAT8;
import static dev.shardfuzz.model.features.Feature.FULL_JOIN;
import static dev.shardfuzz.model.features.Feature.FUNCTION;
import static dev.shardfuzz.model.features.Feature.GROUPING_SETS;
import static dev.shardfuzz.model.features.Feature.GROUP_BY;
import static dev.shardfuzz.model.features.Feature.GROUP_BY_EXPRESSION;
import static dev.shardfuzz.model.features.Feature.HAVING;
import static dev.shardfuzz.model.features.Feature.INEQUALITY;
import static dev.shardfuzz.model.features.Feature.INNER_JOIN;
import static dev.shardfuzz.model.features.Feature.INT2;
import static dev.shardfuzz.model.features.Feature.INT4;
import static dev.shardfuzz.model.features.Feature.INT8;
import static dev.shardfuzz.model.features.Feature.INTERSECT;
import static dev.shardfuzz.model.features.Feature.IN_LIST;
import static dev.shardfuzz.model.features.Feature.IN_SUBQUERY;
import static dev.shardfuzz.model.features.Feature.JOIN_USING;
import static dev.shardfuzz.model.features.Feature.LARGE_TABLE;
import static dev.shardfuzz.model.features.Feature.LEFT_JOIN;
import static dev.shardfuzz.model.features.Feature.LIMIT;
import static dev.shardfuzz.model.features.Feature.LOCAL_TABLE;
import static dev.shardfuzz.model.features.Feature.NESTED_JOIN;
import static dev.shardfuzz.model.features.Feature.NOT;
import static dev.shardfuzz.model.features.Feature.NOT_IN_SUBQUERY;
import static dev.shardfuzz.model.features.Feature.NO_FROM;
import static dev.shardfuzz.model.features.Feature.NULLIF;
import static dev.shardfuzz.model.features.Feature.NULL_CONSTANT;
import static dev.shardfuzz.model.features.Feature.NULL_TEST;
import static dev.shardfuzz.model.features.Feature.OR;
import static dev.shardfuzz.model.features.Feature.ORDER_BY;
import static dev.shardfuzz.model.features.Feature.OUT_OF_RANGE_CONSTANT;
import static dev.shardfuzz.model.features.Feature.PLAN_SWITCHES;
import static dev.shardfuzz.model.features.Feature.POSTGRESQL_CONNECTOR;
import static dev.shardfuzz.model.features.Feature.RIGHT_JOIN;
import static dev.shardfuzz.model.features.Feature.SCALAR_SUBQUERY;
import static dev.shardfuzz.model.features.Feature.SCALED_NUMERIC;
import static dev.shardfuzz.model.features.Feature.SHORT_VARCHAR;
import static dev.shardfuzz.model.features.Feature.TEXT;
import static dev.shardfuzz.model.features.Feature.TIMESTAMP;
import static dev.shardfuzz.model.features.Feature.UNION;
import static dev.shardfuzz.model.features.Feature.UNION_ALL;
import static dev.shardfuzz.model.features.Feature.VALUES;
import static dev.shardfuzz.model.features.Feature.VARCHAR;
import static dev.shardfuzz.model.features.Feature.WINDOW;
import static dev.shardfuzz.model.features.Feature.WINDOW_FRAME;

import dev.shardfuzz.model.Case;
import dev.shardfuzz.model.Invalid;
import dev.shardfuzz.model.Lists;
import dev.shardfuzz.model.Nodes;
import dev.shardfuzz.model.check.Checker;
import dev.shardfuzz.model.dialects.Dialect;
import dev.shardfuzz.model.dialects.Engine;
import dev.shardfuzz.model.dialects.PartitionSyntax;
import dev.shardfuzz.model.dialects.Refusal;
import dev.shardfuzz.model.dialects.Switch;
import dev.shardfuzz.model.features.Feature;
import dev.shardfuzz.model.print.Foundation;
import dev.shardfuzz.model.print.Syntax;
import dev.shardfuzz.model.statements.From;
import dev.shardfuzz.model.statements.Step;
import dev.shardfuzz.model.statements.Variant;
import dev.shardfuzz.model.statements.Write;
import dev.shardfuzz.model.tables.Layout;
import dev.shardfuzz.model.tables.Table;
import dev.shardfuzz.model.types.Builtin;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Presto, which keeps tables in its connectors and distributes joins. Cases only read, and only
 * with what means the same as in PostgreSQL.
 */
public final class PrestoDialect implements Dialect {
  private static final Set<Feature> FEATURES =
      Collections.unmodifiableSet(
          EnumSet.of(
              BOOL,
              INT2,
              INT4,
              INT8,
              SCALED_NUMERIC,
              FLOAT4,
              FLOAT8,
              TEXT,
              VARCHAR,
              SHORT_VARCHAR,
              CHAR,
              BYTEA,
              DATE,
              TIMESTAMP,
              LOCAL_TABLE,
              POSTGRESQL_CONNECTOR,
              EMPTY_TABLE,
              LARGE_TABLE,
              INEQUALITY,
              IN_LIST,
              BETWEEN,
              DISTINCT_FROM,
              NULL_TEST,
              AND,
              OR,
              NOT,
              CASE,
              COALESCE,
              NULLIF,
              FUNCTION,
              CAST,
              CONSTANT_PREDICATE,
              NULL_CONSTANT,
              INNER_JOIN,
              CROSS_JOIN,
              LEFT_JOIN,
              RIGHT_JOIN,
              FULL_JOIN,
              NESTED_JOIN,
              ALIASED_JOIN,
              JOIN_USING,
              DERIVED_TABLE,
              VALUES,
              NO_FROM,
              SCALAR_SUBQUERY,
              EXISTS,
              IN_SUBQUERY,
              NOT_IN_SUBQUERY,
              ANY_SUBQUERY,
              ALL_SUBQUERY,
              CORRELATION,
              UNION_ALL,
              UNION,
              INTERSECT,
              EXCEPT,
              CTE,
              AGGREGATE,
              DISTINCT_AGGREGATE,
              AGGREGATE_FILTER,
              GROUP_BY,
              GROUP_BY_EXPRESSION,
              GROUPING_SETS,
              EMPTY_GROUPING,
              HAVING,
              WINDOW,
              WINDOW_FRAME,
              DISTINCT,
              ORDER_BY,
              LIMIT,
              PLAN_SWITCHES,
              CROSS_TYPE_COMPARISON,
              OUT_OF_RANGE_CONSTANT));

  private static final List<Variant.Setting> JOIN_DISTRIBUTIONS =
      Stream.of("BROADCAST", "PARTITIONED", "AUTOMATIC")
          .map(type -> new Variant.Setting("join_distribution_type", type))
          .toList();

  private static final List<Switch> SWITCHES =
      Lists.concat(
          // These are never drawn, but may be what makes a difference vanish.
          Lists.map(
              JOIN_DISTRIBUTIONS.subList(0, 2), mode -> new Switch(mode, 0, Optional.empty())),
          List.of(
              session("join_reordering_strategy", "NONE", 0.1),
              session("optimize_hash_generation", "false", 0.1),
              session("enable_dynamic_filtering", "true", 0.1),
              session("task_concurrency", "2", 0.05),
              session("optimize_nulls_in_join", "true", 0.05),
              session("optimized_repartitioning", "true", 0.05),
              session("push_aggregation_through_join", "false", 0.05),
              session("push_partial_aggregation_through_join", "true", 0.05),
              session("use_mark_distinct", "false", 0.05),
              session("optimize_mixed_distinct_aggregations", "true", 0.05),
              session("distributed_sort", "false", 0.05),
              session("fast_inequality_joins", "false", 0.05)));

  private static final List<Refusal> REFUSALS =
      List.of(
          refusal("0A000", "", "the engine says that it does not support this"),
          refusal(
              "42601",
              "^Unknown session property|^Session property .* does not exist",
              "this release lacks the switch"),
          refusal("53000", "", "the query needs more than the cluster allows one"));

  /** How many of the queries are kept whose joins can be distributed in one way only. */
  private static final double FIXED_JOIN_KEPT = 0.12;

  private static final double JOINLESS_KEPT = 0.005;

  /** For each scan after the second, which adds two stages to run on every node. */
  private static final double LARGER_KEPT = 0.35;

  @Override
  public Engine engine() {
    return Engine.PRESTO;
  }

  @Override
  public int version() {
    return NO_POSTGRES;
  }

  @Override
  public Set<Feature> features() {
    return FEATURES;
  }

  @Override
  public Syntax syntax() {
    return new PrestoSyntax();
  }

  @Override
  public List<Variant.Setting> modes() {
    return JOIN_DISTRIBUTIONS;
  }

  @Override
  public void admit(Table table, Case schema) {
    SharedMeaning.requireValues(table);
    require(
        table.layout().storage() != Layout.Storage.CONNECTOR
            || table.columns().stream().noneMatch(column -> column.type() == Builtin.TIMESTAMP),
        "the PostgreSQL connector can write the table");
  }

  @Override
  public void admit(Write write, Table table) {
    SharedMeaning.requireValues(write);
  }

  @Override
  public void admit(Step step, Checker.Checked checked) {
    new SharedMeaning(checked.facts()).requireOf(step);
  }

  @Override
  public boolean tendsToRefuse(Step step, Case schema, Checker.Checked checked) {
    return PrestoLimits.tendsToRefuse(step);
  }

  /** A query costs Presto a hundred times what it costs PostgreSQL, so few go without a join. */
  @Override
  public double appeal(Step step) {
    int scans =
        Nodes.find(step, From.TableRef.class).size() + Nodes.find(step, From.CteRef.class).size();
    double forSize = Math.min(1, Math.pow(LARGER_KEPT, scans - 2));
    if (PrestoLimits.hasFreeJoin(step)) {
      return forSize;
    }
    return forSize * (Nodes.contains(step, From.Join.class) ? FIXED_JOIN_KEPT : JOINLESS_KEPT);
  }

  @Override
  public List<Refusal> refusals() {
    return REFUSALS;
  }

  @Override
  public List<Switch> switches() {
    return SWITCHES;
  }

  @Override
  public Optional<Variant.Setting> genericPlan() {
    return Optional.empty();
  }

  @Override
  public List<String> audit(Table table, Step.Audit.Subject subject) {
    return List.of();
  }

  @Override
  public PartitionSyntax partitions() {
    throw new Invalid("the engine partitions tables");
  }

  @Override
  public List<String> prepare(Foundation foundation) {
    return List.of();
  }

  @Override
  public String reset(Variant.Setting setting) {
    return PrestoSyntax.reset(setting.name());
  }

  private static Switch session(String name, String value, double chance) {
    return new Switch(new Variant.Setting(name, value), chance, Optional.empty());
  }

  private static Refusal refusal(String sqlState, String message, String reason) {
    return new Refusal(sqlState, Pattern.compile(message), reason);
  }
}
