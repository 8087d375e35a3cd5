package dev.shardfuzz.findings;

import dev.shardfuzz.findings.merge.Merged;
import dev.shardfuzz.model.Lists;
import dev.shardfuzz.model.dialects.Engine;
import dev.shardfuzz.oracle.Kind;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;

/**
 * The contents of {@code summary.json}.
 *
 * @param ending absent in older files, and while the run does not know it
 * @param merged what it was joined from, if it is not a single run
 */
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
    Optional<List<Point>> timeline,
    Optional<Ending> ending,
    Optional<Merged> merged) {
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

  /** Of this process, for {@link #harnessCpuSeconds}. */
  public static double cpuSecondsSoFar() {
    return ProcessHandle.current().info().totalCpuDuration().orElse(Duration.ZERO).toMillis() / 1e3;
  }

  public Summary with(Ending how) {
    return new Summary(
        formatVersion,
        seed,
        shard,
        label,
        generatorVersion,
        target,
        reference,
        elapsedSeconds,
        harnessCpuSeconds,
        triageShare,
        cases,
        statements,
        checks,
        nonEmptyChecks,
        refused,
        referenceErrors,
        mismatches,
        unexaminedMismatches,
        skipped,
        distinctPlans,
        findings,
        checksByFeature,
        plansByTrait,
        refusals,
        referenceFailures,
        timeline,
        Optional.of(how),
        merged);
  }

  /** A run of an older version is taken to have finished if it checked anything. */
  public Ending howItEnded() {
    return ending.orElseGet(() -> Ending.afterChecks(checks));
  }

  public Standing standingOf(Entry entry) {
    if (entry.fails()) {
      boolean reported =
          merged
              .flatMap(Merged::since)
              .filter(since -> since.seenAgain().contains(entry.id()))
              .isPresent();
      return reported ? Standing.EARLIER : Standing.NEW;
    }
    return entry.known() ? Standing.KNOWN : entry.flaky() ? Standing.FLAKY : Standing.REFERENCE;
  }

  public List<Entry> thatAre(Standing standing) {
    return Lists.filter(findings, entry -> standingOf(entry) == standing);
  }

  public boolean hasNewFindings() {
    return !thatAre(Standing.NEW).isEmpty();
  }
}
