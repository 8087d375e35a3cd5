package dev.shardfuzz.model.families;

import dev.shardfuzz.model.Declaration;
import dev.shardfuzz.model.Node;
import dev.shardfuzz.model.types.Namespace;

/**
 * An aggregate over int4 whose step is commutative, associative and total.
 *
 * @param combines whether it has a combine function, so that it may be split into two phases
 * @param namedSum whether it shares its name with the built-in {@code sum}
 */
public record UserAggregate(
    int id, Namespace namespace, Fold fold, boolean combines, boolean namedSum)
    implements Declaration {
  /** The step, named as the built-in function. */
  public enum Fold implements Node {
    INT4LARGER,
    INT4OR,
    INT4XOR
  }
}
