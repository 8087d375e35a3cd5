package dev.shardfuzz.model.check;

import static dev.shardfuzz.model.Invalid.require;

import dev.shardfuzz.model.Lists;
import dev.shardfuzz.model.Nodes;
import dev.shardfuzz.model.expressions.Expr;
import dev.shardfuzz.model.families.AccessMethod;
import dev.shardfuzz.model.statements.Grouping;
import dev.shardfuzz.model.statements.Output;
import dev.shardfuzz.model.statements.Select;
import dev.shardfuzz.model.statements.Sort;
import dev.shardfuzz.model.types.Builtin;
import java.util.ArrayList;
import java.util.List;

/** Checks one query block, clause by clause. */
final class SelectChecker {
  private SelectChecker() {}

  static Relation check(Select node, Scope outer) {
    Scope input = node.from().map(outer.block()::with).orElseGet(outer::block);
    node.where().ifPresent(input::requirePredicate);
    Scope scope = node.aggregates() ? grouped(node, input) : input;
    node.having().ifPresent(scope::requirePredicate);

    Relation result = Relation.of(fields(node, scope), input.repeats() / outer.repeats());
    List<Expr> bare = Lists.map(node.outputs(), output -> bare(output.expression()));
    long series = bare.stream().filter(Expr.Series.class::isInstance).count();
    boolean windowed = bare.stream().anyMatch(Expr.Window.class::isInstance);
    // Versions differ on several set-returning functions, and on when one is expanded.
    require(
        series == 0 || (series == 1 && !windowed && node.sort().distinctOn() == 0),
        "a set-returning function stands alone");
    if (series == 0) {
      result = withKey(node, result);
    }
    // PostgreSQL pushes a filter on a window's keys below it, even one that tells equals apart.
    if (node.distinct() || windowed) {
      result = result.anyOfEquals();
    }
    if (node.distinct()) {
      result.values().forEach(Value::sortable);
      result = result.uniqueOn(result.ids());
    }
    checkSortKeys(node, scope, node.distinct() || windowed);
    return SortChecker.check(
        node.sort(),
        result,
        key -> Lists.map(node.outputs(), Output::expression).indexOf(node.resolve(key)),
        Lists.map(node.outputs(), Output::expression));
  }

  /** The expression without the canonical form around it. */
  static Expr bare(Expr expression) {
    return expression instanceof Expr.Canonical canonical ? canonical.operand() : expression;
  }

  /**
   * {@code ORDER BY key USING} gives the grouping that family's equality, so the key cannot be
   * shown.
   */
  private static Scope grouped(Select node, Scope input) {
    List<Expr> keys = node.grouping().map(Grouping::keys).orElse(List.of());
    boolean sets =
        node.grouping().filter(grouping -> grouping.sets() != Grouping.Sets.PLAIN).isPresent();
    List<Expr> regrouped =
        Lists.filter(
            keys,
            key ->
                node.sort().keys().stream()
                    .anyMatch(sort -> sort.using().isPresent() && sort.expression().equals(key)));
    require(
        !sets
            || (!keys.isEmpty()
                && regrouped.isEmpty()
                && keys.stream().allMatch(Expr.ColumnRef.class::isInstance)),
        "grouping sets are made of columns");
    input.groupedBy(keys, sets);
    return input.groupedBy(Lists.filter(keys, key -> !regrouped.contains(key)), sets);
  }

  private static List<Relation.Field> fields(Select node, Scope scope) {
    require(
        !node.outputs().isEmpty()
            && node.outputs().stream().map(Output::id).distinct().count() == node.outputs().size(),
        "outputs have different names");
    List<Relation.Field> fields = new ArrayList<>();
    for (int i = 0; i < node.outputs().size(); i++) {
      Output output = node.outputs().get(i);
      fields.add(
          new Relation.Field(
              output.id(),
              valueOf(
                  output.expression(),
                  Lists.map(Lists.without(node.outputs(), i), Output::expression),
                  scope)));
    }
    return fields;
  }

  private static Value valueOf(Expr output, List<Expr> others, Scope scope) {
    if (output instanceof Expr.Series series) {
      return Value.of(Builtin.INT4, series.last());
    }
    if (bare(output) instanceof Expr.Window window) {
      Value value = AggregateChecker.check(window, others, scope);
      return output instanceof Expr.Canonical canonical
          ? ExpressionChecker.canonical(canonical, value)
          : value;
    }
    return scope.valueOf(output);
  }

  private static Relation withKey(Select node, Relation result) {
    if (node.from().isEmpty()
        || (node.aggregates()
            && node.grouping().map(grouping -> grouping.keys().isEmpty()).orElse(true))) {
      return result.uniqueOn(List.of());
    }
    List<Expr> keys =
        node.grouping()
            .filter(grouping -> grouping.sets() == Grouping.Sets.PLAIN)
            .map(Grouping::keys)
            .orElse(List.of());
    List<Integer> shown =
        keys.stream()
            .flatMap(key ->
                node.outputs().stream()
                    .filter(output ->
                        output.expression().equals(key) || bare(output.expression()).equals(key))
                    .limit(1))
            .map(Output::id)
            .toList();
    return !keys.isEmpty() && shown.size() == keys.size() ? result.uniqueOn(shown) : result;
  }

  private static void checkSortKeys(Select node, Scope scope, boolean outputsOnly) {
    List<Sort.Key> keys = node.sort().keys();
    require(!node.distinct() || node.sort().distinctOn() == 0, "DISTINCT has one form");
    // PostgreSQL drops the second order in which one expression is sorted.
    require(
        keys.stream().map(key -> node.resolve(key.expression())).distinct().count() == keys.size(),
        "an expression is sorted once");
    for (Sort.Key key : keys) {
      if (key.expression() instanceof Expr.OutputRef) {
        require(key.using().isEmpty(), "an output is sorted in its default order");
        continue;
      }
      require(
          !outputsOnly
              && (Nodes.contains(key.expression(), Expr.ColumnRef.class)
                  || Nodes.contains(key.expression(), Expr.Aggregate.class)),
          "a sort key is an output, or at least no constant");
      boolean regroups =
          key.using().isPresent()
              && node.grouping()
                  .filter(grouping -> grouping.keys().contains(key.expression()))
                  .isPresent();
      Value value =
          (regroups ? scope.groups().orElseThrow().input() : scope)
              .valueOf(key.expression())
              .sortable();
      key.using()
          .ifPresent(family ->
              require(
                  family.supports(AccessMethod.BTREE, value.fixed().type()),
                  "USING names a btree operator for the key"));
    }
  }
}
