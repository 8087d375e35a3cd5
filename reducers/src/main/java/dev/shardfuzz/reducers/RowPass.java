package dev.shardfuzz.reducers;

import dev.shardfuzz.model.Case;
import dev.shardfuzz.model.dialects.Dialect;
import dev.shardfuzz.model.tables.Table;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Drops rows, by halves down to single ones. */
final class RowPass implements Pass {
  @Override
  public List<Case> candidates(Case source, Dialect dialect) {
    return Edits.inTables(
        source,
        Table.class,
        table ->
            Stream.concat(
                    table.bulk().stream()
                        .flatMap(bulk ->
                            Stream.of(4, bulk.count() / 4)
                                .map(count ->
                                    table.withColumns(
                                        table.columns(),
                                        table.rows(),
                                        Optional.of(
                                            new Table.Bulk(Math.max(1, count), bulk.values()))))),
                    Edits.shorter(table.rows()).stream().map(table::withRows))
                .toList());
  }
}
