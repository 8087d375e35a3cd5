package dev.shardfuzz.findings.pages;

import static java.util.stream.Collectors.joining;

import dev.shardfuzz.findings.Summary;
import dev.shardfuzz.model.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * A count that grew during a run, laid out for SVG.
 *
 * @param line the path of the count, in steps
 */
public record Plot(String title, long last, String line, List<Tick> times, List<Tick> counts) {
  public static final int LEFT = 52;
  public static final int RIGHT = 396;
  public static final int TOP = 10;
  public static final int BOTTOM = 150;

  private static final int MAX_TICKS = 4;
  private static final List<Long> TIME_STEPS =
      List.of(1L, 2L, 5L, 15L, 30L, 60L, 120L, 300L, 600L, 1800L, 3600L, 7200L, 21600L, 86400L);

  /** A label, and its place along its axis. */
  public record Tick(long at, String label) {}

  private record Sample(double seconds, long count) {}

  /** Older runs have no timeline, and so only the first. */
  public static List<Plot> of(Summary summary) {
    List<Double> seen =
        summary.findings().stream().map(Summary.Entry::firstSeenSeconds).sorted().toList();
    double end = Math.max(1, summary.elapsedSeconds());
    List<Plot> plots = new ArrayList<>();
    plots.add(
        of(
            "Findings",
            end,
            IntStream.range(0, seen.size())
                .mapToObj(i -> new Sample(seen.get(i), i + 1L))
                .toList()));
    summary
        .timeline()
        .ifPresent(points -> {
          plots.add(
              of(
                  summary.merged().isPresent() ? "Distinct plans, at least" : "Distinct plans",
                  end,
                  Lists.map(points, point -> new Sample(point.seconds(), point.distinctPlans()))));
          plots.add(
              of(
                  "Checks",
                  end,
                  Lists.map(points, point -> new Sample(point.seconds(), point.checks()))));
        });
    return plots;
  }

  /** The outline of what is under the line. */
  public String area() {
    return line + "V" + BOTTOM + "Z";
  }

  private static Plot of(String title, double end, List<Sample> samples) {
    long last = samples.isEmpty() ? 0 : samples.getLast().count();
    long countStep = roundStep((double) last);
    double top = Math.max(1, Math.ceil((double) last / countStep)) * countStep;
    long timeStep =
        TIME_STEPS.stream()
            .filter(step -> end / step <= MAX_TICKS)
            .findFirst()
            .orElseGet(() -> roundStep(end));
    return new Plot(
        title,
        last,
        samples.stream()
            .map(sample -> "H" + x(sample.seconds() / end) + "V" + y(sample.count() / top))
            .collect(joining("", "M" + LEFT + " " + BOTTOM, "H" + RIGHT)),
        ticks(timeStep, end)
            .mapToObj(time -> new Tick(x(time / end), PlainText.duration((double) time)))
            .toList(),
        ticks(countStep, top).mapToObj(count -> new Tick(y(count / top), brief(count))).toList());
  }

  private static LongStream ticks(long step, double end) {
    return LongStream.rangeClosed(0, MAX_TICKS).map(i -> i * step).filter(value -> value <= end);
  }

  /** The least of 1, 2, 5, 10, 20 and so on that gets to the end within the ticks. */
  private static long roundStep(double end) {
    double least = Math.max(1, end / MAX_TICKS);
    long power = (long) Math.pow(10, Math.floor(Math.log10(least)));
    return LongStream.of(1, 2, 5)
        .map(digit -> digit * power)
        .filter(step -> step >= least)
        .findFirst()
        .orElse(10 * power);
  }

  private static String brief(long count) {
    return count >= 10_000 ? PlainText.number(count / 1000) + "k" : PlainText.number(count);
  }

  private static long x(double share) {
    return Math.round(LEFT + Math.min(1, share) * (RIGHT - LEFT));
  }

  private static long y(double share) {
    return Math.round(BOTTOM - share * (BOTTOM - TOP));
  }
}
