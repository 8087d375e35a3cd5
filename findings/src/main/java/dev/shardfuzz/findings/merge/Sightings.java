package dev.shardfuzz.findings.merge;

import dev.shardfuzz.findings.Finding;
import dev.shardfuzz.findings.Run;
import dev.shardfuzz.findings.RunDirectory;
import dev.shardfuzz.findings.StoredFinding;
import dev.shardfuzz.findings.Summary;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/** All that the runs saw of one fingerprint. */
final class Sightings {
  /** One that fails a run comes first, then the one that repeats best, then the shortest. */
  private static final Comparator<StoredFinding> BEST_FIRST =
      Comparator.comparing((StoredFinding stored) -> !stored.finding().counts())
          .thenComparingDouble(
              stored -> -stored.finding().reproduced() / Math.max(1.0, stored.finding().attempts()))
          .thenComparingInt(stored -> stored.scripts().target().text().length())
          .thenComparing(stored -> stored.finding().caseId());

  private final List<Summary.Entry> entries = new ArrayList<>();
  private final List<StoredFinding> reproducers = new ArrayList<>();

  private Sightings() {}

  static Map<String, Sightings> byId(List<Run> runs) {
    Map<String, Sightings> all = new TreeMap<>();
    for (Run run : runs) {
      Set<String> listed = new HashSet<>();
      for (Summary.Entry entry : run.summary().findings()) {
        listed.add(entry.id());
        all.computeIfAbsent(entry.id(), id -> new Sightings()).entries.add(entry);
      }
      for (StoredFinding stored : run.findings().values()) {
        Finding finding = stored.finding();
        Sightings sightings = all.computeIfAbsent(finding.id(), id -> new Sightings());
        sightings.reproducers.add(stored);
        // A run that is killed may have written a finding after its last summary.
        if (!listed.contains(finding.id())) {
          sightings.entries.add(
              entry(finding, false, finding.counts(), 1, finding.firstSeenSeconds()));
        }
      }
    }
    return all;
  }

  Optional<StoredFinding> best() {
    return reproducers.stream().min(BEST_FIRST);
  }

  boolean fails() {
    return entries.stream().anyMatch(Summary.Entry::fails);
  }

  Summary.Entry joined() {
    boolean known = !fails() && entries.stream().anyMatch(Summary.Entry::known);
    long hits = entries.stream().mapToLong(Summary.Entry::hits).sum();
    Summary.Entry first =
        Collections.min(entries, Comparator.comparingDouble(Summary.Entry::firstSeenSeconds));
    return best()
        .map(stored -> entry(stored.finding(), known, fails(), hits, first.firstSeenSeconds()))
        .orElseGet(
            () ->
                new Summary.Entry(
                    first.id(),
                    first.title(),
                    first.kind(),
                    known,
                    first.flaky(),
                    fails(),
                    first.features(),
                    hits,
                    first.firstSeenSeconds(),
                    Optional.empty()));
  }

  private static Summary.Entry entry(
      Finding finding, boolean known, boolean fails, long hits, double firstSeen) {
    return new Summary.Entry(
        finding.id(),
        finding.title(),
        finding.kind(),
        known,
        finding.flaky(),
        fails,
        finding.features(),
        hits,
        firstSeen,
        Optional.of(RunDirectory.pathOf(finding.id())));
  }
}
