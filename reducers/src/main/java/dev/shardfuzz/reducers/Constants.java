package dev.shardfuzz.reducers;

import dev.shardfuzz.model.Case;
import dev.shardfuzz.model.Components;
import dev.shardfuzz.model.Lists;
import dev.shardfuzz.model.Node;
import dev.shardfuzz.model.Nodes;
import dev.shardfuzz.model.check.Checker;
import dev.shardfuzz.model.check.Facts;
import dev.shardfuzz.model.check.Value;
import dev.shardfuzz.model.dialects.Dialect;
import dev.shardfuzz.model.expressions.Expr;
import dev.shardfuzz.model.statements.From;
import dev.shardfuzz.model.statements.Query;
import dev.shardfuzz.model.types.Builtin;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds constants that can stand in for the expressions of a case. */
final class Constants {
  /** How many of a column's values are tried. */
  private static final int TRIED = 3;

  private final List<Facts> facts;

  Constants(Case source, Dialect dialect) {
    this.facts = Lists.map(source.steps(), step -> Checker.check(step, source, dialect).facts());
  }

  static Optional<Integer> aliasOf(From from) {
    return from instanceof From.Join join
        ? join.alias()
        : Optional.of((Integer) Components.of(from).getFirst());
  }

  static List<Integer> aliasesIn(Node node) {
    return Nodes.find(node, From.class).stream().flatMap(from -> aliasOf(from).stream()).toList();
  }

  Optional<Value> valueOf(Expr expression) {
    return facts.stream().flatMap(known -> known.of(expression).stream()).findFirst();
  }

  /** Values that the expression's column holds, or else any of its type. */
  List<Expr.Literal> standIns(Expr expression) {
    return valueOf(expression)
        .filter(value -> value.type() != Builtin.RECORD)
        .map(value ->
            Stream.concat(
                    value.origin().stream()
                        .flatMap(origin ->
                            origin.table().rows().stream()
                                .map(row -> origin.table().valueOf(row, origin.column()))),
                    Stream.of(
                        Expr.Literal.of(
                            value.type(),
                            value.type().samples().contains("1")
                                ? "1"
                                : value.type().samples().getLast())))
                .distinct()
                .limit(TRIED)
                .toList())
        .orElse(List.of());
  }

  /** The query with constants for the columns of enclosing queries. */
  List<Query> closed(Query query) {
    List<Integer> own = aliasesIn(query);
    return substituted(query, ref -> !own.contains(ref.relation()));
  }

  /** The query with constants for the columns of a relation that it has lost. */
  List<Query> without(Query query, From lost) {
    List<Integer> gone = aliasesIn(lost);
    return substituted(query, ref -> gone.contains(ref.relation()));
  }

  private List<Query> substituted(Query query, Predicate<Expr.ColumnRef> free) {
    return IntStream.range(0, TRIED)
        .mapToObj(choice ->
            Nodes.rewrite(
                query,
                Expr.ColumnRef.class,
                ref -> {
                  List<Expr.Literal> values = free.test(ref) ? standIns(ref) : List.of();
                  return values.isEmpty() ? ref : values.get(choice % values.size());
                }))
        .distinct()
        .toList();
  }
}
