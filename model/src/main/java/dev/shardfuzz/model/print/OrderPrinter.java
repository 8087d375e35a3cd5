package dev.shardfuzz.model.print;

import static java.util.stream.Collectors.joining;

import dev.shardfuzz.model.Lists;
import dev.shardfuzz.model.dialects.Dialect;
import dev.shardfuzz.model.families.AccessMethod;
import dev.shardfuzz.model.families.Comparison;
import dev.shardfuzz.model.families.OperatorFamily;
import dev.shardfuzz.model.features.Feature;
import dev.shardfuzz.model.types.Builtin;
import dev.shardfuzz.model.types.CustomType;
import dev.shardfuzz.model.types.Namespace;
import dev.shardfuzz.model.types.Order;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Prints the functions, operators and classes of one order: a family's, or a base type's default
 * one.
 */
final class OrderPrinter {
  /**
   * A type that the order covers.
   *
   * @param toBuiltin the cast, if any, that gives a value of it the type {@code builtin}
   */
  private record Member(String type, Builtin builtin, String toBuiltin) {}

  private final Namespace namespace;
  private final String stem;
  private final List<Member> members;
  private final Order order;
  private final List<AccessMethod> methods;
  private final Function<Comparison, String> symbol;
  private final boolean isDefault;
  private final boolean extendedHash;

  private OrderPrinter(
      Namespace namespace,
      String stem,
      List<Member> members,
      Order order,
      List<AccessMethod> methods,
      Function<Comparison, String> symbol,
      boolean isDefault,
      Dialect dialect) {
    this.namespace = namespace;
    this.stem = stem;
    this.members = members;
    this.order = order;
    this.methods = methods;
    this.symbol = symbol;
    this.isDefault = isDefault;
    this.extendedHash = dialect.features().contains(Feature.HASH_PARTITIONS);
  }

  static List<String> print(OperatorFamily family, Dialect dialect) {
    List<Member> members = Lists.map(family.members(), type -> new Member(type.sql(), type, ""));
    return new OrderPrinter(
            family.namespace(),
            "family" + family.id(),
            members,
            family.order(),
            family.methods(),
            comparison -> Names.symbol(family, comparison),
            false,
            dialect)
        .print();
  }

  static List<String> print(CustomType.BaseType type, Dialect dialect) {
    Member member =
        new Member(
            Names.qualified(type.namespace(), Names.bare(type)),
            type.like(),
            "::" + type.like().sql());
    return new OrderPrinter(
            type.namespace(),
            Names.bare(type),
            List.of(member),
            type.order(),
            List.of(AccessMethod.BTREE, AccessMethod.HASH),
            Comparison::symbol,
            true,
            dialect)
        .print();
  }

  private List<String> print() {
    List<String> statements = new ArrayList<>();
    for (Member left : members) {
      for (Member right : members) {
        comparisons()
            .forEach(comparison -> statements.add(comparisonFunction(left, comparison, right)));
        comparisons().forEach(comparison -> statements.add(operator(left, comparison, right)));
        if (methods.contains(AccessMethod.BTREE)) {
          statements.add(compareFunction(left, right));
        }
      }
      if (methods.contains(AccessMethod.HASH)) {
        statements.addAll(hashFunctions(left));
      }
    }
    methods.forEach(method -> statements.addAll(classes(method)));
    return statements;
  }

  private List<Comparison> comparisons() {
    return methods.contains(AccessMethod.BTREE)
        ? List.of(Comparison.values())
        : List.of(Comparison.EQ, Comparison.NE);
  }

  private String comparisonFunction(Member left, Comparison comparison, Member right) {
    Comparison applied = order.descending() ? comparison.commutator() : comparison;
    // Any family's plain names may come first on the caller's search_path, which nodes do not
    // share.
    String operator = "OPERATOR(pg_catalog." + applied.symbol() + ")";
    return function(
        signature(suffix(comparison), left, right),
        "bool",
        Primitives.of(left.builtin()).comparison(applied),
        "(" + key(1, left) + ") " + operator + " (" + key(2, right) + ")");
  }

  private String compareFunction(Member left, Member right) {
    String signature = signature("cmp", left, right);
    String first = key(1, left);
    String second = key(2, right);
    if (order.descending()) {
      Order.Language language =
          order.language() == Order.Language.INTERNAL ? Order.Language.SQL : order.language();
      return DeclarationPrinter.function(
          signature,
          "int4",
          language,
          "IMMUTABLE",
          keyPrimitives().compare() + "(" + second + ", " + first + ")");
    }
    return function(
        signature,
        "int4",
        Primitives.of(left.builtin()).compare(),
        keyPrimitives().compare() + "(" + first + ", " + second + ")");
  }

  private List<String> hashFunctions(Member member) {
    Primitives own = Primitives.of(member.builtin());
    String plain =
        function(
            signature("hash", member),
            "int4",
            own.hash(),
            keyPrimitives().hash() + "(" + key(1, member) + ")");
    String seeded =
        function(
            seededHash(member),
            "int8",
            own.seededHash(),
            keyPrimitives().seededHash() + "(" + key(1, member) + ", $2)");
    return extendedHash ? List.of(plain, seeded) : List.of(plain);
  }

