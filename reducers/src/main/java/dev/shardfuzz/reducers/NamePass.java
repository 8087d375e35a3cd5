package dev.shardfuzz.reducers;

import static java.util.Objects.requireNonNull;

import dev.shardfuzz.model.Case;
import dev.shardfuzz.model.Components;
import dev.shardfuzz.model.Id;
import dev.shardfuzz.model.Node;
import dev.shardfuzz.model.Nodes;
import dev.shardfuzz.model.dialects.Dialect;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;

/** Numbers tables, columns, aliases and CTEs from 1. */
final class NamePass implements Pass {
  @Override
  public List<Case> candidates(Case source, Dialect dialect) {
    Map<Id.Of, TreeSet<Integer>> used = new EnumMap<>(Id.Of.class);
    Nodes.rewrite(
        source,
        Node.class,
        node ->
            Components.mapIds(
                node,
                (kind, id) -> {
                  used.computeIfAbsent(kind, absent -> new TreeSet<>()).add(id);
                  return id;
                }));
    // Zero stands for a table's own row, and keeps its meaning.
    return List.of(
        Nodes.rewrite(
            source,
            Node.class,
            node ->
                Components.mapIds(
                    node,
                    (kind, id) ->
                        requireNonNull(used.get(kind)).subSet(0, false, id, true).size())));
  }
}
