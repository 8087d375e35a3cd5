package dev.shardfuzz.model.print;

import dev.shardfuzz.model.Case;
import dev.shardfuzz.model.Lists;
import dev.shardfuzz.model.dialects.Dialect;
import dev.shardfuzz.model.expressions.Expr;
import dev.shardfuzz.model.families.OperatorFamily;
import dev.shardfuzz.model.statements.Statement;
import dev.shardfuzz.model.statements.Step;
import dev.shardfuzz.model.statements.Variant;
import dev.shardfuzz.model.tables.Row;
import dev.shardfuzz.model.tables.Table;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.stream.Stream;

/** Prints a case for one side: the target gets layouts and switches, the reference neither. */
public final class Printer {
  /** A plan cache weighs a generic plan only after this many custom ones. */
  private static final int CUSTOM_PLANS = 5;

  private final Dialect dialect;
  private final Syntax syntax;
  private final SchemaPrinter schemas;
  private final boolean target;

  private Printer(Dialect dialect, boolean target) {
    this.dialect = dialect;
    this.syntax = target ? dialect.syntax() : Syntax.POSTGRES;
    this.schemas = target ? syntax.schemas(dialect) : new PostgresSchemaPrinter(dialect, false);
    this.target = target;
  }

  public static Printer forTarget(Dialect dialect) {
    return new Printer(dialect, true);
  }

  /** For the reference of a target that speaks this dialect. */
  public static Printer forReference(Dialect dialect) {
    return new Printer(dialect, false);
  }

  /** Everything before the first step, starting from whatever an earlier case left. */
  public List<String> setup(Case source) {
    return Lists.concat(
        foundation(Foundation.of(source)),
        source.tables().stream().flatMap(table -> table(table).stream()).toList());
  }

  /** A whole case, as a script. */
  public List<String> whole(Case source) {
    return Lists.concat(
        setup(source),
        source.steps().stream().flatMap(step -> statements(step, source, 0).stream()).toList());
  }

  public List<String> foundation(Foundation foundation) {
    return schemas.foundation(foundation);
  }

  public List<String> table(Table table) {
    return schemas.table(table);
  }

  public List<String> drop(Table table) {
    return schemas.drop(table);
  }

  public Syntax syntax() {
    return syntax;
  }

  /** The exchange that shows a step's plan instead of running it. */
  public Exchange explained(Step step, Case schema) {
    return exchange(step, schema).explained(syntax);
  }

  public static String contents(Table table) {
    return "SELECT * FROM " + Names.table(table.id());
  }

  /** A step that is not a block. Of a read's variants, the first is printed. */
  public Exchange exchange(Step step, Case schema) {
    if (step instanceof Step.Run run) {
      return run.shadow()
          .map(family ->
              shadowed(family, exchange(run.statement(), run.variants().getFirst(), schema)))
          .orElseGet(() -> exchange(run.statement(), run.variants().getFirst(), schema));
    }
    if (step instanceof Step.Metamorphic metamorphic) {
      return exchange(
          target ? metamorphic.optimizable() : metamorphic.dull(), metamorphic.variant(), schema);
    }
    if (step instanceof Step.Lookup lookup) {
      return exchange(lookup.query(), lookup.variant(), schema);
    }
    if (step instanceof Step.UniqueIndex unique) {
      return Exchange.of(TablePrinter.index(schema.table(unique.table()), unique.index(), true));
    }
    Step.Audit audit = (Step.Audit) step;
    List<String> statements =
        target
            ? dialect.audit(schema.table(audit.table()), audit.subject())
            : List.of("SELECT 0 AS misplaced");
    return new Exchange(
        statements.subList(0, statements.size() - 1),
        List.of(statements.getLast()),
        List.of(),
        List.of());
  }

  public static String open(int depth) {
    return depth == 0 ? "BEGIN" : "SAVEPOINT s" + depth;
  }

