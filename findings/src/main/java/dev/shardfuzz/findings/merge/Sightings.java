package dev.shardfuzz.findings.merge;

import dev.shardfuzz.findings.Finding;
import dev.shardfuzz.findings.KnownIssue;
import dev.shardfuzz.findings.Run;
import dev.shardfuzz.findings.RunDirectory;
import dev.shardfuzz.findings.StoredFinding;
import dev.shardfuzz.findings.Summary;
import dev.shardfuzz.findings.identity.Identity;
import dev.shardfuzz.findings.identity.Relatives;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/** All that the runs saw of one bug. */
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

  /**
   * By the id of each bug's shortest spelling. A finding that fails a run never joins one that does
   * not.
   */
  static Map<String, Sightings> byBug(List<Run> runs) {
    Map<String, Sightings> all = byId(runs);
    Relatives shorter = new Relatives();
    identities(all).entrySet().stream()
        .sorted(Comparator.comparingInt(bug -> bug.getValue().trigger().size()))
        .forEach(bug ->
            shorter
                .spelledBy(bug.getValue())
                .ifPresentOrElse(
                    first ->
                        all.merge(
                            first,
                            Objects.requireNonNull(all.remove(bug.getKey())),
                            Sightings::withHitsOf),
                    () -> shorter.add(bug.getKey(), bug.getValue())));
    return all;
  }

  /** Of those that failed a run and have a trigger. */
  static Map<String, Identity> identities(Map<String, Sightings> all) {
    Map<String, Identity> identities = new TreeMap<>();
    all.forEach((id, each) ->
        each.best()
            .filter(stored -> each.fails())
            .flatMap(stored -> KnownIssue.of(stored).identity())
            .ifPresent(identity -> identities.put(id, identity)));
    return identities;
  }

  private static Map<String, Sightings> byId(List<Run> runs) {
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

  private Sightings withHitsOf(Sightings longer) {
    entries.addAll(longer.entries);
    return this;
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
        .orElseGet(() ->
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
