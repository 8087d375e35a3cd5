package dev.shardfuzz.model.features;

import dev.shardfuzz.model.Node;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The features of a step, each with the nodes that have it. */
public final class Uses {
  private final Map<Feature, List<Node>> nodes = new EnumMap<>(Feature.class);

  Uses() {}

  public Set<Feature> features() {
    return Collections.unmodifiableSet(nodes.keySet());
  }

  public boolean has(Feature feature) {
    return nodes.containsKey(feature);
  }

  public List<Node> nodesWith(Feature feature) {
    return Collections.unmodifiableList(nodes.getOrDefault(feature, List.of()));
  }

  void add(Feature feature, Node node) {
    nodes.computeIfAbsent(feature, absent -> new ArrayList<>()).add(node);
  }

  void addIf(boolean present, Feature feature, Node node) {
    if (present) {
      add(feature, node);
    }
  }
}
