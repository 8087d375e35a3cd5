package dev.shardfuzz.reducers;

import dev.shardfuzz.model.Case;
import dev.shardfuzz.model.Lists;
import dev.shardfuzz.model.Node;
import dev.shardfuzz.model.dialects.Dialect;
import dev.shardfuzz.model.expressions.Expr;
import dev.shardfuzz.model.tables.Column;
import dev.shardfuzz.model.tables.Distribution;
import dev.shardfuzz.model.tables.KeyPart;
import dev.shardfuzz.model.tables.Layout;
import dev.shardfuzz.model.tables.Partitioning;
import dev.shardfuzz.model.tables.Row;
import dev.shardfuzz.model.tables.Table;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Takes away constraints and parts of layouts: all at once, then one by one. */
final class LayoutPass implements Pass {
  @Override
  public List<Case> candidates(Case source, Dialect dialect) {
    List<Case> candidates = new ArrayList<>();
    for (boolean empty : List.of(true, false)) {
      candidates.add(
          source.withTables(
              Lists.map(
                  source.tables(),
                  table ->
                      bare(
                          empty ? table.withRows(List.of()) : table,
                          Layout.of(table.layout().distribution())))));
    }
    candidates.addAll(Edits.inTables(source, Table.class, table -> bold(table, dialect)));
    candidates.addAll(Edits.inTables(source, Node.class, LayoutPass::careful));
    return candidates;
  }

  private static Table bare(Table table, Layout layout) {
    return new Table(
        table.id(),
        Lists.map(table.columns(), column -> new Column(column.id(), column.type())),
        layout,
        table.rows());
  }

  private static List<Table> bold(Table table, Dialect dialect) {

    List<Table> tables =
        new ArrayList<>(
            List.of(
                bare(table, Layout.of(table.layout().distribution())),
                bare(table, table.layout()),
                table.withLayout(Layout.of(table.layout().distribution()))));
    Stream.of(
            dialect.plainDistribution(table),
            Distribution.Hashed.on(table.columns().getFirst().id()),
            Distribution.Whole.REPLICATED)
        .forEach(distribution ->
            tables.add(table.withLayout(table.layout().withDistribution(distribution))));
    return tables;
  }

  private static List<Node> careful(Node node) {
    if (node instanceof Table table) {
      return Lists.filter(
          Edits.plainer(table),
          edited ->
              ((Table) edited).rows().equals(table.rows())
                  && ((Table) edited).columns().equals(table.columns()));
    }
    if (node instanceof KeyPart part) {
      return Lists.concat(
          Edits.plainer(part), Lists.map(KeyPart.columns(List.of(part)), KeyPart::of));
    }
    if (node instanceof Partitioning level) {
      return Lists.concat(
          level.below().stream().toList(),
          Lists.concat(
              Edits.plainer(level),
              List.of(
                  new Partitioning(
                      level.key(),
                      level.bounds() instanceof Partitioning.ByHash
                          ? new Partitioning.ByHash(2)
                          : level.bounds(),
                      level.withDefault(),
                      level.below()))));
    }
    if (node instanceof Partitioning.ByList list) {
      return Lists.concat(Edits.plainer(list), Edits.of(list, Row.class, Edits::plainer));
    }
    return node instanceof Case
            || node instanceof Row
            || node instanceof Expr
            || node instanceof Table.Bulk
        ? List.of()
        : Edits.plainer(node);
  }
}
