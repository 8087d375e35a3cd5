package dev.shardfuzz.benchmarks;

import static dev.shardfuzz.benchmarks.Benchmark.number;
import static dev.shardfuzz.benchmarks.Benchmark.percent;
import static dev.shardfuzz.benchmarks.Benchmark.row;
import static java.util.stream.Collectors.joining;

import dev.shardfuzz.containers.Cluster;
import dev.shardfuzz.containers.Installation;
import dev.shardfuzz.findings.BadInput;
import dev.shardfuzz.findings.RunDirectory;
import dev.shardfuzz.model.Lists;
import dev.shardfuzz.runners.servers.Launchers;
import dev.shardfuzz.runners.servers.Server;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.BooleanSupplier;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "rate",
    description =
        "Checks a second, the harness's share of CPU time, and the time to the first wrong result; on Citus, beside SQLancer and pgbench.")
final class RateCommand implements Callable<Integer> {
  /** SQLancer stalls for long stretches, so its best run counts. */
  private static final int PEER_RUNS = 3;

  private static final int FIRST_RESULTS = 5;
  private static final int PGBENCH_SECONDS = 30;

  @Mixin private Subject subject = new Subject();

  @Option(
      names = "--install-dir",
      paramLabel = "DIR",
      required = true,
      description = "A build, from which one cluster is started for all.")
  private Path installation = Path.of("");

  @Option(names = "--sqlancer", paramLabel = "JAR", description = "Also run the peers, on Citus.")
  private Optional<Path> sqlancer = Optional.empty();

  @Option(names = "--known", paramLabel = "FILE", description = "Known issues, for the rate.")
  private Optional<Path> known = Optional.empty();

  @Option(
      names = "--seed",
      description = "The first seed. Default: a fresh one.",
      showDefaultValue = picocli.CommandLine.Help.Visibility.NEVER)
  private long seed = new SecureRandom().nextInt(Integer.MAX_VALUE);

  @Option(names = "--threads", description = "For shardfuzz and each peer.")
  private int threads = Math.min(4, Runtime.getRuntime().availableProcessors());

  @Option(names = "--seconds", description = "The length of a run.")
  private int seconds = 300;

  @Override
  public Integer call() throws IOException, InterruptedException {
    if (sqlancer.isPresent()
        && !(Files.isRegularFile(sqlancer.get()) && new Installation(installation).hasCitus())) {
      throw new BadInput("--sqlancer needs a jar that exists, and a build with Citus");
    }
    subject.prepare();
    Cluster cluster = Launchers.installed(installation, Optional.empty(), Optional.empty());
    try (Server server = Server.launch(cluster)) {
      Runtime.getRuntime().addShutdownHook(new Thread(cluster::close));
      Benchmark.heading(
          "%s, %s; seed %d, %d threads"
              .formatted(
                  server.description().version(), server.description().topology(), seed, threads),
          "");
      Login login = Login.to(cluster);
      double rate = measureRate(login);
      measureFirstWrongResult(login);
      if (sqlancer.isPresent()) {
        measurePeers(login, sqlancer.get(), rate);
      }
    }
    return 0;
  }

  private double measureRate(Login login) throws IOException, InterruptedException {
    Subject.Fuzzed fuzzed =
        subject.fuzz(
            "rate",
            Lists.concat(
                fuzzing(login, seed),
                known.map(file -> List.of("--known=" + file)).orElse(List.of())),
            login.environment());
    row("Checks a second", number(fuzzed.checksPerSecond()));
    row("The harness's share of all CPU time", percent(fuzzed.harnessShare()));
    row("Triage's share of the run", percent(fuzzed.run().summary().triageShare()));
    return fuzzed.checksPerSecond();
  }

  /** From the start of the process, so the reference's start is included. */
  private void measureFirstWrongResult(Login login) throws IOException, InterruptedException {
    List<Double> times = new ArrayList<>();
    for (int i = 1; i <= FIRST_RESULTS; i++) {
      Path out = Files.createTempDirectory(subject.path(""), "first");
      BooleanSupplier found =
          () ->
              Files.isDirectory(out.resolve("findings"))
                  && RunDirectory.findingsIn(out).stream()
                      .anyMatch(stored -> stored.finding().kind().isWrongResult());
      Child.Usage usage =
          subject.run(
              Lists.concat(List.of("fuzz", "--out=" + out), fuzzing(login, seed + i)),
              login.environment(),
              found);
      times.add(found.getAsBoolean() ? usage.seconds() : Double.POSITIVE_INFINITY);
    }
    row(
        "Seconds to the first wrong result, reduced and written, for " + FIRST_RESULTS + " seeds",
        times.stream()
            .sorted()
            .map(time -> time.isInfinite() ? "none" : number(time))
            .collect(joining(", ")));
  }

  private void measurePeers(Login login, Path jar, double rate)
      throws IOException, InterruptedException {
    double ceiling =
        new Pgbench(installation.resolve("bin/pgbench"), login, subject)
            .queriesPerSecond(threads, Math.min(seconds, PGBENCH_SECONDS));
    row("pgbench's queries a second", number(ceiling));
    row("Checks over those", percent(rate / ceiling));

    Sqlancer peer = new Sqlancer(jar, login, subject);
    peer.prepare();
    List<Double> rates = new ArrayList<>();
    for (int i = 0; i < PEER_RUNS; i++) {
      rates.add(peer.queriesPerSecond(seed + i, threads, seconds));
    }
    row(
        "SQLancer's queries a second",
        rates.stream().map(Benchmark::number).collect(joining(", ")));
    row("Checks over its best", number(rate / Collections.max(rates)) + " times");
  }

  private List<String> fuzzing(Login login, long runSeed) {
    return List.of(
        "--url=" + login.url("postgres"),
        "--seed=" + runSeed,
        "--jobs=" + threads,
        "--duration=" + seconds + "s");
  }
}
