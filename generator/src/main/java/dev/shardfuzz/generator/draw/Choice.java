package dev.shardfuzz.generator.draw;

import dev.shardfuzz.model.Invalid;
import dev.shardfuzz.model.features.Feature;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/**
 * A table of weighted alternatives. One that turns out impossible where it stands gives way to
 * another.
 */
public final class Choice<T> {
  private record Option<T>(double weight, Supplier<? extends T> builder) {}

  private final Draw draw;
  private final List<Option<T>> options = new ArrayList<>();

  Choice(Draw draw) {
    this.draw = draw;
  }

  public Choice<T> add(double weight, Supplier<? extends T> builder) {
    if (weight > 0) {
      options.add(new Option<>(weight, builder));
    }
    return this;
  }

  /** An alternative that counts only in cases that have the feature switched on. */
  public Choice<T> add(double weight, Feature feature, Supplier<? extends T> builder) {
    return add(weight * draw.weight(feature), builder);
  }

  /** Throws {@link Invalid} if every alternative does. */
  public T pick() {
    while (true) {
      Option<T> option = draw.dice().pick(options, Option::weight);
      try {
        return option.builder().get();
      } catch (Invalid e) {
        options.remove(option);
      }
    }
  }
}
