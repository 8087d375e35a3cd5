package dev.shardfuzz.model.features;

import dev.shardfuzz.model.Case;
import dev.shardfuzz.model.Node;
import dev.shardfuzz.model.Nodes;
import dev.shardfuzz.model.check.Facts;
import dev.shardfuzz.model.check.Value;
import dev.shardfuzz.model.expressions.Expr;
import dev.shardfuzz.model.statements.From;
import dev.shardfuzz.model.statements.Grouping;
import dev.shardfuzz.model.statements.Output;
import dev.shardfuzz.model.statements.Query;
import dev.shardfuzz.model.statements.Select;
import dev.shardfuzz.model.statements.Sort;
import dev.shardfuzz.model.statements.Step;
import dev.shardfuzz.model.statements.Variant;
import dev.shardfuzz.model.statements.Write;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/** The features of a checked step, including those of the tables that it touches. */
public final class StepFeatures {
  private final Case schema;
  private final Facts facts;
  private final Uses uses = new Uses();
  private final ExpressionFeatures expressions;
  private final Set<Integer> tables = new TreeSet<>();

  private StepFeatures(Case schema, Facts facts) {
    this.schema = schema;
    this.facts = facts;
    this.expressions = new ExpressionFeatures(facts, uses);
  }

  public static Uses of(Step step, Case schema, Facts facts) {
    StepFeatures features = new StepFeatures(schema, facts);
    Nodes.walk(step, features::add);
    features.tables.forEach(table -> TableFeatures.add(schema.table(table), features.uses));
    return features.uses;
  }

  private void add(Node node) {
    switch (node) {
      case Expr expression -> expressions.add(expression);
      case Select select -> addSelect(select);
      case Query query -> addCombination(query);
      case From from -> addFrom(from);
      case Sort sort -> addSort(sort);
      case Write write -> addWrite(write);
      case Step step -> addStep(step);
      case Variant variant -> {
        uses.addIf(!variant.settings().isEmpty(), Feature.PLAN_SWITCHES, node);
        of(variant.delivery()).ifPresent(feature -> uses.add(feature, node));
      }
      default -> TypeFeatures.add(node, uses);
    }
  }

  public static Optional<Feature> of(Variant.Delivery delivery) {
    return switch (delivery) {
      case LITERALS, EXPLAINED -> Optional.empty();
      case PARAMETERS -> Optional.of(Feature.PARAMETERS);
      case GENERIC_PLAN -> Optional.of(Feature.GENERIC_PLAN);
      case STORED -> Optional.of(Feature.CREATE_TABLE_AS);
    };
  }

  public static Feature of(Step.Audit.Subject subject) {
    return switch (subject) {
      case SHARDS -> Feature.SHARD_AUDIT;
      case PARTITIONS -> Feature.PARTITION_AUDIT;
      case REPLICAS -> Feature.REPLICA_AUDIT;
    };
  }

  private void addSelect(Select node) {
    uses.addIf(node.from().isEmpty(), Feature.NO_FROM, node);
    uses.addIf(node.distinct(), Feature.DISTINCT, node);
    uses.addIf(node.having().isPresent(), Feature.HAVING, node);
    node.where().ifPresent(this::addCondition);
    node.having().ifPresent(this::addCondition);
    node.grouping()
        .ifPresent(grouping -> {
          uses.add(grouping.keys().isEmpty() ? Feature.EMPTY_GROUPING : Feature.GROUP_BY, node);
          uses.addIf(grouping.sets() != Grouping.Sets.PLAIN, Feature.GROUPING_SETS, node);
          for (Expr key : grouping.keys()) {
            uses.addIf(!(key instanceof Expr.ColumnRef), Feature.GROUP_BY_EXPRESSION, node);
            uses.addIf(
                facts
                    .of(key)
                    .flatMap(Value::origin)
                    .filter(Value.Origin::isDistributionKey)
                    .isPresent(),
                Feature.DISTRIBUTION_KEY_GROUPING,
                node);
            uses.addIf(
                node.sort().keys().stream()
                    .anyMatch(sort -> sort.using().isPresent() && sort.expression().equals(key)),
                Feature.GROUP_BY_USING,
                node);
          }
        });
  }

  private void addCondition(Expr condition) {
    for (Expr term : Expr.Logic.conjuncts(condition)) {
      uses.addIf(
          Nodes.find(term, Node.class).stream()
              .noneMatch(node ->
                  node instanceof Expr.ColumnRef
                      || node instanceof Expr.WholeRow
                      || node instanceof Expr.Aggregate
                      || node instanceof Query),
          Feature.CONSTANT_PREDICATE,
          term);
    }
  }

