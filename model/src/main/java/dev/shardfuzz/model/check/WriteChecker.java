package dev.shardfuzz.model.check;

import static dev.shardfuzz.model.Invalid.require;

import dev.shardfuzz.model.Lists;
import dev.shardfuzz.model.Nodes;
import dev.shardfuzz.model.expressions.Conversions;
import dev.shardfuzz.model.expressions.Expr;
import dev.shardfuzz.model.statements.From;
import dev.shardfuzz.model.statements.Output;
import dev.shardfuzz.model.statements.Query;
import dev.shardfuzz.model.statements.Step;
import dev.shardfuzz.model.statements.Write;
import dev.shardfuzz.model.tables.Column;
import dev.shardfuzz.model.tables.Index;
import dev.shardfuzz.model.tables.KeyPart;
import dev.shardfuzz.model.tables.Table;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Holds a write to one outcome, in whatever order its rows are processed. */
final class WriteChecker {
  private static final double MAX_INSERTED = 150;

  private final Scope outer;
  private final Scope targetScope;
  private final Table table;
  private final int alias;

  WriteChecker(Write write, Scope outer) {
    require(outer.level() == 0, "a write is not nested");
    this.outer = outer;
    this.table = outer.context().schema().table(write.target().table());
    this.alias = write.target().alias();
    this.targetScope = outer.block().with(write.target());
  }

  Relation check(Write.Insert node) {
    require(
        !node.columns().isEmpty() && Set.copyOf(node.columns()).size() == node.columns().size(),
        "an insert lists different columns");
    require(node.rows().isEmpty() == node.query().isPresent(), "an insert has one source");
    List<Column> columns = Lists.map(node.columns(), table::column);
    node.rows().forEach(row -> TableChecker.requireRowOf(columns, row, outer));
    Optional<Relation> source = node.query().map(outer.block()::resultOf);
    source.ifPresent(rows -> checkSource(columns, rows));
    node.onConflict().ifPresent(clause -> checkOnConflict(node, clause, source));
    node.partition()
        .ifPresent(partition ->
            require(
                node.query().isEmpty()
                    && node.onConflict().isEmpty()
                    && table
                        .layout()
                        .partitioning()
                        .filter(level ->
                            level.below().isEmpty()
                                && !level.isStepped()
                                && node.rows().stream()
                                    .allMatch(row ->
                                        level
                                            .route(table, node.stored(table, row))
                                            .equals(Optional.of(partition))))
                        .isPresent(),
                "rows written to a partition belong there"));
    return returning(node.returning(), targetScope);
  }

  Relation check(Write.Copy node) {
    require(!node.rows().isEmpty(), "COPY has rows");
    node.rows().forEach(row -> TableChecker.requireRowOf(table.columns(), row, outer));
    return returning(List.of(), targetScope);
  }

  Relation check(Write.Update node) {
    Scope scope = joined(node.source(), node.where());
    require(!node.assignments().isEmpty(), "an update assigns");
    checkUpdate(node.assignments(), scope);
    return returning(node.returning(), scope);
  }

  Relation check(Write.Delete node) {
    return returning(node.returning(), joined(node.source(), node.where()));
  }

  Relation check(Write.Merge node) {
    Scope scope = joined(Optional.of(node.source()), Optional.of(node.on()));
    node.deleteIf().ifPresent(scope::requirePredicate);
    checkUpdate(node.updated(), scope);
    checkAssignments(node.inserted(), outer.block().with(node.source()));
    int actions =
        (node.deleteIf().isPresent() ? 1 : 0)
            + (node.updated().isEmpty() ? 0 : 1)
            + (node.inserted().isEmpty() ? 0 : 1);
    require(actions > 0, "MERGE has an action");
    // Whether a new key collides would depend on which action came first.
    require(
        actions == 1 || (table.primaryKey().isEmpty() && uniqueIndexes().isEmpty()),
        "MERGE mixes actions only without unique keys");
    require(
        node.inserted().isEmpty() || TableChecker.takesAnyRow(table),
        "computed rows have a partition");
    return returning(List.of(), scope);
  }

  private void checkSource(List<Column> columns, Relation source) {
    require(
        source.fields().size() == columns.size() && source.rows() <= MAX_INSERTED,
        "an insert's query fills its columns with few rows");
    for (int i = 0; i < columns.size(); i++) {
      require(source.values().get(i).fits(columns.get(i).type()), "a stored value fits its column");
    }
    require(TableChecker.takesAnyRow(table), "computed rows have a partition");
  }

