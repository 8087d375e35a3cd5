package dev.shardfuzz.benchmarks;

import static dev.shardfuzz.benchmarks.Benchmark.number;
import static dev.shardfuzz.benchmarks.Benchmark.percent;
import static dev.shardfuzz.benchmarks.Benchmark.row;

import dev.shardfuzz.findings.KnownIssues;
import dev.shardfuzz.findings.RunDirectory;
import dev.shardfuzz.findings.StoredFinding;
import dev.shardfuzz.findings.Summary;
import dev.shardfuzz.model.Lists;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "yield",
    description = "The distinct causes that one run finds unaided.",
    footer =
        "%nbenchmark yield --catalog examples/known-issues/citus.yaml -- --install-dir DIR --duration 1h")
final class YieldCommand implements Callable<Integer> {
  @Mixin private Subject subject = new Subject();

  @Option(
      names = "--catalog",
      paramLabel = "FILE",
      required = true,
      description = "Sorts the findings by cause. The run does not get it.")
  private Path file = Path.of("");

  @Parameters(paramLabel = "OPTION", description = "For shardfuzz fuzz.")
  private List<String> options = new ArrayList<>();

  @Override
  public Integer call() throws IOException, InterruptedException {
    Catalog catalog = new Catalog(KnownIssues.read(file));
    subject.prepare();
    Subject.Fuzzed fuzzed = subject.fuzz("yield", options, Map.of());
    Summary summary = fuzzed.run().summary();
    List<StoredFinding> findings =
        Lists.filter(
            List.copyOf(fuzzed.run().findings().values()), stored -> stored.finding().counts());
    List<StoredFinding> strangers =
        Lists.filter(findings, stored -> catalog.causeOf(stored).isEmpty());

    Benchmark.heading(
        "%s; seed %d, %s seconds"
            .formatted(
                summary.target().version(), summary.seed(), number(summary.elapsedSeconds())),
        "");
    row("Checks a second", number(fuzzed.checksPerSecond()));
    row("The harness's share of all CPU time", percent(fuzzed.harnessShare()));
    row("Findings", Integer.toString(findings.size()));
    row(
        "Causes of the catalog among them",
        findings.stream().flatMap(stored -> catalog.causeOf(stored).stream()).distinct().count()
            + " of "
            + catalog.causes().size());
    row("Findings outside it, whose causes are yet to be told", Integer.toString(strangers.size()));
    System.out.println();
    strangers.forEach(stored ->
        System.out.println(
            subject.path("yield").resolve(RunDirectory.pathOf(stored.finding().id()))
                + "  "
                + stored.finding().title()));
    return 0;
  }
}
