package dev.shardfuzz.model.families;

import dev.shardfuzz.model.Node;
import dev.shardfuzz.model.types.CustomType;
import dev.shardfuzz.model.types.Namespace;
import dev.shardfuzz.model.types.SqlType;
import java.util.Optional;

/**
 * A comparison under a family, or else under the operands' default order.
 *
 * @param home where a default operator lives, which matters for a base type off {@code search_path}
 */
public record Operator(Comparison comparison, Optional<OperatorFamily> family, Namespace home)
    implements Node {
  public static Operator of(Comparison comparison, SqlType operand) {
    return new Operator(comparison, Optional.empty(), homeOf(operand));
  }

  public static Operator of(Comparison comparison, OperatorFamily family) {
    return new Operator(comparison, Optional.of(family), Namespace.MAIN);
  }

  public static Namespace homeOf(SqlType operand) {
    return operand instanceof CustomType.BaseType type && type.namespace() == Namespace.OFF_PATH
        ? Namespace.OFF_PATH
        : Namespace.MAIN;
  }

  public boolean isDefaultEquality() {
    return comparison == Comparison.EQ && family.isEmpty();
  }
}
