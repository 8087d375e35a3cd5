package dev.shardfuzz.model.check;

import dev.shardfuzz.model.Lists;
import dev.shardfuzz.model.tables.Table;
import java.util.List;
import java.util.Optional;

/**
 * What is known of a query's result.
 *
 * @param rows an estimate, used only to keep statements quick
 * @param key fields on which no two rows are equal; an empty list means at most one row
 * @param sortedBy the positions of the fields whose sequence {@code ORDER BY} fixes
 */
public record Relation(
    List<Field> fields, double rows, Optional<List<Integer>> key, List<Integer> sortedBy) {
  /** A named column. */
  public record Field(int id, Value value) {}

  static Relation of(List<Field> fields, double rows) {
    return new Relation(fields, rows, Optional.empty(), List.of());
  }

  static Relation of(Table table) {
    return new Relation(
        Lists.map(table.columns(), column -> new Field(column.id(), Value.stored(table, column))),
        table.rowCount() + 2,
        Optional.of(table.primaryKey()).filter(key -> !key.isEmpty()),
        List.of());
  }

  public List<Value> values() {
    return Lists.map(fields, Field::value);
  }

  List<Integer> ids() {
    return Lists.map(fields, Field::id);
  }

  Relation anyOfEquals() {
    return new Relation(
        Lists.map(fields, field -> new Field(field.id(), field.value().anyOfEquals())),
        rows,
        key,
        sortedBy);
  }

  Relation uniqueOn(List<Integer> ids) {
    return new Relation(fields, ids.isEmpty() ? 1 : rows, Optional.of(ids), sortedBy);
  }

  boolean isUniqueOn(List<Integer> ids) {
    return key.filter(ids::containsAll).isPresent();
  }
}
