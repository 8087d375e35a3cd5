package dev.shardfuzz.generator.queries;

import dev.shardfuzz.model.types.SqlType;
import java.util.List;

/**
 * What is asked of a query's result.
 *
 * @param types the types of its columns; any, if empty
 * @param width how many columns it has; any number, if 0
 * @param correlated whether it should match a column of the enclosing query
 */
public record Shape(List<SqlType> types, int width, boolean correlated) {
  public static final Shape ANY = new Shape(List.of(), 0, false);

  public static Shape of(List<SqlType> types) {
    return new Shape(types, types.size(), false);
  }

  static Shape ofWidth(int width, boolean correlated) {
    return new Shape(List.of(), width, correlated);
  }
}
