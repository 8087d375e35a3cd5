package dev.shardfuzz.model.types;

import java.util.List;

/** A one-dimensional array. */
public record ArrayType(Builtin element) implements SqlType {
  /** The types that arrays, composites and ranges are built from. */
  public static final List<Builtin> ELEMENTS =
      List.of(Builtin.INT4, Builtin.INT8, Builtin.TEXT, Builtin.NUMERIC, Builtin.DATE);

  private List<List<String>> classes() {
    return element.fill(
        "{}", "{%1$s}", "{%1$s,%1$s}", "{%1$s,%2$s}", "{%1$s,NULL}", "{%2$s}", "{%2$s,%1$s}");
  }

  @Override
  public List<String> samples() {
    return Rank.flatten(classes());
  }

  @Override
  public Rank rank(String value) {
    return Rank.among(classes(), value);
  }

  @Override
  public boolean hasLookalikes() {
    return element.hasLookalikes();
  }
}
