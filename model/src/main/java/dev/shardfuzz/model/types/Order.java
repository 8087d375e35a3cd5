package dev.shardfuzz.model.types;

import dev.shardfuzz.model.Node;
import java.util.List;

/**
 * A meaning of equal and less: a built-in order seen through {@code key}, lawful because the
 * built-in order is.
 *
 * @param omitted the hints to the optimizer that its operators leave out
 */
public record Order(KeyFunction key, boolean descending, Language language, List<Hint> omitted)
    implements Node {
  /** SQL functions are inlined, which hides bugs that the other two show. */
  public enum Language implements Node {
    PLPGSQL,
    SQL,
    INTERNAL
  }

  /** An optional clause of {@code CREATE OPERATOR}. */
  public enum Hint implements Node {
    /** With it goes {@code HASHES} and {@code MERGES}, which need one. */
    COMMUTATOR,
    NEGATOR,
    ESTIMATORS
  }

  public boolean declares(Hint hint) {
    return !omitted.contains(hint);
  }

  /** Internal functions compare the stored bytes, so they suit only the type's own equality. */
  public boolean appliesTo(Builtin type) {
    return key.keyType(type).isPresent()
        && (language != Language.INTERNAL || key == KeyFunction.SAME);
  }

  public Rank rank(Builtin type, String value) {
    Rank rank = key.rank(type, value);
    if (!descending) {
      return rank;
    }
    return Rank.of(
        (double)
            type.samples().stream()
                .filter(other -> key.rank(type, other).compareTo(rank) > 0)
                .count());
  }
}
