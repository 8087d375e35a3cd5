package dev.shardfuzz.reducers;

import dev.shardfuzz.model.Case;
import dev.shardfuzz.model.Lists;
import dev.shardfuzz.model.Node;
import dev.shardfuzz.model.Nodes;
import dev.shardfuzz.model.dialects.Dialect;
import dev.shardfuzz.model.expressions.Expr;
import dev.shardfuzz.model.families.Comparison;
import dev.shardfuzz.model.families.Operator;
import dev.shardfuzz.model.statements.From;
import dev.shardfuzz.model.statements.Output;
import dev.shardfuzz.model.statements.Query;
import dev.shardfuzz.model.statements.Select;
import dev.shardfuzz.model.statements.Sort;
import dev.shardfuzz.model.statements.Step;
import dev.shardfuzz.model.types.Builtin;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Puts a part of a query in the place of the whole: an arm, a subquery, or one side of a join. */
final class QueryPass implements Pass {
  @Override
  public List<Case> candidates(Case source, Dialect dialect) {
    Constants constants = new Constants(source, dialect);
    List<Case> candidates =
        new ArrayList<>(
            Edits.inSteps(
                source,
                Step.Run.class,
                run ->
                    Lists.map(
                        Nodes.find(run.statement(), Query.class).reversed().stream()
                            .flatMap(query -> constants.closed(query).stream())
                            .toList(),
                        query -> new Step.Run(query, run.variants(), run.shadow()))));
    candidates.addAll(Edits.inSteps(source, Query.class, QueryPass::parts));
    candidates.addAll(
        Edits.inSteps(source, Select.class, select -> withFewerRelations(select, constants)));
    candidates.addAll(Edits.inSteps(source, From.Join.class, QueryPass::respellings));
    return candidates;
  }

  private static List<Query> parts(Query query) {
    if (query instanceof Query.SetOperation operation) {
      List<Query> parts = new ArrayList<>(List.of(operation.left(), operation.right()));
      IntStream.range(0, width(operation))
          .forEach(position -> parts.add(withoutColumn(operation, position)));
      return List.copyOf(parts);
    }
    if (query instanceof Query.With with) {
      if (!(with.definition() instanceof Query definition)) {
        return List.of(with.body());
      }
      Query inlined =
          definition instanceof Query.Recursion recursion ? recursion.seed() : definition;
      return List.of(
          Nodes.rewrite(
              with.body(),
              From.CteRef.class,
              ref ->
                  ref.cte() == with.cte()
                      ? new From.Derived(ref.alias(), inlined, From.Derived.Form.SUBQUERY)
                      : ref));
    }
    return query instanceof Select select
        ? Lists.concat(flattened(select), ungrouped(select))
        : List.of();
  }

  private static int width(Query query) {
    if (query instanceof Query.SetOperation operation) {
      return width(operation.left());
    }
    return query instanceof Query.With with
        ? width(with.body())
        : query instanceof Select select ? select.outputs().size() : 0;
  }

  private static Query withoutColumn(Query query, int position) {
    if (query instanceof Query.SetOperation operation) {
      return new Query.SetOperation(
          operation.kind(),
          operation.distinct(),
          withoutColumn(operation.left(), position),
          withoutColumn(operation.right(), position),
          Sort.NONE);
    }
    if (query instanceof Query.With with) {
      return new Query.With(
          with.cte(),
          with.materialization(),
          with.definition(),
          withoutColumn(with.body(), position));
    }
    return query instanceof Select select ? ClausePass.withoutOutput(select, position) : query;
  }

  /**
   * The block with a subquery in its {@code FROM} replaced by that subquery's own {@code FROM}; or
   * an aggregating subquery with the block's condition as its {@code HAVING}.
   */
  private static List<Query> flattened(Select select) {
    List<Query> flattened = new ArrayList<>();
    for (From.Derived derived :
        select.from().map(from -> Nodes.find(from, From.Derived.class)).orElse(List.of())) {
      if (derived.query() instanceof Select inner
          && inner.aggregates()
          && select.where().isPresent()) {
        flattened.add(
            new Select(
                inner.outputs(),
                inner.from(),
                inner.where(),
                inner.grouping(),
                select.where().map(where -> inlined(where, derived.alias(), inner)),
                inner.distinct(),
                inner.sort()));
      }
      if (derived.query() instanceof Select inner && inner.from().isPresent()) {
        Select merged =
            inlined(Nodes.replace(select, derived, inner.from().get()), derived.alias(), inner);
        flattened.add(merged);
        inner.where().ifPresent(where -> flattened.add(merged.filtered(where)));
      }
    }
    return flattened;
  }

