package dev.shardfuzz.model.expressions;

import static dev.shardfuzz.model.types.Category.DECIMAL;
import static dev.shardfuzz.model.types.Category.FLOAT;
import static dev.shardfuzz.model.types.Category.INTEGER;
import static dev.shardfuzz.model.types.Category.STRING;
import static dev.shardfuzz.model.types.Category.TIME;

import dev.shardfuzz.model.types.Builtin;
import dev.shardfuzz.model.types.CollatedText;
import dev.shardfuzz.model.types.CustomType;
import dev.shardfuzz.model.types.SqlType;
import java.util.Optional;

/**
 * Which types can meet, or become one another, without an error or a difference between versions.
 */
public final class Conversions {
  private Conversions() {}

  /** Whether a default comparison accepts the pair, and the casts that it implies cannot fail. */
  public static boolean comparable(SqlType left, SqlType right) {
    return left != Builtin.RECORD
        && (left.base().equals(right.base())
            || meets(left.base(), right.base())
            || meets(right.base(), left.base()));
  }

  private static boolean meets(SqlType one, SqlType other) {
    if (one instanceof CustomType.BaseType type) {
      return type.implicitCast() && other == type.like();
    }
    if (one instanceof CollatedText) {
      return other == Builtin.TEXT;
    }
    if (one == Builtin.CITEXT || other == Builtin.CITEXT) {
      return other == Builtin.TEXT;
    }
    // A negative int8 has no oid.
    return one == Builtin.OID
        ? other == Builtin.INT4 || other == Builtin.INT2
        : (isNumber(one) && isNumber(other))
            || (one.is(STRING) && other.is(STRING))
            || (one.is(TIME) && other.is(TIME));
  }

  /**
   * Whether the cast is total on values that fit. A float never becomes text, nor NaN an integer.
   */
  public static boolean castable(SqlType source, SqlType to) {
    SqlType from = source.base();
    if (to instanceof CollatedText) {
      return from instanceof CollatedText || from == Builtin.TEXT || from == Builtin.VARCHAR;
    }
    if (to instanceof CustomType.BaseType type) {
      return from == type.like();
    }
    if (!(to instanceof Builtin target) || source.equals(to)) {
      return false;
    }
    if (from instanceof CustomType.BaseType type) {
      return target == type.like();
    }
    return from == target
        || switch (target) {
          case INT2, INT8, NUMERIC, SCALED_NUMERIC ->
              from.is(INTEGER) || (target.is(DECIMAL) && from.is(DECIMAL));
          case INT4 -> from.is(INTEGER) || from == Builtin.OID || from == Builtin.BOOL;
          case OID -> from == Builtin.INT4;
          case FLOAT4, FLOAT8 -> isNumber(from);
          case TEXT ->
              from.is(STRING)
                  || from.is(INTEGER)
                  || from.is(DECIMAL)
                  || from == Builtin.BOOL
                  || from == Builtin.UUID
                  || from instanceof CustomType.EnumType;
          case VARCHAR, SHORT_VARCHAR, CHAR -> from.is(STRING);
          case CITEXT -> from == Builtin.TEXT;
          case DATE, TIMESTAMP, TIMESTAMPTZ -> from.is(TIME);
          default -> false;
        };
  }

  /** The type of {@link Expr.Canonical} over this type, if its values have a canonical spelling. */
  public static Optional<SqlType> canonicalType(SqlType type) {
    SqlType base = type.base();
    if (base instanceof CustomType.BaseType custom) {
      return custom.order().key().keyType(custom.like()).map(SqlType.class::cast);
    }
    if (base == Builtin.CITEXT) {
      return Optional.of(Builtin.TEXT);
    }
    boolean hasOne =
        base == Builtin.NUMERIC
            || base.is(FLOAT)
            || base == Builtin.INTERVAL
            || base instanceof CollatedText;
    return hasOne ? Optional.of(base) : Optional.empty();
  }

  /** The type of a column of a set operation whose arms give these types. */
  public static Optional<SqlType> common(SqlType left, SqlType right) {
    if (left.equals(right)) {
      return Optional.of(left);
    }
    if (left.is(INTEGER) && right.is(INTEGER)) {
      return Optional.of(left.storedLimit() > right.storedLimit() ? left.base() : right.base());
    }
    return Optional.empty();
  }

  private static boolean isNumber(SqlType type) {
    return type instanceof Builtin builtin && builtin.isNumber();
  }
}