  private String operator(Member left, Comparison comparison, Member right) {
    StringJoiner clauses =
        new StringJoiner(", ", "CREATE OPERATOR " + operatorName(comparison) + " (", ")");
    clauses
        .add("LEFTARG = " + left.type())
        .add("RIGHTARG = " + right.type())
        .add("PROCEDURE = " + name(suffix(comparison)));
    if (order.declares(Order.Hint.COMMUTATOR)) {
      clauses.add("COMMUTATOR = OPERATOR(" + operatorName(comparison.commutator()) + ")");
      if (comparison == Comparison.EQ) {
        methods.forEach(method -> clauses.add(method == AccessMethod.HASH ? "HASHES" : "MERGES"));
      }
    }
    if (order.declares(Order.Hint.NEGATOR)) {
      clauses.add("NEGATOR = OPERATOR(" + operatorName(comparison.negator()) + ")");
    }
    if (order.declares(Order.Hint.ESTIMATORS)) {
      String estimator =
          switch (comparison) {
            case EQ -> "eq";
            case NE -> "neq";
            case LT, LE -> "scalarlt";
            case GT, GE -> "scalargt";
          };
      clauses.add("RESTRICT = " + estimator + "sel").add("JOIN = " + estimator + "joinsel");
    }
    return clauses.toString();
  }

  private List<String> classes(AccessMethod method) {
    String using = " USING " + method.name().toLowerCase(Locale.ROOT);
    String family = Names.qualified(namespace, stem + "_ops");
    List<String> statements = new ArrayList<>();
    if (members.size() > 1) {
      statements.add("CREATE OPERATOR FAMILY " + family + using);
    }
    for (Member member : members) {
      String name = Names.qualified(namespace, Names.className(stem, members, member.builtin()));
      statements.add(
          "CREATE OPERATOR CLASS "
              + name
              + (isDefault ? " DEFAULT" : "")
              + " FOR TYPE "
              + member.type()
              + using
              + (members.size() > 1 ? " FAMILY " + family : "")
              + " AS "
              + entries(method, member, member));
    }
    for (Member left : members) {
      members.stream()
          .filter(right -> !right.equals(left))
          .forEach(right ->
              statements.add(
                  "ALTER OPERATOR FAMILY "
                      + family
                      + using
                      + " ADD "
                      + entries(method, left, right)));
    }
    return statements;
  }

  private String entries(AccessMethod method, Member left, Member right) {
    String operands = members.size() > 1 ? " (" + left.type() + ", " + right.type() + ")" : "";
    if (method == AccessMethod.HASH) {
      return "OPERATOR 1 "
          + operatorName(Comparison.EQ)
          + operands
          + (left.equals(right)
              ? ", FUNCTION 1 "
                  + signature("hash", left)
                  + (extendedHash ? ", FUNCTION 2 " + seededHash(left) : "")
              : "");
    }
    return Stream.of(Comparison.values())
        .filter(comparison -> comparison.strategy() > 0)
        .sorted(Comparator.comparingInt(Comparison::strategy))
        .map(comparison ->
            "OPERATOR " + comparison.strategy() + " " + operatorName(comparison) + operands)
        .collect(joining(", ", "", ", FUNCTION 1 " + signature("cmp", left, right)));
  }

  private String function(String signature, String result, String internalName, String body) {
    return DeclarationPrinter.function(
        signature,
        result,
        order.language(),
        "IMMUTABLE",
        order.language() == Order.Language.INTERNAL ? internalName : body);
  }

  private String key(int argument, Member member) {
    return order.key().apply("$" + argument + member.toBuiltin(), member.builtin());
  }

  private Primitives keyPrimitives() {
    Builtin key = order.key().keyType(members.getFirst().builtin()).orElseThrow();
    return key == Builtin.TEXT ? Primitives.TEXT : Primitives.of(key);
  }

  private String seededHash(Member member) {
    return name("seeded_hash") + "(" + member.type() + ", int8)";
  }

  private String signature(String suffix, Member... arguments) {
    return name(suffix) + "(" + Names.list(List.of(arguments), Member::type) + ")";
  }

  private String name(String suffix) {
    return Names.qualified(namespace, stem + "_" + suffix);
  }

  private String operatorName(Comparison comparison) {
    return Names.qualified(namespace, symbol.apply(comparison));
  }

  private static String suffix(Comparison comparison) {
    return comparison.name().toLowerCase(Locale.ROOT);
  }

  /** The server's own functions for a type. */
  private record Primitives(String prefix, String compare, String hash) {
    static final Primitives TEXT = new Primitives("text", "bttextcmp", "hashtext");

    /**
     * Text is compared as bytes here: its own functions want a collation, which a base type lacks.
     */
    static Primitives of(Builtin type) {
      return switch (type) {
        case NUMERIC -> new Primitives("numeric_", "numeric_cmp", "hash_numeric");
        case TIMESTAMP -> new Primitives("timestamp_", "timestamp_cmp", "timestamp_hash");
        case TEXT -> new Primitives("bytea", "byteacmp", "hashvarlena");
        default -> new Primitives(type.sql(), "bt" + type.sql() + "cmp", "hash" + type.sql());
      };
    }

    String comparison(Comparison comparison) {
      return prefix + suffix(comparison);
    }

    String seededHash() {
      return hash + (hash.contains("_") ? "_extended" : "extended");
    }
  }
}
