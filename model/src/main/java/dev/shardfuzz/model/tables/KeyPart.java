package dev.shardfuzz.model.tables;

import dev.shardfuzz.model.Node;
import dev.shardfuzz.model.Nodes;
import dev.shardfuzz.model.expressions.Expr;
import dev.shardfuzz.model.families.OperatorClass;
import dev.shardfuzz.model.types.Rank;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** One column or expression of a distribution, partition or index key. */
public record KeyPart(Expr expression, Optional<OperatorClass> operatorClass) implements Node {
  public static KeyPart of(int column) {
    return new KeyPart(new Expr.ColumnRef(Table.SELF, column), Optional.empty());
  }

  /** Every column that the parts read. */
  public static List<Integer> columns(List<KeyPart> key) {
    Set<Integer> columns = new LinkedHashSet<>();
    for (KeyPart part : key) {
      part.column()
          .ifPresentOrElse(
              columns::add,
              () ->
                  Nodes.find(part.expression(), Expr.ColumnRef.class)
                      .forEach(ref -> columns.add(ref.column())));
    }
    return List.copyOf(columns);
  }

  public Optional<Integer> column() {
    return expression instanceof Expr.ColumnRef ref ? Optional.of(ref.column()) : Optional.empty();
  }

  /** Whether it is a bare column under its default class. */
  public boolean isPlain() {
    return column().isPresent() && operatorClass.isEmpty();
  }

  /** The place of a non-NULL value of the expression under this part's class. */
  public Rank rank(Expr.Literal value) {
    return operatorClass
        .map(named -> named.rank(value.type(), value.text().orElseThrow()))
        .orElseGet(value::rank);
  }
}
