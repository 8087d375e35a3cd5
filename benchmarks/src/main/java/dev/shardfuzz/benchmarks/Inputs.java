package dev.shardfuzz.benchmarks;

import dev.shardfuzz.findings.RunDirectory;
import dev.shardfuzz.findings.StoredFinding;
import dev.shardfuzz.model.features.Feature;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import tools.jackson.databind.ObjectMapper;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** Makes inputs of a given size. */
record Inputs(Subject subject) {
  /** A release of PostgreSQL with wrong results to find. */
  static final String BUGGY = "12.2";

  private static final ObjectMapper JSON = new ObjectMapper();

  /** Tables that are filled, read and changed. */
  Path script(int statements) throws IOException {
    return Files.write(
        subject.path("script-" + statements + ".sql"),
        IntStream.range(0, statements).mapToObj(Inputs::statement).toList());
  }

  /** Such a script, in the middle of which the buggy release's two sides come to differ. */
  List<Path> pair(int statements) throws IOException {
    List<String> lines = Files.readAllLines(script(statements));
    List<Path> pair = new ArrayList<>();
    for (String table :
        List.of(
            "CREATE TABLE flags (k bool) PARTITION BY LIST (k); CREATE TABLE no PARTITION OF flags FOR VALUES IN (false); CREATE TABLE other PARTITION OF flags DEFAULT;",
            "CREATE TABLE flags (k bool);")) {
      List<String> side = new ArrayList<>(lines);
      side.add(statements / 2, table + " INSERT INTO flags VALUES (false), (NULL);");
      side.add("-- probe\nSELECT * FROM flags WHERE k IS NOT TRUE;");
      pair.add(Files.write(subject.path("pair-" + statements + "-" + pair.size() + ".sql"), side));
    }
    return pair;
  }

  /**
   * A run with that many findings: those of a real one, over and over under new ids and with other
   * triggers, lest a merge take them for one.
   */
  Path run(Path real, int findings) throws IOException {
    Path copy = Files.createTempDirectory(subject.path(""), "run" + findings + "-");
    ObjectNode summary = (ObjectNode) JSON.readTree(real.resolve("summary.json").toFile());
    summary.putArray("findings");
    JSON.writeValue(copy.resolve("summary.json").toFile(), summary);
    List<StoredFinding> originals = RunDirectory.findingsIn(real);
    Random random = new Random(findings);
    for (int i = 0; i < findings; i++) {
      String id = "%010x".formatted(i);
      Path from =
          real.resolve(RunDirectory.pathOf(originals.get(i % originals.size()).finding().id()));
      Path to = Files.createDirectories(copy.resolve(RunDirectory.pathOf(id)));
      for (String script : List.of("repro.target.sql", "repro.reference.sql")) {
        Files.copy(from.resolve(script), to.resolve(script));
      }
      ObjectNode finding = (ObjectNode) JSON.readTree(from.resolve("finding.json").toFile());
      ArrayNode trigger = finding.put("id", id).putArray("trigger");
      random
          .ints(0, Feature.values().length)
          .distinct()
          .limit(3)
          .forEach(role -> trigger.add(List.of(Feature.values()).get(role).toString()));
      JSON.writeValue(to.resolve("finding.json").toFile(), finding);
    }
    return copy;
  }

  private static String statement(int position) {
    String table = "t" + position / 50;
    if (position % 50 == 0) {
      return "CREATE TABLE " + table + " (k int4, v text);";
    }
    return switch (position % 5) {
      case 1 -> "INSERT INTO %s VALUES (%d, 'v%<d');".formatted(table, position);
      case 2 -> "UPDATE %s SET v = v || 'x' WHERE k %% 3 = 0;".formatted(table);
      case 3 -> "SELECT k %% 4, count(*) FROM %s GROUP BY 1;".formatted(table);
      default -> "SELECT * FROM %s a JOIN %<s b ON a.k < b.k ORDER BY a.k, b.k;".formatted(table);
    };
  }
}
