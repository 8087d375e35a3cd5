package dev.shardfuzz.model.expressions;

import dev.shardfuzz.model.Node;
import dev.shardfuzz.model.types.ArrayType;
import dev.shardfuzz.model.types.Builtin;
import dev.shardfuzz.model.types.Category;
import dev.shardfuzz.model.types.CollatedText;
import dev.shardfuzz.model.types.CustomType;
import dev.shardfuzz.model.types.SqlType;
import java.util.Optional;

/**
 * The built-in aggregates in use. There is no sum of floats: it depends on the order of the rows.
 */
public enum Aggregation implements Node {
  COUNT,
  MIN,
  MAX,
  SUM,
  AVG,
  BOOL_AND,
  BOOL_OR,
  BIT_OR,
  ARRAY_AGG,
  STRING_AGG,
  PERCENTILE_DISC,
  MODE;

  /** Whether it takes its argument {@code WITHIN GROUP}. */
  public boolean isOrderedSet() {
    return this == PERCENTILE_DISC || this == MODE;
  }

  /** Whether it lists its arguments, in the order of its own {@code ORDER BY}. */
  public boolean collects() {
    return this == ARRAY_AGG || this == STRING_AGG;
  }

  /** The result's type, if the aggregate accepts the argument on every supported version. */
  public Optional<SqlType> resultOver(SqlType argument) {
    SqlType type = argument.base();
    boolean exact = type.is(Category.INTEGER) || type.is(Category.DECIMAL);
    return switch (this) {
      case COUNT -> Optional.of(Builtin.INT8);
      case MIN, MAX ->
          when(
              hasExtremes(type),
              type == Builtin.VARCHAR || type == Builtin.SHORT_VARCHAR ? Builtin.TEXT : type);
      case SUM ->
          type == Builtin.INT2 || type == Builtin.INT4
              ? Optional.of(Builtin.INT8)
              : when(exact || type == Builtin.INTERVAL, exact ? Builtin.NUMERIC : type);
      case AVG -> when(exact && type != Builtin.INT8, Builtin.NUMERIC);
      case BOOL_AND, BOOL_OR -> when(type == Builtin.BOOL, type);
      case BIT_OR -> when(type == Builtin.INT4, type);
      case ARRAY_AGG ->
          ArrayType.ELEMENTS.stream().filter(argument::equals).findFirst().map(ArrayType::new);
      case STRING_AGG -> when(type == Builtin.TEXT, type);
      case PERCENTILE_DISC, MODE -> when(type != Builtin.RECORD, argument);
    };
  }

  private static boolean hasExtremes(SqlType type) {
    return type instanceof Builtin builtin
        ? builtin.category() != Category.OTHER
            || builtin == Builtin.OID
            || builtin == Builtin.INTERVAL
        : type instanceof CollatedText
            || type instanceof ArrayType
            || type instanceof CustomType.EnumType;
  }

  private static Optional<SqlType> when(boolean accepted, SqlType result) {
    return accepted ? Optional.of(result) : Optional.empty();
  }
}
