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

  /** A column of the relation with that alias, which is unique in its statement. */
  record ColumnRef(@Id(Id.Of.ALIAS) int relation, @Id(Id.Of.COLUMN) int column) implements Expr {}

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
  }

  /** All columns of a table, as one value. */
  record WholeRow(@Id(Id.Of.ALIAS) int relation) implements Expr {}

  record Compare(Expr left, Operator operator, Expr right) implements Expr {}

  record RowCompare(List<Expr> left, Comparison comparison, List<Expr> right) implements Expr {}

  record DistinctFrom(Expr left, Expr right, boolean negated) implements Expr {}

  record Between(Expr operand, Expr low, Expr high, boolean negated, boolean symmetric)
      implements Expr {}

  record InList(Expr operand, List<Expr> items, boolean negated) implements Expr {}

  /** {@code operand op ANY (ARRAY[items])}, or {@code ALL}. */
  record Quantified(Expr operand, Operator operator, boolean all, List<Expr> items)
      implements Expr {}

  /** The conjunction of the operands, or their disjunction. */
  record Logic(boolean disjunction, List<Expr> operands) implements Expr {
    public static Expr and(List<Expr> operands) {
      return operands.size() == 1 ? operands.getFirst() : new Logic(false, operands);
    }

    /** The terms that must all hold for the predicate to hold. */
    public static List<Expr> conjuncts(Expr predicate) {
      return predicate instanceof Logic logic && !logic.disjunction()
          ? logic.operands().stream().flatMap(operand -> conjuncts(operand).stream()).toList()
          : List.of(predicate);
    }
  }

  record Not(Expr operand) implements Expr {}

  /** {@code IS NULL}, {@code IS NOT TRUE} and their kin. */
  record Is(Expr operand, Truth truth, boolean negated) implements Expr {
    /** What follows {@code IS}. */
    public enum Truth implements Node {
      NULL,
      TRUE,
      FALSE,
      UNKNOWN
    }
  }

  /** {@code CASE [subject] WHEN test THEN result [ELSE otherwise] END}. */
  record Conditional(Optional<Expr> subject, Expr test, Expr result, Optional<Expr> otherwise)
      implements Expr {}

  record Call(Routine routine, List<Expr> arguments) implements Expr {
    public static Call of(Routine routine, Expr... arguments) {
      return new Call(routine, List.of(arguments));
    }
  }

  record UserCall(UserFunction function, Expr argument) implements Expr {}

  /** A cast; to {@link CollatedText}, a {@code COLLATE} clause. */
  record Cast(Expr operand, SqlType type) implements Expr {}

  /** The one spelling of all values of {@code type} that equal the operand. */
  record Canonical(Expr operand, SqlType type) implements Expr {}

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
  }

  record UserAggregateCall(UserAggregate aggregate, Expr argument, boolean distinct)
      implements Expr {}

  /** {@code GROUPING(key)}. */
  record GroupingOf(Expr key) implements Expr {}

  /** A window function. It stands as a whole output, at most under {@link Canonical}. */
  record Window(
      WindowFunction function,
      Optional<Expr> argument,
      List<Expr> partition,
      List<Sort.Key> order,
      WindowFunction.Frame frame)
      implements Expr {}

  /** {@code generate_series(1, last)} as a whole output. */
  record Series(int last) implements Expr {}

  /** An output of the query that is being sorted. */
  record OutputRef(@Id(Id.Of.COLUMN) int output) implements Expr {}

  record Exists(Query query) implements Expr {}

  /** A subquery that gives at most one row by construction. */
  record ScalarSubquery(Query query) implements Expr {}

  record InSubquery(List<Expr> operands, Query query, boolean negated) implements Expr {}

  record QuantifiedSubquery(Expr operand, Operator operator, boolean all, Query query)
      implements Expr {}
}
