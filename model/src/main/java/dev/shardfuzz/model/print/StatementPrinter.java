package dev.shardfuzz.model.print;

import static java.util.stream.Collectors.joining;

import dev.shardfuzz.model.Case;
import dev.shardfuzz.model.Lists;
import dev.shardfuzz.model.Nodes;
import dev.shardfuzz.model.dialects.Dialect;
import dev.shardfuzz.model.expressions.Expr;
import dev.shardfuzz.model.families.Comparison;
import dev.shardfuzz.model.families.Operator;
import dev.shardfuzz.model.statements.From;
import dev.shardfuzz.model.statements.Grouping;
import dev.shardfuzz.model.statements.Output;
import dev.shardfuzz.model.statements.Query;
import dev.shardfuzz.model.statements.Select;
import dev.shardfuzz.model.statements.Sort;
import dev.shardfuzz.model.statements.Statement;
import dev.shardfuzz.model.statements.Write;
import dev.shardfuzz.model.tables.Row;
import dev.shardfuzz.model.tables.Table;
import dev.shardfuzz.model.types.Builtin;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Prints one statement, and collects the views and parameters that it needs. */
final class StatementPrinter {
  private final Syntax syntax;
  private final IntFunction<String> tableName;
  private final BiFunction<Integer, Integer, String> partitionName;
  private final boolean parameterized;
  private final List<Expr.Literal> parameters = new ArrayList<>();
  private final Map<String, String> views;
  private final ExpressionPrinter expressions;

  private StatementPrinter(
      Syntax syntax,
      IntFunction<String> tableName,
      BiFunction<Integer, Integer, String> partitionName,
      boolean parameterized,
      Map<String, String> views) {
    this.syntax = syntax;
    this.tableName = tableName;
    this.expressions = new ExpressionPrinter(this, syntax);
    this.partitionName = partitionName;
    this.parameterized = parameterized;
    this.views = views;
  }

  static StatementPrinter forTarget(Dialect dialect, Case schema, boolean parameterized) {
    Syntax syntax = dialect.syntax();
    return new StatementPrinter(
        syntax,
        table -> syntax.table(schema.table(table)),
        (table, partition) -> dialect.partitions().name(table, partition),
        parameterized,
        new LinkedHashMap<>());
  }

  static StatementPrinter forReference(boolean parameterized) {
    return new StatementPrinter(
        Syntax.POSTGRES,
        Names::table,
        (table, partition) -> Names.table(table),
        parameterized,
        new LinkedHashMap<>());
  }

  String print(Statement statement) {
    return switch (statement) {
      case Select node -> sql(node);
      case Query.SetOperation node -> sql(node);
      case Query.With node -> sql(node);
      case Query.Recursion node -> sql(node);
      case Write.Insert node -> sql(node);
      case Write.Copy node -> sql(node);
      case Write.Update node -> sql(node);
      case Write.Delete node -> sql(node);
      case Write.Merge node -> sql(node);
    };
  }

  private String print(From from) {
    return switch (from) {
      case From.TableRef node -> sql(node);
      case From.CteRef node -> sql(node);
      case From.Derived node -> sql(node);
      case From.Values node -> sql(node);
      case From.SeriesScan node -> sql(node);
      case From.Join node -> sql(node);
    };
  }

  List<Expr.Literal> parameters() {
    return parameters;
  }

  /** Each view's query by its name, after the views that it reads. */
  Map<String, String> views() {
    return views;
  }

  /** Equal constants share a number, or an output would no longer match its grouping key. */
  Optional<String> parameter(Expr.Literal constant) {
    if (!parameterized) {
      return Optional.empty();
    }
    if (!parameters.contains(constant)) {
      parameters.add(constant);
    }
    return Optional.of("$" + (parameters.indexOf(constant) + 1));
  }

  private String sql(Select node) {
    return select(node, "");
  }

  private String sql(Query.SetOperation node) {
    return arm(node.left())
        + " "
        + node.kind()
        + (node.distinct() ? " " : " ALL ")
        + arm(node.right())
        + sort(node.sort());
  }

