package dev.shardfuzz.benchmarks;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ChildTest {
  private static final List<String> STAT =
      List.of(
          "cpu  500 0 300 9000 70 0 100 0 0 0",
          "cpu0 100 0 100 4000 30 0 0 0 0 0",
          "cpu1 400 0 200 5000 40 0 100 0 0 0",
          "intr 12345");

  @ParameterizedTest
  @CsvSource({"1, 2", "2, 7", "'00000000,00000003', 9"})
  void onlyTheBusyTimeOfTheAllowedProcessorsCounts(String mask, double seconds) {
    assertThat(Child.busySeconds(STAT, Child.allowedIn("Name:\tjava\nCpus_allowed:\t" + mask)))
        .isEqualTo(seconds);
  }
}
