package dev.shardfuzz.model.check;

import dev.shardfuzz.model.expressions.Expr;
import dev.shardfuzz.model.statements.From;
import dev.shardfuzz.model.statements.Query;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;

/** What the checker learned of each node, kept for those who describe a case by role. */
public final class Facts {
  private final IdentityHashMap<Expr, Value> values = new IdentityHashMap<>();
  private final IdentityHashMap<Expr, Integer> levelsUp = new IdentityHashMap<>();
  private final IdentityHashMap<Query, Relation> results = new IdentityHashMap<>();
  private final IdentityHashMap<From.Join, List<List<Value>>> usingPairs = new IdentityHashMap<>();

  /** Empty for a part of a grouping key that was matched as a whole. */
  public Optional<Value> of(Expr expression) {
    return Optional.ofNullable(values.get(expression));
  }

  public Optional<Relation> of(Query query) {
    return Optional.ofNullable(results.get(query));
  }

  /**
   * How many query blocks lie between a reference and its relation; the most, if one node stands in
   * several places.
   */
  public int levelsUp(Expr reference) {
    return levelsUp.getOrDefault(reference, 0);
  }

  /** The left and right column of each name in a join's {@code USING}. */
  public List<List<Value>> usingPairs(From.Join join) {
    return usingPairs.getOrDefault(join, List.of());
  }

  void record(Expr expression, Value value) {
    values.put(expression, value);
  }

  void record(Query query, Relation result) {
    results.put(query, result);
  }

  void recordLevelsUp(Expr reference, int levels) {
    levelsUp.merge(reference, levels, Math::max);
  }

  void recordUsing(From.Join join, List<List<Value>> pairs) {
    usingPairs.put(join, pairs);
  }
}
