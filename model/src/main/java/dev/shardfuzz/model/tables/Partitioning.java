package dev.shardfuzz.model.tables;

import static dev.shardfuzz.model.Invalid.require;

import dev.shardfuzz.model.Invalid;
import dev.shardfuzz.model.Lists;
import dev.shardfuzz.model.Node;
import dev.shardfuzz.model.expressions.Expr;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** One level of partitions, and the level below each of them. */
public record Partitioning(
    List<KeyPart> key, Bounds bounds, boolean withDefault, Optional<Partitioning> below)
    implements Node {
  /** Which keys go where. */
  public sealed interface Bounds extends Node {
    /** The number of partitions, without a default one. */
    int count();
  }

  /**
   * A partition between each two neighbouring cuts and, if {@code open}, one at each end. If {@code
   * stepped}, the cuts are evenly spaced integers, and only the first, the last and the step are
   * written.
   */
  public record ByRange(List<Row> cuts, boolean open, boolean stepped) implements Bounds {
    /** The distance from a cut to the next. */
    public int step(int cut) {
      return (int)
          (cuts.get(cut + 1).values().getFirst().rank().number()
              - cuts.get(cut).values().getFirst().rank().number());
    }

    @Override
    public int count() {
      return cuts.size() + (open ? 1 : -1);
    }

    /** The inclusive lower bound, unless there is none. */
    public Optional<Row> start(int partition) {
      return cut(open ? partition - 1 : partition);
    }

    /** The exclusive upper bound, unless there is none. */
    public Optional<Row> end(int partition) {
      return start(partition + 1);
    }

    private Optional<Row> cut(int index) {
      return index < 0 || index >= cuts.size() ? Optional.empty() : Optional.of(cuts.get(index));
    }
  }

  /** A partition for each list of values. */
  public record ByList(List<Row> lists) implements Bounds {
    @Override
    public int count() {
      return lists.size();
    }
  }

  /** A partition for each remainder of the key's hash. */
  public record ByHash(int count) implements Bounds {}

  public List<Partitioning> levels() {
    return Lists.concat(List.of(this), below.map(Partitioning::levels).orElse(List.of()));
  }

  /** The number of partitions at this level. The default one comes last. */
  public int count() {
    return bounds.count() + (withDefault ? 1 : 0);
  }

  public boolean isStepped() {
    return bounds instanceof ByRange range && range.stepped();
  }

  public boolean isDefault(int partition) {
    return partition == bounds.count();
  }

  /** Whether every row has a partition at this level. */
  public boolean isTotal() {
    return withDefault || bounds instanceof ByHash;
  }

  /** Whether the row has a partition at every level. */
  public boolean fits(Table table, Row row) {
    return levels().stream()
        .allMatch(level -> level.isTotal() || level.route(table, row).isPresent());
  }

  /** The row's partition at this level, for range and list partitions on bare columns. */
  public Optional<Integer> route(Table table, Row row) {
    require(!(bounds instanceof ByHash), "the model can route a row");
    Row value =
        new Row(
            Lists.map(
                key,
                part ->
                    table.valueOf(
                        row,
                        part.column()
                            .orElseThrow(() -> new Invalid("the model can route a row")))));
    return IntStream.range(0, count())
        .filter(partition -> isDefault(partition) || holds(partition, value))
        .boxed()
        .findFirst();
  }

  /** Compares two non-NULL values of the key. */
  public int compare(Row left, Row right) {
    for (int i = 0; i < key.size(); i++) {
      int sign =
          key.get(i).rank(left.values().get(i)).compareTo(key.get(i).rank(right.values().get(i)));
      if (sign != 0) {
        return sign;
      }
    }
    return 0;
  }

  private boolean holds(int partition, Row value) {
    boolean hasNull = value.values().stream().anyMatch(Expr.Literal::isNull);
    if (bounds instanceof ByRange range) {
      return !hasNull
          && range.start(partition).map(start -> compare(start, value) <= 0).orElse(true)
          && range.end(partition).map(end -> compare(value, end) < 0).orElse(true);
    }
    return ((ByList) bounds)
        .lists().get(partition).values().stream()
            .anyMatch(listed ->
                listed.isNull() ? hasNull : !hasNull && compare(Row.of(listed), value) == 0);
  }
}
