package dev.shardfuzz.reducers;

import dev.shardfuzz.model.Case;
import dev.shardfuzz.model.Lists;
import dev.shardfuzz.model.Nodes;
import dev.shardfuzz.model.dialects.Dialect;
import dev.shardfuzz.model.expressions.Expr;
import dev.shardfuzz.model.families.Operator;
import dev.shardfuzz.model.families.OperatorFamily;
import dev.shardfuzz.model.statements.From;
import dev.shardfuzz.model.statements.Query;
import dev.shardfuzz.model.statements.Select;
import dev.shardfuzz.model.statements.Statement;
import dev.shardfuzz.model.statements.Step;
import dev.shardfuzz.model.statements.Variant;
import dev.shardfuzz.model.statements.Write;
import dev.shardfuzz.model.tables.Column;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Drops steps and transactions, and turns special steps and writes into plain queries. */
final class StepPass implements Pass {
  @Override
  public List<Case> candidates(Case source, Dialect dialect) {
    if (source.steps().isEmpty()) {
      return List.of();
    }
    Step last = source.steps().getLast();
    List<Step> before = source.steps().subList(0, source.steps().size() - 1);
    List<Case> candidates = new ArrayList<>(List.of(source.withSteps(List.of(last.probe()))));
    Edits.shorter(before)
        .forEach(fewer -> candidates.add(source.withSteps(Lists.append(fewer, last))));
    candidates.addAll(Edits.inSteps(source, Step.class, step -> alternatives(step, source)));
    for (int i = 0; i < source.steps().size(); i++) {
      if (source.steps().get(i) instanceof Step.Block block) {
        candidates.add(
            source.withSteps(
                Stream.of(
                        source.steps().subList(0, i),
                        block.steps(),
                        source.steps().subList(i + 1, source.steps().size()))
                    .flatMap(List::stream)
                    .toList()));
      }
    }
    return List.copyOf(candidates);
  }

  private static List<Step> alternatives(Step step, Case schema) {
    if (step instanceof Step.Metamorphic law) {
      Expr predicate = law.predicate();
      return Stream.of(
              law.base(),
              law.base().filtered(predicate),
              law.base().filtered(new Expr.Not(predicate)),
              law.base().filtered(new Expr.Is(predicate, Expr.Is.Truth.NULL, false)),
              law.optimizable())
          .map(query -> run(query, law.variant()))
          .toList();
    }
    if (step instanceof Step.Lookup lookup) {
      return List.of(run(lookup.query(), lookup.variant()));
    }
    if (step instanceof Step.Block block) {
      return List.of(block.probe());
    }
    if (step instanceof Step.Run run && run.shadow().isPresent()) {
      return unshadowed(run, run.shadow().get());
    }
    if (step instanceof Step.Run run) {
      return Lists.map(
          Nodes.find(run, Write.class).stream()
              .flatMap(write ->
                  Stream.concat(
                      Stream.of(contents(write.target(), schema)), simpler(write, schema)))
              .toList(),
          statement -> new Step.Run(statement, run.variants(), run.shadow()));
    }
    return List.of();
  }

  /** The step with the family's operator written out where the search path chose it. */
  private static List<Step> unshadowed(Step.Run run, OperatorFamily family) {
    UnaryOperator<Operator> explicit =
        operator ->
            operator.family().isEmpty() ? Operator.of(operator.comparison(), family) : operator;
    return Lists.map(
        Lists.append(
            Edits.of(
                run.statement(), Operator.class, operator -> List.of(explicit.apply(operator))),
            Nodes.rewrite(run.statement(), Operator.class, explicit::apply)),
        statement -> new Step.Run(statement, run.variants(), Optional.empty()));
  }

  /** A table may read wrong before anything is written to it. */
  private static Statement contents(From.TableRef target, Case schema) {
    return Select.of(
        Lists.map(schema.table(target.table()).columns(), column -> column.ref(target.alias())),
        target);
  }

  /** The query that finds a write's rows, or the plainest write that does. */
  private static Stream<Statement> simpler(Write write, Case schema) {
    if (write instanceof Write.Update update) {
      return finding(
          write,
          update.source(),
          update.where(),
          Lists.map(update.assignments(), Write.Assignment::value));
    }
    if (write instanceof Write.Delete delete) {
      return finding(write, delete.source(), delete.where(), List.of());
    }
    if (write instanceof Write.Merge merge) {
      return finding(write, Optional.of(merge.source()), Optional.of(merge.on()), List.of());
    }
    if (write instanceof Write.Copy copy) {
      List<Integer> columns = Lists.map(schema.table(copy.target().table()).columns(), Column::id);
      return Stream.of(
          new Write.Insert(
              copy.target(),
              columns,
              copy.rows(),
              Optional.empty(),
              Optional.empty(),
              Optional.empty(),
              List.of()));
    }
    return Stream.of(write);
  }

  private static Stream<Statement> finding(
      Write write, Optional<From> source, Optional<Expr> where, List<Expr> values) {
    From from =
        source
            .<From>map(other ->
                where
                    .map(on -> From.Join.on(From.Join.Kind.INNER, write.target(), other, on))
                    .orElse(From.Join.cross(write.target(), other)))
            .orElse(write.target());
    Select select = Select.of(values.isEmpty() ? List.of(Expr.Literal.of(1)) : values, from);
    return Stream.of(
        source.isEmpty() ? where.map(select::filtered).orElse(select) : select,
        new Write.Delete(write.target(), source, where, List.of()),
        write);
  }

  private static Step run(Query query, Variant variant) {
    return new Step.Run(query, List.of(variant), Optional.empty());
  }
}
