package dev.shardfuzz.model.tables;

import dev.shardfuzz.model.Id;
import dev.shardfuzz.model.Node;
import dev.shardfuzz.model.expressions.Expr;
import dev.shardfuzz.model.types.SqlType;
import java.util.Optional;

/** A column. In expressions that belong to its table it is relation {@link Table#SELF}. */
public record Column(
    @Id(Id.Of.COLUMN) int id, SqlType type, boolean notNull, Optional<Expr.Literal> defaultValue)
    implements Node {
  public Column(int id, SqlType type) {
    this(id, type, false, Optional.empty());
  }

  public Expr.ColumnRef ref(int relation) {
    return new Expr.ColumnRef(relation, id);
  }
}
