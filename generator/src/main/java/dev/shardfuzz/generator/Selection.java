package dev.shardfuzz.generator;

import dev.shardfuzz.model.features.Feature;
import java.util.Collections;
import java.util.Set;

/**
 * Which features a user wants.
 *
 * @param only if not empty, every step has at least one of these
 * @param without no table or step has any of these
 */
public record Selection(Set<Feature> only, Set<Feature> without) {
  public static final Selection ALL = new Selection(Set.of(), Set.of());

  public boolean allows(Set<Feature> features) {
    return Collections.disjoint(without, features);
  }

  boolean wants(Set<Feature> features) {
    return only.isEmpty() || !Collections.disjoint(only, features);
  }
}
