package dev.shardfuzz.reducers;

import dev.shardfuzz.model.Case;
import dev.shardfuzz.model.Components;
import dev.shardfuzz.model.Declaration;
import dev.shardfuzz.model.Lists;
import dev.shardfuzz.model.Node;
import dev.shardfuzz.model.Nodes;
import dev.shardfuzz.model.expressions.Expr;
import dev.shardfuzz.model.expressions.Routine;
import dev.shardfuzz.model.types.SqlType;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;

/** Copies of a tree that differ from it in one place. */
final class Edits {
  private Edits() {}

  /** The trees with one node of a kind replaced by one of its alternatives, outer nodes first. */
  @SuppressWarnings("unchecked") // An alternative may stand where its node stood.
  static <R extends Node, T> List<R> of(
      R root, Class<T> kind, Function<T, List<? extends Node>> alternatives) {
    List<R> edited = new ArrayList<>();
    if (kind.isInstance(root)) {
      alternatives.apply(kind.cast(root)).forEach(alternative -> edited.add((R) alternative));
    }
    List<Node> children = Nodes.children(root);
    for (int i = 0; i < children.size(); i++) {
      Node child = children.get(i);
      // Types and declarations are shared, and change everywhere or nowhere.
      if (!(child instanceof SqlType
          || child instanceof Declaration
          || child instanceof Expr.Literal)) {
        for (Node replacement : of(child, kind, alternatives)) {
          edited.add((R) withChild(root, i, replacement));
        }
      }
    }
    return edited;
  }

  /** The same within the steps of a case, which leaves its tables as they are loaded. */
  static <T> List<Case> inSteps(
      Case source, Class<T> kind, Function<T, List<? extends Node>> alternatives) {
    return Lists.map(
        of(source.withTables(List.of()), kind, alternatives),
        edited -> edited.withTables(source.tables()));
  }

  static <T> List<Case> inTables(
      Case source, Class<T> kind, Function<T, List<? extends Node>> alternatives) {
    return Lists.map(
        of(source.withSteps(List.of()), kind, alternatives),
        edited -> edited.withSteps(source.steps()));
  }

  /**
   * The node with one component less: an element dropped, a flag cleared, or an earlier constant.
   */
  static List<Node> plainer(Node node) {
    List<Object> components = Components.of(node);
    List<Node> plainer = new ArrayList<>();
    for (int i = 0; i < components.size(); i++) {
      for (Object value : plainerValues(components.get(i))) {
        plainer.add(Components.rebuild(node, Lists.with(components, i, value)));
      }
    }
    return plainer;
  }

  /** The list without all of it, without each half, and so on down to each element. */
  static <T> List<List<T>> shorter(List<T> list) {
    Set<List<T>> shorter = new LinkedHashSet<>();
    for (int chunk = list.size(); chunk > 0; chunk = chunk == 1 ? 0 : (chunk + 1) / 2) {
      for (int start = 0; start < list.size(); start += chunk) {
        shorter.add(
            Lists.concat(
                list.subList(0, start),
                list.subList(Math.min(list.size(), start + chunk), list.size())));
      }
    }
    return List.copyOf(shorter);
  }

  @SuppressWarnings("EnumOrdinal") // The model lists each enum's plainest constant first.
  private static List<?> plainerValues(Object component) {
    if (component instanceof List<?> list) {
      return shorter(list);
    }
    if (component instanceof Optional<?> optional && optional.isPresent()) {
      return List.of(Optional.empty());
    }
    if (component instanceof Enum<?> constant
        && !(component instanceof SqlType || component instanceof Routine)) {
      return List.of(constant.getDeclaringClass().getEnumConstants())
          .subList(0, Math.min(constant.ordinal(), 3));
    }
    return Boolean.TRUE.equals(component) ? List.of(false) : List.of();
  }

  private static Node withChild(Node parent, int index, Node replacement) {
    AtomicInteger position = new AtomicInteger();
    return parent.mapChildren(child -> position.getAndIncrement() == index ? replacement : child);
  }
}
