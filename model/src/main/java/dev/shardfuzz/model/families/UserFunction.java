package dev.shardfuzz.model.families;

import dev.shardfuzz.model.Declaration;
import dev.shardfuzz.model.Invalid;
import dev.shardfuzz.model.Node;
import dev.shardfuzz.model.types.Builtin;
import dev.shardfuzz.model.types.KeyFunction;
import dev.shardfuzz.model.types.Namespace;
import dev.shardfuzz.model.types.Order;

/**
 * A key function under a name of its own. Declaring it less than immutable moves its evaluation.
 */
public record UserFunction(
    int id,
    Namespace namespace,
    Builtin argument,
    KeyFunction body,
    Order.Language language,
    Volatility volatility)
    implements Declaration {
  /** What the function promises. Its body is immutable in any case. */
  public enum Volatility implements Node {
    IMMUTABLE,
    STABLE,
    VOLATILE
  }

  public Builtin result() {
    return body.keyType(argument)
        .orElseThrow(() -> new Invalid("a function's body accepts its argument"));
  }
}
