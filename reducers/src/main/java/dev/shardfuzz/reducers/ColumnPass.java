package dev.shardfuzz.reducers;

import dev.shardfuzz.model.Case;
import dev.shardfuzz.model.Lists;
import dev.shardfuzz.model.Nodes;
import dev.shardfuzz.model.check.Checker;
import dev.shardfuzz.model.dialects.Dialect;
import dev.shardfuzz.model.statements.Query;
import dev.shardfuzz.model.statements.Select;
import dev.shardfuzz.model.statements.Write;
import dev.shardfuzz.model.tables.Column;
import dev.shardfuzz.model.tables.Distribution;
import dev.shardfuzz.model.tables.KeyPart;
import dev.shardfuzz.model.tables.Row;
import dev.shardfuzz.model.tables.Table;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Drops columns that nothing needs. */
final class ColumnPass implements Pass {
  @Override
  public List<Case> candidates(Case source, Dialect dialect) {
    List<Case> single = new ArrayList<>();
    Case all = source;
    for (Table table : source.tables()) {
      for (Column column : table.columns()) {
        single.add(without(source, table.id(), column.id()));
        Case fewer = without(all, table.id(), column.id());
        all = Checker.accepts(fewer, dialect) ? fewer : all;
        // The key may be incidental: another column can take its place.
        table.columns().stream()
            .filter(other ->
                other.id() != column.id()
                    && KeyPart.columns(table.layout().distributionKey()).contains(column.id()))
            .forEach(other ->
                single.add(
                    without(
                        Nodes.replace(
                            source,
                            table,
                            table.withLayout(
                                table
                                    .layout()
                                    .withDistribution(Distribution.Hashed.on(other.id())))),
                        table.id(),
                        column.id())));
      }
    }
    return Lists.concat(List.of(all), single);
  }

  private static Case without(Case source, int id, int column) {
    Table table = source.table(id);
    int position = table.position(column);
    Table narrower =
        table.withColumns(
            Lists.without(table.columns(), position),
            without(table.rows(), position),
            table
                .bulk()
                .map(bulk -> new Table.Bulk(bulk.count(), Lists.without(bulk.values(), position))));
    return Nodes.rewrite(
        Nodes.replace(source, table, narrower),
        Write.class,
        write -> {
          if (write.target().table() != id) {
            return write;
          }
          if (write instanceof Write.Copy copy) {
            return new Write.Copy(copy.target(), without(copy.rows(), position));
          }
          if (write instanceof Write.Insert insert && insert.columns().contains(column)) {
            int listed = insert.columns().indexOf(column);
            Optional<Query> query =
                insert
                    .query()
                    .map(from ->
                        from instanceof Select select
                            ? ClausePass.withoutOutput(select, listed)
                            : from);
            return new Write.Insert(
                insert.target(),
                Lists.without(insert.columns(), listed),
                without(insert.rows(), listed),
                query,
                insert.onConflict(),
                insert.partition(),
                insert.returning());
          }
          return write;
        });
  }

  private static List<Row> without(List<Row> rows, int position) {
    return Lists.map(rows, row -> new Row(Lists.without(row.values(), position)));
  }
}
