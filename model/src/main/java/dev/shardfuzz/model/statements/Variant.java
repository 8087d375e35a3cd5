package dev.shardfuzz.model.statements;

import dev.shardfuzz.model.Node;
import java.util.List;

/** A way to run a statement on the target that must not change its answer. */
public record Variant(List<Setting> settings, Delivery delivery) implements Node {
  public static final Variant PLAIN = new Variant(List.of(), Delivery.LITERALS);

  /** One of the engine's switches. */
  public record Setting(String name, String value) implements Node {
    public String sql() {
      return "SET " + name + " = " + (value.matches("\\w+") ? value : "'" + value + "'");
    }
  }

  /** How the statement reaches the server. */
  public enum Delivery implements Node {
    LITERALS,
    /** Its constants are parameters of a prepared statement. */
    PARAMETERS,
    /** The same, under a plan made without their values. */
    GENERIC_PLAN,
    /** Its rows are stored with {@code CREATE TABLE AS}, then read. */
    STORED,
    /** It is explained first. No case is generated so; this repeats a crash of a sampled plan. */
    EXPLAINED
  }
}
