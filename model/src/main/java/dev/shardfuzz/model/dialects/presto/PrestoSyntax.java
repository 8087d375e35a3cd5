package dev.shardfuzz.model.dialects.presto;

import static java.util.stream.Collectors.joining;

import dev.shardfuzz.model.dialects.Dialect;
import dev.shardfuzz.model.expressions.Expr;
import dev.shardfuzz.model.print.Foundation;
import dev.shardfuzz.model.print.Names;
import dev.shardfuzz.model.print.SchemaPrinter;
import dev.shardfuzz.model.print.Syntax;
import dev.shardfuzz.model.scripts.Sql;
import dev.shardfuzz.model.statements.Variant;
import dev.shardfuzz.model.tables.Layout;
import dev.shardfuzz.model.tables.Row;
import dev.shardfuzz.model.tables.Table;
import dev.shardfuzz.model.types.Builtin;
import dev.shardfuzz.model.types.SqlType;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Presto's SQL. A case's tables are made through Presto itself, so that a script needs nothing but
 * its client.
 */
public final class PrestoSyntax implements Syntax {
  /** The schema of a case's tables in the memory connector. */
  public static final String SCHEMA = "memory." + Names.SCHEMA;

  /** The PostgreSQL connector cannot create a schema, so there the tables' names are marked. */
  public static final String CONNECTOR_PREFIX = "postgresql.public." + Names.SCHEMA + "_";

  /** How every script starts. */
  public static final List<String> PREAMBLE =
      List.of("CREATE SCHEMA IF NOT EXISTS " + SCHEMA, "USE " + SCHEMA);

  private static final String TIME_LIMIT = "query_max_run_time";
  private static final Pattern SETS = Pattern.compile("^set session (" + Sql.NAME + ") ");
  private static final Pattern OF_THE_TREE = Pattern.compile(" *(- |Distribution: ).*");

  /** A memory table's handle lists all its columns, twice. */
  private static final Pattern HANDLE =
      Pattern.compile("TableHandle \\{.*?(?:tableName=|public\\.)(\\w+).*]'}");

  PrestoSyntax() {}

  @Override
  public SchemaPrinter schemas(Dialect dialect) {
    return new Schemas();
  }

  @Override
  public String table(Table table) {
    return (table.layout().storage() == Layout.Storage.CONNECTOR ? CONNECTOR_PREFIX : "")
        + Names.table(table.id());
  }

  @Override
  public String constant(Expr.Literal value) {
    if (value.isNull()) {
      return cast("NULL", value.type());
    }
    String text = value.text().orElseThrow();
    return switch ((Builtin) value.type()) {
      case BOOL, INT4 -> text;
      case BYTEA -> "X" + Names.quote(text.substring("\\x".length()));
      case SCALED_NUMERIC, SHORT_VARCHAR, CHAR -> cast(Names.quote(text), value.type());
      default -> name(value.type()).toUpperCase(Locale.ROOT) + " " + Names.quote(text);
    };
  }

  @Override
  public String cast(String operand, SqlType type) {
    return "CAST(" + operand + " AS " + name(type) + ")";
  }

  @Override
  public boolean takesNullForGreatest() {
    return false;
  }

  @Override
  public String set(Variant.Setting setting) {
    String value = setting.value();
    return "SET SESSION "
        + setting.name()
        + " = "
        + (value.matches("true|false|\\d+") ? value : Names.quote(value));
  }

  @Override
  public String limitTime(Duration limit) {
    return set(new Variant.Setting(TIME_LIMIT, limit.toMillis() + "ms"));
  }

  @Override
  public String resetTimeLimit() {
    return reset(TIME_LIMIT);
  }

  @Override
  public String explain(String statement) {
    return "EXPLAIN " + statement;
  }

  /** The nodes and how each join is distributed, without estimates and assignments. */
  @Override
  public List<String> plan(List<String> rows) {
    return rows.stream()
        .flatMap(String::lines)
        .filter(OF_THE_TREE.asMatchPredicate())
        .map(line -> HANDLE.matcher(line).replaceFirst("$1"))
        .toList();
  }

  @Override
  public List<String> tidy(List<String> script) {
    return script.stream()
        .flatMap(statement -> SETS.matcher(new Sql(statement).outline()).results())
        .map(set -> reset(set.group(1).replace(" ", "")))
        .distinct()
        .toList();
  }

  @Override
  public List<String> pinned() {
    return List.of();
  }

  @Override
  public String requirements() {
    return "For Presto's command line client, on a scratch cluster with the catalogs that it names.";
  }

  static String reset(String property) {
    return "RESET SESSION " + property;
  }

  private static String name(SqlType type) {
    return switch ((Builtin) type) {
      case BOOL -> "boolean";
      case INT2 -> "smallint";
      case INT4 -> "integer";
      case INT8 -> "bigint";
      case SCALED_NUMERIC -> "decimal(8,2)";
      case FLOAT4 -> "real";
      case FLOAT8 -> "double";
      case TEXT -> "varchar";
      case BYTEA -> "varbinary";
      default -> Names.type(type);
    };
  }

  /** A schema cannot be dropped with its tables, so each table drops its own namesake. */
  private final class Schemas implements SchemaPrinter {
    @Override
    public List<String> foundation(Foundation foundation) {
      return PREAMBLE;
    }

    @Override
    public List<String> table(Table table) {
      String name = PrestoSyntax.this.table(table);
      List<String> statements = new ArrayList<>();
      statements.add("DROP TABLE IF EXISTS " + name);
      statements.add(
          "CREATE TABLE %s (%s)"
              .formatted(
                  name,
                  Names.list(
                      table.columns(),
                      column -> Names.column(column.id()) + " " + name(column.type()))));
      if (!table.rows().isEmpty()) {
        statements.add("INSERT INTO " + name + " VALUES " + Names.list(table.rows(), this::row));
      }
      table
          .bulk()
          .ifPresent(bulk -> statements.add("INSERT INTO " + name + " " + query(bulk, table)));
      return statements;
    }

    @Override
    public List<String> drop(Table table) {
      return List.of();
    }

    private String row(Row row) {
      return "("
          + Names.list(row.values(), value -> value.isNull() ? "NULL" : constant(value))
          + ")";
    }

    /** The counter is a bigint, which a narrower column does not take. */
    private String query(Table.Bulk bulk, Table table) {
      return IntStream.range(0, bulk.values().size())
          .mapToObj(i -> cast(print(bulk.values().get(i)), table.columns().get(i).type()))
          .collect(
              joining(
                  ", ",
                  "SELECT ",
                  " FROM UNNEST(sequence(1, %d)) counter (%s)"
                      .formatted(bulk.count(), print(Table.Bulk.COUNTER))));
    }
  }
}