  private void addCombination(Query node) {
    uses.addIf(node instanceof Query.Recursion, Feature.RECURSIVE_CTE, node);
    if (node instanceof Query.SetOperation operation) {
      boolean appends = operation.kind() == Query.SetOperation.Kind.UNION && !operation.distinct();
      uses.add(appends ? Feature.UNION_ALL : Feature.valueOf(operation.kind().name()), node);
    } else if (node instanceof Query.With with) {
      uses.add(Feature.CTE, node);
      uses.addIf(
          with.materialization() != Query.With.Materialization.DEFAULT,
          Feature.CTE_MATERIALIZATION,
          node);
      uses.addIf(with.write().isPresent(), Feature.MODIFYING_CTE, node);
    }
  }

  private void addFrom(From node) {
    uses.addIf(node instanceof From.Values, Feature.VALUES, node);
    uses.addIf(node instanceof From.SeriesScan, Feature.FUNCTION_SCAN, node);
    if (node instanceof From.TableRef table) {
      tables.add(table.table());
    } else if (node instanceof From.Derived derived) {
      uses.add(
          derived.form() == From.Derived.Form.SUBQUERY
              ? Feature.DERIVED_TABLE
              : Feature.valueOf(derived.form().name()),
          node);
    } else if (node instanceof From.Join join) {
      uses.add(
          join.on().isEmpty() && join.using().isEmpty()
              ? Feature.CROSS_JOIN
              : Feature.valueOf(join.kind().name() + "_JOIN"),
          node);
      uses.addIf(join.right() instanceof From.Join, Feature.NESTED_JOIN, node);
      uses.addIf(join.alias().isPresent(), Feature.ALIASED_JOIN, node);
      uses.addIf(!join.using().isEmpty(), Feature.JOIN_USING, node);
      join.on().ifPresent(this::addCondition);
      facts
          .usingPairs(join)
          .forEach(pair -> expressions.addMatch(join, pair.getFirst(), pair.get(1)));
    }
  }

  private void addSort(Sort node) {
    uses.addIf(!node.keys().isEmpty(), Feature.ORDER_BY, node);
    uses.addIf(
        node.keys().stream().anyMatch(key -> key.using().isPresent()),
        Feature.ORDER_BY_USING,
        node);
    uses.addIf(node.distinctOn() > 0, Feature.DISTINCT_ON, node);
    uses.addIf(node.limit().isPresent(), Feature.LIMIT, node);
    uses.addIf(node.offset().isPresent(), Feature.OFFSET, node);
  }

  private void addWrite(Write node) {
    uses.addIf(
        Nodes.children(node).stream().anyMatch(Output.class::isInstance), Feature.RETURNING, node);
    uses.addIf(node instanceof Write.Copy, Feature.COPY, node);
    uses.addIf(node instanceof Write.Merge, Feature.MERGE, node);
    if (node instanceof Write.Insert insert) {
      uses.add(Feature.INSERT, node);
      uses.addIf(insert.rows().size() > 1, Feature.MULTI_ROW_INSERT, node);
      uses.addIf(insert.query().isPresent(), Feature.INSERT_SELECT, node);
      uses.addIf(insert.partition().isPresent(), Feature.INSERT_INTO_PARTITION, node);
      uses.addIf(insert.onConflict().isPresent(), Feature.ON_CONFLICT, node);
      uses.addIf(
          insert.onConflict().filter(clause -> !clause.updated().isEmpty()).isPresent(),
          Feature.ON_CONFLICT_UPDATE,
          node);
    } else if (node instanceof Write.Update update) {
      List<Integer> placing = schema.table(update.target().table()).layout().placingColumns();
      uses.add(Feature.UPDATE, node);
      uses.addIf(update.source().isPresent(), Feature.UPDATE_FROM, node);
      uses.addIf(
          update.assignments().stream()
              .anyMatch(assignment -> placing.contains(assignment.column())),
          Feature.KEY_UPDATE,
          node);
    } else if (node instanceof Write.Delete delete) {
      uses.add(Feature.DELETE, node);
      uses.addIf(delete.source().isPresent(), Feature.DELETE_USING, node);
    }
  }

  private void addStep(Step node) {
    if (node instanceof Step.Run run) {
      uses.addIf(run.shadow().isPresent(), Feature.SHADOWED_OPERATORS, node);
    } else if (node instanceof Step.Metamorphic metamorphic) {
      uses.add(Feature.valueOf(metamorphic.law().name()), node);
    } else if (node instanceof Step.UniqueIndex unique) {
      uses.add(Feature.UNIQUE_INDEX, node);
      TableFeatures.add(unique.index(), uses);
      tables.add(unique.table());
    } else if (node instanceof Step.Lookup lookup) {
      uses.add(Feature.KEY_LOOKUP, node);
      tables.add(lookup.table());
    } else if (node instanceof Step.Audit audit) {
      uses.add(of(audit.subject()), node);
      tables.add(audit.table());
    } else if (node instanceof Step.Block block) {
      uses.add(Feature.TRANSACTION, node);
      uses.addIf(
          block.steps().stream().anyMatch(Step.Block.class::isInstance), Feature.SAVEPOINT, node);
    }
  }
}
