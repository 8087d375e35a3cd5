package dev.shardfuzz.runners.servers.presto;

import dev.shardfuzz.runners.servers.Driver;
import dev.shardfuzz.runners.servers.PlanReader;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Reads from Presto's plans how their joins are distributed. */
final class PrestoPlans implements PlanReader {
  /**
   * Of a query in which one join ran broadcast under one setting, and partitioned under another.
   */
  static final String BOTH = "both join distributions";

  private static final String BROADCAST = "Distribution: REPLICATED";
  private static final String PARTITIONED = "Distribution: PARTITIONED";

  private static final Map<String, String> TRAITS =
      Map.of(
          "broadcast join", BROADCAST,
          "partitioned join", PARTITIONED,
          "semi join", "- SemiJoin",
          "cross join", "- CrossJoin",
          "partial aggregate", "- Aggregate\\(PARTIAL",
          "dynamic filter", "dynamicFilter");

  @Override
  public Set<String> traits(List<String> plan) {
    return Driver.occurring(TRAITS, plan);
  }

  /** Having one of each is not enough: a cross join is always broadcast, and a full join never. */
  @Override
  public Set<String> traitsOfModes(List<String> broadcast, List<String> partitioned) {
    return count(BROADCAST, broadcast) > count(BROADCAST, partitioned)
            && count(PARTITIONED, partitioned) > count(PARTITIONED, broadcast)
        ? Set.of(BOTH)
        : Set.of();
  }

  private static long count(String distribution, List<String> plan) {
    return plan.stream().filter(line -> line.strip().equals(distribution)).count();
  }
}
