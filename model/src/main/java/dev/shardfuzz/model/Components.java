package dev.shardfuzz.model;

import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/** Takes records apart and builds them again, so that no traversal can forget a child. */
public final class Components {
  private record Shape(
      List<Method> accessors, List<Method> childAccessors, Constructor<?> constructor) {}

  private static final ClassValue<Shape> SHAPES =
      new ClassValue<>() {
        @Override
        protected Shape computeValue(Class<?> type) {
          List<RecordComponent> components = List.of(type.getRecordComponents());
          List<Method> accessors = Lists.map(components, RecordComponent::getAccessor);
          // Spares each call its access check.
          accessors.forEach(accessor -> accessor.setAccessible(true));
          try {
            return new Shape(
                accessors,
                Lists.filter(
                    accessors,
                    accessor ->
                        !accessor.getReturnType().isPrimitive()
                            && accessor.getReturnType() != String.class),
                type.getConstructor(
                    components.stream().map(RecordComponent::getType).toArray(Class<?>[]::new)));
          } catch (NoSuchMethodException e) {
            throw new IllegalStateException(type + " is not a public record", e);
          }
        }
      };

  private Components() {}

  /** The values of the node's components, in order; none for an enum constant. */
  public static List<Object> of(Node node) {
    return node instanceof Record
        ? Lists.map(SHAPES.get(node.getClass()).accessors(), accessor -> read(accessor, node))
        : List.of();
  }

  private static Object read(Method accessor, Node node) {
    try {
      return accessor.invoke(node);
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(e);
    }
  }

  /** A node of the same kind with other components. */
  public static Node rebuild(Node node, List<Object> components) {
    try {
      return (Node) SHAPES.get(node.getClass()).constructor().newInstance(components.toArray());
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(e);
    }
  }

  /** The node with each of its own {@link Id}s replaced. */
  public static Node mapIds(Node node, BiFunction<Id.Of, Integer, Integer> mapper) {
    if (!(node instanceof Record)) {
      return node;
    }
    List<Object> values = new ArrayList<>(of(node));
    RecordComponent[] components = node.getClass().getRecordComponents();
    for (int i = 0; i < components.length; i++) {
      Id id = components[i].getAnnotation(Id.class);
      if (id != null) {
        values.set(i, mapNumbers(values.get(i), number -> mapper.apply(id.value(), number)));
      }
    }
    return rebuild(node, values);
  }

  private static Object mapNumbers(Object component, UnaryOperator<Integer> mapper) {
    if (component instanceof List<?> list) {
      return Lists.map(list, element -> mapNumbers(element, mapper));
    }
    return component instanceof Optional<?> optional
        ? optional.map(element -> mapNumbers(element, mapper))
        : mapper.apply((Integer) component);
  }

  static void forEachChild(Node node, Consumer<Node> visitor) {
    if (node instanceof Record) {
      for (Method accessor : SHAPES.get(node.getClass()).childAccessors()) {
        visit(read(accessor, node), visitor);
      }
    }
  }

  private static void visit(Object component, Consumer<Node> visitor) {
    if (component instanceof Optional<?> optional) {
      if (optional.isPresent()) {
        visit(optional.get(), visitor);
      }
    } else if (component instanceof Record || component instanceof Enum<?>) {
      visitor.accept((Node) component);
    } else if (component instanceof List<?> list) {
      for (int i = 0; i < list.size(); i++) {
        visit(list.get(i), visitor);
      }
    }
  }

  @SuppressWarnings(
      "ReferenceEquality") // What is unchanged is shared, and comparing it would be slow.
  static Object map(Object component, UnaryOperator<Node> mapper) {
    if (component instanceof Node node) {
      return mapper.apply(node);
    }
    if (component instanceof Optional<?> optional && optional.isPresent()) {
      Object mapped = map(optional.get(), mapper);
      return mapped == optional.get() ? component : Optional.of(mapped);
    }
    if (component instanceof List<?> list && !list.isEmpty()) {
      List<Object> mapped = new ArrayList<>(list.size());
      for (Object element : list) {
        mapped.add(map(element, mapper));
      }
      return same(list, mapped) ? component : List.copyOf(mapped);
    }
    return component;
  }

  @SuppressWarnings(
      "ReferenceEquality") // What is unchanged is shared, and comparing it would be slow.
  static boolean same(List<?> before, List<Object> after) {
    for (int i = 0; i < before.size(); i++) {
      if (before.get(i) != after.get(i)) {
        return false;
      }
    }
    return true;
  }
}
