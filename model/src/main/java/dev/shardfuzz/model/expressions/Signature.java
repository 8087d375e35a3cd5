package dev.shardfuzz.model.expressions;

import static dev.shardfuzz.model.types.Builtin.BOOL;
import static dev.shardfuzz.model.types.Builtin.INT4;
import static dev.shardfuzz.model.types.Builtin.TEXT;

import dev.shardfuzz.model.families.Operator;
import dev.shardfuzz.model.types.ArrayType;
import dev.shardfuzz.model.types.Builtin;
import dev.shardfuzz.model.types.CollatedText;
import dev.shardfuzz.model.types.CustomType;
import dev.shardfuzz.model.types.Namespace;
import dev.shardfuzz.model.types.SqlType;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/**
 * One allowed use of a {@link Routine}. The generator draws from this table; the checker holds to
 * it.
 */
public record Signature(Routine routine, List<SqlType> arguments, SqlType result) {
  private static final Map<SqlType, List<Signature>> BUILTIN = new ConcurrentHashMap<>();

  /** The uses whose first argument has this type. */
  public static List<Signature> over(SqlType type) {
    return type instanceof Builtin ? BUILTIN.computeIfAbsent(type, Signature::list) : list(type);
  }

  private static List<Signature> list(SqlType type) {
    Entries table = new Entries(type, new ArrayList<>());
    if (type == Builtin.RECORD) {
      return List.of();
    }
    table.add(type, type, Routine.COALESCE, Routine.GREATEST, Routine.LEAST);
    if (Operator.homeOf(type) == Namespace.MAIN) {
      table.add(type, type, Routine.NULLIF);
    }
    if (type.base() instanceof Builtin builtin) {
      addBuiltin(table, builtin);
    } else if (type instanceof CollatedText) {
      table.addUnary(type, Routine.LOWER, Routine.UPPER);
      table.add(type, type, Routine.CONCAT);
    } else if (type instanceof ArrayType array) {
      table.add(type, BOOL, Routine.CONTAINS, Routine.OVERLAPS);
      table.add(array.element(), BOOL, Routine.HAS_ELEMENT);
      table.addUnary(INT4, Routine.CARDINALITY);
      table.addUnary(array.element(), Routine.FIRST_ELEMENT);
    } else if (type instanceof CustomType.Composite composite) {
      table.addUnary(composite.first(), Routine.FIRST_FIELD);
      table.addUnary(INT4, Routine.SECOND_FIELD);
    } else if (type instanceof CustomType.RangeType range) {
      table.add(type, BOOL, Routine.CONTAINS, Routine.OVERLAPS);
      table.add(range.subtype(), BOOL, Routine.CONTAINS);
      table.addUnary(range.subtype(), Routine.LOWER_BOUND);
    }
    return List.copyOf(table.rows());
  }

  private static void addBuiltin(Entries table, Builtin type) {
    if (type.isNumber()) {
      Builtin result = type == Builtin.SCALED_NUMERIC ? Builtin.NUMERIC : type;
      table.add(type, result, Routine.ADD, Routine.SUBTRACT);
      table.addUnary(result, Routine.NEGATE, Routine.ABS);
    }
    switch (type) {
      case INT2, INT4, INT8 ->
          table.add(type, type, Routine.MULTIPLY, Routine.DIVIDE, Routine.MODULO);
      case TEXT, VARCHAR, SHORT_VARCHAR, CHAR -> {
        table.addUnary(TEXT, Routine.LOWER, Routine.UPPER, Routine.RTRIM);
        table.addUnary(INT4, Routine.LENGTH);
        table.add(TEXT, TEXT, Routine.CONCAT);
        table.add(TEXT, BOOL, Routine.STARTS_LIKE);
      }
      case BYTEA -> table.addUnary(INT4, Routine.LENGTH);
      case DATE -> table.add(Builtin.INT2, type, Routine.ADD);
      case TIMESTAMP, TIMESTAMPTZ -> {
        table.add(Builtin.INTERVAL, type, Routine.ADD, Routine.SUBTRACT);
        table.addUnary(type, Routine.START_OF_DAY);
      }
      case INTERVAL -> table.add(type, type, Routine.ADD);
      case JSONB -> {
        table.add(type, BOOL, Routine.CONTAINS);
        table.addUnary(type, Routine.JSON_MEMBER);
        table.addUnary(TEXT, Routine.JSON_TYPE);
      }
      default -> {}
    }
  }

  private record Entries(SqlType first, List<Signature> rows) {
    void add(SqlType second, SqlType result, Routine... routines) {
      Stream.of(routines)
          .forEach(routine -> rows.add(new Signature(routine, List.of(first, second), result)));
    }

    void addUnary(SqlType result, Routine... routines) {
      Stream.of(routines)
          .forEach(routine -> rows.add(new Signature(routine, List.of(first), result)));
    }
  }
}
