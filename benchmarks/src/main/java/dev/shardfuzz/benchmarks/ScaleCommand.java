package dev.shardfuzz.benchmarks;

import static dev.shardfuzz.benchmarks.Benchmark.number;

import dev.shardfuzz.findings.RunDirectory;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
    name = "scale",
    description =
        "Time and memory of each command and of the Java API, on a usual input and on one ten times its size, with embedded servers.")
final class ScaleCommand implements Callable<Integer> {
  private static final String EMBEDDED = "--embedded=" + Inputs.BUGGY;

  @Mixin private Subject subject = new Subject();

  private interface Workload {
    Child.Usage of(int size) throws IOException, InterruptedException;
  }

  @Override
  public Integer call() throws IOException, InterruptedException {
    subject.prepare();
    Inputs inputs = new Inputs(subject);
    Subject.Fuzzed real =
        subject.fuzz("real", List.of(EMBEDDED, "--seed=31", "--cases=30"), Map.of());
    Path run = subject.path("real");
    Path finding =
        run.resolve(RunDirectory.pathOf(real.run().findings().keySet().iterator().next()));
    String out = "--out=" + subject.path("scale");

    Benchmark.heading(
        "Command",
        "Usual input",
        "Seconds",
        "CPU seconds",
        "MiB",
        "Ten times that: seconds",
        "CPU seconds",
        "MiB");
    once("features", "", List.of("features"));
    once("generate", "1 case", List.of("generate", "--target=citus", "--seed=1", "--cases=1"));
    twice(
        "generate",
        100,
        "cases",
        size -> subject.run(List.of("generate", "--target=citus", "--seed=1", "--cases=" + size)));
    twice(
        "fuzz",
        20,
        "cases",
        size -> subject.run(List.of("fuzz", "--seed=2", "--cases=" + size, out)));
    once("replay", "1 case", List.of("replay", "1:1"));
    once("replay", "1 finding", List.of("replay", EMBEDDED, finding));
    twice(
        "replay",
        100,
        "findings",
        size -> subject.run(List.of("replay", EMBEDDED, inputs.run(run, size))));
    twice(
        "check",
        1000,
        "statements",
        size -> subject.run(List.of("check", inputs.script(size), out)));
    twice(
        "reduce",
        100,
        "statements",
        size -> {
          List<Path> pair = inputs.pair(size);
          return subject.run(
              List.of("reduce", EMBEDDED, pair.getFirst(), "--reference-script", pair.get(1), out));
        });
    once("export", "1 finding", List.of("export", finding, "--format=issue"));
    twice(
        "merge",
        100,
        "findings",
        size -> subject.run(List.of("merge", inputs.run(run, size), out)));
    twice(
        "known --add",
        100,
        "findings",
        size -> {
          Path findings = inputs.run(run, size);
          return subject.run(List.of("known", findings.resolve("known.yaml"), "--add", findings));
        });
    twice(
        "agreesOn",
        20,
        "cases",
        size ->
            Child.run(ApiUser.program(size), subject.path("api.log"), () -> false).expecting(0));
    return 0;
  }

  private void once(String command, String input, List<?> arguments)
      throws IOException, InterruptedException {
    Benchmark.row("`" + command + "`", input, cells(subject.run(arguments)), " | | ");
  }

  private static void twice(String command, int size, String unit, Workload workload)
      throws IOException, InterruptedException {
    Benchmark.row(
        "`" + command + "`",
        size + " " + unit,
        cells(workload.of(size)),
        cells(workload.of(10 * size)));
  }

  private static String cells(Child.Usage usage) {
    usage.expecting(0, 1);
    return String.join(
        " | ", number(usage.seconds()), number(usage.cpuSeconds()), Long.toString(usage.peakMiB()));
  }
}
