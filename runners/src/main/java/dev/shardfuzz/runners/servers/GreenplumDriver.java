package dev.shardfuzz.runners.servers;

import dev.shardfuzz.model.dialects.Engine;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Greenplum and its heirs. */
final class GreenplumDriver implements Driver {
  private static final Map<String, String> TRAITS =
      Map.of(
          "ORCA", "Optimizer: .*ORCA",
          "planner", "Optimizer: (Postgres|legacy)",
          "redistribute motion", "Redistribute Motion",
          "broadcast motion", "Broadcast Motion",
          "one segment", "Gather Motion 1:1",
          "partition selection", "Partition Selector",
          "index scan", "Index (Only )?Scan");

  @Override
  public Engine engine() {
    return Engine.GREENPLUM;
  }

  @Override
  public boolean recognizes(JdbcSession session) {
    return session
        .value("SELECT version() ~ 'Greenplum Database|Greengage Database|Cloudberry'")
        .equals("t");
  }

  @Override
  public String version(JdbcSession session) {
    return session.value("SELECT version()").replaceFirst("(?s)( build[^)]*)?\\).*", ")");
  }

  @Override
  public String topology(JdbcSession session) {
    return session.value(
            "SELECT count(*) FROM gp_segment_configuration WHERE content >= 0 AND role = 'p'")
        + " segments";
  }

  /** The coordinator alone would answer {@code SELECT 1} while a segment is down. */
  @Override
  public boolean isHealthy(JdbcSession session) {

    return !session.rows("SELECT 1 FROM gp_dist_random('gp_id')").isEmpty();
  }

  /** By default it waits two seconds before it asks a recovering segment again. */
  @Override
  public String startupOptions() {
    return "-c gp_gang_creation_retry_timer=100";
  }

  @Override
  public Set<String> traits(List<String> plan) {
    return Driver.occurring(TRAITS, plan);
  }

  @Override
  public Optional<String> optimizer(List<String> plan) {
    return Stream.of("ORCA", "planner").filter(traits(plan)::contains).findFirst();
  }
}
