package dev.shardfuzz.runners.campaign;

import dev.shardfuzz.findings.Summary;
import dev.shardfuzz.model.Lists;
import java.util.List;
import java.util.stream.IntStream;

/** How a run's figures grew. A long run keeps fewer points, so that its summary stays small. */
final class Timeline {
  private static final int MAX_POINTS = 240;

  private List<Summary.Point> points = List.of();
  private double period = 1;

  /** The points so far, ending with this one. */
  synchronized List<Summary.Point> upTo(Summary.Point now) {
    List<Summary.Point> all = Lists.append(points, now);
    if (points.isEmpty() || now.seconds() - points.getLast().seconds() >= period) {
      points = all;
    }
    if (points.size() > MAX_POINTS) {
      points =
          IntStream.rangeClosed(0, MAX_POINTS / 2).mapToObj(half -> all.get(2 * half)).toList();
      period *= 2;
    }
    return all;
  }
}
