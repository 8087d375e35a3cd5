package dev.shardfuzz.runners.servers.presto;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class PrestoPlansTest {
  private static final String BROADCAST = "    Distribution: REPLICATED";
  private static final String PARTITIONED = "    Distribution: PARTITIONED";

  @Test
  void onlyAJoinThatChangedCountsAsDistributedBothWays() {
    List<String> oneOfEach = List.of(BROADCAST, PARTITIONED);

    assertThat(new PrestoPlans().traitsOfModes(oneOfEach, oneOfEach)).isEmpty();
    assertThat(new PrestoPlans().traitsOfModes(oneOfEach, List.of())).isEmpty();
    assertThat(new PrestoPlans().traitsOfModes(oneOfEach, List.of(PARTITIONED, PARTITIONED)))
        .containsExactly(PrestoPlans.BOTH);
  }
}
