package dev.shardfuzz.oracle.scripts;

import dev.shardfuzz.oracle.Mismatch;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Tells wrong numbers from those that were only summed in another order, or printed another way.
 */
final class Numbers {
  private static final Pattern NUMBER =
      Pattern.compile("-?\\d++(?:\\.\\d++)?(?:[eE][-+]?\\d{1,3})?");
  private static final Set<String> SINGLE_PRECISION = Set.of("real", "float4");
  private static final double SINGLE_TOLERANCE = 1e-5;
  private static final double DOUBLE_TOLERANCE = 1e-12;

  private Numbers() {}

  /**
   * Whether each missing row has an extra one whose numbers are nearly the same.
   *
   * @param names the words of the statement and of its tables, for their types
   */
  static boolean differOnlyInRounding(Mismatch mismatch, Set<String> names) {
    double tolerance =
        Collections.disjoint(names, SINGLE_PRECISION) ? DOUBLE_TOLERANCE : SINGLE_TOLERANCE;
    List<String> missing = sorted(mismatch.missing());
    List<String> extra = sorted(mismatch.extra());
    return !missing.isEmpty()
        && missing.size() == extra.size()
        && IntStream.range(0, missing.size())
            .allMatch(i -> near(missing.get(i), extra.get(i), tolerance));
  }

  private static boolean near(String row, String other, double tolerance) {
    List<String> numbers = numbersOf(row);
    List<String> others = numbersOf(other);
    return NUMBER.matcher(row).replaceAll("0").equals(NUMBER.matcher(other).replaceAll("0"))
        && numbers.size() == others.size()
        && IntStream.range(0, numbers.size())
            .allMatch(i -> isClose(numbers.get(i), others.get(i), tolerance));
  }

  /** Whole numbers are exact, however large. */
  private static boolean isClose(String number, String other, double tolerance) {
    if (number.equals(other) || (number + other).matches("[-\\d]*")) {
      return number.equals(other);
    }
    double value = Double.parseDouble(number);
    return Math.abs(value - Double.parseDouble(other)) <= tolerance * Math.max(1, Math.abs(value));
  }

  private static List<String> numbersOf(String row) {
    return NUMBER.matcher(row).results().map(number -> number.group()).toList();
  }

  /** Rows that are nearly the same come at the same place. */
  private static List<String> sorted(List<List<Optional<String>>> rows) {
    Comparator<String> byNumbers =
        Comparator.comparing(
            row ->
                numbersOf(row).stream()
                    .mapToDouble(number -> (float) Double.parseDouble(number))
                    .toArray(),
            Arrays::compare);
    return rows.stream()
        .map(Object::toString)
        .sorted(
            Comparator.comparing((String row) -> NUMBER.matcher(row).replaceAll("0"))
                .thenComparing(byNumbers))
        .toList();
  }
}