  private String sql(Query.With node) {
    String materialization =
        node.materialization() == Query.With.Materialization.DEFAULT
            ? ""
            : node.materialization().name().replace('_', ' ') + " ";
    String head =
        "WITH "
            + (node.definition() instanceof Query.Recursion ? "RECURSIVE " : "")
            + Names.cte(node.cte())
            + " AS "
            + materialization
            + "("
            + print(node.definition())
            + ") ";
    // A statement has one WITH clause, so an inner one goes into a subquery.
    return head
        + (node.body() instanceof Query.With
            ? "SELECT * FROM (" + print(node.body()) + ") nested"
            : print(node.body()));
  }

  private String sql(Query.Recursion node) {
    int own = Nodes.find(node.step(), From.CteRef.class).getFirst().alias();
    Expr.ColumnRef round = new Expr.ColumnRef(own, 0);
    Expr bounded =
        new Expr.Compare(
            round, Operator.of(Comparison.LT, Builtin.INT4), Expr.Literal.of(node.depth()));
    return select(node.seed(), ", 0 AS " + Names.column(0))
        + (node.distinct() ? " UNION " : " UNION ALL ")
        + select(node.step().filtered(bounded), ", " + expressions.print(round) + " + 1");
  }

  private String sql(Write.Insert node) {
    int table = node.target().table();
    String into =
        node.partition()
            .map(partition -> partitionName.apply(table, partition))
            .orElse(Names.table(table));
    String source =
        node.query()
            .map(this::print)
            .orElseGet(() -> "VALUES " + Names.list(node.rows(), this::inserted));
    List<Output> returning =
        Lists.map(
            node.returning(),
            output ->
                Nodes.rewrite(
                    output,
                    Expr.ColumnRef.class,
                    ref -> new Expr.ColumnRef(Table.SELF, ref.column())));
    return "INSERT INTO "
        + into
        + " ("
        + Names.columns(node.columns())
        + ") "
        + source
        + node.onConflict().map(clause -> onConflict(table, clause)).orElse("")
        + returning(returning);
  }

  private String sql(Write.Copy node) {
    return "COPY "
        + Names.table(node.target().table())
        + " FROM stdin;\n"
        + node.rows().stream()
            .map(row ->
                row.values().stream()
                    .map(StatementPrinter::copied)
                    .collect(joining("\t", "", "\n")))
            .collect(joining())
        + Script.END_OF_COPY;
  }

  private String sql(Write.Update node) {
    return "UPDATE "
        + print(node.target())
        + " SET "
        + assignments(node.assignments())
        + from(" FROM ", node.source())
        + clause(" WHERE ", node.where())
        + returning(node.returning());
  }

  private String sql(Write.Delete node) {
    return "DELETE FROM "
        + print(node.target())
        + from(" USING ", node.source())
        + clause(" WHERE ", node.where())
        + returning(node.returning());
  }

  private String sql(Write.Merge node) {
    return "MERGE INTO "
        + print(node.target())
        + " USING "
        + print(node.source())
        + " ON "
        + expressions.print(node.on())
        + node.deleteIf()
            .map(condition -> " WHEN MATCHED AND " + expressions.print(condition) + " THEN DELETE")
            .orElse("")
        + (node.updated().isEmpty()
            ? ""
            : " WHEN MATCHED THEN UPDATE SET " + assignments(node.updated()))
        + (node.inserted().isEmpty()
            ? ""
            : " WHEN NOT MATCHED THEN INSERT ("
                + Names.columns(Lists.map(node.inserted(), Write.Assignment::column))
                + ") VALUES ("
                + expressions.list(Lists.map(node.inserted(), Write.Assignment::value))
                + ")");
  }

  private String sql(From.TableRef node) {
    return tableName.apply(node.table()) + " " + Names.alias(node.alias());
  }

  private String sql(From.CteRef node) {
    return Names.cte(node.cte()) + " " + Names.alias(node.alias());
  }

  private String sql(From.Derived node) {
    String alias = " " + Names.alias(node.alias());
    if (node.form() == From.Derived.Form.VIEW) {
      String name = "v" + node.alias();
      views.put(
          name,
          new StatementPrinter(syntax, tableName, partitionName, false, views).print(node.query()));
      return name + alias;
    }
    return (node.form() == From.Derived.Form.LATERAL ? "LATERAL (" : "(")
        + print(node.query())
        + ")"
        + alias;
  }

  private String sql(From.Values node) {
    List<Integer> columns =
        IntStream.rangeClosed(1, node.rows().getFirst().values().size()).boxed().toList();
    return "(VALUES "
        + Names.list(node.rows(), row -> "(" + expressions.list(row.values()) + ")")
        + ") "
        + Names.alias(node.alias())
        + " ("
        + Names.columns(columns)
        + ")";
  }

