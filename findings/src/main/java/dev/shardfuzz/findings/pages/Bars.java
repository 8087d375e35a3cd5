package dev.shardfuzz.findings.pages;

import dev.shardfuzz.findings.Summary;
import dev.shardfuzz.model.features.Feature;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** Counts by name, the largest first, as the report draws them. */
public record Bars(String title, List<Bar> bars) {
  /**
   * One count.
   *
   * @param meaning empty if the name says it all
   */
  public record Bar(String name, String meaning, long count) {}

  public static Bars of(String title, Map<String, Long> counts) {
    return sorted(
        title,
        counts.entrySet().stream()
            .map(count -> new Bar(count.getKey(), "", count.getValue()))
            .toList());
  }

  /** Checks by feature, for each group of features. A stored run may name some that are gone. */
  public static List<Bars> coverage(Summary summary) {
    Map<String, List<Bar>> groups = new TreeMap<>();
    summary
        .checksByFeature()
        .forEach((name, checks) -> {
          Optional<Feature> feature = Feature.named(name);
          groups
              .computeIfAbsent(
                  feature
                      .map(known -> known.group().name().toLowerCase(Locale.ROOT))
                      .orElse("other"),
                  group -> new ArrayList<>())
              .add(new Bar(name, feature.map(Feature::phrase).orElse(""), checks));
        });
    return groups.entrySet().stream()
        .map(group -> sorted(group.getKey(), group.getValue()))
        .toList();
  }

  public long largest() {
    return bars.isEmpty() ? 1 : Math.max(1, bars.getFirst().count());
  }

  public List<String> unreached() {
    return bars.stream().filter(bar -> bar.count() == 0).map(Bar::name).toList();
  }

  private static Bars sorted(String title, List<Bar> bars) {
    return new Bars(
        title, bars.stream().sorted(Comparator.comparingLong(Bar::count).reversed()).toList());
  }
}
