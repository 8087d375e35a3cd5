package dev.shardfuzz.model.types;

import dev.shardfuzz.model.Invalid;
import java.util.Comparator;
import java.util.List;

/** A place in an order. Values are equal under the order when their ranks are. */
public record Rank(double number, String text) implements Comparable<Rank> {
  private static final Comparator<Rank> ORDER =
      Comparator.comparingDouble(Rank::number).thenComparing(Rank::text);

  /** As in PostgreSQL, -0 equals 0 and NaN is greatest. */
  public static Rank of(double number) {
    return new Rank(number + 0.0, "");
  }

  public static Rank of(String text) {
    return new Rank(0, text);
  }

  /** The place of a value among classes of equal values, which are listed in ascending order. */
  static Rank among(List<List<String>> classes, String value) {
    for (int i = 0; i < classes.size(); i++) {
      if (classes.get(i).contains(value)) {
        return of(i);
      }
    }
    throw new Invalid("a value is one of its type's samples");
  }

  static List<String> flatten(List<List<String>> classes) {
    return classes.stream().flatMap(List::stream).toList();
  }

  @Override
  public int compareTo(Rank other) {
    return ORDER.compare(this, other);
  }
}
