package dev.shardfuzz.findings.merge;

import dev.shardfuzz.findings.Ending;
import dev.shardfuzz.findings.Run;
import dev.shardfuzz.findings.RunDirectory;
import dev.shardfuzz.findings.Summary;
import dev.shardfuzz.findings.identity.Relatives;
import dev.shardfuzz.model.Lists;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;

/** Several runs as one. All are read before anything is written, so the output may be an input. */
public final class Merge {
  private final List<Run> runs = new ArrayList<>();
  private final List<Merged.Part> parts = new ArrayList<>();
  private final List<String> unstarted = new ArrayList<>();
  private final List<String> notes = new ArrayList<>();
  private final Map<String, Sightings> sightings;
  private final Optional<Merged.Since> since;

  /**
   * Reads the runs.
   *
   * @param earlier runs whose findings are not new
   */
  public Merge(List<Path> directories, List<Path> earlier) {
    Map<Summary, Path> seen = new HashMap<>();
    for (Path directory : directories) {
      RunDirectory.read(directory)
          .ifPresentOrElse(
              run -> add(directory, run, seen), () -> unstarted.add(directory + " never started"));
    }
    this.sightings = Sightings.byBug(runs);
    this.since = earlier.isEmpty() ? Optional.empty() : Optional.of(compareWith(earlier));
  }

  /** Why there is nothing to join, if no run so much as reached its servers. */
  public Optional<String> nothingStarted() {
    return runs.isEmpty() ? Optional.of(String.join("; ", unstarted)) : Optional.empty();
  }

  public Summary writeTo(RunDirectory out) {
    Summary summary = summary();
    out.begin(summary);
    sightings.values().forEach(each -> each.best().ifPresent(out::write));
    out.finish(summary);
    return summary;
  }

  private Summary summary() {
    Census census = new Census(parts);
    List<String> gaps = Lists.concat(unstarted, census.gaps());
    return new Figures(Lists.map(runs, Run::summary))
        .joined(
            sightings.values().stream()
                .map(Sightings::joined)
                .sorted(Comparator.comparingDouble(Summary.Entry::firstSeenSeconds))
                .toList(),
            gaps.isEmpty() ? Ending.FINISHED : Ending.broken(String.join("; ", gaps)),
            new Merged(parts, Lists.concat(notes, census.notes()), since));
  }

  private void add(Path directory, Run run, Map<Summary, Path> seen) {
    Path original = seen.putIfAbsent(run.summary(), directory);
    if (original != null) {
      notes.add(directory + " is the same run as " + original + ", and counts once");
      return;
    }
    runs.add(run);
    parts.addAll(Merged.Part.of(directory.toString(), run.summary()));
  }

  /** What did not fail the earlier runs has not been reported, and is new if it fails now. */
  private Merged.Since compareWith(List<Path> earlier) {
    SortedSet<String> seenAgain = new TreeSet<>();
    SortedSet<String> notSeen = new TreeSet<>();
    Map<String, Sightings> before =
        Sightings.byBug(
            earlier.stream().flatMap(directory -> RunDirectory.read(directory).stream()).toList());
    before.forEach((id, each) -> {
      if (each.fails()) {
        (sightings.containsKey(id) ? seenAgain : notSeen).add(id);
      }
    });
    Relatives reported = new Relatives();
    Sightings.identities(before).forEach(reported::add);
    Sightings.identities(sightings)
        .forEach((id, identity) ->
            reported
                .spelledBy(identity)
                .ifPresent(earlierId -> {
                  seenAgain.add(id);
                  notSeen.remove(earlierId);
                }));
    return new Merged.Since(Lists.map(earlier, Path::toString), seenAgain, notSeen);
  }
}
