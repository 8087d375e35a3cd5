package dev.shardfuzz.model.expressions;

import dev.shardfuzz.model.Id;
import dev.shardfuzz.model.Invalid;
import dev.shardfuzz.model.Node;
import dev.shardfuzz.model.families.Comparison;
import dev.shardfuzz.model.families.Operator;
import dev.shardfuzz.model.families.UserAggregate;
import dev.shardfuzz.model.families.UserFunction;
import dev.shardfuzz.model.statements.Query;
import dev.shardfuzz.model.statements.Sort;
import dev.shardfuzz.model.types.Builtin;
import dev.shardfuzz.model.types.Rank;
import dev.shardfuzz.model.types.SqlType;
import java.util.List;
import java.util.Optional;

/** An expression. Its type follows from its scope; see the checker. */
public sealed interface Expr extends Node {
  <R> R accept(Visitor<R> visitor);

  /** One method per kind of expression. */
  interface Visitor<R> {
    R visit(ColumnRef node);

    R visit(Literal node);

    R visit(WholeRow node);

    R visit(Compare node);

    R visit(RowCompare node);

    R visit(DistinctFrom node);

    R visit(Between node);

    R visit(InList node);

    R visit(Quantified node);

    R visit(Logic node);

    R visit(Not node);

    R visit(Is node);

    R visit(Conditional node);

    R visit(Call node);

    R visit(UserCall node);

    R visit(Cast node);

    R visit(Canonical node);

    R visit(Aggregate node);

    R visit(UserAggregateCall node);

    R visit(GroupingOf node);

    R visit(Window node);

    R visit(Series node);

    R visit(OutputRef node);

    R visit(Exists node);

    R visit(ScalarSubquery node);

    R visit(InSubquery node);

    R visit(QuantifiedSubquery node);
  }

  /** A column of the relation with that alias, which is unique in its statement. */
  record ColumnRef(@Id(Id.Of.ALIAS) int relation, @Id(Id.Of.COLUMN) int column) implements Expr {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** A constant; NULL if it has no text. */
  record Literal(SqlType type, Optional<String> text) implements Expr {
    public static final Literal TRUE = of(Builtin.BOOL, "true");

    public static Literal of(SqlType type, String text) {
      return new Literal(type, Optional.of(text));
    }

    public static Literal of(int value) {
      return of(Builtin.INT4, Integer.toString(value));
    }

    public static Literal nullOf(SqlType type) {
      return new Literal(type, Optional.empty());
    }

    public boolean isNull() {
      return text.isEmpty();
    }

    public Rank rank() {
      return type.rank(text.orElseThrow(() -> new Invalid("a ranked value is not NULL")));
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** All columns of a table, as one value. */
  record WholeRow(@Id(Id.Of.ALIAS) int relation) implements Expr {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  record Compare(Expr left, Operator operator, Expr right) implements Expr {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  record RowCompare(List<Expr> left, Comparison comparison, List<Expr> right) implements Expr {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  record DistinctFrom(Expr left, Expr right, boolean negated) implements Expr {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  record Between(Expr operand, Expr low, Expr high, boolean negated, boolean symmetric)
      implements Expr {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  record InList(Expr operand, List<Expr> items, boolean negated) implements Expr {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** {@code operand op ANY (ARRAY[items])}, or {@code ALL}. */
  record Quantified(Expr operand, Operator operator, boolean all, List<Expr> items)
      implements Expr {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** The conjunction of the operands, or their disjunction. */
  record Logic(boolean disjunction, List<Expr> operands) implements Expr {
    public static Expr and(List<Expr> operands) {
      return operands.size() == 1 ? operands.get(0) : new Logic(false, operands);
    }

    /** The terms that must all hold for the predicate to hold. */
    public static List<Expr> conjuncts(Expr predicate) {
      return predicate instanceof Logic logic && !logic.disjunction()
          ? logic.operands().stream().flatMap(operand -> conjuncts(operand).stream()).toList()
          : List.of(predicate);
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  record Not(Expr operand) implements Expr {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** {@code IS NULL}, {@code IS NOT TRUE} and their kin. */
  record Is(Expr operand, Truth truth, boolean negated) implements Expr {
    /** What follows {@code IS}. */
    public enum Truth implements Node {
      NULL,
      TRUE,
      FALSE,
      UNKNOWN
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** {@code CASE [subject] WHEN test THEN result [ELSE otherwise] END}. */
  record Conditional(Optional<Expr> subject, Expr test, Expr result, Optional<Expr> otherwise)
      implements Expr {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  record Call(Routine routine, List<Expr> arguments) implements Expr {
    public static Call of(Routine routine, Expr... arguments) {
      return new Call(routine, List.of(arguments));
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  record UserCall(UserFunction function, Expr argument) implements Expr {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** A cast; to {@link CollatedText}, a {@code COLLATE} clause. */
  record Cast(Expr operand, SqlType type) implements Expr {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** The one spelling of all values of {@code type} that equal the operand. */
  record Canonical(Expr operand, SqlType type) implements Expr {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** A built-in aggregate. One that depends on order is sorted by its argument. */
  record Aggregate(
      Aggregation function,
      Optional<Expr> argument,
      boolean distinct,
      Optional<Expr> filter,
      boolean descending)
      implements Expr {
    public static final Aggregate COUNT_ROWS =
        new Aggregate(Aggregation.COUNT, Optional.empty(), false, Optional.empty(), false);

    public static Aggregate of(Aggregation function, Expr argument) {
      return new Aggregate(function, Optional.of(argument), false, Optional.empty(), false);
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  record UserAggregateCall(UserAggregate aggregate, Expr argument, boolean distinct)
      implements Expr {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** {@code GROUPING(key)}. */
  record GroupingOf(Expr key) implements Expr {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** A window function. It stands as a whole output, at most under {@link Canonical}. */
  record Window(
      WindowFunction function,
      Optional<Expr> argument,
      List<Expr> partition,
      List<Sort.Key> order,
      WindowFunction.Frame frame)
      implements Expr {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** {@code generate_series(1, last)} as a whole output. */
  record Series(int last) implements Expr {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** An output of the query that is being sorted. */
  record OutputRef(@Id(Id.Of.COLUMN) int output) implements Expr {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  record Exists(Query query) implements Expr {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  /** A subquery that gives at most one row by construction. */
  record ScalarSubquery(Query query) implements Expr {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  record InSubquery(List<Expr> operands, Query query, boolean negated) implements Expr {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }

  record QuantifiedSubquery(Expr operand, Operator operator, boolean all, Query query)
      implements Expr {
    @Override
    public <R> R accept(Visitor<R> visitor) {
      return visitor.visit(this);
    }
  }
}
