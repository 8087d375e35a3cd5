package dev.shardfuzz.generator.steps;

import static dev.shardfuzz.model.Invalid.require;

import dev.shardfuzz.generator.draw.Dice;
import dev.shardfuzz.generator.draw.Draw;
import dev.shardfuzz.generator.draw.Palette;
import dev.shardfuzz.generator.queries.Grammar;
import dev.shardfuzz.generator.queries.SelectGenerator;
import dev.shardfuzz.generator.queries.Shape;
import dev.shardfuzz.generator.schemas.TableGenerator;
import dev.shardfuzz.model.Lists;
import dev.shardfuzz.model.check.Scope;
import dev.shardfuzz.model.expressions.Expr;
import dev.shardfuzz.model.expressions.Routine;
import dev.shardfuzz.model.families.Comparison;
import dev.shardfuzz.model.families.Operator;
import dev.shardfuzz.model.features.Feature;
import dev.shardfuzz.model.statements.From;
import dev.shardfuzz.model.statements.Output;
import dev.shardfuzz.model.statements.Query;
import dev.shardfuzz.model.statements.Select;
import dev.shardfuzz.model.statements.Write;
import dev.shardfuzz.model.tables.Column;
import dev.shardfuzz.model.tables.KeyPart;
import dev.shardfuzz.model.tables.Row;
import dev.shardfuzz.model.tables.Table;
import dev.shardfuzz.model.types.SqlType;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Draws statements that change a table. */
final class WriteGenerator {
  private final Draw draw;
  private final Dice dice;
  private final Palette palette;
  private final Grammar grammar;
  private final Scope scope;
  private final Table table;
  private final From.TableRef target;
  private final Scope targetScope;

  /** A relation to join the target with, of which at most one row matches. */
  private record Source(From from, Expr match, Scope joined) {}

  WriteGenerator(Draw draw, Palette palette, Grammar grammar, Scope scope) {
    this.draw = draw;
    this.dice = draw.dice();
    this.palette = palette;
    this.grammar = grammar;
    this.scope = scope;
    this.target = grammar.from().table(scope);
    this.table = scope.context().schema().table(target.table());
    this.targetScope = scope.block().with(target);
  }

  Write write(boolean mustReturn) {
    boolean returns = mustReturn || draw.chance(0.35, Feature.RETURNING);
    return draw.<Write>choice()
        .add(3, Feature.INSERT, () -> insertRows(returns))
        .add(4, Feature.INSERT_SELECT, () -> insertSelect(returns))
        .add(returns ? 0 : 0.7, Feature.COPY, () -> new Write.Copy(target, rows(3)))
        .add(
            3,
            Feature.UPDATE,
            () ->
                new Write.Update(
                    target,
                    assignments(targetScope),
                    Optional.empty(),
                    filter(targetScope),
                    returning(returns, targetScope)))
        .add(1.5, Feature.UPDATE_FROM, () -> updateFrom(source(), returns))
        .add(
            1.2,
            Feature.DELETE,
            () ->
                new Write.Delete(
                    target,
                    Optional.empty(),
                    Optional.of(grammar.predicates().predicate(targetScope)),
                    returning(returns, targetScope)))
        .add(0.7, Feature.DELETE_USING, () -> deleteUsing(source(), returns))
        .add(returns ? 0 : 2.5, Feature.MERGE, () -> merge(source()))
        .pick();
  }

  private Write insertRows(boolean returns) {
    List<Column> columns = listedColumns();
    List<Row> rows =
        Lists.map(
            rows(draw.chance(0.5, Feature.MULTI_ROW_INSERT) ? 4 : 1),
            row -> new Row(Lists.map(columns, column -> table.valueOf(row, column.id()))));
    Write.Insert insert =
        insert(columns, rows, Optional.empty(), onConflict(), Optional.empty(), returns);
    return draw.maybe(
            draw.chance(0.3, Feature.INSERT_INTO_PARTITION),
            () -> {
              Optional<Integer> partition =
                  table
                      .layout()
                      .partitioning()
                      .flatMap(top -> top.route(table, insert.stored(table, rows.getFirst())));
              require(partition.isPresent(), "a row has a partition");
              return insert(
                  columns,
                  rows.subList(0, 1),
                  Optional.empty(),
                  Optional.empty(),
                  partition,
                  returns);
            })
        .orElse(insert);
  }

  private Write insertSelect(boolean returns) {
    Optional<Write.OnConflict> onConflict = onConflict();
    List<Column> columns = onConflict.isPresent() ? keyFirst() : listedColumns();
    List<SqlType> types = Lists.map(columns, Column::type);
    Query query =
        onConflict.isPresent()
            ? grammar
                .selects()
                .keyed(scope.block(), types.getFirst(), types.subList(1, types.size()))
            : grammar.queries().query(scope.block(), Shape.of(types));
    if (query instanceof Select select) {
      Scope outputs = SelectGenerator.scopeOf(select, scope.block());
      query =
          select.withOutputs(
              IntStream.range(0, columns.size())
                  .mapToObj(i ->
                      new Output(
                          select.outputs().get(i).id(),
                          inserted(outputs, select.outputs().get(i).expression(), columns.get(i))))
                  .toList());
    }
    return insert(columns, List.of(), Optional.of(query), onConflict, Optional.empty(), returns);
  }

