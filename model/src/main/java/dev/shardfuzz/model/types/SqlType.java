package dev.shardfuzz.model.types;

import dev.shardfuzz.model.Node;
import java.util.List;

/** A type. A collation counts as part of it, since it changes what equal means. */
public sealed interface SqlType extends Node permits Builtin, ArrayType, CollatedText, CustomType {
  /** The values that cases store, in the type's input syntax. */
  List<String> samples();

  /** Where a value stands in the type's default order. */
  Rank rank(String value);

  /** Whether equal values can look different, as 1.0 and 1.00 do. */
  boolean hasLookalikes();

  /** The type under a domain; otherwise this type. */
  default SqlType base() {
    return this;
  }

  /** The largest absolute value, or length, that a column may hold. Keeps arithmetic total. */
  default double storedLimit() {
    return 200;
  }

  default boolean is(Category category) {
    return base() instanceof Builtin builtin && builtin.category() == category;
  }
}
