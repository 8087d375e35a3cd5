package dev.shardfuzz.model.print;

import static java.util.stream.Collectors.joining;

import dev.shardfuzz.model.Lists;
import dev.shardfuzz.model.expressions.Expr;
import dev.shardfuzz.model.expressions.WindowFunction;
import dev.shardfuzz.model.families.Comparison;
import dev.shardfuzz.model.families.Operator;
import dev.shardfuzz.model.statements.Query;
import dev.shardfuzz.model.statements.Sort;
import dev.shardfuzz.model.tables.Table;
import dev.shardfuzz.model.types.Builtin;
import dev.shardfuzz.model.types.Category;
import dev.shardfuzz.model.types.CollatedText;
import dev.shardfuzz.model.types.CustomType;
import dev.shardfuzz.model.types.SqlType;
import java.util.List;
import java.util.Locale;

/**
 * Prints expressions. Every operand is parenthesized, since precedence changed in PostgreSQL 9.5.
 */
final class ExpressionPrinter {
  private final StatementPrinter statements;
  private final Syntax syntax;

  ExpressionPrinter(StatementPrinter statements, Syntax syntax) {
    this.syntax = syntax;
    this.statements = statements;
  }

  /** An expression that holds no query and takes no parameters. */
  static String plain(Expr expression) {
    return plain(expression, Syntax.POSTGRES);
  }

  static String plain(Expr expression, Syntax syntax) {
    return new ExpressionPrinter(StatementPrinter.forReference(false), syntax).print(expression);
  }

  String print(Expr expression) {
    return switch (expression) {
      case Expr.ColumnRef node -> sql(node);
      case Expr.Literal node -> sql(node);
      case Expr.WholeRow node -> sql(node);
      case Expr.Compare node -> sql(node);
      case Expr.RowCompare node -> sql(node);
      case Expr.DistinctFrom node -> sql(node);
      case Expr.Between node -> sql(node);
      case Expr.InList node -> sql(node);
      case Expr.Quantified node -> sql(node);
      case Expr.Logic node -> sql(node);
      case Expr.Not node -> sql(node);
      case Expr.Is node -> sql(node);
      case Expr.Conditional node -> sql(node);
      case Expr.Call node -> sql(node);
      case Expr.UserCall node -> sql(node);
      case Expr.Cast node -> sql(node);
      case Expr.Canonical node -> sql(node);
      case Expr.Aggregate node -> sql(node);
      case Expr.UserAggregateCall node -> sql(node);
      case Expr.GroupingOf node -> sql(node);
      case Expr.Window node -> sql(node);
      case Expr.Series node -> sql(node);
      case Expr.OutputRef node -> sql(node);
      case Expr.Exists node -> sql(node);
      case Expr.ScalarSubquery node -> sql(node);
      case Expr.InSubquery node -> sql(node);
      case Expr.QuantifiedSubquery node -> sql(node);
    };
  }

  String list(List<? extends Expr> expressions) {
    return Names.list(expressions, this::print);
  }

  /** A constant where the context gives it its type: in a row to insert, a bound or a default. */
  static String untyped(Expr.Literal value) {
    return value
        .text()
        .map(text -> value.type() == Builtin.INT4 ? text : Names.quote(text))
        .orElse("NULL");
  }

  static String typed(Expr.Literal value) {
    if (value.text().isPresent()
        && (value.type() == Builtin.INT4 || value.type() == Builtin.BOOL)) {
      return value.text().get();
    }
    return untyped(value) + "::" + Names.type(value.type());
  }

  String sortKey(Sort.Key key) {
    String direction =
        key.using()
            .map(family ->
                " USING "
                    + Names.operator(
                        Operator.of(key.descending() ? Comparison.GT : Comparison.LT, family)))
            .orElse(key.descending() ? " DESC" : "");
    boolean nullsFirst = key.descending() != key.nullsFlipped();
    boolean implied = nullsFirst == (key.descending() && syntax.takesNullForGreatest());
    return print(key.expression())
        + direction
        + (implied ? "" : nullsFirst ? " NULLS FIRST" : " NULLS LAST");
  }

  private String sql(Expr.ColumnRef node) {
    return (node.relation() == Table.SELF ? "" : Names.alias(node.relation()) + ".")
        + Names.column(node.column());
  }

  private String sql(Expr.Literal node) {
    return statements.parameter(node).orElseGet(() -> syntax.constant(node))
        + Names.collate(node.type());
  }

  private String sql(Expr.WholeRow node) {
    return Names.alias(node.relation());
  }

  private String sql(Expr.Compare node) {
    return operand(node.left())
        + " "
        + Names.operator(node.operator())
        + " "
        + operand(node.right());
  }

  private String sql(Expr.RowCompare node) {
    return "("
        + list(node.left())
        + ") "
        + node.comparison().symbol()
        + " ("
        + list(node.right())
        + ")";
  }

  private String sql(Expr.DistinctFrom node) {
    return operand(node.left())
        + " IS"
        + not(node.negated())
        + " DISTINCT FROM "
        + operand(node.right());
  }

  private String sql(Expr.Between node) {
    return operand(node.operand())
        + not(node.negated())
        + " BETWEEN "
        + (node.symmetric() ? "SYMMETRIC " : "")
        + operand(node.low())
        + " AND "
        + operand(node.high());
  }

  private String sql(Expr.InList node) {
    return operand(node.operand()) + not(node.negated()) + " IN (" + list(node.items()) + ")";
  }

  private String sql(Expr.Quantified node) {
    return quantified(node.operand(), node.operator(), node.all())
        + "(ARRAY["
        + list(node.items())
        + "])";
  }