  public static String close(int depth, boolean kept) {
    if (depth == 0) {
      return kept ? "COMMIT" : "ROLLBACK";
    }
    return (kept ? "RELEASE s" : "ROLLBACK TO s") + depth;
  }

  /** All statements, in every variant, of a step inside that many blocks. */
  public List<String> statements(Step step, Case schema, int depth) {
    if (step instanceof Step.Block block) {
      List<String> inner =
          block.steps().stream()
              .flatMap(each -> statements(each, schema, depth + 1).stream())
              .toList();
      return Stream.of(List.of(open(depth)), inner, List.of(close(depth, block.kept())))
          .flatMap(List::stream)
          .toList();
    }
    if (step instanceof Step.Run run && run.variants().size() > 1) {
      return run.variants().stream()
          .flatMap(variant -> statements(run.in(variant), schema, depth).stream())
          .toList();
    }
    return exchange(step, schema).all();
  }

  /** The statement in a block, which prints alike on both sides whatever the statement gives. */
  public static String silent(String statement) {
    return "DO $probe$BEGIN EXECUTE $sql$" + statement + "$sql$; END$probe$";
  }

  private static Exchange shadowed(OperatorFamily family, Exchange plain) {
    // The longest path, since what is loaded may be more than this step's case needs.
    String path = new Foundation(List.of(), EnumSet.allOf(Foundation.Need.class)).searchPath();
    String set = "SET search_path = ";
    return new Exchange(
        Lists.append(
            plain.prelude(), set + Names.schema(family.namespace()) + ", pg_catalog, " + path),
        plain.statements(),
        plain.cleanup(),
        Lists.append(plain.resets(), set + path));
  }

  private Exchange exchange(Statement statement, Variant variant, Case schema) {
    Variant.Delivery delivery = variant.delivery();
    boolean generic = delivery == Variant.Delivery.GENERIC_PLAN;
    boolean prepared = generic || delivery == Variant.Delivery.PARAMETERS;
    StatementPrinter printer =
        target
            ? StatementPrinter.forTarget(dialect, schema, prepared)
            : StatementPrinter.forReference(prepared);
    String sql = printer.print(statement);

    List<String> statements = new ArrayList<>();
    List<String> cleanup = new ArrayList<>();
    printer
        .views()
        .forEach((name, query) ->
            statements.add("CREATE VIEW " + Names.SCHEMA + "." + name + " AS " + query));
    if (prepared) {
      List<Expr.Literal> values = printer.parameters();
      statements.add(
          "PREPARE probe "
              + (values.isEmpty()
                  ? ""
                  : "(" + Names.list(values, value -> Names.type(value.type())) + ") ")
              + "AS "
              + sql);
      int runs = generic && dialect.genericPlan().isEmpty() ? CUSTOM_PLANS + 1 : 1;
      statements.addAll(
          Collections.nCopies(
              runs,
              "EXECUTE probe"
                  + (values.isEmpty() ? "" : " " + TablePrinter.typedValues(new Row(values)))));
      cleanup.add("DEALLOCATE ALL");
    } else if (delivery == Variant.Delivery.STORED) {
      statements.addAll(
          List.of("CREATE TABLE " + Names.SCHEMA + ".stored AS " + sql, "SELECT * FROM stored"));
      cleanup.add("DROP TABLE IF EXISTS stored");
    } else if (delivery == Variant.Delivery.EXPLAINED) {
      statements.addAll(List.of(silent(syntax.explain(sql)), sql));
    } else {
      statements.add(sql);
    }
    if (!printer.views().isEmpty()) {
      cleanup.add(
          "DROP VIEW IF EXISTS " + String.join(", ", printer.views().keySet()) + " CASCADE");
    }

    List<Variant.Setting> settings =
        target
            ? Lists.concat(
                variant.settings(),
                dialect.genericPlan().filter(setting -> generic).stream().toList())
            : List.of();
    return new Exchange(
        Lists.map(settings, syntax::set), statements, cleanup, Lists.map(settings, dialect::reset));
  }
}
