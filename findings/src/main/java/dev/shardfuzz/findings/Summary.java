package dev.shardfuzz.findings;

import dev.shardfuzz.model.dialects.Engine;
import dev.shardfuzz.oracle.Kind;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;

/** The contents of {@code summary.json}. */
public record Summary(
    int formatVersion,
    long seed,
    Optional<Shard> shard,
    String label,
    int generatorVersion,
    Server target,
    Server reference,
    double elapsedSeconds,
    double harnessCpuSeconds,
    double triageShare,
    long cases,
    long statements,
    long checks,
    long nonEmptyChecks,
    long refused,
    long referenceErrors,
    long mismatches,
    long unexaminedMismatches,
    long skipped,
    long distinctPlans,
    List<Entry> findings,
    SortedMap<String, Long> checksByFeature,
    SortedMap<String, Long> plansByTrait,
    SortedMap<String, Long> refusals,
    SortedMap<String, Long> referenceFailures,
    Optional<List<Point>> timeline) {
  /** The figures at one moment of the run. */
  public record Point(double seconds, long checks, long distinctPlans) {}

  /** One side of the run. */
  public record Server(Engine engine, String version, String topology) {}

  /**
   * A finding of the run, or a known issue that it met.
   *
   * @param dir relative to the run's directory; absent for a known issue that was recognized
   *     without being reduced
   */
  public record Entry(
      String id,
      String title,
      Kind kind,
      boolean known,
      boolean flaky,
      boolean fails,
      List<String> features,
      long hits,
      double firstSeenSeconds,
      Optional<String> dir) {}

  public boolean hasNewFindings() {
    return findings.stream().anyMatch(Entry::fails);
  }
}
