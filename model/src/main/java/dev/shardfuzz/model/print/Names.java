package dev.shardfuzz.model.print;

import static java.util.stream.Collectors.joining;

import dev.shardfuzz.model.families.BuiltinClass;
import dev.shardfuzz.model.families.Comparison;
import dev.shardfuzz.model.families.Operator;
import dev.shardfuzz.model.families.OperatorClass;
import dev.shardfuzz.model.families.OperatorFamily;
import dev.shardfuzz.model.families.UserAggregate;
import dev.shardfuzz.model.families.UserFunction;
import dev.shardfuzz.model.tables.Index;
import dev.shardfuzz.model.types.ArrayType;
import dev.shardfuzz.model.types.Builtin;
import dev.shardfuzz.model.types.CollatedText;
import dev.shardfuzz.model.types.Collation;
import dev.shardfuzz.model.types.CustomType;
import dev.shardfuzz.model.types.Namespace;
import dev.shardfuzz.model.types.SqlType;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;

/** The names that ids get when printed. */
public final class Names {
  /** The schema of a case's tables. */
  public static final String SCHEMA = "shardfuzz";

  /** The schema of extensions, which outlives a case. */
  static final String EXTENSIONS = "shardfuzz_ext";

  private Names() {}

  public static String table(int id) {
    return "t" + id;
  }

  public static String column(int id) {
    return "c" + id;
  }

  public static String columns(List<Integer> ids) {
    return list(ids, Names::column);
  }

  public static String index(int table, Index index) {
    return table(table) + "_i" + index.id();
  }

  static String alias(int id) {
    return "r" + id;
  }

  static String cte(int id) {
    return "w" + id;
  }

  public static String schema(Namespace namespace) {
    return switch (namespace) {
      case MAIN -> SCHEMA;
      case ON_PATH -> "shardfuzz_near";
      case OFF_PATH -> "shardfuzz_far";
    };
  }

  /** An object's name as a statement refers to it: qualified only where it must be. */
  static String inPath(Namespace namespace, String name) {
    return namespace == Namespace.OFF_PATH ? qualified(namespace, name) : name;
  }

  static String qualified(Namespace namespace, String name) {
    return schema(namespace) + "." + name;
  }

  /** A type as a cast names it, without any collation. */
  public static String type(SqlType type) {
    if (type instanceof CustomType custom) {
      return inPath(custom.namespace(), bare(custom));
    }
    if (type instanceof ArrayType array) {
      return array.element().sql() + "[]";
    }
    return type instanceof Builtin builtin ? builtin.sql() : "text";
  }

  static String bare(CustomType type) {
    return type.getClass().getSimpleName().replace("Type", "").toLowerCase(Locale.ROOT) + type.id();
  }

  /** The {@code COLLATE} clause that goes with a type, if any. */
  static String collate(SqlType type) {
    return type instanceof CollatedText text ? " COLLATE " + collation(text.collation()) : "";
  }

  static String collation(Collation collation) {
    return switch (collation) {
      case C -> "\"C\"";
      case UNICODE -> "english";
      case CASE_INSENSITIVE -> "nocase";
    };
  }

  static String symbol(OperatorFamily family, Comparison comparison) {
    String fence = family.plainNames() ? "" : family.id() == 1 ? "|" : "#";
    return fence + comparison.symbol() + fence;
  }

  static String operator(Operator operator) {
    if (operator.family().isEmpty()) {
      return operator(operator.home(), operator.comparison().symbol(), false);
    }
    OperatorFamily family = operator.family().get();
    return operator(family.namespace(), symbol(family, operator.comparison()), family.plainNames());
  }

  private static String operator(Namespace namespace, String symbol, boolean hidden) {
    return hidden || namespace == Namespace.OFF_PATH
        ? "OPERATOR(" + qualified(namespace, symbol) + ")"
        : symbol;
  }

  /**
   * Always with its schema. Citus passes an index's class on as it is written, and only one of its
   * connections to a worker has the session's path, so a bare name fails now and then.
   */
  static String operatorClass(OperatorClass named, SqlType key) {
    if (named instanceof OperatorFamily family) {
      return qualified(
          family.namespace(),
          className("family" + family.id(), family.members(), family.memberFor(key).orElseThrow()));
    }
    return ((BuiltinClass) named).name().toLowerCase(Locale.ROOT);
  }

  static String className(String stem, List<?> members, Builtin member) {
    return stem + (members.size() > 1 ? "_" + member.sql() : "") + "_ops";
  }

  static String bare(UserFunction function) {
    return "function" + function.id();
  }

  static String qualified(UserAggregate aggregate) {
    return qualified(
        aggregate.namespace(), aggregate.namedSum() ? "sum" : "aggregate" + aggregate.id());
  }

  public static String quote(String text) {
    return "'" + text.replace("'", "''") + "'";
  }

  public static <T> String list(List<? extends T> items, Function<T, String> printer) {
    return items.stream().map(printer).collect(joining(", "));
  }
}
