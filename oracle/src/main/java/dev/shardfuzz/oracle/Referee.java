package dev.shardfuzz.oracle;

import dev.shardfuzz.model.Case;
import dev.shardfuzz.model.Lists;
import dev.shardfuzz.model.expressions.Expr;
import dev.shardfuzz.model.print.Exchange;
import dev.shardfuzz.model.print.Printer;
import dev.shardfuzz.model.statements.Step;
import dev.shardfuzz.model.statements.Variant;
import dev.shardfuzz.model.statements.Write;
import dev.shardfuzz.model.tables.Row;
import dev.shardfuzz.model.tables.Table;
import dev.shardfuzz.model.types.Builtin;
import dev.shardfuzz.model.types.SqlType;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Runs one step that is not a block on both sides, and judges it. */
final class Referee {
  /** How many of a write's new keys are looked up. */
  private static final int LOOKUPS = 4;

  /** Writes can square a table's size, and then a poor plan is slow enough to pass for a hang. */
  private static final int OVERGROWN = 2_500;

  private final Sides sides;
  private final Case schema;

  /**
   * A verdict and what goes with it.
   *
   * @param step the step in the variant that got the verdict
   * @param lookups steps that find the rows which a write stored
   * @param level whether both sides still hold the same, and can go on from it
   * @param aborted whether a transaction ends here although the step succeeded
   */
  record Ruling(Step step, Verdict verdict, List<Step> lookups, boolean level, boolean aborted) {
    Ruling(Step step, Verdict verdict, List<Step> lookups, boolean level) {
      this(step, verdict, lookups, level, false);
    }
  }

  Referee(Sides sides, Case schema) {
    this.sides = sides;
    this.schema = schema;
  }

  Ruling rule(Step step, List<Integer> sortedBy) {
    if (step instanceof Step.Run run) {
      return run.statement()
          .write()
          .map(write -> write(run, write, sortedBy))
          .orElseGet(() -> read(run, sortedBy));
    }
    if (step instanceof Step.UniqueIndex) {
      return change(step, sortedBy);
    }
    Outcome expected = sides.reference().execute(sides.referencePrinter().exchange(step, schema));
    return new Ruling(
        step,
        against(
            expected,
            step,
            step instanceof Step.Metamorphic ? Kind.ROWS : Kind.PLACEMENT,
            sortedBy),
        List.of(),
        true);
  }

  /** One answer of the reference serves all variants. */
  private Ruling read(Step.Run run, List<Integer> sortedBy) {
    Outcome expected =
        sides.reference().execute(sides.referencePrinter().exchange(run.in(Variant.PLAIN), schema));
    List<Ruling> rulings = new ArrayList<>();
    for (Variant variant : run.variants()) {
      Verdict verdict = against(expected, run.in(variant), Kind.ROWS, sortedBy);
      Ruling ruling = new Ruling(run.in(variant), verdict, List.of(), true);
      if (!verdict.succeeded()) {
        // An error may have aborted the transaction, and then the other variants would fail too.
        return verdict instanceof Verdict.Refused && !rulings.isEmpty()
            ? new Ruling(
                rulings.getFirst().step(), rulings.getFirst().verdict(), List.of(), true, true)
            : ruling;
      }
      rulings.add(ruling);
    }
    return new Ruling(run, rulings.getFirst().verdict(), List.of(), true);
  }

  private Verdict against(Outcome expected, Step step, Kind kind, List<Integer> sortedBy) {
    Exchange exchange = sides.targetPrinter().exchange(step, schema);
    if (!(expected instanceof Outcome.Rows)) {
      return new Verdict.Unanswered(exchange.main(), expected);
    }
    return sides
        .judge()
        .compare(kind, exchange.main(), expected, sides.target().execute(exchange), sortedBy);
  }

  private Ruling write(Step.Run run, Write write, List<Integer> sortedBy) {
    Table table = schema.table(write.target().table());
    boolean placed = !table.layout().placingColumns().isEmpty();
    Outcome before =
        placed ? sides.reference().execute(Printer.contents(table)) : Outcome.Rows.NONE;
    Ruling ruling = change(run, sortedBy);
    if (!ruling.verdict().succeeded()) {
      return ruling;
    }
    List<Step> lookups = List.of();
    for (Table linked : schema.linkedTo(table.id())) {
      String contents = Printer.contents(linked);
      Outcome expected = sides.reference().execute(contents);
      Verdict state =
          sides
              .judge()
              .compare(Kind.STATE, contents, expected, sides.target().execute(contents), List.of());
      if (!state.succeeded()) {
        return new Ruling(run, state, List.of(), false);
      }
      if (expected instanceof Outcome.Rows stored && stored.rows().size() > OVERGROWN) {
        return new Ruling(run, ruling.verdict(), List.of(), false, true);
      }
      if (placed && linked.equals(table)) {
        lookups = lookups(table, new Mismatch(Kind.STATE, contents, before, expected).extra());
      }
    }
    return new Ruling(run, ruling.verdict(), lookups, true);
  }

  /** The target goes first: what it declines, the reference does not get. */
  private Ruling change(Step step, List<Integer> sortedBy) {
    Exchange exchange = sides.targetPrinter().exchange(step, schema);
    Outcome actual = sides.target().execute(exchange);
    Optional<Verdict> refusal =
        sides.judge().refusal(actual).or(() -> predictedRejection(step, actual));
    if (refusal.isPresent()) {
      // What was declined may have been only the tidying up, after the write itself.
      return new Ruling(
          step,
          refusal.get(),
          List.of(),
          exchange.cleanup().stream().noneMatch(sql -> sql.startsWith("DROP")));
    }
    Outcome expected = sides.reference().execute(sides.referencePrinter().exchange(step, schema));
    Verdict verdict =
        sides.judge().compare(Kind.STATE, exchange.main(), expected, actual, sortedBy);
    return new Ruling(step, verdict, List.of(), verdict instanceof Verdict.Agree);
  }

  private Optional<Verdict> predictedRejection(Step step, Outcome actual) {
    if (actual instanceof Outcome.Failed failed
        && failed.error().isRejection()
        && step instanceof Step.Run run) {
      return run.statement()
          .write()
          .filter(write -> {
            Table table = schema.table(write.target().table());
            return table
                .layout()
                .partitioning()
                .filter(top ->
                    !write.constantRows(table).stream().allMatch(row -> top.fits(table, row)))
                .isPresent();
          })
          .map(write ->
              new Verdict.Refused(
                  "no partition fits the row, as the model predicts", failed.error()));
    }
    return Optional.empty();
  }

  private static List<Step> lookups(Table table, List<List<Optional<String>>> newRows) {
    List<Integer> columns = table.layout().placingColumns();
    return newRows.stream()
        .map(row ->
            new Row(
                Lists.map(
                    columns,
                    column ->
                        constant(table.column(column).type(), row.get(table.position(column))))))
        .filter(key -> key.values().stream().noneMatch(Expr.Literal::isNull))
        .distinct()
        .sorted(Comparator.comparing(Row::toString))
        .limit(LOOKUPS)
        .<Step>map(key -> new Step.Lookup(table.id(), columns, key, Variant.PLAIN))
        .toList();
  }

  private static Expr.Literal constant(SqlType type, Optional<String> text) {
    return new Expr.Literal(
        type, type == Builtin.BOOL ? text.map(letter -> String.valueOf(letter.equals("t"))) : text);
  }
}
