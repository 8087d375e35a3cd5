package dev.shardfuzz.model;

import dev.shardfuzz.model.features.Feature;
import dev.shardfuzz.model.features.TableFeatures;
import dev.shardfuzz.model.statements.Step;
import dev.shardfuzz.model.tables.Table;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** A small database and the steps to run on it. */
public record Case(List<Table> tables, List<Step> steps) implements Node {
  /** Tables are numbered from 1 up to this. */
  public static final int MAX_TABLES = 4;

  public Table table(int id) {
    return tables.stream()
        .filter(table -> table.id() == id)
        .findFirst()
        .orElseThrow(() -> new Invalid("a table exists"));
  }

  public Case withTables(List<Table> others) {
    return new Case(others, steps);
  }

  public Case withSteps(List<Step> others) {
    return new Case(tables, others);
  }

  /** What must be created before the tables, each after what it depends on. */
  public List<Declaration> declarations() {
    return Nodes.find(this, Declaration.class).stream().distinct().toList();
  }

  /** The tables whose rows a write to {@code id} can change, or whose rows can make it fail. */
  public List<Table> linkedTo(int id) {
    List<Table> linked =
        Lists.filter(
            tables,
            table ->
                table.foreignKey().isPresent()
                    || tables.stream().anyMatch(other -> other.references(table.id())));
    return linked.contains(table(id)) ? linked : List.of(table(id));
  }

  public Set<Feature> tableFeatures() {
    return tables.stream()
        .flatMap(table -> TableFeatures.of(table).stream())
        .collect(Collectors.toCollection(() -> EnumSet.noneOf(Feature.class)));
  }
}
