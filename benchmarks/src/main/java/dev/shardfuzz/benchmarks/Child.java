package dev.shardfuzz.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.shardfuzz.runners.servers.Broken;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** A program that is run to its end, and what it used. */
final class Child {
  static final String JAVA = Path.of(System.getProperty("java.home"), "bin", "java").toString();

  private static final Duration POLL = Duration.ofMillis(20);
  private static final Pattern ALLOWED = Pattern.compile("Cpus_allowed:\\s+(\\S+)");
  private static final Pattern PEAK = Pattern.compile("VmHWM:\\s+(\\d+) kB");

  /**
   * @param machineCpuSeconds of all processes on the same processors meanwhile, the servers
   *     included
   */
  record Usage(
      int exit,
      double seconds,
      double cpuSeconds,
      double machineCpuSeconds,
      long peakMiB,
      String output) {
    Usage expecting(Integer... exits) {
      if (!List.of(exits).contains(exit)) {
        List<String> lines = output.lines().toList();
        throw new Broken(
            "a program ended with "
                + exit
                + ": "
                + String.join("\n", lines.subList(Math.max(0, lines.size() - 5), lines.size())));
      }
      return this;
    }
  }

  private Child() {}

  /** Ends it early, with SIGTERM, once {@code enough} holds. The time is that until then. */
  static Usage run(ProcessBuilder program, Path log, BooleanSupplier enough)
      throws IOException, InterruptedException {
    double machine = machineCpuSeconds();
    long started = System.nanoTime();
    Process process = program.redirectErrorStream(true).redirectOutput(log.toFile()).start();
    double cpu = 0;
    long peak = 0;
    try {
      while (!process.waitFor(POLL.toMillis(), TimeUnit.MILLISECONDS) && !enough.getAsBoolean()) {
        cpu = process.info().totalCpuDuration().map(used -> used.toMillis() / 1e3).orElse(cpu);
        peak = Math.max(peak, peakMiB(process));
      }
      double seconds = (System.nanoTime() - started) / 1e9;
      process.destroy();
      return new Usage(
          process.waitFor(),
          seconds,
          cpu,
          machineCpuSeconds() - machine,
          peak,
          new String(Files.readAllBytes(log), UTF_8));
    } finally {
      process.destroy();
    }
  }

  private static long peakMiB(Process process) {
    try {
      Matcher peak = PEAK.matcher(Files.readString(Path.of("/proc/" + process.pid() + "/status")));
      return peak.find() ? Long.parseLong(peak.group(1)) >> 10 : 0;
    } catch (IOException ended) {
      return 0;
    }
  }

  /** User, nice, system, irq and softirq time of the processors that this process may use. */
  private static double machineCpuSeconds() throws IOException {
    BigInteger allowed = allowedIn(Files.readString(Path.of("/proc/self/status")));
    return busySeconds(Files.readAllLines(Path.of("/proc/stat")), allowed);
  }

  static BigInteger allowedIn(String status) {
    return new BigInteger(
        ALLOWED.matcher(status).results().findFirst().orElseThrow().group(1).replace(",", ""), 16);
  }

  static double busySeconds(List<String> stat, BigInteger processors) {
    return stat.stream()
            .map(line -> line.split(" +", -1))
            .filter(fields ->
                fields[0].matches("cpu\\d+")
                    && processors.testBit(Integer.parseInt(fields[0].substring(3))))
            .flatMapToLong(ticks ->
                IntStream.of(1, 2, 3, 6, 7).mapToLong(field -> Long.parseLong(ticks[field])))
            .sum()
        / 100.0;
  }
}
