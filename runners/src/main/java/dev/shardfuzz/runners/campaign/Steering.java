package dev.shardfuzz.runners.campaign;

import static java.util.Objects.requireNonNull;

import dev.shardfuzz.model.features.Feature;
import java.time.Duration;
import java.util.EnumMap;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/**
 * Chooses which reads are worth their time. It favours features that still bring new plans or
 * unexplained mismatches, and thins out those that are slow or mostly hit known bugs. It only skips
 * reads, so a seed and index still name the same case.
 */
final class Steering {
  /** Whatever is thinned out keeps this share, since what it yields can change. */
  private static final double LEAST_KEPT = 0.2;

  private static final double RARE = 0.04;

  /** A feature is taken for an average one until it has run about this often. */
  private static final double PRIOR = 50;

  private final Map<Feature, Yield> yields = new EnumMap<>(Feature.class);
  private final Yield overall = new Yield();
  private final SplittableRandom random;

  private static final class Yield {
    double runs;
    double seconds;
    double novelties;
    double knownHits;

    double mean(ToDoubleFunction<Yield> total, Yield overall) {
      return (total.applyAsDouble(this) + PRIOR * total.applyAsDouble(overall) / overall.runs)
          / (runs + PRIOR);
    }
  }

  Steering(long seed) {
    this.random = new SplittableRandom(seed);
    Stream.of(Feature.values()).forEach(feature -> yields.put(feature, new Yield()));
  }

  /**
   * A rare feature that has crashed the server in several ways will do so in more, and each costs
   * every job a recovery.
   */
  synchronized boolean admits(Set<Feature> features, Set<Feature> commonToCrashes) {
    boolean fragile =
        commonToCrashes.stream()
            .anyMatch(feature ->
                features.contains(feature)
                    && requireNonNull(yields.get(feature)).runs < RARE * overall.runs);
    return random.nextDouble() < (fragile ? LEAST_KEPT / 4 : share(features));
  }

  /** The share of reads with these features that should run. */
  synchronized double share(Set<Feature> features) {
    if (overall.novelties == 0 || overall.seconds == 0) {
      return 1;
    }
    double promise = highest(features, each -> each.novelties) / (overall.novelties / overall.runs);
    double cost = highest(features, each -> each.seconds) / (overall.seconds / overall.runs);
    return Math.max(
        LEAST_KEPT,
        Math.min(1, 1.5 * promise / cost) * (1 - highest(features, each -> each.knownHits)));
  }

  synchronized void ran(Set<Feature> features, Duration time) {
    update(
        features,
        each -> {
          each.runs++;
          each.seconds += time.toNanos() / 1e9;
        });
  }

  synchronized void foundNovelty(Set<Feature> features) {
    update(features, each -> each.novelties++);
  }

  synchronized void hitKnownBug(Set<Feature> features) {
    update(features, each -> each.knownHits++);
  }

  private void update(Set<Feature> features, Consumer<Yield> change) {
    change.accept(overall);
    features.forEach(feature -> change.accept(requireNonNull(yields.get(feature))));
  }

  private double highest(Set<Feature> features, ToDoubleFunction<Yield> total) {
    return features.stream()
        .mapToDouble(feature -> requireNonNull(yields.get(feature)).mean(total, overall))
        .max()
        .orElse(0);
  }
}
