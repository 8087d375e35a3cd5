package dev.shardfuzz.generator.queries;

import dev.shardfuzz.generator.draw.Draw;
import dev.shardfuzz.generator.draw.Palette;
import dev.shardfuzz.model.check.Scope;
import dev.shardfuzz.model.expressions.Expr;

/** The generators of one case's statements, which call one another through this. */
public final class Grammar {
  final Draw draw;
  final Palette palette;
  private final ValueGenerator values;
  private final PredicateGenerator predicates;
  private final FromGenerator from;
  private final SelectGenerator selects;
  private final QueryGenerator queries;

  public Grammar(Draw draw, Palette palette) {
    this.draw = draw;
    this.palette = palette;
    this.values = new ValueGenerator(this);
    this.predicates = new PredicateGenerator(this);
    this.from = new FromGenerator(this);
    this.selects = new SelectGenerator(this);
    this.queries = new QueryGenerator(this);
  }

  public ValueGenerator values() {
    return values;
  }

  public PredicateGenerator predicates() {
    return predicates;
  }

  public FromGenerator from() {
    return from;
  }

  public SelectGenerator selects() {
    return selects;
  }

  public QueryGenerator queries() {
    return queries;
  }

  /** The expression, once the checker has accepted it where it stands. */
  static Expr checked(Expr expression, Scope scope) {
    scope.valueOf(expression);
    return expression;
  }
}