  private String sql(Expr.Logic node) {
    return node.operands().stream()
        .map(this::operand)
        .collect(joining(node.disjunction() ? " OR " : " AND "));
  }

  private String sql(Expr.Not node) {
    return "NOT " + operand(node.operand());
  }

  private String sql(Expr.Is node) {
    return operand(node.operand()) + " IS" + not(node.negated()) + " " + node.truth();
  }

  private String sql(Expr.Conditional node) {
    return "CASE "
        + node.subject().map(subject -> operand(subject) + " ").orElse("")
        + "WHEN "
        + print(node.test())
        + " THEN "
        + print(node.result())
        + node.otherwise().map(otherwise -> " ELSE " + print(otherwise)).orElse("")
        + " END";
  }

  private String sql(Expr.Call node) {
    return node.routine().apply(Lists.map(node.arguments(), this::operand));
  }

  private String sql(Expr.UserCall node) {
    return Names.inPath(node.function().namespace(), Names.bare(node.function()))
        + "("
        + print(node.argument())
        + ")";
  }

  private String sql(Expr.Cast node) {
    return syntax.cast(operand(node.operand()), node.type()) + Names.collate(node.type());
  }

  private String sql(Expr.Canonical node) {
    String operand = operand(node.operand());
    SqlType type = node.type().base();
    if (type instanceof CustomType.BaseType custom) {
      return "("
          + custom.order().key().apply(operand + "::" + custom.like().sql(), custom.like())
          + ")";
    }
    if (type.is(Category.FLOAT)) {
      return "(" + operand + " + " + syntax.cast("0", type) + ")";
    }
    if (type == Builtin.INTERVAL) {
      return "justify_interval(" + operand + ")";
    }
    return type == Builtin.NUMERIC ? operand + "::numeric(30,6)" : "lower(" + operand + "::text)";
  }

  private String sql(Expr.Aggregate node) {
    String argument = node.argument().map(this::print).orElse("*");
    String order = "ORDER BY " + argument + (node.descending() ? " DESC" : "");
    String distinct = node.distinct() ? "DISTINCT " : "";
    String call =
        switch (node.function()) {
          case PERCENTILE_DISC -> "(0.5) WITHIN GROUP (" + order + ")";
          case MODE -> "() WITHIN GROUP (" + order + ")";
          case ARRAY_AGG -> "(" + distinct + argument + " " + order + ")";
          case STRING_AGG -> "(" + distinct + argument + ", ',' " + order + ")";
          default -> "(" + distinct + argument + ")";
        };
    return lower(node.function())
        + call
        + node.filter().map(filter -> " FILTER (WHERE " + print(filter) + ")").orElse("");
  }

  private String sql(Expr.UserAggregateCall node) {
    return Names.qualified(node.aggregate())
        + "("
        + (node.distinct() ? "DISTINCT " : "")
        + print(node.argument())
        + ")";
  }

  /** Greenplum 6 gives it another type. */
  private String sql(Expr.GroupingOf node) {
    return syntax.cast("GROUPING(" + print(node.key()) + ")", Builtin.INT4);
  }

  private String sql(Expr.Window node) {
    String partition = node.partition().isEmpty() ? "" : "PARTITION BY " + list(node.partition());
    String order =
        node.order().isEmpty() ? "" : " ORDER BY " + Names.list(node.order(), this::sortKey);
    String argument =
        node.argument().map(this::print).orElse(node.function() == WindowFunction.COUNT ? "*" : "");
    return lower(node.function())
        + "("
        + argument
        + ") OVER ("
        + (partition + order + node.frame().sql()).strip()
        + ")";
  }

  private String sql(Expr.Series node) {
    return "generate_series(1, " + node.last() + ")";
  }

  private String sql(Expr.OutputRef node) {
    return Names.column(node.output());
  }

  private String sql(Expr.Exists node) {
    return "EXISTS " + subquery(node.query());
  }

  private String sql(Expr.ScalarSubquery node) {
    return subquery(node.query());
  }

  private String sql(Expr.InSubquery node) {
    String operands =
        node.operands().size() == 1
            ? operand(node.operands().getFirst())
            : "(" + list(node.operands()) + ")";
    return operands + not(node.negated()) + " IN " + subquery(node.query());
  }

  private String sql(Expr.QuantifiedSubquery node) {
    return quantified(node.operand(), node.operator(), node.all()) + subquery(node.query());
  }

  private String quantified(Expr operand, Operator operator, boolean all) {
    return operand(operand) + " " + Names.operator(operator) + (all ? " ALL " : " ANY ");
  }

  private String subquery(Query query) {
    return "(" + statements.print(query) + ")";
  }

  private String operand(Expr expression) {
    String text = print(expression);
    return bindsTightly(expression) && !text.startsWith("-") ? text : "(" + text + ")";
  }

  private static boolean bindsTightly(Expr node) {
    if (node instanceof Expr.Literal constant) {
      return !(constant.type() instanceof CollatedText);
    }
    if (node instanceof Expr.Cast cast) {
      return !(cast.type() instanceof CollatedText);
    }
    return node instanceof Expr.ColumnRef
        || node instanceof Expr.WholeRow
        || node instanceof Expr.Call
        || node instanceof Expr.UserCall
        || node instanceof Expr.Canonical
        || node instanceof Expr.Aggregate
        || node instanceof Expr.ScalarSubquery;
  }

  private static String not(boolean negated) {
    return negated ? " NOT" : "";
  }

  private static String lower(Enum<?> function) {
    return function.name().toLowerCase(Locale.ROOT);
  }
}
