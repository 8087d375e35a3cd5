package dev.shardfuzz.benchmarks;

import dev.shardfuzz.runners.servers.Broken;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;

/** The most that a Citus cluster gives: one row of a distributed table, by its key. */
record Pgbench(Path program, Login citus, Subject subject) {
  private static final Pattern RATE = Pattern.compile("tps = ([\\d.]+)");

  double queriesPerSecond(int threads, int seconds) throws IOException, InterruptedException {
    citus.execute(
        "postgres",
        "CREATE TABLE shardfuzz_keys (k int4 PRIMARY KEY, v int4)",
        "SELECT create_distributed_table('shardfuzz_keys', 'k', shard_count => 4)",
        "INSERT INTO shardfuzz_keys SELECT i, i FROM generate_series(1, 1000) i");
    Path script =
        Files.writeString(
            subject.path("pgbench.sql"),
            "\\set k random(1, 1000)\nSELECT v FROM shardfuzz_keys WHERE k = :k;\n");
    ProcessBuilder pgbench =
        new ProcessBuilder(
            program.toString(),
            "--no-vacuum",
            "--file=" + script,
            "--client=" + threads,
            "--jobs=" + threads,
            "--time=" + seconds,
            citus.url("postgres"));
    pgbench.environment().putAll(citus.environment());
    String output =
        Child.run(pgbench, subject.path("pgbench.log"), () -> false).expecting(0).output();
    citus.execute("postgres", "DROP TABLE shardfuzz_keys");
    return rateIn(output);
  }

  static double rateIn(String output) {
    return RATE.matcher(output)
        .results()
        .map(match -> Double.parseDouble(match.group(1)))
        .findFirst()
        .orElseThrow(() -> new Broken("pgbench printed no rate"));
  }
}
