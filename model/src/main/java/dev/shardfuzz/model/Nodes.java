package dev.shardfuzz.model;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;

/** Searches and rewrites of a tree of nodes, derived from its records. */
public final class Nodes {
  private Nodes() {}

  public static List<Node> children(Node node) {
    List<Node> children = new ArrayList<>();
    forEachChild(node, children::add);
    return children;
  }

  /** Visits every node below the root, then the root. */
  public static void walk(Node root, Consumer<Node> visitor) {
    forEachChild(root, child -> walk(child, visitor));
    visitor.accept(root);
  }

  /** Every node of a kind, the root included, each after the nodes that it contains. */
  public static <T> List<T> find(Node root, Class<T> kind) {
    List<T> found = new ArrayList<>();
    walk(
        root,
        node -> {
          if (kind.isInstance(node)) {
            found.add(kind.cast(node));
          }
        });
    return found;
  }

  public static boolean contains(Node root, Class<?> kind) {
    return !find(root, kind).isEmpty();
  }

  /** Applies the rule to each node of a kind, from the leaves up. */
  @SuppressWarnings("unchecked") // A rule returns a node that may stand where its argument stood.
  public static <R extends Node, T> R rewrite(R root, Class<T> kind, Function<T, Node> rule) {
    Node mapped = root.mapChildren(child -> rewrite(child, kind, rule));
    return (R) (kind.isInstance(mapped) ? rule.apply(kind.cast(mapped)) : mapped);
  }

  /** Puts {@code to} wherever a node equals {@code from}. */
  @SuppressWarnings("unchecked")
  public static <R extends Node> R replace(R root, Node from, Node to) {
    return (R) (root.equals(from) ? to : root.mapChildren(child -> replace(child, from, to)));
  }

  private static void forEachChild(Node node, Consumer<Node> visitor) {
    Components.forEachChild(node, visitor);
  }
}
