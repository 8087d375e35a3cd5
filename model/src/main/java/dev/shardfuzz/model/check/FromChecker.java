package dev.shardfuzz.model.check;

import static dev.shardfuzz.model.Invalid.require;

import dev.shardfuzz.model.Invalid;
import dev.shardfuzz.model.Lists;
import dev.shardfuzz.model.expressions.Conversions;
import dev.shardfuzz.model.expressions.Expr;
import dev.shardfuzz.model.families.Comparison;
import dev.shardfuzz.model.statements.From;
import dev.shardfuzz.model.tables.Row;
import dev.shardfuzz.model.tables.Table;
import dev.shardfuzz.model.types.Builtin;
import dev.shardfuzz.model.types.Category;
import dev.shardfuzz.model.types.Order;
import dev.shardfuzz.model.types.SqlType;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Works out the columns that a {@code FROM} item brings into scope. */
final class FromChecker {
  /**
   * The columns of an item.
   *
   * @param star the columns of {@code SELECT *}, among which {@code USING} looks for a name
   */
  record Sources(List<Scope.Visible> visible, List<Relation.Field> star, double rows) {
    static final Sources NONE = new Sources(List.of(), List.of(), 1);
  }

  private final Scope outer;
  private final Sources toTheLeft;

  FromChecker(Scope outer, Sources toTheLeft) {
    this.outer = outer;
    this.toTheLeft = toTheLeft;
  }

  Sources sources(From from) {
    return switch (from) {
      case From.TableRef node -> check(node);
      case From.CteRef node -> check(node);
      case From.Derived node -> check(node);
      case From.Values node -> check(node);
      case From.SeriesScan node -> check(node);
      case From.Join node -> check(node);
    };
  }

  private Sources check(From.TableRef node) {
    Table table = outer.context().schema().table(node.table());
    Sources columns = named(node.alias(), Relation.of(table));
    // Versions print floats differently, and inside a row the difference could not be undone.
    if (table.columns().stream().anyMatch(column -> column.type().is(Category.FLOAT))) {
      return columns;
    }
    Scope.Visible row =
        new Scope.Visible(
            new Expr.WholeRow(node.alias()), Value.of(Builtin.RECORD, 0), outer.level());
    return new Sources(Lists.append(columns.visible(), row), columns.star(), columns.rows());
  }

  private Sources check(From.CteRef node) {
    return named(
        node.alias(),
        Optional.ofNullable(outer.ctes().get(node.cte()))
            .orElseThrow(() -> new Invalid("a CTE is in scope")));
  }

  private Sources check(From.Derived node) {
    Scope scope =
        switch (node.form()) {
          case SUBQUERY -> outer;
          case LATERAL -> outer.with(toTheLeft);
          case VIEW -> Scope.of(outer.context()).block();
        };
    Relation result = scope.resultOf(node.query());
    result.values().forEach(Value::sortable);
    return named(node.alias(), result);
  }

  private Sources check(From.Values node) {
    require(
        !node.rows().isEmpty() && !node.rows().getFirst().values().isEmpty(), "VALUES has a value");
    List<Value> columns = Lists.map(node.rows().getFirst().values(), outer::valueOf);
    for (Row row : node.rows()) {
      require(
          Lists.map(row.values(), Expr.Literal::type).equals(Lists.map(columns, Value::type)),
          "the rows of VALUES are alike");
      for (int i = 0; i < columns.size(); i++) {
        columns =
            Lists.with(
                columns,
                i,
                columns.get(i).or(outer.valueOf(row.values().get(i)), columns.get(i).type()));
      }
    }
    return named(node.alias(), numbered(columns, node.rows().size()));
  }

  private Sources check(From.SeriesScan node) {
    return named(node.alias(), numbered(List.of(Value.of(Builtin.INT4, node.last())), node.last()));
  }

