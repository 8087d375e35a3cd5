package dev.shardfuzz.cli;

import static java.util.stream.Collectors.joining;

import dev.shardfuzz.model.Lists;
import dev.shardfuzz.model.dialects.Dialect;
import dev.shardfuzz.model.dialects.Engine;
import dev.shardfuzz.model.features.Feature;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** {@code shardfuzz features}. */
@Command(
    name = "features",
    description = "List the names that --only, --without and known issues take.",
    footer = {"", "Example:", "  shardfuzz features --target citus"})
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class FeaturesCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;
  @Mixin private DialectOptions target;

  @Override
  public Integer call() {
    List<Dialect> dialects =
        target
            .dialect()
            .map(List::of)
            .orElseGet(() -> Lists.map(List.of(Engine.values()), Engine::dialect));
    for (Feature feature : Feature.values()) {
      String engines =
          dialects.stream()
              .filter(dialect -> dialect.features().contains(feature))
              .map(dialect -> dialect.engine().toString())
              .collect(joining(","));
      if (!engines.isEmpty()) {
        spec.commandLine()
            .getOut()
            .printf(
                "%-27s %-6s %-24s %s%n",
                feature,
                feature.group().name().toLowerCase(Locale.ROOT),
                engines,
                feature.phrase());
      }
    }
    return Exit.NOTHING_NEW;
  }
}
