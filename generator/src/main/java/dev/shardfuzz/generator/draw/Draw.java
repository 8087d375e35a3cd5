package dev.shardfuzz.generator.draw;

import dev.shardfuzz.model.Invalid;
import dev.shardfuzz.model.dialects.Dialect;
import dev.shardfuzz.model.features.Feature;
import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;

/** The drawing of one case: its dice, and the random subset of features that it has switched on. */
public final class Draw {
  /** How much likelier a feature becomes when the user asks for it. */
  private static final double EMPHASIS = 5;

  private static final double ENABLED = 0.7;

  private final Dice dice;
  private final Dialect dialect;
  private final Set<Feature> wanted;
  private final Set<Feature> enabled = EnumSet.noneOf(Feature.class);
  private int lastId;
  private int fuel;

  public Draw(Dice dice, Dialect dialect, Set<Feature> wanted, Set<Feature> excluded) {
    this.dice = dice;
    this.dialect = dialect;
    this.wanted = wanted;
    for (Feature feature : EnumSet.copyOf(dialect.features())) {

      // Half of all cases go without a custom family, whose bugs would hide all others.
      boolean drawn = dice.chance(feature == Feature.OPERATOR_FAMILY ? 0.5 : ENABLED);
      if ((drawn || wanted.contains(feature)) && !excluded.contains(feature)) {
        enabled.add(feature);
      }
    }
  }

  public Dice dice() {
    return dice;
  }

  public Dialect dialect() {
    return dialect;
  }

  public double weight(Feature feature) {
    return !enabled.contains(feature) ? 0 : wanted.contains(feature) ? EMPHASIS : 1;
  }

  public boolean chance(double probability) {
    return dice.chance(probability);
  }

  /**
   * The same, but never in a case that has the feature switched off. It then takes no throw of the
   * dice, so one engine's new feature leaves the others' cases as they are.
   */
  public boolean chance(double probability, Feature feature) {
    return enabled.contains(feature)
        && dice.chance(Math.min(probability * weight(feature), Math.max(probability, 0.8)));
  }

  public <T> Choice<T> choice() {
    return new Choice<>(this);
  }

  /** Builds an optional part, and goes without it where it is impossible. */
  public <T> Optional<T> maybe(boolean present, Supplier<T> builder) {
    try {
      return present ? Optional.of(builder.get()) : Optional.empty();
    } catch (Invalid e) {
      return Optional.empty();
    }
  }

  /** Builds until it succeeds, at most that many times. */
  public <T> Optional<T> attempt(int times, Supplier<T> builder) {
    for (int i = 0; i < times; i++) {
      Optional<T> built = maybe(true, builder);
      if (built.isPresent()) {
        return built;
      }
    }
    return Optional.empty();
  }

  /** Starts a statement that may have this many joins, subqueries and set operations. */
  public void startStatement(int size) {
    fuel = size;
    lastId = 0;
  }

  /** The weight of an alternative that makes the statement larger: none once it is large enough. */
  public double growth(double weight) {
    return fuel > 0 ? weight : 0;
  }

  public void grow() {
    fuel--;
  }

  /** An id that no relation or CTE of the statement has. */
  public int nextId() {
    return ++lastId;
  }
}