  /** Of two source rows with one key, either could win. */
  private void checkOnConflict(
      Write.Insert node, Write.OnConflict clause, Optional<Relation> source) {
    List<Integer> key = table.primaryKey();
    List<Integer> updated = clause.updated();
    require(
        updated.isEmpty() || (!key.isEmpty() && uniqueIndexes().isEmpty()),
        "DO UPDATE has the primary key as its one arbiter");
    updated.forEach(table::column);
    require(
        Collections.disjoint(updated, Lists.concat(key, table.layout().placingColumns()))
            && Set.copyOf(updated).size() == updated.size(),
        "DO UPDATE leaves keys alone");
    if (node.rows().size() == 1) {
      return;
    }
    require(
        !key.isEmpty() && uniqueIndexes().isEmpty() && node.columns().containsAll(key),
        "several rows conflict only on the primary key");
    require(
        source
            .map(rows ->
                rows.isUniqueOn(
                    Lists.map(key, column -> rows.ids().get(node.columns().indexOf(column)))))
            .orElseGet(() ->
                node.rows().stream()
                        .map(row -> table.identityOf(node.stored(table, row)))
                        .distinct()
                        .count()
                    == node.rows().size()),
        "at most one source row has a key");
  }

  /**
   * Uniqueness is checked row by row, so only a constant key cannot collide with an old one in
   * passing.
   */
  private void checkUpdate(List<Write.Assignment> assignments, Scope scope) {
    checkAssignments(assignments, scope);
    for (Write.Assignment assignment : assignments) {
      int column = assignment.column();
      require(
          !table.primaryKey().contains(column) || assignment.value() instanceof Expr.Literal,
          "a primary key is set to a constant");
      require(
          uniqueIndexes().stream()
              .flatMap(index -> Nodes.find(index, Expr.ColumnRef.class).stream())
              .noneMatch(ref -> ref.column() == column),
          "a unique index's columns are not updated");
      require(
          !KeyPart.columns(table.layout().partitionKey()).contains(column)
              || TableChecker.takesAnyRow(table),
          "computed rows have a partition");
    }
  }

  private void checkAssignments(List<Write.Assignment> assignments, Scope scope) {
    require(
        assignments.stream().map(Write.Assignment::column).distinct().count() == assignments.size(),
        "a column is assigned once");
    for (Write.Assignment assignment : assignments) {
      require(
          scope.valueOf(assignment.value()).fits(table.column(assignment.column()).type()),
          "a stored value fits its column");
    }
  }

  private Scope joined(Optional<From> source, Optional<Expr> condition) {
    Scope scope = source.map(targetScope::with).orElse(targetScope);
    condition.ifPresent(scope::requirePredicate);
    source.ifPresent(from ->
        require(
            matchesOnce(from, condition.map(Expr.Logic::conjuncts).orElse(List.of()), scope),
            "at most one source row matches a target row"));
    return scope;
  }

  private boolean matchesOnce(From source, List<Expr> terms, Scope scope) {
    if (source instanceof From.TableRef ref) {
      return equatesKey(
          ref.alias(), Relation.of(outer.context().schema().table(ref.table())), terms, scope);
    }
    return source instanceof From.Derived derived
        && equatesKey(
            derived.alias(),
            outer.context().facts().of(derived.query()).orElseThrow(),
            terms,
            scope);
  }

  private boolean equatesKey(int source, Relation rows, List<Expr> terms, Scope scope) {
    return rows.isUniqueOn(
        terms.stream()
            .flatMap(term ->
                term instanceof Expr.Compare compare
                        && compare.operator().isDefaultEquality()
                        && compare.left() instanceof Expr.ColumnRef left
                        && left.relation() == alias
                        && compare.right() instanceof Expr.ColumnRef right
                        && right.relation() == source
                        && Conversions.common(
                                scope.valueOf(left).type(), scope.valueOf(right).type())
                            .isPresent()
                    ? Stream.of(right.column())
                    : Stream.empty())
            .toList());
  }

  private List<Index> uniqueIndexes() {
    return outer.context().schema().steps().stream()
        .flatMap(step ->
            step instanceof Step.UniqueIndex unique && unique.table() == table.id()
                ? Stream.of(unique.index())
                : Stream.empty())
        .toList();
  }

  private Relation returning(List<Output> outputs, Scope scope) {
    require(
        outputs.stream()
                .noneMatch(output ->
                    Nodes.contains(output, Query.class)
                        || Nodes.contains(output, Expr.WholeRow.class))
            && outputs.stream().map(Output::id).distinct().count() == outputs.size(),
        "RETURNING lists plain expressions");
    return Relation.of(
        Lists.map(
            outputs,
            output -> new Relation.Field(output.id(), scope.valueOf(output.expression()).fixed())),
        table.rowCount() + 2);
  }
}
