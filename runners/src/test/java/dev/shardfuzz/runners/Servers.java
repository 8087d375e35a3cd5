package dev.shardfuzz.runners;

import dev.shardfuzz.containers.Background;
import dev.shardfuzz.containers.EmbeddedBinaries;
import dev.shardfuzz.findings.KnownIssues;
import dev.shardfuzz.findings.RunDirectory;
import dev.shardfuzz.findings.Shard;
import dev.shardfuzz.findings.Summary;
import dev.shardfuzz.generator.Selection;
import dev.shardfuzz.model.Case;
import dev.shardfuzz.model.features.Feature;
import dev.shardfuzz.model.statements.Step;
import dev.shardfuzz.oracle.Bench;
import dev.shardfuzz.oracle.Check;
import dev.shardfuzz.runners.campaign.Campaign;
import dev.shardfuzz.runners.campaign.Plan;
import dev.shardfuzz.runners.servers.Server;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** Embedded servers that the tests of this JVM share. */
final class Servers {
  private static final Map<String, Server> STARTED = new ConcurrentHashMap<>();

  static {
    Runtime.getRuntime()
        .addShutdownHook(
            new Thread(() -> Background.each(List.copyOf(STARTED.values()), Server::close)));
  }

  private Servers() {}

  static Server reference() {
    return STARTED.computeIfAbsent(
        "reference", key -> Server.embedded(EmbeddedBinaries.DEFAULT_VERSION));
  }

  static Server target(String version) {
    return STARTED.computeIfAbsent(version, Server::embedded);
  }

  static Summary fuzz(
      Server target, long seed, long cases, Selection selection, KnownIssues known, Path out) {
    return fuzz(
        target,
        new Plan(
            seed,
            Shard.WHOLE,
            Optional.empty(),
            Optional.of(cases),
            2,
            selection,
            known,
            "",
            index -> "replay"),
        out);
  }

  static Summary fuzz(Server target, Plan plan, Path out) {
    try (RunDirectory directory = RunDirectory.create(out)) {
      return new Campaign(plan, target, reference(), directory, finding -> {}).run(progress -> {});
    }
  }

  /** The verdict on each step of a case. */
  static List<Check> run(Bench bench, Case whole) {
    List<Check> checks = new ArrayList<>();
    bench.run(
        whole,
        new Bench.Observer() {
          @Override
          public boolean admits(Step step, Set<Feature> features) {
            return true;
          }

          @Override
          public void saw(Check check) {
            checks.add(check);
          }
        });
    return checks;
  }
}