  /** Some engines reject a NULL distribution key, which the reference would take. */
  private Expr inserted(Scope source, Expr value, Column column) {
    Expr stored = grammar.values().storable(source, value, column.type());
    boolean guarded =
        KeyPart.columns(table.layout().distributionKey()).contains(column.id())
            && !table.rejectsNull(column.id())
            && draw.chance(0.5);
    return guarded
        ? Expr.Call.of(
            Routine.COALESCE, stored, palette.constant(source.valueOf(stored).type(), dice))
        : stored;
  }

  private Write.Insert insert(
      List<Column> columns,
      List<Row> rows,
      Optional<Query> query,
      Optional<Write.OnConflict> onConflict,
      Optional<Integer> partition,
      boolean returns) {
    return new Write.Insert(
        target,
        Lists.map(columns, Column::id),
        rows,
        query,
        onConflict,
        partition,
        returning(returns, targetScope));
  }

  private Optional<Write.OnConflict> onConflict() {
    return draw.maybe(
        draw.chance(table.primaryKey().isEmpty() ? 0.05 : 0.8, Feature.ON_CONFLICT),
        () ->
            new Write.OnConflict(
                draw.chance(0.5, Feature.ON_CONFLICT_UPDATE)
                    ? List.of(dice.pick(table.columns()).id())
                    : List.of()));
  }

  private List<Column> keyFirst() {
    return table.columns().stream()
        .sorted(Comparator.comparing(column -> !table.primaryKey().contains(column.id())))
        .toList();
  }

  private List<Column> listedColumns() {
    return draw.chance(0.8)
        ? table.columns()
        : dice.some(table.columns(), table.columns().size() - dice.between(0, 1));
  }

  private List<Row> rows(int most) {
    TableGenerator tables = new TableGenerator(draw, palette);
    return dice.repeat(Math.min(2, most), most, () -> tables.row(table));
  }

  private Write updateFrom(Source source, boolean returns) {
    return new Write.Update(
        target,
        assignments(source.joined()),
        Optional.of(source.from()),
        Optional.of(condition(source)),
        returning(returns, source.joined()));
  }

  private Write deleteUsing(Source source, boolean returns) {
    return new Write.Delete(
        target,
        Optional.of(source.from()),
        Optional.of(condition(source)),
        returning(returns, source.joined()));
  }

  private Write merge(Source source) {
    Scope sourceOnly = scope.block().with(source.from());
    Expr key = ((Expr.Compare) source.match()).right();
    int matched = ((Expr.ColumnRef) ((Expr.Compare) source.match()).left()).column();
    List<Write.Assignment> inserted =
        draw.chance(0.5)
            ? List.of()
            : Lists.map(
                table.columns(),
                column ->
                    new Write.Assignment(
                        column.id(),
                        inserted(
                            sourceOnly,
                            column.id() == matched
                                ? key
                                : grammar.values().of(sourceOnly, column.type()),
                            column)));
    return new Write.Merge(
        target,
        source.from(),
        condition(source),
        draw.maybe(draw.chance(0.3), () -> grammar.predicates().predicate(source.joined())),
        draw.chance(0.6) ? assignments(source.joined()) : List.of(),
        inserted);
  }

  private Source source() {
    Column column =
        dice.pick(
            table.columns(), each -> table.layout().placingColumns().contains(each.id()) ? 6 : 1);
    From from =
        draw.<From>choice()
            .add(
                3,
                () ->
                    new From.TableRef(
                        draw.nextId(),
                        dice.pick(
                                Lists.filter(
                                    scope.context().schema().tables(),
                                    other -> other.primaryKey().size() == 1))
                            .id()))
            .add(
                2,
                () ->
                    new From.Derived(
                        draw.nextId(),
                        grammar
                            .selects()
                            .keyed(
                                scope.block(),
                                column.type(),
                                List.of(dice.pick(table.columns()).type())),
                        From.Derived.Form.SUBQUERY))
            .pick();
    Expr key =
        from instanceof From.TableRef ref
            ? new Expr.ColumnRef(
                ref.alias(), scope.context().schema().table(ref.table()).primaryKey().getFirst())
            : scope.block().with(from).local().getFirst().reference();
    return new Source(
        from,
        new Expr.Compare(
            column.ref(target.alias()), Operator.of(Comparison.EQ, column.type()), key),
        targetScope.with(from));
  }

  private Expr condition(Source source) {
    return draw.chance(0.7)
        ? source.match()
        : Expr.Logic.and(List.of(source.match(), grammar.predicates().predicate(source.joined())));
  }

  private List<Write.Assignment> assignments(Scope values) {
    List<Column> free =
        Lists.filter(
            table.columns(),
            column ->
                !table.layout().placingColumns().contains(column.id())
                    || draw.chance(0.6, Feature.KEY_UPDATE));
    return Lists.map(
        dice.some(free, dice.between(1, 2)),
        column ->
            new Write.Assignment(
                column.id(),
                table.primaryKey().contains(column.id()) || draw.chance(0.4)
                    ? grammar.values().constant(column.type())
                    : grammar
                        .values()
                        .storable(
                            values, grammar.values().of(values, column.type()), column.type())));
  }

  private Optional<Expr> filter(Scope rows) {
    return draw.maybe(draw.chance(0.85), () -> grammar.predicates().predicate(rows));
  }

  private List<Output> returning(boolean returns, Scope rows) {
    List<Expr> values = returns ? dice.repeat(1, 2, () -> grammar.values().any(rows)) : List.of();
    return IntStream.range(0, values.size())
        .mapToObj(i -> new Output(i + 1, values.get(i)))
        .toList();
  }
}
