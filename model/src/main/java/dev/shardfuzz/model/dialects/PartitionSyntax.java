package dev.shardfuzz.model.dialects;

import dev.shardfuzz.model.tables.Layout;
import dev.shardfuzz.model.tables.Table;
import java.util.List;
import java.util.stream.Stream;

/** How an engine spells partitions. */
public interface PartitionSyntax {
  /** The name of a top-level partition. */
  String name(int table, int partition);

  /** All that follows the column list of a partitioned table. */
  String clauses(Table table);

  /** Creates the partitions that the clauses did not, except those that come late. */
  List<String> createEarly(Table table);

  /** Creates the partition that comes after a dropped column, or attaches one. */
  List<String> createLate(Table table);

  /** The tables that were made for this one, and that dropping it leaves behind. */
  List<String> companions(Table table);

  /** The number of top-level partitions that exist from the start. */
  static int early(Table table, Layout.Past... postponing) {
    int count = table.layout().partitioning().orElseThrow().count();
    return Stream.of(postponing).anyMatch(table.layout()::has) ? count - 1 : count;
  }
}
