package dev.shardfuzz.model.families;

import dev.shardfuzz.model.Node;

/** The six comparisons of an order. */
public enum Comparison implements Node {
  EQ("=", 3),
  LT("<", 1),
  LE("<=", 2),
  GE(">=", 4),
  GT(">", 5),
  NE("<>", 0);

  private final String symbol;
  private final int strategy;

  Comparison(String symbol, int strategy) {
    this.symbol = symbol;
    this.strategy = strategy;
  }

  public String symbol() {
    return symbol;
  }

  /** The btree strategy number; 0 for the one comparison that has none. */
  public int strategy() {
    return strategy;
  }

  public Comparison commutator() {
    return switch (this) {
      case LT -> GT;
      case LE -> GE;
      case GE -> LE;
      case GT -> LT;
      case EQ, NE -> this;
    };
  }

  public Comparison negator() {
    return switch (this) {
      case EQ -> NE;
      case NE -> EQ;
      case LT -> GE;
      case LE -> GT;
      case GE -> LT;
      case GT -> LE;
    };
  }

  /** Whether it holds for operands whose three-way comparison gave {@code sign}. */
  public boolean holds(int sign) {
    return switch (this) {
      case EQ -> sign == 0;
      case NE -> sign != 0;
      case LT -> sign < 0;
      case LE -> sign <= 0;
      case GE -> sign >= 0;
      case GT -> sign > 0;
    };
  }
}
