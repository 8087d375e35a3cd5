package dev.shardfuzz.model.dialects.presto;

import dev.shardfuzz.model.Node;
import dev.shardfuzz.model.Nodes;
import dev.shardfuzz.model.expressions.Expr;
import dev.shardfuzz.model.statements.From;
import dev.shardfuzz.model.statements.Query;
import dev.shardfuzz.model.statements.Select;
import dev.shardfuzz.model.statements.Step;
import java.util.Optional;

/** Guesses what Presto's planner will make of a query. Only the generator's aim depends on it. */
final class PrestoLimits {
  private PrestoLimits() {}

  /**
   * Presto runs a subquery only as a join, and can make one only of a plain block whose filter
   * holds the outer references. In an outer join's condition it takes next to none.
   */
  static boolean tendsToRefuse(Step step) {
    return Nodes.find(step, From.Join.class).stream()
            .anyMatch(join ->
                join.kind() != From.Join.Kind.INNER
                    && join.on().filter(on -> Nodes.contains(on, Query.class)).isPresent())
        || Nodes.find(step, Expr.class).stream().anyMatch(PrestoLimits::resistsJoining);
  }

  /**
   * Whether some join can be broadcast as well as partitioned. A right or full join is always
   * partitioned, and one without an equality always broadcast.
   */
  static boolean hasFreeJoin(Step step) {
    return Nodes.find(step, From.Join.class).stream().anyMatch(PrestoLimits::isFree)
        || Nodes.find(step, Expr.InSubquery.class).stream().anyMatch(in -> readsTable(in.query()));
  }

  private static boolean isFree(From.Join join) {
    return (join.kind() == From.Join.Kind.INNER || join.kind() == From.Join.Kind.LEFT)
        && readsTable(join.left())
        && readsTable(join.right())
        && join.on()
            .map(on ->
                Expr.Logic.conjuncts(on).getFirst() instanceof Expr.Compare compare
                    && compare.operator().isDefaultEquality())
            .orElse(!join.using().isEmpty());
  }

  private static boolean readsTable(Node node) {
    return Nodes.contains(node, From.TableRef.class) || Nodes.contains(node, From.CteRef.class);
  }

  private static boolean resistsJoining(Expr node) {
    return Nodes.children(node).stream()
        .anyMatch(child ->
            child instanceof Query query
                && SharedMeaning.looksOutOf(query, query)
                && (node instanceof Expr.QuantifiedSubquery
                    || !isJoinable(query, node instanceof Expr.ScalarSubquery)));
  }

  private static boolean isJoinable(Query query, boolean scalar) {
    return query instanceof Select select
        && (scalar ? select.aggregates() && select.grouping().isEmpty() : select.isPlain())
        && Nodes.children(select).stream()
            .filter(part -> !select.where().equals(Optional.of(part)))
            .noneMatch(part -> SharedMeaning.looksOutOf(select, part));
  }
}
