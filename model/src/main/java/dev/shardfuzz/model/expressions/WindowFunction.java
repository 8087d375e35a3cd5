package dev.shardfuzz.model.expressions;

import dev.shardfuzz.model.Node;
import java.util.Optional;
import java.util.stream.Stream;

/** The functions used over a window. */
public enum WindowFunction implements Node {
  COUNT,
  SUM,
  MIN,
  MAX,
  RANK,
  DENSE_RANK,
  ROW_NUMBER,
  LAG,
  LEAD,
  FIRST_VALUE;

  /** The rows of its partition that a function sees. */
  public enum Frame implements Node {
    DEFAULT(""),
    WHOLE(" ROWS BETWEEN UNBOUNDED PRECEDING AND UNBOUNDED FOLLOWING"),
    FROM_PEERS(" RANGE BETWEEN CURRENT ROW AND UNBOUNDED FOLLOWING"),
    NEIGHBOURS(" ROWS BETWEEN 1 PRECEDING AND 1 FOLLOWING");

    private final String sql;

    Frame(String sql) {
      this.sql = sql;
    }

    public String sql() {
      return sql;
    }
  }

  public Optional<Aggregation> aggregation() {
    return Stream.of(Aggregation.values()).filter(same -> same.name().equals(name())).findFirst();
  }

  public boolean numbersRows() {
    return this == RANK || this == DENSE_RANK || this == ROW_NUMBER;
  }

  /** Whether the result depends on how rows that tie in the window's order are arranged. */
  public boolean tellsPeersApart(Frame frame) {
    return frame == Frame.NEIGHBOURS
        || (aggregation().isEmpty() && this != RANK && this != DENSE_RANK);
  }
}
