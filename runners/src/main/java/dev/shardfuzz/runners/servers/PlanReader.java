package dev.shardfuzz.runners.servers;

import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Tells from the lines of an engine's {@code EXPLAIN} what really ran. */
public interface PlanReader {
  Set<String> traits(List<String> plan);

  /** What only the plans of one query in a dialect's first two modes can show. */
  default Set<String> traitsOfModes(List<String> first, List<String> second) {
    return Set.of();
  }

  /** The optimizer that made the plan, if the engine has two. */
  default Optional<String> optimizer(List<String> plan) {
    return Optional.empty();
  }
}
