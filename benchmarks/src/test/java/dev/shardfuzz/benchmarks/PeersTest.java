package dev.shardfuzz.benchmarks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.shardfuzz.runners.servers.Broken;
import org.junit.jupiter.api.Test;

class PeersTest {
  @Test
  void sqlancersCountIsThatOfItsLastProgressLine() {
    assertThat(
            Sqlancer.queriesIn(
                """
                [2027/01/04 10:00:05] Executed 90 queries (18 queries/s; 0.40/s dbs, successful statements: 35%). Threads shut down: 0.
                java.lang.AssertionError: SELECT 1000
                [2027/01/04 10:00:10] Executed 412 queries (64 queries/s; 0.00/s dbs, successful statements: 36%). Threads shut down: 1.
                """))
        .isEqualTo(412);
  }

  @Test
  void aPeerThatRanNothingIsNotBeaten() {
    assertThatThrownBy(() -> Sqlancer.queriesIn("Executed 0 queries")).isInstanceOf(Broken.class);
    assertThatThrownBy(() -> Pgbench.rateIn("connection refused")).isInstanceOf(Broken.class);
  }

  @Test
  void pgbenchsRateIsItsTransactionsASecond() {
    assertThat(
            Pgbench.rateIn(
                "latency average = 0.5 ms\ntps = 3912.5 (without initial connection time)\n"))
        .isEqualTo(3912.5);
  }
}
