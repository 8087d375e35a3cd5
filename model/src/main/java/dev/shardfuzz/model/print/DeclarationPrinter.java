package dev.shardfuzz.model.print;

import dev.shardfuzz.model.Declaration;
import dev.shardfuzz.model.Lists;
import dev.shardfuzz.model.dialects.Dialect;
import dev.shardfuzz.model.expressions.Expr;
import dev.shardfuzz.model.families.OperatorFamily;
import dev.shardfuzz.model.families.UserAggregate;
import dev.shardfuzz.model.families.UserFunction;
import dev.shardfuzz.model.types.Collation;
import dev.shardfuzz.model.types.CustomType;
import dev.shardfuzz.model.types.Namespace;
import dev.shardfuzz.model.types.Order;
import java.util.List;
import java.util.Locale;

/**
 * Prints the statements that create a declaration. Names are qualified, so they run in any session.
 */
public final class DeclarationPrinter {
  private DeclarationPrinter() {}

  public static List<String> print(Declaration declaration, Dialect dialect) {
    if (declaration instanceof OperatorFamily family) {
      return OrderPrinter.print(family, dialect);
    }
    if (declaration instanceof CustomType.BaseType type) {
      return Lists.concat(baseType(type), OrderPrinter.print(type, dialect));
    }
    if (declaration instanceof CustomType type) {
      return List.of(derivedType(type));
    }
    if (declaration instanceof UserFunction function) {
      String signature =
          Names.qualified(function.namespace(), Names.bare(function))
              + "("
              + function.argument().sql()
              + ")";
      return List.of(
          function(
              signature,
              function.result().sql(),
              function.language(),
              function.volatility().name(),
              function.body().apply("$1", function.argument())));
    }
    if (declaration instanceof UserAggregate aggregate) {
      String step = aggregate.fold().name().toLowerCase(Locale.ROOT);
      return List.of(
          "CREATE AGGREGATE "
              + Names.qualified(aggregate)
              + "(int4) (SFUNC = "
              + step
              + ", STYPE = int4"
              + (aggregate.combines() ? ", COMBINEFUNC = " + step : "")
              + ")");
    }
    return collation((Collation) declaration);
  }

  static String function(
      String signature, String result, Order.Language language, String volatility, String body) {
    String source =
        switch (language) {
          case PLPGSQL -> "BEGIN RETURN " + body + "; END";
          case SQL -> "SELECT " + body;
          case INTERNAL -> body;
        };
    return "CREATE FUNCTION "
        + signature
        + " RETURNS "
        + result
        + " LANGUAGE "
        + language.name().toLowerCase(Locale.ROOT)
        + " "
        + volatility
        + " STRICT AS "
        + Names.quote(source);
  }

  /**
   * Locales are spelled the old way, which every ICU release reads; old ones take "und" for the
   * default locale.
   */
  private static List<String> collation(Collation collation) {
    String create =
        "CREATE COLLATION "
            + Names.qualified(Namespace.MAIN, Names.collation(collation))
            + " (provider = icu, locale = ";
    return switch (collation) {
      case C -> List.of();
      case UNICODE -> List.of(create + "'en')");
      case CASE_INSENSITIVE -> List.of(create + "'@colStrength=secondary', deterministic = false)");
    };
  }

  private static String derivedType(CustomType type) {
    String name = Names.qualified(type.namespace(), Names.bare(type));
    if (type instanceof CustomType.Domain domain) {
      return "CREATE DOMAIN "
          + name
          + " AS "
          + domain.over().sql()
          + domain
              .excluded()
              .map(value ->
                  " CHECK (VALUE <> "
                      + ExpressionPrinter.typed(Expr.Literal.of(domain.over(), value))
                      + ")")
              .orElse("");
    }
    if (type instanceof CustomType.Composite composite) {
      return "CREATE TYPE " + name + " AS (a " + composite.first().sql() + ", b int4)";
    }
    if (type instanceof CustomType.RangeType range) {
      return "CREATE TYPE " + name + " AS RANGE (SUBTYPE = " + range.subtype().sql() + ")";
    }
    return "CREATE TYPE " + name + " AS ENUM (" + Names.list(type.samples(), Names::quote) + ")";
  }

  private static List<String> baseType(CustomType.BaseType type) {
    String name = Names.qualified(type.namespace(), Names.bare(type));
    String like = type.like().sql();
    return List.of(
        "CREATE TYPE " + name,
        function(name + "_in(cstring)", name, Order.Language.INTERNAL, "IMMUTABLE", like + "in"),
        function(
            name + "_out(" + name + ")",
            "cstring",
            Order.Language.INTERNAL,
            "IMMUTABLE",
            like + "out"),
        "CREATE TYPE "
            + name
            + " (INPUT = "
            + name
            + "_in, OUTPUT = "
            + name
            + "_out, LIKE = "
            + like
            + ")",
        "CREATE CAST ("
            + name
            + " AS "
            + like
            + ") WITHOUT FUNCTION"
            + (type.implicitCast() ? " AS IMPLICIT" : ""),
        "CREATE CAST (" + like + " AS " + name + ") WITHOUT FUNCTION");
  }
}
