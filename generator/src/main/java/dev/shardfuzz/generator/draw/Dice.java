package dev.shardfuzz.generator.draw;

import dev.shardfuzz.model.Invalid;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;

/**
 * Random choices that are the same on every JVM: only {@code nextLong}, whose algorithm is
 * specified, is used.
 */
public final class Dice {
  private final SplittableRandom random;

  public Dice(long seed, long index) {
    this.random =
        new SplittableRandom(
            new SplittableRandom(seed).nextLong() ^ new SplittableRandom(~index).nextLong());
  }

  public boolean chance(double probability) {
    return fraction() < probability;
  }

  /** From {@code least} to {@code most}, both included. */
  public int between(int least, int most) {
    return least + (int) (fraction() * (most - least + 1));
  }

  public <T> T pick(List<T> items) {
    return pick(items, item -> 1);
  }

  /**
   * Throws {@link Invalid} if nothing has any weight, so that the enclosing choice tries another
   * way.
   */
  public <T> T pick(List<T> items, ToDoubleFunction<T> weight) {
    double[] weights = new double[items.size()];
    double total = 0;
    for (int i = 0; i < weights.length; i++) {
      weights[i] = weight.applyAsDouble(items.get(i));
      total += weights[i];
    }
    double point = fraction() * total;
    double reached = 0;
    for (int i = 0; i < weights.length; i++) {
      reached += weights[i];
      if (point < reached) {
        return items.get(i);
      }
    }
    throw new Invalid("there is something to pick");
  }

  /** Up to {@code count} of the items, in a random order. */
  public <T> List<T> some(List<T> items, int count) {
    List<T> left = new ArrayList<>(items);
    List<T> picked = new ArrayList<>();
    while (picked.size() < count && !left.isEmpty()) {
      picked.add(left.remove(between(0, left.size() - 1)));
    }
    return List.copyOf(picked);
  }

  public <T> List<T> repeat(int least, int most, Supplier<T> item) {
    List<T> items = new ArrayList<>();
    for (int count = between(least, most); count > 0; count--) {
      items.add(item.get());
    }
    return List.copyOf(items);
  }

  private double fraction() {
    return (random.nextLong() >>> 11) * 0x1.0p-53;
  }
}
