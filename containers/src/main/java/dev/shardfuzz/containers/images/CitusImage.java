package dev.shardfuzz.containers.images;

import static java.util.stream.Collectors.joining;

import dev.shardfuzz.containers.Background;
import dev.shardfuzz.containers.Settings;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Launches a coordinator and its workers from an image like {@code citusdata/citus}. */
public final class CitusImage extends PostgresImage {
  private static final String COORDINATOR = "coordinator";
  private static final String PSQL = "psql -Xq -v ON_ERROR_STOP=1 <<<\"$SQL\"";

  private final List<String> workers;

  public CitusImage(Image image, int workers) {
    super("citus", image);
    this.workers = IntStream.rangeClosed(1, workers).mapToObj(n -> "worker" + n).toList();
  }

  /** Nodes log in to each other by a file, since the plain entry point unsets PGPASSWORD. */
  @Override
  public void launch() {
    startNodes(
        Stream.concat(Stream.of(COORDINATOR), workers.stream()).toList(),
        Settings.CITUS,
        "PGPASSFILE=/var/tmp/shardfuzz.pgpass");
    Background.each(
        containers(),
        node ->
            node.expect(
                USER,
                "umask 077; echo \"*:*:*:*:$POSTGRES_PASSWORD\" >$PGPASSFILE && " + PSQL,
                "SQL=CREATE EXTENSION IF NOT EXISTS citus"));
    containers()
        .getFirst()
        .expect(
            USER,
            PSQL,
            "SQL=SELECT citus_set_coordinator_host('%s', %d);".formatted(COORDINATOR, PORT)
                + workers.stream()
                    .map(worker -> "SELECT citus_add_node('%s', %d);".formatted(worker, PORT))
                    .collect(joining()));
  }
}
