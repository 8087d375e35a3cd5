package dev.shardfuzz.runners.campaign;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;

class BudgetTest {
  private static final Duration RUN = Duration.ofMinutes(30);

  private final AtomicLong clock = new AtomicLong();
  private final Budget budget = new Budget(2, Optional.of(RUN), clock::get);

  @Test
  void aRunThatAlwaysHasSomethingToReduceEndsWithinItsShare() {
    while (clock.get() < RUN.toNanos()) {
      if (budget.allows(true)) {
        budget.spend(true, () -> pass(20));
      } else {
        pass(19);
        budget.spend(true, () -> pass(1));
      }
    }

    assertThat(budget.share()).isBetween(0.25, 0.3);
  }

  @Test
  void blameThatTakesMuchOfTheRunLeavesTheShareToReduction() {
    budget.blame(() -> pass(200));
    pass(1200);
    budget.spend(true, () -> pass(300));
    assertThat(budget.allows(true)).as("while blame is a small part").isFalse();

    budget.blame(() -> pass(100));

    assertThat(budget.allows(true)).isTrue();
    assertThat(budget.share()).isGreaterThan(0.3);
  }

  @Test
  void reducingCrashesLeavesTimeForWrongResults() {
    while (budget.hasTimeForCrashes()) {
      budget.reduceCrash(() -> pass(30));
    }

    assertThat(budget.allows(false)).isTrue();
    pass(900);
    assertThat(budget.hasTimeForCrashes()).isTrue();
  }

  @Test
  void aCrashIsStillReducedWhenNothingElseIs() {
    while (budget.allows(false)) {
      budget.spend(true, () -> pass(1));
    }

    assertThat(budget.allows(true)).isTrue();
  }

  @Test
  void workThatIsUnderWayCountsAlready() {
    budget.spend(
        true,
        () -> {
          pass(500);
          assertThat(budget.isSpent()).isFalse();
          pass(20);
          assertThat(budget.isSpent()).isTrue();
        });
  }

  private void pass(int seconds) {
    clock.addAndGet(Duration.ofSeconds(seconds).toNanos());
  }
}
