package dev.shardfuzz.model.check;

import static dev.shardfuzz.model.Invalid.require;

import dev.shardfuzz.model.Invalid;
import dev.shardfuzz.model.Lists;
import dev.shardfuzz.model.Nodes;
import dev.shardfuzz.model.expressions.Conversions;
import dev.shardfuzz.model.expressions.Expr;
import dev.shardfuzz.model.statements.From;
import dev.shardfuzz.model.statements.Query;
import dev.shardfuzz.model.statements.Select;
import dev.shardfuzz.model.statements.Statement;
import dev.shardfuzz.model.statements.Write;
import dev.shardfuzz.model.tables.Table;
import dev.shardfuzz.model.types.Builtin;
import dev.shardfuzz.model.types.SqlType;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Checks how statements combine, and hands query blocks and writes to their own checkers. */
final class StatementChecker {
  /** The types whose modifiers and collation cannot differ between a recursion's two arms. */
  private static final List<SqlType> RECURSIVE_TYPES =
      List.of(Builtin.INT2, Builtin.INT4, Builtin.INT8, Builtin.TEXT, Builtin.BOOL, Builtin.DATE);

  private final Scope scope;

  StatementChecker(Scope scope) {
    this.scope = scope;
  }

  Relation result(Statement statement) {
    return switch (statement) {
      case Select node -> check(node);
      case Query.SetOperation node -> check(node);
      case Query.With node -> check(node);
      case Query.Recursion _ -> throw new Invalid("a recursion defines a CTE");
      case Write.Insert node -> check(node);
      case Write.Copy node -> check(node);
      case Write.Update node -> check(node);
      case Write.Delete node -> check(node);
      case Write.Merge node -> check(node);
    };
  }

  private Relation check(Select node) {
    return SelectChecker.check(node, scope);
  }

  private Relation check(Query.SetOperation node) {
    Relation left = scope.block().resultOf(node.left());
    Relation right = scope.block().resultOf(node.right());
    Relation result = combine(left, right);
    if (node.distinct() || node.kind() != Query.SetOperation.Kind.UNION) {
      result = result.anyOfEquals();
    }
    if (node.distinct()) {
      result = result.uniqueOn(result.ids());
    }
    require(
        node.sort().distinctOn() == 0
            && node.sort().keys().stream()
                .allMatch(key ->
                    key.using().isEmpty()
                        && key.expression() instanceof Expr.OutputRef ref
                        && left.ids().contains(ref.output())),
        "a set operation is sorted by its outputs");
    return SortChecker.check(
        node.sort(),
        result,
        key -> left.ids().indexOf(((Expr.OutputRef) key).output()),
        left.ids());
  }

  private Relation check(Query.With node) {
    Relation result = within(node).resultOf(node.body());
    // An inner WITH is printed as a subquery, whose order means nothing outside it.
    return node.body() instanceof Query.With
        ? new Relation(result.fields(), result.rows(), result.key(), List.of())
        : result;
  }

  Scope within(Query.With node) {
    Relation definition;
    if (node.definition() instanceof Query.Recursion recursion) {
      definition = recursion(node.cte(), recursion);
    } else if (node.definition() instanceof Write write) {
      require(
          scope.level() == 0 && node.materialization() == Query.With.Materialization.DEFAULT,
          "a write stands in the outermost WITH");
      List<Table> written = scope.context().schema().linkedTo(write.target().table());
      // Citus and postgres_fdw let the statement see its own CTE's changes, by design.
      require(
          Nodes.find(node.body(), From.TableRef.class).stream()
              .noneMatch(read -> written.contains(scope.context().schema().table(read.table()))),
          "a query does not read what its CTE writes");
      definition = scope.resultOf(write);
      require(!definition.fields().isEmpty(), "a writing CTE returns rows");
    } else {
      definition = scope.block().resultOf(node.definition());
    }
    return scope.block().withCte(node.cte(), definition);
  }

  private Relation check(Write.Insert node) {
    return new WriteChecker(node, scope).check(node);
  }

  private Relation check(Write.Copy node) {
    return new WriteChecker(node, scope).check(node);
  }

  private Relation check(Write.Update node) {
    return new WriteChecker(node, scope).check(node);
  }

  private Relation check(Write.Delete node) {
    return new WriteChecker(node, scope).check(node);
  }

  private Relation check(Write.Merge node) {
    return new WriteChecker(node, scope).check(node);
  }

  /** The step only passes columns on, so values cannot grow from round to round. */
  private Relation recursion(int cte, Query.Recursion node) {
    Relation seed = scope.block().resultOf(node.seed());
    List<Relation.Field> widest =
        Lists.map(
            seed.fields(),
            field ->
                new Relation.Field(
                    field.id(),
                    Value.of(field.value().type(), field.value().type().storedLimit())));
    Relation step =
        scope
            .block()
            .withCte(cte, Relation.of(widest, seed.rows() * node.depth()))
            .resultOf(node.step());
    require(
        node.seed().isPlain() && node.step().isPlain() && !Nodes.contains(node, Expr.Series.class),
        "a recursion's arms are plain");
    require(
        Nodes.find(node.step(), Query.class).size() == 1
            && Nodes.find(node.step(), From.Join.class).stream()
                .allMatch(join -> join.kind() == From.Join.Kind.INNER && join.alias().isEmpty())
            && Nodes.find(node.step(), From.CteRef.class).stream()
                    .filter(ref -> ref.cte() == cte)
                    .count()
                == 1,
        "a recursion's step joins its own rows once");
    Relation result = combine(seed, step);
    for (int i = 0; i < widest.size(); i++) {
      SqlType type = widest.get(i).value().type();
      require(
          RECURSIVE_TYPES.contains(type)
              && step.values().get(i).type().equals(type)
              && result.values().get(i).fits(type),
          "a recursion keeps its columns' types and bounds");
    }
    require(
        Stream.concat(node.seed().outputs().stream(), node.step().outputs().stream())
            .allMatch(output -> output.expression() instanceof Expr.ColumnRef),
        "a recursion passes columns on");
    return Relation.of(widest, seed.rows() + step.rows() * node.depth());
  }

  private static Relation combine(Relation left, Relation right) {
    require(
        left.fields().size() == right.fields().size(),
        "the arms of a set operation have one width");
    List<Relation.Field> fields = new ArrayList<>();
    for (int i = 0; i < left.fields().size(); i++) {
      Value first = left.fields().get(i).value().sortable();
      Value second = right.fields().get(i).value();
      SqlType common =
          Conversions.common(first.type(), second.type())
              .orElseThrow(() -> new Invalid("the arms of a set operation have like types"));
      fields.add(new Relation.Field(left.fields().get(i).id(), first.or(second, common)));
    }
    return Relation.of(fields, left.rows() + right.rows());
  }
}