  /** With a subquery's outputs in the place of its columns. */
  private static <T extends Node> T inlined(T node, int alias, Select subquery) {
    return Nodes.rewrite(
        node,
        Expr.ColumnRef.class,
        ref ->
            ref.relation() != alias
                ? ref
                : subquery.outputs().stream()
                    .filter(output -> output.id() == ref.column())
                    .findFirst()
                    .map(Output::expression)
                    .orElse(ref));
  }

  /** The rows that a block aggregates, and a count in the place of its outputs. */
  private static List<Query> ungrouped(Select select) {
    Function<List<Output>, Query> showing =
        outputs ->
            new Select(
                outputs,
                select.from(),
                select.where(),
                Optional.empty(),
                Optional.empty(),
                false,
                Sort.NONE);
    List<Query> queries =
        new ArrayList<>(
            List.of(
                showing.apply(
                    Lists.map(
                        select.outputs(), output -> new Output(output.id(), Expr.Literal.of(1))))));
    int id = select.outputs().getFirst().id();
    Nodes.find(select, Expr.ColumnRef.class).stream()
        .distinct()
        .forEach(ref -> queries.add(showing.apply(List.of(new Output(id, ref)))));
    return queries;
  }

  /** Columns of the side that goes become constants. */
  private static List<Query> withFewerRelations(Select select, Constants constants) {
    List<Query> fewer = new ArrayList<>();
    for (From.Join join :
        select.from().map(from -> Nodes.find(from, From.Join.class).reversed()).orElse(List.of())) {
      for (boolean left : List.of(true, false)) {
        Select kept = Nodes.replace(select, join, left ? join.left() : join.right());
        fewer.addAll(constants.without(kept, left ? join.right() : join.left()));
      }
      // The alias goes, and each of its columns is looked for on one side.
      join.alias()
          .ifPresent(alias ->
              Nodes.find(join, From.class).stream()
                  .flatMap(side -> Constants.aliasOf(side).stream())
                  .forEach(inner ->
                      fewer.add(
                          Nodes.rewrite(
                              Nodes.replace(
                                  select,
                                  join,
                                  new From.Join(
                                      join.kind(),
                                      join.left(),
                                      join.right(),
                                      join.on(),
                                      join.using(),
                                      Optional.empty())),
                              Expr.ColumnRef.class,
                              ref ->
                                  ref.relation() == alias
                                      ? new Expr.ColumnRef(inner, ref.column())
                                      : ref))));
    }
    if (select.from().orElse(null) instanceof From.Join join
        && join.kind() == From.Join.Kind.INNER
        && join.on().isEmpty()
        && select.where().isPresent()) {
      fewer.add(
          new Select(
              select.outputs(),
              Optional.of(
                  From.Join.on(join.kind(), join.left(), join.right(), select.where().get())),
              Optional.empty(),
              select.grouping(),
              select.having(),
              select.distinct(),
              select.sort()));
    }
    return fewer;
  }

  private static List<From> respellings(From.Join join) {
    List<From> respelled = new ArrayList<>();
    if (join.kind() == From.Join.Kind.RIGHT || join.kind() == From.Join.Kind.FULL) {
      respelled.add(
          new From.Join(
              From.Join.Kind.LEFT,
              join.right(),
              join.left(),
              join.on(),
              join.using(),
              join.alias()));
    }
    respelled.add(
        new From.Join(
            From.Join.Kind.INNER,
            join.left(),
            join.right(),
            Optional.empty(),
            List.of(),
            join.alias()));
    for (int column : join.using()) {
      for (int left : Constants.aliasesIn(join.left())) {
        for (int right : Constants.aliasesIn(join.right())) {
          Expr on =
              new Expr.Compare(
                  new Expr.ColumnRef(left, column),
                  Operator.of(Comparison.EQ, Builtin.INT4),
                  new Expr.ColumnRef(right, column));
          respelled.add(
              new From.Join(
                  join.kind(),
                  join.left(),
                  join.right(),
                  Optional.of(on),
                  List.of(),
                  join.alias()));
        }
      }
    }
    return respelled;
  }
}
