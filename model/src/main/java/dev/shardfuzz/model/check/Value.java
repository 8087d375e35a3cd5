package dev.shardfuzz.model.check;

import static dev.shardfuzz.model.Invalid.require;

import dev.shardfuzz.model.tables.Column;
import dev.shardfuzz.model.tables.KeyPart;
import dev.shardfuzz.model.tables.Table;
import dev.shardfuzz.model.types.Builtin;
import dev.shardfuzz.model.types.Category;
import dev.shardfuzz.model.types.SqlType;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/**
 * What is known of an expression's values.
 *
 * @param magnitude a bound on a number's absolute value or a string's length
 * @param origin the table column that it is, seen through any subqueries
 */
public record Value(SqlType type, Exactness exactness, double magnitude, Optional<Origin> origin) {
  /** How far the right answer fixes a value. */
  public enum Exactness {
    /** Fixed, and whatever equals it looks the same. */
    CANONICAL,
    /** Fixed, but an equal value may look different. */
    DETERMINED,
    /** Any of its equals would be right, so it may only be compared or made canonical. */
    LOOSE
  }

  /** A column of a table. */
  public record Origin(Table table, int column) {
    public boolean isDistributionKey() {
      return KeyPart.columns(table.layout().distributionKey()).contains(column);
    }

    public boolean isPartitionKey() {
      return KeyPart.columns(table.layout().partitionKey()).contains(column);
    }

    public boolean isIndexKey() {
      return table.primaryKey().contains(column)
          || table.layout().indexes().stream()
              .anyMatch(index -> KeyPart.columns(index.key()).contains(column));
    }
  }

  static final Value BOOLEAN = of(Builtin.BOOL, 1);

  static Value of(SqlType type, double magnitude) {
    return new Value(
        type,
        type.hasLookalikes() ? Exactness.DETERMINED : Exactness.CANONICAL,
        magnitude,
        Optional.empty());
  }

  static Value stored(Table table, Column column) {
    Value value = of(column.type(), column.type().storedLimit());
    return new Value(
        value.type, value.exactness, value.magnitude, Optional.of(new Origin(table, column.id())));
  }

  public boolean isLoose() {
    return exactness == Exactness.LOOSE;
  }

  /** Whether a column of that type can take it without any risk of an error. */
  public boolean fits(SqlType column) {
    boolean assignable =
        type.equals(column)
            || (type.is(Category.INTEGER)
                && column instanceof Builtin
                && column.is(Category.INTEGER));
    return assignable && !isLoose() && magnitude <= column.storedLimit();
  }

  /** After an operation that may keep any one of several equal values. */
  Value anyOfEquals() {
    return exactness == Exactness.DETERMINED
        ? new Value(type, Exactness.LOOSE, magnitude, origin)
        : this;
  }

  Value fixed() {
    require(!isLoose(), "a value that is any of its equals is made canonical before use");
    return this;
  }

  Value sortable() {
    require(type != Builtin.RECORD, "a whole row is only shown, counted or tested for NULL");
    return this;
  }

  /** A value of the given type that is this one or the other. */
  Value or(Value other, SqlType common) {
    return new Value(
        common,
        Collections.max(List.of(exactness, other.exactness)),
        Math.max(magnitude, other.magnitude),
        Optional.empty());
  }
}
