package dev.shardfuzz.reducers;

import dev.shardfuzz.model.Case;
import dev.shardfuzz.model.Lists;
import dev.shardfuzz.model.Node;
import dev.shardfuzz.model.Nodes;
import dev.shardfuzz.model.dialects.Dialect;
import dev.shardfuzz.model.expressions.Expr;
import dev.shardfuzz.model.statements.Grouping;
import dev.shardfuzz.model.statements.Output;
import dev.shardfuzz.model.statements.Select;
import dev.shardfuzz.model.statements.Sort;
import dev.shardfuzz.model.statements.Step;
import dev.shardfuzz.model.tables.Row;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Drops clauses, list items, settings and flags from the steps, one at a time. */
final class ClausePass implements Pass {
  @Override
  public List<Case> candidates(Case source, Dialect dialect) {
    return Edits.inSteps(source, Node.class, ClausePass::plainer);
  }

  private static List<Node> plainer(Node node) {
    if (node instanceof Case || node instanceof Row) {
      return List.of();
    }
    List<Node> plainer = new ArrayList<>();
    if (node instanceof Select select) {
      plainer.add(select.withSort(Sort.NONE));
      IntStream.range(0, select.outputs().size())
          .forEach(position -> plainer.add(withoutOutput(select, position)));
      select
          .grouping()
          .ifPresent(grouping ->
              IntStream.range(0, grouping.keys().size())
                  .forEach(position -> plainer.add(withoutKey(select, grouping, position))));
      select
          .having()
          .ifPresent(having ->
              plainer.add(
                  new Select(
                      select.outputs(),
                      select.from(),
                      Optional.of(having),
                      Optional.empty(),
                      Optional.empty(),
                      select.distinct(),
                      select.sort())));
    } else if (node instanceof Sort sort) {
      plainer.add(new Sort(sort.keys(), 0, sort.limit(), sort.offset()));
      sort.offset()
          .ifPresent(
              offset -> plainer.add(new Sort(sort.keys(), 0, Optional.of(1), Optional.empty())));
    } else if (node instanceof Step.Block block) {
      // The last step is the probe.
      return Lists.append(
          Lists.map(
              Edits.shorter(block.steps().subList(0, block.steps().size() - 1)),
              fewer -> new Step.Block(Lists.append(fewer, block.steps().getLast()), block.kept())),
          new Step.Block(block.steps(), false));
    }
    return Lists.concat(plainer, Edits.plainer(node));
  }

  /** Also drops the sort key that names the output. */
  static Select withoutOutput(Select select, int position) {
    Expr named = new Expr.OutputRef(select.outputs().get(position).id());
    Sort sort = select.sort();
    return select
        .withOutputs(Lists.without(select.outputs(), position))
        .withSort(
            new Sort(
                Lists.filter(sort.keys(), key -> !key.expression().equals(named)),
                sort.distinctOn(),
                sort.limit(),
                sort.offset()));
  }

  private static Select withoutKey(Select select, Grouping grouping, int position) {
    Expr key = grouping.keys().get(position);
    List<Expr> keys = Lists.without(grouping.keys(), position);
    List<Output> outputs =
        Lists.map(
            select.outputs(),
            output ->
                Nodes.find(output, Expr.class).contains(key)
                    ? new Output(
                        output.id(), keys.isEmpty() ? Expr.Aggregate.COUNT_ROWS : keys.getFirst())
                    : output);
    return new Select(
        outputs,
        select.from(),
        select.where(),
        keys.isEmpty() ? Optional.empty() : Optional.of(new Grouping(keys, grouping.sets())),
        select.having(),
        select.distinct(),
        select.sort());
  }
}
