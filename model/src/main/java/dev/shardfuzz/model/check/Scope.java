package dev.shardfuzz.model.check;

import static dev.shardfuzz.model.Invalid.require;

import dev.shardfuzz.model.Case;
import dev.shardfuzz.model.Invalid;
import dev.shardfuzz.model.Lists;
import dev.shardfuzz.model.Node;
import dev.shardfuzz.model.Nodes;
import dev.shardfuzz.model.expressions.Expr;
import dev.shardfuzz.model.statements.From;
import dev.shardfuzz.model.statements.Query;
import dev.shardfuzz.model.statements.Statement;
import dev.shardfuzz.model.tables.Table;
import dev.shardfuzz.model.types.Builtin;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * What an expression can see where it stands. The generator asks it the same questions as the
 * checker.
 *
 * @param level the number of enclosing query blocks
 * @param repeats an estimate of how often an expression here is evaluated
 * @param groups present above an aggregation
 */
public record Scope(
    Context context,
    List<Visible> visible,
    Map<Integer, Relation> ctes,
    int level,
    double repeats,
    Optional<Groups> groups) {
  /** No statement may do much more work than this many row visits. */
  private static final double MAX_REPEATS = 40_000;

  /**
   * What holds throughout a statement.
   *
   * @param shadowed whether {@code =} may name another equality than the default one
   * @param drafting whether a query that has passed once is taken on trust
   */
  public record Context(Case schema, Facts facts, boolean shadowed, boolean drafting) {}

  /** A column or whole row that can be referred to, and the block that it belongs to. */
  public record Visible(Expr reference, Value value, int level) {}

  /** The grouping keys that can be used, and the scope of the aggregates' arguments. */
  public record Groups(Map<Expr, Value> keys, Scope input, boolean sets) {}

  public static Scope of(Case schema) {
    return of(new Context(schema, new Facts(), false, false));
  }

  /**
   * For building a statement from the inside out, where each subquery would otherwise be checked
   * again with every part around it. The finished step still has to pass the {@link Checker}.
   */
  public static Scope drafting(Case schema) {
    return of(new Context(schema, new Facts(), false, true));
  }

  static Scope of(Context context) {
    return new Scope(context, List.of(), Map.of(), 0, 1, Optional.empty());
  }

  /** The scope of a table's own keys and predicates. */
  public static Scope inside(Table table) {
    return of(new Case(List.of(table), List.of()))
        .block()
        .with(new From.TableRef(Table.SELF, table.id()));
  }

  /** The value of an expression here. */
  public Value valueOf(Expr expression) {
    Value value =
        groups
            .map(above -> above.keys().get(expression))
            .orElseGet(() -> new ExpressionChecker(this).value(expression));
    context.facts().record(expression, value);
    return value;
  }

  /** The result of a query, or what a write returns, whose outer scope this is. */
  public Relation resultOf(Statement statement) {
    if (!(statement instanceof Query query)) {
      return new StatementChecker(this).result(statement);
    }
    Relation result =
        context
            .facts()
            .of(query)
            .filter(known -> context.drafting())
            .orElseGet(() -> new StatementChecker(this).result(query));
    context.facts().record(query, result);
    return result;
  }

  /** The scope of a query block that starts here, before its {@code FROM}. */
  public Scope block() {
    return new Scope(context, visible, ctes, level + 1, repeats, Optional.empty());
  }

  /**
   * This scope with the columns of one more {@code FROM} item, which cannot see this block's
   * others.
   */
  public Scope with(From from) {
    return with(new FromChecker(outerOnly(), FromChecker.Sources.NONE).sources(from));
  }

  /** The scope of the body of a query that has a CTE. */
  public Scope within(Query.With query) {
    return new StatementChecker(this).within(query);
  }

  Scope withCte(int id, Relation relation) {
    Map<Integer, Relation> more = new TreeMap<>(ctes);
    require(more.put(id, relation) == null, "a CTE's name is new");
    relation.values().forEach(Value::sortable);
    return new Scope(context, visible, more, level, repeats, groups);
  }

  /** The scope above an aggregation of this block by the given keys. */
  public Scope groupedBy(List<Expr> keys, boolean sets) {
    Map<Expr, Value> usable = new LinkedHashMap<>();
    List<Visible> columns = new ArrayList<>(outerOnly().visible());
    for (Expr key : keys) {
      Value value = valueOf(key).sortable().anyOfEquals();
      require(readsOwnBlock(key), "a grouping key is computed from the block's own columns");
      require(usable.put(key, value) == null, "grouping keys differ");
      if (key instanceof Expr.ColumnRef) {
        columns.add(new Visible(key, value, level));
      }
    }
    return new Scope(
        context, columns, ctes, level, repeats, Optional.of(new Groups(usable, this, sets)));
  }

  /** The columns of this block's own {@code FROM}. */
  public List<Visible> local() {
    return Lists.filter(visible, column -> column.level() == level);
  }

  Scope with(FromChecker.Sources sources) {
    for (Visible column : sources.visible()) {
      require(
          visible.stream().noneMatch(old -> old.reference().equals(column.reference())),
          "an alias is used once");
    }
    require(repeats * sources.rows() <= MAX_REPEATS, "a statement is quick");
    return new Scope(
        context,
        Lists.concat(visible, sources.visible()),
        ctes,
        level,
        repeats * sources.rows(),
        groups);
  }

  Value resolve(Expr reference) {
    for (Visible column : visible) {
      if (column.reference().equals(reference)) {
        context.facts().recordLevelsUp(reference, level - column.level());
        return column.value();
      }
    }
    throw new Invalid("a column is in scope");
  }

  boolean readsOwnBlock(Node expression) {
    List<Expr> references = Nodes.find(expression, Expr.class);
    return local().stream().anyMatch(column -> references.contains(column.reference()));
  }

  void requirePredicate(Expr predicate) {
    require(valueOf(predicate).type().base() == Builtin.BOOL, "a condition is boolean");
  }

  private Scope outerOnly() {
    return new Scope(
        context,
        Lists.filter(visible, column -> column.level() < level),
        ctes,
        level,
        repeats,
        Optional.empty());
  }
}
