package dev.shardfuzz.model.statements;

import dev.shardfuzz.model.Id;
import dev.shardfuzz.model.Node;
import dev.shardfuzz.model.expressions.Aggregation;
import dev.shardfuzz.model.expressions.Expr;
import dev.shardfuzz.model.families.Comparison;
import dev.shardfuzz.model.families.Operator;
import dev.shardfuzz.model.families.OperatorFamily;
import dev.shardfuzz.model.tables.Index;
import dev.shardfuzz.model.tables.Row;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Something that a case does on both sides, and that gets a verdict. */
public sealed interface Step extends Node {
  /** The step that gets the verdict when this one is a reproducer's probe. */
  default Step probe() {
    return this instanceof Block block && !block.steps().isEmpty()
        ? block.steps().getLast().probe()
        : this;
  }

  /** The table that this step itself changes. */
  default Optional<Integer> writtenTable() {
    return Optional.empty();
  }

  /**
   * A statement: a read in one or more variants, or a write in one.
   *
   * @param shadow a family whose plain operator names come before the built-in ones on {@code
   *     search_path}
   */
  record Run(Statement statement, List<Variant> variants, Optional<OperatorFamily> shadow)
      implements Step {
    public static Run of(Statement statement) {
      return new Run(statement, List.of(Variant.PLAIN), Optional.empty());
    }

    /** This step in one variant only. */
    public Run in(Variant variant) {
      return new Run(statement, List.of(variant), shadow);
    }

    @Override
    public Optional<Integer> writtenTable() {
      return statement.write().map(write -> write.target().table());
    }
  }

  /**
   * A query in two forms of one meaning. The target gets the form that invites optimization and the
   * reference the form that does not, so the step also catches what both would get wrong alike.
   */
  record Metamorphic(Law law, Select base, Expr predicate, Variant variant) implements Step {
    /** Both are due to Rigger and Su, who built them into SQLancer. */
    public enum Law implements Node {
      /** The rows for which a predicate is true, false and NULL are all the rows. */
      TLP,
      /** As many rows pass a filter as show true when it is only selected. */
      NOREC
    }

    public Query optimizable() {
      if (law == Law.NOREC) {
        return counting(Expr.Aggregate.COUNT_ROWS).filtered(predicate);
      }
      return Query.SetOperation.unionAll(
          Query.SetOperation.unionAll(
              base.filtered(predicate), base.filtered(new Expr.Not(predicate))),
          base.filtered(new Expr.Is(predicate, Expr.Is.Truth.NULL, false)));
    }

    public Query dull() {
      Expr marked =
          new Expr.Conditional(Optional.empty(), predicate, Expr.Literal.of(1), Optional.empty());
      return law == Law.TLP ? base : counting(Expr.Aggregate.of(Aggregation.COUNT, marked));
    }

    private Select counting(Expr count) {
      return base.withOutputs(List.of(new Output(1, count)));
    }
  }

  /** Creates a unique index, which the target may decline but, once accepted, must uphold. */
  record UniqueIndex(@Id(Id.Of.TABLE) int table, Index index) implements Step {
    @Override
    public Optional<Integer> writtenTable() {
      return Optional.of(table);
    }
  }

  /** Finds stored rows by their own key, which fails if they were put in the wrong place. */
  record Lookup(
      @Id(Id.Of.TABLE) int table, @Id(Id.Of.COLUMN) List<Integer> columns, Row key, Variant variant)
      implements Step {
    public Query query() {
      List<Expr> equalities =
          IntStream.range(0, columns.size())
              .<Expr>mapToObj(i ->
                  new Expr.Compare(
                      new Expr.ColumnRef(1, columns.get(i)),
                      Operator.of(Comparison.EQ, key.values().get(i).type()),
                      key.values().get(i)))
              .toList();
      return Select.of(List.of(Expr.Aggregate.COUNT_ROWS), new From.TableRef(1, table))
          .filtered(Expr.Logic.and(equalities));
    }
  }

  /** Asks the target for the number of rows that are not where its own metadata puts them. */
  record Audit(@Id(Id.Of.TABLE) int table, Subject subject) implements Step {
    /** What is audited. */
    public enum Subject implements Node {
      SHARDS,
      PARTITIONS,
      REPLICAS
    }
  }

  /** A transaction or, inside one, a savepoint. It is rolled back unless {@code kept}. */
  record Block(List<Step> steps, boolean kept) implements Step {}
}
