package dev.shardfuzz.model.print;

import dev.shardfuzz.model.Lists;
import dev.shardfuzz.model.dialects.Dialect;
import dev.shardfuzz.model.dialects.Engine;
import dev.shardfuzz.model.tables.Layout;
import dev.shardfuzz.model.tables.Table;
import dev.shardfuzz.model.types.Namespace;
import java.util.ArrayList;
import java.util.List;

/**
 * Schemas and tables for PostgreSQL and the engines built on it.
 *
 * @param target whether it prints for the target, which alone gets layouts
 */
record PostgresSchemaPrinter(Dialect dialect, boolean target) implements SchemaPrinter {
  @Override
  public List<String> foundation(Foundation foundation) {
    List<String> statements = new ArrayList<>(layouts().clear());
    statements.add(
        "DROP SCHEMA IF EXISTS "
            + Names.list(List.of(Namespace.values()), Names::schema)
            + " CASCADE");
    foundation.schemas().forEach(schema -> statements.add("CREATE SCHEMA " + schema));
    if (foundation.needs().contains(Foundation.Need.CITEXT)) {
      statements.addAll(
          List.of(
              "CREATE SCHEMA IF NOT EXISTS " + Names.EXTENSIONS,
              "CREATE EXTENSION IF NOT EXISTS citext SCHEMA " + Names.EXTENSIONS));
    }
    if (target) {
      statements.addAll(dialect.prepare(foundation));
    }
    statements.add("SET search_path = " + foundation.searchPath());
    if (foundation.needs().contains(Foundation.Need.TIME_ZONE)) {
      statements.add("SET timezone = 'UTC'");
    }
    statements.addAll(
        target
            ? dialect.declare(foundation)
            : foundation.declarations().stream()
                .flatMap(declared -> DeclarationPrinter.print(declared, dialect).stream())
                .toList());
    return statements;
  }

  /** The reference loads its rows backwards, so that no answer can quietly rest on their order. */
  @Override
  public List<String> table(Table table) {
    return TablePrinter.print(
        target ? table : table.withLayout(Layout.FLAT).withRows(table.rows().reversed()),
        layouts());
  }

  /** Drops a table with all that {@link #table} made for it. */
  @Override
  public List<String> drop(Table table) {
    List<String> companions =
        target && table.layout().partitioning().isPresent()
            ? dialect.partitions().companions(table)
            : List.of();
    return List.of(
        "DROP TABLE IF EXISTS "
            + String.join(", ", Lists.concat(List.of(Names.table(table.id())), companions))
            + " CASCADE");
  }

  private Dialect layouts() {
    return target ? dialect : Engine.POSTGRES.dialect();
  }
}
