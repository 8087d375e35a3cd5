package dev.shardfuzz.reducers;

import dev.shardfuzz.model.Case;
import dev.shardfuzz.model.Lists;
import dev.shardfuzz.model.Nodes;
import dev.shardfuzz.model.dialects.Dialect;
import dev.shardfuzz.model.statements.From;
import dev.shardfuzz.model.statements.Step;
import dev.shardfuzz.model.statements.Write;
import dev.shardfuzz.model.tables.Table;
import java.util.ArrayList;
import java.util.List;

/**
 * Drops tables, reads one table where the case read two, and starts a table with the rows that a
 * step inserted.
 */
final class TablePass implements Pass {
  @Override
  public List<Case> candidates(Case source, Dialect dialect) {
    List<Integer> used = Lists.map(Nodes.find(source, From.TableRef.class), From.TableRef::table);
    List<Case> candidates =
        new ArrayList<>(
            List.of(
                source.withTables(
                    Lists.filter(source.tables(), table -> used.contains(table.id())))));
    for (int i = 0; i < source.tables().size(); i++) {
      Case without = source.withTables(Lists.without(source.tables(), i));
      int gone = source.tables().get(i).id();
      candidates.add(without);
      for (Table other : without.tables()) {
        candidates.add(
            Nodes.rewrite(
                without,
                From.TableRef.class,
                ref -> ref.table() == gone ? new From.TableRef(ref.alias(), other.id()) : ref));
      }
    }
    for (int i = 0; i < source.steps().size() - 1; i++) {
      if (source.steps().get(i) instanceof Step.Run run && run.statement() instanceof Write write) {
        Table table = source.table(write.target().table());
        candidates.add(
            Nodes.replace(
                source.withSteps(Lists.without(source.steps(), i)),
                table,
                table.withRows(Lists.concat(table.rows(), write.constantRows(table)))));
      }
    }
    return candidates;
  }
}
