package dev.shardfuzz.benchmarks;

import dev.shardfuzz.model.Lists;
import dev.shardfuzz.runners.servers.Broken;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;

/** SQLancer's Citus provider, with its default oracle and options. */
record Sqlancer(Path jar, Login citus, Subject subject) {
  /** It enters through a database of this name, whatever its URL says. */
  private static final String ENTRY = "test";

  private static final String PREFIX = "shardfuzz_sqlancer";
  private static final Pattern PROGRESS = Pattern.compile("Executed (\\d+) queries");

  /** Lets it print the progress line of its last seconds. */
  private static final int LAST_LINE = 2;

  void prepare() {
    for (Login node : nodes()) {
      node.execute("postgres", "CREATE DATABASE " + ENTRY);
      node.execute(ENTRY, "CREATE EXTENSION citus");
    }
    for (Login node : nodes()) {
      citus.execute(
          ENTRY,
          "SELECT %s('%s', %d)"
              .formatted(
                  node.equals(citus) ? "citus_set_coordinator_host" : "citus_add_node",
                  node.host(),
                  node.port()));
    }
  }

  /** By its own counter. What it leaves running is ended, so that it slows no later run. */
  double queriesPerSecond(long seed, int threads, int seconds)
      throws IOException, InterruptedException {
    Path directory = Files.createDirectories(subject.path("sqlancer"));
    Path secret = Files.createTempFile(directory, "arguments", "");
    try {
      Files.write(secret, List.of("--password", citus.password()));
      ProcessBuilder program =
          new ProcessBuilder(
                  Child.JAVA,
                  "-jar",
                  jar.toAbsolutePath().toString(),
                  "@" + secret,
                  "--username",
                  citus.user(),
                  "--random-seed",
                  Long.toString(seed),
                  "--num-threads",
                  Integer.toString(threads),
                  "--timeout-seconds",
                  Integer.toString(seconds + LAST_LINE),
                  "--database-prefix",
                  PREFIX,
                  "citus",
                  "--connection-url",
                  "postgresql://%s:%d/%s".formatted(citus.host(), citus.port(), ENTRY),
                  "--tablespace-path",
                  directory.resolve("tablespace").toString())
              .directory(directory.toFile());
      return (double)
              queriesIn(
                  Child.run(program, subject.path("sqlancer-" + seed + ".log"), () -> false)
                      .output())
          / seconds;
    } finally {
      Files.delete(secret);
      nodes().forEach(Sqlancer::clear);
    }
  }

  static long queriesIn(String output) {
    return PROGRESS
        .matcher(output)
        .results()
        .mapToLong(match -> Long.parseLong(match.group(1)))
        .max()
        .stream()
        .filter(queries -> queries > 0)
        .findFirst()
        .orElseThrow(() -> new Broken("SQLancer ran no query; see its log"));
  }

  private static void clear(Login node) {
    node.execute(
            "postgres",
            "SELECT quote_ident(datname) FROM pg_database WHERE datname ~ '^" + PREFIX + "'")
        .forEach(
            database -> node.execute("postgres", "DROP DATABASE " + database + " WITH (FORCE)"));
  }

  /** The coordinator comes first. */
  private List<Login> nodes() {
    return Lists.map(
        citus.execute("postgres", "SELECT nodeport FROM pg_dist_node ORDER BY groupid"),
        port -> citus.atPort(Integer.parseInt(port)));
  }
}