  private Sources check(From.Join node) {
    Sources left = new FromChecker(outer, Sources.NONE).sources(node.left());
    boolean lateralAllowed =
        node.kind() == From.Join.Kind.INNER || node.kind() == From.Join.Kind.LEFT;
    Sources right =
        new FromChecker(outer, lateralAllowed ? left : Sources.NONE).sources(node.right());
    Scope both = outer.with(left).with(right);
    node.on().ifPresent(both::requirePredicate);
    boolean cross = node.on().isEmpty() && node.using().isEmpty();
    require(
        cross ? node.kind() == From.Join.Kind.INNER : node.on().isEmpty() || node.using().isEmpty(),
        "a join has one condition");
    require(
        node.kind() != From.Join.Kind.FULL
            || node.on().map(on -> equates(on, left, right)).orElse(true),
        "a full join has an equality");

    List<Relation.Field> star = star(node, left, right);
    double rows =
        cross
            ? left.rows() * right.rows()
            : Math.max(Math.max(left.rows(), right.rows()), left.rows() * right.rows() / 3);
    if (node.alias().isEmpty()) {
      return new Sources(Lists.concat(left.visible(), right.visible()), star, rows);
    }
    List<Relation.Field> unambiguous =
        Lists.filter(star, field -> withId(star, field.id()).size() == 1);
    return new Sources(
        named(node.alias().get(), Relation.of(unambiguous, rows)).visible(), star, rows);
  }

  private List<Relation.Field> star(From.Join node, Sources left, Sources right) {
    List<Relation.Field> star = new ArrayList<>();
    List<List<Value>> pairs = new ArrayList<>();
    for (int name : node.using()) {
      List<Relation.Field> pair =
          Lists.concat(withId(left.star(), name), withId(right.star(), name));
      require(
          pair.size() == 2 && withId(left.star(), name).size() == 1 && withId(star, name).isEmpty(),
          "USING names one column on each side");
      Value first = pair.getFirst().value();
      Value second = pair.get(1).value();
      new ExpressionChecker(outer).compareByName(first, second);
      SqlType common =
          Conversions.common(first.type(), second.type())
              .orElseThrow(() -> new Invalid("USING merges like types"));
      star.add(new Relation.Field(name, first.or(second, common)));
      pairs.add(List.of(first, second));
    }
    outer.context().facts().recordUsing(node, pairs);
    Lists.concat(left.star(), right.star()).stream()
        .filter(field -> !node.using().contains(field.id()))
        .forEach(star::add);
    return star;
  }

  /** PostgreSQL can only merge or hash a full join. */
  private boolean equates(Expr condition, Sources left, Sources right) {
    return Expr.Logic.conjuncts(condition).stream()
        .anyMatch(term ->
            term instanceof Expr.Compare compare
                && compare.operator().comparison() == Comparison.EQ
                && compare
                    .operator()
                    .family()
                    .map(family -> family.order().declares(Order.Hint.COMMUTATOR))
                    .orElse(true)
                && ((has(left, compare.left()) && has(right, compare.right()))
                    || (has(right, compare.left()) && has(left, compare.right()))));
  }

  private static boolean has(Sources sources, Expr reference) {
    return sources.visible().stream().anyMatch(column -> column.reference().equals(reference));
  }

  private static List<Relation.Field> withId(List<Relation.Field> fields, int id) {
    return Lists.filter(fields, field -> field.id() == id);
  }

  private static Relation numbered(List<Value> values, int rows) {
    return Relation.of(
        IntStream.range(0, values.size())
            .mapToObj(i -> new Relation.Field(i + 1, values.get(i)))
            .toList(),
        rows);
  }

  private Sources named(int alias, Relation relation) {
    return new Sources(
        Lists.map(
            relation.fields(),
            field ->
                new Scope.Visible(
                    new Expr.ColumnRef(alias, field.id()), field.value(), outer.level())),
        relation.fields(),
        Math.max(1, relation.rows()));
  }
}
