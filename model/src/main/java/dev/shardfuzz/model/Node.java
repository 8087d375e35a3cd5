package dev.shardfuzz.model;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * A part of a case. Every node is a record or an enum constant, and its children are the nodes
 * among its components, alone or in a {@code List} or {@code Optional}.
 */
public interface Node {
  /** This node with each child replaced; the same instance if no child changed. */
  default Node mapChildren(UnaryOperator<Node> mapper) {
    List<Object> before = Components.of(this);
    List<Object> after = new ArrayList<>(before.size());
    for (Object component : before) {
      after.add(Components.map(component, mapper));
    }
    return Components.same(before, after) ? this : Components.rebuild(this, after);
  }
}
