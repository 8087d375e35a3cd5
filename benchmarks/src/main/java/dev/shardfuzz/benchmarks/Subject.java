package dev.shardfuzz.benchmarks;

import dev.shardfuzz.findings.BadInput;
import dev.shardfuzz.findings.Run;
import dev.shardfuzz.findings.RunDirectory;
import dev.shardfuzz.model.Lists;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import picocli.CommandLine.Option;

/** The shardfuzz that is measured, and the directory for all that its runs write. */
final class Subject {
  @Option(names = "--shardfuzz", paramLabel = "FILE", description = "Its launcher.")
  private Path launcher = Path.of("./shardfuzz");

  @Option(names = "--out", paramLabel = "DIR", description = "For runs, logs and inputs.")
  private Path out = Path.of("benchmarks/target/out");

  /** A run and what it cost. */
  record Fuzzed(Run run, Child.Usage usage) {
    double checksPerSecond() {
      return run.summary().checks() / run.summary().elapsedSeconds();
    }

    double harnessShare() {
      return usage.cpuSeconds() / usage.machineCpuSeconds();
    }
  }

  /** A launcher in a checkout builds first, which must not be timed. */
  void prepare() throws IOException, InterruptedException {
    if (!Files.isExecutable(launcher)) {
      throw new BadInput("cannot run " + launcher + "; name the launcher with --shardfuzz");
    }
    Files.createDirectories(out);
    run(List.of("--version")).expecting(0);
  }

  Path path(String name) {
    return out.resolve(name).toAbsolutePath();
  }

  Child.Usage run(List<?> arguments) throws IOException, InterruptedException {
    return run(arguments, Map.of(), () -> false);
  }

  Child.Usage run(List<?> arguments, Map<String, String> environment, BooleanSupplier enough)
      throws IOException, InterruptedException {
    ProcessBuilder program =
        new ProcessBuilder(
            Lists.concat(List.of(launcher.toString()), Lists.map(arguments, String::valueOf)));
    program.environment().putAll(environment);
    return Child.run(program, path("shardfuzz.log"), enough);
  }

  Fuzzed fuzz(String name, List<?> arguments, Map<String, String> environment)
      throws IOException, InterruptedException {
    Child.Usage usage =
        run(
                Stream.concat(Stream.of("fuzz", "--out", path(name)), arguments.stream()).toList(),
                environment,
                () -> false)
            .expecting(0, 1);
    return new Fuzzed(RunDirectory.read(path(name)).orElseThrow(), usage);
  }
}
