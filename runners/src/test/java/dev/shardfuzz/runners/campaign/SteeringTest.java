package dev.shardfuzz.runners.campaign;

import static org.assertj.core.api.Assertions.assertThat;

import dev.shardfuzz.model.features.Feature;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class SteeringTest {
  private static final Set<Feature> FRUITFUL = Set.of(Feature.WINDOW);
  private static final Set<Feature> SPENT = Set.of(Feature.BETWEEN);
  private static final Set<Feature> SLOW = Set.of(Feature.LATERAL);
  private static final Set<Feature> KNOWN = Set.of(Feature.ENUM);

  @Test
  void timeGoesToWhatIsNewAndAwayFromWhatIsSpentSlowOrKnown() {
    Steering steering = new Steering(1);
    for (int i = 0; i < 1000; i++) {
      for (Set<Feature> features : List.of(FRUITFUL, SPENT, SLOW, KNOWN)) {
        steering.ran(features, Duration.ofMillis(features.equals(SLOW) ? 500 : 100));
        if (i % 10 == 0 && !features.equals(SPENT)) {
          steering.foundNovelty(features);
        }
      }
      if (i % 2 == 0) {
        steering.hitKnownBug(KNOWN);
      }
    }
    assertThat(steering.share(FRUITFUL)).isGreaterThan(0.95);
    assertThat(steering.share(Set.of(Feature.MERGE))).as("not tried yet").isGreaterThan(0.8);
    assertThat(steering.share(SPENT)).isEqualTo(0.2);
    assertThat(steering.share(SLOW)).isBetween(0.2, 0.85);
    assertThat(steering.share(KNOWN)).isBetween(0.2, 0.6);
  }
}
