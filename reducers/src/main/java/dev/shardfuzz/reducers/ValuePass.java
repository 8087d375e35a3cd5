package dev.shardfuzz.reducers;

import dev.shardfuzz.model.Case;
import dev.shardfuzz.model.Nodes;
import dev.shardfuzz.model.dialects.Dialect;
import dev.shardfuzz.model.expressions.Expr;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Replaces a value, everywhere, with a plainer one. */
final class ValuePass implements Pass {
  @Override
  public List<Case> candidates(Case source, Dialect dialect) {
    List<Expr.Literal> used = Nodes.find(source, Expr.Literal.class).stream().distinct().toList();
    List<Case> candidates = new ArrayList<>();
    for (Expr.Literal constant : used) {
      constant.type().samples().stream()
          .filter(text -> !text.isEmpty())
          .map(text -> Expr.Literal.of(constant.type(), text))
          .filter(other -> !used.contains(other))
          .min(Comparator.comparingLong(Simplicity::cost))
          .ifPresent(plainer -> candidates.add(Nodes.replace(source, constant, plainer)));
    }
    return candidates;
  }
}