  private String sql(From.SeriesScan node) {
    return "generate_series(1, "
        + node.last()
        + ") "
        + Names.alias(node.alias())
        + " ("
        + Names.column(1)
        + ")";
  }

  private String sql(From.Join node) {
    String condition =
        clause(" ON ", node.on())
            + (node.using().isEmpty() ? "" : " USING (" + Names.columns(node.using()) + ")");
    String keyword =
        condition.isEmpty()
            ? " CROSS JOIN "
            : node.kind() == From.Join.Kind.INNER ? " JOIN " : " " + node.kind() + " JOIN ";
    String right = print(node.right());
    boolean nested = node.right() instanceof From.Join inner && inner.alias().isEmpty();
    String join = print(node.left()) + keyword + (nested ? "(" + right + ")" : right) + condition;
    return node.alias().map(alias -> "(" + join + ") " + Names.alias(alias)).orElse(join);
  }

  private String select(Select node, String extraOutput) {
    List<Sort.Key> distinctOn = node.sort().keys().subList(0, node.sort().distinctOn());
    return "SELECT "
        + (node.distinct() ? "DISTINCT " : "")
        + (distinctOn.isEmpty()
            ? ""
            : "DISTINCT ON ("
                + expressions.list(Lists.map(distinctOn, Sort.Key::expression))
                + ") ")
        + outputs(node.outputs())
        + extraOutput
        + from(" FROM ", node.from())
        + clause(" WHERE ", node.where())
        + node.grouping().map(grouping -> " GROUP BY " + grouping(grouping)).orElse("")
        + clause(" HAVING ", node.having())
        + sort(node.sort());
  }

  private String grouping(Grouping node) {
    String keys = expressions.list(node.keys());
    String each = Names.list(node.keys(), key -> "(" + expressions.print(key) + ")");
    return switch (node.sets()) {
      case PLAIN -> keys.isEmpty() ? "()" : keys;
      case ROLLUP, CUBE -> node.sets() + " (" + keys + ")";
      case EACH -> "GROUPING SETS (" + each + ")";
      case EACH_AND_TOTAL -> "GROUPING SETS (" + each + ", ())";
    };
  }

  private String sort(Sort node) {
    return (node.keys().isEmpty()
            ? ""
            : " ORDER BY " + Names.list(node.keys(), expressions::sortKey))
        + node.limit().map(limit -> " LIMIT " + limit).orElse("")
        + node.offset().map(offset -> " OFFSET " + offset).orElse("");
  }

  private String arm(Query query) {
    return query instanceof Select select && select.sort().equals(Sort.NONE)
        ? print(query)
        : "(" + print(query) + ")";
  }

  private String outputs(List<Output> outputs) {
    return Names.list(
        outputs,
        output ->
            expressions.print(output.expression())
                + (output.expression() instanceof Expr.ColumnRef ref && ref.column() == output.id()
                    ? ""
                    : " AS " + Names.column(output.id())));
  }

  private String returning(List<Output> outputs) {
    return outputs.isEmpty() ? "" : " RETURNING " + outputs(outputs);
  }

  private String assignments(List<Write.Assignment> assignments) {
    return Names.list(
        assignments,
        assignment ->
            Names.column(assignment.column()) + " = " + expressions.print(assignment.value()));
  }

  private String inserted(Row row) {
    return "("
        + Names.list(
            row.values(),
            value -> parameter(value).orElseGet(() -> ExpressionPrinter.untyped(value)))
        + ")";
  }

  private static String onConflict(int table, Write.OnConflict clause) {
    return clause.updated().isEmpty()
        ? " ON CONFLICT DO NOTHING"
        : " ON CONFLICT ON CONSTRAINT "
            + Names.table(table)
            + "_pkey DO UPDATE SET "
            + Names.list(
                clause.updated(),
                column -> Names.column(column) + " = excluded." + Names.column(column));
  }

  private static String copied(Expr.Literal value) {
    return value.text().map(text -> text.replace("\\", "\\\\")).orElse("\\N");
  }

  private String from(String keyword, Optional<From> from) {
    return from.map(item -> keyword + print(item)).orElse("");
  }

  private String clause(String keyword, Optional<Expr> expression) {
    return expression.map(present -> keyword + expressions.print(present)).orElse("");
  }
}
