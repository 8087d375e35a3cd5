package dev.shardfuzz.findings.merge;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import dev.shardfuzz.findings.Shard;
import dev.shardfuzz.model.Lists;
import dev.shardfuzz.model.dialects.Engine;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** Checks that every shard of every seed ran, once and to its end. */
final class Census {
  private static final int MAX_NAMED = 10;

  private final List<String> gaps = new ArrayList<>();
  private final List<String> notes = new ArrayList<>();

  /** Runs that agree in all this share out the same cases. */
  private record Split(long seed, int count, Engine engine, int generatorVersion) {
    static Split of(Merged.Part part) {
      return new Split(
          part.seed(), part.shard().count(), part.target().engine(), part.generatorVersion());
    }
  }

  Census(List<Merged.Part> parts) {
    parts.stream()
        .collect(groupingBy(Split::of, LinkedHashMap::new, toList()))
        .forEach(this::count);
  }

  /** Why the parts do not make a complete run. */
  List<String> gaps() {
    return gaps;
  }

  List<String> notes() {
    return notes;
  }

  private void count(Split split, List<Merged.Part> parts) {
    Map<Integer, List<Merged.Part>> shards =
        parts.stream().collect(groupingBy(part -> part.shard().number(), TreeMap::new, toList()));
    int missing = split.count() - shards.size();
    if (missing > 0) {
      gaps.add(
          IntStream.rangeClosed(1, split.count())
              .filter(number -> !shards.containsKey(number))
              .limit(MAX_NAMED)
              .mapToObj(number -> new Shard(number, split.count()).toString())
              .collect(
                  joining(
                      ", ",
                      "seed " + split.seed() + (missing == 1 ? " lacks shard " : " lacks shards "),
                      missing > MAX_NAMED ? " and " + (missing - MAX_NAMED) + " more" : "")));
    }
    shards.values().forEach(this::countTries);
  }

  /** A try that finished makes up for one that did not, as when CI runs a failed job again. */
  private void countTries(List<Merged.Part> tries) {
    Merged.Part first = tries.getFirst();
    if (tries.size() > 1) {
      notes.add(
          "shard %s of seed %d ran %d times (%s), so its cases and hits count more than once"
              .formatted(
                  first.shard(),
                  first.seed(),
                  tries.size(),
                  String.join(", ", Lists.map(tries, Merged.Part::directory))));
    }
    if (tries.stream().noneMatch(part -> part.ending().complete())) {
      gaps.add(first.directory() + " is incomplete (" + first.ending().cause() + ")");
    }
  }
}
