package dev.shardfuzz.cli;

import static java.util.stream.Collectors.joining;

import dev.shardfuzz.findings.BadInput;
import dev.shardfuzz.generator.Selection;
import dev.shardfuzz.model.Lists;
import dev.shardfuzz.model.dialects.Dialect;
import dev.shardfuzz.model.features.Feature;
import java.util.List;
import java.util.Set;
import picocli.CommandLine.Option;

/** {@code --only} and {@code --without}. */
final class SelectionOptions {
  @Option(
      names = "--only",
      split = ",",
      paramLabel = "FEATURE",
      description = "Generate only statements that have one of these features.")
  private List<Feature> only = List.of();

  @Option(
      names = "--without",
      split = ",",
      paramLabel = "FEATURE",
      description = "Generate nothing that has one of these features.")
  private List<Feature> without = List.of();

  Selection selection(Dialect dialect) {
    for (Feature feature : only) {
      if (without.contains(feature)) {
        throw new BadInput(feature + " is in both --only and --without");
      }
      if (!dialect.features().contains(feature)) {
        throw new BadInput(
            "this " + dialect.engine().title() + " does not have the feature " + feature);
      }
    }
    return new Selection(Set.copyOf(only), Set.copyOf(without));
  }

  /** The arguments that select the same again. */
  List<String> arguments() {
    return Lists.concat(arguments("--only", only), arguments("--without", without));
  }

  private static List<String> arguments(String option, List<Feature> features) {
    return features.isEmpty()
        ? List.of()
        : List.of(option, features.stream().map(Feature::toString).collect(joining(",")));
  }
}
