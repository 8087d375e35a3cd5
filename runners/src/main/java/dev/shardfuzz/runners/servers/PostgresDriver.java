package dev.shardfuzz.runners.servers;

import dev.shardfuzz.model.dialects.Engine;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Single-node PostgreSQL. */
final class PostgresDriver implements Driver {
  private static final Map<String, String> TRAITS =
      Map.of(
          "several partitions", "Append",
          "pruned at run time", "Subplans Removed",
          "pruned to nothing", "One-Time Filter: false",
          "foreign scan", "Foreign (Scan|Update|Delete)",
          "partial aggregate", "Partial \\w*Aggregate",
          "index scan", "Index (Only )?Scan");

  @Override
  public Engine engine() {
    return Engine.POSTGRES;
  }

  @Override
  public boolean recognizes(JdbcSession session) {
    return true;
  }

  @Override
  public String topology(JdbcSession session) {
    return "one node";
  }

  @Override
  public Set<String> traits(List<String> plan) {
    return Driver.occurring(TRAITS, plan);
  }
}
